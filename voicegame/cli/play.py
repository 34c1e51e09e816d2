"""`voicegame`, `voicegame play` and `voicegame resume`: the live game."""

import gc
import sys
import threading
from argparse import Namespace
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any

from voicegame.cli.options import chosen_setup, first_seed, load_settings
from voicegame.problem import Problem
from voicegame.speech.devices.stderr import quiet_stderr
from voicegame.storage.folders import home

if TYPE_CHECKING:
    from voicegame.app.loop import Launch
    from voicegame.dialog.conversation import Conversation
    from voicegame.speech.speaking.voice import Voice
    from voicegame.storage.log import Log

MakeLaunch = Callable[[Namespace, "Voice | None", "Log | None"], "Launch[Any]"]


def main(options: Namespace) -> int:
    with ExitStack() as stack:
        return run_live(options, partial(_launch, stack))


def run_live(options: Namespace, make_launch: MakeLaunch) -> int:
    gc.disable()  # until the live loop has the first words out
    with ExitStack() as stack:
        voice = None
        if not options.text:
            from voicegame.speech.speaking.voice import Voice

            stack.enter_context(quiet_stderr(home() / "sound.log"))
            voice = stack.enter_context(closing(Voice(home())))
            threading.Thread(target=_load_sound, name="loading", daemon=True).start()
        # Only now, so that they load while the voice is starting.
        from voicegame.app import loop
        from voicegame.storage.log import Log

        log = stack.enter_context(closing(Log(options.log))) if options.log else None
        status, unprinted = loop.run(make_launch(options, voice, log))
    if unprinted:
        with suppress(OSError):
            print(unprinted, file=sys.stderr)
    return status


def _load_sound() -> None:
    """The sound system is slow to answer, and the game can load meanwhile."""
    with suppress(Exception):  # It happens again when the speaker is opened, and is told then.
        import_module("voicegame.speech.devices.streams")


def _launch(
    stack: ExitStack, options: Namespace, voice: "Voice | None", log: "Log | None"
) -> "Launch[Conversation]":
    from voicegame.app.computer import Computer
    from voicegame.app.loop import Launch
    from voicegame.app.sharing import SharingOnDemand
    from voicegame.dialog.conversation import Conversation
    from voicegame.dialog.driver import Driver
    from voicegame.storage.saves import Saves
    from voicegame.table.table import Table
    from voicegame.terminal.plain_lines import is_terminal

    settings, problem = load_settings(options)
    table = Table(Saves(home()), first_seed(options))
    table.has_host_player = is_terminal() or not options.share
    writer = None
    setup = chosen_setup(options, settings, table.seed) if options.command == "play" else None
    if options.write_script:
        from voicegame.scripting.writer import ScriptWriter

        writer = stack.enter_context(closing(ScriptWriter(options.write_script, settings, table)))
    may_ask = options.command is None and is_terminal()
    sharing = SharingOnDemand(home(), options.listen, options.share)

    def converse(computer: Computer) -> Driver:
        conversation = Conversation(table, computer.ports(sharing), settings)
        driver = Driver(conversation, computer.excuse)
        if writer:
            writer.attach(conversation, driver)
            computer.logs.append(writer.log)
        sharing.attach(conversation, driver, computer)
        return driver

    def begin(conversation: Conversation) -> None:
        if options.page or options.share:
            sharing.load()  # first, so that the page has the first words
        if setup:
            table.take_seed()
            conversation.play(setup)
        elif options.command == "resume":
            conversation.resume()
        else:
            conversation.open_lobby(may_ask)
        for is_wanted, start in (
            (options.page, sharing.open_page),
            (options.share, sharing.invite),
        ):
            try:
                if is_wanted:
                    start()
            except Problem as refusal:
                conversation.complain(refusal)

    return Launch(
        *(home(), settings, voice, options.model, log, problem, converse, begin, may_ask),
        close=sharing.close,
    )
