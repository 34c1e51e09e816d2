"""Loads the page's and the shared table's code only when it is needed, since that is slow."""

import sys
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from voicegame.app.computer import Computer
from voicegame.dialog.conversation import Conversation
from voicegame.dialog.driver import Driver
from voicegame.dialog.ports import Sharing
from voicegame.table import events
from voicegame.web.host import remembered

if TYPE_CHECKING:
    from voicegame.web.host.sharing import SharedTable


class SharingOnDemand(Sharing):
    can_share = True

    def __init__(self, home: Path, listen: str | None, will_invite: bool) -> None:
        self._home, self._listen, self._will_invite = home, listen, will_invite
        self._shared: SharedTable | None = None

    def attach(self, conversation: Conversation, driver: Driver, computer: Computer) -> None:
        self._conversation, self._driver, self._computer = conversation, driver, computer
        conversation.table.watchers.append(self._take_event)

    def load(self) -> "SharedTable":
        if self._shared is None:
            from voicegame.web.host.sharing import SharedTable

            if sys.platform == "win32":
                # The page's sounds need it, and later it would hang while a pipe is being read.
                import_module("soundfile")
            computer = self._computer
            self._shared = SharedTable(
                self._conversation, self._driver, self._home, computer.show, self._listen
            )
            self._shared.will_invite = self._will_invite
            self._shared.channel.before_input = computer.console.player.key_pressed
            computer.page = self._shared.channel
        return self._shared

    @property
    def is_shared(self) -> bool:
        return bool(self._shared and self._shared.is_shared)

    def open_page(self) -> None:
        self.load().open_page()

    def invite(self) -> None:
        self.load().invite()

    def stop(self) -> None:
        self.load().stop()

    def dismiss(self, token: str) -> None:
        self.load().dismiss(token)

    async def close(self) -> None:
        if self._shared:
            await self._shared.close()

    def _take_event(self, event: events.Event) -> None:
        """A game that is resumed may have had guests."""
        is_news = isinstance(event, events.MatchChanged) and not self._shared
        match = self._conversation.table.match
        if is_news and match and match.save and remembered.recall(self._home, match.save.name):
            self.load().take_event(event)
