"""Fluent and Babel, which are slow to load, and which a sentence with no facts can do without."""

from collections.abc import Mapping

from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource

from voicegame.language.locale import LOCALE

__all__ = ["add", "format_list", "formatted"]

_BUNDLE = FluentBundle([LOCALE.name], use_isolating=False)


def add(key: str, source: str) -> None:
    _BUNDLE.add_resource(FluentResource(source))
    _BUNDLE.get_message(key)  # which compiles it


def formatted(key: str, facts: Mapping[str, str | int]) -> str:
    pattern = _BUNDLE.get_message(key).value
    assert pattern is not None
    text, errors = _BUNDLE.format_pattern(pattern, dict(facts))
    if errors:
        raise errors[0]
    return str(text)
