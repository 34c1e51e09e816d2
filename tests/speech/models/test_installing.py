"""Finding and installing the real test model. Downloads come from a server on this computer."""

import hashlib
import io
import resource
import shutil
import sys
import threading
import time
import zipfile
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from filelock import FileLock

from voicegame.cli import model as command
from voicegame.language.sentences import explain
from voicegame.problem import Problem
from voicegame.settings import Settings
from voicegame.speech.models import finding as model
from voicegame.speech.models import installing as install
from voicegame.speech.models.finding import find_model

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
    """Call it with the pages to try. It returns the list of those that get asked for."""
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(page := self.path[1:])
            body = b"<html>Sign in</html>" if page == "wrong" else real_zip
            self.send_response(404 if page == "absent" else 200)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body[: len(body) // 4])
            time.sleep(0.5 if page == "stalling" else 0)
            if page != "cut":
                self.wfile.write(body[len(body) // 4 :])

    def serve(*pages):
        addresses = [f"http://127.0.0.1:{server.server_port}/{page}" for page in pages]
        monkeypatch.setattr(install, "ADDRESSES", addresses)
        return asked

    monkeypatch.setattr(install, "SHA256", hashlib.sha256(real_zip).hexdigest())
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield serve
        server.shutdown()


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
    return [path.name for path in home.glob("models/*") if path.name != ".lock"]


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


def test_a_download_falls_back_on_the_mirror(site, home):
    shell(home / "models" / ".installing" / "new")  # as a killed run leaves it
    asked, percents = site("absent", "good"), []
    assert install.download(home, percents.append, lambda: False) == find_model(None, home)
    assert asked == ["absent", "good"]
    assert percents == list(range(101))
    assert left_in(home) == ["installed"]


@pytest.mark.parametrize(
    ("page", "cause"), [("absent", "offline"), ("cut", "cut-off"), ("wrong", "wrong-checksum")]
)
def test_a_bad_download_installs_nothing(site, home, page, cause):
    site(page, "absent")
    assert refusal(install.download, home, lambda _: None, lambda: False) == cause
    assert left_in(home) == []


def test_a_cancelled_download_stops_and_leaves_nothing(site, home):
    asked, percents = site("good", "good"), []
    assert refusal(install.download, home, percents.append, lambda: 5 in percents) == "cancelled"
    assert (len(asked), percents[-1], left_in(home)) == (1, 5, [])


def test_a_disk_that_fills_is_named(site, home):
    """A limit on the size of files stands in for the disk."""
    site("good")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (10_000_000, limits[1]))
    try:
        cause = refusal(install.download, home, lambda _: None, lambda: False)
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
    source = tmp_path / install.ZIP_NAME
    assert refusal(install.install, source, home) == "source-missing"
    source.write_bytes(zipped(dict.fromkeys(PARTS, "x")))
    assert refusal(install.install, source, home) == "zip-damaged"
    assert refusal(install.install, source, source) == "unwritable"
    with FileLock(home / "models" / ".lock"):
        assert refusal(install.install, source, home) == "busy"


def answer(monkeypatch, text):
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(text.encode())))


@pytest.mark.parametrize("typed", ["", "no\n", "\nyes but not now\nN\n"])
def test_the_command_downloads_nothing_without_consent(site, monkeypatch, capsys, typed):
    asked = site("good")
    answer(monkeypatch, typed)
    assert command.run(None, False, None, QUIET) == 1
    assert "downloaded nothing" in capsys.readouterr().out
    assert asked == []


def test_the_command_replaces_a_spoilt_model_and_talks_through_a_stall(
    site, home, monkeypatch, capsys
):
    asked = site("stalling")
    shell(model.own_folder(home))
    answer(monkeypatch, "what?\n Yes.\r\n")
    monkeypatch.setattr(command, "PROGRESS_SECONDS", 0.1)
    assert command.run(None, False, None, QUIET) == 0
    said = capsys.readouterr().out
    assert "damaged" in said and "percent" in said and "ready" in said
    assert command.run(None, True, None, QUIET) == 0
    assert asked == ["stalling"]


def test_the_command_installs_a_folder_and_warns_of_a_stale_name(
    model_path, home, monkeypatch, capsys
):
    monkeypatch.setenv("VOICEGAME_MODEL", str(home / "gone"))
    assert command.run(model_path, False, None, QUIET) == 1
    assert "clear VOICEGAME_MODEL" in capsys.readouterr().out
    assert model.unnamed_model(home) == model.own_folder(home)
