"""Matches a whole line of text to a command. The same phrases go to the recogniser."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import cache, cached_property, lru_cache

from voicegame.language.templates import Kind, expand, phrase_file, phrases

Key = tuple[str, ...]

WAKE = "wake"
_WORDS = phrase_file("words")
_SAME = {other: word.split() for word, others in _WORDS["same"].items() for other in others}
_SAME |= {word: [] for word in _WORDS["ignored"]}
_MOST_WORDS = 24  # no command is longer, however politely it is put


def words_of(text: str) -> list[str]:
    plain = re.sub("['\u2018\u2019`]", "", unicodedata.normalize("NFKC", text).casefold())
    return re.findall(r"(?<![^\W_])-1\b|[^\W_]+", plain.replace("\u2212", "-"))


def key_of(text: str) -> Key:
    """What is left of a phrase once case, punctuation, articles and homophones are set aside."""
    return tuple(same for word in words_of(text) for same in _SAME.get(word, (word,)))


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

    @cached_property
    def _typed_keys(self) -> dict[Key, str]:
        return {key: command for key, _, command in self._entries("type", "run_on", "say")}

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
        # Most typed lines are phrases that can be spoken, and that table is quicker to build.
        if spoken or key in self._spoken_keys:
            return self._match(key, self._spoken_keys, _keys("wake_words", "lead_ins"), _keys("tails"))
        starts = _keys("wake_words", "lead_ins", "typed_lead_ins")
        command = self._match(key, self._typed_keys, starts, _keys("tails", "typed_tails"))
        last = words_of(text)[-1]
        if command is None and last.isdecimal():
            command = self._match((*key[:-1], "number"), self._typed_keys, starts, frozenset())
        if command and "NUMBER" in command:
            return command.replace("NUMBER", last) if last.isdecimal() else None
        return command

    @staticmethod
    def _match(
        key: Key, table: dict[Key, str], starts: frozenset[Key], ends: frozenset[Key]
    ) -> str | None:
        backwards = frozenset(end[::-1] for end in ends)
        cores = [core[::-1] for rest in _after(key, starts) for core in _after(rest[::-1], backwards)]
        known = [core for core in cores if core in table]
        return table[max(known, key=len)] if known else None

    def is_incomplete(self, command: str) -> bool:
        return command in self._unfinished

    def could_go_on(self, text: str) -> bool:
        """Whether more words could still give the text a meaning, or another one."""
        meaning = self.parse(text, spoken=True)
        rests = _after(key_of(text)[:_MOST_WORDS], _keys("wake_words", "lead_ins"))
        if meaning in (None, WAKE) and () in rests:
            return True
        return any(self._starts.get(rest, set()) - {meaning} for rest in rests)

    def addressed(self, text: str) -> bool:
        key = key_of(text)
        return any(key[: len(wake)] == wake for wake in _keys("wake_words"))

    def nearest(self, text: str) -> str | None:
        """The command that a mistyped line most likely meant, if its words are near enough."""
        vocabulary = sorted({word for key in self._spoken_keys for word in key})
        mended = [_respell(word, vocabulary) for word in key_of(text)[:_MOST_WORDS]]
        return self.parse(" ".join(mended))


def _respell(word: str, vocabulary: Iterable[str]) -> str:
    # Short words are left alone: "not" is one letter from "now".
    if len(word) < 4 or word in _WORDS["never_respelled"]:
        return word
    close = difflib.get_close_matches(word, vocabulary, n=1, cutoff=0.74)
    return close[0] if close else word


@lru_cache(maxsize=32)
def grammar_for(*contexts: str, extra: tuple[tuple[str, str], ...] = ()) -> Grammar:
    """`extra` holds a player's own phrases, each with its command."""
    return Grammar(contexts, extra)
