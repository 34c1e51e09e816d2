"""A browser as a conversation's device. The worker calls it, and decides when its news goes out."""

import secrets
import traceback
from collections.abc import Collection
from functools import reduce
from pathlib import Path

from msgspec.structs import replace

from voicegame.dialog.commands import saves
from voicegame.dialog.commands.arguments import between_games
from voicegame.dialog.conversation import Conversation
from voicegame.dialog.driver import Driver
from voicegame.dialog.ports import Backups, Hardware, Output, Ports, Route, SettingsStore
from voicegame.dialog.scenes import lobby
from voicegame.language.line import Message
from voicegame.language.sentences import say
from voicegame.problem import Problem
from voicegame.settings import Settings
from voicegame.storage import backup, settings_file
from voicegame.storage.files import read_at_most
from voicegame.table.people import Household
from voicegame.table.table import Table
from voicegame.web import protocol
from voicegame.web.host.channel import Channel
from voicegame.web.protocol import Farewell, FromHost, Hello, Update
from voicegame.web.site.saves import CopiedSaves, Copying


class Browser(Output, Hardware, SettingsStore, Backups):
    def __init__(self, home: str, seed: str) -> None:
        self._home, self._copying = Path(home), Copying()
        settings, self._problem = settings_file.load(self._home)
        is_given = seed.isdecimal() and len(seed) <= 18
        first_seed = int(seed) if is_given else secrets.randbelow(10**9)
        self._table = Table(CopiedSaves(self._home, self._copying), first_seed)
        ports = Ports(self, self, self, backups=self, is_attended=True, has_program=False)
        self._conversation = Conversation(self._table, ports, settings)
        self._driver = Driver(self._conversation, _excuse)
        self._channel = Channel(self._conversation, self._driver)
        self._updates: list[Update] = []
        self._errands: list[dict[str, str]] = []
        self.has_news = False

    # What the worker gives

    def begin(self, is_kept: bool, works_offline: bool) -> None:
        self._channel.attach(self, Hello(protocol.VERSION))
        # One act, so that the lobby's question comes last.
        with self._driver.guarded(), self._conversation.reply() as context:
            self._conversation.open_lobby(may_ask=False)
            if self._problem:
                context.complain(self._problem)
            if not works_offline:
                context.say("site-not-offline")
            if not is_kept:
                context.say("site-not-kept")

    def take(self, text: str) -> None:
        self.has_news = True
        try:
            line = protocol.from_device(text.encode(errors="replace"))
        except Problem as problem:
            self._channel.take(problem)
        else:
            assert not isinstance(line, Hello)
            self._channel.take(line)

    def wait(self, seconds: float) -> None:
        self._driver.wait(seconds)

    def restore(self, file: str) -> None:
        with self._driver.guarded(), self._conversation.reply() as context:
            between_games(context)
            added = backup.restore(self._home, read_at_most(Path(file), backup.LARGEST))
            table = self._table
            table.household = Household(lambda: table.store.people(table.complain))
            context.usual = context.usual.changed(**added.settings)
            context.questions.close_own()
            lobby.enter(context)
            context.lobby = replace(context.lobby, resume=saves.newest(context))
            context.say("backup-restored", games=added.games, people=added.people)
            context.prompt()

    def copied(self, fault: str) -> None:
        """How the copy of the folder went. The player hears of it in the same reply."""
        if fault == self._copying.fault:
            return
        self._copying.fault, match = fault, self._table.match
        with self._driver.guarded(), self._conversation.reply():
            if match and match.save:
                match.keep()
            else:
                self._copying.check()

    def news(self) -> str:
        """A list of messages for the page. One reply is one update, to be announced as one."""
        self._channel.flush()
        messages: list[object] = [*self._errands, reduce(_together, self._updates)]
        self._updates, self._errands, self.has_news = [], [], False
        if self._conversation.is_over:
            messages.append(Farewell(say("web-host-ended")))
        return protocol.encode(messages).decode()

    # The channel's link

    def send(self, message: FromHost) -> None:
        assert isinstance(message, Update)
        self._updates.append(message)

    def send_away(self, text: str, is_refusal: bool = False) -> None:
        raise AssertionError("A worker has only one page.")

    # The conversation's ports

    def tell(self, message: Message, is_secret: bool, route: Route = Route.BOTH) -> None:
        self.has_news = True
        self._channel.tell(message)

    def rest(self, row: str, secret_row: str = "") -> None:
        self._channel.resting_row = secret_row or row

    def hush(self) -> None:
        self._channel.order("hush")

    def conceal(self) -> None:
        self._channel.order("conceal")

    def can_conceal(self) -> bool:
        return True

    def offer_voice(self) -> str:
        raise Problem("site-no-other-voice")

    def keep(self, before: Settings, now: Settings, named: Collection[str]) -> None:
        changes = now.changes_from(before, named)
        changes.pop("set_up", None)  # A computer that is given this backup has yet to be set up.
        if changes:
            settings_file.save(self._home, changes, before)

    def give_file(self) -> str:
        made = backup.make(self._home)
        self._errands.append({"kind": "backup", "text": made.data.decode()})
        return say("backup-given", games=made.games, unreadable=made.unreadable)

    def ask_for_file(self) -> None:
        self._errands.append({"kind": "choose"})


def _together(first: Update, second: Update) -> Update:
    return replace(
        second,
        said=first.said + second.said,
        is_answer=first.is_answer or second.is_answer,
        drawings=first.drawings + second.drawings,
        looks=first.looks + second.looks,
        orders=first.orders + second.orders,
    )


def _excuse(error: BaseException) -> Problem:
    traceback.print_exception(error)  # to the browser's console
    return Problem("run-fault-unnoted")
