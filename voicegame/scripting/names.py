"""The names that a script may use. Any other is refused, or a check with "not" could not fail."""

import re
from collections.abc import Iterable
from difflib import get_close_matches
from functools import cache
from pathlib import Path

from voicegame.dialog.commands.declaration import declarations_of
from voicegame.engine.playthrough import Playthrough
from voicegame.engine.record import MOST_SEATS, clean_name
from voicegame.games import GAMES
from voicegame.language.templates import Rules, rules_of, templates_of
from voicegame.language.words import phrase_file
from voicegame.problem import Problem
from voicegame.table.seating import new_setup

PACKAGE = Path(__file__).parent.parent
LONGEST_LIST = 40  # names, in a refusal
# After the seats come the people who have left theirs to a bot.
_PLAYERS = [f"@{number}" for number in range(1, 2 * MOST_SEATS)]

# tests/scripting/test_names.py holds this list to the dialog's source.
QUESTIONS = """
    absent admit again bored bots can did-you-mean did-you-say die dismiss download ending finish
    forget game head-start hearing house invite leave letter letters more move moves name
    name-check people quit reader remove reset resign resume same-person seat setting settings
    speed spelling stand-in start-again switch take-over tutorial undo version voice which-rules
    which-save which-story which-to-remove which-tutorial
""".split()  # noqa: SIM905 (a list would take a line for each)


def unknown(kind: str, name: str, known: Iterable[str]) -> Problem:
    """Suggests the nearest name, or else lists them all."""
    names = sorted(known)
    near = get_close_matches(name, names, 1)
    return Problem(
        "script-no-name",
        kind=kind,
        name=clean_name(name) or '""',
        help="near" if near else "list" if 0 < len(names) <= LONGEST_LIST else "none",
        names=", ".join(near or names),
    )


def check(kind: str, name: str, known: Iterable[str]) -> None:
    if name not in (names := list(known)):
        raise unknown(kind, name, names)


def sounds() -> list[str]:
    return [file.stem for file in (PACKAGE / "speech" / "speaking" / "effects").iterdir()]


def check_command(text: str) -> None:
    """Several may have been said in one breath."""
    for command in text.split("; "):
        if not (declarations_of(command) and _has_known_words(command)):
            raise unknown("command", command, _spelt())


@cache
def moves() -> list[str]:
    """As the rules name them: "play apple" is a command, and its move is "play fruit"."""
    found = []
    for game in GAMES.values():
        playthrough = Playthrough(game.rules, new_setup(game, 1, ["bot"] * MOST_SEATS, "easy", 0))
        views = [playthrough.view(seat) for seat in range(MOST_SEATS)]
        for command in _spelt() - set(phrase_file(game.name).get("unfinished", ())):
            move = tuple(command.split())
            if move[0] in game.verbs and all(game.meaning(v, move, (), ()) == move for v in views):
                found.append(command)
    return found


def _has_known_words(command: str) -> bool:
    """A declaration may take any word, as in "explain joker". Then the phrases say which."""
    words = command.removeprefix("can ").removeprefix("whynot ").split()
    alike = [spelt.split() for spelt in _spelt() if spelt.split()[0] == words[0]]
    for place, word in enumerate(words[1:], 1):
        known = {spelt[place] for spelt in alike if len(spelt) > place}
        if not known or any(map(str.isupper, known)):  # as in "name NAME"
            return True
        if not (word in known or word.isdecimal() or word in _PLAYERS):
            return False
        alike = [spelt for spelt in alike if spelt[place : place + 1] == [word]]
    return True


@cache
def _spelt() -> frozenset[str]:
    """Each command of the phrase files, with each value of its slots."""
    commands: set[str] = set()
    for file in (PACKAGE / "locales" / "en" / "phrases").glob("*.toml"):
        rules = rules_of(file.stem, ("someone",) * MOST_SEATS)
        for command in {template.command for template in templates_of(file.stem)}:
            commands |= _filled(command, rules)
    return frozenset(commands)


def _filled(command: str, rules: Rules) -> set[str]:
    """A slot's value may itself hold a slot."""
    slot = re.search(r"<\w+>", command)
    if not slot:
        return {command}
    each = (command.replace(slot[0], value, 1) for value in rules[slot[0]])
    return {filled for one in each for filled in _filled(one, rules)}
