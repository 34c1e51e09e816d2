from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from voicegame.language.sentences import explain
from voicegame.problem import Problem
from voicegame.settings import Settings
from voicegame.storage.settings_file import LARGEST, load, save

FIXTURE = Path(__file__).parent / "fixtures" / "format-1-settings.toml"
ALL_CHANGED = Settings(
    voice="British Woman",
    rate=260,
    speech_volume=70,
    effects_volume=30,
    detail="brief",
    roar="soft",
    mono=True,
    listening="wake",
    patience="long",
    microphone="USB Microphone",
    speaker="Headphones",
    screen_reader=True,
    direct_output=True,
    picture=False,
    instant_keys=True,
    reminders=False,
    hands="private",
    bots="hard",
    pace="slow",
    bot_turns="skip",
    set_up=True,
    tutorials_offered=("donkey",),
    keys={"z": "score", "f9": "hand", ";": "roll"},
    phrases={"giddy up": "build"},
)


def loaded(home, data):
    (home / "settings.toml").write_bytes(data if isinstance(data, bytes) else data.encode())
    settings, problem = load(home)
    return settings, problem and explain(problem)


def test_settings_of_format_1_open_whole(home):
    """This file is never regenerated: every later version must open it."""
    assert loaded(home, FIXTURE.read_bytes()) == (ALL_CHANGED, None)


def test_settings_survive_a_restart_whatever_order_they_were_made_in(home):
    before = Settings()
    for name, value in reversed(structs.asdict(ALL_CHANGED).items()):
        after = structs.replace(before, **{name: value})
        save(home, before, after)
        before = after
    assert load(home) == (ALL_CHANGED, None)


def test_a_file_from_notepad_reads_as_a_clean_one(home):
    text = '\ufeffRATE = 200\r\n\r\nDetail = "Brief"\r\nMONO = True\r\n[Keys]\r\nZ = "Score"\r\n'
    settings = Settings(rate=200, detail="brief", mono=True, keys={"z": "score"})
    assert loaded(home, text) == (settings, None)
    save(home, settings, settings.changed(rate=225))
    assert load(home) == (settings.changed(rate=225), None)


def test_a_change_keeps_comments_and_another_copys_changes(home):
    loaded(home, "# mine\nrate = 200\n")
    save(home, Settings(), Settings(mono=True))
    assert load(home)[0] == Settings(rate=200, mono=True)
    assert "# mine" in (home / "settings.toml").read_text()


def test_a_screen_reader_means_tap_to_talk_unless_listening_is_set(home):
    assert loaded(home, "screen_reader = true")[0].listening == "tap"
    assert loaded(home, 'screen_reader = true\nlistening = "always"')[0].listening == "always"


@pytest.mark.parametrize(
    "mistake",
    ["rate = 9000", "rate = fast", 'detail = "lots"', "speling = 1", "rate", 'voice = "a'],
)
def test_a_mistake_is_named_by_its_line_and_costs_only_that_line(home, mistake):
    text = f'mono = true\n\n{mistake}\nroar = "soft"\n'
    settings, told = loaded(home, text)
    assert settings == Settings(mono=True, roar="soft") and "line 3" in told
    assert [file.read_text() for file in (home / "set-aside").iterdir()] == [text]
    assert load(home) == (settings, None)


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"format = 2\nrate = 200", "newer"),
        ("rate = 200".encode("utf-16"), "UTF-8"),
        (b"#" * (LARGEST + 1), "too large"),
        (b"?\n" * 50, "damaged"),
    ],
)
def test_a_file_that_cannot_be_used_is_set_aside_and_never_overwritten(home, data, cause):
    (home / "settings.toml").write_bytes(data)
    with pytest.raises(Problem) as caught:
        save(home, Settings(), Settings(mono=True))
    assert cause in explain(caught.value)
    assert [file.read_bytes() for file in (home / "set-aside").iterdir()] == [data]
    assert load(home) == (Settings(mono=True), None)


@given(
    st.one_of(
        st.binary(),
        st.lists(st.sampled_from([*FIXTURE.read_text().split("\n"), "[", "x=", '"""'])).map(
            "\n".join
        ),
    )
)
def test_any_file_gives_settings_and_is_never_lost(data):
    with TemporaryDirectory() as folder:
        home = Path(folder)
        settings, told = loaded(home, data)
        assert isinstance(settings, Settings)
        assert bool(told) == (home / "set-aside").exists()
