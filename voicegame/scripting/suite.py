"""Runs many scripts, and goes on after any that fails."""

import os
import re
import time
from collections.abc import Iterator
from contextlib import closing
from itertools import count
from pathlib import Path

from voicegame.language.sentences import explain, say
from voicegame.problem import Problem
from voicegame.scripting.equipment import Equipment
from voicegame.scripting.format import is_script, read_script
from voicegame.scripting.preflight import inspect
from voicegame.scripting.reports import Result, unwritable
from voicegame.scripting.runner import Runner


def run_all(paths: list[Path], equipment: Equipment) -> Iterator[Result]:
    for path in paths:
        files = [path]
        if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises for a name that is too long)
            files = sorted(
                file for file in path.rglob("*") if is_script(file) and not file.is_dir()
            )
        if not files:
            yield Result(path, [say("script-empty-folder", folder=str(path))], is_error=True)
        for file in files:
            yield run_script(file, equipment)


def run_script(path: Path, equipment: Equipment) -> Result:
    result, began = Result(path), time.perf_counter()
    try:
        if equipment.log:
            equipment.log.write("script", file=str(path))
        script = read_script(path)
        result.warnings += inspect(script, equipment.is_typed)
        runner = Runner(script, equipment, result)
        runner.run()
        if result.failure and equipment.keep:
            result.failure.append(_keep(runner, equipment, equipment.keep, path.stem))
    except Problem as problem:
        result.failure, result.is_error = [explain(problem)], True
    except Exception as error:  # A crash is what a script is there to find.
        result.failure = [say("script-crashed", file=str(path), cause=repr(error))]
        result.is_error = True
    result.seconds = time.perf_counter() - began
    return result


def _keep(runner: Runner, equipment: Equipment, folder: Path, stem: str) -> str:
    """Never over another recording, since scripts in two folders may share a name."""
    name = re.sub(r"[^\w-]", "_", stem[:50])
    files = (folder / f"{name}-{number}.flac" for number in count(1))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        file = next(file for file in files if not file.exists())
        with closing(equipment.open_recording(file)) as recording:
            for add in runner.sounds:
                add(recording)
    except OSError as error:
        return explain(unwritable(folder, error))
    except Problem as problem:
        return explain(problem)
    return say("script-kept", file=str(file))
