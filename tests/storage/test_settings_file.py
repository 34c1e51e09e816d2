import errno
import os
import tomllib
from contextlib import suppress
from operator import ne
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import structs

from voicegame.language.sentences import explain
from voicegame.problem import Problem
from voicegame.settings import MOST_OWN, Settings
from voicegame.storage.settings_file import LARGEST, load, save
from voicegame.storage.settings_text import TABLES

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
LATER_FIXTURE = FIXTURE.with_stem("format-1-settings-0.2")
ALL_LATER = ALL_CHANGED.changed(
    story=False,
    house_rules=("short-bridge", "sleepy"),
    rules={"icebergs": 5},
    misheard={"role = roll": 2, "built = build": 1},
)
NEWEST_FIXTURE = FIXTURE.with_stem("format-1-settings-0.3")
ALL_NEWEST = ALL_LATER.changed(
    **{"switch": "sound", "scan_time": 3.5, "scan_first": 2, "scan_rest": 0, "braille": 20},
    **{"own_dice": True, "counting": True, "hints": "off", "name_asked": True, "jokes_told": 3},
)


def loaded(home, data):
    (home / "settings.toml").write_bytes(data if isinstance(data, bytes) else data.encode())
    settings, problem = load(home)
    return settings, problem and explain(problem)


def test_settings_of_format_1_open_whole(home):
    """This file is never regenerated: every later version must open it."""
    assert loaded(home, FIXTURE.read_bytes()) == (ALL_CHANGED, None)


def test_the_settings_added_in_0_2_open_whole(home):
    """Nor is this one."""
    assert loaded(home, LATER_FIXTURE.read_bytes()) == (ALL_LATER, None)


def test_the_settings_added_in_0_3_open_whole(home):
    """Nor this, which differs from the default in every setting."""
    assert loaded(home, NEWEST_FIXTURE.read_bytes()) == (ALL_NEWEST, None)
    assert all(map(ne, structs.astuple(ALL_NEWEST), structs.astuple(Settings())))


def test_settings_survive_a_restart_whatever_order_they_were_made_in(home):
    for name, value in reversed(structs.asdict(ALL_NEWEST).items()):
        save(home, {name: value})
    assert load(home) == (ALL_NEWEST, None)


def test_a_file_from_notepad_reads_as_a_clean_one(home):
    text = '\ufeffRATE = 200\r\n\r\nDetail = "Brief"\r\nMONO = True\r\n[Keys]\r\nZ = "Score"\r\n'
    settings = Settings(rate=200, detail="brief", mono=True, keys={"z": "score"})
    assert loaded(home, text) == (settings, None)
    save(home, {"rate": 225})
    assert load(home) == (settings.changed(rate=225), None)


def test_a_change_keeps_comments_and_another_copys_changes(home):
    loaded(home, "# mine\nrate = 200\n")
    save(home, {"mono": True})
    assert load(home)[0] == Settings(rate=200, mono=True)
    assert "# mine" in (home / "settings.toml").read_text("utf-8")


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
    assert [file.read_text("utf-8") for file in (home / "set-aside").iterdir()] == [text]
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
        save(home, {"mono": True})
    assert cause in explain(caught.value)
    assert [file.read_bytes() for file in (home / "set-aside").iterdir()] == [data]
    assert load(home) == (Settings(mono=True), None)


@pytest.mark.parametrize("room_for", [0, 1])
def test_a_mistake_on_a_full_disk_leaves_the_file_in_place(home, monkeypatch, room_for):
    """A test cannot fill a disk, so writes fail here as they would on one."""
    room = iter(range(room_for))

    def fsync(_):
        if next(room, None) is None:
            raise OSError(errno.ENOSPC, "full")

    monkeypatch.setattr(os, "fsync", fsync)
    text = "screen_reader = true\nrate = fast\n"
    settings, told = loaded(home, text)
    assert settings.screen_reader and "line 2, so I have left it as it is" in told
    with pytest.raises(Problem) as caught:
        save(home, {"mono": True})
    assert "the disk is full" in explain(caught.value)
    assert (home / "settings.toml").read_text("utf-8") == text and not list(
        home.glob("set-aside/*")
    )


@pytest.mark.parametrize("table", TABLES)
@pytest.mark.parametrize(
    ("line", "changes"),
    [
        ('Hands = "Private"', {"hands": "private"}),
        ('pace = "slow"', {"pace": "slow"}),
        ("rate = 300", {"rate": 300}),
        ("mono = TRUE", {"mono": True}),
        ('voice = "British Woman"', {"voice": "British Woman"}),
    ],
)
def test_a_setting_added_under_a_table_is_a_setting(home, table, line, changes):
    settings = Settings(rate=200).changed(**changes)
    assert loaded(home, f"rate = 200\n[{table}]\n{line}") == (settings, None)
    save(home, {"roar": "off"})
    assert load(home) == (settings.changed(roar="off"), None)
    assert tomllib.loads((home / "settings.toml").read_text("utf-8"))[table] == {}


def test_a_mistaken_setting_under_a_table_is_named(home):
    settings, told = loaded(home, '[phrases]\nhands = "privat"')
    assert settings == Settings() and "line 2" in told


def test_a_phrase_may_have_the_name_of_a_setting(home):
    phrases = {"voice": "next voice", "pace": "faster"}
    assert loaded(home, '[phrases]\nvoice = "next voice"\npace = "faster"')[0].phrases == phrases
    save(home, {"phrases": {"detail": "brief"}})
    assert load(home) == (Settings(phrases=phrases | {"detail": "brief"}), None)


def test_entries_under_a_mistaken_heading_do_not_join_the_table_above(home):
    settings, told = loaded(home, '[phrases]\ngo = "roll"\n[kees]\nz = "score"\nmono = true')
    assert settings == Settings(mono=True, phrases={"go": "roll"}) and "line 3" in told


def test_a_new_phrase_keeps_the_tables_comments_and_another_copys_phrase(home):
    text = 'format = 1\n\n[Phrases] # ours\n# for Mia\nGo = "roll" # short\nold = "hand"\n'
    loaded(home, text)
    save(home, {"phrases": {"giddy up": "build"}})
    save(home, {"phrases": {"go": "push", "old": None, "never there": None}})
    after = text.replace("roll", "push").replace('old = "hand"', '"giddy up" = "build"')
    assert (home / "settings.toml").read_text("utf-8") == after


def test_a_table_that_another_copy_has_filled_is_not_overfilled(home):
    phrases = {f"word {number}": "roll" for number in range(MOST_OWN)}
    save(home, {"phrases": phrases})
    with pytest.raises(Problem) as caught:
        save(home, {"phrases": {"more": "roll"}})
    assert "no room" in explain(caught.value)
    assert load(home) == (Settings(phrases=phrases), None)


@pytest.mark.parametrize(
    "text",
    [
        'rate = 100\nRate = 200\n[keys]\nZ = "hand"\nz = "score"',
        'Rate = 100\n[keys]\nz = "hand"\n[KEYS]\nz = "score"\nrate = 200',
        'rate = 100\nrate = 200\nkeys = { z = "score" }',
        'keys.z = "score"\nrate = 200\ntutorials_offered = [\n  # none [yet]\n]',
    ],
)
def test_the_last_value_counts_and_a_change_sticks_however_it_is_written(home, text):
    assert loaded(home, text) == (Settings(rate=200, keys={"z": "score"}), None)
    save(home, {"rate": 225, "keys": {"z": None, "x": "hand"}})
    assert load(home) == (Settings(rate=225, keys={"x": "hand"}), None)
    assert tomllib.loads((home / "settings.toml").read_text("utf-8"))["keys"] == {"x": "hand"}


def test_a_setting_is_written_even_if_it_was_in_force_already(home):
    save(home, {"screen_reader": True, "rate": 175})
    assert (home / "settings.toml").read_text(
        "utf-8"
    ) == "format = 1\nscreen_reader = true\nrate = 175\n"


@pytest.mark.linux
@pytest.mark.parametrize("text", ["rate = 200", "rate = 200\noops", "format = 2"])
def test_a_link_stays_a_link(home, tmp_path, text):
    target = tmp_path / "shared.toml"
    target.write_text(text)
    (home / "settings.toml").symlink_to(target)
    load(home)
    with suppress(Problem):
        save(home, {"mono": True})
    assert (home / "settings.toml").readlink() == target
    kept = {"format": 2} if "format" in text else {"format": 1, "rate": 200, "mono": True}
    assert tomllib.loads(target.read_text("utf-8")) == kept
    copies = [file.read_text("utf-8") for file in home.glob("set-aside/*")]
    assert copies == ([text] if "oops" in text else [])


def test_a_large_file_is_not_read_again_for_each_mistake(home, monkeypatch):
    read, loads = [], tomllib.loads
    monkeypatch.setattr(tomllib, "loads", lambda text: read.append(len(text)) or loads(text))
    text = "mono = true\n" + ("# a note\n" * 550 + "rate = 9000\n") * 19
    settings, told = loaded(home, text)
    assert settings == Settings(mono=True) and "line 552" in told and sum(read) < len(text)


@given(
    st.one_of(
        st.binary(),
        st.lists(st.sampled_from([*FIXTURE.read_text("utf-8").split("\n"), "[", "x=", '"""'])).map(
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
        save(home, {"rate": 99})
        assert load(home) == (settings.changed(rate=99), None)


def test_two_running_copies_keep_each_others_house_rules(home):
    def choose(before, *rules):
        now = before.changed(house_rules=rules)
        save(home, now.changes_from(before, ["house_rules"]), before)
        return now

    first = choose(Settings(), "sleepy")
    choose(Settings(), "short-bridge")
    assert load(home)[0].house_rules == ("sleepy", "short-bridge")
    choose(first, "grumpy")
    assert load(home)[0].house_rules == ("short-bridge", "grumpy")
