"""What may be cut off a command as company. No sound is needed."""

import pytest

from voicegame.language.hearing import Hearing
from voicegame.speech.hearing.company import is_nearly_refused


@pytest.mark.parametrize(
    ("near", "is_refused"),
    [
        (["kitten rule", "can't roll"], True),
        (["ha ha roll", "not not roll"], False),
        (["can't blue", "can roll"], False),
    ],
)
def test_a_refusal_just_behind_the_best_words_counts(near, is_refused):
    assert is_nearly_refused(near, Hearing("act", "roll", "roll")) == is_refused
