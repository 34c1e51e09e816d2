"""The voice's child process: one pyttsx3 engine that turns sentences into sound files.

It reads one JSON request a line and writes one JSON answer a line. Its first line lists the
voices. pyttsx3 can hang or crash, which is why it does not run inside the game.
"""

import base64
import json
import os
import queue
import re
import sys
import tempfile
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

# eSpeak lists only men's voices, and keeps the others as variants.
ESPEAK_VARIANTS = {"British Woman": "gmw/en+f3", "American Woman": "gmw/en-us+f2"}


def short_name(name: str) -> str:
    """'English (Scotland)' is Scotland, and 'Microsoft Zira Desktop - English' is Zira."""
    if place := re.fullmatch(r"English \((?:.*, )?(.+)\)", name):
        return place[1]
    plain = re.sub(r"^Microsoft | Desktop\b| - .*|\(.*", "", name)
    return " ".join(re.sub(r"[\W_]", " ", plain).split())


class Synthesiser:
    def __init__(self) -> None:
        import pyttsx3  # Here, so that a failure can be reported.

        self._engine = pyttsx3.init()
        self._espeak = sys.modules.get("pyttsx3.drivers._espeak")
        self._errors: list[Exception] = []
        self._engine.connect("error", lambda name, exception: self._errors.append(exception))
        self._default = self._engine.getProperty("voice")
        self.voices = self._english_voices()
        if self.voices and self._default not in self.voices.values():
            self._default = next(iter(self.voices.values()))
        self._properties: dict[str, str | int] = {}

    def _english_voices(self) -> dict[str, str]:
        try:
            listed = self._engine.getProperty("voices")
        except Exception:  # One odd voice on Windows spoils the list, but the default still works.
            return {}
        voices = {
            short_name(str(voice.name)): str(voice.id)
            for voice in sorted(listed, key=lambda voice: voice.id != self._default)
            if any(re.match(r"en\b|en_", str(language)) for language in voice.languages)
        }
        return voices | ESPEAK_VARIANTS if self._espeak else voices

    def render(self, text: str, voice: str, rate: int) -> bytes:
        known = {name.casefold(): code for name, code in self.voices.items()}
        wanted = {"voice": known.get(voice.casefold(), self._default), "rate": rate}
        # eSpeak must be idle, or it returns too soon. The others must be busy, or they cut off.
        self._engine.proxy.setBusy(not self._espeak)
        if wanted != self._properties:
            self._properties = wanted
            for name, value in wanted.items():
                self._engine.setProperty(name, value)
        # eSpeak loses a change of rate that it has not finished taking in.
        while self._espeak and self._espeak.IsPlaying():
            time.sleep(0.001)
        with _scratch_file() as path:
            self._engine.save_to_file(text, str(path))
            self._engine.runAndWait()
            if self._errors:
                raise self._errors[0]
            return path.read_bytes()


@contextmanager
def _scratch_file() -> Iterator[Path]:
    if sys.platform == "linux":
        # In memory, so that the game can still say that the disk is full.
        with os.fdopen(os.memfd_create("speech"), "rb") as file:
            yield Path(f"/proc/self/fd/{file.fileno()}")
    else:
        with tempfile.TemporaryDirectory(prefix="voicegame-", ignore_cleanup_errors=True) as folder:
            yield Path(folder) / "speech.wav"


def _read_requests(requests: "queue.SimpleQueue[bytes]") -> None:
    for line in sys.stdin.buffer:
        requests.put(line)
    # The pipe closes however the game ends. The main thread may be hung, so do not wait for it.
    os._exit(0)


def main() -> None:
    # pyttsx3 prints, so the answers get a descriptor of their own.
    answers = os.fdopen(os.dup(1), "w", encoding="ascii")
    os.dup2(os.open(os.devnull, os.O_WRONLY), 1)

    def answer(**fields: Any) -> None:
        print(json.dumps(fields), file=answers, flush=True)

    requests: queue.SimpleQueue[bytes] = queue.SimpleQueue()
    threading.Thread(target=_read_requests, args=[requests], daemon=True).start()
    try:
        try:
            synthesiser = Synthesiser()
        except Exception as error:
            answer(missing=repr(error))
            return
        answer(voices=list(synthesiser.voices))
        while True:
            sound = synthesiser.render(**json.loads(requests.get()))
            answer(sound=base64.b64encode(sound).decode())
    finally:
        # An ordinary exit would abort on the lock that the reading thread holds.
        os._exit(1)


if __name__ == "__main__":
    main()
