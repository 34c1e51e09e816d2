import pytest

from voicegame.dialog.own_words import keymap
from voicegame.dialog.understanding import is_built_in
from voicegame.language.grammar import grammar_for
from voicegame.settings import Settings

DONKEY = {
    "play apple": ["put an apple in", "Apple in the basket!", "I'd like to play my apple, please"],
    "play pear": ["play a pair", "PLAY PEAR.", "add a pear"],
    "can play pear": ["can I add a pear?"],
    "play fruit": ["play fruit", "put my fruit in"],
    "build": ["build the bridge", "let's build", "lay a plank", "b"],
    "fix": ["mend the bridge", "I shall repair it", "patch it up"],
    "remove plum": ["take out a plum", "minus one on the plums", "-1 plum", "remove plumb"],
    "discard orange": ["throw away the orange", "get rid of my orange card"],
    "discard all": ["swap my cards", "discard everything", "new hand"],
    "joker remove pear": ["use my joker to take out a pear", "remove a pear with the joker"],
    "joker": ["joker", "play the joker"],
    "hand": ["what have I got?", "what\u2019s in my hand", "read my cards"],
    "score": ["what is the score?"],
    "verdict": ["who's winning"],
    "explain joker": ["what does the joker do?"],
    "explain win": ["how do I win?"],
    "undo": ["take that back", "I didn't mean that"],
    "players": ["who am I?", "which fruit am I"],
    "last": ["what did Robin do?"],
    "remove pear": ["take away Robin's pear"],
    "explain turn": ["draw a card", "pass"],
    "explain discard": ["discard the joker"],
    "save": ["save the game"],
    "quit": ["I want to stop"],
    "set rate 300": ["speed 300"],
}
DRAGON = {
    "roll": ["roll the dice", "role", "Throw the die!", "ok I want to roll"],
    "push": ["press the button", "wake the dragon", "push it again"],
    "pass": ["pass", "no more"],
    "explain safe": ["what is a safe space?"],
}
NOT_COMMANDS = [
    "don't build",
    "do not roll",
    "never push",
    "I won't discard the apple",
    "no don't fix it",
    "we should build a sandcastle tomorrow",
    "is there a roll left for lunch",
    "did you push your sister",
    "an apple a day",
    "maybe build",
    "please",
    "yes",
    "three",
]


@pytest.mark.parametrize(("game", "phrases"), [("donkey", DONKEY), ("dragon", DRAGON)])
def test_people_may_put_a_command_in_many_ways(game, phrases):
    grammar = grammar_for("common", game)
    expected = {text: command for command, texts in phrases.items() for text in texts}
    assert {text: grammar.parse(text) for text in expected} == expected


@pytest.mark.parametrize("game", ["donkey", "dragon"])
def test_holding_or_negating_a_command_word_is_no_command(game):
    grammar = grammar_for("common", game)
    assert [text for text in NOT_COMMANDS if grammar.parse(text) or grammar.respelled(text)] == []


@pytest.mark.parametrize("context", ["donkey", "dragon", "lobby", "question", "choice"])
def test_what_can_be_said_means_the_same_when_typed(context):
    grammar = grammar_for("common", context)
    for phrase in list(grammar.spoken)[::23]:
        assert grammar.parse(phrase) == grammar.parse(phrase, spoken=True), phrase


def test_every_key_stands_for_a_command():
    assert all(map(is_built_in, keymap(Settings()).values()))
