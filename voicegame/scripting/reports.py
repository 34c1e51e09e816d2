"""What came of each script, in sentences and as JUnit XML."""

from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree

from voicegame.language.sentences import say
from voicegame.problem import Problem
from voicegame.storage.files import write_problem


@dataclass
class Result:
    path: Path
    failure: list[str] = field(default_factory=list)
    is_error: bool = False  # the script could not be played, so the game has not been judged
    warnings: list[str] = field(default_factory=list)
    transcript: list[str] = field(default_factory=list)
    seconds: float = 0.0

    @property
    def report(self) -> str:
        verdict = self.failure or [say("script-passed", file=str(self.path))]
        return _lines([*self.warnings, *verdict])


def summary(results: list[Result]) -> str:
    failed = sum(bool(result.failure) for result in results)
    return say(
        "script-summary",
        passed=len(results) - failed,
        failed=failed,
        warnings=sum(len(result.warnings) for result in results),
        seconds=f"{sum(result.seconds for result in results):.1f}",
    )


def write_junit(path: Path, results: list[Result]) -> None:
    errors = sum(result.is_error for result in results)
    totals = {
        "tests": str(len(results)),
        "failures": str(sum(bool(result.failure) for result in results) - errors),
        "errors": str(errors),
        "time": f"{sum(result.seconds for result in results):.3f}",
    }
    root = ElementTree.Element("testsuites", totals)
    suite = ElementTree.SubElement(root, "testsuite", totals, name="voicegame", skipped="0")
    for result in results:
        name, time = _lines([result.path.as_posix()]), f"{result.seconds:.3f}"
        case = ElementTree.SubElement(
            suite, "testcase", classname="voicegame", name=name, file=name, time=time
        )
        if result.failure:
            kind = "error" if result.is_error else "failure"
            fault = ElementTree.SubElement(case, kind, message=_lines(result.failure[:1]))
            fault.text = _lines(result.failure)
        for tag, lines in (("system-out", result.transcript), ("system-err", result.warnings)):
            if lines:
                ElementTree.SubElement(case, tag).text = _lines(lines)
    ElementTree.indent(root)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(ElementTree.tostring(root, "utf-8", xml_declaration=True))
    except OSError as error:
        raise unwritable(path, error) from None


def unwritable(path: Path, error: OSError) -> Problem:
    cause = write_problem("script-unwritable", error, path.parent).facts["cause"]
    return Problem("script-unwritable", file=str(path), cause=cause)


def _lines(lines: list[str]) -> str:
    """Without the characters that a terminal would obey, or that XML cannot hold."""
    return "\n".join(
        "".join(c if c.isprintable() or c in "\u200c\u200d" else " " for c in line)
        for line in lines
    )
