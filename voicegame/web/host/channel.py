"""Joins a conversation to a socket that comes and goes, so that nothing is lost or done twice."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from itertools import count, takewhile
from typing import Any, Protocol

from msgspec.structs import replace

from voicegame.dialog.commands.declaration import declarations_of
from voicegame.dialog.context import Kind
from voicegame.dialog.conversation import Conversation
from voicegame.dialog.driver import Driver
from voicegame.dialog.live_phrases import elsewhere, is_answer, live_grammar
from voicegame.games.drawing import Drawing
from voicegame.language.braille import rows_of
from voicegame.language.hearing import Hearing
from voicegame.language.line import Message, Sound
from voicegame.language.sentences import explain, say
from voicegame.problem import Problem
from voicegame.speech.speaking.choosing import effect_for, pitch_for
from voicegame.table.match import Match
from voicegame.web.host import screens
from voicegame.web.protocol import (
    FromHost,
    Hello,
    Input,
    Invitation,
    Order,
    Pressed,
    Said,
    Speaking,
    Typed,
    Update,
)

MOST_KEPT = 200  # lines, for a device that is away
MOST_DRAWN = 12  # moves in one update: a round of the table
MOST_RETOLD = 4  # moves, to a device that comes back
LONGEST_SPEECH = 180  # seconds, so that no device can keep a question open for ever

next_number = count(time.time_ns() // 1000).__next__


class Link(Protocol):
    """The way to a device."""

    def send(self, message: FromHost) -> None: ...

    def send_away(self, text: str, is_refusal: bool = False) -> None: ...


class Rota:
    """Updates devices one at a time, so that each is sent its news before the next's is made."""

    def __init__(self) -> None:
        self._jobs = deque[Callable[[], None]]()

    def add(self, job: Callable[[], None]) -> None:
        if not self._jobs:
            asyncio.get_running_loop().call_soon(self._do_next)
        self._jobs.append(job)

    def _do_next(self) -> None:
        try:
            self._jobs[0]()
        finally:
            self._jobs.popleft()
            if self._jobs:
                asyncio.get_running_loop().call_soon(self._do_next)


class Channel:
    def __init__(
        self,
        conversation: Conversation,
        driver: Driver,
        invitation: Callable[[], Invitation | None] = lambda: None,
        rota: Rota | None = None,
    ) -> None:
        self._conversation, self._context = conversation, conversation.context
        self._driver, self._invitation = driver, invitation
        self._rota, self._screens = rota or Rota(), screens.Screens(conversation)
        self.peer: Link | None = None
        self.before_input: Callable[[], None] = lambda: None
        self._is_page = True
        self._said = deque[Said](maxlen=MOST_KEPT)
        self._sent = 0
        self._taken = deque[str](maxlen=16)
        self._match: Match | None = None
        self._turn = ""
        self._drawn: tuple[Match, int, object] | None = None
        self._orders: list[Order] = []
        self._looks: list[str] = []
        self._reply_from, self._is_replying = 0, False
        self._is_due = self._is_answer = False
        self._speaks_until = 0.0
        self.resting_row = ""
        self.changes: dict[str, Any] = {}
        self.log = deque[dict[str, Any]](maxlen=MOST_KEPT)

    @property
    def is_speaking(self) -> bool:
        """Whether the device's own voice is still reading, which is no silence."""
        return self.peer is not None and time.monotonic() < self._speaks_until

    def attach(self, peer: Link, hello: Hello) -> bool:
        """Whether the device has missed anything, which it will now be told."""
        if self.peer:
            self.peer.send_away(say("web-opened-elsewhere"))
        seen = hello.seen or self._sent
        self.peer, self._is_page, self._drawn = peer, hello.is_page, None
        self._context.ports.restyle = self._restyle if hello.is_page else None
        if seen:
            self._mark_stale(seen)
        self._orders.clear()
        self._is_answer, self._speaks_until = False, 0.0
        # A page that has been reloaded needs its history again.
        self._sent = 0 if hello.is_page else seen
        self.refresh()
        return any(said.number > seen and said.text for said in self._said)

    def detach(self, peer: Link) -> None:
        if self.peer is peer:  # Another socket may have taken its place.
            self.peer = self._context.ports.restyle = None

    def tell(self, message: Message) -> None:
        match = self._context.match
        has_moved = match is self._match and screens.turn_of(match) != self._turn
        is_begun, self.resting_row = False, ""
        cells = self._context.settings.braille if self._is_page else 0
        for line in message:
            is_secret = line.audience is not None
            said = Said(
                next_number(),
                line.text,
                self._sounds(line.sounds),
                line.pause,
                line.character,
                pitch_for(line.character),
                continues=is_begun,
                is_secret=is_secret,
                is_story=has_moved and not is_secret,
                moment=line.moment,
                spoken=line.spoken,
                rows=tuple(rows_of(line.text, cells)) if cells and line.text else (),
            )
            if line.text and not self._is_replying:
                self._reply_from, self._is_replying = said.number, True
            self._said.append(said)
            is_begun = is_begun or bool(line.text)
        self.refresh()

    def leave_out(self, text: str) -> None:
        """The line just told is not for this device, unless it is all that there is to show."""
        if self._said and self._said[-1].text == text and self._said[-1].number > self._reply_from:
            self._said.pop()

    def order(self, order: Order) -> None:
        if order == "conceal":
            self.resting_row = ""
            self._said = deque((said for said in self._said if not said.is_secret), MOST_KEPT)
        if order not in self._orders:
            self._orders.append(order)
        self.refresh()

    def take(self, line: Input | Speaking | Problem) -> None:
        if isinstance(line, Speaking):
            self._speaks_until = time.monotonic() + LONGEST_SPEECH if line.is_speaking else 0.0
            return
        self._flush_if_due()  # Earlier news is no part of the answer.
        self._is_answer = True
        # The host's page shares its conversation with the terminal.
        self._context.ports.is_page = self._is_page
        try:
            if isinstance(line, Problem):
                self._context.say_text(explain(line), remember=False)
            elif line.id not in self._taken:
                self._taken.append(line.id)
                self.before_input()
                self._obey(line)
        finally:
            self._context.ports.is_page = False
            self.flush()

    def refresh(self) -> None:
        """All that one move gives rise to goes out together, to be announced as one."""
        if not self._is_due:
            self._is_due = True
            self._rota.add(self._flush_if_due)

    def flush(self) -> None:
        self._is_due = self._is_replying = False
        self._match = self._context.match
        self._turn = screens.turn_of(self._match)
        if not self.peer:
            return
        said = list(takewhile(lambda said: said.number > self._sent, reversed(self._said)))[::-1]
        update = Update(said=said, is_answer=self._is_answer, turn=self._turn, orders=self._orders)
        if self._is_page:
            page = self._screens.page(self._invitation())
            page = replace(page, resting_row=self.resting_row or self._last_row())
            update = replace(update, page=page, drawings=self._drawings())
            update = replace(update, looks=self._looks, reply_from=self._reply_from)
        else:
            terminal = replace(self._screens.terminal(), resting_row=self.resting_row)
            update = replace(update, terminal=terminal, changes=self.changes, log=list(self.log))
        self._sent = said[-1].number if said else self._sent
        self._is_answer, self._orders, self._looks, self.changes = False, [], [], {}
        self.log.clear()
        self.peer.send(update)

    def _flush_if_due(self) -> None:
        if self._is_due:
            self.flush()

    def _last_row(self) -> str:
        rows = next((said.rows for said in reversed(self._said) if said.text), ())
        return rows[-1] if rows else ""

    def _restyle(self, look: str) -> None:
        self._looks.append(look)
        self.refresh()

    def _mark_stale(self, seen: int) -> None:
        """Of all that a device has missed, only the last moves and the last reply are news."""
        moves = [said.number for said in self._said if said.moment is not None][-MOST_RETOLD:]
        is_retold = is_begun = False
        for place, said in enumerate(list(self._said)):
            is_retold = said.number in moves or (is_retold and (said.continues or not is_begun))
            is_begun = bool(said.text) or said.continues
            if seen < said.number < self._reply_from and not is_retold:
                self._said[place] = replace(said, is_stale=True)

    def _obey(self, line: Input) -> None:
        context = self._context
        if context.is_over:
            return
        if line.turn != screens.turn_of(context.match) and not self._is_timeless(line):
            with self._conversation.reply():
                context.say("web-moved-on")
                context.prompt()
        elif isinstance(line, Typed):
            self._driver.typed(line.text)
        elif isinstance(line, Pressed):
            self._driver.pressed(line.button)
        else:
            # The words are read again here, so that no device can make up a command.
            command = live_grammar(context).parse(line.text, spoken=True)
            is_understood = command and line.outcome != "missed"
            outcome = line.outcome if is_understood else "missed"
            self._driver.heard(Hearing(outcome, line.text, command if is_understood else None))

    def _is_timeless(self, line: Input) -> bool:
        """Whether a line means the same whichever turn it was meant for."""
        context = self._context
        if context.match and not (context.is_host or context.seats):
            return True
        if isinstance(line, Pressed):
            command: str | None = line.button.partition("#")[0]
        else:
            command = live_grammar(context).parse(line.text) or elsewhere(context, line.text)
        if not command or is_answer(command) or command in ("undo", "again"):
            return False
        return all(declared.kind is not Kind.MOVE for declared, _ in declarations_of(command))

    def _sounds(self, sounds: tuple[Sound, ...]) -> tuple[Sound, ...]:
        """A page plays what it is sent, so the settings for sounds are applied here."""
        if not (sounds and self._is_page):
            return sounds
        settings = self._context.settings
        return tuple(
            Sound(name, 0 if settings.mono else sound.pan, sound.count)
            for sound in sounds
            if (name := effect_for(sound.name, settings))
        )

    def _drawings(self) -> list[Drawing]:
        match, before = self._match, self._drawn
        self._drawn = (match, match.playthrough.made, (self._turn, match.seats)) if match else None
        if match is None or self._drawn == before:
            return []
        made = match.playthrough.made
        first = before[1] + 1 if before and before[0] is match else made + 1
        return screens.drawings(match, range(first, made + 1)[-MOST_DRAWN:])
