"""Matches a whole line of text to a command, and tells the recogniser what to expect."""

from dataclasses import fields
from functools import cache, cached_property, lru_cache, partial
from itertools import chain

from voicegame.language.breath import Breath
from voicegame.language.commands import Commands, Kinds, verb_of
from voicegame.language.listing import Phraser
from voicegame.language.matching import WILDCARDS, Branch, tree_of
from voicegame.language.names import Names, common_names, spelt
from voicegame.language.nearest import Guess, Nearest
from voicegame.language.templates import (
    Template,
    parse,
    rules_of,
    templates_in,
    templates_of,
    vocabulary_of,
)
from voicegame.language.words import Words, bare, key_of, phrase_file, spelling_of, split, words_of

WAKE = "wake"
_WORDS = phrase_file("words")
_MOST_WORDS, _MOST_LETTERS = 30, 400  # no command is longer, however politely it is put
_EXPLAIN = "explain"


class _Context:
    """One phrase file, for one table of players."""

    def __init__(self, name: str, names: tuple[str, ...]) -> None:
        self._name = name
        templates, self._rules = templates_of(name), rules_of(name, names)
        self.tree = tree_of(templates, self._rules)
        self._spoken = [template for template in templates if template.is_spoken]

    @cached_property
    def plainest(self) -> dict[str, tuple[str, ...]]:
        return Phraser(self._rules).plainest([t for t in self._spoken if not _has_name(t)])

    @cached_property
    def covering(self) -> dict[str, str]:
        return Phraser(self._rules).covering([t for t in self._spoken if not _has_name(t)])

    @cached_property
    def examples(self) -> list[str]:
        like = phrase_file(self._name, "examples").get("like", {})
        listing = Phraser(self._rules)
        return [text for one in templates_in(like) for text in listing.covering([one])]

    @cached_property
    def name_phrases(self) -> list[str]:
        """Any name may follow the file's `with_names`; its commands get only the usual ones."""
        usual, every = common_names("usual"), common_names("family") + common_names("given")
        rules = self._rules | {wildcard: {"": parse("|".join(usual))} for wildcard in WILDCARDS}
        rules["<name>"] = {"": parse("|".join(every))}
        more = templates_in({"": phrase_file(self._name).get("with_names", [])})
        return list(Phraser(rules).covering([*filter(_has_name, self._spoken), *more]))


_context = lru_cache(maxsize=32)(_Context)


def _has_name(template: Template) -> bool:
    return "NAME" in template.command


@cache
def _phrases(*sources: str) -> tuple[str, ...]:
    return tuple(Phraser(rules_of("words")).covering(templates_in({"": list(sources)})))


class Grammar:
    """The commands of some contexts. Where two share a phrase, the later context has it."""

    lead_ins = _phrases(*(source for sources in _WORDS["lead_ins"].values() for source in sources))
    tails = _phrases(*_WORDS["tails"])
    wake_words = _phrases(_WORDS["rules"]["wake"])
    corrections = _phrases(*_WORDS["corrections"])
    retractions = tuple(_WORDS["retractions"])
    fillers = tuple(_WORDS["fillers"])

    def __init__(
        self, contexts: tuple[str, ...], extra: tuple[tuple[str, str], ...], names: tuple[str, ...]
    ) -> None:
        self.contexts, self.extra, self.names = contexts, extra, names
        self._contexts = [_context(context, names) for context in contexts]
        own = [Template(spelling_of(text), command) for text, command in extra]
        self._trees: list[Branch] = [*(c.tree for c in self._contexts), tree_of(own, {})]
        files = [phrase_file(context) for context in contexts]
        kinds = (frozenset(c for f in files for c in f.get(k.name, [])) for k in fields(Kinds))
        self._kinds = Kinds(*kinds)
        # The listener asks about the same few texts many times in an utterance.
        self._parsed = lru_cache(maxsize=256)(self._parse)
        self._reader = cache(partial(Names, names, lambda word: word in self.vocabulary))

    @cached_property
    def plainest(self) -> dict[str, tuple[str, ...]]:
        """A few short phrases for each command that can be spoken.

        A later context may have taken one over. To check them all would delay every new question.
        """
        found: dict[str, tuple[str, ...]] = {}
        for context in self._contexts:
            for command, texts in context.plainest.items():
                found[command] = (*texts, *found.get(command, ()))
        for text, command in self.extra:
            found[command] = (*found.get(command, ()), " ".join(words_of(text)))
        return {command: tuple(dict.fromkeys(texts)) for command, texts in found.items()}

    def wording(self, command: str) -> str | None:
        """The plainest words for one command. An id of several words is seldom English."""
        texts = (text for context in self._contexts for text in context.plainest.get(command, ()))
        tried = chain(texts, [command]) if " " in command else chain([command], texts)
        return next((text for text in tried if self.parse(text) == command), None)

    @property  # Not cached: it is a megabyte for each grammar, and seldom needed.
    def spoken(self) -> dict[str, str]:
        """The plainest phrases, and enough others to hold every pair of words in any wording."""
        covering = {text: c for context in self._contexts for text, c in context.covering.items()}
        return covering | {text: c for c, texts in self.plainest.items() for text in texts}

    @property
    def examples(self) -> list[str]:
        """Rambles and remarks, which are no commands."""
        return [text for context in self._contexts for text in context.examples]

    @property
    def unasked(self) -> "Grammar":
        """The same, less the words for yes and no."""
        contexts = (context for context in self.contexts if context != "question")
        return grammar_for(*contexts, extra=self.extra, names=self.names)

    def is_of_same_scene(self, other: "Grammar") -> bool:
        """Whether they differ only by questions, whose phrase files have no examples."""
        changed = set(self.contexts) ^ set(other.contexts)
        return self.names == other.names and not any(phrase_file(c, "examples") for c in changed)

    @cached_property
    def name_phrases(self) -> tuple[str, ...]:
        """Phrases with common names or letters in them."""
        return tuple(text for context in self._contexts for text in context.name_phrases)

    @cached_property
    def vocabulary(self) -> frozenset[str]:
        return vocabulary_of("words").union(*map(vocabulary_of, self.contexts))

    def _commands(self, spoken: bool) -> Commands:
        return Commands(self._trees, self._kinds, spoken, self._reader(spoken).fill)

    def parse(self, text: str, spoken: bool = False) -> str | None:
        """The command that the whole text means. Holding a command word is not enough."""
        return self._parsed(text, spoken) if len(text) <= _MOST_LETTERS else None

    def _parse(self, text: str, spoken: bool) -> str | None:
        if len(words := split(text)) > _MOST_WORDS:
            return None
        if key_of(text) in map(key_of, self.wake_words):
            return WAKE
        if "spelling" in self.contexts and (name := spelt(text)):
            return name
        commands = self._commands(spoken)
        command = Breath(commands).meaning(words) or commands.with_reason(words)
        # Asked for a name, "Dad" is not a call for a grown-up, nor "Max" a question about a bot.
        if "name" in self.contexts and verb_of(command or "chat") in ("chat", _EXPLAIN):
            name = self._reader(spoken).alone(text)
            return name if not command or verb_of(name or "chat") == "name" else command
        # Asked who is playing, "Robin" is a player and not the number of bots.
        if "people" in self.contexts and verb_of(command or "bots") in ("bots", "people", "chat"):
            players = self._reader(spoken).listed(text)
            if players and set(players.partition(" ")[2].split(",")) not in ({"bot"}, {"person"}):
                return players if not command or verb_of(players) == "table" else command
        return command

    def is_plain(self, text: str, command: str) -> bool:
        """Whether the text is one of the command's wordings, with nothing around it."""
        words = split(text)
        return any(
            fit.command == command and fit.length == len(words)
            for context in self._contexts
            for fit in context.tree.matches(words, False, self._reader(False).fill)
        )

    def is_move(self, command: str) -> bool:
        return verb_of(command) in self._kinds.moves

    def is_aside(self, command: str) -> bool:
        return verb_of(command) in self._kinds.asides

    def is_incomplete(self, command: str) -> bool:
        return command in self._kinds.unfinished

    def is_ending(self, command: str) -> bool:
        return command in self._kinds.endings

    def could_become(self, text: str) -> set[str]:
        """The other commands that more words could make of the text."""
        return Breath(self._commands(True)).onward(_fluent(text)) - {self.parse(text, True)}

    def is_hanging(self, text: str) -> bool:
        """Whether the speaker has plainly not finished, as after "play the" or "build, no"."""
        breath, words = Breath(self._commands(True)), _fluent(text)
        if not {*_WORDS["hanging"], *self.fillers}.isdisjoint(words_of(text)[-1:]):
            return bool(breath.meaning(words) or breath.onward(words) or breath.is_hanging(words))
        return breath.is_hanging(words)

    def could_go_on(self, text: str) -> bool:
        """Whether the text is the start of a command, and not yet a whole one."""
        command = self.parse(text, True)
        is_begun = self.is_incomplete(command) if command else bool(self.could_become(text))
        return is_begun or self.is_hanging(text)

    def addressed(self, text: str) -> bool:
        key = key_of(text)
        return any(key[: len(wake)] == wake for wake in map(key_of, self.wake_words))

    def nearest(self, text: str) -> list[Guess]:
        """For a line that means nothing as it stands. The best comes first."""
        return self._nearest.guesses(text) if len(text) <= _MOST_LETTERS else []

    def mentioned(self, text: str) -> str | None:
        """The command that explains the thing with the longest name in the text."""
        words, commands = split(text[:_MOST_LETTERS])[:_MOST_WORDS], self._commands(False)
        found = [
            (len(bare(words[start : start + length - 1])), start, command)
            for start in range(len(words))
            for length, command in commands.openings(split(_EXPLAIN) + words[start:]).items()
            if verb_of(command) == _EXPLAIN
        ]
        return max(found)[-1] if found else None

    @cached_property
    def _nearest(self) -> Nearest:
        return Nearest(self.contexts, self.names)


def _fluent(text: str) -> Words:
    return bare(split(text))[:_MOST_WORDS]


@lru_cache(maxsize=32)
def grammar_for(
    *contexts: str, extra: tuple[tuple[str, str], ...] = (), names: tuple[str, ...] = ()
) -> Grammar:
    """`extra` holds a player's own phrases with their commands; `names` are in seat order."""
    return Grammar(contexts, extra, names)
