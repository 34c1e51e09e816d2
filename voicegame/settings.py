"""What a player can set, and the values that each setting takes."""

from collections.abc import Collection
from typing import Annotated, Literal

from msgspec import Meta, Struct, ValidationError, convert, structs

SLOWEST, FASTEST = 80, 450
MOST_OWN, LONGEST_PHRASE = 50, 60  # a player's own keys and phrases
FEWEST_CELLS, MOST_CELLS = 12, 88
LONGEST_SCAN = 30  # seconds
KEY_NAME = r"[!-.0-~]|f[1-9]|f1[0-2]|space|tab|escape|pageup|pagedown|home|end|insert"

Volume = Annotated[int, Meta(ge=0, le=100)]
Seconds = Annotated[float, Meta(ge=0, le=LONGEST_SCAN)]
Detail = Literal["brief", "normal", "full"]
Roar = Literal["full", "soft", "off"]
Listening = Literal["always", "turns", "tap", "wake", "off"]
Patience = Literal["normal", "long", "longest"]
Text = Annotated[str, Meta(max_length=200, pattern=r"\A[^\x00-\x1f\x7f-\x9f]*\Z")]
KeyName = Annotated[str, Meta(pattern=rf"\A({KEY_NAME})\Z")]


class Settings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    voice: Text = ""
    rate: Annotated[int, Meta(ge=SLOWEST, le=FASTEST)] = 175
    speech_volume: Volume = 80
    effects_volume: Volume = 60
    detail: Detail = "normal"
    story: bool = True
    roar: Roar = "full"
    mono: bool = False
    listening: Listening = "always"
    patience: Patience = "normal"
    # Devices are kept by name, because their indexes shift. Empty means the system's default.
    microphone: Text = ""
    speaker: Text = ""
    screen_reader: bool = False
    direct_output: bool = False
    picture: bool = True
    instant_keys: bool = False
    switch: Literal["off", "key", "sound"] = "off"  # what takes a choice, as they are read in turn
    # In seconds: on each choice, more on the first, and after a press, when others are ignored.
    scan_time: Seconds = 2.0
    scan_first: Seconds = 1.0
    scan_rest: Seconds = 1.0
    braille: Annotated[int, Meta(ge=0, le=MOST_CELLS)] = 0  # the display's cells, or 0 for none
    own_dice: bool = False
    counting: bool = False
    hints: Literal["first", "always", "off"] = "first"  # on which turns a move is suggested
    reminders: bool = True
    hands: Literal["ask", "open", "private"] = "ask"
    bots: Literal["easy", "normal", "hard"] = "normal"
    pace: Literal["quick", "normal", "slow"] = "normal"
    bot_turns: Literal["follow", "skip"] = "follow"
    house_rules: Annotated[tuple[Text, ...], Meta(max_length=MOST_OWN)] = ()
    set_up: bool = False
    name_asked: bool = False
    jokes_told: int = 0
    tutorials_offered: tuple[str, ...] = ()
    keys: Annotated[dict[KeyName, Text], Meta(max_length=MOST_OWN)] = {}
    phrases: Annotated[dict[Text, Text], Meta(max_length=MOST_OWN)] = {}
    rules: Annotated[dict[Text, int], Meta(max_length=MOST_OWN)] = {}  # a count for each part
    # How often "did you say" was confirmed, by the words heard, an equals sign and the command.
    misheard: Annotated[dict[Text, int], Meta(max_length=MOST_OWN)] = {}

    def changed(self, /, **changes: object) -> "Settings":
        """Raises msgspec.ValidationError for a value that a setting does not take."""
        if changes.get("screen_reader", self.screen_reader) != self.screen_reader:
            # The game cannot tell when a screen reader is talking, and would obey it.
            if changes["screen_reader"] and self.listening in ("always", "turns"):
                changes = {"listening": "tap", **changes}
            elif not changes["screen_reader"] and self.listening == "tap":
                changes = {"listening": "always", **changes}
        return convert(structs.asdict(self) | changes, Settings)

    def changes_from(self, before: "Settings", named: Collection[str]) -> dict[str, object]:
        """What to write down: all that was named or differs, and of a table only what differs."""
        changes: dict[str, object] = {}
        for name, new in structs.asdict(self).items():
            old = getattr(before, name)
            # A flag may have turned the screen reader on, and listening follows that setting.
            if new != old or name in named or (name == "listening" and "screen_reader" in named):
                if isinstance(new, dict):
                    new = {key: new.get(key) for key in old | new if new.get(key) != old.get(key)}
                changes[name] = new
        return changes


def takes(name: str, value: object) -> bool:
    try:
        convert({name: value}, Settings)
    except ValidationError:
        return False
    return True
