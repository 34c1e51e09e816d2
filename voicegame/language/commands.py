"""Finds one command in some words, with its lead-ins and tails."""

from dataclasses import dataclass, field
from functools import lru_cache

from voicegame.language.matching import AROUND, Branch, Fill, tree_of
from voicegame.language.templates import rules_of, templates_in
from voicegame.language.words import Words, bare, keys, phrase_file

_WORDS = phrase_file("words")
# The lead-ins that leave a command as it is.
_ANY, _NOT_MOVES, _CRIES = "any", "not_moves", "cries"


def tree_for(sources: list[str], command: str = "") -> Branch:
    return tree_of(templates_in({command: sources}), rules_of("words"))


_LEAD_INS = [tree_for(sources, frame) for frame, sources in _WORDS["lead_ins"].items()]
_TAILS = tree_for(_WORDS["tails"])


@dataclass(frozen=True)
class Kinds:
    """What the phrase files say of their commands. The first two hold whole commands."""

    unfinished: frozenset[str]  # the game will ask for the rest
    endings: frozenset[str]  # the rest, said alone
    moves: frozenset[str]
    orders: frozenset[str]  # verbs that may follow the answer no: "no, fix it"
    questions: frozenset[str]  # may share a breath with one another
    asides: frozenset[str]  # give way to a command in the same breath
    reasoned: frozenset[str]  # may come with any reason


def verb_of(command: str) -> str:
    return command.partition(" ")[0]


@dataclass
class Commands:
    """The live commands, for one text. Of the trees, a later one has a wording that two share."""

    trees: list[Branch]
    kinds: Kinds
    spoken: bool
    fill: Fill
    _opened: dict[Words, dict[int, str]] = field(default_factory=dict)

    def whole(self, words: Words) -> str | None:
        """One command, with any lead-ins and tails."""
        return self.openings(words).get(len(words))

    def openings(self, words: Words) -> dict[int, str]:
        """The command that the first so many words make, for each number that makes one."""
        if words not in self._opened:
            readings = [
                (
                    match.cost + AROUND * (end - match.length),
                    frame in (_ANY, _CRIES),
                    -n,
                    command,
                    end,
                )
                for start, frame in starts_in(words)
                for n, tree in enumerate(self.trees)
                for match in tree.matches(words[start:], self.spoken, self.fill)
                if (command := self._framed(frame, match.command, words[start:]))
                for end in runs_of(_TAILS, words, start + match.length)
            ]
            self._opened[words] = {end: c for *_, c, end in sorted(readings, reverse=True)}
        return self._opened[words]

    def is_order(self, words: Words) -> bool:
        """Whether the words begin with a verb. "A bridge!" may only be a remark."""
        verbs = self.kinds.orders | (self.kinds.moves - self.kinds.unfinished - self.kinds.endings)
        return not verbs.isdisjoint(keys(bare(words)[:1]))

    def _framed(self, frame: str, command: str, words: Words) -> str | None:
        if frame == _ANY or (frame == _CRIES and self.is_order(words)):
            return command
        if frame in (_NOT_MOVES, _CRIES):
            return None if self.is_move(command) else command
        return frame.replace("MOVE", command) if self.is_move(command) else None

    def is_move(self, command: str) -> bool:
        return verb_of(command) in self.kinds.moves

    def onward(self, words: Words) -> set[str]:
        """The commands that more words could make of these."""
        return {
            framed
            for start, frame in starts_in(words)
            for tree in self.trees
            for command in tree.onward(words[start:])
            if (framed := self._framed(frame, command, words[start:]))
        }

    def with_reason(self, words: Words) -> str | None:
        """A command beside a clause that gives any reason: "hang on, I'll ask my mum"."""
        has_move = any(map(self.is_move, self.openings(words).values()))
        # "I'll pass, because I'm winning" is no cheer.
        reasoned = self.kinds.reasoned - {"chat"} if has_move else self.kinds.reasoned
        for cut in range(1, len(words) - 1):
            is_question = words[cut - 1].key in _WORDS["inverting"]  # "what did I win"
            if words[cut].key in _WORDS["subjects"] and not is_question:
                for command in (self.openings(words).get(cut), self.whole(words[cut:])):
                    if command and verb_of(command) in reasoned:
                        return command
        return None


@lru_cache(maxsize=256)  # Each reading of a line asks again.
def starts_in(words: Words) -> list[tuple[int, str]]:
    """Where a command could start, each with what the lead-ins before it would make of it."""
    starts = [(0, _ANY)]
    for at, frame in starts:
        for match in (m for tree in _LEAD_INS for m in tree.matches(words[at:], False)):
            gives_way = frame in (_ANY, _CRIES)
            start = (at + match.length, match.command if gives_way else frame)
            # An article alone would fit "please", and turn "wow, a bridge" into an order.
            if (
                match.fitted
                and start not in starts
                and (gives_way or match.command in (_ANY, frame))
            ):
                starts.append(start)
    return starts


def runs_of(tree: Branch, words: Words, start: int) -> list[int]:
    """Each place that a run of the tree's phrases reaches from `start`, in order."""
    ends = [start]
    for at in ends:
        ends += {at + match.length for match in tree.matches(words[at:], False)} - set(ends)
    return sorted(ends)
