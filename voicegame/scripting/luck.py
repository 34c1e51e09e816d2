"""Gives a match the hands, rolls and draws that a script has fixed."""

from collections.abc import Sequence

from msgspec.structs import replace

from voicegame.engine.chance import DIE, drawn_by
from voicegame.engine.playthrough import Playthrough
from voicegame.engine.record import Setup, Wanted
from voicegame.problem import Problem
from voicegame.scripting import names
from voicegame.scripting.checks import plain, seat_of
from voicegame.scripting.format import Script, ScriptStep
from voicegame.table.match import Match

MOST_DEALS = 200  # An earlier seat may be dealt a card that a later one must have.


def fix(match: Match, steps: Sequence[ScriptStep], script: Script) -> None:
    """A hand is set-up, so it comes only to a match that has just been dealt."""
    hands: Wanted = ()
    for step in steps:
        try:
            playthrough, wanted = match.playthrough, _wanted(step, match.setup)
            if step.word == "hand":
                hands += wanted
                match.playthrough = _dealt(playthrough, hands)
            else:
                playthrough.want(playthrough.wanted + wanted)
        except Problem as problem:
            raise script.mistake(step.line, problem) from None
    match.keep()


def _wanted(step: ScriptStep, setup: Setup) -> Wanted:
    if step.word == "rolls":
        source, kind, listed = DIE, "roll", step.value
        known = [str(face + 1) for face in range(setup.parts.get("die", 0))]
    else:
        who, _, listed = step.text.rpartition("|")
        source, kind = drawn_by(seat_of(setup.seats, who)), "card"
        parts = (part for part, count in setup.parts.items() if count)
        known = [part.removesuffix("_cards") for part in parts if part.endswith("_cards")]
    outcomes = plain(listed).replace(",", " ").split()
    for outcome in outcomes or [""]:
        names.check(kind, outcome, known)
    return tuple((source, outcome) for outcome in outcomes)


def _dealt(before: Playthrough, hands: Wanted) -> Playthrough:
    rules, setup = before.rules, before.setup
    for extra in range(MOST_DEALS):
        deal = Playthrough(rules, replace(setup, seed=setup.seed + extra), wanted=hands)
        if not deal.wanted:
            return Playthrough(rules, setup, deal.record.opening, before.wanted)
    raise Problem("script-bad-hand")
