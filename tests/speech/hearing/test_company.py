"""What may be cut off a command as company. No sound is needed."""

from types import SimpleNamespace

import pytest

from tests.speech.hearing.evidence import DONKEY
from voicegame.language.hearing import Hearing
from voicegame.speech.hearing.company import is_nearly_refused, may_have_been_words
from voicegame.speech.hearing.cutting import Cut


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


@pytest.mark.parametrize(
    ("whole", "were_words"),
    [("who built it", True), ("good build it", True), ("bid build it", False), ("who", False)],
)
def test_the_start_of_a_question_or_of_praise_is_no_false_start(whole, were_words):
    sound, part = SimpleNamespace(clearance=40, pitch=120), Hearing("act", "build it", "build")
    cut = Cut(sound, [], runs_on=True)
    assert may_have_been_words(sound, cut, Hearing("ignore", whole), part, DONKEY) == were_words
