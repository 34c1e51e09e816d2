"""The computer's own voices, through pyttsx3. Only the voice's child process uses this."""

import math
import os
import re
import sys
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from voicegame.speech.names import told_apart

# eSpeak lists only men's voices, and keeps the others as variants.
ESPEAK_VARIANTS = {"British Woman": "gmw/en+f3", "American Woman": "gmw/en-us+f2"}
SLOWEST, FASTEST = 80, 450  # words a minute that every engine takes
# SAPI has ten whole steps of rate on each side of its usual one. These are pyttsx3's figures.
SAPI_USUAL, SAPI_STEP = 156.63, 1.11
SAPI_ENGLISH = 9
# The starts of Apple's identifiers, best first. Its joke voices have none of them.
APPLE_GRADES = ("com.apple.voice.premium", "com.apple.voice.enhanced", "com.apple.voice")


def short_name(name: str) -> str:
    """'English (Scotland)' is Scotland, and 'Microsoft Zira Desktop - English' is Zira."""
    if place := re.fullmatch(r"English \((?:.*, )?(.+)\)", name):
        return place[1]
    plain = re.sub(r"^Microsoft | Desktop\b| - .*|\((?!Enhanced|Premium).*", "", name)
    return " ".join(re.sub(r"[\W_]", " ", plain).split())


class SystemVoice:
    def __init__(self, driver: str | None = None) -> None:
        import pyttsx3  # Here, so that a failure can be reported.

        self._engine = pyttsx3.init(driver)
        self._driver = self._engine.driver_name
        self._espeak = sys.modules["pyttsx3.drivers._espeak"] if self._driver == "espeak" else None
        self._errors: list[Exception] = []
        self._engine.connect("error", lambda name, exception: self._errors.append(exception))
        self._default = self._engine.getProperty("voice")  # macOS 15 gives None
        listed = sorted(self._english_voices(), key=lambda voice: self._rank(voice[1]))
        self.voices = told_apart((short_name(name), code) for name, code in listed)
        if self._espeak:
            self.voices |= ESPEAK_VARIANTS
        self._default = next(iter(self.voices.values()), self._default)
        self._properties: dict[str, str | float] = {}

    def render(self, text: str, voice: str, rate: float) -> tuple[bytes, float]:
        """A sound file, and the rate that it has, which is the nearest that the engine offers."""
        asked = rate = round(max(SLOWEST, min(FASTEST, rate)))
        if self._driver == "sapi5":
            step = round(math.log(rate / SAPI_USUAL, SAPI_STEP))
            rate = SAPI_USUAL * SAPI_STEP**step
            # pyttsx3 rounds towards the usual rate, so it is asked for half a step more.
            asked = round(rate * SAPI_STEP ** math.copysign(0.5, step))
        known = {name.casefold(): code for name, code in self.voices.items()}
        self._set({"voice": known.get(voice.casefold(), self._default), "rate": asked})
        with _scratch_file() as path:
            self._engine.save_to_file(text, str(path))
            self._engine.runAndWait()
            if self._errors:
                raise self._errors[0]
            return path.read_bytes(), rate

    def _set(self, properties: dict[str, str | float]) -> None:
        # eSpeak must be idle, or it returns too soon. The others must be busy, or they cut off.
        self._engine.proxy.setBusy(not self._espeak)
        if properties != self._properties:
            self._properties = properties
            for name, value in properties.items():
                self._engine.setProperty(name, value)
        # eSpeak loses a change of rate that it has not finished taking in.
        while self._espeak and self._espeak.IsPlaying():
            time.sleep(0.001)

    def _english_voices(self) -> Iterator[tuple[str, str]]:
        """Each one's name and identifier."""
        if self._driver != "sapi5":
            for voice in self._engine.getProperty("voices"):
                if any(re.match(r"en\b|en_", str(language)) for language in voice.languages):
                    yield str(voice.name), str(voice.id)
            return
        # pyttsx3's own list fails whole for one voice that has two languages, or no age.
        for token in self._engine.proxy._driver._tts.GetVoices():
            with suppress(Exception):
                languages = token.GetAttribute("Language").split(";")
                if any(int(language, 16) & 0x3FF == SAPI_ENGLISH for language in languages):
                    yield token.GetDescription(), token.Id

    def _rank(self, code: str) -> list[bool]:
        return [code != self._default, *(not code.startswith(grade) for grade in APPLE_GRADES)]


@contextmanager
def _scratch_file() -> Iterator[Path]:
    if sys.platform == "linux" and hasattr(os, "memfd_create"):  # Some builds of Python lack it.
        # In memory, so that the game can still say that the disk is full.
        with os.fdopen(os.memfd_create("speech"), "rb") as file:
            yield Path(f"/proc/self/fd/{file.fileno()}")
    else:
        with tempfile.TemporaryDirectory(prefix="voicegame-", ignore_cleanup_errors=True) as folder:
            yield Path(folder) / "speech.wav"
