"""What a player can set, and the values that each setting takes."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

SLOWEST, FASTEST = 80, 450

Volume = Annotated[int, Meta(ge=0, le=100)]
Detail = Literal["brief", "normal", "full"]
Roar = Literal["full", "soft", "off"]
Listening = Literal["always", "turns", "tap", "wake", "off"]
Patience = Literal["normal", "long", "longest"]


class Settings(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    voice: str = ""
    rate: Annotated[int, Meta(ge=SLOWEST, le=FASTEST)] = 175
    speech_volume: Volume = 80
    effects_volume: Volume = 60
    detail: Detail = "normal"
    roar: Roar = "full"
    mono: bool = False
    listening: Listening = "always"
    patience: Patience = "normal"
    # Devices are kept by name, because their indexes shift. Empty means the system's default.
    microphone: str = ""
    speaker: str = ""
    screen_reader: bool = False
    direct_output: bool = False
    picture: bool = True
    instant_keys: bool = False
    reminders: bool = True
    hands: Literal["open", "private"] = "open"
    bots: Literal["easy", "normal", "hard"] = "normal"
    pace: Literal["quick", "normal", "slow"] = "normal"
    bot_turns: Literal["follow", "skip"] = "follow"
    set_up: bool = False
    tutorials_offered: tuple[str, ...] = ()
    keys: dict[str, str] = {}
    phrases: dict[str, str] = {}
