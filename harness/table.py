"""A whole conversation in memory, with real saves in a temporary folder."""

from voicegame.dialog.conversation import Conversation
from voicegame.dialog.driver import Driver
from voicegame.dialog.ports import Hardware, Output, Ports, Route
from voicegame.dialog.scenes.playing import good_move
from voicegame.games import GAMES
from voicegame.language.hearing import Hearing
from voicegame.language.line import text_of
from voicegame.settings import Settings
from voicegame.storage.saves import Saves
from voicegame.table import guests
from voicegame.table.seating import new_setup
from voicegame.table.table import HOST, Table

RULE_SETS = [("donkey", 1), ("dragon", 1), ("dragon", 2)]
QUIET = {"set_up": True, "tutorials_offered": tuple(GAMES), "story": False}


def setup_for(game="donkey", eggs=1, players="person,bot", seed=1):
    return new_setup(GAMES[game], eggs, players.split(","), "normal", seed)


class Room(Output, Hardware):
    """One device, which keeps all that it is told. It is the host unless it is given a table."""

    def __init__(self, home, store=None, table=None, device=HOST, **settings):
        self.messages, self.secrets, self.entries, self.hushes = [], [], [], 0
        self.previews = []  # each message, with its route
        self.table = table or Table(store or Saves(home), 1)
        self.store = self.table.store
        chosen = Settings(**{**QUIET, **settings})
        self.conversation = Conversation(self.table, Ports(self, self), chosen, device)
        self.context, self.driver = self.conversation.context, Driver(self.conversation)

    def tell(self, message, is_secret, route=Route.BOTH):
        self.messages.append(message)
        if is_secret:
            self.secrets.append(message)

    def preview(self, message, is_secret, route):
        self.previews.append((message, route))

    def log(self, kind, **fields):
        self.entries.append({"kind": kind, **fields})

    def hush(self):
        self.hushes += 1

    def can_conceal(self):
        return True

    @property
    def game(self):
        """The playthrough."""
        return self.context.match and self.context.match.playthrough

    @property
    def seated(self):
        return [seat.name for seat in self.game.setup.seats]

    def said(self, since=0):
        return "\n".join(filter(None, map(text_of, self.messages[since:])))

    def play(self, *args, **kwargs):
        self.conversation.play(setup_for(*args, **kwargs))
        return self

    def lobby(self):
        self.conversation.open_lobby()
        return self

    def add_guest(self, name="", **settings):
        """Another device at this table, with no socket between."""
        token = f"device {len(self.table.guests)} {name}"
        guests.add(self.table, token, name)
        room = Room(None, table=self.table, device=token, **settings)
        room.conversation.arrive()
        return room

    def type(self, *lines):
        """What the game said to the last of the lines."""
        for line in lines:
            start = len(self.messages)
            self.driver.typed(line)
        return self.said(start)

    def press(self, button):
        start = len(self.messages)
        self.driver.pressed(button)
        return self.said(start)

    def hear(self, outcome, text, command=None):
        start = len(self.messages)
        self.driver.heard(Hearing(outcome, text, command))
        return self.said(start)

    def say(self, *lines):
        """As if each had been heard clearly."""
        for line in lines:
            command = self.conversation.expectation.grammar.parse(line, spoken=True)
            reply = self.hear("act" if command else "missed", line, command)
        return reply

    def wait(self, seconds):
        start = len(self.messages)
        for _ in range(seconds):
            self.driver.wait(1)
        return self.said(start)

    def good_move(self):
        return " ".join(good_move(self.table.match))

    def finish(self):
        game = self.game
        while not game.winners:
            made = game.made
            reply = self.type(self.good_move())
            assert game.made > made, reply
        return self


class NoStore:
    """Stands in for the disk where a test plays too many games to wait for it."""

    name = ""

    def new(self):
        return self

    def keep(self, playthrough, wishes):
        pass

    def close(self):
        pass

    def unfinished(self, complain):
        return iter(())

    def outcomes(self):
        return iter(())

    def last_game(self):
        return None

    def remove(self, name):
        pass

    def clear_wins(self):
        pass

    def forget(self, is_theirs):
        pass

    def people(self, complain):
        return []

    def keep_people(self, changes):
        pass
