"""Changing settings, by a command or through numbered menus."""

from functools import partial
from typing import cast, get_args, get_type_hints

from msgspec import ValidationError

from voicegame.dialog.commands.arguments import WORD, one_of
from voicegame.dialog.commands.declaration import Who, command
from voicegame.dialog.commands.page import LOOKS
from voicegame.dialog.context import Context, Kind
from voicegame.dialog.ports import Part
from voicegame.dialog.questions import Option, numbered, suggestion, way_back
from voicegame.dialog.situation import Situation
from voicegame.language.sentences import say
from voicegame.problem import Problem
from voicegame.settings import FASTEST, FEWEST_CELLS, LONGEST_SCAN, MOST_CELLS, SLOWEST, Settings
from voicegame.table import dealing
from voicegame.table.wishes import Wish

# A command, its setting, its step and its ends. Speech is never nudged into silence.
NUDGES = {
    "slower": ("rate", -25, SLOWEST, FASTEST),
    "faster": ("rate", 25, SLOWEST, FASTEST),
    "louder": ("speech_volume", 10, 10, 100),
    "quieter": ("speech_volume", -10, 10, 100),
    "effects louder": ("effects_volume", 10, 0, 100),
    "effects quieter": ("effects_volume", -10, 0, 100),
    "scan slower": ("scan_time", 1, 1, LONGEST_SCAN),
    "scan faster": ("scan_time", -1, 1, LONGEST_SCAN),
}
RANGES = {"rate": (SLOWEST, FASTEST), "braille": (FEWEST_CELLS, MOST_CELLS)}
RANGES |= dict.fromkeys(("scan_time", "scan_first", "scan_rest"), (0, LONGEST_SCAN))
# Settings that would do nothing in a browser alone, and what it says of them.
OF_THE_PROGRAM = dict.fromkeys(("listening", "patience"), "site-no-microphone")
OF_THE_PROGRAM |= dict.fromkeys(
    ("screen_reader", "direct_output", "instant_keys"), "site-no-terminal"
)
# Each entry is a command, or the name of a setting that has a few values.
MENUS = {
    "speech": (
        "faster",
        "slower",
        "louder",
        "quieter",
        "next voice",
        "detail",
        "story",
        "reminders",
    ),
    "sound": ("effects louder", "effects quieter", "roar", "mono", "next speaker"),
    "listening": ("listening", "patience", "next microphone"),
    "screen": ("screen_reader", "direct_output", "picture", "instant_keys"),
    "play": ("bots", "pace", "bot_turns", "hands"),
    "helping": ("switch", "scan slower", "scan faster", "hints", "counting", "own_dice"),
}


def _has_a_switch(situation: Situation) -> None:
    if situation.settings.switch == "off":
        raise Problem("settings-no-switch")


def nudged(settings: Settings, which: str) -> tuple[str, object]:
    name, step, least, most = NUDGES[which]
    return name, max(least, min(most, getattr(settings, name) + step))


def value_of(name: str, word: str) -> object:
    if name == "braille" and word.isdecimal() and 0 < int(word) < FEWEST_CELLS:
        raise Problem("settings-range", least=FEWEST_CELLS, most=MOST_CELLS)
    return int(word) if word.isdecimal() else _values(name).get(word)


def nudge(which: str, context: Context) -> None:
    _set(context, *nudged(context.settings, which))


for _which, (_name, *_) in NUDGES.items():
    _menu = "always" if _name == "rate" else ""
    command(_which, kind=Kind.NUDGE, menu=_menu, is_aside=True)(partial(nudge, _which))


@command("next", one_of(get_args(Part)), kind=Kind.CHANGE, is_local=True)
def next_device(context: Context, part: str) -> None:
    names = context.ports.hardware.names(cast(Part, part))
    if len(names) < 2:
        raise Problem("settings-no-other", part=part)
    current = getattr(context.settings, part)
    _set(context, part, names[(names.index(current) + 1 if current in names else 1) % len(names)])


@command("set", one_of(Settings.__struct_fields__), WORD, kind=Kind.CHANGE)
def set_value(context: Context, name: str, word: str) -> None:
    if name in OF_THE_PROGRAM and not context.ports.has_program:
        raise Problem(OF_THE_PROGRAM[name])
    if name == "screen_reader" and word == "on":
        context.say("setup-reader-on")  # while the game still has its own voice
    _set(context, name, value_of(name, word))
    if name == "switch" and word != "off":
        context.say("settings-switch-how", value=word)


@command("set hands", WORD, kind=Kind.CHANGE, who=Who.HOST)
def set_hands(context: Context, word: str) -> None:
    set_value(context, "hands", word)
    if context.is_playing:
        context.table.set_private(word == "private")


@command("set own_dice", WORD, kind=Kind.CHANGE, who=Who.HOST)
def set_own_dice(context: Context, word: str) -> None:
    set_value(context, "own_dice", word)


@command("set bots", WORD, kind=Kind.CHANGE, who=Who.HOST)
def set_bots(context: Context, level: str) -> None:
    set_value(context, "bots", level)
    if not context.is_lesson:
        dealing.wish(context.table, Wish("level", word=level))


@command("switch off", needs=[_has_a_switch], menu="switch")
def ask_to_stop_scanning(context: Context) -> None:
    """A slip would leave the player with no way to start it again."""
    context.ask(suggestion("switch", say("settings-confirm-switch-off"), "set switch off"))


@command("settings", menu="main")
def settings(context: Context) -> None:
    names = [menu for menu in MENUS if _entries(context, menu)]
    menus = [Option(say(f"settings-menu-{m}"), partial(_open, context, m)) for m in names]
    context.ask(numbered("settings", say("settings-which"), [*menus, way_back()]))


def _entries(context: Context, menu: str) -> list[str]:
    """A page has a look of its own, no terminal, and perhaps no sound devices to choose from."""
    if not context.ports.is_page:
        return list(MENUS[menu])
    lacking = {"screen_reader", "direct_output", "instant_keys"}
    lacking |= {f"next {part}" for part in get_args(Part) if not context.ports.hardware.names(part)}
    if "next microphone" in lacking:
        lacking |= {"listening", "patience"}
    looks = [f"look {look}" for look in LOOKS] if menu == "screen" else []
    return looks + [entry for entry in MENUS[menu] if entry not in lacking]


def _values(name: str) -> dict[str, object]:
    kind = get_type_hints(Settings)[name]
    return {"on": True, "off": False} if kind is bool else {word: word for word in get_args(kind)}


def state(name: str, value: object) -> str:
    word = ("on" if value else "off") if isinstance(value, bool) else str(value)
    word = word.removesuffix(".0") if isinstance(value, float) else word
    word = "off" if (name, value) == ("braille", 0) else word
    return say(f"settings-{name.replace('_', '-')}", value=word)


def _set(context: Context, name: str, value: object) -> None:
    try:
        context.change(**{name: value})
    except ValidationError:
        least, most = RANGES.get(name, (0, 100))
        raise Problem("settings-range", least=least, most=most) from None
    context.say_text(state(name, value))


def _open(context: Context, menu: str) -> None:
    def repeatable(entry: str) -> None:
        context.questions.open(question)  # stays open, so that the same number goes a step further
        context.run(entry)

    options = [
        Option(state(entry, getattr(context.settings, entry)), partial(_choose, context, entry))
        if hasattr(context.settings, entry)
        else Option(say(f"label-{entry.replace(' ', '-')}"), partial(repeatable, entry))
        for entry in _entries(context, menu)
    ]
    question = numbered("settings", say(f"settings-menu-{menu}"), [*options, way_back()])
    context.ask(question)


def _choose(context: Context, name: str) -> None:
    values = _values(name).items()
    options = (Option(state(name, value), f"set {name} {word}") for word, value in values)
    context.ask(numbered("setting", say("settings-which-value"), options))
