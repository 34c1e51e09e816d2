"""How high a voice is. That tells a child from an adult, and one player from the next."""

import numpy as np
from numpy.typing import NDArray

from voicegame.speech.samples import FRAME, RATE, Samples

SPAN = 5  # frames, which hold several periods of a deep voice
LOWEST, HIGHEST = 70, 520  # hertz
PERIODIC = 0.28  # a cough or a clatter is less like itself than this, one period later
_WINDOW = np.hanning(SPAN * FRAME)
_SIZE = 1024
_BELOW = 2000 * _SIZE // RATE  # higher harmonics are lost in noise
_PERIODS = np.arange(RATE // HIGHEST, RATE // LOWEST)
# The window fades a long period, and a room's ringing would then pass for a high voice.
# To undo all of that would take a child's voice for one an octave lower.
_FADING = np.sqrt(np.correlate(_WINDOW, _WINDOW, "full")[len(_WINDOW) - 1 + _PERIODS])


def pitches(stretches: list[Samples]) -> NDArray[np.float64]:
    """In hertz, for each stretch of SPAN frames. It is 0 where there is no voice."""
    spectra = abs(np.fft.rfft(np.array(stretches) * _WINDOW, _SIZE)[:, :_BELOW])
    likeness = np.fft.irfft(spectra, _SIZE)
    later = likeness[:, _PERIODS]
    is_voiced = later.max(axis=1) > PERIODIC * likeness[:, 0]
    return np.where(is_voiced, RATE / _PERIODS[(later / _FADING).argmax(axis=1)], 0.0)
