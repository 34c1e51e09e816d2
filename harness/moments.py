"""Mia, Tom and the bot Robin, at each kind of moment. For trying a wording as a player would."""

from dataclasses import dataclass
from functools import cache
from itertools import count

from msgspec.structs import replace

from harness.table import NoStore, Room, setup_for
from voicegame.engine.playthrough import Playthrough
from voicegame.games import GAMES, bot_move
from voicegame.table import dealing
from voicegame.table.store import StoredGame

HAND = ["apple", "bridge", "joker", "minus", "plum"]


def _has_the_hand(game):
    view = game.view(0)
    return sorted(view.hand) == HAND and all(game.public.basket) and len(game.moves()) > 6


# A game, and what must be true of it on Mia's turn.
POSITIONS = {
    "donkey": ("donkey", _has_the_hand),
    "dragon": ("dragon", lambda game: game.made > 9 and game.moves() == [("roll",)]),
    "push": ("dragon", lambda game: game.moves() == [("push",)]),
    "again": ("dragon", lambda game: ("pass",) in game.moves()),
    "over": ("dragon", lambda game: bool(game.winners)),
}
# A position or the lobby, and the lines that lead on from it.
MOMENTS = {name: (name,) for name in [*POSITIONS, "lobby"]} | {
    "paused": ("donkey", "pause"),
    "hint": ("donkey", "hint"),
    "listed": ("donkey", "moves"),
    "settings": ("donkey", "settings"),
    "quitting": ("donkey", "quit"),
    "people": ("lobby", "donkey"),
    "name": ("lobby", "add a player"),
    "spelling": ("lobby", "add a player", "spell"),
}


class _OneGame(NoStore):
    def __init__(self, playthrough):
        self._playthrough = playthrough

    def open(self, name):
        return StoredGame(self._playthrough), self


@cache
def _position(name):
    game_name, is_wanted = POSITIONS[name]
    for seed in count():
        eggs = 2 if game_name == "dragon" else 1
        setup = setup_for(game_name, eggs, "Mia,Tom,bot", seed)
        bots = replace(setup, seats=tuple(replace(seat, bot="easy") for seat in setup.seats))
        game = Playthrough(GAMES[game_name].rules, bots)
        while not game.winners:
            game.play(bot_move(game))
            if (game.mover == 0 or game.winners) and is_wanted(game):
                game.setup = setup
                return game
    raise AssertionError(name)


def room_at(moment, **settings):
    start, *lines = MOMENTS[moment]
    game = _position(start).trial() if start in POSITIONS else None
    room = Room(None, _OneGame(game), **{"hands": "open", "story": True} | settings)
    if game:
        with room.conversation.reply():
            dealing.resume(room.table, "", False)
    else:
        room.lobby()
    if lines:
        room.type(*lines)
    room.entries.clear()
    return room


@dataclass(frozen=True)
class Result:
    command: str | None  # as the log has it
    offered: str | None  # what a yes would now do
    moves: list[str]  # that Mia made
    said: str


def result_of(room):
    given = [e["command"] for e in room.entries if e["kind"] in ("typed", "heard") and e["command"]]
    moves = [e["command"] for e in room.entries if e["kind"] == "move" and e["player"] == "Mia"]
    asked = room.context.questions.asked
    act = asked.options["yes"].act if asked and asked.takes_yes else None
    said = " ".join(entry["text"] for entry in room.entries if entry["kind"] == "said")
    return Result(given[-1] if given else None, act if isinstance(act, str) else None, moves, said)


def typed_at(moment, words):
    room = room_at(moment)
    room.type(words)
    return result_of(room)
