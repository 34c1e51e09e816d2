"""The templates in a locale's phrase files: written out as phrases, or matched against one."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any, Literal

from hassil import parse_sentence, sample_expression
from hassil.expression import Alternative, Expression, RuleReference, Sentence, Sequence, TextChunk

from voicegame.language.words import Key, key_of, phrase_file

Kind = Literal["say", "run_on", "type"]
Rules = dict[str, Sentence]

_chunk_key = cache(key_of)


def expand(sources: list[str]) -> list[str]:
    return [phrase for source in sources for phrase in _written_out(parse_sentence(source), {})]


@cache
def templates(context: str, kind: Kind) -> list[tuple[Sentence, Rules, str]]:
    """Each template of one kind in a context, with the rules that it may use and its command."""
    file = phrase_file(context)
    sources = phrase_file("words")["rules"] | file.get("rules", {})
    rules = {name: parse_sentence(source) for name, source in sources.items()}
    return [
        (template, rules | slot_rule, command)
        for name, lists in file["commands"].items()
        for template in map(parse_sentence, lists.get(kind, []))
        for command, slot_rule in _fill_slot(name, file)
    ]


def phrases(context: str, kind: Kind) -> Iterator[tuple[str, str]]:
    for template, rules, command in templates(context, kind):
        for phrase in _written_out(template, rules):
            yield phrase, command


def fits(template: Sentence, rules: Rules, key: Key) -> bool:
    """Whether the template can give the key. Typed forms are too many to write out."""

    def ends(part: Expression, starts: set[int]) -> set[int]:
        if not starts:
            return starts
        if isinstance(part, TextChunk):
            words = _chunk_key(part.text)
            return {at + len(words) for at in starts if key[at : at + len(words)] == words}
        if isinstance(part, RuleReference):
            return ends(rules[part.rule_name].expression, starts)
        if isinstance(part, Alternative):
            return {end for item in part.items for end in ends(item, starts)}
        assert isinstance(part, Sequence)
        for item in part.items:
            starts = ends(item, starts)
        return starts

    return len(key) in ends(template.expression, {0})


def _written_out(template: Sentence, rules: Rules) -> Iterator[str]:
    for phrase in sample_expression(template.expression, expansion_rules=rules):
        yield " ".join(phrase.split())


def _fill_slot(name: str, file: dict[str, Any]) -> Iterator[tuple[str, Rules]]:
    slot = re.search("<(.+)>", name)
    if slot is None:
        yield name, {}
        return
    for value, template in file["slots"][slot[1]].items():
        yield name.replace(slot[0], value), {slot[1]: parse_sentence(template)}
