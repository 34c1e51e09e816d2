"""What crosses the WebSocket, as JSON: lines of text one way, and the game's replies the other.

A device sends `Hello`, and then one line at a time, each of which gets an `Update` that
`is_answer`. It sends a line again if the socket closes first.
"""

from typing import Annotated, Any, Literal

from msgspec import DecodeError, Meta, Struct, json

from voicegame.games.drawing import Button, Drawing
from voicegame.language.line import Sound
from voicegame.problem import Problem

VERSION = 1
USUAL_PORTS = range(4646, 4656)
MOST_DEVICES = 12
LARGEST_MESSAGE = 4096  # bytes, from a device
LINES_A_SECOND = 10
WRONG_CODES_A_MINUTE = 5
HEARTBEAT = 10  # seconds; each side takes the other for gone soon after one is missed

Short = Annotated[str, Meta(max_length=200)]
Order = Literal["hush", "conceal"]


class _Message(Struct, frozen=True, kw_only=True, tag_field="kind", tag=str.lower):
    pass


class Hello(_Message, frozen=True):
    version: int
    key: Short = ""  # the link's secret, or the short code
    token: Short = ""  # from an earlier `Welcome`
    name: Short = ""
    seen: int = 0  # the number of the last `Said` that this device had
    is_page: bool = True
    is_in_room: bool = False
    can_speak: bool = False
    settings: dict[str, Any] = {}


class Typed(_Message, frozen=True):
    id: Short  # the same for a repeat
    turn: Short  # of the `Screen` that the player was answering
    text: str


class Pressed(_Message, frozen=True):
    id: Short
    turn: Short
    button: Short  # the `id` of a `Button`


class Spoken(_Message, frozen=True):
    """What a device's own listener made of its player's words."""

    id: Short
    turn: Short
    text: str
    outcome: Literal["act", "ask", "missed"]


class Speaking(_Message, frozen=True):
    """A device's own voice has started or stopped. It need not be sent, and gets no answer."""

    is_speaking: bool


class Said(Struct, frozen=True, omit_defaults=True):
    """One line. Numbers only grow, even when the host starts again."""

    number: int
    text: str
    sounds: tuple[Sound, ...] = ()
    pause: float = 0.0
    character: str = ""
    pitch: float = 1.0  # the character's
    continues: bool = False  # the message of the line before
    is_secret: bool = False
    is_story: bool = False  # the host's loudspeaker tells the room as much
    moment: int | None = None  # it begins to tell of the move in the `Drawing` with this number
    is_stale: bool = False  # it was missed, and is now fit only for the history
    spoken: str = ""  # what a voice is given, where that is not the text
    rows: tuple[str, ...] = ()  # the text as a page is to break it for a braille display


class Player(Struct, frozen=True):
    name: str
    status: str
    is_mover: bool


class Invitation(Struct, frozen=True):
    link: str
    by_code: str  # the way in for someone who cannot see the link
    squares: list[str]  # the QR code, as rows of 0 and 1


class Page(Struct, frozen=True, kw_only=True):
    title: str
    game: str = ""
    banner: str = ""  # lies across the picture
    players: list[Player] = []
    cards: list[Button] = []
    question: str = ""
    choices: list[Button] = []
    waiting: str = ""  # stands in for the choices when there are none
    extras: list[Button] = []
    cheers: list[Button] = []
    keys: dict[str, str] = {}
    rate: int = 175
    speech_volume: int = 80
    effects_volume: int = 60
    host_speaks: bool = False  # this is the host's own page, and the game has a voice there
    is_guest: bool = True
    invitation: Invitation | None = None
    has_picture: bool = True
    wants_text: bool = False  # a name or a code, so letters are not keys
    has_switch: bool = False  # any press is to be sent as an empty line
    resting_row: str = ""  # for a braille display


class TerminalScreen(Struct, frozen=True, kw_only=True):
    """What `join` needs to listen, to complete commands and to draw."""

    contexts: tuple[Annotated[str, Meta(pattern=r"\A[a-z-]+\Z")], ...] = ("common",)
    extra: tuple[tuple[str, str], ...] = ()
    names: tuple[str, ...] = ()
    expected: frozenset[str] | None = None
    final: frozenset[str] = frozenset()
    question: int = 0
    is_alone: bool = False
    wants_name: bool = False
    yes_is_a_move: bool = False
    is_asking: bool = False
    offered: Annotated[str, Meta(pattern=r"\S")] | None = None
    undos: int = 0
    forgettings: int = 0
    completions: list[str] = []
    game: str = ""
    board: Any = None  # the game's public view
    resting_row: str = ""  # for a braille display, if this update ends with a prompt


class Welcome(_Message, frozen=True):
    token: str


class Update(_Message, frozen=True):
    said: list[Said] = []
    is_answer: bool = False
    turn: str = ""
    page: Page | None = None
    drawings: list[Drawing] = []  # each move since the last update, and then the table at rest
    looks: list[str] = []  # changes to a page's colours and text size
    reply_from: int = 0  # the number of the first `Said` of the latest reply
    terminal: TerminalScreen | None = None
    orders: list[Order] = []
    changes: dict[str, Any] = {}  # to the device's settings
    log: list[dict[str, Any]] = []  # entries for the device's own log


class Alive(_Message, frozen=True):
    """Sent in a long quiet, since a page is not told of pings and could wait on a dead socket."""


class Farewell(_Message, frozen=True):
    """The last message. The device does not try again."""

    text: str
    is_refusal: bool = False
    takes_code: bool = (
        False  # the key was wrong, but a `Hello` with none would be asked for the code
    )


Input = Typed | Pressed | Spoken
FromDevice = Hello | Input | Speaking
FromHost = Welcome | Update | Alive | Farewell


class _Versioned(Struct):
    """The one thing that every version's first message must have."""

    version: int = VERSION


encode = json.Encoder().encode
_from_device = json.Decoder(FromDevice)
_from_host = json.Decoder(FromHost)
_UNREADABLE = (DecodeError, UnicodeError, RecursionError)


def from_device(data: bytes) -> FromDevice:
    if len(data) > LARGEST_MESSAGE:
        raise Problem("web-too-large", kilobytes=LARGEST_MESSAGE // 1024)
    try:
        if json.decode(data, type=_Versioned).version != VERSION:
            raise Problem("web-other-version")
        message: FromDevice = _from_device.decode(data)
    except _UNREADABLE:
        raise Problem("web-unreadable") from None
    return message


def from_host(data: str | bytes) -> FromHost:
    try:
        message: FromHost = _from_host.decode(data)
    except _UNREADABLE:
        raise Problem("web-other-version") from None
    return message
