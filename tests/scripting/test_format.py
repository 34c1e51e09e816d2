from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from voicegame.language.sentences import explain
from voicegame.problem import Problem
from voicegame.scripting.format import LARGEST, WORDS, parse, read_script
from voicegame.scripting.preflight import inspect
from voicegame.scripting.setup import DEFAULTS, settings_for, setup_for


def test_a_script_from_notepad_or_a_word_processor_reads_as_a_clean_one(tmp_path):
    file = tmp_path / "script.txt"
    lines = [
        "GAME: Dragon",
        "",
        " Eggs : 2",
        "Format:\xa02",
        "Setting: Screen Reader = ON",
        "setting: detail = \u201cBrief\u201d",
        "setting: voice = British Woman",
        "setting: keys.Z = Score",
        "Rule: Icebergs=5",
        "Noise: \u201345\xa0dB",
        "Wait: 1.5 Seconds\t",
        "NOT  Move: Roll",
    ]
    file.write_bytes("\r\n".join(lines).encode("utf-8-sig"))
    script = read_script(file)
    settings = settings_for(script, script.launches[0], DEFAULTS[2])
    assert settings == DEFAULTS[2].changed(
        screen_reader=True,
        detail="brief",
        voice="British Woman",
        keys={"z": "score"},
        rules={"icebergs": 5},
    )
    parts = setup_for(script, script.launches[0], settings, 0).parts
    assert (parts["eggs_to_win"], parts["icebergs"]) == (2, 5)
    noise, wait, move = script.steps
    assert (noise.value, wait.seconds, move.word, move.line) == ("-45 dB", 1.5, "move", 12)
    assert move.is_negated


MISTAKES = [
    ("\nshout: roll", "line 2: a line starts with"),
    ("game: chess", "line 1: game takes"),
    ("type: roll\nseed: 1", "line 2: the set-up must come before"),
    ("format: 4", "newer voicegame"),
    ("game: donkey\neggs: 2\nplayers: A,B\ntype: x", "line 2: Dashing Donkey has no such"),
    ("game: donkey\nplayers: A,A\ntype: x", "line 2: Two players"),
    ("players: A,B\ntype: x", "line 1: players needs a game"),
    ("expect:", "line 1: this line needs"),
    ("# nothing", "no steps"),
    ("type: roll".encode("utf-16"), "UTF-8"),
    ("#" * (LARGEST + 1), "too large"),
    ("move: roll", 'line 1: this line needs "format: 2"'),
    ("format: 2\nrolls: 3", 'line 2: this line needs "format: 3"'),
    ("format: 3\nhand: Ada | joker\nsilent:", "line 2: hand needs a game"),
    ("format: 3\nscore: Ada | two", "line 2: score takes"),
    ("format: 3\nmake: sneeze", "line 2: make takes clap or hum"),
    ("format: 3\nnot mvoe: roll", "Did you mean move?"),
    ("format: 2\nnot command: rol", "line 2: there is no command called rol. Did you mean roll?"),
    ("format: 2\nnot command: explain jokre", "Did you mean explain joker?"),
    ("format: 2\nnot command: score; trun", "Did you mean turn?"),
    ("format: 2\nnot command: can discard build", "there is no command"),
    ("format: 2\nunsure: roll | rol\nnot move:", "line 2: there is no command called rol."),
    ("format: 2\nnot move: Ada | rol", "there is no move called rol. Did you mean roll?"),
    ("format: 2\nnot move: play apple", "there is no move called play apple."),
    ("format: 2\nnot question: quitt", "there is no question called quitt. Did you mean quit?"),
    ("format: 2\ntype: roll", "checks nothing"),
    ("format: 2\nclip: gone.wav | roll\nsilent:", "line 2: There is no recording called"),
    ("format: 2\nnoise: gone.wav | -40\nsilent:", "line 2: There is no recording called"),
    ("format: 2\nnoise: 20", "line 2: noise takes"),
    ("format: 2\nwait: 1,5", "line 2: wait takes"),
    ("format: 2\nnot sound: raor", "line 2: there is no sound called raor. Did you mean roar?"),
    ("format: 2\npattern: (", "line 2: this is not a regular expression"),
    ("format: 2\ninterrupt: 1\nsilent:", "line 2: an interrupt must be followed"),
    ("format: 2\nsetting: speed = 1\nsilent:", "line 2: there is no setting called speed"),
    ("format: 2\nsetting: rate = 9000\nsilent:", "line 2: rate cannot be 9000"),
    ("format: 2\ngame: dragon\nrule: icebergs = 0\nsilent:", "line 3: The house rule icebergs"),
    (
        "format: 2\ngame: dragon\nrule: icebregs = 3\nsilent:",
        "line 3: there is no rule called icebregs. Did you mean icebergs?",
    ),
    ("format: 2\nhouse: no such\nsilent:", "line 2: there is no house rule called no-such."),
]


@pytest.mark.parametrize(("data", "cause"), MISTAKES, ids=range(len(MISTAKES)))
def test_a_mistake_is_named_with_its_line(tmp_path, data, cause):
    (tmp_path / "script.txt").write_bytes(data if isinstance(data, bytes) else data.encode())
    with pytest.raises(Problem) as caught:
        inspect(read_script(tmp_path / "script.txt"), is_typed=True)
    assert cause in explain(caught.value)


TEXT = st.text("ab1 .=|,-(\0\u00b2\u0663", max_size=8)


@given(st.lists(st.tuples(st.sampled_from(list(WORDS)), TEXT).map(":".join), max_size=3))
def test_any_text_is_a_script_or_gets_a_sentence(lines):
    try:
        assert inspect(parse("\n".join(["format: 2", *lines]), Path("any.txt")), True) == []
    except Problem as problem:
        assert "any.txt" in explain(problem)
