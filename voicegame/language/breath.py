"""Finds what one breath finally means, through its restarts and corrections."""

from collections.abc import Iterator

from voicegame.language.commands import Commands, runs_of, starts_in, tree_for, verb_of
from voicegame.language.matching import NEGATIONS
from voicegame.language.words import Words, bare, keys, phrase_file

_WORDS = phrase_file("words")
_CORRECTIONS = tree_for(_WORDS["corrections"])
_BOTS = tree_for(["<bot_name>"])
_NO = "no"  # the command
_INTERJECTIONS = frozenset(_WORDS["interjections"])
_MOST_QUESTIONS = 3


class Breath:
    def __init__(self, commands: Commands) -> None:
        self._commands, self._kinds = commands, commands.kinds
        self._meanings: dict[Words, str | None] = {}

    def meaning(self, words: Words) -> str | None:
        if words not in self._meanings:
            self._meanings[words] = self._meaning(words)
        return self._meanings[words]

    def _meaning(self, words: Words) -> str | None:
        if command := self._commands.whole(words):
            return command
        # Fillers and articles go only now: "uh huh" is not "huh", nor "a hand" "the hand".
        if (fluent := self._less_denied(_without_restart(bare(words)))) != words:
            return self.meaning(fluent)
        for before, after in _corrections(words):
            if after and self._is_begun(before):
                command = self._corrected(before, after)
                is_lone_no = keys(words[len(before) : -len(after)]) == (_WORDS["no"],)
                is_move = command and self._commands.is_move(command)
                return None if is_move and is_lone_no and self._denies(before, after) else command
        return self._several(words)

    def onward(self, words: Words) -> set[str]:
        """The commands that more words could make of these."""
        rests = [words, *(after for _, after in _corrections(words)), _without_restart(words)]
        return set().union(*map(self._commands.onward, set(rests)))

    def is_hanging(self, words: Words) -> bool:
        """Whether the words are only lead-ins, or end by taking a command back."""
        if any(not after and self._is_begun(before) for before, after in _corrections(words)):
            return True
        return any(at == len(words) for at, _ in starts_in(words)) and not self._commands.whole(
            words
        )

    def _is_begun(self, words: Words) -> bool:
        """Only a command can be corrected, or the start of one. Talk is full of "no"."""
        return bool(
            self.meaning(words)
            or len(words) - 1 in self._commands.openings(words)
            or self._commands.onward(words)
        )

    def _denies(self, before: Words, after: Words) -> bool:
        """Whether a "no" between them may be that of "I have no bridge" or "play no apples"."""
        if before[-1].key in _WORDS["quoting"]:
            return True
        old = self.meaning(before) or ""
        is_whole_move = self._commands.is_move(old) and old not in self._kinds.unfinished
        is_afresh = after[0].key in self._kinds.orders or len(starts_in(after)) > 1
        new = self.meaning(after[:1]) or ""
        goes_on = len(after) > 1 and (len(before) > 1 or new in self._kinds.unfinished)
        is_noun = not (goes_on or self._commands.is_order(after[:1]))
        if is_noun and self._commands.is_move(new) and new not in self._kinds.endings:
            return True  # "fix no bridge"
        is_broken_off = not old and len(before) > 1 and before[0].key in self._kinds.orders
        return not (
            is_whole_move or is_afresh or is_broken_off or verb_of(old) in self._kinds.questions
        )

    def _corrected(self, before: Words, after: Words) -> str | None:
        after = self._less_denied(after)
        old, new = self.meaning(before), self._referring(before, after) or self.meaning(after)
        if new and len(starts_in(after)) > 1:
            return new  # a lead-in starts afresh
        spliced = next(self._splices(before, after, old), None)
        if new is None:
            return spliced or self._commands.whole(before + after)
        if new in self._kinds.endings:
            # "Discard, sorry, the pear" has no object to replace, and so gains one.
            return spliced or self._commands.whole(before + after) or new
        if new in self._kinds.unfinished:
            return new
        if new == old and len(after) == 1 and after[0].key not in keys(before):
            return None  # "build no bridge"
        if spliced and spliced != new and self._commands.is_move(new):
            return None  # "joker build, no, fix" may or may not keep the joker
        return spliced if spliced and verb_of(spliced) == verb_of(old or "") else new

    def _less_denied(self, words: Words) -> Words:
        """Of "not the pear, the orange", the orange."""
        if keys(words[:1]) == (_WORDS["not"],) and not self._commands.whole(words[1:]):
            for cut in range(len(words) - 1, 1, -1):
                denied, meant = (
                    self._commands.whole(words[1:cut]),
                    self._commands.whole(words[cut:]),
                )
                is_move = self._commands.is_move
                if denied and meant and denied != meant and is_move(denied) >= is_move(meant):
                    return words[cut:]
        return words

    def _referring(self, before: Words, after: Words) -> str | None:
        """What `after` means if its "it" or "him" is the object or person last named."""
        pronoun = next((word for word in after if word.key in _WORDS["pronouns"]), None)
        for word in reversed(before) if pronoun else ():
            if word.key in self._kinds.endings or self._commands.fill("KNOWN", (word,)):
                return self._commands.whole(
                    tuple(word if other is pronoun else other for other in after)
                )
        return None

    def _splices(self, before: Words, after: Words, old: str | None) -> Iterator[str]:
        """What `before` means with a part replaced: the shortest part first, then the latest."""
        first = max(at for at, _ in starts_in(before) if at < len(before))
        for length in range(1, len(before) - first + 1):
            for at in range(len(before) - length, first - 1, -1):
                command = self._commands.whole(before[:at] + after + before[at + length :])
                # An object must not take the place of the verb.
                is_alike = at > first or verb_of(command or "") == verb_of(old or "")
                if command and command != old and is_alike:
                    yield command

    def _several(self, words: Words) -> str | None:
        """A command said twice over, a command with an aside, or some questions."""
        for cut, first in sorted(self._commands.openings(words).items(), reverse=True):
            before, after = words[:cut], words[cut:]
            is_feeling = verb_of(first) in self._kinds.asides & self._kinds.reasoned
            if is_feeling and self._is_a_name(after):
                return first  # "well done, Robin"
            if not (rest := self._referring(before, after) or self.meaning(after)):
                continue
            is_interjection = first == _NO and _INTERJECTIONS.issuperset(keys(before))
            if is_interjection and len(after) > 1 and after[0].key in self._kinds.orders:
                return rest
            if is_feeling and before[-1].key == _WORDS["to"]:
                return first  # "I'm scared to push" is not "I'm scared too. Push!"
            is_remark = not (self._commands.is_order(after) or len(starts_in(after)) > 1)
            if verb_of(first) in self._kinds.asides and self._commands.is_move(rest) and is_remark:
                return first  # "yay, a joker"
            if both := self._both(first, rest):
                return both
        return None

    def _is_a_name(self, words: Words) -> bool:
        is_a_bots = len(words) in runs_of(_BOTS, words, 0)
        return len(words) == 1 and bool(is_a_bots or self._commands.fill("KNOWN", words))

    def _both(self, first: str, rest: str) -> str | None:
        asides, commands = self._kinds.asides, list(dict.fromkeys([first, *rest.split("; ")]))
        if len(commands) == 1:
            return first
        if verb_of(first) in asides or (first in self._kinds.endings and rest.endswith(first)):
            return rest
        # After a move, an aside such as "sorry" may be taking it back.
        if verb_of(rest) in asides and not self._commands.is_move(first):
            return first
        are_questions = all(verb_of(command) in self._kinds.questions for command in commands)
        return "; ".join(commands) if are_questions and len(commands) <= _MOST_QUESTIONS else None


def _corrections(words: Words) -> Iterator[tuple[Words, Words]]:
    """What comes before and after each run of words such as "no, wait", from the last."""
    runs: dict[int, int] = {}
    for at in range(1, len(words)):
        if (end := runs_of(_CORRECTIONS, words, at)[-1]) > at:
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
