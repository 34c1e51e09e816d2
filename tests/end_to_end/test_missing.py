"""Whatever is missing is said once, and the game plays on with what is left."""

import functools
import hashlib
import http.server
import os
import shutil
import sys
import threading
import zipfile

import pytest

from tests.end_to_end.program import F2, speak, until

DRAGON = "play dragon --seed 13"


def plays_on(game, *complaints):
    for words in complaints:
        until(lambda words=words: any(words in text for text in game.said), lambda: game.said)
    game.type("roll", "You rolled 3")
    game.press(F2, "I can't listen just now")
    for words in complaints:
        assert sum(words in text for text in game.said) == 1
        game.shows(words)
    assert not any("went wrong" in text for text in game.said)


def test_no_speaker_or_microphone(start, model_path):
    game = start(f"{DRAGON} --model {model_path}")
    plays_on(game, "I cannot find a speaker", "I cannot find a microphone")


def test_no_model_and_no_speech_engine(start, room, tmp_path):
    for name in ("libespeak-ng.so.1", "libespeak.so.1"):
        (tmp_path / name).write_text("not a library")
    game = start(DRAGON, env=room.env | {"LD_LIBRARY_PATH": str(tmp_path)})
    plays_on(game, "There is no speech model", "I have no voice")


@pytest.mark.parametrize(
    ("library", "complaint"),
    [("soundfile", "A sound library"), ("pywebrtc_audio", "will not load"), ("vosk", "Vosk")],
)
def test_a_library_that_will_not_load(start, room, model_path, tmp_path, library, complaint):
    (tmp_path / f"{library}.py").write_text("raise OSError('cannot load library')")
    game = start(f"{DRAGON} --model {model_path}", env=room.env | {"PYTHONPATH": str(tmp_path)})
    plays_on(game, complaint)


@pytest.mark.parametrize("part", ["graph/HCLr.fst", "graph/Gr.fst", "am/final.mdl"])
def test_a_model_with_a_cut_off_file(start, room, model_path, tmp_path, part):
    model = shutil.copytree(model_path, tmp_path / "model", copy_function=os.symlink)
    whole = (model / part).read_bytes()
    (model / part).unlink()
    (model / part).write_bytes(whole[: len(whole) // 2])
    game = start(f"{DRAGON} --model {model}", env=room.env)
    plays_on(game, "I cannot load the speech model")
    game.type("download", "Shall I download it now?")


def test_a_download_that_fails_is_explained(start, room):
    game = start(env=room.env)
    game.type("no", "Is this speed right?")
    game.type("yes", "Shall I download it now?")
    game.type("yes", "I cannot reach the download site")
    game.type("download", "Shall I download it now?")


def test_a_downloaded_model_is_put_to_use_in_mid_game(start, room, model_path, tmp_path):
    with zipfile.ZipFile(tmp_path / "model.zip", "w") as archive:
        for file in model_path.rglob("*"):
            archive.write(file, "model" / file.relative_to(model_path))
    files = functools.partial(http.server.SimpleHTTPRequestHandler, directory=tmp_path)
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), files) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        checksum = hashlib.sha256((tmp_path / "model.zip").read_bytes()).hexdigest()
        launcher = (
            "from voicegame import cli; from voicegame.speech.models import installing as install; "
            f"install.ZIP = install.Remote('model.zip', ['http://127.0.0.1:{server.server_port}'], "
            f"'{checksum}', 70_000_000); cli.main()"
        )
        game = start(DRAGON, env=room.env, command=[sys.executable, "-c", launcher])
        game.type("download", "Shall I download it now?")
        game.type("yes", "Downloading")
        game.type("roll", "You rolled 3")
        until(lambda: any("The speech model is ready" in text for text in game.said))
        server.shutdown()
    with room.record() as tape:
        game.type("stop")
        speak(game, room, tape, "slt-roll-the-dice.flac", "You rolled 5")
