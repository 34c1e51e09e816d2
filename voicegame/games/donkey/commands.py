"""From a command as people give it to a move as the rules name it."""

from collections.abc import Sequence

from voicegame.engine.record import Move
from voicegame.games.donkey.parts import FRUITS
from voicegame.games.donkey.rules import PLAY, SWAP
from voicegame.games.donkey.state import View

VERBS = ("play", "build", "fix", "remove", "discard", "joker", "all", *FRUITS)
_JOKER_FRUIT = ("joker", "fruit")


def meaning(view: View, command: Move, words: Sequence[str], start: Move) -> Move:
    """`start` is the unfinished move that the game has just asked about, if any."""
    move = _joined(start, command)
    if command[0] in FRUITS and not start and command[0] != view.fruit:
        return ("can", "discard", command[0])  # A bare fruit is too little to throw a card away on.
    if move == _JOKER_FRUIT:
        # Naming a rival's fruit must not quietly add the player's own.
        move = next((("joker", word) for word in words if word in FRUITS), move)
    # People name their fruit, where the rules only know "fruit".
    if move == ("play", view.fruit):
        return PLAY
    return _JOKER_FRUIT if move == ("joker", view.fruit) else move


def _joined(start: Move, command: Move) -> Move:
    verb = command[0]
    if verb in FRUITS:
        return (*(start or ("play",)), verb)
    if verb == "all":
        return SWAP if start == ("discard",) else start or ("discard",)
    if start == ("joker",) and verb == "play":
        return ("joker", *command[1:])
    if start == ("joker",) and verb in ("build", "fix"):
        return ("joker", verb)
    if start[:1] == ("joker",) and verb == "remove":
        return ("joker", *command)
    return command
