"""Decides what to do about some words: act, ask, offer help, or stay silent."""

from collections import defaultdict
from dataclasses import dataclass, field

from voicegame.language.grammar import Grammar
from voicegame.language.hearing import Hearing
from voicegame.speech.hearing.recogniser import Reading
from voicegame.speech.hearing.vocabulary import NEGATIONS, standing_commands

# The share of the readings that a command needs. Less will do for a move or an answer, which the
# game is waiting for, and for a whole phrase, which chance seldom makes.
SURE, SURE_IF_EXPECTED, SURE_AMID_TALK = 0.5, 0.3, 0.9
PHRASE = 8  # letters
# The share that it needs among the readings that are commands.
UNRIVALLED = 0.7
LONGEST_TRY = 5  # words


@dataclass(frozen=True)
class Scored(Hearing):
    share: float = field(default=0.0, compare=False)  # of the recogniser's readings


def meaning(grammar: Grammar, text: str) -> str | None:
    return None if "[unk]" in text else grammar.parse(text, spoken=True)


def refuses(text: str) -> bool:
    return not NEGATIONS.isdisjoint(text.split())


def judge(readings: list[Reading], grammar: Grammar, amid_talk: bool, invited: bool) -> Scored:
    """`invited` is true when the player has just asked for the game's ear."""
    text = readings[0].text if readings else ""
    if not text:
        return Scored("ignore", "")
    invited = invited or grammar.addressed(text)
    wary = amid_talk and not invited
    meant = defaultdict(list)
    for reading in readings:
        meant[meaning(grammar, reading.text)].append(reading)
    refused = sum(reading.share for reading in meant.pop(None, []) if refuses(reading.text))
    shares = {command: sum(r.share for r in meant[command]) for command in meant}
    if shares and refused < max(shares.values()) / 2:
        command = max(shares, key=lambda command: shares[command])
        share, best = shares[command], meant[command][0]
        expected = len(best.text) >= PHRASE or command not in standing_commands()
        needed = SURE_IF_EXPECTED if expected else SURE
        clear = best.whole and share >= UNRIVALLED * sum(shares.values())
        if clear and share >= (SURE_AMID_TALK if wary else needed):
            return Scored("act", best.text, command, share=share)
        if not wary:
            return Scored("ask", best.text, command)
    if wary or refused or len(text.split()) > LONGEST_TRY + 2:
        return Scored("missed" if invited else "ignore", text)
    if readings[0].whole and readings[0].share >= SURE and (near := _less_one_word(text, grammar)):
        return Scored("ask", text, near)
    return Scored("missed" if invited else "ignore", text)


def _less_one_word(text: str, grammar: Grammar) -> str | None:
    words = text.split()
    shorter = (" ".join(words[:n] + words[n + 1 :]) for n in range(len(words)))
    near = {meaning(grammar, rest) for rest in shorter if len(rest) > PHRASE}
    near -= {None, *standing_commands()}
    return near.pop() if len(near) == 1 else None
