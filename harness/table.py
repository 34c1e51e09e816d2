"""A whole conversation in memory, with real saves in a temporary folder."""

from itertools import count

from voicegame.dialog.conversation import Conversation
from voicegame.dialog.device import Host
from voicegame.dialog.seating import new_setup
from voicegame.games import GAMES
from voicegame.language.line import text_of
from voicegame.settings import Settings
from voicegame.storage.saves import Saves

RULE_SETS = [("donkey", 1), ("dragon", 1), ("dragon", 2)]


def setup_for(game="donkey", eggs=1, players="person,bot", seed=1):
    return new_setup(GAMES[game], eggs, players.split(","), "normal", seed)


class Room(Host):
    def __init__(self, home, store=None, **settings):
        self.messages, self.entries, self.hushes = [], [], 0
        self.store = store or Saves(home)
        chosen = Settings(**{"set_up": True, "tutorials_offered": tuple(GAMES), **settings})
        self.conversation = Conversation(self, self.store, chosen, count(1).__next__)
        self.talk = self.conversation.talk

    def tell(self, message):
        self.messages.append(message)

    def log(self, kind, **fields):
        self.entries.append({"kind": kind, **fields})

    def hush(self):
        self.hushes += 1

    def can_conceal(self):
        return True

    @property
    def table(self):
        return self.talk.scene.table

    def said(self, since=0):
        return "\n".join(filter(None, map(text_of, self.messages[since:])))

    def play(self, *args, **kwargs):
        self.conversation.play(setup_for(*args, **kwargs))
        return self

    def lobby(self):
        self.conversation.open_lobby()
        return self

    def type(self, *lines):
        """What the game said to the last of the lines."""
        for line in lines:
            start = len(self.messages)
            self.conversation.typed(line)
        return self.said(start)

    def hear(self, outcome, text, command=None):
        start = len(self.messages)
        self.conversation.heard(outcome, text, command)
        return self.said(start)

    def good_move(self):
        return " ".join(self.talk.scene.good_move())

    def finish(self):
        while not self.table.winners:
            self.type(self.good_move())
        return self


class NoStore:
    """Stands in for the disk where a test plays too many games to wait for it."""

    def keep(self, table):
        pass

    def close(self):
        pass

    def unfinished(self, complain):
        return iter(())

    def wins(self):
        return {}


def words_a_move(game, eggs, players, detail, seed):
    room = Room(None, NoStore(), detail=detail).play(game, eggs, players, seed).finish()
    return len(room.said().split()) / (len(room.table.moments) - 1)
