"""The names that scripts may use are those that the game has."""

import ast
from itertools import product
from pathlib import Path
from random import Random

import pytest

from harness.moments import room_at
from harness.table import RULE_SETS, setup_for
from voicegame import dialog
from voicegame.dialog import questions
from voicegame.dialog.commands.declaration import COMMANDS
from voicegame.engine.playthrough import Playthrough
from voicegame.games import GAMES
from voicegame.language.grammar import grammar_for
from voicegame.problem import Problem
from voicegame.scripting import names


class Source:
    """Follows an argument back through the dialog's source to each string that it can be."""

    def __init__(self):
        files = Path(dialog.__file__).parent.rglob("*.py")
        self.calls = []  # each with its file's name, its module and the function that it is in
        for file in files:
            module = ast.parse(file.read_text("utf-8"))
            self._note(module, file.stem, module, None)

    def _note(self, node, stem, module, function):
        if isinstance(node, ast.Call):
            self.calls.append((node, stem, module, function))
        for child in ast.iter_child_nodes(node):
            is_outermost = function is None and isinstance(node, ast.FunctionDef)
            self._note(child, stem, module, node if is_outermost else function)

    def given(self, callee, stem, place, keyword):
        found = set()
        for call, *where in self.calls:
            called, arguments = call.func, call.args
            if ast.unparse(called) == "partial":
                called, *arguments = arguments
            is_near = where[0] == stem or not callee.startswith("_")
            spellings = (callee, f"{stem}.{callee}", f"self.{callee}")
            if is_near and ast.unparse(called) in spellings:
                named = [word.value for word in call.keywords if word.arg == keyword]
                for argument in [*arguments[place : place + 1], *named]:
                    found |= self.values(argument, *where)
        return found

    def values(self, node, *where):
        match node:
            case ast.Constant(text):
                return {text}
            case ast.IfExp(_, one, other):
                return self.values(one, *where) | self.values(other, *where)
            case ast.FormattedValue(inner):
                return self.values(inner, *where)
            case ast.JoinedStr(parts):
                return set(map("".join, product(*(self.values(part, *where) for part in parts))))
            case ast.Attribute(ast.Name("question"), "name"):
                return set()
            case ast.Name(name) if name.isupper() and hasattr(questions, name):
                return {getattr(questions, name)}
            case ast.Name(name) if found := self.variable(name, *where):
                return found
        raise AssertionError(f"{where[0]}.py, line {node.lineno}: no question's name was found")

    def variable(self, name, stem, module, function):
        where = stem, module, function
        parameters = [one.arg for one in function.args.args if one.arg != "self"]
        if name in parameters:
            defaults = dict(zip(parameters[::-1], function.args.defaults[::-1], strict=False))
            usual = self.values(defaults[name], *where) if name in defaults else set()
            return usual | self.given(function.name, stem, parameters.index(name), name)
        return {
            value
            for node in (*ast.walk(function), *module.body)
            if isinstance(node, ast.Assign) and ast.unparse(node.targets[0]) == name
            for value in self.values(node.value, *where)
        }


def test_the_list_of_questions_is_that_of_the_dialog():
    # An offer is not put as a question, so no check finds it.
    asked = Source().given("Question", "questions", 0, "name") - {"offer"}
    assert set(names.QUESTIONS) == asked


def test_the_moves_are_those_that_the_rules_allow():
    allowed, random = set(), Random(0)
    for (name, version), seed in product(RULE_SETS, range(8)):
        game = Playthrough(GAMES[name].rules, setup_for(name, version, "A,B,C,D", seed))
        while moves := game.moves():
            allowed |= set(map(" ".join, moves))
            game.play(random.choice(moves))
    assert set(names.moves()) == allowed


def test_whatever_the_phrases_mean_is_a_command():
    grammar = grammar_for("common", "lobby", "people", "choice", *GAMES, names=("Ada", "Ben"))
    lines = ["Ada, Ben and a bot", "why can't I build", "can I discard the pear", "hey game"]
    lines += ["my name is Zoe", "what's the score and whose turn is it", "rule icebergs 5"]
    for command in [*grammar.plainest, *map(grammar.parse, lines)]:
        names.check_command(command.lower())


@pytest.mark.parametrize("command", ["own slowr @1", "own for slowr Ben", "count @9"])
def test_a_slip_anywhere_in_a_command_is_refused(command):
    with pytest.raises(Problem):
        names.check_command(command)


@pytest.mark.parametrize("moment", ["lobby", *GAMES])
def test_whatever_a_menu_offers_is_a_command(moment):
    context = room_at(moment).context
    for declared in (declared for declared in COMMANDS if declared.menu):
        for command in declared.spellings(context):
            names.check_command(command.lower())
