"""What follows from each command's declaration."""

import pytest

from harness.table import NoStore, Room
from voicegame.dialog.commands import menus
from voicegame.dialog.commands.declaration import COMMANDS, declarations_of
from voicegame.games import GAMES
from voicegame.language.grammar import grammar_for
from voicegame.language.sentences import can_say

CONTEXTS = ("common", "lobby", "choice", "question", "offer", "paused", "name", "fruit", *GAMES)


@pytest.mark.parametrize("context", CONTEXTS)
def test_every_phrase_leads_to_a_declared_command(context):
    commands = grammar_for(context, names=("Mia", "Tom")).plainest
    parts = {part for command in commands for part in command.split("; ")}
    assert parts and [part for part in parts if not declarations_of(part)] == []


def test_every_command_in_a_menu_has_a_label_and_a_menu_that_can_be_opened():
    for declared in filter(lambda declared: declared.menu, COMMANDS):
        assert can_say("-".join(["label", *declared.id.split()])), declared.id
        assert declared.menu in ("main", "switch", "always", "cheers", *menus.UNDER_MORE), (
            declared.id
        )


def test_help_names_only_what_can_be_said():
    room = Room(None, NoStore()).play()
    named = room.type("help").partition("also say ")[2].partition(".")[0]
    phrases = named.replace(" or ", ", ").split(", ")
    assert len(phrases) > 5 and all(map(room.conversation.expectation.grammar.parse, phrases))


def test_a_command_that_is_not_available_has_no_button_and_is_explained():
    room = Room(None, NoStore()).lobby()
    assert "score" not in [choice.command for choice in menus.choices(room.context)]
    assert room.type("score").startswith("No game is under way.")
