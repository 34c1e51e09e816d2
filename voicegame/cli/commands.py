"""Builds the objects for each command, and turns any error into one sentence and an exit status.

Imports are late on purpose: the voice must be starting while the rest loads, and --text must load
no audio library.
"""

import io
import os
import sys
from argparse import Namespace
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from voicegame.cli import arguments
from voicegame.problem import Problem
from voicegame.speech.devices.stderr import quiet_stderr
from voicegame.storage.folders import home

if TYPE_CHECKING:
    from voicegame.dialog.conversation import Conversation
    from voicegame.engine.record import Setup
    from voicegame.settings import Settings


def main() -> int:
    """The exit status is 2 for a mistake on the command line, and 1 for any other failure."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    try:
        return _run(sys.argv[1:])
    except KeyboardInterrupt:
        return 130
    except OSError:  # There is nowhere left to say what went wrong.
        return 1
    finally:
        _drop_unwritten()


def _run(words: list[str]) -> int:
    try:
        options = arguments.parse(words)
        return _COMMANDS[options.command](options)
    except BrokenPipeError:
        return 1
    except Problem as problem:
        _announce(problem, words)
        return 2 if problem.key.startswith(("run-usage", "lobby-")) else 1
    except Exception as error:
        _announce(Problem("run-fatal", cause=str(error) or type(error).__name__), words)
        return 1


def _announce(problem: Problem, words: list[str]) -> None:
    from voicegame.language.sentences import explain
    from voicegame.storage import settings_file

    if "--text" in words or "--screen-reader" in words or not (sys.stdout and sys.stdout.isatty()):
        print(explain(problem), file=sys.stderr)
        return
    from voicegame.cli.announcer import Announcer

    with closing(Announcer(settings_file.load(home())[0])) as announcer:
        announcer.say(explain(problem))


def _drop_unwritten() -> None:
    """Or Python would complain, as it exits, of what it could not write."""
    for stream in filter(None, (sys.stdout, sys.stderr)):
        try:
            stream.flush()
        except OSError:
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def _settings(options: Namespace) -> "tuple[Settings, Problem | None]":
    from voicegame.storage import settings_file

    settings, problem = settings_file.load(home())
    return settings.changed(screen_reader=True) if options.screen_reader else settings, problem


def _told_settings(options: Namespace) -> "Settings":
    settings, problem = _settings(options)
    if problem:
        _announce(problem, sys.argv)
    return settings


def _seeds(options: Namespace) -> Callable[[], int]:
    import secrets

    return count(secrets.randbelow(10**9) if options.seed is None else options.seed).__next__


def _setup(options: Namespace, level: str, seed: int) -> "Setup":
    from voicegame.dialog.players import new_setup
    from voicegame.games import GAMES

    return new_setup(GAMES[options.game], options.eggs, options.players.split(","), level, seed)


def _model(options: Namespace) -> Path:
    from voicegame.speech.models.finding import find_model

    if model := find_model(options.model, home()):
        return model
    raise Problem("run-needs-model")


def _live(options: Namespace) -> int:
    with ExitStack() as stack:
        voice = None
        if not options.text:
            from voicegame.speech.speaking.voice import Voice

            stack.enter_context(quiet_stderr(home() / "sound.log"))
            voice = stack.enter_context(closing(Voice()))
        from voicegame.app import loop as live
        from voicegame.storage.log import Log
        from voicegame.terminal.plain_lines import is_terminal

        settings, problem = _settings(options)
        next_seed = _seeds(options)
        setup = _setup(options, settings.bots, next_seed()) if options.command == "play" else None

        def begin(conversation: "Conversation") -> None:
            if setup:
                conversation.play(setup)
            elif options.command == "resume":
                conversation.resume()
            else:
                conversation.open_lobby(may_ask=is_terminal())

        log = stack.enter_context(closing(Log(options.log))) if options.log else None
        launch = live.Launch(home(), settings, voice, options.model, log, next_seed, begin, problem)
        status, unprinted = live.run(launch)
    if unprinted:
        with suppress(OSError):
            print(unprinted, file=sys.stderr)
    return status


def _script(options: Namespace) -> int:
    from voicegame.scripting import runner as script
    from voicegame.storage.log import Log

    with script.Studio(lambda: _model(options), options.typed) as studio:
        if options.log:
            studio.log = studio.enter_context(closing(Log(options.log)))
        if options.record:
            studio.record_to(options.record)
        return script.run(options.files, studio)


def _hear(options: Namespace) -> int:
    from voicegame.cli import hear

    return hear.run(options.files, options.during, _model(options))


def _simulate(options: Namespace) -> int:
    from voicegame.cli import simulate

    is_plain = options.plain or _told_settings(options).screen_reader
    setup = _setup(options, "normal", _seeds(options)())
    return simulate.run(setup, options.games, options.swap, options.json, is_plain)


def _install_model(options: Namespace) -> int:
    from voicegame.cli import model

    return model.run(options.source, options.yes, options.model, _told_settings(options))


def _doctor(options: Namespace) -> int:
    from voicegame.cli import doctor

    return doctor.run(options.model, _told_settings(options))


_COMMANDS: dict[str | None, Callable[[Namespace], int]] = {
    None: _live,
    "play": _live,
    "resume": _live,
    "script": _script,
    "hear": _hear,
    "simulate": _simulate,
    "model": _install_model,
    "doctor": _doctor,
}
