"""How much faster the project's audio scripts run than the speech in them would take to say."""

import argparse
import subprocess
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

import soundfile

from voicegame.scripting.format import read_script
from voicegame.scripting.preflight import recording_in

AUDIO = Path(__file__).parent.parent / "audio"
RUNS = 3


def seconds_to_run(*words: object) -> float:
    """The whole command, with starting Python and loading the model."""
    began = time.perf_counter()
    command = [sys.executable, "-m", "voicegame", "script", *map(str, words)]
    subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
    return time.perf_counter() - began


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", type=Path, required=True)
    suite = ["--model", parser.parse_args().model, AUDIO]
    players = sum(
        soundfile.info(script.file(recording_in(step))).duration
        for script in map(read_script, AUDIO.glob("*.txt"))
        for step in script.steps
        if step.word == "clip"
    )
    with TemporaryDirectory() as folder:
        seconds_to_run("--record", Path(folder) / "all.wav", *suite)
        whole = soundfile.info(Path(folder) / "all.wav").duration
    seconds = sorted(seconds_to_run(*suite) for _ in range(RUNS))[RUNS // 2]
    print(f"The suite runs in {seconds:.1f} seconds, the median of {RUNS} runs.")
    print(f"Players and game speak for {whole:.0f} seconds: {whole / seconds:.1f} times as long.")
    print(f"The players alone speak for {players:.0f} seconds: {players / seconds:.1f} times.")


if __name__ == "__main__":
    main()
