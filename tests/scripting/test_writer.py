"""A game that was played becomes a script that passes, and makes the same moves."""

import subprocess
import sys
import tempfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from voicegame.dialog.conversation import Conversation
from voicegame.dialog.driver import Driver
from voicegame.dialog.ports import Output, Ports
from voicegame.games import GAMES
from voicegame.language.hearing import Hearing, Stands, TakenBack
from voicegame.language.sentences import explain
from voicegame.problem import Problem
from voicegame.scripting.equipment import Equipment
from voicegame.scripting.format import read_script
from voicegame.scripting.reports import Result
from voicegame.scripting.runner import Runner
from voicegame.scripting.writer import ScriptWriter
from voicegame.settings import Settings
from voicegame.storage.saves import Saves
from voicegame.table import events
from voicegame.table.seating import new_setup
from voicegame.table.table import Table

USUAL = Settings(set_up=True, tutorials_offered=("donkey", "dragon"), hands="open")
TO_DRAGON = ["dragon", "one egg", "Zoë, bot"]


class Session(Output):
    def __init__(self, home, inputs, settings=USUAL, seed=13, setup=None):
        self.path, self.matches = home / "written.txt", []
        self.table = Table(Saves(home), seed)
        self.table.watchers.append(self.follow)
        self.writer = ScriptWriter(self.path, settings, self.table)
        conversation = Conversation(self.table, Ports(self), settings)
        driver = Driver(conversation)
        self.writer.attach(conversation, driver)
        conversation.play(setup) if setup else conversation.open_lobby()
        for each in inputs:
            if not conversation.is_over:
                {str: driver.typed, float: driver.wait}.get(type(each), driver.heard)(each)
        driver.settle()
        self.writer.close()
        conversation.close()
        self.text = self.path.read_text("utf-8")

    def tell(self, *_):
        pass

    def log(self, kind, **fields):
        self.writer.log(kind, fields)

    def follow(self, event):
        if isinstance(event, events.MatchChanged) and self.table.match:
            self.matches.append(self.table.match)

    def replays(self):
        result = Result(self.path)
        runner = Runner(read_script(self.path), Equipment(None, True), result)
        runner.run()
        assert self.matches and not result.failure
        played, replayed = self.matches, [match for _, match in runner.matches]
        return [m.playthrough.record.steps for m in played] == [
            m.playthrough.record.steps for m in replayed
        ]


def test_speech_a_lapsed_question_undo_and_settings_are_all_kept(home):
    inputs = [
        Hearing("act", "teach me the dragon", "tutorial dragon", is_provisional=True),
        TakenBack(),
        *TO_DRAGON,
        "my name is Mia",
        Hearing("ignore", "what a private remark"),
        Hearing("act", "roll", "roll", is_provisional=True),
        TakenBack(),
        Hearing("act", "roll the dice", "roll", is_provisional=True),
        0.5,
        Stands(),
        Hearing("ask", "roll", "roll"),
        *[1.0] * 30,
        "yes",
        Hearing("missed", "blorp"),
        "tally ho",
        "undo",
        "clip clop means roll",
        "clip clop",
        "x" * 2000,
    ]
    session = Session(home, inputs, USUAL.changed(phrases={"tally ho": "roll"}, bots="easy"))
    assert session.replays() and "relaunch" not in session.text and "private" not in session.text
    for line in ("heard: roll the dice | roll", "wait: 30", "type: undo", "type: tally ho"):
        assert f"\n{line}\n" in session.text


def test_saves_that_a_script_lacks_do_not_spoil_it(home):
    Session(home, [*TO_DRAGON, "roll", "roll"])
    resumed = Session(home, ["resume", "roll"], seed=500)
    assert resumed.replays() and "seed: 13" in resumed.text
    another = Session(home, ["no", *TO_DRAGON, "score", "roll"], seed=7)
    assert another.replays() and "\ntype: score\n" in another.text


def test_a_game_from_the_command_line_keeps_its_names_and_tokens(home):
    setup = new_setup(
        GAMES["donkey"],
        1,
        ["#2 | <b>: 李明:plum", "1", "bot:easy"],
        "hard",
        5,
        {"bridge_cards": 10},
        ["no-minus"],
    )
    session = Session(home, ["joker fruit", "hint"], setup=setup)
    assert session.replays() and "move: #2 | <b>: 李明 | joker fruit" in session.text


def test_the_command_line_writes_a_script_that_passes(tmp_path):
    def voicegame(*words, typed=""):
        command = [sys.executable, "-m", "voicegame", *words, tmp_path / "played.txt"]
        return subprocess.run(
            command, input=typed, encoding="utf-8", capture_output=True, check=True
        )

    voicegame("play", "dragon", "--text", "--write-script", typed="\n" * 300)
    assert "1 passed" in voicegame("script").stdout
    assert "\nwinner: " in (tmp_path / "played.txt").read_text("utf-8")


def test_a_file_that_cannot_be_written_is_refused_before_play(home):
    with pytest.raises(Problem):
        ScriptWriter(home / "no such folder" / "script.txt", USUAL, Table(Saves(home), 1))


WORDS = [*TO_DRAGON, "donkey", "two people", "roll", "push", "", "undo", "menu", "yes", "no", "1"]


@settings(max_examples=12)
@given(st.lists(st.sampled_from([*WORDS, "discard all", "tutorial", "quit", 60.0]), max_size=15))
def test_any_play_gives_a_script_that_passes(tmp_path_factory, inputs):
    assert Session(tmp_path_factory.mktemp("home"), [*TO_DRAGON, *inputs]).replays()


@pytest.mark.linux
def test_a_full_disk_is_named_and_a_full_temporary_folder_loses_nothing(home, monkeypatch):
    monkeypatch.setattr(tempfile, "tempdir", str(home / "cannot be written"))
    assert "move: Zoë | roll" in Session(home, [*TO_DRAGON, "roll"]).text
    (home / "written.txt").unlink()
    (home / "written.txt").symlink_to("/dev/full")
    with pytest.raises(Problem) as caught:
        Session(home, [])
    assert explain(caught.value).endswith("written.txt, because the disk is full.")
