"""Scripts of every released format pass for ever.

The pytest plugin plays all that is in audio/, so they are not played again here. This only makes
sure that no one has changed them, or their clips, to make them pass.
"""

from hashlib import sha256
from pathlib import Path

import pytest

from voicegame.scripting.format import read_script
from voicegame.scripting.preflight import recording_in

AUDIO = Path(__file__).parents[2] / "audio"
RELEASED = {
    "donkey.txt": "455a40f9aff148b1",
    "lobby.txt": "f95f7d83a028e7e2",
    "one-egg.txt": "e8612a1d1f200612",
    "two-egg.txt": "40c5c9afebe5ee94",
    "format-2.txt": "28fc6c90339252f1",
    "format-3.txt": "7476a3ec55628789",
}


@pytest.mark.parametrize("name", RELEASED)
def test_a_released_script_is_unchanged_and_is_collected(name, pytestconfig):
    script = read_script(AUDIO / name)
    clips = sorted({recording_in(step) for step in script.steps} - {""})
    # Git on Windows may check text out with other line ends.
    text = (AUDIO / name).read_bytes().replace(b"\r\n", b"\n")
    data = b"".join([text, *((AUDIO / clip).read_bytes() for clip in clips)])
    assert sha256(data).hexdigest()[:16] == RELEASED[name]
    assert AUDIO in pytestconfig.getini("voicegame_scripts")
    assert "audio" in pytestconfig.getini("testpaths")
