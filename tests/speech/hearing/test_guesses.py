"""Which guess is made of Vosk's readings, and what counts as a yes. No sound is needed."""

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
from voicegame.language.grammar import grammar_for
from voicegame.language.hearing import Expectation, Hearing
from voicegame.speech.hearing import decision, offers
from voicegame.speech.hearing.readings import Reading
from voicegame.speech.hearing.speakers import Circumstances
from voicegame.speech.hearing.verdict import judge


def test_a_yes_that_pushes_the_button_needs_more_than_any_other_yes():
    asked = Expectation(grammar_for("common", "dragon", "question"))
    pushing = replace(asked, yes_is_a_move=True)
    assert eagerness(pushing, "yes", "guess") < eagerness(asked, "yes", "guess")
    assert decide(heard({"yes": 0}), pushing).outcome == "act"


@pytest.mark.parametrize(
    ("readings", "usual", "after_a_no"),
    [
        ({"bush": 0, "push": 0.1}, "ask", "missed"),
        ({"push": 0, "bush": 0.1}, "ask", "ask"),
        ({"push": 0}, "act", "act"),
    ],
)
def test_a_guess_that_got_a_no_is_not_made_again_but_can_be_said(readings, usual, after_a_no):
    assert decide(heard(readings, is_trying=True), DRAGON).outcome == usual
    assert decide(heard(readings, is_trying=True, refused="push"), DRAGON).outcome == after_a_no


def test_after_a_no_the_next_likeliest_legal_move_is_offered():
    def offered(**moment):
        evidence = heard({"fix": 0, "build": 0.5}, is_trying=True, **moment)
        hearing = decide(evidence, in_game("fix", "build"))
        return hearing.outcome, hearing.command

    assert (offered(), offered(refused="fix")) == (("ask", "fix"), ("ask", "build"))


def test_a_whole_move_is_offered_before_a_piece_of_one():
    evidence = heard({"the apple": 0, "play apple": 1.5}, is_trying=True)
    expectation = in_game("play apple", "build")
    assert judge([evidence], expectation).best.command == "apple"
    hearing = at_chance(0.4, evidence, expectation)
    assert (hearing.outcome, hearing.command) == ("ask", "play apple")
    after_a_no = replace(evidence, moment=Circumstances(is_trying=True, refused="play apple"))
    assert at_chance(0.4, after_a_no, expectation).command == "apple"


@pytest.mark.parametrize(
    ("said", "guess", "legal", "outcome"),
    [
        ("yes", "roll", ["roll"], "act"),
        ("yes", None, ["roll"], "ask"),
        ("yes", "push", ["push", "pass"], "ask"),
        ("push", "push", ["push", "pass"], "ask"),
        ("score", "score", ["roll"], "act"),
        ("score", None, ["roll"], "ask"),
    ],
)
def test_a_second_doubtful_try_is_enough_unless_it_chooses_a_move(said, guess, legal, outcome):
    evidence = replace(heard({said: 0}, is_familiar=True, guess=guess), clearance=25)
    expectation = replace(in_game(*legal, "yes", "no"), offered=guess)
    assert at_chance(0.35, evidence, expectation).outcome == outcome


@pytest.mark.parametrize(
    ("clearance", "behind", "guess", "outcome"),
    [
        (8, 2, "push", "ask"),
        (8, 2, "yes", "ask"),
        (8, 2, "pass", "act"),
        (8, 2, "score", "act"),
        (8, 2, None, "act"),
        (8, 6, "push", "act"),
        (40, 2, "push", "act"),
    ],
)
def test_in_a_loud_room_a_yes_that_may_be_pass_does_not_push(clearance, behind, guess, outcome):
    evidence = heard({"yes": 0, "pass": behind}, is_familiar=True)
    expectation = replace(in_game("push", "pass", "yes", "no"), offered=guess)
    hearing = at_chance(0.9, replace(evidence, clearance=clearance), expectation)
    assert (hearing.outcome, hearing.command) == (outcome, "yes")


@pytest.mark.parametrize(("behind", "done"), [(5, ("ask", "pass")), (6.5, ("act", "yes"))])
def test_a_yes_that_would_push_and_may_be_pass_is_asked_about_as_pass(behind, done):
    expectation = replace(in_game("push", "pass", "yes", "no"), yes_is_a_move=True)
    hearing = at_chance(0.95, heard({"yes": 0, "pass": behind}, is_familiar=True), expectation)
    assert (hearing.outcome, hearing.command) == done


def test_a_yes_is_not_doubted_for_a_move_that_fits_badly():
    evidence = replace(heard({"yes": 0}, is_familiar=True), clearance=8)
    evidence = replace(evidence, second=[Reading("yes orange", 0), Reading("build", -6)])
    expectation = replace(in_game("fix", "build", "yes", "no"), offered="fix")
    assert at_chance(0.9, evidence, expectation).outcome == "act"


@pytest.mark.parametrize(("clearance", "outcome"), [(8, "ask"), (40, "act")])
def test_a_yes_that_is_itself_a_move_is_asked_about_in_a_loud_room(clearance, outcome):
    expectation = replace(in_game("push", "pass", "yes", "no"), yes_is_a_move=True)
    evidence = replace(heard({"yeah": 0}, is_familiar=True), clearance=clearance)
    assert decide(evidence, expectation).outcome == outcome


@pytest.mark.parametrize(
    ("text", "legal", "refused", "guess"),
    [
        ("one", ["roll"], None, "roll"),
        ("one", ["roll"], "roll", None),
        ("one", ["push", "pass"], None, None),
        ("don't", ["roll"], None, None),
        ("never", ["roll"], None, None),
        ("[unk]", ["roll"], None, "roll"),
        ("the cat", ["roll"], None, None),
    ],
)
def test_one_word_that_makes_no_sense_is_asked_about_as_the_only_move(text, legal, refused, guess):
    moment = Circumstances(is_trying=True, refused=refused)
    hearing = offers.not_understood(text, in_game(*legal), moment)
    assert hearing == Hearing("ask" if guess else "missed", text, guess)


def test_a_garbled_answer_to_a_question_is_not_taken_for_the_only_move():
    expectation = replace(in_game("roll", "yes", "no"), is_asking=True)
    moment = Circumstances(is_trying=True)
    assert offers.not_understood("know", expectation, moment).outcome == "missed"


def test_a_guess_that_is_no_legal_move_is_not_made_twice_running():
    def offered(**moment):
        evidence = heard({"pear": 0, "build": 1.5}, is_trying=True, **moment)
        return at_chance(0.4, evidence, in_game("fix", "build")).command

    assert (offered(), offered(guess="pear")) == ("pear", "build")


@pytest.mark.parametrize(
    ("said", "moment", "done"),
    [
        ("download", {}, ("act", "download")),
        ("download", {"obeyed": "download"}, ("ask", "build")),
        ("download", {"obeyed": "download", "refused": "build"}, ("act", "download")),
        ("score", {"obeyed": "score"}, ("act", "score")),
    ],
)
def test_a_rare_command_twice_running_is_asked_about_as_the_move_that_it_is_like(
    said, moment, done
):
    evidence = heard({said: 0, "build": 0.5}, is_familiar=True, **moment)
    verdict = replace(judge([evidence], in_game("build", "fix")), chances=[0.95])
    verdict = replace(verdict, best=judge([heard({said: 0})], DONKEY).best, runner_up="build")
    hearing = decision.decide(verdict, in_game("build", "fix"))
    assert (hearing.outcome, hearing.command) == done


def test_a_yes_that_would_push_is_asked_about_if_any_look_gives_pass_a_chance():
    expectation = replace(in_game("push", "pass", "yes", "no"), yes_is_a_move=True)
    first, other = heard({"yes": 0}, is_familiar=True), heard({"yes": 0, "pass": 0.1})
    assert decide(first, expectation, first) == Hearing("act", "yes", "yes")
    assert decide(first, expectation, other) == Hearing("ask", "yes", "pass")


@pytest.mark.parametrize(
    ("readings", "clearance", "outcome"),
    [({"yes": 0}, 40, "act"), ({"yes": 0}, 22, "ask"), ({"yes": 0, "build": 0.5}, 40, "ask")],
)
def test_a_faint_yes_to_a_guess_is_taken_if_it_is_like_nothing_else(readings, clearance, outcome):
    expectation = replace(in_game("fix", "build", "yes", "no"), offered="fix")
    evidence = replace(heard(readings, guess="fix", is_trying=True), clearance=clearance)
    assert at_chance(0.4, evidence, expectation).outcome == outcome


def test_an_agreement_is_not_found_in_a_refusal():
    evidence = heard({"not going": 0, "go on": 0.5}, is_familiar=True)
    expectation = Expectation(grammar_for("common", "dragon", "offer"), frozenset(["okay"]))
    assert at_chance(0.9, evidence, expectation) == Hearing("ignore", "not going")


def test_a_number_that_no_look_put_first_yields_to_a_legal_move():
    grammar = grammar_for("common", "dragon", "question", "choice")
    listed = Expectation(grammar, frozenset(["push", "pass", "1", "2"]), is_asking=True)
    evidence = heard({"nest": 0, "one": 0.5, "pass": 3}, is_trying=True)
    verdict = replace(judge([replace(evidence, second=[])], listed), runner_up="pass")
    assert verdict.best.command == "1"
    assert offers.guess_for(verdict.best, verdict, listed) == "pass"
    assert offers.guess_for(verdict.best, replace(verdict, was_ever_best=True), listed) == "1"


@pytest.mark.parametrize(
    ("moment", "outcome"),
    [
        ({"is_amid_chatter": True, "is_anothers_guess": True}, "ask"),
        ({"is_amid_chatter": True, "is_anothers_guess": True, "is_familiar": True}, "act"),
        ({"is_amid_chatter": True, "is_anothers_guess": True, "has_talk_behind": True}, "act"),
        ({"is_amid_chatter": True, "guess": "roll"}, "act"),
        ({"is_anothers_guess": True}, "act"),
    ],
)
@pytest.mark.parametrize("answer", ["yeah", "no"])
def test_a_stranger_amid_talk_does_not_answer_anothers_guess(answer, moment, outcome):
    asked = replace(in_game("roll", "yes", "no"), offered="roll", is_asking=True)
    assert decide(heard({answer: 0}, **moment), asked).outcome == outcome


@pytest.mark.parametrize(("offered", "outcome"), [("pass", "ask"), ("push", "ignore")])
def test_the_move_that_was_offered_is_not_ignored_amid_talk(offered, outcome):
    asked = replace(in_game("push", "pass", "yes", "no"), offered=offered, is_asking=True)
    assert at_chance(0.8, heard({"pass": 0}, is_near_talk=True), asked).outcome == outcome


@pytest.mark.parametrize(("said", "outcome"), [("do", "ask"), ("yes", "act")])
def test_a_rare_word_for_yes_needs_more_from_a_new_voice(said, outcome):
    assert at_chance(0.7, heard({said: 0, "dog": 2}), in_game("yes", "no")).outcome == outcome


@pytest.mark.parametrize(("first", "outcome"), [("i want", "ask"), ("i wanna", "act")])
def test_a_rare_wording_of_yes_must_be_heard_first(first, outcome):
    evidence = heard({first: 0} | {"i wanna": 0.5}, is_familiar=True)
    assert at_chance(0.9, evidence, in_game("yes", "no", "build")).outcome == outcome


@pytest.mark.parametrize(
    ("moment", "clearance", "done"),
    [
        ({"recalled": "pass"}, 10, ("ask", "pass")),
        ({"recalled": "pass", "refused": "pass"}, 10, ("ask", "yes")),
        ({"recalled": "push"}, 10, ("ask", "yes")),
        ({"recalled": "pass"}, 40, ("act", "yes")),
    ],
)
def test_a_masked_yes_is_asked_about_as_the_move_that_this_voice_says_so(moment, clearance, done):
    makes = (("yes", "push"), ("no", "pass"))
    asked = replace(in_game("push", "pass", "yes", "no"), yes_is_a_move=True, makes=makes)
    evidence = replace(heard({"yes": 0}, is_familiar=True, **moment), clearance=clearance)
    hearing = decide(evidence, asked)
    assert (hearing.outcome, hearing.command) == done


def test_what_is_no_legal_move_is_obeyed_once_and_then_its_rival_is_offered():
    def done(**moment):
        legal, evidence = in_game("build", "discard pear"), heard({"pear": 0}, **moment)
        verdict = replace(judge([evidence], legal), chances=[0.9], runner_up="build")
        hearing = decision.decide(verdict, legal)
        return hearing.outcome, hearing.command

    assert (done(), done(obeyed="pear")) == (("act", "pear"), ("ask", "build"))


@pytest.mark.parametrize(("is_familiar", "guess"), [(True, "roll"), (False, None)])
def test_over_talk_only_a_known_voice_is_offered_the_only_move(is_familiar, guess):
    moment = Circumstances(is_trying=True, has_talk_behind=True, is_familiar=is_familiar)
    assert offers.not_understood("one", in_game("roll"), moment).command == guess


def test_a_pass_that_masking_turned_into_a_yes_does_not_push():
    makes = (("yes", "push"), ("no", "pass"))
    asked = replace(in_game("push", "pass", "yes", "no"), yes_is_a_move=True, makes=makes)
    before, masked = (heard({text: 0}, is_familiar=True) for text in ("pass", "yes"))
    assert decide(replace(masked, unmasked=before), asked) == Hearing("ask", "yes", "pass")
    assert decide(replace(masked, unmasked=masked), asked) == Hearing("act", "yes", "yes")
