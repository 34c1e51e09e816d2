"""Reads a locale's phrase files and writes their templates out as whole phrases."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any, Literal

from hassil import Sentence, parse_sentence, sample_expression

from voicegame.language.sentences import LOCALE

Kind = Literal["say", "run_on", "type"]


@cache
def phrase_file(name: str) -> dict[str, Any]:
    return tomllib.loads((LOCALE / "phrases" / f"{name}.toml").read_text(encoding="utf-8"))


def expand(templates: list[str], rules: Mapping[str, Sentence] | None = None) -> list[str]:
    return [
        " ".join(phrase.split())
        for template in templates
        for phrase in sample_expression(
            parse_sentence(template).expression, expansion_rules=dict(rules or {})
        )
    ]


def phrases(context: str, kind: Kind) -> Iterator[tuple[str, str]]:
    """Each phrase of one kind in a context, with its command."""
    file = phrase_file(context)
    sources = phrase_file("words")["rules"] | file.get("rules", {})
    rules = {name: parse_sentence(source) for name, source in sources.items()}
    for name, lists in file["commands"].items():
        for command, slot_rule in _fill_slot(name, file):
            for phrase in expand(lists.get(kind, []), rules | slot_rule):
                yield phrase, command


def _fill_slot(name: str, file: dict[str, Any]) -> Iterator[tuple[str, dict[str, Sentence]]]:
    slot = re.search("<(.+)>", name)
    if slot is None:
        yield name, {}
        return
    for value, template in file["slots"][slot[1]].items():
        yield name.replace(slot[0], value), {slot[1]: parse_sentence(template)}
