"""How much a voice is slowed for the model."""

from voicegame.speech.hearing.slowing import MOST, Slowing


def test_a_lesson_holds_for_that_voice_alone():
    slowing = Slowing()
    child, man = slowing.of(260), slowing.of(110)
    slowing.learn(255, 1.1)
    assert slowing.of(260) > child
    assert slowing.of(110) == man


def test_lessons_never_carry_it_past_what_the_model_can_read():
    slowing = Slowing()
    for _ in range(20):
        slowing.learn(300, 1.1)
    assert slowing.of(300) <= MOST
    before = slowing.of(300)
    slowing.learn(300, 0.91)
    assert slowing.of(300) < before
