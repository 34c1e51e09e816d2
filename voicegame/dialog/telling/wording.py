"""Puts a game's notes into words, for one listener and one level of detail."""

import re
from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import replace

from voicegame.engine.note import Fact, Listing, Note
from voicegame.language.line import Line, Message, Sound
from voicegame.language.sentences import can_say, joined, say
from voicegame.settings import Detail

# Stands in for a name until a sentence is finished, so that nothing alters a player's own text.
_NAME = "\ue000"
_NAMED = re.compile(rf"{_NAME}(\d)")
_FIRST_LETTER = re.compile(r"(^|[.!?] )\w")


class Wording(Struct, frozen=True):
    names: Sequence[str] = ()
    you: int | None = None
    detail: Detail = "normal"
    has_story: bool = False  # whether a message's KEY-story form comes first
    has_company: bool = False  # whether others listen beside "you"

    def message(self, notes: Iterable[Note], audience: int | None = None) -> Message:
        lines = (
            Line(
                self.sentence(note),
                tuple(Sound(*cue) for cue in note.cues),
                audience=audience,
                character=note.character,
            )
            for note in notes
        )
        return tuple(line for line in lines if line.text or line.sounds)

    def sentence(self, note: Note) -> str:
        return self._named(_FIRST_LETTER.sub(lambda m: m[0].upper(), self._text(note)))

    def words(self, fact: Note | Listing) -> str:
        return self._named(str(self._fact(fact)))

    def _named(self, text: str) -> str:
        return _NAMED.sub(lambda match: self.names[int(match[1])], text)

    def _text(self, note: Note) -> str:
        forms = [f"{note.key}-{self.detail}", note.key]
        if self.has_story:
            forms.insert(0, f"{note.key}-story")
        facts = {name: self._fact(fact) for name, fact in note.facts.items()}
        if note.seat is not None:
            facts["name"] = f"{_NAME}{note.seat}"
            facts["you"] = "yes" if note.seat == self.you else "no"
            if note.seat == self.you:
                forms = [key for form in forms for key in (f"{form}-you", form)]
        return say(next(filter(can_say, forms), note.key), **facts)

    def _fact(self, fact: Fact) -> str | int:
        if isinstance(fact, Note):
            return self._text(fact)
        if not isinstance(fact, Listing):
            return fact
        # "Mia, you and Robin" would sound as if it were said to Mia.
        is_unclear = self.has_company and fact.is_of_players and len(fact.notes) > 1
        wording = replace(self, you=None) if is_unclear else self
        items = [wording._text(note) for note in fact.notes]
        if fact.joint == "space":
            return " ".join(items)
        is_bare = fact.joint == "comma" or (self.detail == "brief" and fact.joint == "and")
        return ", ".join(items) if is_bare else joined(items, fact.joint)
