"""Collects audio scripts as tests, in a project that names this plugin and its scripts' folders."""

import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from voicegame.scripting.equipment import Equipment

_EQUIPMENT = pytest.StashKey["Equipment"]()


class ScriptWarning(UserWarning):
    pass


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addini("voicegame_scripts", "folders of audio scripts", type="paths")
    parser.addini("voicegame_model", "the folder of a Vosk model", type="paths")
    add = parser.getgroup("voicegame").addoption
    add("--voicegame-model", type=Path, metavar="DIR", help="the folder of a Vosk model")
    add("--voicegame-typed", action="store_true", help="type each step's words instead")
    add("--voicegame-keep", type=Path, metavar="DIR", help="keep each failure's recording here")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.File | None:
    folders = parent.config.getini("voicegame_scripts")
    if not any(file_path.resolve().is_relative_to(folder.resolve()) for folder in folders):
        return None
    from voicegame.scripting.format import is_script

    return ScriptFile.from_parent(parent, path=file_path) if is_script(file_path) else None


class ScriptFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        yield ScriptTest.from_parent(self, name="script")


class ScriptTest(pytest.Item):
    def runtest(self) -> None:
        from voicegame.scripting.suite import run_script

        result = run_script(self.path, _equipment(self.config))
        for warning in result.warnings:
            warnings.warn(warning, ScriptWarning, stacklevel=1)
        if result.failure:
            pytest.fail(result.report, pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.path.name


def _equipment(config: pytest.Config) -> "Equipment":
    """One for the whole run, so that the model is loaded once."""
    from voicegame.scripting.equipment import Equipment

    if _EQUIPMENT not in config.stash:
        model = config.option.voicegame_model or next(iter(config.getini("voicegame_model")), None)
        equipment = Equipment(model, config.option.voicegame_typed, config.option.voicegame_keep)
        config.add_cleanup(equipment.close)
        config.stash[_EQUIPMENT] = equipment
    return config.stash[_EQUIPMENT]
