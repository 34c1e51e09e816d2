"""Changing settings, by a command or through numbered menus."""

from functools import partial
from typing import TYPE_CHECKING, cast, get_args, get_type_hints

from msgspec import ValidationError

from voicegame.dialog.device import Part
from voicegame.dialog.family import wishes
from voicegame.dialog.questions import Option, numbered, way_back
from voicegame.language.sentences import say
from voicegame.problem import Problem
from voicegame.settings import FASTEST, SLOWEST, Settings

if TYPE_CHECKING:
    from voicegame.dialog.conversation import Conversation

# A command, its setting, its step and its ends. Speech is never nudged into silence.
NUDGES = {
    "faster": ("rate", 25, SLOWEST, FASTEST),
    "slower": ("rate", -25, SLOWEST, FASTEST),
    "louder": ("speech_volume", 10, 10, 100),
    "quieter": ("speech_volume", -10, 10, 100),
    "effects louder": ("effects_volume", 10, 0, 100),
    "effects quieter": ("effects_volume", -10, 0, 100),
}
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
}


def obey(talk: "Conversation", command: str) -> bool:
    verb, *rest = command.split()
    if command in NUDGES:
        name, step, least, most = NUDGES[command]
        _set(talk, name, max(least, min(most, getattr(talk.settings, name) + step)))
    elif verb == "next":
        _next(talk, cast(Part, rest[0]))
    elif verb == "set":
        name, word = rest
        _set(talk, name, int(word) if word.isdecimal() else _values(name)[word])
    elif command == "settings":
        menus = [Option(say(f"settings-menu-{m}"), partial(_open, talk, m)) for m in MENUS]
        talk.ask(numbered(say("settings-which"), [*menus, way_back(talk.prompt)], "settings"))
    else:
        return False
    return True


def _values(name: str) -> dict[str, object]:
    kind = get_type_hints(Settings)[name]
    return {"on": True, "off": False} if kind is bool else {word: word for word in get_args(kind)}


def _state(name: str, value: object) -> str:
    word = ("on" if value else "off") if isinstance(value, bool) else str(value)
    return say(f"settings-{name.replace('_', '-')}", value=word)


def _set(talk: "Conversation", name: str, value: object) -> None:
    if name == "hands" and not talk.is_host:
        raise Problem("talk-host-only")
    if name == "screen_reader" and value:
        talk.say("setup-reader-on")  # while the game still has its own voice
    try:
        talk.change(**{name: value})
    except ValidationError:
        least, most = (SLOWEST, FASTEST) if name == "rate" else (0, 100)
        raise Problem("settings-range", least=least, most=most) from None
    talk.say_text(_state(name, value))
    if name == "bots" and talk.match:
        talk.scene.wishes += (partial(wishes.bots_at, str(value)),)
    if name == "hands" and talk.match and talk.scene.is_playing:
        talk.match.set_private(value == "private")


def _next(talk: "Conversation", part: Part) -> None:
    names = talk.device.names(part)
    if len(names) < 2:
        raise Problem("settings-no-other", part=part)
    current = getattr(talk.settings, part)
    _set(talk, part, names[(names.index(current) + 1 if current in names else 1) % len(names)])


def _open(talk: "Conversation", menu: str) -> None:
    def nudge(command: str) -> None:
        talk.questions.open(question)  # stays open, so that the same number goes a step further
        obey(talk, command)

    options = [
        Option(_state(entry, getattr(talk.settings, entry)), partial(_choose, talk, entry))
        if hasattr(talk.settings, entry)
        else Option(say(f"settings-option-{entry.replace(' ', '-')}"), partial(nudge, entry))
        for entry in MENUS[menu]
    ]
    question = numbered(say(f"settings-menu-{menu}"), [*options, way_back(talk.prompt)], "settings")
    talk.ask(question)


def _choose(talk: "Conversation", name: str) -> None:
    def take(value: object) -> None:
        _set(talk, name, value)
        if name != "hands" or not talk.scene.is_playing:
            talk.prompt()

    values = _values(name).values()
    options = (Option(_state(name, value), partial(take, value)) for value in values)
    talk.ask(numbered(say("settings-which-value"), options, "setting"))
