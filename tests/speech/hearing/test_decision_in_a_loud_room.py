"""What more it takes to be obeyed in noise, or amid talk. No sound is needed."""

from dataclasses import replace

import pytest

from tests.speech.hearing.evidence import (
    DONKEY,
    DRAGON,
    at_chance,
    decide,
    eagerness,
    heard,
    in_game,
)
from voicegame.speech.hearing import decision
from voicegame.speech.hearing.verdict import judge


def test_a_stranger_amid_chatter_is_not_asked_about_an_idle_word():
    assert eagerness(DRAGON, "score", "store", is_amid_chatter=True) < eagerness(
        DRAGON, "score", "store"
    )


@pytest.mark.parametrize(("text", "outcome"), [("louder", "act"), ("speak up a bit", "ask")])
def test_in_a_loud_room_only_a_changes_plainest_words_are_obeyed(text, outcome):
    evidence = heard({text: 0}, is_familiar=True)
    assert decide(evidence, DONKEY).outcome == "act"
    hearing = decide(replace(evidence, clearance=10), DONKEY)
    assert (hearing.outcome, hearing.command) == (outcome, "louder")


def test_in_a_loud_room_a_move_that_leaves_a_syllable_unexplained_is_only_asked_about():
    evidence = replace(heard({"discard the pear": 0}, is_familiar=True), clearance=15)
    more = [replace(evidence.first[0], unexplained=25)]
    assert decide(evidence, DONKEY).outcome == "act"
    assert decide(replace(evidence, first=more, second=more), DONKEY).outcome == "ask"


@pytest.mark.parametrize(("clearance", "outcome"), [(45, "ask"), (22, "act")])
def test_only_noise_excuses_a_move_of_two_words_that_was_heard_as_one(clearance, outcome):
    evidence = replace(heard({"pale": 0, "play apple": 0.5}, is_familiar=True), clearance=clearance)
    verdict = replace(judge([evidence], DONKEY), chances=[0.9])
    assert decision.decide(verdict, DONKEY).outcome == outcome


@pytest.mark.parametrize(("is_familiar", "outcome"), [(True, "act"), (False, "ask")])
def test_a_stranger_amid_talk_gets_no_ease_for_the_only_move(is_familiar, outcome):
    evidence = heard({"the die": 0}, is_amid_chatter=True, is_familiar=is_familiar)
    assert at_chance(0.5, replace(evidence, clearance=25), in_game("roll")).outcome == outcome


def test_a_voice_no_louder_than_the_television_does_not_begin_a_move():
    def outcome(**moment):
        evidence = heard({"joker": 0}, is_familiar=True, **moment)
        return decide(evidence, in_game("build", "joker")).outcome

    assert (outcome(), outcome(is_near_talk=True)) == ("act", "ask")


@pytest.mark.parametrize(("unmasked", "outcome"), [("don't roll", "ask"), ("not then", "act")])
def test_a_refusal_that_was_masked_still_stops_its_move(unmasked, outcome):
    evidence = replace(heard({"roll": 0}), unmasked=heard({unmasked: 0}))
    assert decide(evidence, in_game("roll")).outcome == outcome


def test_a_move_that_only_a_masked_look_heard_needs_another_look():
    evidence = heard({"discard the plum": 0}, is_familiar=True)
    before = (heard({text: 0}) for text in ("discard the plum", "discard all"))
    looks = (replace(evidence, unmasked=look) for look in before)
    assert [judge([look], in_game("discard plum")).is_sure for look in looks] == [True, False]


def test_a_players_plain_move_is_not_ignored_after_their_own_failed_try():
    evidence = heard({"build": 0}, is_familiar=True, is_amid_talk=True)
    assert at_chance(0.5, evidence, in_game("build", "fix")).outcome == "ask"


@pytest.mark.parametrize(("is_familiar", "outcome"), [(True, "ask"), (False, "ignore")])
@pytest.mark.parametrize("chance", [0.03, 0.15])
def test_a_stranger_over_talk_is_not_offered_a_move_on_a_mere_hint(chance, is_familiar, outcome):
    moment = {"is_trying": True, "has_talk_behind": True, "is_familiar": is_familiar}
    evidence = heard({"bowl": 0, "roll": 5}, **moment)
    assert at_chance(chance, evidence, in_game("roll")).outcome == outcome


@pytest.mark.parametrize(("is_game_silent", "outcome"), [(True, "ignore"), (False, "act")])
def test_a_strangers_stop_amid_talk_gets_no_reply_if_there_is_nothing_to_stop(
    is_game_silent, outcome
):
    evidence = heard({"stop": 0}, is_amid_chatter=True, is_game_silent=is_game_silent)
    assert at_chance(0.95, evidence, in_game("roll")).outcome == outcome


@pytest.mark.parametrize(("is_amid_chatter", "outcome"), [(True, "ignore"), (False, "ask")])
def test_a_scrap_of_talk_that_is_a_little_like_a_move_gets_no_question(is_amid_chatter, outcome):
    evidence = heard({"leave": 0, "build": 2}, is_amid_chatter=is_amid_chatter)
    assert at_chance(0.5, evidence, in_game("build", "fix")).outcome == outcome


@pytest.mark.parametrize(
    ("clearance", "rival", "outcome"),
    [(15, "discard all", "ask"), (15, None, "act"), (40, "discard all", "act")],
)
def test_in_a_loud_room_a_move_needs_more_if_another_has_a_chance(clearance, rival, outcome):
    evidence = replace(heard({"discard plum": 0}, is_familiar=True), clearance=clearance)
    turn = in_game("discard plum", "discard all")
    verdict = replace(judge([evidence], turn), chances=[0.74], runner_up=rival)
    assert decision.decide(verdict, turn).outcome == outcome


def test_a_refusal_that_was_just_behind_the_move_before_masking_still_stops_it():
    before = heard({"play apple": 0, "never play apple": 1})
    evidence = replace(heard({"play apple": 0}, is_familiar=True), unmasked=before)
    assert decide(evidence, in_game("play apple", "build")).outcome == "ask"


@pytest.mark.parametrize("confirmed", [frozenset(), frozenset(["roll"])])
def test_a_scrap_no_louder_than_the_television_does_not_make_even_the_only_move(confirmed):
    def outcome(is_near_talk):
        moment = {"is_familiar": True, "is_apart": True, "is_near_talk": is_near_talk}
        readings = [{"wrong": 0, "roll": 0.5}, {"roll": 0}]
        looks = [heard(one, confirmed=confirmed, **moment) for one in readings]
        looks = [replace(look, clearance=25) for look in looks]
        verdict = replace(judge(looks, in_game("roll")), chances=[0.55, 0.55])
        return decision.decide(verdict, in_game("roll")).outcome

    assert (outcome(False), outcome(True)) == ("act", "ask")


@pytest.mark.parametrize(
    ("text", "clearance", "other", "outcome"),
    [
        ("remove an apple", 10, "remove pear", "ask"),
        ("remove apple", 10, "remove pear", "act"),
        ("remove an apple", 10, "build", "act"),
        ("remove an apple", 40, "remove pear", "act"),
    ],
)
def test_in_noise_a_guess_that_got_no_yes_is_made_only_in_its_own_words(
    text, clearance, other, outcome
):
    evidence = replace(heard({text: 0}, is_familiar=True), clearance=clearance)
    asked = replace(in_game("remove apple", other, "yes", "no"), offered="remove apple")
    assert decide(evidence, asked).outcome == outcome


@pytest.mark.parametrize(("clearance", "offered"), [(12, "roll"), (40, "rolled 1")])
def test_a_loud_room_gets_a_legal_move_offered_ahead_of_an_illegal_one(clearance, offered):
    evidence = replace(heard({"rolled one": 0}, is_familiar=True), clearance=clearance)
    hearing = at_chance(0.5, evidence, in_game("roll"))
    assert (hearing.outcome, hearing.command) == ("ask", offered)


@pytest.mark.parametrize(
    ("obeyed", "hearing"), [(None, ("act", "discard")), ("discard", ("ask", "discard pear"))]
)
def test_half_a_move_twice_running_gets_the_whole_offered(obeyed, hearing):
    evidence = heard({"discard": 0, "discard pear": 6.5}, is_familiar=True, obeyed=obeyed)
    verdict = judge([evidence], in_game("discard", "discard pear"))
    verdict = replace(verdict, chances=[0.8], runner_up="discard pear")
    found = decision.decide(verdict, in_game("discard", "discard pear"))
    assert (found.outcome, found.command) == hearing


@pytest.mark.parametrize(("chances", "outcome"), [([0.2, 0.6], "act"), ([0, 0.8], "ask")])
def test_a_faint_yes_to_the_only_move_must_be_in_the_first_look(chances, outcome):
    offered = replace(in_game("roll", "yes", "no"), offered="roll", is_asking=True)
    look = replace(heard({"yes": 0}, is_familiar=True, guess="roll"), clearance=10)
    verdict = replace(judge([look, look], offered), chances=chances)
    assert decision.decide(verdict, offered).outcome == outcome


@pytest.mark.parametrize(("behind", "outcome"), [(2.7, "ask"), (None, "act")])
def test_masking_may_have_hidden_the_soft_word_that_made_it_another_move(behind, outcome):
    masked = replace(heard({"please smack dragon": 0}, is_familiar=True), clearance=9)
    rival = {"please let the dragon sleep": behind} if behind else {}
    unmasked = replace(heard({"please smack dragon": 0} | rival, is_familiar=True), clearance=9)
    evidence = replace(masked, unmasked=replace(unmasked, second=None))
    assert at_chance(0.99, evidence, in_game("push", "pass")).outcome == outcome
