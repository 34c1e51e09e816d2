"""`voicegame model`: shows the speech model, or installs one or the natural voice."""

import sys
import threading
from argparse import Namespace
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import closing
from pathlib import Path

from voicegame.cli.herald import Herald
from voicegame.cli.options import told_settings
from voicegame.language.sentences import explain, say
from voicegame.problem import NoRecogniser, Problem
from voicegame.settings import Settings
from voicegame.speech.models import installing as install
from voicegame.speech.models.finding import check_loads, find_model, named_model, unnamed_model
from voicegame.speech.models.offers import Wanted, download, offer
from voicegame.speech.models.progress import Job
from voicegame.storage.folders import home

YES, NO = {"y", "yes", "yeah", "ok", "okay", "yes please"}, {"n", "no", "no thanks", "quit"}
LONGEST_ANSWER = 1_000


def main(options: Namespace) -> int:
    wanted: Wanted = "voice" if options.voice else "model"
    return run(options.source, options.yes, options.model, told_settings(options), wanted)


def run(
    source: Path | None,
    yes: bool,
    chosen: Path | None,
    settings: Settings,
    wanted: Wanted = "model",
) -> int:
    """The exit status is 0 if the game now has a model that it can use."""
    with closing(Herald(settings)) as herald:
        try:
            if wanted == "voice":
                if source:
                    raise Problem("model-voice-no-source")
                _download(herald, yes, wanted)
                herald.say(say("model-voice-installed"))
                return 0
            if source:
                herald.say(say("model-installing"))
                folder = _with_progress(herald, lambda _: install.install(source, home()))
            else:
                folder = _present(herald, chosen) or _download(herald, yes, wanted)
        except Problem as problem:
            herald.say(explain(problem))
            return 1
        except KeyboardInterrupt:
            herald.stop()
            herald.say(say("model-cancelled"))
            return 130
        herald.say(say("model-ready"))
        herald.say(say("model-where", folder=str(folder)))
        return _check_in_use(herald, folder, chosen)


def _present(herald: Herald, chosen: Path | None) -> Path | None:
    if named_model(chosen):
        try:
            return _working(find_model(chosen, home()))
        except Problem as problem:
            herald.say(explain(problem))
    try:
        if folder := _working(unnamed_model(home())):
            return folder
        herald.say(say("model-none"))
    except Problem as problem:
        if isinstance(problem, NoRecogniser):
            raise
        herald.say(say("model-spoilt"))
    return None


def _working(folder: Path | None) -> Path | None:
    if folder:
        check_loads(folder, folder)
    return folder


def _check_in_use(herald: Herald, folder: Path, chosen: Path | None) -> int:
    """A model that is named, or is in the checkout, comes before the installed one."""
    try:
        used = find_model(chosen, home())
    except Problem:
        herald.say(say("model-still-named"))
        return 1
    if used != folder:
        key = "model-still-named" if named_model(chosen) else "model-shadowed"
        herald.say(say(key, folder=str(used)))
    return 0


def _download(herald: Herald, yes: bool, what: Wanted) -> Path:
    question = offer(what)
    if not yes:
        _get_consent(herald, question)
    herald.say(say("model-downloading"))
    return _with_progress(herald, lambda job: download(home(), what, job))


def _get_consent(herald: Herald, question: str) -> None:
    herald.say(f"{question} {say('model-ask-again')}")
    while line := sys.stdin.buffer.readline(LONGEST_ANSWER):
        herald.stop()
        answer = line.decode(errors="replace").strip("\ufeff \t\r\n.!").casefold()
        if answer in YES:
            return
        if answer in NO:
            raise Problem("model-declined")
        herald.say(say("model-ask-again"))
    raise Problem("model-no-answer")


def _with_progress(herald: Herald, task: Callable[[Job], Path]) -> Path:
    """The task has a thread of its own, so that a stalled download is not a silence."""
    job = Job()
    result: Future[Path] = Future()

    def work() -> None:
        try:
            result.set_result(task(job))
        except Exception as error:
            result.set_exception(error)

    threading.Thread(target=work, daemon=True).start()
    try:
        while not wait([result], job.next_report).done:
            herald.say(job.sentence())
    except KeyboardInterrupt:
        job.cancel()
        # Time to tidy up. What a stalled download leaves is hidden, and the next run uses it.
        if not wait([result], 2).done or result.exception():
            raise
    return result.result()
