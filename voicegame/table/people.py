"""The people whom this computer knows. Each has an id, which outlasts a name and a seat."""

import secrets
from collections.abc import Callable, Collection, Iterable
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from voicegame.engine.record import Seat, sound_of
from voicegame.table.seating import is_named


class Person(Struct, frozen=True):
    id: str
    name: str = ""
    # Older saves hold no ids, so their games are found by what the seat was called.
    known_as: tuple[str, ...] = ()
    merged: tuple[str, ...] = ()  # the ids of those who turned out to be this person
    settings: dict[str, Any] = field(default_factory=dict)  # in place of the computer's
    said_as: str = ""  # for a name that the voice cannot say


class Household:
    """`load` is called when the people are first needed."""

    def __init__(self, load: Callable[[], Iterable[Person]]) -> None:
        self._load = load
        self._loaded: dict[str, Person] | None = None
        self._kept: dict[str, Person] = {}
        self._seated: set[str] = set()

    @property
    def _people(self) -> dict[str, Person]:
        if self._loaded is None:
            self._kept = {person.id: person for person in self._load()}
            self._loaded = dict(self._kept)
        return self._loaded

    def trial(self) -> "Household":
        return Household(self._people.values)

    def with_id(self, wanted: str) -> Person | None:
        people = self._people
        for person in people.values():
            if wanted in person.merged:
                return person
        return people.get(wanted)

    @property
    def named(self) -> list[Person]:
        return sorted((p for p in self._people.values() if p.name), key=lambda p: sound_of(p.name))

    def called(self, name: str) -> Person | None:
        named = (person for person in self._people.values() if person.name)
        return next((person for person in named if sound_of(person.name) == sound_of(name)), None)

    def meet(self, name: str) -> Person:
        """Whoever has that name, or else someone new."""
        return self.called(name) or self._put(Person(secrets.token_hex(6), name))

    def stranger(self, label: str, taken: Collection[str]) -> Person:
        """Someone who gives no name is taken for whoever last gave none."""
        free = [p for p in self._people.values() if not p.name and p.id not in taken]
        free.sort(key=lambda person: sound_of(label) not in person.known_as)
        return free[0] if free else self.meet("")

    def owner(self, seat: Seat) -> Person | None:
        """Who played in a seat of a stored game."""
        if seat.bot:
            return None
        earlier = (p for p in self._people.values() if sound_of(seat.name) in p.known_as)
        if seat.person:
            return self.with_id(seat.person) or self.called(seat.name)
        return next(earlier, None) or self.called(seat.name)

    def identify(self, seats: Iterable[Seat]) -> tuple[Seat, ...]:
        """Gives each person's seat its id, and the name that they have now."""
        seats = list(seats)
        for place, seat in enumerate(seats):
            if seat.bot and not seat.stands_for:
                continue
            others = seats[:place] + seats[place + 1 :]
            own = replace(seat, name=seat.stands_for or seat.name, bot=None)
            person = self._person_in(own, {other.person for other in others})
            is_free = all(sound_of(person.name) not in other.names for other in others)
            is_renamed = person.name and sound_of(person.name) != sound_of(own.name)
            name = person.name if is_renamed and is_free else own.name
            if seat.bot:
                seats[place] = replace(seat, person=person.id, stands_for=name)
            else:
                seats[place] = replace(seat, person=person.id, name=name)
        return tuple(seats)

    def rename(self, person: Person, name: str) -> None:
        self._put(replace(person, name=name, said_as=""))

    def update(self, person: Person) -> None:
        """Something has been chosen for them, so they are stored even before they play."""
        self._seated.add(self._put(person).id)

    def forget(self, person: Person) -> None:
        del self._people[person.id]

    def merge(self, person: Person, into: Person) -> None:
        del self._people[person.id]
        merged = (*into.merged, person.id, *person.merged)
        self._put(replace(into, known_as=into.known_as + person.known_as, merged=merged))

    def changes(self, seated: Iterable[Seat]) -> dict[str, Person | None]:
        """What is not yet stored, by id. A person is stored once they have sat down to play."""
        for seat in seated:
            person = None if seat.bot else self.with_id(seat.person)
            if person is None:
                continue
            self._seated.add(person.id)
            label = sound_of(seat.name)
            if not any(label in other.known_as for other in self._people.values()):
                self._put(replace(person, known_as=(*person.known_as, label)))
        now = {key: self._people.get(key) for key in [*self._kept, *sorted(self._seated)]}
        return {key: person for key, person in now.items() if person != self._kept.get(key)}

    def note_kept(self, changes: dict[str, Person | None]) -> None:
        self._kept = {key: person for key, person in (self._kept | changes).items() if person}

    def _person_in(self, seat: Seat, taken: Collection[str]) -> Person:
        person = self.with_id(seat.person)
        if not person and is_named(seat):
            person = self.called(seat.name)
        if not person and seat.person:  # The save has come from another computer.
            person = self._put(Person(seat.person, seat.name if is_named(seat) else ""))
        if person and person.id not in taken:
            return person
        if is_named(seat) and not person:
            return self.meet(seat.name)
        return self.stranger(seat.name, taken)

    def _put(self, person: Person) -> Person:
        self._people[person.id] = person
        return person
