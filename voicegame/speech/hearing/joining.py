"""What a breath means once its player has said one more part."""

from dataclasses import replace

from voicegame.language.hearing import Hearing
from voicegame.speech.hearing.agreeing import may_begin_a_sentence
from voicegame.speech.hearing.breath import ONE_BREATH, RUNS_ON, BreathSoFar
from voicegame.speech.hearing.levels import FAR_AWAY
from voicegame.speech.hearing.utterance import Utterance
from voicegame.speech.hearing.vocabulary import (
    cost_of,
    has_other_words,
    meaning,
    refuses,
    takes_back,
)
from voicegame.speech.hearing.voice_print import SAME_LEVEL


class Joining:
    def __init__(
        self,
        breath: BreathSoFar,
        part: Utterance,
        alone: Hearing,
        whole: Hearing,
        pause: int,
        is_familiar: bool = False,
        is_same_turn: bool = False,
    ) -> None:
        """`alone` is what the part means by itself, and `whole` what all of the words mean."""
        self._breath, self._part, self._pause = breath, part, pause
        self._before, self._alone, self._whole = breath.hearing, alone, whole
        self._grammar = breath.expectation.grammar
        self._is_a_fresh_try = is_familiar and alone.outcome == "act" and pause >= ONE_BREATH
        self._louder = part.peak - breath.sound.peak  # decibels
        # A move is often much higher when it is said again, and it is still that player's turn.
        is_repeated = alone.command is not None and alone.command == breath.hearing.command
        is_again = is_repeated and is_same_turn
        self._is_same_voice = pause < RUNS_ON or is_again or breath.has_voice_of(part)
        # In "is it hard to ... pass", the first part may have been guessed at as that move.
        is_led_up_to = pause < ONE_BREATH and has_other_words(whole.text, alone.text)
        is_worded = is_led_up_to or refuses(breath.hearing.text)
        self._is_sentence = is_worded and breath.hearing.outcome != "act"

    def hearing(self) -> Hearing | None:
        """None if the part is no part of the breath."""
        if self._is_another_command():
            return None
        if self._is_televisions():
            return self._before
        if compared := self._by_comparing_parts():
            return compared
        return self._by_the_whole() if self._whole.command else self._by_what_is_left()

    def _is_another_command(self) -> bool:
        before, alone, whole, grammar = self._before, self._alone, self._whole, self._grammar
        runs_on = may_begin_a_sentence(before) and self._pause < RUNS_ON
        is_finished = before.outcome == "act" and not (grammar.could_go_on(before.text) or runs_on)
        if not is_finished or alone.outcome != "act" or takes_back(alone.text):
            return False
        if cost_of(grammar, alone.command or "") == "move":
            return not (self._is_same_voice or (whole.command and takes_back(whole.text)))
        return not whole.command and alone.command != before.command

    def _is_televisions(self) -> bool:
        """Whether no more was heard in it, and its level is nearer the talk's than the breath's."""
        before, alone, whole = self._before, self._alone, self._whole
        is_new = not {alone.command, whole.command} <= {None, before.command}
        if before.outcome != "act" or is_new or takes_back(alone.text) or takes_back(whole.text):
            return False
        return self._breath.is_nearer_the_talk(self._part)

    def _by_comparing_parts(self) -> Hearing | None:
        """For when the whole was heard no better than its parts."""
        before, alone = self._before, self._alone
        is_no_better = self._whole.command in (None, before.command)
        if not (self._is_same_voice and alone.command and is_no_better):
            return None
        is_sure = "act" in (before.outcome, alone.outcome) and not takes_back(alone.text)
        if alone.command == before.command and is_sure:
            return replace(alone, outcome="ask" if self._is_sentence else "act")
        if takes_back(before.text) and before.command not in (None, alone.command):
            return replace(alone, outcome="ask")
        return None

    def _by_the_whole(self) -> Hearing:
        before, alone, whole = self._before, self._alone, self._whole
        if takes_back(whole.text) and self._is_last_move_lost():
            return Hearing("missed", whole.text)
        # A long breath is harder to be sure of than its last part, which may say the same.
        is_confirmed = alone.outcome == "act" and alone.command == whole.command
        is_refused = refuses(whole.text)  # "please don't ... push"
        # "Is it hard to ... roll" can be read with its start cut off, as if it were the room's.
        is_cut = whole.text == alone.text and " " in before.text and self._louder < SAME_LEVEL
        is_exact = meaning(self._grammar, whole.text) == whole.command and not is_cut
        is_all_read = is_exact or (before.command and not (is_refused or self._is_sentence))
        return replace(whole, outcome="act") if is_confirmed and is_all_read else whole

    def _is_last_move_lost(self) -> bool:
        """Whether a correction ended in a move, or a piece of one, that the whole does not hold."""
        last, whole = self._alone.command, self._whole.command
        if not (last and whole and self._grammar.is_move(last)):
            return False
        return not set(last.split()) <= set(whole.split())

    def _by_what_is_left(self) -> Hearing | None:
        """The whole is no command, but one of its parts may be."""
        before, alone, whole, grammar = self._before, self._alone, self._whole, self._grammar
        if grammar.could_go_on(whole.text) and (self._is_same_voice or takes_back(whole.text)):
            return whole
        is_retraction = takes_back(alone.text) and not (alone.command and " " in alone.text)
        if is_retraction and before.command:
            return Hearing("missed", whole.text or alone.text)
        if alone.command and not takes_back(before.text):
            if not before.command and self._louder > FAR_AWAY:
                return None
            is_talk = self._breath.is_talk and not self._is_a_fresh_try
            # What came before may have been a part of the command, such as "joker".
            return whole if is_talk else replace(alone, outcome="ask")
        if not before.command:
            return whole
        if not self._is_same_voice:
            return None
        if " " not in alone.text:
            return before
        if self._pause < RUNS_ON:
            return whole
        is_harmless = cost_of(grammar, before.command) == "none"
        return before if is_harmless else replace(before, outcome="ask")
