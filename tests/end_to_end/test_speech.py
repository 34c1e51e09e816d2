"""The real program on the virtual sound card, with real Vosk and pyttsx3."""

import signal
import time

from tests.end_to_end.program import CLIPS, F2, PATIENCE, entries, speak, until

DRAGON = "play dragon --seed 13"


def test_speech_goes_in_a_move_is_made_and_narration_comes_out(start, room, model_path):
    with room.record() as tape:
        game = start(f"{DRAGON} --model {model_path}", env=room.env)
        game.type("effects volume 0", "Effects volume 0")
        speak(game, room, tape, "slt-roll-the-dice.flac", "You rolled 3")
        since = time.monotonic()
        until(lambda: len(tape.sound_times(since)) > 300)  # a second and a half of speech
    assert game.moves[0] == "roll"
    assert "roll" in [entry["command"] for entry in entries(game.log, "heard")]
    assert not entries(game.log, "typed")[1:]


def test_a_key_cuts_speech_off(start, room):
    with room.record() as tape:
        game = start(DRAGON, env=room.env)
        game.type("keyboard help", "Any key stops speech")
        since = time.monotonic()
        until(lambda: len(tape.sound_times(since)) > 50)
        game.press("x")
        tape.wait_for_quiet(1.5, timeout=PATIENCE)
        # Left alone, that help is over 3,000 blocks of sound.
        assert len(tape.sound_times(since)) < 1000


def test_screen_reader_mode_has_effects_and_tap_to_talk_but_no_voice(start, room, model_path):
    with room.record() as tape:
        game = start(f"{DRAGON} --screen-reader --model {model_path}", env=room.env)
        tape.wait_for_sound()  # the chime for your turn
        tape.wait_for_quiet(0.5)
        since = time.monotonic()
        game.type("keyboard help", "Any key stops speech")
        room.play(CLIPS / "slt-roll-the-dice.flac")
        tape.wait_for_quiet(0.5)
        assert not tape.sound_times(since)
        assert not game.moves

        def is_heard():
            game.press(F2)
            tape.wait_for_sound(since)
            tape.wait_for_quiet(0.3)
            room.play(CLIPS / "slt-roll-the-dice.flac")
            tape.wait_for_quiet(0.7)
            return game.moves

        assert until(is_heard)[0] == "roll"
    assert "\x1b" not in game.output


def test_the_sound_server_goes_and_comes_back(start, room, model_path):
    game = start(f"{DRAGON} --model {model_path}", env=room.env)
    game.type("turn", "It's your turn")
    room.stop()
    game.says("The speaker has gone")
    game.type("roll", "You rolled 3")
    room.start()
    for device in ("speaker", "microphone"):
        until(lambda device=device: f"The {device} is working now." in game.said)
    with room.record() as tape:
        game.type("turn", "It's your turn")
        tape.wait_for_sound()
        speak(game, room, tape, "slt-roll-the-dice.flac", "You rolled 5")
    assert sum("speaker has gone" in text for text in game.said) == 1


def test_a_killed_or_frozen_voice_is_restarted_and_loses_no_sentence(start, room):
    with room.record() as tape:
        game = start(DRAGON, env=room.env)
        tape.wait_for_sound()
        for blow, line in ((signal.SIGKILL, "turn"), (signal.SIGSTOP, "score")):
            game.type("stop")
            tape.wait_for_quiet(0.4)
            (voice,) = game.process.children()
            voice.send_signal(blow)
            since = time.monotonic()
            game.type(line)
            until(lambda since=since: len(tape.sound_times(since)) > 80)
            assert not voice.is_running()
    assert not any("voice has stopped" in text for text in game.said)


def test_a_microphone_of_zeros_is_explained(start, card, model_path):
    game = start(f"{DRAGON} --model {model_path}", env=card.env)
    game.says("The microphone gives only silence")
    game.type("roll", "You rolled 3")
