"""Messages are parsed one at a time, and must come out as Fluent reads the whole file."""

import pytest
from fluent.runtime import FluentResource
from fluent.syntax.ast import BaseComment

from voicegame.language import bundle, sentences
from voicegame.language.locale import LOCALE


@pytest.mark.parametrize("file", sorted(LOCALE.glob("*.ftl")), ids=lambda file: file.name)
def test_each_message_is_cut_whole_from_its_file(file):
    entries = sentences._entries(sentences._topic(file.stem))
    for whole in FluentResource(file.read_text("utf-8")).body:
        if not isinstance(whole, BaseComment):
            [cut] = FluentResource(entries[whole.id.name]).body
            assert cut.equals(whole, ignored_fields=["span", "comment"])


@pytest.mark.parametrize("file", sorted(LOCALE.glob("*.ftl")), ids=lambda file: file.name)
def test_a_message_with_no_facts_is_said_as_fluent_would_say_it(file):
    topic = sentences._topic(file.stem)
    for whole in FluentResource(file.read_text("utf-8")).body:
        if (
            not isinstance(whole, BaseComment)
            and "{" not in sentences._entries(topic)[whole.id.name]
        ):
            sentences._parse(topic, key := whole.id.name)
            assert sentences.say(key) == " ".join(bundle.formatted(key, {}).split())
