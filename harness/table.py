"""A whole conversation in memory, with real saves in a temporary folder."""

from itertools import count

from voicegame.dialog.conversation import Conversation
from voicegame.dialog.device import Device
from voicegame.dialog.family.seating import new_setup
from voicegame.games import GAMES
from voicegame.language.hearing import Hearing
from voicegame.language.line import text_of
from voicegame.settings import Settings
from voicegame.storage.saves import Saves

RULE_SETS = [("donkey", 1), ("dragon", 1), ("dragon", 2)]
QUIET = {"set_up": True, "tutorials_offered": tuple(GAMES), "story": False}


def setup_for(game="donkey", eggs=1, players="person,bot", seed=1):
    return new_setup(GAMES[game], eggs, players.split(","), "normal", seed)


class Room(Device):
    def __init__(self, home, store=None, device_id="", **settings):
        self.messages, self.secrets, self.entries, self.hushes = [], [], [], 0
        self.store = store or Saves(home)
        chosen = Settings(**{**QUIET, **settings})
        self.talk = Conversation(self, self.store, chosen, count(1).__next__, device_id)

    def tell(self, message, is_secret):
        self.messages.append(message)
        self.secrets += [message] * is_secret

    def log(self, kind, **fields):
        self.entries.append({"kind": kind, **fields})

    def hush(self):
        self.hushes += 1

    def can_conceal(self):
        return True

    @property
    def table(self):
        return self.talk.match and self.talk.match.table

    def said(self, since=0):
        return "\n".join(filter(None, map(text_of, self.messages[since:])))

    def play(self, *args, **kwargs):
        self.talk.play(setup_for(*args, **kwargs))
        return self

    def lobby(self):
        self.talk.open_lobby()
        return self

    def type(self, *lines):
        """What the game said to the last of the lines."""
        for line in lines:
            start = len(self.messages)
            self.talk.typed(line)
        return self.said(start)

    def hear(self, outcome, text, command=None):
        start = len(self.messages)
        self.talk.heard(Hearing(outcome, text, command))
        return self.said(start)

    def wait(self, seconds):
        start = len(self.messages)
        for _ in range(seconds):
            self.talk.wait(1)
        return self.said(start)

    def good_move(self):
        return " ".join(self.talk.scene.guide.good_move())

    def finish(self):
        while not self.table.winners:
            self.type(self.good_move())
        return self


class NoStore:
    """Stands in for the disk where a test plays too many games to wait for it."""

    name = ""

    def new(self):
        return self

    def keep(self, table):
        pass

    def close(self):
        pass

    def unfinished(self, complain):
        return iter(())

    def finished(self):
        return iter(())

    def feats(self):
        return iter(())

    other_feats = feats

    def last_setup(self):
        return None

    def remove(self, name):
        pass

    def wins(self):
        return {}
