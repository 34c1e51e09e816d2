"""The lobby's questions about who is playing."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from typing import TYPE_CHECKING

from voicegame.dialog.family import names
from voicegame.dialog.family.seating import checked_name, is_named, seat_for
from voicegame.dialog.questions import Option, Question, yes_or_no
from voicegame.engine.record import FEWEST_SEATS, MOST_SEATS, Seat, Setup
from voicegame.games import GAMES
from voicegame.language.sentences import joined, say
from voicegame.problem import Problem

if TYPE_CHECKING:
    from voicegame.dialog.conversation import Conversation

_SOMEONE = Seat("", "")


class Party:
    """`go_on` is called with True after each answer."""

    def __init__(
        self, talk: "Conversation", last: Setup | None, go_on: Callable[[bool], None]
    ) -> None:
        self._talk, self._last, self._go_on = talk, last, partial(go_on, True)
        self._listed: tuple[Seat, ...] = ()
        self._bots: int | None = None  # besides any that are listed
        self._level: str = ""
        self._offers_same = True
        self.newest = 0  # who spoke last, and so is "I"

    @cached_property
    def household(self) -> tuple[Seat, ...]:
        """The last table. By another day, anyone who left it early is back."""
        if self._last:
            return tuple(replace(seat, wins=0) for seat in self._last.seats)
        stored = self._talk.store.last_setup()
        seats = stored.seats if stored else ()
        return tuple(
            Seat(seat.stands_for, seat.token) if seat.stands_for else replace(seat, wins=0)
            for seat in seats
        )

    @property
    def players(self) -> tuple[Seat, ...]:
        return self._listed or self.household

    def seats(self) -> tuple[Seat, ...] | None:
        """None until all is known."""
        if len(self._listed) == MOST_SEATS:
            return self._listed
        if not self._listed or self._bots is None:
            return None
        if self._bots not in self._bot_counts:
            self._bots = None
            self._talk.say("lobby-seat-count", fewest=FEWEST_SEATS, most=MOST_SEATS)
            return None
        return self._listed + (Seat("", "", self._level or self._talk.settings.bots),) * self._bots

    def question(self) -> Question:
        if self._listed:
            return self._count("bots", self._bot_counts)
        question = replace(self._count("people", range(1, MOST_SEATS + 1)), listens=("people",))
        if not (self._offers_same and self.household):
            return question
        prompt = say("lobby-ask-same", players=self._in_words(self.household))
        same = yes_or_no(prompt, partial(self.obey, "same"), self._not_same, question.name)
        return replace(question, prompt=prompt, options=same.options | question.options)

    def expected(self) -> list[str]:
        counts = [f"people {n}" for n in range(1, MOST_SEATS + 1)]
        return [f"bots {n}" for n in self._bot_counts] if self._listed else [*counts, "same"]

    def obey(self, command: str) -> bool:
        verb, _, value = command.partition(" ")
        if command == "no" and self._listed and 0 in self._bot_counts:
            verb, value = "bots", "0"
        elif command == "yes" and self._listed and 1 in self._bot_counts:
            verb, value = "bots", "1"
        if verb == "people" and int(value) == len(self._listed) == 1 and self._bots is None:
            self._talk.say("lobby-needs-a-bot")
            self._go_on()
        elif verb == "people":
            named = [seat for seat in self._listed if seat.name and not seat.bot]
            self._listed, self.newest = (*named, *[_SOMEONE] * MOST_SEATS)[: int(value)], 0
            if len(self._listed) > 1 and not named:
                self._talk.say("lobby-youngest")
            self._go_on()
        elif verb == "bots":
            count, _, self._level = value.partition(" ")
            self._bots = MOST_SEATS - (len(self._listed) or 1) if count == "most" else int(count)
            self._go_on()
        elif verb == "same":
            if not self.household:
                raise Problem("lobby-no-same")
            self._listed, self._bots, self.newest = self.household, 0, 0
            self._go_on()
        elif verb in ("table", "maybe"):
            self._check(value.split(","), is_sure=verb == "table")
        elif verb in ("name", "join") and value:
            names.take(self._talk, self._add, value)
        elif verb in ("join", "spell"):
            names.ask(self._talk, self._add)
        else:
            return False
        return True

    @property
    def _bot_counts(self) -> range:
        return range(max(FEWEST_SEATS - len(self._listed), 0), MOST_SEATS - len(self._listed) + 1)

    def _count(self, what: str, counts: range) -> Question:
        options = {
            str(n): Option(say(f"lobby-{what}", count=n), partial(self.obey, f"{what} {n}"))
            for n in counts
        }
        return Question(say(f"lobby-ask-{what}", fewest=counts[0], most=counts[-1]), options, what)

    def _not_same(self) -> None:
        self._offers_same = False
        self._talk.prompt()

    def _in_words(self, seats: tuple[Seat, ...]) -> str:
        words = [seat.name for seat in seats if is_named(seat)]
        people = sum(not is_named(seat) and not seat.bot for seat in seats)
        bots = len(seats) - len(words) - people
        unnamed = [say("talk-who-you") if people == 1 else say("lobby-people", count=people)]
        return joined(
            [*unnamed * bool(people), *words, *[say("lobby-bots", count=bots)] * bool(bots)]
        )

    def _check(self, entries: list[str], is_sure: bool) -> None:
        talk = self._talk
        if len(entries) > MOST_SEATS:
            raise Problem("lobby-seat-count", fewest=FEWEST_SEATS, most=MOST_SEATS)
        seats = tuple(seat_for(entry, talk.settings.bots, GAMES.values()) for entry in entries)
        for place, seat in enumerate(seats):
            if seat.name:
                checked_name(seat.name, seats[:place])
        if is_sure and not (talk.inputs.was_heard and any(seat.name for seat in seats)):
            return self._take(seats)
        again = partial(names.ask, talk, self._add, "lobby-names-again")
        prompt = say("lobby-check-names", players=self._in_words(seats))
        return talk.ask(yes_or_no(prompt, partial(self._take, seats), again, "name-check"))

    def _take(self, seats: tuple[Seat, ...]) -> None:
        self._listed, self.newest = seats, 0
        if len(seats) > 1 and any(seat.bot for seat in seats):
            self._bots = 0
        elif named := [seat.name for seat in seats if seat.name]:
            self._talk.say("lobby-names", names=joined(named))
        self._go_on()

    def _add(self, name: str) -> None:
        """Names the first person who has no name, or else seats one more."""
        seats = list(self._listed)
        place = seats.index(_SOMEONE) if _SOMEONE in seats and name else len(seats)
        if place == MOST_SEATS:
            raise Problem("table-full", most=MOST_SEATS)
        seats[place : place + 1] = [Seat(name and checked_name(name, seats), "")]
        self._listed, self.newest = tuple(seats), place
        if name:
            self._talk.say("lobby-names", names=name)
        if len(seats) == 1 and self._bots is None:
            self._talk.say("lobby-anyone-else")
        self._go_on()
