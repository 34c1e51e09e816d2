"""Joins a conversation to a socket that comes and goes, so that nothing is lost or done twice."""

import asyncio
import time
from collections import deque
from collections.abc import Callable
from itertools import count
from typing import Any

from msgspec.structs import replace

from voicegame.dialog.conversation import Conversation
from voicegame.dialog.live_phrases import is_answer, out_of_place
from voicegame.games.drawing import Drawing
from voicegame.language.hearing import Hearing
from voicegame.language.line import Message, Sound
from voicegame.language.sentences import explain, say
from voicegame.match.match import Match
from voicegame.problem import Problem
from voicegame.speech.speaking.choosing import effect_for, pitch_for
from voicegame.web import screens
from voicegame.web.peer import Peer
from voicegame.web.protocol import Hello, Order, Page, Said, Spoken, Typed, Update

MOST_KEPT = 200  # lines, for a device that is away
MOST_DRAWN = 4  # moves in one update: a round of the table

next_number = count(time.time_ns() // 1000).__next__


class Channel:
    """`typed` takes the device's lines, and `page` gives what its page shows now."""

    def __init__(
        self, talk: Conversation, typed: Callable[[str], None], page: Callable[[], Page]
    ) -> None:
        self._talk, self._typed, self._page = talk, typed, page
        self.peer: Peer | None = None
        self._is_page = True
        self._said = deque[Said](maxlen=MOST_KEPT)
        self._sent = 0
        self._taken = deque[str](maxlen=16)
        self._match: Match | None = None
        self._turn = ""
        self._drawn: tuple[Match, int, object] | None = None
        self._orders: list[Order] = []
        self._is_due = self._is_answer = False
        self.changes: dict[str, Any] = {}
        self.log = deque[dict[str, Any]](maxlen=MOST_KEPT)

    def attach(self, peer: Peer, hello: Hello) -> bool:
        """Whether the device has missed anything, which it will now be told."""
        if self.peer:
            self.peer.send_away(say("web-opened-elsewhere"))
        seen = hello.seen or self._sent
        self.peer, self._is_page, self._drawn = peer, hello.is_page, None
        self._orders.clear()
        self._is_answer = False
        # A page that has been reloaded needs its history again.
        self._sent = 0 if hello.is_page else seen
        self.refresh()
        return any(said.number > seen and said.text for said in self._said)

    def detach(self, peer: Peer) -> None:
        if self.peer is peer:  # Another socket may have taken its place.
            self.peer = None

    def tell(self, message: Message) -> None:
        match = self._talk.match
        has_moved = match is self._match and screens.turn_of(match) != self._turn
        is_begun = False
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
            )
            self._said.append(said)
            is_begun = is_begun or bool(line.text)
        self.refresh()

    def order(self, order: Order) -> None:
        if order == "conceal":
            self._said = deque((said for said in self._said if not said.is_secret), MOST_KEPT)
        if order not in self._orders:
            self._orders.append(order)
        self.refresh()

    def take(self, line: Typed | Spoken | Problem) -> None:
        self._is_answer = True
        try:
            if isinstance(line, Problem):
                self._talk.say_text(explain(line), remember=False)
            elif line.id not in self._taken:
                self._taken.append(line.id)
                self._obey(line)
        finally:
            self.flush()

    def refresh(self) -> None:
        """All that one move gives rise to goes out together, to be announced as one."""
        if not self._is_due:
            self._is_due = True
            asyncio.get_running_loop().call_soon(lambda: self.flush() if self._is_due else None)

    def flush(self) -> None:
        self._is_due = False
        self._match = self._talk.match
        self._turn = screens.turn_of(self._match)
        if not self.peer:
            return
        said = [said for said in self._said if said.number > self._sent]
        update = Update(said=said, is_answer=self._is_answer, turn=self._turn, orders=self._orders)
        if self._is_page:
            update = replace(update, page=self._page(), drawings=self._drawings())
        else:
            terminal = screens.terminal(self._talk)
            update = replace(update, terminal=terminal, changes=self.changes, log=list(self.log))
        self._sent = said[-1].number if said else self._sent
        self._is_answer, self._orders, self.changes = False, [], {}
        self.log.clear()
        self.peer.send(update)

    def _obey(self, line: Typed | Spoken) -> None:
        talk = self._talk
        if line.turn != screens.turn_of(talk.match) and not self._is_timeless(line.text):
            with talk.reply():
                talk.say("web-moved-on")
                talk.prompt()
        elif isinstance(line, Typed):
            self._typed(line.text)
        else:
            # The words are read again here, so that no device can make up a command.
            command = talk.expectation.grammar.parse(line.text, spoken=True)
            is_understood = command and line.outcome != "missed"
            outcome = line.outcome if is_understood else "missed"
            talk.heard(Hearing(outcome, line.text, command if is_understood else None))

    def _is_timeless(self, text: str) -> bool:
        """Whether a line means the same whichever turn it was meant for."""
        match, grammar = self._talk.match, self._talk.expectation.grammar
        if match and not (self._talk.is_host or match.seats_of(self._talk.device_id)):
            return True
        command = grammar.parse(text) or out_of_place(self._talk, text)
        if not command or is_answer(command) or grammar.is_move(command):
            return False
        return command not in ("undo", "auto", "okay", "done", "again")

    def _sounds(self, sounds: tuple[Sound, ...]) -> tuple[Sound, ...]:
        """A page plays what it is sent, so the settings for sounds are applied here."""
        settings = self._talk.settings
        if not self._is_page:
            return sounds
        return tuple(
            Sound(name, 0 if settings.mono else sound.pan, sound.count)
            for sound in sounds
            if (name := effect_for(sound.name, settings))
        )

    def _drawings(self) -> list[Drawing]:
        match, before = self._match, self._drawn
        self._drawn = (match, match.table.made, (self._turn, match.seats)) if match else None
        if match is None or self._drawn == before:
            return []
        made = match.table.made
        first = min(before[1] + 1, made) if before and before[0] is match else made
        return screens.drawings(match, range(first, made + 1)[-MOST_DRAWN:])
