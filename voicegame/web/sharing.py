"""The host's side of the page and of a shared table. Nothing listens until it is asked for."""

import asyncio
import io
import os
import sys
import threading
import webbrowser
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Protocol

import segno
from msgspec import json

from voicegame.dialog.conversation import Conversation
from voicegame.dialog.family.players import place_of
from voicegame.dialog.questions import LONGEST_LIST, Option, numbered, way_back
from voicegame.language.hearing import Hearing
from voicegame.language.line import Message
from voicegame.language.sentences import say
from voicegame.match.match import Match
from voicegame.problem import Problem
from voicegame.web import addresses, remembered
from voicegame.web.admission import Admission, new_code, new_secret
from voicegame.web.channel import Channel
from voicegame.web.company import Company
from voicegame.web.door import Visit, receive_host
from voicegame.web.guest import Guest
from voicegame.web.protocol import Invitation
from voicegame.web.remembered import Remembered
from voicegame.web.server import Server


class Computer(Protocol):
    def enter(self, text: str) -> None:
        """Takes a line from the host's own page."""

    def show(self, text: str, is_picture: bool = False) -> None:
        """Prints without speaking."""


class Sharing:
    """`will_invite` says that the table is about to be shared, whatever game is resumed."""

    def __init__(
        self,
        conversation: Conversation,
        home: Path,
        computer: Computer,
        listen: str | None = None,
        will_invite: bool = False,
    ) -> None:
        self._talk, self._home, self._show = conversation, home, computer.show
        self._listen, self._will_invite = listen, will_invite
        self.company = Company(conversation, self._keep)
        page = partial(self.company.page, conversation)
        self._channel = Channel(conversation, computer.enter, page)
        self._page_secret = new_secret()
        self._admission = Admission(new_secret(), new_code())
        self._own: Server | None = None
        self._shared: Server | None = None
        self._tasks: list[asyncio.Task[None]] = []
        self._ticking: asyncio.TimerHandle | None = None
        self._kept: Remembered | None = None
        self._can_keep = True

    def obey(self, words: tuple[str, ...]) -> None:
        match words:
            case ("share", "page"):
                self._open_page()
            case ("share", "invite"):
                self._invite()
            case _ if not self._shared:
                raise Problem("web-not-shared")
            case ("share", "stop"):
                self._stop()
            case ("share", "dismiss", *who):
                self._choose_dismissal("".join(who))
            case ("cheer", cheer):
                self.company.announcements.cheer(self._talk, cheer)
            case _:
                self.company.announcements.tell_who(self._talk)
        self.refresh()

    def follow(self, match: Match | None) -> None:
        kept = remembered.recall(self._home) if match and not self._shared else None
        is_same = kept and kept.save == _save_name(match) != ""
        if is_same and self._will_invite:
            with suppress(Problem):  # The invitation will say what is wrong.
                self._start(kept)
        elif is_same and kept and kept.is_open:
            try:
                self._start(kept, may_move=False)
                self._talk.say("web-shared-again")
                self._talk.log("shared", link=self._link)
            except Problem as problem:
                self._talk.complain(problem)
        self.company.follow(match)
        self._keep()

    def tell(self, message: Message) -> None:
        self._channel.tell(message)

    def hush(self) -> None:
        self._channel.order("hush")

    def conceal(self) -> None:
        self._channel.order("conceal")

    def refresh(self) -> None:
        self._channel.refresh()

    def pause_others(self, is_paused: bool) -> None:
        self.company.announcements.pause(self._talk, is_paused)

    def pass_on(self, seat: int, command: str, text: str) -> bool:
        """The host's microphone hears the room, and so a guest who is in it."""
        guest = self._guest_at(seat)
        if not (guest and guest.hello.is_in_room and self._talk.inputs.was_heard):
            return False
        guest.talk.heard(Hearing("act", text, command))
        return True

    async def close(self) -> None:
        """Guests are sent home only if the host meant to stop. Otherwise they wait for it."""
        is_meant = self._talk.is_over or not self._talk.scene.is_playing
        if self._talk.scene.is_playing:
            self._keep(is_open=not is_meant)
        elif self._shared:
            self._forget()
        self._channel.flush()
        for guest in self.company.guests:
            guest.channel.flush()
        for server in filter(None, (self._own, self._shared)):
            if is_meant or server is self._own:
                for peer in server.peers:
                    peer.send_away(say("web-host-ended"))
            self._tasks.append(asyncio.create_task(server.close()))
        if self._ticking:
            self._ticking.cancel()
        self._own = self._shared = None
        await asyncio.gather(*self._tasks)

    @property
    def _link(self) -> str:
        assert self._shared
        return f"{self._shared.place.url}#{self._admission.secret}"

    def _open_page(self) -> None:
        receive = partial(receive_host, secret=self._page_secret, channel=self._channel)
        self._own = self._own or Server(addresses.on_loopback(), receive)
        link = f"{self._own.place.url}#{self._page_secret}"
        self._talk.log("page", link=link)
        # With no desktop, Python would run a text browser over the game's own terminal.
        has_browser = sys.platform != "linux" or any(
            map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
        )
        self._talk.say("web-page-opening" if has_browser else "web-page-no-browser")
        self._show(link)
        if has_browser:
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()

    def _invite(self) -> None:
        self._will_invite = False
        if not self._shared:
            kept, save = remembered.recall(self._home), _save_name(self._talk.match)
            is_same = kept and (kept.save == save != "" or (kept.is_open and not save))
            self._start(kept if is_same else None)
            self.company.follow(self._talk.match)
            self._keep()
        assert self.company.invitation
        self._talk.log("shared", link=self._link)
        self._talk.say("web-invited")
        self._show(self._link)
        segno.make(self._link, error="l").terminal(blocks := io.StringIO(), compact=True, border=2)
        self._show(blocks.getvalue().rstrip("\n"), is_picture=True)
        self._talk.say_text(self.company.invitation.by_code)

    def _start(self, kept: Remembered | None, may_move: bool = True) -> None:
        """Guests look for the table where it was, so that place is tried first."""
        if kept and self._listen in (None, f"{kept.listen.rpartition(':')[0]}:0"):
            try:
                self._serve(kept.listen)
            except Problem:  # The computer may be on another network by now.
                if not may_move:
                    raise
        if not self._shared:
            self._serve(self._listen)
        self._admit_with(*((kept.secret, kept.code) if kept else (new_secret(), new_code())))
        for token, name in kept.guests.items() if kept else ():
            self.company.add(token, name)
        self._tick()

    def _serve(self, listen: str | None) -> None:
        place = addresses.for_guests(listen)
        self._shared = Server(place, lambda peer: Visit(peer, self._admission, self.company).run())

    def _admit_with(self, secret: str, code: str) -> None:
        assert self._shared
        self._admission.secret, self._admission.code = secret, code
        address = str(self._shared.place.url).removeprefix("http://").rstrip("/")
        by_code = say("web-by-code", address=address, code=", ".join(code.split()))
        squares = segno.make(self._link, error="m").matrix_iter(border=4)
        rows = ["".join(str(int(bool(bit))) for bit in row) for row in squares]
        self.company.invitation = Invitation(self._link, by_code, rows)

    def _tick(self) -> None:
        self._ticking = asyncio.get_running_loop().call_later(1, self._tick)
        self.company.tick()

    def _stop(self) -> None:
        assert self._shared and self._ticking
        server, self._shared, self.company.invitation = self._shared, None, None
        self._ticking.cancel()
        self._talk.say("web-stopped")
        for peer in server.peers:
            peer.send_away(say("web-host-stopped"))
        for guest in list(self.company.guests):
            self.company.remove(guest)
        self._tasks.append(asyncio.create_task(server.close()))
        self._forget()

    def _forget(self) -> None:
        self._kept = None
        with suppress(OSError):
            remembered.file_in(self._home).unlink()

    def _choose_dismissal(self, who: str) -> None:
        if who and (guest := self._guest_at(place_of(self._talk, who))):
            return self._dismiss(guest)
        guests = self.company.guests[1 - LONGEST_LIST :]
        if not guests:
            raise Problem("web-nobody")
        options = [Option(g.label, partial(self._dismiss, g)) for g in guests]
        question = numbered(
            say("web-dismiss-whom"), [*options, way_back(self._talk.prompt)], "dismiss"
        )
        return self._talk.ask(replace(question, lapses=True, is_final=True))

    def _dismiss(self, guest: Guest) -> None:
        """The link changes too, or the device could come straight back."""
        self._admit_with(new_secret(), new_code())
        self._talk.log("shared", link=self._link)
        self._talk.say("web-dismissed", name=guest.name or say("web-unnamed-listed"))
        if guest in self.company.guests:
            self.company.remove(guest, say("web-sent-away"))
        self._keep()

    def _guest_at(self, seat: int) -> Guest | None:
        return next((guest for guest in self.company.guests if guest.seat == seat), None)

    def _keep(self, is_open: bool = True) -> None:
        if not self._shared:
            return
        guests = {guest.token: guest.name for guest in self.company.guests}
        keys = self._admission.secret, self._admission.code
        save = _save_name(self.company.match)
        kept = Remembered(save, is_open, self._shared.place.listen, *keys, guests)
        if kept == self._kept:
            return
        try:
            remembered.keep_private(remembered.file_in(self._home), json.encode(kept))
            self._kept = kept
        except OSError:
            if self._can_keep:
                self._talk.say("web-cannot-keep")
            self._can_keep = False


def _save_name(match: Match | None) -> str:
    return match.save.name if match and match.save else ""
