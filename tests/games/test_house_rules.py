"""Any set of counts is refused with a reason, or makes a game that ends."""

from random import Random

import pytest
from msgspec.structs import replace

from harness.table import setup_for
from voicegame.engine.playthrough import Playthrough
from voicegame.games import GAMES, bot_move, replay
from voicegame.language.sentences import explain
from voicegame.problem import Problem
from voicegame.table.seating import completed


def ends(setup):
    table = Playthrough(GAMES[setup.game].rules, setup)
    while not table.winners and table.made < 20_000:
        table.play(bot_move(table))
    return bool(table.winners)


@pytest.mark.parametrize("name", GAMES)
def test_counts_at_and_near_their_limits_are_refused_or_end(name):
    random, outcomes = Random(0), set()
    for seed in range(120):
        level = random.choice(["bot:random", "bot:easy", "bot:normal"])
        setup = setup_for(name, 1, ",".join([level] * random.randint(2, 4)), seed)
        limits = GAMES[name].limits.items()
        parts = {p: random.choice([n[0], n[0], n[1], setup.parts[p]]) for p, n in limits}
        try:
            setup = completed(replace(setup, parts=parts))
        except Problem as problem:
            outcomes.add(explain(problem))
        else:
            assert ends(setup), setup
            outcomes.add("ended")
    assert "ended" in outcomes and len(outcomes) > 1


@pytest.mark.parametrize("name", GAMES)
def test_a_record_from_before_a_rule_was_added_plays_as_it_did(name):
    setup = setup_for(name, 1, "bot,bot")
    table = Playthrough(GAMES[name].rules, setup)
    table.play(bot_move(table))
    older = replace(setup, parts={p: n for p, n in setup.parts.items() if p != "head_start"})
    assert replay(replace(table.record, setup=older)).state == table.state
