"""Set-up of a fresh clone, in the cases that one machine cannot show. .ci/run runs it whole."""

import subprocess
import sys

import environment
import pytest


@pytest.mark.parametrize(
    ("version", "platform", "is_64_bit", "words"),
    [
        ((3, 10), "linux-x86_64", True, "3.11 or later"),
        ((3, 13), "win32", False, "32-bit"),
        ((3, 13), "win-arm64", True, "ARM"),
    ],
)
def test_a_python_that_will_not_do_is_told_why(version, platform, is_64_bit, words):
    assert words in environment.objection(version, platform, is_64_bit)


@pytest.mark.parametrize("platform", ["win-amd64", "macosx-11.0-arm64", "linux-aarch64"])
@pytest.mark.parametrize("minor", [11, 14, 15])
def test_no_newer_python_is_refused(platform, minor):
    assert not environment.objection((3, minor), platform, True)


def test_only_a_failed_connection_is_blamed_on_the_internet():
    no_build = "ERROR: No matching distribution found for vosk<0.3.46,>=0.3.44"
    offline = "WARNING: Retrying (Retry(total=0)) after connection broken by 'NewConnectionError'"
    assert "no build" in environment.install_failure(no_build)
    assert "internet" in environment.install_failure(f"{offline}\n{no_build}")


def test_a_clone_under_an_accented_folder_is_found(tmp_path, monkeypatch):
    clone = (tmp_path / "José Łucja").resolve()
    packages = clone / ".venv" / "Lib" / "site-packages"
    packages.mkdir(parents=True)
    (clone / "in_the_clone.py").write_text("print('found')")
    (packages / "_editable_impl_voicegame.pth").write_text(str(clone), encoding="utf-8")  # as pip
    monkeypatch.setattr(environment, "ROOT", clone)
    environment.point_at_clone(packages)
    start = "import site, sys; site.addsitedir(sys.argv[1]); import in_the_clone"
    run = subprocess.run(
        [sys.executable, "-c", start, packages], input="", capture_output=True, text=True
    )
    assert run.stdout == "found\n"


@pytest.mark.parametrize(
    ("has_build", "tried"), [(True, ["[screen-reader]"]), (False, ["[screen-reader]", ""])]
)
def test_players_get_the_screen_reader_extra_where_it_has_a_build(
    tmp_path, monkeypatch, has_build, tried
):
    asked = []

    def pip(command):  # The real one would need the internet.
        asked.append(command[-1].removeprefix(str(environment.ROOT)))
        return has_build or not asked[-1]

    monkeypatch.setattr(environment, "VENV", tmp_path)
    monkeypatch.setattr(environment, "PYTHON", tmp_path / "python")
    monkeypatch.setattr(environment, "require", lambda *_: None)
    monkeypatch.setattr(environment, "details", lambda: "No matching distribution")
    monkeypatch.setattr(environment, "succeeds", pip)
    environment.make_environment(testing=False)
    assert asked == tried
    assert (tmp_path / "set-up").exists()
