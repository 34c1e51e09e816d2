"""`voicegame`, `voicegame play` and `voicegame resume`: the live game."""

import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from functools import partial
from typing import TYPE_CHECKING, Any

from voicegame.cli.options import chosen_setup, load_settings, seeds
from voicegame.problem import Problem
from voicegame.speech.devices.stderr import quiet_stderr
from voicegame.storage.folders import home

if TYPE_CHECKING:
    from voicegame.app.loop import Launch
    from voicegame.dialog.conversation import Conversation
    from voicegame.speech.speaking.voice import Voice
    from voicegame.storage.log import Log
    from voicegame.web.sharing import Sharing

MakeLaunch = Callable[[Namespace, "Voice | None", "Log | None"], "Launch[Any]"]


def main(options: Namespace) -> int:
    with ExitStack() as stack:
        return run_live(options, partial(_launch, stack))


def run_live(options: Namespace, make_launch: MakeLaunch) -> int:
    with ExitStack() as stack:
        voice = None
        if not options.text:
            from voicegame.speech.speaking.voice import Voice

            stack.enter_context(quiet_stderr(home() / "sound.log"))
            voice = stack.enter_context(closing(Voice(home())))
        # Only now, so that they load while the voice is starting.
        from voicegame.app import loop
        from voicegame.storage.log import Log

        log = stack.enter_context(closing(Log(options.log))) if options.log else None
        status, unprinted = loop.run(make_launch(options, voice, log))
    if unprinted:
        with suppress(OSError):
            print(unprinted, file=sys.stderr)
    return status


def _launch(
    stack: ExitStack, options: Namespace, voice: "Voice | None", log: "Log | None"
) -> "Launch[Conversation]":
    from voicegame.app.computer import Computer
    from voicegame.app.loop import Launch
    from voicegame.dialog.conversation import Conversation
    from voicegame.storage.saves import Saves
    from voicegame.terminal.plain_lines import is_terminal

    settings, problem = load_settings(options)
    next_seed = seeds(options)
    setup = chosen_setup(options, settings, next_seed()) if options.command == "play" else None
    may_ask = options.command is None and is_terminal()

    asks = [("share", "page")] * options.page + [("share", "invite")] * options.share

    make_conversation: Callable[..., Conversation] = Conversation
    if options.write_script:
        from voicegame.scripting.writer import ScriptWriter
        from voicegame.scripting.written_conversation import WrittenConversation

        writer = stack.enter_context(closing(ScriptWriter(options.write_script, settings)))
        make_conversation = partial(WrittenConversation, writer)

    def converse(computer: Computer) -> Conversation:
        conversation = make_conversation(computer, Saves(home()), settings, next_seed)

        def make_sharing() -> "Sharing":
            from voicegame.web.sharing import Sharing

            return Sharing(conversation, home(), computer, options.listen, options.share)

        computer.make_sharing = make_sharing
        return conversation

    def begin(conversation: Conversation) -> None:
        computer = conversation.device
        assert isinstance(computer, Computer)
        if asks:
            computer.open_sharing()  # first, so that the page has the first words
        if setup:
            conversation.play(setup)
        elif options.command == "resume":
            conversation.resume()
        else:
            conversation.open_lobby(may_ask)
        for words in asks:
            try:
                computer.share(words)
            except Problem as refusal:
                conversation.complain(refusal)

    return Launch(home(), settings, voice, options.model, log, problem, converse, begin, may_ask)
