"""How things stand for one device: its seats, and whose secrets may be told there."""

from dataclasses import dataclass, field

from msgspec import Struct, structs

from voicegame.dialog.ports import Ports
from voicegame.dialog.telling.commentary import Commentary
from voicegame.engine.chance import DIE
from voicegame.engine.record import Seat
from voicegame.problem import Problem
from voicegame.settings import Settings
from voicegame.table.match import Match
from voicegame.table.people import Person
from voicegame.table.table import HOST, Guest, Table


class Headphones(Struct, frozen=True):
    """For a device at which several people hold cards."""

    wearer: str = ""  # the person who last said that they were ready
    is_open: bool = False  # and whose turn it still is
    is_agreed: bool = False  # that everyone may hear every hand
    has_warned: bool = False


class LobbyNotes(Struct, frozen=True):
    last_table: tuple[Seat, ...] = ()
    last_game: str | None = None
    resume: tuple[str, str] | None = None  # the save on offer: its name, and its description
    offers_same: bool = True
    taught: str | None = None
    newest: int = 0  # the listed player who spoke last, and so is "I"


@dataclass
class Situation:
    table: Table
    device: str
    usual: Settings  # the device's own
    ports: Ports
    attending: str = ""  # the person whose turn it is here, or was last
    headphones: Headphones = field(default_factory=Headphones)
    lobby: LobbyNotes = field(default_factory=LobbyNotes)

    @property
    def person(self) -> Person | None:
        return self.table.household.with_id(self.attending) if self.attending else None

    @property
    def settings(self) -> Settings:
        return self.settings_of(self.attending)

    def settings_of(self, person: str) -> Settings:
        known = self.table.household.with_id(person) if person else None
        return (
            structs.replace(self.usual, **known.settings)
            if known and known.settings
            else self.usual
        )

    @property
    def is_host(self) -> bool:
        return self.device == HOST

    @property
    def guest(self) -> Guest | None:
        return self.table.guests.get(self.device)

    @property
    def is_shared(self) -> bool:
        return not self.is_host or self.ports.sharing.is_shared

    @property
    def match(self) -> Match | None:
        return self.table.match_for(self.device)

    @property
    def game(self) -> Match:
        """The match, for a command that makes no sense without one."""
        if not self.match:
            raise Problem("talk-no-game")
        return self.match

    @property
    def game_name(self) -> str | None:
        if self.match:
            return self.match.game.name
        return self.table.plan.game if self.is_host else None

    @property
    def is_playing(self) -> bool:
        match = self.match
        return bool(match and not match.winners)

    @property
    def is_lesson(self) -> bool:
        match = self.match
        return bool(match and match.lesson)

    @property
    def players(self) -> tuple[Seat, ...]:
        if self.match:
            return self.match.seats
        return self.table.plan.listed or self.lobby.last_table if self.is_host else ()

    @property
    def seats(self) -> list[int]:
        """Those that are played from this device."""
        return self.table.seats_of(self.device)

    @property
    def is_waiting(self) -> bool:
        """Whether it is up to this device to act."""
        match = self.match
        if match is None or match.winners:
            return self.is_host
        seat = match.seats[match.mover]
        return seat.bot is None and self.table.device_of(seat) == self.device

    @property
    def asker(self) -> int:
        """The seat that questions are answered for."""
        if not self.match:
            return self.lobby.newest
        mover, seats = self.match.mover, self.seats
        return mover if mover in seats or not seats else seats[0]

    @property
    def commentary(self) -> Commentary:
        playthrough, seats = self.game.playthrough, self.seats
        if self.is_lesson:
            return Commentary(playthrough, "normal", 0)
        # The host's loudspeaker may be heard by the whole table.
        is_one = len(playthrough.setup.people if self.is_host else seats) == len(seats) == 1
        you = seats[0] if is_one else None
        settings = self.settings
        return Commentary(playthrough, settings.detail, you, settings.story, settings.counting)

    @property
    def faces(self) -> range:
        """Those of the real die that the mover is to roll. Empty if the game is to roll."""
        match = self.match
        # A guest's die is out of the table's sight, so only the host can allow it.
        is_allowed = self.is_host or bool(self.person and self.person.settings.get("own_dice"))
        is_real = self.settings.own_dice and is_allowed and self.may_move and not self.is_lesson
        if not (is_real and match and match.game.roll in match.playthrough.moves()):
            return range(0)
        return range(1, match.setup.parts[DIE] + 1)

    # Secrets

    @property
    def hands(self) -> str | None:
        """One of the values of the setting, or None if there is nothing to keep from anyone."""
        match = self.match
        if not (match and match.game.has_secrets and (seats := self.seats)):
            return None
        if match.is_private:
            # Someone who is left alone says ready once, since the other may have the headphones.
            wearer, own = self.headphones.wearer, match.seats[seats[0]].person
            is_unsure = wearer != own and (wearer != "" or bool(self.kept_seats))
            return "private" if len(seats) > 1 or is_unsure else None
        if len(seats) == 1:
            return None
        return "open" if self.headphones.is_agreed or self.settings.hands == "open" else "ask"

    @property
    def holder(self) -> int | None:
        """The seat whose private hand is open, and must be put away before others come."""
        match, hands = self.match, self.hands
        if not (match and match.is_private and match.game.has_secrets and self.seats):
            return None
        if hands == "private":
            return match.mover if self.headphones.is_open else None
        return self.seats[0] if self.kept_seats else None

    @property
    def earshot(self) -> list[int]:
        """The seats whose secrets may be told here just now."""
        if not (seats := self.seats) or self.hands in (None, "open"):
            return seats
        return [] if self.holder is None else [self.holder]

    @property
    def shown_seat(self) -> int | None:
        """The seat whose hand may be on this device's screen."""
        earshot = self.earshot
        return self.asker if earshot and self.asker in earshot else None

    @property
    def may_move(self) -> bool:
        return self.is_waiting and self.is_playing and self.game.mover in self.earshot

    @property
    def needs_ready(self) -> bool:
        return self.is_waiting and self.is_playing and not self.may_move

    @property
    def kept_seats(self) -> list[Seat]:
        """Those in which a bot is playing for someone who was at this device."""
        kept = (seat for seat in self.game.seats if seat.stands_for)
        return [seat for seat in kept if self.table.device_of(seat) == self.device]
