"""The host's side of the page and of a shared table. Nothing listens until it is asked for."""

import asyncio
import io
import os
import sys
import threading
import webbrowser
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

import segno

from voicegame.dialog.conversation import Conversation
from voicegame.dialog.driver import Driver
from voicegame.dialog.ports import Sharing
from voicegame.games import GAMES
from voicegame.language.sentences import joined, prepare, say
from voicegame.problem import Problem
from voicegame.table import events, guests
from voicegame.web.host import addresses, remembered
from voicegame.web.host.admission import Admission, new_code, new_secret
from voicegame.web.host.channel import Channel
from voicegame.web.host.guest_device import GuestDevices
from voicegame.web.host.remembered import Remembered
from voicegame.web.host.server import Server
from voicegame.web.host.visitors import Visitor, receive_host
from voicegame.web.protocol import Invitation

LONELY = 60  # seconds with nobody connecting, after which the host hears what to check


class SharedTable(Sharing):
    """`show` prints a text without speaking it, and is told whether it is a picture."""

    can_share = True

    def __init__(
        self,
        conversation: Conversation,
        driver: Driver,
        home: Path,
        show: Callable[[str, bool], None],
        listen: str | None = None,
    ) -> None:
        self._context, self._table = conversation.context, conversation.table
        self._home, self._show, self._listen = home, show, listen
        self.will_invite = False  # The table is about to be shared, whatever game is resumed.
        self.devices = GuestDevices(self._table, driver.excuse)
        self.channel = Channel(conversation, driver, lambda: self._invitation)
        self._invitation: Invitation | None = None
        self._page_secret = new_secret()
        self._admission = Admission(new_secret(), new_code())
        self._own: Server | None = None
        self._shared: Server | None = None
        self._tasks: list[asyncio.Task[None]] = []
        self._ticking: asyncio.TimerHandle | None = None
        self._kept: Remembered | None = None
        self._can_keep = True
        self._seconds_open = 0
        self._table.watchers.append(self.take_event)

    @property
    def is_shared(self) -> bool:
        return self._shared is not None

    def take_event(self, event: events.Event) -> None:
        if isinstance(event, events.MatchChanged):
            self._share_again()
        elif isinstance(event, events.Opened | events.Settled):
            self._keep()

    def open_page(self) -> None:
        receive = partial(receive_host, secret=self._page_secret, channel=self.channel)
        self._own = self._own or Server(addresses.on_loopback(), receive)
        link = f"{self._own.place.url}#{self._page_secret}"
        self._context.log("page", link=link)
        # With no desktop, Python would run a text browser over the game's own terminal.
        has_browser = sys.platform != "linux" or any(
            map(os.environ.get, ("DISPLAY", "WAYLAND_DISPLAY", "BROWSER"))
        )
        news = say("web-page-opening" if has_browser else "web-page-no-browser")
        self._context.say_text(news)
        self.channel.leave_out(news)
        self._show(link, False)
        if has_browser:
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()

    def invite(self) -> None:
        self.will_invite = False
        if self._shared and self._seconds_open >= LONELY and not self._shared.was_reached:
            self._try_next_address()
        if not self._shared:
            if sys.platform in ("win32", "darwin"):
                self._context.say("web-firewall")
            kept = remembered.recall(self._home, self._save_name)
            self._start(kept)
            with self._table.act():
                for device in self.devices.restore(kept) if kept else ():
                    device.conversation.follow()
            self._keep()
        assert self._invitation
        self._context.log("shared", link=self._link)
        self._context.say("web-invited")
        self._show(self._link, False)
        self._show(_in_blocks(self._link), True)
        self._context.say_text(self._invitation.by_code)

    def stop(self) -> None:
        assert self._shared and self._ticking
        server, self._shared, self._invitation = self._shared, None, None
        self._ticking.cancel()
        self._context.say("web-stopped")
        for peer in server.peers:
            peer.send_away(say("web-host-stopped"))
        self._table.withdraw(lambda request: True)
        for device in self.devices:
            self.devices.remove(device)
        self._tasks.append(asyncio.create_task(server.close()))
        self._revoke()

    def dismiss(self, token: str) -> None:
        """The link changes too, or the device could come straight back."""
        device = self.devices.with_token(token)
        if not (device and self._shared):
            raise Problem("web-nobody")
        self._admit_with(new_secret(), new_code())
        self._revoke()
        self._context.log("shared", link=self._link)
        self._context.say("web-dismissed", name=device.guest.name or say("web-unnamed-listed"))
        self.devices.remove(device, say("web-sent-away"))

    async def close(self) -> None:
        """Guests are sent home only if the host meant to stop. Otherwise they wait for it."""
        is_meant = self._context.is_over or not self._context.is_playing
        is_kept = self._context.is_playing and self._context.game.is_saved
        if self._context.is_playing:
            self._keep(is_open=not is_meant)
        elif self._shared:
            with suppress(OSError):
                remembered.forget(self._home, self._save_name)
        self.channel.flush()
        for device in self.devices:
            device.channel.flush()
        for server in filter(None, (self._own, self._shared)):
            if is_meant or server is self._own:
                for peer in server.peers:
                    peer.send_away(say("web-host-ended-for-now" if is_kept else "web-host-ended"))
            self._tasks.append(asyncio.create_task(server.close()))
        if self._ticking:
            self._ticking.cancel()
        self._own = self._shared = None
        await asyncio.gather(*self._tasks)

    @property
    def _link(self) -> str:
        assert self._shared
        return f"{self._shared.place.url}#{self._admission.secret}"

    @property
    def _save_name(self) -> str:
        match = self._table.match
        return match.save.name if match and match.save else ""

    def _share_again(self) -> None:
        """Seats the guests before the host says anything, or it might read out their cards."""
        if not self._shared:  # Any guests were only waiting for the last match to be shared.
            self.devices.clear()
        save = self._save_name
        if not (save and (kept := remembered.recall(self._home, save))):
            return
        restored = self.devices.restore(kept)
        if self._shared:
            for device in restored:
                guests.mark_away(self._table, device.guest)
            return
        self._kept = kept
        if self.will_invite:
            with suppress(Problem):  # The invitation will say what is wrong.
                self._start(kept)
        elif kept.is_open:
            try:
                self._start(kept, may_move=False)
                self._context.say("web-shared-again")
                self._context.log("shared", link=self._link)
            except Problem as problem:
                self._context.complain(problem)
        if not self._shared:
            for guest in self._table.guests.values():
                guests.mark_away(self._table, guest)
            if any(map(self._table.seats_of, self._table.guests)):
                self._context.say("web-not-shared-again")

    def _start(self, kept: Remembered | None, may_move: bool = True) -> None:
        """Guests look for the table where it was, so that place is tried first."""
        if kept and self._listen in (None, f"{kept.listen.rpartition(':')[0]}:0"):
            try:
                self._serve(addresses.for_guests(kept.listen))
            except Problem:  # The computer may be on another network by now.
                if not may_move:
                    raise
        if not self._shared:
            self._serve(addresses.for_guests(self._listen))
        self._admit_with(*((kept.secret, kept.code) if kept else (new_secret(), new_code())))
        self._ticking = asyncio.get_running_loop().call_later(1, self._tick)
        # While guests find their way here, so that a whole table need not wait for a new sentence.
        asyncio.get_running_loop().call_soon(prepare, [*GAMES, "play"])

    def _serve(self, place: addresses.Place) -> None:
        self._seconds_open = 0
        self._shared = Server(
            place, lambda peer: Visitor(peer, self._admission, self.devices).run()
        )

    def _admit_with(self, secret: str, code: str) -> None:
        assert self._shared
        self._admission.secret, self._admission.code = secret, code
        address = str(self._shared.place.url).removeprefix("http://").rstrip("/")
        by_code = say("web-by-code", address=address, code=", ".join(code.split()))
        squares = segno.make(self._link, error="m").matrix_iter(border=4)
        rows = ["".join(str(int(bool(bit))) for bit in row) for row in squares]
        self._invitation = Invitation(self._link, by_code, rows)

    def _tick(self) -> None:
        self._ticking = asyncio.get_running_loop().call_later(1, self._tick)
        self.wait(1)

    def wait(self, seconds: int) -> None:
        before, self._seconds_open = self._seconds_open, self._seconds_open + seconds
        self.devices.wait(seconds)
        if self._shared and not self._shared.was_reached and before < LONELY <= self._seconds_open:
            with self._table.act():
                self._context.say("web-nobody-came")
                if others := self._other_addresses():
                    self._context.say("web-other-addresses", addresses=joined(others))

    def _other_addresses(self) -> list[str]:
        """In the order in which to try them. An address that the host gave is never left."""
        assert self._shared
        if self._listen:
            return []
        try:
            every = addresses.home_addresses()
        except Problem:
            return []
        own = self._shared.place.socket.getsockname()[0]
        at = every.index(own) if own in every else len(every)
        return every[at + 1 :] + every[:at]

    def _try_next_address(self) -> None:
        assert self._shared
        for address in self._other_addresses():
            with suppress(Problem):
                place = addresses.at_home(address)
                self._tasks.append(asyncio.create_task(self._shared.close()))
                self._serve(place)
                self._admit_with(self._admission.secret, self._admission.code)
                self._keep()
                return

    def _revoke(self) -> None:
        self._kept = None
        with suppress(OSError):
            remembered.revoke(self._home, self._save_name, new_secret(), new_code())

    def _keep(self, is_open: bool = True) -> None:
        if self._shared:
            keys = self._shared.place.listen, self._admission.secret, self._admission.code
        elif self._kept and self._table.guests:  # They are waiting for it to be opened again.
            keys = self._kept.listen, self._kept.secret, self._kept.code
            is_open = self._kept.is_open
        else:
            return
        kept = Remembered(self._save_name, is_open, *keys, *self.devices.roster())
        if kept == self._kept:
            return
        try:
            remembered.keep(self._home, kept)
            self._kept = kept
        except OSError:
            if self._can_keep:
                self._context.say("web-cannot-keep")
            self._can_keep = False


def _in_blocks(link: str) -> str:
    """A QR code. The blocks are its light squares, so a light terminal must be given colours."""
    segno.make(link, error="l").terminal(blocks := io.StringIO(), compact=True, border=2)
    rows = blocks.getvalue().splitlines()
    # The old console of Windows is dark, and may print the colours' codes as they are.
    is_old = sys.platform == "win32" and "WT_SESSION" not in os.environ
    return "\n".join(
        rows if is_old or os.environ.get("NO_COLOR") else (f"\x1b[97;40m{r}\x1b[0m" for r in rows)
    )
