"""What must hold in every game, at every size of table."""

from collections import Counter
from itertools import product

import pytest
from msgspec.structs import astuple, replace

from harness.table import RULE_SETS, setup_for
from voicegame.cli.simulate import play_out, simulate
from voicegame.dialog.telling.commentary import Commentary
from voicegame.engine.chance import BadRecord
from voicegame.engine.record import Step
from voicegame.games import GAMES, replay
from voicegame.games.donkey import parts
from voicegame.language.grammar import grammar_for
from voicegame.language.line import text_of

SEEDS = range(12)


@pytest.fixture(scope="module", params=list(product(RULE_SETS, [2, 3, 4])), ids=str)
def tables(request):
    (game, eggs), seats = request.param
    setups = [setup_for(game, eggs, ",".join(["bot:random"] * seats), seed) for seed in SEEDS]
    if game == "donkey":
        # Scarce fruit and several broken pieces reach corners that the real set seldom does.
        scarce = parts.PARTS | {"broken_pieces": 4, "fruit": 2}
        setups += [replace(setup, parts=scarce) for setup in setups[:6]]
    return [play_out(setup) for setup in setups]


def test_cards_fruit_and_eggs_are_conserved(tables):
    for table in tables:
        counts = table.setup.parts
        for state in (moment.state for moment in table.moments):
            if table.setup.game == "donkey":
                cards = sum(state.hands, state.pile + state.shown + state.swapped)
                assert Counter(cards) == Counter(parts.deck(counts))
                assert Counter(state.laid + state.unlaid) == Counter(parts.pieces(counts))
                assert all(0 <= count <= counts["fruit"] for count in state.basket)
            else:
                held = sum(penguin.has_egg + penguin.nested for penguin in state.penguins)
                assert state.eggs >= 0 and state.eggs + held == counts["eggs"]
                spots = {penguin.spot for penguin in state.penguins}
                assert state.winners or len(spots) == len(state.penguins)


def test_the_mover_always_has_a_move_and_games_end(tables):
    for table in tables:
        assert table.winners and len(table.moments) < 1000 and not table.moves()
        for moment in table.moments[:-1]:
            assert table.rules.moves(table.rules.view(moment.state, moment.state.mover))


def test_a_record_replays_exactly_without_its_seed(tables):
    for table in tables:
        record = replace(table.record, setup=replace(table.setup, seed=-1))
        assert list(map(astuple, replay(record).moments)) == list(map(astuple, table.moments))


def test_a_record_that_breaks_the_rules_is_refused(tables):
    record = tables[0].record
    first = record.steps[0]
    for step in [Step(("fly",)), Step(first.move), Step(first.move, (*first.outcomes, "1"))]:
        with pytest.raises(BadRecord):
            replay(replace(record, steps=(step,)))


@pytest.mark.parametrize("detail", ["brief", "normal", "full"])
def test_every_event_has_a_sentence(tables, detail):
    for table in tables[::3]:
        story = Commentary(table, detail)
        assert text_of(story.opening())
        for moment, you in product(table.moments[1:], [None, 0]):
            notes = story.game.narrate(moment.events, table.rules.public(moment.state))
            text = text_of(story.to(you).message(notes))
            assert text.endswith((".", "!")) and not set(text) & set("{}$")


def test_every_legal_move_can_be_said_and_the_hint_is_one_of_them(tables):
    game = GAMES[tables[0].setup.game]
    grammar = grammar_for("common", game.name)
    for table in tables[::2]:
        wording = Commentary(table, "normal").to()
        for moment in table.moments[:-1]:
            view = game.rules.view(moment.state, moment.state.mover)
            for move in game.rules.moves(view):
                words = wording.words(
                    game.reports.phrase(table.setup.seats[moment.state.mover].token, move)
                )
                command = tuple(grammar.parse(words).split())
                assert game.meaning(view, command, words.split(), ()) == move
            advice, reason = game.advise(view)
            assert advice in game.rules.moves(view) and wording.sentence(reason)


@pytest.mark.parametrize(("game", "turns"), [("dragon", 13.8), ("donkey", 31.3)])
def test_games_last_about_as_long_as_other_simulators_found(game, turns):
    mean, wins = simulate(setup_for(game, players="bot:random,bot:random"), 800, swap=False)
    assert mean == pytest.approx(turns, rel=0.04)
    assert sum(wins) == pytest.approx(1)
