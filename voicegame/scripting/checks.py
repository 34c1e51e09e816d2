"""Judges a script's checks against what the game did since the last step."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from operator import contains
from typing import Any

from voicegame.engine.record import Seat, sound_of
from voicegame.games.game import Game
from voicegame.language.line import Line
from voicegame.problem import Problem
from voicegame.scripting.format import ScriptStep
from voicegame.scripting.names import unknown

RANKS = ("first", "second", "third", "fourth")


@dataclass
class Reply:
    """All that followed one step, and how the game then stood."""

    heard: list[str] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)  # the reason for each sound that was
    commands: list[str] = field(default_factory=list)
    # Each with the one seat that it reached, or None if the whole table heard it.
    lines: list[tuple[Line, int | None]] = field(default_factory=list)
    moves: list[tuple[str, str]] = field(default_factory=list)  # each player's name, and the move
    seats: tuple[Seat, ...] = ()
    mover: int | None = None
    winners: tuple[int, ...] = ()
    question: str | None = None  # the name of the open one
    board: tuple[Game, Any] | None = None  # with the public view

    def said(self, to: int | None = None) -> str:
        reached = (line for line, seat in self.lines if to is None or seat in (None, to))
        return " ".join(line.text for line in reached if line.text)

    def seat(self, who: str) -> int:
        return seat_of(self.seats, who)


def seat_of(seats: Sequence[Seat], who: str) -> int:
    """By name or by number. An unknown one is refused, or a check with "not" could not fail."""
    for labels in ([seat.name for seat in seats], "1234"[: len(seats)]):
        if plain(who) in (known := [plain(label) for label in labels]):
            return known.index(plain(who))
    names = ", ".join(seat.name for seat in seats)
    raise Problem("script-no-seat", who=who.strip(), count=len(seats), names=names)


def judge(check: ScriptStep, reply: Reply) -> tuple[bool, list[str] | None]:
    """Whether the check holds, and the facts that it was held against, if not what was said."""
    holds, facts = _judge(check.word, check.text, reply)
    return holds != check.is_negated, facts


def _judge(word: str, text: str, reply: Reply) -> tuple[bool, list[str] | None]:
    names = [seat.name for seat in reply.seats]
    match word:
        case "expect" | "never":
            return (plain(text) in plain(reply.said())) == (word == "expect"), None
        case "silent":
            return not reply.said(), None
        case "pattern":
            return bool(re.search(text, reply.said(), re.IGNORECASE)), None
        case "hears":
            who, _, words = text.rpartition("|")
            return plain(words) in plain(reply.said(reply.seat(who))), None
        case "move":
            who, _, move = text.rpartition("|")
            name = names[reply.seat(who)] if who else ""
            made = [pair for pair in reply.moves if pair[0] == name] if who else reply.moves[:1]
            return _among(move, [m for _, m in made]), [" | ".join(pair) for pair in reply.moves]
        case "turn":
            mover = [] if reply.mover is None else [names[reply.mover]]
            return reply.seat(text) == reply.mover, mover
        case "winner":
            wanted = {reply.seat(who) for who in text.split(",") if text}
            holds = wanted == set(reply.winners) if text else bool(reply.winners)
            return holds, [names[seat] for seat in reply.winners]
        case "seats":
            given = [plain(who) for who in text.split(",")]
            allowed = [(plain(s.name), "bot" if s.bot else "person") for s in reply.seats]
            return len(given) == len(allowed) and all(map(contains, allowed, given)), names
        case "score" | "place":
            who, _, text = text.rpartition("|")
            seat = reply.seat(who)
            assert reply.board  # There are seats, so there is a game.
            game, public = reply.board
            if word == "score":
                score = (game.scores or game.reports.standings)(public)[seat]
                return int(plain(text)) == score, [str(score)]
            places = _ranks(game.reports.standings(public), seat) | game.places(public, seat)
            if plain(text) not in places:
                raise unknown("place", plain(text), places)
            facts = [place for place, is_there in places.items() if is_there]
        case "sound":
            facts = [sound.name for line, _ in reply.lines for sound in line.sounds]
        case "command":
            facts = reply.commands
        case _:
            facts = [] if reply.question is None else [reply.question]
    return _among(text, facts), facts


def _ranks(marks: list[int], seat: int) -> dict[str, bool]:
    """Players who are level share a rank."""
    ahead = sum(mark > marks[seat] for mark in marks)
    ranks = {rank: number == ahead for number, rank in enumerate(RANKS[: len(marks)])}
    return ranks | {"last": marks[seat] == min(marks)}


def _among(text: str, facts: list[str]) -> bool:
    """No text stands for any at all."""
    return plain(text) in map(plain, facts) if text.strip() else bool(facts)


def plain(text: str) -> str:
    return " ".join(sound_of(text).replace("\u2019", "'").split())
