"""Finds what one breath finally means, through its lead-ins, restarts and corrections."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from voicegame.language.matching import AROUND, NEGATIONS, Branch, Fill, tree_of
from voicegame.language.templates import rules_of, templates_in
from voicegame.language.words import Words, bare, keys, phrase_file

_WORDS = phrase_file("words")
_ANY, _NOT_MOVES = "any", "not_moves"  # the lead-ins that leave a command as it is
_NO = "no"
_MOST_QUESTIONS = 3
# For the gist of a line: how many words must fit for each stray one. Speech may be table talk.
_FITTED_TYPED, _FITTED_SPOKEN = 3, 4
_MOST_STRAYS, _LONGEST_GIST = 2, 14


def _tree(table: dict[str, list[str]]) -> Branch:
    return tree_of(templates_in(table), rules_of("words"))


_LEAD_INS = [_tree({frame: sources}) for frame, sources in _WORDS["lead_ins"].items()]
_TAILS = _tree({"": _WORDS["tails"]})
_CORRECTIONS = _tree({"": _WORDS["corrections"]})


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
    harmless: frozenset[str]  # like questions, do no harm if they were not meant


def verb_of(command: str) -> str:
    return command.partition(" ")[0]


@dataclass
class Breath:
    """The reading of one text. Of the trees, a later one has a wording that two share."""

    trees: list[Branch]
    kinds: Kinds
    spoken: bool
    fill: Fill
    _meanings: dict[Words, str | None] = field(default_factory=dict)
    _singles: dict[Words, str | None] = field(default_factory=dict)

    def meaning(self, words: Words) -> str | None:
        if words not in self._meanings:
            self._meanings[words] = self._meaning(words)
        return self._meanings[words]

    def _meaning(self, words: Words) -> str | None:
        if command := self._single(words):
            return command
        # Fillers and articles go only now: "uh huh" is not "huh", nor "a hand" "the hand".
        if (fluent := self._less_denied(_without_restart(bare(words)))) != words:
            return self.meaning(fluent)
        for before, after in _corrections(words):
            if after and self._is_begun(before):
                return self._corrected(before, after)
        return self._several(words)

    def gist(self, words: Words) -> str | None:
        """A harmless command that the words would be, but for a few stray ones."""
        if len(words) > _LONGEST_GIST or self._is_move(self._single(words[:1]) or ""):
            return None
        needed = _FITTED_SPOKEN if self.spoken else _FITTED_TYPED
        most = min(len(words) // (needed + 1), _MOST_STRAYS)
        readings = []
        for start in {at for at, _ in _starts(words)} if most else ():
            for n, tree in enumerate(self.trees):
                for match in tree.matches(words[start:], self.spoken, self.fill, most):
                    left = keys(bare(words[_runs(_TAILS, words, start + match.length)[-1] :]))
                    strays = match.strays + len(left)
                    fits = match.fitted >= needed * max(strays, 1)
                    if fits and NEGATIONS.isdisjoint(left):
                        readings.append((strays, -match.fitted, match.cost, -n, match.command))
        command = min(readings)[-1] if readings else ""
        is_harmless = verb_of(command) in self.kinds.questions | self.kinds.harmless
        return command if is_harmless else self._with_reason(words)

    def _with_reason(self, words: Words) -> str | None:
        """A command beside a clause that gives any reason: "hang on, I'll ask my mum"."""
        for cut in range(1, len(words) - 1):
            if words[cut].key in _WORDS["subjects"]:
                for command in (self._single(words[:cut]), self._single(words[cut:])):
                    if command and verb_of(command) in self.kinds.reasoned:
                        return command
        return None

    def onward(self, words: Words) -> set[str]:
        """The commands that more words could make of these."""
        rests = [words, *(after for _, after in _corrections(words)), _without_restart(words)]
        return {
            framed
            for rest in dict.fromkeys(rests)
            for start, frame in _starts(rest)
            for tree in self.trees
            for command in tree.onward(rest[start:])
            if (framed := self._framed(frame, command))
        }

    def is_hanging(self, words: Words) -> bool:
        """Whether the words are only lead-ins, or end by taking a command back."""
        if any(not after and self._is_begun(before) for before, after in _corrections(words)):
            return True
        return any(at == len(words) for at, _ in _starts(words)) and not self._single(words)

    def _single(self, words: Words) -> str | None:
        """One command, with any lead-ins and tails."""
        if words not in self._singles:
            readings = [
                (match.cost + AROUND * (len(words) - match.length), frame == _ANY, -n, command)
                for start, frame in _starts(words)
                for n, tree in enumerate(self.trees)
                for match in tree.matches(words[start:], self.spoken, self.fill)
                if _runs(_TAILS, words, start + match.length)[-1] == len(words)
                and (command := self._framed(frame, match.command))
            ]
            self._singles[words] = min(readings)[-1] if readings else None
        return self._singles[words]

    def _framed(self, frame: str, command: str) -> str | None:
        if frame == _ANY:
            return command
        if frame == _NOT_MOVES:
            return None if self._is_move(command) else command
        return frame.replace("MOVE", command) if self._is_move(command) else None

    def _is_move(self, command: str) -> bool:
        return verb_of(command) in self.kinds.moves

    def _is_begun(self, words: Words) -> bool:
        """Only a command can be corrected, or the start of one. Talk is full of "no"."""
        return bool(
            self.meaning(words)
            or self._single(words[:-1])
            or any(tree.onward(words[at:]) for at, _ in _starts(words) for tree in self.trees)
        )

    def _corrected(self, before: Words, after: Words) -> str | None:
        after = self._less_denied(after)
        old, new = self.meaning(before), self._referring(before, after) or self.meaning(after)
        if new and len(_starts(after)) > 1:
            return new  # a lead-in starts afresh
        spliced = next(self._splices(before, after, old), None)
        if new is None:
            return spliced or self._single(before + after)
        if new in self.kinds.endings:
            # Without an object to replace, this is "discard no pears".
            return spliced or (None if old in self.kinds.unfinished or not old else new)
        if new in self.kinds.unfinished:
            return new
        if new == old and len(after) == 1 and after[0].key not in keys(before):
            return None  # "build no bridge"
        if spliced and spliced != new and self._is_move(new):
            return None  # "joker build, no, fix" may or may not keep the joker
        return spliced if spliced and verb_of(spliced) == verb_of(old or "") else new

    def _less_denied(self, words: Words) -> Words:
        """Of "not the pear, the orange", the orange."""
        if keys(words[:1]) == (_WORDS["not"],) and not self._single(words[1:]):
            for cut in range(len(words) - 1, 1, -1):
                denied, meant = self._single(words[1:cut]), self._single(words[cut:])
                if denied and meant and denied != meant:
                    return words[cut:]
        return words

    def _referring(self, before: Words, after: Words) -> str | None:
        """What `after` means if its "it" or "him" is the object or person last named."""
        pronoun = next((word for word in after if word.key in _WORDS["pronouns"]), None)
        for word in reversed(before) if pronoun else ():
            if word.key in self.kinds.endings or self.fill("KNOWN", (word,)):
                return self._single(tuple(word if other is pronoun else other for other in after))
        return None

    def _splices(self, before: Words, after: Words, old: str | None) -> Iterator[str]:
        """What `before` means with a part replaced: the shortest part first, then the latest."""
        first = max(at for at, _ in _starts(before) if at < len(before))
        for length in range(1, len(before) - first + 1):
            for at in range(len(before) - length, first - 1, -1):
                command = self._single(before[:at] + after + before[at + length :])
                # An object must not take the place of the verb.
                is_alike = at > first or verb_of(command or "") == verb_of(old or "")
                if command and command != old and is_alike:
                    yield command

    def _several(self, words: Words) -> str | None:
        """A command said twice over, a command with an aside, or some questions."""
        for cut in range(len(words) - 1, 0, -1):
            before, after = words[:cut], words[cut:]
            first = self._single(before)
            rest = first and (self._referring(before, after) or self.meaning(after))
            if first == _NO and rest and len(after) > 1 and after[0].key in self.kinds.orders:
                return rest
            if first and rest and (both := self._both(first, rest)):
                return both
        return None

    def _both(self, first: str, rest: str) -> str | None:
        asides, commands = self.kinds.asides, list(dict.fromkeys([first, *rest.split("; ")]))
        if len(commands) == 1:
            return first
        if verb_of(first) in asides or (first in self.kinds.endings and rest.endswith(first)):
            return rest
        # After a move, an aside such as "sorry" may be taking it back.
        if verb_of(rest) in asides and not self._is_move(first):
            return first
        are_questions = all(verb_of(command) in self.kinds.questions for command in commands)
        return "; ".join(commands) if are_questions and len(commands) <= _MOST_QUESTIONS else None


@lru_cache(maxsize=256)
def _starts(words: Words) -> list[tuple[int, str]]:
    """Where a command could start, each with what the lead-ins before it would make of it."""
    starts = [(0, _ANY)]
    for at, frame in starts:
        for match in (m for tree in _LEAD_INS for m in tree.matches(words[at:], False)):
            start = (at + match.length, match.command if frame == _ANY else frame)
            if start not in starts and (_ANY in (frame, match.command) or frame == match.command):
                starts.append(start)
    return starts


def _runs(tree: Branch, words: Words, start: int) -> list[int]:
    """Each place that a run of the tree's phrases reaches from `start`, in order."""
    ends = [start]
    for at in ends:
        ends += {at + match.length for match in tree.matches(words[at:], False)} - set(ends)
    return sorted(ends)


def _corrections(words: Words) -> Iterator[tuple[Words, Words]]:
    """What comes before and after each run of words such as "no, wait", from the last."""
    runs: dict[int, int] = {}
    for at in range(1, len(words)):
        if (end := _runs(_CORRECTIONS, words, at)[-1]) > at:
            runs.setdefault(end, at)
    for end in sorted(runs, reverse=True):
        yield words[: runs[end]], words[end:]


def _without_restart(words: Words) -> Words:
    """Less the first stretch that is at once said again. Its last word may be cut short."""
    said = keys(words)
    for at in range(len(said) - 1):
        for again in range(at + 1, (len(said) + at) // 2 + 1):
            last = 2 * again - at - 1
            if said[last].startswith(said[again - 1]) and said[at : again - 1] == said[again:last]:
                is_cut = said[last] != said[again - 1]
                if not (is_cut and said[again - 1] in NEGATIONS):
                    return words[:at] + words[again:]
    return words
