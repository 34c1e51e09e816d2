"""What reaches the screen: the picture, plain lines for a screen reader, and private hands."""

import os
import re
import subprocess
import sys

import pyte

from tests.end_to_end.program import COMMAND, ESCAPE, F1, UP, entries, until
from voicegame.language.sentences import say

PRIVATE = "play donkey --seed 19 --players Ada,Ben"
CARDS = re.compile(r"You hold|You draw|joker|discard")


def screen(game):
    """The scrollback, and then what is on the screen."""
    rows, columns = game.size
    terminal = pyte.HistoryScreen(columns, rows, history=10_000)
    pyte.Stream(terminal).feed(game.output)
    gone = ["".join(row[x].data for x in range(columns)) for row in terminal.history.top]
    return "\n".join(line.rstrip() for line in (*gone, *terminal.display))


def test_the_picture_shrinks_and_then_says_that_it_has_no_room(start):
    game = start("play dragon --text --seed 13", size=(16, 54))
    until(lambda: "TO HOME" in screen(game))
    game.type("picture on", "Picture on")
    game.type("turn", "your turn")
    assert not any("too small" in text for text in game.said)
    game.child.setwinsize(6, 54)
    game.type("picture on", "too small for the picture")


def test_no_color_is_obeyed_words_are_not_split_and_the_picture_turns_off(start):
    game = start("play dragon --text --seed 13", env=os.environ | {"NO_COLOR": "1"}, size=(24, 40))
    until(lambda: "BIG SNORE" in screen(game))
    game.type("picture off", "Picture off")
    until(lambda: "Picture off" in screen(game) and "BIG SNORE" not in screen(game))
    assert max(len(line.rstrip()) for line in screen(game).splitlines()) < 40
    styles = {
        code for codes in re.findall(r"\x1b\[([\d;]*)m", game.output) for code in codes.split(";")
    }
    assert styles <= {"0", "1", "7"}  # plain, bold and reversed


def test_screen_reader_mode_only_appends_from_first_question_to_exit(start):
    game = start("--text")
    game.type("yes", "Which game?")
    game.type("quit")
    assert game.wait() == 0
    again = start("play donkey --text --seed 19")
    again.press("sco\t\r", "basket is empty")
    again.press(UP + "x\x7f\r" + F1, "Any key stops")
    again.press(ESCAPE, "Say a move")
    again.type("1", "Your turn")
    again.press("\x03")
    assert again.wait() == 130
    for run in (game, again):
        assert not re.search(r"[\x00-\x07\x0b\x0c\x0e-\x1f\u2500-\u259f]", run.output)
        assert all(text in " ".join(run.output.split()) for text in run.said)
        assert max(map(len, run.output.splitlines())) < 80  # so no word is read in two halves
    assert "\nscore\r\n" in again.output  # a completion is written whole


def test_screen_reader_mode_turns_on_and_off_in_mid_game(start):
    game = start("play dragon --text --seed 13")
    game.type("screen reader on", "mode on")
    game.shows("\x1b[?2004l")  # the last of the drawn prompt
    game.type("roll", "Your turn")
    game.type("turn", "It's your turn")
    game.shows("It's your turn")
    assert "\x1b" not in game.output.partition("You rolled 3")[2]
    assert "BIG SNORE" not in screen(game)
    game.type("screen reader off", "mode off")
    until(lambda: "BIG SNORE" in screen(game))


def test_a_private_hand_leaves_nothing_in_scrollback_or_history(start):
    game = start(PRIVATE + " --text", size=(14, 40))
    game.type("private hands", "Hands private")
    game.type("ready", "You hold")
    until(lambda: "You hold" in screen(game).partition("Hands private")[2])
    for line in ("moves", "hint", "hand", "help", "use a joker"):
        game.type(line)
    game.type("hand", "You hold")
    game.type("put an apple in", "Pass the headphones to Ben")
    game.press(UP + "\r", "You hold")
    assert entries(game.log, "typed")[-1]["text"] == "ready"
    game.press("\x04")
    assert game.wait() == 0
    left = " ".join(screen(game).partition("Hands private")[2].split())
    assert not CARDS.search(left.replace(say("donkey-help"), "")), left  # which lists every move


def test_in_braille_the_cursor_rests_on_a_private_hand_which_then_leaves_no_trace(start):
    game = start(PRIVATE + " --text --braille 20", size=(12, 40))
    game.type("private hands", "Hands private")
    until(lambda: screen(game).rstrip().endswith("\nAda: Say ready."), lambda: screen(game))
    game.type("ready", "You hold")
    until(lambda: re.search(r"\n.*pple.* \+\d$", screen(game).rstrip()), lambda: screen(game))
    game.type("put an apple in", "Pass the headphones to Ben")
    until(lambda: screen(game).rstrip().endswith("\nBen: Say ready."), lambda: screen(game))
    left = screen(game).partition("Hands private")[2]
    assert not re.search(r"hold|draw|joker|bridge|\+", left), left
    assert max(map(len, screen(game).splitlines())) < 20


def test_with_a_screen_reader_a_private_hand_is_spoken_and_never_printed(start, room, model_path):
    game = start(f"{PRIVATE} --screen-reader --braille 40 --model {model_path}", env=room.env)
    game.type("private hands", "Hands private")
    game.type("effects volume 0", "Effects volume 0")
    with room.record() as tape:
        tape.wait_for_quiet(0.3)
        before = len(tape.sound_times())
        game.type("ready", "You hold")
        until(lambda: len(tape.sound_times()) > before + 100)
    game.press("dis\t\t" + ESCAPE + ESCAPE, "Say a move")
    game.press("\x04")
    assert game.wait() == 0
    printed = game.output.partition("Hands private")[2]
    assert not CARDS.search(printed) and "bridge" not in printed and "Ada's turn." in printed


def test_text_mode_loads_no_audio_library():
    run = subprocess.run(
        [sys.executable, "-X", "importtime", *COMMAND[1:], "play", "donkey", "--text"],
        input="hint\nmoves\n1\nnext voice\nsounds\nlouder\n",
        capture_output=True,
        text=True,
        check=True,
    )
    loaded = {line.rpartition("|")[2].strip() for line in run.stderr.splitlines()}
    assert "voicegame.app.loop" in loaded
    assert not loaded & {"numpy", "vosk", "sounddevice", "soundfile", "soxr", "pyttsx3"}
