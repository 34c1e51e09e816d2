"""The page's files, by their addresses relative to the page. No server is needed to make them."""

import html
import io
import re
from collections.abc import Callable
from functools import cache, partial
from inspect import getfile
from pathlib import Path
from typing import NamedTuple

from voicegame.games import GAMES
from voicegame.language.locale import LOCALE
from voicegame.language.sentences import say
from voicegame.speech.speaking.choosing import EFFECTS
from voicegame.web.host.buttons import page_module

PAGE = Path(__file__).parent.parent / "page"
# Not the system's table of types, which on Windows may call a script plain text.
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


class PageFile(NamedTuple):
    content_type: str
    read: Callable[[], bytes]


@cache
def page_files() -> dict[str, PageFile]:
    """All that is ever served. No request is made into a path."""
    files = {"index.html": PageFile("text/html; charset=utf-8", _index)}
    for path in PAGE.iterdir():
        if path.suffix in _TYPES:
            files[path.name] = PageFile(f"{_TYPES[path.suffix]}; charset=utf-8", path.read_bytes)
    for path in EFFECTS.glob("*.flac"):
        files[f"effects/{path.stem}.wav"] = PageFile("audio/wav", partial(_as_wav, path))
        files[f"effects/{path.name}"] = PageFile("audio/flac", path.read_bytes)  # a released route
    return files


@cache
def _index() -> bytes:
    modules = {game: module for game in GAMES if (module := page_module(game))}
    paths = {game: Path(getfile(module)).with_suffix(".svg") for game, module in modules.items()}
    art = (
        f'<template id="art-{name}">{path.read_text("utf-8")}</template>'
        for name, path in (paths | {"page": PAGE / "signs.svg"}).items()
    )
    fixed = {"art": "".join(art), "language": LOCALE.name}

    def filled(blank: re.Match[str]) -> str:
        return fixed[blank[1]] if blank[1] in fixed else html.escape(say(blank[1]))

    return re.sub(r"\{([a-z-]+)\}", filled, (PAGE / "index.html").read_text("utf-8")).encode()


@cache
def _as_wav(path: Path) -> bytes:
    """Not every Safari decodes FLAC."""
    import soundfile  # It is slow to load, and a page may never ask for a sound.

    samples, rate = soundfile.read(path, dtype="int16")
    soundfile.write(wav := io.BytesIO(), samples, rate, format="WAV", subtype="PCM_16")
    return wav.getvalue()
