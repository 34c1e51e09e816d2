"""The natural voice, through Piper. Piper is GPL, and only the voice's child process loads it."""

import io
import json
import os
import sys
import wave
from pathlib import Path

from voicegame.speech.models import natural_voice

OWN_RATE = 165  # words a minute, as eSpeak counts them
FIXED_SHARE = 0.2  # of a sentence's length, which Piper's scale does not change
FASTEST = 260  # Beyond this it drops sounds, and soon gets no faster.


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
        # Its defaults keep the longest sentence's memory for good, and spin after each one.
        options.enable_cpu_mem_arena = False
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
        chunks = self._voice.synthesize(text, SynthesisConfig(length_scale=scale, noise_w_scale=0))
        file = io.BytesIO()
        with wave.open(file, "wb") as sound:
            sound.setparams((1, 2, self._voice.config.sample_rate, 0, "NONE", ""))
            sound.writeframes(b"".join(chunk.audio_int16_bytes for chunk in chunks))
        return file.getvalue(), rate
