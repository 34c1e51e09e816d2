"""Matches a whole line of text to a command. The same phrases go to the recogniser."""

import difflib
from collections.abc import Callable, Iterator
from functools import cache, cached_property, lru_cache

from voicegame.language.templates import Kind, expand, fits, phrases, templates
from voicegame.language.words import Key, key_of, phrase_file, words_of

WAKE = "wake"
_WORDS = phrase_file("words")
_MOST_WORDS = 24  # no command is longer, however politely it is put


@cache
def _keyed(context: str, kind: Kind) -> list[tuple[Key, str, str]]:
    return [(key_of(phrase), phrase, command) for phrase, command in phrases(context, kind)]


@cache
def _keys(*lists: str) -> frozenset[Key]:
    return frozenset(key_of(p) for name in lists for p in expand(_WORDS[name])) - {()}


def _after(key: Key, starts: frozenset[Key]) -> list[Key]:
    """The key itself, then whatever is left as each run of `starts` is taken off its front."""
    rests = [key]
    for rest in rests:
        found = [rest[n:] for n in range(1, len(rest) + 1) if rest[:n] in starts]
        rests += [shorter for shorter in found if shorter not in rests]
    return rests


class Grammar:
    """The commands of some contexts. Where two share a phrase, the later context has it."""

    lead_ins = tuple(expand(_WORDS["lead_ins"]))
    tails = tuple(expand(_WORDS["tails"]))
    wake_words = tuple(expand(_WORDS["wake_words"]))

    def __init__(self, contexts: tuple[str, ...], extra: tuple[tuple[str, str], ...]) -> None:
        self.contexts = contexts
        self._extra = [(key_of(text), " ".join(words_of(text)), command) for text, command in extra]
        self._unfinished = {c for name in contexts for c in phrase_file(name).get("unfinished", [])}

    def _entries(self, *kinds: Kind) -> Iterator[tuple[Key, str, str]]:
        for context in self.contexts:
            for kind in kinds:
                yield from _keyed(context, kind)
        yield from self._extra

    @cached_property
    def spoken(self) -> dict[str, str]:
        return {phrase: command for _, phrase, command in self._entries("run_on", "say")}

    @cached_property
    def _spoken_keys(self) -> dict[Key, str]:
        return {key: command for key, _, command in self._entries("run_on", "say")}

    def _typed(self, key: Key) -> str | None:
        for extra, _, command in self._extra:
            if key == extra:
                return command
        found = (_typed_in(context, key) for context in reversed(self.contexts))
        return next(filter(None, found), None)

    @cached_property
    def _starts(self) -> dict[Key, set[str]]:
        starts: dict[Key, set[str]] = {}
        for key, command in {key: command for key, _, command in self._entries("say")}.items():
            for length in range(1, len(key)):
                starts.setdefault(key[:length], set()).add(command)
        return starts

    def parse(self, text: str, spoken: bool = False) -> str | None:
        """The command that the whole text means. Holding a command word is not enough."""
        key = key_of(text)
        if not key or len(key) > _MOST_WORDS:
            return None
        if key in _keys("wake_words"):
            return WAKE
        if spoken:
            return _match(
                key, self._spoken_keys.get, _keys("wake_words", "lead_ins"), _keys("tails")
            )
        starts = _keys("wake_words", "lead_ins", "typed_lead_ins")
        command = _match(key, self._typed, starts, _keys("tails", "typed_tails"))
        last = words_of(text)[-1]
        if command is None and last.isdecimal():
            command = _match((*key[:-1], "number"), self._typed, starts, frozenset())
        if command and "NUMBER" in command:
            return command.replace("NUMBER", last) if last.isdecimal() else None
        return command

    def is_incomplete(self, command: str) -> bool:
        return command in self._unfinished

    def could_go_on(self, text: str) -> bool:
        """Whether more words could still give the text a meaning, or another one."""
        meaning = self.parse(text, spoken=True)
        if meaning and words_of(text)[-1] in _WORDS["hanging"]:
            return True
        rests = _after(key_of(text)[:_MOST_WORDS], _keys("wake_words", "lead_ins"))
        if meaning in (None, WAKE) and () in rests:
            return True
        return any(self._starts.get(rest, set()) - {meaning} for rest in rests)

    def addressed(self, text: str) -> bool:
        key = key_of(text)
        return any(key[: len(wake)] == wake for wake in _keys("wake_words"))

    def respelled(self, text: str) -> str | None:
        """The command that a mistyped line most likely meant, in the player's own words."""
        known = {word for phrase in (*self.spoken, *self.lead_ins) for word in words_of(phrase)}
        words = words_of(text)
        if len(words) > _MOST_WORDS:
            return None
        mended = " ".join(_respell(word, sorted(known)) for word in words)
        return mended if self.parse(mended) else None


def _match(
    key: Key, find: Callable[[Key], str | None], starts: frozenset[Key], ends: frozenset[Key]
) -> str | None:
    """The command of the longest core that is left once lead-ins and tails are taken off."""
    backwards = frozenset(end[::-1] for end in ends)
    cores = [core[::-1] for rest in _after(key, starts) for core in _after(rest[::-1], backwards)]
    longest_first = sorted(filter(None, cores), key=len, reverse=True)
    return next(filter(None, map(find, longest_first)), None)


@lru_cache(maxsize=4096)
def _typed_in(context: str, key: Key) -> str | None:
    kinds: tuple[Kind, ...] = ("say", "run_on", "type")
    for kind in kinds:
        for template, rules, command in reversed(templates(context, kind)):
            if fits(template, rules, key):
                return command
    return None


def _respell(word: str, vocabulary: list[str]) -> str:
    # Short words are left alone: "not" is one letter from "now".
    if len(word) < 4 or word in _WORDS["never_respelled"]:
        return word
    close = difflib.get_close_matches(word, vocabulary, n=1, cutoff=0.74)
    return close[0] if close else word


@lru_cache(maxsize=32)
def grammar_for(*contexts: str, extra: tuple[tuple[str, str], ...] = ()) -> Grammar:
    """`extra` holds a player's own phrases, each with its command."""
    return Grammar(contexts, extra)
