"""Turns a message key and its facts into a sentence from the locale files."""

from collections.abc import Sequence
from functools import cache

from babel.lists import format_list
from fluent.runtime import FluentBundle, FluentResource

from voicegame.language.locale import LOCALE, locale_files
from voicegame.problem import Problem


@cache
def _bundle(topic: str) -> FluentBundle:
    bundle = FluentBundle([LOCALE.name], use_isolating=False)
    for file in locale_files("pronouns.ftl", f"{topic}.ftl", f"{topic}-*.ftl"):
        bundle.add_resource(FluentResource(file.read_text(encoding="utf-8")))
    return bundle


def _bundle_for(key: str) -> FluentBundle:
    # A key's first word names its files, so a launch parses only the files that it needs.
    return _bundle(key.partition("-")[0])


def can_say(key: str) -> bool:
    return _bundle_for(key).has_message(key)


def say(key: str, /, **facts: str | int) -> str:
    bundle = _bundle_for(key)
    pattern = bundle.get_message(key).value
    assert pattern is not None
    text, errors = bundle.format_pattern(pattern, facts)
    if errors:
        raise errors[0]
    # Long messages are wrapped in the locale files.
    return " ".join(str(text).split())


def joined(items: Sequence[str], joint: str = "and") -> str:
    return format_list(items, "or" if joint == "or" else "standard", say("talk-list-style"))


def explain(problem: Problem) -> str:
    return say(problem.key, **problem.facts)
