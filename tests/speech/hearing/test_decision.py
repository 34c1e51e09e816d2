"""What is done about Vosk's readings. No sound is needed."""

from dataclasses import replace

import pytest

from tests.speech.hearing.evidence import (
    ASKED,
    CHOICE,
    DONKEY,
    DRAGON,
    at_chance,
    decide,
    eagerness,
    heard,
    in_game,
)
from voicegame.dialog.commands.declaration import COMMANDS
from voicegame.dialog.context import Kind
from voicegame.language.hearing import Hearing
from voicegame.speech.hearing import decision
from voicegame.speech.hearing.readings import Reading
from voicegame.speech.hearing.signs import Evidence
from voicegame.speech.hearing.speakers import Circumstances
from voicegame.speech.hearing.verdict import judge
from voicegame.speech.hearing.vocabulary import cost_of


def test_a_clear_command_is_acted_on_with_one_opinion():
    evidence = heard({"discard the pear": 0, "discard a pear": 1})
    once = replace(evidence, second=None)
    assert decide(once, DONKEY) == Hearing("act", "discard the pear", "discard pear")


def test_a_question_holds_what_was_really_heard():
    assert decide(heard({"bush": 0, "push": 0.1}, is_trying=True), DRAGON) == Hearing(
        "ask", "bush", "push"
    )


def test_two_close_moves_are_asked_about():
    hearing = decide(heard({"discard the pear": 0, "discard the plum": 0.3}), DONKEY)
    assert (hearing.outcome, hearing.command) == ("ask", "discard pear")


@pytest.mark.parametrize("behind", [0.1, 1, 5])
def test_an_illegal_move_is_never_bent_into_a_legal_one(behind):
    legal = replace(DONKEY, expected=frozenset(["discard plum"]))
    hearing = decide(heard({"discard the pear": 0, "discard the plum": behind}), legal)
    assert hearing.command == "discard pear"


def test_a_refusal_is_not_the_command_in_it():
    assert decide(heard({"don't roll the dice": 0, "roll the dice": 0.5}), DRAGON).outcome != "act"


@pytest.mark.parametrize(("behind", "outcome"), [(1.5, "ask"), (6, "act")])
def test_a_move_is_asked_about_if_its_refusal_fits_nearly_as_well(behind, outcome):
    assert decide(heard({"i will roll": 0, "i won't roll": behind}), DRAGON).outcome == outcome


@pytest.mark.parametrize("text", ["mum take that bit out my orange", "i already discard a plum"])
def test_what_may_be_a_misheard_remark_makes_no_move(text):
    assert decide(heard({text: 0}), DONKEY).outcome == "ask"


def test_words_that_mean_nothing_are_ignored():
    assert decide(heard({"banana [unk]": 0}), DRAGON) == Hearing("ignore", "banana [unk]")
    assert decide(Evidence([], [], 0, 10, 40, False, False, 0, Circumstances()), DRAGON) == Hearing(
        "ignore", ""
    )


def test_each_sign_pulls_its_own_way():
    usual = eagerness(DRAGON, "push", "bush")
    assert eagerness(DRAGON, "push", "bush", pitch=280) > usual
    assert eagerness(DRAGON, "push", "bush", is_invited=True) > usual
    assert eagerness(DRAGON, "push", "bush", is_trying=True) > usual
    assert eagerness(DRAGON, "push", "bush", is_amid_talk=True) < usual
    assert eagerness(DRAGON, "push", "bush", is_familiar=True) > usual
    assert eagerness(DRAGON, "push", "bush", talkative=0.8) < usual
    assert eagerness(DRAGON, "push", "bush", quieter=12) < usual
    assert eagerness(DRAGON, "push", "bush", length=10) < usual
    assert eagerness(CHOICE, "three", "tree") > usual
    legal, illegal = (replace(DRAGON, expected=frozenset([move])) for move in ("push", "roll"))
    assert eagerness(legal, "push", "bush") > eagerness(illegal, "push", "bush")


def test_commands_are_sorted_by_what_a_mistake_would_cost():
    commands = ["build", "joker", "undo", "score", "hand", "can build"]
    costs = [cost_of(DONKEY.grammar, command) for command in commands]
    assert costs == ["move", "answer", "change", "none", "none", "none"]


def test_words_that_were_heard_exactly_are_never_met_with_silence():
    assert decide(heard({"go": 0, "goal": 3}), DRAGON).command == "roll"


def test_the_only_legal_move_needs_less_than_one_of_two():
    one, two = (replace(DRAGON, expected=frozenset(m)) for m in (["push"], ["push", "pass"]))
    assert eagerness(one, "push", "bush") > eagerness(two, "push", "bush")


def test_another_look_at_the_sound_can_settle_a_doubt_or_raise_one():
    clear, unclear = heard({"push": 0, "bush": 6}), heard({"bush": 0, "push": 0.1})
    alone = judge([unclear], DRAGON).chance
    assert alone < judge([unclear, clear], DRAGON).chance < judge([clear], DRAGON).chance
    assert decide(clear, DRAGON).outcome == "act"
    assert decide(clear, DRAGON, heard({"banana": 0}), heard({"banana": 0})).outcome != "act"


def test_a_move_that_a_voice_has_confirmed_needs_less_the_next_time():
    legal = replace(DRAGON, expected=frozenset(["push", "pass"]))
    taught = eagerness(legal, "push", "bush", is_apart=True, confirmed=frozenset(["push"]))
    assert taught > eagerness(legal, "push", "bush", is_apart=True)


def test_a_move_is_only_asked_about_if_one_look_would_have_made_another():
    pear, plum = heard({"discard the pear": 0}), heard({"discard the plum": 0})
    hearing = decide(pear, DONKEY, replace(pear, counts=9), plum)
    assert (hearing.outcome, hearing.command) == ("ask", "discard pear")
    assert decide(pear, DONKEY, replace(pear, counts=9), heard({"banana": 0})).outcome == "act"


def test_one_word_that_is_drawn_out_is_not_obeyed_as_two():
    legal = replace(DONKEY, expected=frozenset(["play apple", "build"]))
    evidence = heard({"play all": 0, "play apple": 0.1}, length=78, is_familiar=True)
    assert decide(evidence, legal).outcome == "act"
    assert decide(replace(evidence, is_drawn_out=True), legal).outcome == "ask"
    never_best = replace(evidence, second=evidence.first)
    assert (
        decision.decide(replace(judge([never_best], legal), chances=[0.9]), legal).outcome == "ask"
    )


@pytest.mark.parametrize(
    ("said", "dip", "outcome"),
    [("play apple", 5, "ask"), ("play apple", 16, "act"), ("play orange", 5, "act")],
)
def test_a_fruit_with_a_p_is_obeyed_only_if_the_voice_breaks_for_it(said, dip, outcome):
    legal = replace(DONKEY, expected=frozenset([said, "build"]))
    assert decide(replace(heard({said: 0}, length=78), dip=dip), legal).outcome == outcome


@pytest.mark.parametrize(("other", "offered"), [("remove plum", "remove pear"), ("build", "build")])
def test_a_missing_p_favours_only_a_move_that_has_none(other, offered):
    legal = replace(DONKEY, expected=frozenset(["remove pear", other]))
    hearing = decide(replace(heard({"remove pear": 0, other: 1.5}), dip=5), legal)
    assert (hearing.outcome, hearing.command) == ("ask", offered)


@pytest.mark.parametrize("clearance", [25, 15])
@pytest.mark.parametrize(("first", "outcome"), [("who to you roll", "ask"), ("the roll", "act")])
def test_the_only_move_needs_more_among_other_words(clearance, first, outcome):
    rolling = replace(DRAGON, expected=frozenset(["roll"]))
    evidence = replace(heard({first: 0, "roll": 3}), clearance=clearance)
    verdict = replace(judge([evidence], rolling), chances=[0.55])
    assert decision.decide(verdict, rolling).outcome == outcome


@pytest.mark.parametrize(
    ("chance", "moment", "hearing"),
    [
        (0.8, {}, ("ask", "score")),
        (0.5, {"refused": "slower"}, ("ask", "score")),
        (0.5, {}, ("ask", "slower")),
        (0.97, {}, ("act", "slower")),
        (0.8, {"refused": "score"}, ("act", "slower")),
        (0.8, {"guess": "score"}, ("act", "slower")),
    ],
)
def test_a_doubtful_change_gives_way_once_to_a_question_that_both_lists_find(
    chance, moment, hearing
):
    evidence = heard({"slower": 0, "score": 4}, is_familiar=True, **moment)
    decided = at_chance(chance, replace(evidence, second=[Reading("score", -5)]), DONKEY)
    assert (decided.outcome, decided.command) == hearing


def test_a_second_thought_in_a_later_look_stops_the_move():
    first, later = heard({"push": 0}, is_familiar=True), heard({"push no": 0, "push": 0.5})
    verdict = replace(judge([first, later], DRAGON), chances=[0.9, 0.9])
    assert decision.decide(verdict, DRAGON).outcome == "ask"


@pytest.mark.parametrize(("first", "outcome"), [("he just roll", "ask"), ("just roll", "act")])
def test_the_only_move_needs_more_if_a_long_wording_was_made_to_fit(first, outcome):
    rolling = replace(DRAGON, expected=frozenset(["roll"]))
    evidence = replace(heard({first: 0, "give me just roll": 1}), clearance=25)
    verdict = judge([evidence], rolling)
    best = replace(verdict.best, reading=Reading("give me just roll", -1))
    best.signs["plain_wording"] = False
    assert decision.decide(replace(verdict, best=best, chances=[0.55]), rolling).outcome == outcome


def test_an_answer_needs_more_if_no_word_was_heard_at_first():
    for first, outcome in (("guess", "act"), ("", "ask")):
        verdict = replace(judge([heard({first: 0, "yes": 0.1})], ASKED), chances=[0.6])
        assert decision.decide(verdict, ASKED).outcome == outcome


def test_a_later_look_makes_no_move_of_what_was_plainly_a_remark():
    rolling = replace(DRAGON, expected=frozenset(["roll"]))
    remark, roll = (
        heard({text: 0}, is_familiar=True) for text in ("grandpa likes to roll", "roll")
    )
    assert decide(remark, rolling, roll, roll).outcome == "ignore"


def test_a_later_looks_refusal_is_heeded_unless_it_is_faint_and_the_move_led():
    doubting = heard({"i will push": 0, "i won't push": 0.3})
    refusing = heard({"i won't push": 0, "i will push": 0.3})
    led, trailed = heard({"i will push": 0}), heard({"i will bush": 0, "i will push": 6})
    assert not judge([led, doubting], DRAGON).may_be_refusal
    assert judge([led, refusing], DRAGON).may_be_refusal
    assert judge([trailed, doubting, doubting], DRAGON).may_be_refusal


@pytest.mark.parametrize(
    ("best", "move"),
    [("don't", "build"), ("discard pear no", "discard pear now"), ("do not build", "joker build")],
)
def test_what_was_best_heard_as_a_refusal_makes_no_move(best, move):
    verdict = judge([heard({best: 0, move: 0.1}, is_familiar=True)], DONKEY)
    assert decision.decide(replace(verdict, chances=[0.99]), DONKEY).outcome == "ask"


@pytest.mark.parametrize(
    ("is_familiar", "behind", "outcome"), [(False, 2, "ask"), (True, 2, "act"), (False, 6, "act")]
)
def test_one_word_from_a_new_voice_needs_more_if_another_is_like_it(is_familiar, behind, outcome):
    verdict = judge([heard({"board": 0, "bird": behind}, is_familiar=is_familiar)], DONKEY)
    assert decision.decide(replace(verdict, chances=[0.7]), DONKEY).outcome == outcome


def test_a_short_sound_is_one_word_whatever_is_made_of_it():
    rolling = replace(DRAGON, expected=frozenset(["roll"]))
    evidence = replace(heard({"the old": 0, "roll": 3}, length=25), clearance=15)
    verdict = replace(judge([evidence], rolling), chances=[0.55])
    assert decision.decide(verdict, rolling).outcome == "act"


@pytest.mark.parametrize("is_game_silent", [False, True])
def test_a_doubtful_stop_gets_another_look_only_if_there_is_nothing_to_stop(is_game_silent):
    """Or else a "score" that is misheard as "stop" is met with silence, at every try."""
    evidence = heard({"slow": 0, "stop": 1, "score": 2}, is_game_silent=is_game_silent)
    verdict = replace(judge([evidence], DONKEY), chances=[0.35])
    assert verdict.best.command == "stop"
    assert verdict.is_in_doubt is is_game_silent


@pytest.mark.parametrize(
    ("said", "chance", "clearance", "is_in_doubt"),
    [
        ("score", 0.4, 40, False),
        ("score", 0.4, 10, True),
        ("roll", 0.4, 40, True),
        ("roll", 0.2, 40, False),
        ("roll", 0.2, 10, True),
    ],
)
def test_in_a_quiet_room_a_small_matter_gets_no_third_look(said, chance, clearance, is_in_doubt):
    evidence = replace(heard({said: 0}), clearance=clearance)
    assert replace(judge([evidence], DRAGON), chances=[chance]).is_in_doubt
    verdict = replace(judge([evidence, evidence], DRAGON), chances=[chance, chance])
    assert verdict.is_in_doubt is is_in_doubt


def test_a_doubtful_answer_gets_a_third_look_in_a_quiet_room():
    evidence = heard({"shoes": 0, "six": 1})
    assert replace(judge([evidence, evidence], CHOICE), chances=[0.2, 0.2]).is_in_doubt


@pytest.mark.parametrize(
    ("rival", "outcome"), [("did not pear", "act"), ("do not discard pear", "ask")]
)
def test_a_refusal_needs_the_verb_of_a_move_that_was_plainly_heard(rival, outcome):
    evidence = heard({"discard pear": 0, rival: 1}, is_familiar=True)
    assert at_chance(0.95, evidence, in_game("discard pear", "build")).outcome == outcome


def test_a_question_about_the_past_is_not_bent_into_a_request():
    evidence = heard({"did you just remove pear": 0, "would you just remove pear": 0.5})
    assert at_chance(0.95, evidence, in_game("remove pear", "build")).outcome == "ask"


@pytest.mark.parametrize(
    ("chance", "is_familiar", "offered"),
    [(0.2, True, "roll"), (0.4, True, "turn"), (0.2, False, "turn")],
)
def test_a_player_is_offered_the_only_move_instead_of_a_faint_guess(chance, is_familiar, offered):
    evidence = heard({"burn": 0, "turn": 2}, is_trying=True, is_familiar=is_familiar)
    assert at_chance(chance, evidence, in_game("roll")).command == offered


def test_the_answer_that_makes_a_move_is_not_its_rival():
    evidence = heard({"push": 0, "yes": 0.5}, is_familiar=True)
    turn = replace(in_game("push", "pass", "yes", "no"), yes_is_a_move=True)
    assert judge([evidence], turn).runner_up == "yes"
    turn = replace(turn, makes=(("yes", "push"), ("no", "pass")))
    assert judge([evidence], turn).runner_up is None


def test_whatever_changes_the_game_or_shows_a_hand_needs_the_care_of_a_change():
    """These few only go on from where the game waits, cheer, or soften the roars."""
    harmless = {"again", "back", "cheer", "scared"}
    changes = [one for one in COMMANDS if one.kind is not Kind.QUERY and one.id not in harmless]
    for grammar in (DONKEY.grammar, DRAGON.grammar):
        for command in grammar.plainest:
            parts = (part.split() for part in command.split("; "))
            if any(one.split(part) is not None for part in parts for one in changes):
                assert cost_of(grammar, command) != "none", command


def test_a_later_look_can_find_a_move_where_the_first_found_nothing():
    nothing, later = (heard({text: 0}, is_familiar=True) for text in ("", "build"))
    assert decide(nothing, in_game("build", "fix"), later, later).command == "build"
    refused = replace(nothing, unmasked=heard({"don't": 0}))
    assert decide(refused, in_game("build", "fix"), later, later).outcome == "ignore"


def test_a_move_that_this_voice_has_said_so_before_is_offered_ahead_of_a_mishearing():
    legal = replace(DONKEY, expected=frozenset(["build", "play apple"]))
    words = {"fill": 0, "play apple": 0.3, "build": 1.5}
    assert decide(heard(words, is_familiar=True), legal).command == "play apple"
    assert decide(heard(words, is_familiar=True, recalled="build"), legal).command == "build"
