"""Finds what is wrong with a script before any of it is played."""

import os
import re
from itertools import pairwise

from voicegame.language.sentences import explain, say
from voicegame.problem import Problem
from voicegame.scripting import names
from voicegame.scripting.checks import plain
from voicegame.scripting.format import CHECKS, LUCK, SOUNDING, Script, ScriptStep
from voicegame.scripting.setup import DEFAULTS, settings_for, setup_for


def inspect(script: Script, is_typed: bool) -> list[str]:
    """The warnings. What format 1 has always let pass is a mistake only in later formats."""
    for launch in script.launches:
        setup_for(script, launch, settings_for(script, launch, DEFAULTS[script.format]), 0)
    checks = [step for step in script.steps if step.word in CHECKS]
    problems = [] if checks else [Problem("script-no-checks", file=str(script.path))]
    for step in script.steps:
        if problem := _fault(step, script):
            problems.append(script.mistake(step.line, problem))
    played = (step for step in script.steps if step.word not in ("voice", "noise", *LUCK))
    for step, after in pairwise([*played, ScriptStep(0, "", "")]):
        if step.word == "interrupt" and after.word not in SOUNDING:
            problems.append(script.mistake(step.line, Problem("script-lone-interrupt")))
    if problems and script.format > 1:
        raise problems[0]
    # Unless it is typed, a missing clip is named when its turn comes.
    told = problems if is_typed else problems[: not checks]
    return [say("script-warning", warning=explain(problem)) for problem in told]


def recording_in(step: ScriptStep) -> str:
    """The name of the file that a step plays, if any."""
    is_named = step.word == "clip" or (step.word == "noise" and "|" in step.text)
    return step.text.partition("|")[0].strip() if is_named else ""


def _fault(step: ScriptStep, script: Script) -> Problem | None:
    # Path.exists would raise for a name that is too long.
    if (name := recording_in(step)) and not os.path.exists(script.file(name)):  # noqa: PTH110
        return Problem("hearing-clip-missing", file=str(script.file(name)))
    try:
        _check_name(step)
    except Problem as problem:
        return problem
    if step.word == "pattern":
        try:
            re.compile(step.text)
        except (re.error, OverflowError, RecursionError) as error:
            return Problem("script-bad-pattern", cause=str(error))
    return None


def _check_name(step: ScriptStep) -> None:
    """No name stands for any at all. Players, cards and places wait for the game to begin."""
    text = plain(step.text)
    match step.word:
        case "sound" if text:
            names.check("sound", text, names.sounds())
        case "question" if text:
            names.check("question", text, names.QUESTIONS)
        case "command" if text:
            names.check_command(text)
        case "move" if move := text.rpartition("|")[2].strip():
            names.check("move", move, names.moves())
        case "heard" | "unsure" if command := text.partition("|")[2].strip():
            names.check_command(command)
