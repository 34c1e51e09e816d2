"""`voicegame`, `voicegame play` and `voicegame resume`: the live game."""

import sys
from argparse import Namespace
from contextlib import ExitStack, closing, suppress
from typing import TYPE_CHECKING

from voicegame.cli.options import chosen_setup, load_settings, seeds
from voicegame.speech.devices.stderr import quiet_stderr
from voicegame.storage.folders import home

if TYPE_CHECKING:
    from voicegame.dialog.conversation import Conversation


def main(options: Namespace) -> int:
    with ExitStack() as stack:
        voice = None
        if not options.text:
            from voicegame.speech.speaking.voice import Voice

            stack.enter_context(quiet_stderr(home() / "sound.log"))
            voice = stack.enter_context(closing(Voice()))
        # Only now, so that they load while the voice is starting.
        from voicegame.app import loop
        from voicegame.storage.log import Log
        from voicegame.terminal.plain_lines import is_terminal

        settings, problem = load_settings(options)
        next_seed = seeds(options)
        is_play = options.command == "play"
        setup = chosen_setup(options, settings.bots, next_seed()) if is_play else None

        def begin(conversation: "Conversation") -> None:
            if setup:
                conversation.play(setup)
            elif options.command == "resume":
                conversation.resume()
            else:
                conversation.open_lobby(may_ask=is_terminal())

        log = stack.enter_context(closing(Log(options.log))) if options.log else None
        launch = loop.Launch(home(), settings, voice, options.model, log, next_seed, begin, problem)
        status, unprinted = loop.run(launch)
    if unprinted:
        with suppress(OSError):
            print(unprinted, file=sys.stderr)
    return status
