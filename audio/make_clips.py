"""Makes the clips that the scripts here name and that are missing. Needs flite.

A clip's name starts with its voice, and its words follow the bar in the script.
"""

import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

import soundfile

from voicegame.scripting.format import read_script


def main() -> None:
    folder = Path(__file__).parent
    for path in sorted(folder.glob("*.txt")):
        for step in read_script(path).steps:
            name, _, words = step.text.partition("|")
            clip = folder / name.strip()
            if step.word == "clip" and not clip.exists():
                make(clip, words.strip())
                print(clip)


def make(clip: Path, words: str) -> None:
    voice = clip.stem.partition("-")[0]
    with TemporaryDirectory() as scratch:
        raw = Path(scratch) / "raw.wav"
        subprocess.run(["flite", "-voice", voice, "-t", words, "-o", raw], check=True)
        soundfile.write(clip, *soundfile.read(raw), "PCM_16")


if __name__ == "__main__":
    main()
