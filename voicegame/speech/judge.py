"""Decides what to do about some words: act, ask, offer help, or stay silent."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Literal

from voicegame.language.grammar import Grammar
from voicegame.speech.recogniser import Reading

SURE = 0.7
WORTH_ASKING = 0.3
SURE_AMID_TALK = 0.95


@dataclass(frozen=True)
class Hearing:
    """ "missed" means that someone seemed to be talking to the game, and was not understood."""

    outcome: Literal["act", "ask", "missed", "ignore"]
    text: str
    command: str | None = None


def meaning(grammar: Grammar, text: str) -> str | None:
    return None if "[unk]" in text else grammar.parse(text, spoken=True)


def judge(readings: list[Reading], grammar: Grammar, amid_talk: bool, invited: bool) -> Hearing:
    """`invited` is true when the player has just asked for the game's ear."""
    text = readings[0].text if readings else ""
    shares: dict[str, float] = defaultdict(float)
    wording: dict[str, str] = {}
    for reading in readings:
        if command := meaning(grammar, reading.text):
            shares[command] += reading.share
            wording.setdefault(command, reading.text)
    invited = invited or grammar.addressed(text)
    wary = amid_talk and not invited
    if shares:
        command = max(shares, key=lambda command: shares[command])
        if shares[command] >= (SURE_AMID_TALK if wary else SURE):
            return Hearing("act", wording[command], command)
        if not wary and (invited or shares[command] >= WORTH_ASKING):
            return Hearing("ask", wording[command], command)
    return Hearing("missed" if invited and text else "ignore", text)
