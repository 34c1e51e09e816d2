"""Puts a game's notes into words, for one listener and one level of detail."""

import re
from collections.abc import Iterable
from functools import lru_cache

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
    names: tuple[str, ...] = ()
    you: int | None = None
    detail: Detail = "normal"
    has_story: bool = False  # whether a message's KEY-story form comes first
    has_company: bool = False  # whether others listen beside "you"

    def message(self, notes: Iterable[Note], audience: int | None = None) -> Message:
        return _message(self, tuple(notes), audience)

    def sentence(self, note: Note) -> str:
        return self._named(_FIRST_LETTER.sub(lambda m: m[0].upper(), _text(self, note)))

    def words(self, fact: Note | Listing) -> str:
        return self._named(str(_fact(self, fact)))

    def _named(self, text: str) -> str:
        return _NAMED.sub(lambda match: self.names[int(match[1])], text)


@lru_cache(64)  # Most devices at a table are told the same words.
def _message(wording: Wording, notes: tuple[Note, ...], audience: int | None) -> Message:
    lines = (
        Line(
            wording.sentence(note),
            tuple(Sound(*cue) for cue in note.cues),
            audience=audience,
            character=note.character,
        )
        for note in notes
    )
    return tuple(line for line in lines if line.text or line.sounds)


@lru_cache(512)  # Labels, and most of a picture's words, are the same from move to move.
def _text(wording: Wording, note: Note) -> str:
    forms = [f"{note.key}-{wording.detail}", note.key]
    if wording.has_story:
        forms.insert(0, f"{note.key}-story")
    facts = {name: _fact(wording, fact) for name, fact in note.facts}
    if note.seat is not None:
        facts["name"] = f"{_NAME}{note.seat}"
        facts["you"] = "yes" if note.seat == wording.you else "no"
        if note.seat == wording.you:
            forms = [key for form in forms for key in (f"{form}-you", form)]
    return say(next(filter(can_say, forms), note.key), **facts)


def _fact(wording: Wording, fact: Fact) -> str | int:
    if isinstance(fact, Note):
        return _text(wording, fact)
    if not isinstance(fact, Listing):
        return fact
    if wording.has_company and fact.is_of_players and len(fact.notes) > 1:
        wording = replace(wording, you=None)  # "Mia, you and Robin" would seem to be said to Mia.
    items = [_text(wording, note) for note in fact.notes]
    if fact.joint == "space":
        return " ".join(items)
    is_bare = fact.joint == "comma" or (wording.detail == "brief" and fact.joint == "and")
    return ", ".join(items) if is_bare else joined(items, fact.joint)
