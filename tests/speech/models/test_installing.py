"""Finding and installing the real test model. Downloads come from a server on this computer."""

import io
import os
import shutil
import sys
import zipfile
from itertools import cycle

import pytest
from filelock import FileLock

from tests.speech.models.site import Site
from voicegame import held_files
from voicegame.cli import model as command
from voicegame.language.sentences import explain
from voicegame.problem import Problem
from voicegame.settings import Settings
from voicegame.speech.models import finding as model
from voicegame.speech.models import installing as install
from voicegame.speech.models import progress
from voicegame.speech.models.finding import find_model
from voicegame.speech.models.progress import Job

PARTS = [*model.CORE, *model.PHRASE_GRAPHS]
QUIET = Settings(screen_reader=True)


@pytest.fixture(autouse=True)
def checkout(tmp_path, monkeypatch):
    """An empty one: the developer's own may hold a model."""
    folder = tmp_path / "checkout"
    folder.mkdir()
    (folder / "pyproject.toml").touch()
    monkeypatch.setattr(model, "CHECKOUT", folder)
    return folder


def zipped(files):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w") as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


@pytest.fixture(scope="module")
def real_zip(model_path):
    files = [path for path in model_path.rglob("*") if path.is_file()]
    return zipped({f"small/{path.relative_to(model_path)}": path.read_bytes() for path in files})


def shell(folder):
    """Has a model's file names, but will not load."""
    for part in PARTS:
        (folder / part).parent.mkdir(parents=True, exist_ok=True)
        (folder / part).write_text("x")
    return folder


@pytest.fixture
def site(real_zip, monkeypatch):
    """Call it with the hosts to try. It returns the list of what they get asked for."""

    def serve(*hosts):
        monkeypatch.setattr(install, "ZIP", site.remote("model.zip", *hosts))
        return site.asked

    with Site({"model.zip": real_zip}) as site:
        yield serve


@pytest.fixture(autouse=True)
def tidy(home):
    yield
    shutil.rmtree(home, ignore_errors=True)  # A model is large, and pytest keeps its folders.


def refusal(action, *arguments):
    with pytest.raises(Problem) as caught:
        action(*arguments)
    assert ".installing" not in explain(caught.value)
    return caught.value.key.removeprefix("model-")


def left_in(home):
    paths = [*home.glob("models/*"), *home.glob("models/.fetched/*")]
    return [path.name for path in paths if path.name not in (".lock", ".fetched")]


def test_the_model_is_looked_for_in_order(home, checkout, tmp_path, monkeypatch):
    shell(checkout / ".cache" / "test-model")
    shell(home / "models" / ".installing")
    assert find_model(None, home) is None
    for folder in (home / "models" / "a", model.own_folder(home), checkout / "models" / "b"):
        shell(folder)
        assert find_model(None, home) == folder
    monkeypatch.setenv("VOICEGAME_MODEL", str(shell(tmp_path / "named")))
    assert find_model(None, home) == tmp_path / "named"
    shell(tmp_path / "chosen" / "unpacked")
    assert find_model(tmp_path / "chosen", home) == tmp_path / "chosen" / "unpacked"


def test_a_named_model_that_cannot_be_used_says_why(home, tmp_path):
    folder = tmp_path / "model"
    assert refusal(find_model, folder, home) == "folder-missing"
    folder.mkdir()
    assert refusal(find_model, folder, home) == "not-a-model"
    assert refusal(find_model, shell(folder) / PARTS[0], home) == "not-a-folder"
    (folder / "graph" / "Gr.fst").write_text("")
    assert refusal(find_model, folder, home) == "damaged"
    (folder / "graph" / "HCLG.fst").write_text("x")
    assert refusal(find_model, folder, home) == "no-phrases"


def test_a_damaged_model_does_not_hide_a_sound_one(home, checkout):
    (shell(checkout / "models" / "broken") / PARTS[0]).unlink()
    assert refusal(find_model, None, home) == "damaged"
    assert shell(model.own_folder(home)) == find_model(None, home)


def test_a_model_beside_the_packaged_program_is_found(home, tmp_path, monkeypatch):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "voicegame.exe"))
    assert shell(tmp_path / "models" / "small") == find_model(None, home)


def test_a_download_is_installed_though_a_scanner_holds_it(site, home, monkeypatch):
    """Only Windows refuses to rename what is open, so the refusal is faked."""
    shell(home / "models" / ".installing" / "new")  # as a killed run leaves it
    shell(model.own_folder(home))
    rename, refusals = os.rename, cycle([True, True, False])

    def held(*paths):
        if next(refusals):
            raise PermissionError
        rename(*paths)

    monkeypatch.setattr(os, "rename", held)
    monkeypatch.setattr(held_files, "HELD_SECONDS", 30)
    site("absent", "good")
    assert install.download(home, Job()) == find_model(None, home)
    assert (find_model(None, home) / PARTS[0]).stat().st_size > 1
    assert left_in(home) == ["installed"]


def test_a_stopped_download_installs_nothing_and_the_next_goes_on_from_there(site, home):
    class Stopped(Job):
        def advance(self, *how_far):
            super().advance(*how_far)
            if self.percent == 50:
                self.cancel()

    asked = site("good")
    assert refusal(install.download, home, Stopped()) == "cancelled"
    assert find_model(None, home) is None
    assert install.download(home, Job()) == find_model(None, home)
    assert [start / install.ZIP.size for _, start in asked] == pytest.approx([0, 0.5], abs=0.01)


@pytest.mark.linux
def test_a_disk_that_fills_is_named(site, home):
    """A limit on the size of files stands in for the disk."""
    import resource

    site("good")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10_000_000, limits[1]))
    try:
        cause = refusal(install.download, home, Job())
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (cause, left_in(home)) == ("disk-full", [])


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "zip-damaged"),
        (zipped({"am/final.mdl": "x" * 500})[:300], "zip-damaged"),
        (zipped({"am/final.mdl": "sound"}).replace(b"sound", b"wound"), "zip-damaged"),
        (zipped({"../outside": "x"}), "zip-unsafe"),
        (zipped({"a\\..\\..\\outside": "x"}), "zip-unsafe"),
        (zipped({"C:outside": "x"}), "zip-unsafe"),
        (zipped({str(number): "" for number in range(1001)}), "too-large"),
        (zipped({"photo.jpg": "x"}), "not-a-model"),
        (zipped({"am/final.mdl": "x"}), "damaged"),
        (zipped(dict.fromkeys(PARTS, "x")), "will-not-load"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_zip_leaves_the_old_model_alone(home, tmp_path, content, cause):
    (shell(model.own_folder(home)) / "old").touch()
    (tmp_path / "model.zip").write_bytes(content)
    assert refusal(install.install, tmp_path / "model.zip", home) == cause
    assert left_in(home) == ["installed"]
    assert (find_model(None, home) / "old").exists()


def test_other_reasons_not_to_install_are_named(home, tmp_path):
    source = tmp_path / install.ZIP.name
    assert refusal(install.install, source, home) == "source-missing"
    source.write_bytes(zipped(dict.fromkeys(PARTS, "x")))
    assert refusal(install.install, source, home) == "zip-damaged"
    assert refusal(install.install, source, source) == "unwritable"
    with FileLock(home / "models" / ".lock"):
        assert refusal(install.install, source, home) == "busy"


def answer(monkeypatch, text):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))


@pytest.mark.parametrize("typed", ["", "no\n", "\nyes but not now\nN\n"])
@pytest.mark.parametrize("wanted", ["model", "voice"])
def test_the_command_downloads_nothing_without_consent(site, monkeypatch, capsys, typed, wanted):
    asked = site("good")
    answer(monkeypatch, typed)
    assert command.run(None, False, None, QUIET, wanted) == 1
    assert "downloaded nothing" in capsys.readouterr().out
    assert asked == []


def test_the_command_replaces_a_spoilt_model_and_talks_through_a_stall(
    site, home, monkeypatch, capsys
):
    asked = site("stalling")
    shell(model.own_folder(home))
    answer(monkeypatch, "what?\n Yes.\r\n")
    monkeypatch.setattr(progress, "SOONEST", 0.1)
    assert command.run(None, False, None, QUIET) == 0
    said = capsys.readouterr().out
    assert "damaged" in said and "Still working" in said and "ready" in said
    assert command.run(None, True, None, QUIET) == 0
    assert asked == [("stalling", 0)]


def test_the_command_installs_a_folder_and_warns_of_a_stale_name(
    model_path, home, monkeypatch, capsys
):
    monkeypatch.setenv("VOICEGAME_MODEL", str(home / "gone"))
    assert command.run(model_path, False, None, QUIET) == 1
    assert "clear VOICEGAME_MODEL" in capsys.readouterr().out
    assert model.unnamed_model(home) == model.own_folder(home)
