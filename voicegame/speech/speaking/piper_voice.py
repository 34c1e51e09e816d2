"""The natural voice, through Piper. Piper is GPL, and only the voice's child process loads it."""

import io
import json
import math
import os
import re
import sys
import textwrap
import wave
from pathlib import Path

from voicegame.speech import natural_voice

OWN_RATE = 165  # words a minute, as eSpeak counts them
FIXED_SHARE = 0.2  # of a sentence's length, which Piper's scale does not change
FASTEST = 260  # Beyond this it drops sounds, and soon gets no faster.
# Piper needs about 25 MB for each second that it renders at once. In letters, at a rate of 1.
LONGEST_PIECE = 0.28


def pieces(text: str, longest: int) -> list[str]:
    """Cut where a speaker would pause, and between words only if a clause is too long."""
    found: list[str] = []
    for clause in re.split(r"(?<=[,;:])\s", text):
        if found and len(found[-1]) + len(clause) < longest:
            found[-1] += f" {clause}"
        elif len(clause) <= longest:
            found.append(clause)
        else:  # In even parts, so that no word is left by itself.
            even = len(clause) // math.ceil(len(clause) / longest)
            found += textwrap.wrap(clause, min(longest, even + 10))
    return found


class PiperVoice:
    def __init__(self, folder: Path) -> None:
        folder = folder.absolute()
        sys.path.append(str(natural_voice.runtime_in(folder)))
        # Or onnxruntime would report to its makers over the network.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime
        import piper

        onnxruntime.disable_telemetry_events()
        options = onnxruntime.SessionOptions()
        # Its defaults take twice as long to load, need 100 MB more, and spin after each sentence.
        options.graph_optimization_level = onnxruntime.GraphOptimizationLevel.ORT_DISABLE_ALL
        options.enable_mem_pattern = False
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        # Piper ends the process if its data's path is long or has an accent. A relative one works.
        os.chdir(Path(piper.__file__).parent)
        self._voice = piper.PiperVoice(
            onnxruntime.InferenceSession(str(folder / natural_voice.MODEL), options),
            piper.PiperConfig.from_dict(json.loads((folder / natural_voice.CONFIG).read_bytes())),
            espeak_data_dir=Path("espeak-ng-data"),
        )
        self.voices = [natural_voice.NAME]

    def render(self, text: str, voice: str, rate: float) -> tuple[bytes, float]:
        """A sound file, and the rate that it has."""
        from piper import SynthesisConfig

        rate = min(rate, FASTEST)
        scale = (OWN_RATE / rate - FIXED_SHARE) / (1 - FIXED_SHARE)
        # With chance in the lengths of sounds, "faster" would now and then be slower.
        how = SynthesisConfig(length_scale=scale, noise_w_scale=0, normalize_audio=False)
        file = io.BytesIO()
        with wave.open(file, "wb") as sound:
            sound.setparams((1, 2, self._voice.config.sample_rate, 0, "NONE", ""))
            for piece in pieces(text, round(LONGEST_PIECE * rate)):
                for chunk in self._voice.synthesize(piece, how):
                    sound.writeframes(chunk.audio_int16_bytes)
        return file.getvalue(), rate
