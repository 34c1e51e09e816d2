"""`voicegame`, `voicegame play` and `voicegame resume`: the live game."""

import gc
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from importlib import import_module
from typing import TYPE_CHECKING, Any

from msgspec import Struct

from voicegame.cli.options import chosen_setup, first_seed, first_words, load_settings
from voicegame.problem import Problem
from voicegame.speech.devices.stderr import quiet_stderr
from voicegame.storage.folders import home

if TYPE_CHECKING:
    from voicegame.app.loop import Launch
    from voicegame.app.sound import SoundSystem
    from voicegame.dialog.conversation import Conversation
    from voicegame.settings import Settings
    from voicegame.speech.speaking.voice import Voice
    from voicegame.storage.log import Log

LONGEST_TITLE = 5  # seconds, at the slowest speed


class Started(Struct, frozen=True):
    """What is ready before the game itself has been loaded."""

    settings: "Settings"
    problem: Problem | None  # with the settings
    sound: "SoundSystem | Problem | None"
    log: "Log | None"


def main(options: Namespace) -> int:
    with ExitStack() as stack:
        return run_live(options, partial(_launch, stack, options))


def run_live(options: Namespace, make_launch: Callable[[Started], "Launch[Any]"]) -> int:
    gc.disable()  # until the live loop has the first words out
    # Loading, or a thinking bot, must not keep the audio callbacks waiting for 5 ms at a time.
    sys.setswitchinterval(0.001)
    with ExitStack() as stack:
        voice = None
        if not options.text:
            from voicegame.speech.speaking.voice import Voice

            stack.enter_context(quiet_stderr(home() / "sound.log"))
            voice = stack.enter_context(closing(Voice(home())))
        settings, problem = load_settings(options)
        words = first_words(options, settings)
        sound = stack.enter_context(_sound(voice, settings, words)) if voice else None
        # Only now, so that they load while the first words are being said.
        from voicegame.app import loop
        from voicegame.storage.log import Log

        import_module("voicegame.language.bundle")  # or a reply might have to wait for it
        log = stack.enter_context(closing(Log(options.log))) if options.log else None
        status, unprinted = loop.run(make_launch(Started(settings, problem, sound, log)))
    if unprinted:
        with suppress(OSError):
            print(unprinted, file=sys.stderr)
    return status


@contextmanager
def _sound(voice: "Voice", settings: "Settings", words: str) -> Iterator["SoundSystem | Problem"]:
    from voicegame.app.sound import SoundSystem

    sound: SoundSystem | Problem
    try:
        sound = SoundSystem(voice, settings)
    except (ImportError, OSError):
        sound = Problem("run-no-sound")
    if isinstance(sound, Problem):
        yield sound
        return
    with closing(sound):
        if words and sys.stdout and sys.stdout.isatty():
            sound.say_early(words)
        try:
            yield sound
        except Problem:
            sound.wait(LONGEST_TITLE)  # A mistake in the options is not to cut a word in half.
            raise


def _launch(stack: ExitStack, options: Namespace, started: Started) -> "Launch[Conversation]":
    from voicegame.app.computer import Computer
    from voicegame.app.loop import Launch
    from voicegame.app.sharing import SharingOnDemand
    from voicegame.dialog.conversation import Conversation
    from voicegame.dialog.driver import Driver
    from voicegame.storage.saves import Saves
    from voicegame.table.table import Table
    from voicegame.terminal.plain_lines import is_terminal

    settings = started.settings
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
        *(home(), settings, started.sound, options.model, started.log, started.problem),
        *(converse, begin, may_ask),
        close=sharing.close,
    )
