"""Snail Race: a third game with two versions, made by the manual's recipe and nothing else.

`main` is voicegame with this game added.
"""

import sys
from dataclasses import dataclass, replace
from pathlib import Path
from types import SimpleNamespace

from voicegame.engine.note import Cue, note
from voicegame.engine.record import Seat, Setup
from voicegame.engine.rules import EVERYONE, Event
from voicegame.games import GAMES
from voicegame.games.game import Game, Lesson, turn
from voicegame.language import locale

SLIDE = ("slither",)


@dataclass(frozen=True)
class State:
    goal: int
    places: tuple[int, ...]
    mover: int = 0
    winners: tuple[int, ...] = ()


def apply(state, move, chance):
    seat, places = state.mover, list(state.places)
    places[seat] += int(chance.pick(["1", "2"]))
    winners = (seat,) * (places[seat] >= state.goal)
    after = replace(state, places=tuple(places), mover=(seat + 1) % len(places), winners=winners)
    return after, [Event("won" if winners else "slid", EVERYONE, seat)]


def place(board, seat):
    return note("race-place", seat, place=board.places[seat])


def lesson():
    seats = (Seat("", "brown"), Seat("", "stripy", "easy"))
    turns = (turn("first", "slither: 2"), turn("", "slither: 1"), turn("first", "slither: 2"))
    return Lesson(Setup("race", seats, 0, {"goal": 4}), (), turns)


RACE = Game(
    name="race",
    tokens=("brown", "stripy", "spotty", "shiny"),
    versions={1: {"goal": 4}, 2: {"goal": 8}},
    version_word="laps",
    limits={"goal": range(1, 20)},
    fault=lambda parts, seats: None,
    rules=SimpleNamespace(
        start=lambda setup, _: (State(setup.parts["goal"], (0,) * len(setup.seats)), []),
        public=lambda state: state,
        view=lambda state, seat: state,
        moves=lambda view: [SLIDE],
        apply=apply,
    ),
    narrate=lambda events, board: [
        note(f"race-{event.kind}", event.seat, Cue("hop"), place=board.places[event.seat])
        for event in events
    ],
    reports=SimpleNamespace(
        prompt=lambda view, is_routine: [],
        hand=lambda view: [place(view, view.mover)],
        have=lambda view, thing: place(view, view.mover),
        score=lambda board: [place(board, seat) for seat in range(len(board.places))],
        board=lambda board, seat: [place(board, seat)],
        summary=lambda board, seat: [place(board, seat)],
        standings=lambda board: list(board.places),
        answer=lambda board, question, seat: place(board, seat),
        counts=lambda parts: parts,
        phrase=lambda token, move: note("race-word"),
        refusal=lambda view, move: note("race-help"),
    ),
    bots=dict.fromkeys(("random", "easy", "normal", "hard"), lambda view, random: SLIDE),
    advise=lambda view: (SLIDE, note("race-help")),
    picture=lambda board, columns, words: [[(True, " " * place)] for place in board.places],
    lessons={1: lesson(), 2: lesson()},
    sounds=(Cue("hop"),),
    verbs=SLIDE,
)


def main():
    from voicegame import cli

    GAMES[RACE.name] = RACE
    locale.FOLDERS.append(Path(__file__).parent)
    sys.exit(cli.main())
