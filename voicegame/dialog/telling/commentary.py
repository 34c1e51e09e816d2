"""Puts a game into words: who is "you", who sits where, and what each move did."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from voicegame.dialog.telling.wording import Wording
from voicegame.engine.note import Note, listing, note
from voicegame.engine.playthrough import Moment, Playthrough
from voicegame.engine.record import Move, Seat
from voicegame.engine.rules import EVERYONE
from voicegame.games import GAMES
from voicegame.games.game import Game
from voicegame.games.story import Asked, seen_at
from voicegame.language.default_names import unnamed
from voicegame.language.line import Message
from voicegame.settings import Detail
from voicegame.table.passages import Passage, passage_at
from voicegame.table.seating import is_named

COUNTING = 0.6  # seconds before each number, for a child to say it too


class Commentary(Struct, frozen=True):
    playthrough: Playthrough
    detail: Detail
    you: int | None = None  # the one person who is listening, if there is only one
    wants_story: bool = False
    counts_aloud: bool = False

    @property
    def game(self) -> Game:
        return GAMES[self.playthrough.setup.game]

    @property
    def has_story(self) -> bool:
        return self.wants_story and self.detail != "brief" and self.game.story is not None

    @property
    def confidant(self) -> int | None:
        """The audience for anything that is worked out from the mover's view."""
        return self.playthrough.mover if self.game.has_secrets else EVERYONE

    def to(self, seat: int | None = None) -> Wording:
        """Words addressed to one seat, or to all who are listening."""
        names = tuple([seat.name for seat in self.playthrough.setup.seats])
        you = self.you if seat is None else seat
        return Wording(names, you, self.detail, self.has_story, has_company=self.you is None)

    def for_mover(self, notes: Iterable[Note]) -> Message:
        return self.to(self.playthrough.mover).message(notes, self.confidant)

    def title(self) -> Note:
        return note(
            f"{self.game.name}-version-{self.game.version_of(self.playthrough.setup.parts)}"
        )

    def opening(self) -> Message:
        start = self.playthrough.moments[0]
        notes = [*self.seating(), *self._notes(start, EVERYONE)]
        return self.to().message(notes) + self._remark(start)

    def passage(self, moment: Moment, back: int = 0) -> Passage | None:
        """The story of a moment, or of one before it. None if there are to be only plain facts."""
        if not (self.has_story and self.game.story):
            return None
        number = self._number_of(moment)
        return passage_at(self.playthrough, self.game.story, self.detail == "full", number - back)

    def seating(self) -> list[Note]:
        places = []
        for number, seat in enumerate(self.playthrough.setup.seats):
            if not is_named(seat) and number != self.you:
                places.append(note("play-place", number, place=number + 1))
            else:
                places.append(note(f"{self.game.name}-seat", number, token=seat.token))
        return [note("play-opening", title=self.title(), seats=listing(places))]

    def move(self, moment: Moment, is_reply: bool) -> Message:
        """A reply is to the person who moved, and only a reply holds their secrets."""
        # At the end "you" could be anyone at the table, and a story is told to them all.
        is_addressed = is_reply and not (moment.state.winners or self.has_story)
        wording = self._as_at(moment, self.to(moment.seat if is_addressed else None))
        message = wording.message(self._notes(moment, EVERYONE))
        if self.detail == "brief" and moment.seat != wording.you and message:
            named = f"{wording.sentence(note('play-by', moment.seat))} {message[0].text}".strip()
            message = (replace(message[0], text=named), *message[1:])
        if self.counts_aloud and is_reply:
            message = self._with_counting(moment, message)
        secrets = self._notes(moment, moment.seat) if is_reply else []
        return message + self._remark(moment) + wording.message(secrets, moment.seat)

    def stakes_before(self, moment: Moment) -> Message:
        """What hung on a move, for when nobody was asked for it."""
        before = self.passage(moment, back=1)
        return self.to().message(before.stakes if before else [])

    def together(self, row: Sequence[Moment]) -> Message:
        """Bots' moves in a row, as one sentence. Empty if any of them deserves its own."""
        passages = [passage for passage in map(self.passage, row) if passage]
        if not (passages and self.game.story) or any(map(self.stakes_before, row)):
            return ()
        sentence = self.game.story.together([passage.seen[-1] for passage in passages])
        remarks = [told for passage in passages for told in passage.remark]
        return self.to().message([sentence, *remarks] if sentence else [])

    def asked(self, seat: int, about: int, number: int = 0) -> Asked:
        playthrough = self.playthrough
        seen = [seen_at(playthrough, made + 1) for made in range(playthrough.made)]
        return Asked(seen, playthrough.public, seat, about, number)

    def last_secrets(self, seat: int) -> list[Note]:
        """What the seat's last move gave it that the others may not hear."""
        moves = [moment for moment in self.playthrough.moments if moment.seat == seat]
        return list(self._notes(moves[-1], seat)) if moves else []

    def since_last_turn(self, seat: int) -> list[Moment]:
        """From the start of the seat's last finished turn."""
        moves = self.playthrough.moments[1:]
        start = len(moves)
        for is_own in (True, False, True):
            while start and (moves[start - 1].seat == seat) == is_own:
                start -= 1
        return moves[start:]

    def last_turn(self, seat: int) -> list[Moment]:
        """The latest moves in a row of whoever now has the seat."""
        moves = self.playthrough.moments[1 + self.playthrough.setup.seats[seat].since :]
        turns = [list(turn) for mover, turn in groupby(moves, lambda m: m.seat) if mover == seat]
        return turns[-1] if turns else []

    def phrase(self, move: Move) -> Note:
        return self.game.reports.phrase(
            self.playthrough.setup.seats[self.playthrough.mover].token, move
        )

    def phrases(self, moves: Iterable[Move]) -> list[str]:
        return [self.to().words(self.phrase(move)) for move in moves]

    def _as_at(self, moment: Moment, wording: Wording) -> Wording:
        """A move belongs to whoever made it, though the seat may have changed hands since."""
        names, you, number = list(wording.names), wording.you, self._number_of(moment)
        seats = zip(moment.seats, self.playthrough.setup.seats, strict=True)
        for place, (then, now) in enumerate(seats):
            if number <= then.since:  # A save names no earlier player, but for one who is away.
                names[place] = then.stands_for or unnamed(self.game.name, then.token)
            elif not _is_same_player(then, now):
                names[place] = then.name
            if place == you and names[place] != now.name:
                you = None
        return replace(wording, names=tuple(names), you=you)

    def _with_counting(self, moment: Moment, message: Message) -> Message:
        """After the first sentence, which says what is to be counted. It takes over the sound."""
        move = seen_at(self.playthrough, self._number_of(moment))
        counted = [
            replace(line, pause=COUNTING) for line in self.to().message(self.game.counted(move))
        ]
        taken = {sound.name for line in counted for sound in line.sounds}
        rest = [
            replace(line, sounds=tuple(s for s in line.sounds if s.name not in taken))
            for line in message
        ]
        return (*rest[:1], *counted, *rest[1:])

    def _number_of(self, moment: Moment) -> int:
        moments = self.playthrough.moments
        return next(n for n in reversed(range(len(moments))) if moments[n] is moment)

    def _remark(self, moment: Moment) -> Message:
        passage = self.passage(moment)
        return self.to().message(passage.remark if passage else [])

    def _notes(self, moment: Moment, audience: int | None) -> list[Note]:
        if passage := self.passage(moment):
            return passage.notes if audience is EVERYONE else passage.secrets
        return self.game.narrate(moment.events_for(audience), self.game.rules.public(moment.state))


def _is_same_player(then: Seat, now: Seat) -> bool:
    """A person may have a new name, and one who had none may turn out to be known."""
    if then.bot or now.bot:
        return then.name == now.name
    return then.person == now.person or not is_named(then)
