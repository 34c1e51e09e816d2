"""Whatever is missing is said once, and the game plays on with what is left."""

import os
import shutil
import sys
import zipfile

import pytest

from tests.end_to_end.program import F2, speak, until
from tests.speech.models.site import Site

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
    with Site({"model.zip": (tmp_path / "model.zip").read_bytes()}) as site:
        launcher = (
            "from voicegame import cli; from voicegame.speech.models import installing as i; "
            f"Remote = i.Remote; i.ZIP = {site.remote('model.zip', 'good')}; cli.main()"
        )
        game = start(DRAGON, env=room.env, command=[sys.executable, "-c", launcher])
        game.type("download", "Shall I download it now?")
        game.type("yes", "Downloading")
        game.type("roll", "You rolled 3")
        until(lambda: any("The speech model is ready" in text for text in game.said))
    with room.record() as tape:
        game.type("stop")
        speak(game, room, tape, "slt-roll-the-dice.flac", "You rolled 5")


def test_the_natural_voice_is_downloaded_used_and_done_without(start, room, piper_path, home):
    names = (f"{piper_path.name}.json", piper_path.name)
    with Site({name: piper_path.with_name(name).read_bytes() for name in names}) as site:
        launcher = (
            "from voicegame import cli; from voicegame.speech.models import installing_voice as v; "
            f"Remote = v.Remote; v.FILES = {[site.remote(name, 'good') for name in names]}; "
            "cli.main()"
        )
        game = start(DRAGON, env=room.env, command=[sys.executable, "-c", launcher])
        game.type("natural voice", "Shall I download it now?")
        assert not site.asked
        game.type("yes", "This is my natural voice")
    assert 'voice = "Natural"' in (home / "settings.toml").read_text()
    shutil.rmtree(home / "voices")
    (piper,) = [child for child in game.process.children() if "installed" in str(child.cmdline())]
    piper.kill()
    game.type("score", "My natural voice is not working")
    with room.record() as tape:
        game.type("roll", "You rolled 3")
        until(lambda: len(tape.sound_times()) > 300)
