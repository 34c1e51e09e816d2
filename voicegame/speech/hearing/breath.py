"""All that one player says before they have finished, and what the game has been told of it."""

from dataclasses import dataclass, replace

from voicegame.language.grammar import Grammar
from voicegame.language.hearing import Expectation, Heard, Hearing, Stands, TakenBack
from voicegame.speech.hearing.levels import FAR_AWAY
from voicegame.speech.hearing.speakers import FEW, SHORT
from voicegame.speech.hearing.utterance import Utterance
from voicegame.speech.hearing.vocabulary import (
    LAUGHS,
    cost_of,
    has_other_words,
    meaning,
    refuses,
    takes_back,
)
from voicegame.speech.hearing.voice_print import SAME_LEVEL, VoicePrint
from voicegame.speech.samples import frames_in

ONE_VOICE = 6.0  # semitones
# Speech that begins this soon stops the game's reply at once, before its words are known.
ONE_BREATH = frames_in(0.75)
WHISPER = frames_in(1)
RUNS_ON = frames_in(0.3)  # a shorter pause is inside a sentence


@dataclass
class BreathSoFar:
    """Times are in frames."""

    sound: Utterance
    expectation: Expectation  # the one that it began with, though the game may have moved on
    hearing: Hearing
    began: int
    ended: int
    told: Hearing | None = None  # what the game is acting on meanwhile
    lost_a_command: bool = False  # one was told, and taken back
    has_moved: bool = False  # a move was told, whether or not it stands

    def has_voice_of(self, part: Utterance) -> bool:
        is_near = VoicePrint.of(self.sound).semitones_from(VoicePrint.of(part)) < ONE_VOICE
        return is_near and abs(part.peak - self.sound.peak) < 1.5 * FAR_AWAY

    def has_mover_in(self, sound: Utterance) -> bool:
        """Whether it is more from a voice whose move has just been obeyed, if only for a moment."""
        return self.has_moved and sound is not self.sound and self.has_voice_of(sound)

    def waits_for(self, part: Utterance) -> bool:
        """A television, or a tap that is turned on, must not keep it from ending."""
        is_far = part.peak < self.sound.peak - FAR_AWAY
        # A whisper has no pitch either, but is soon over.
        return not (is_far and (part.talk.swings or (part.length > WHISPER and not part.pitch)))

    def is_unmoved_by(self, part: Utterance, alone: Hearing) -> bool:
        """Whether a sound is a clatter, an echo or someone across the room."""
        return not alone.text or part.peak < self.sound.peak - 2 * FAR_AWAY

    def ends_with(self, part: Utterance, alone: Hearing, began: int) -> bool:
        """Whether a faint hiss is the end of its last word, as in "orange"."""
        is_soft = self.is_unmoved_by(part, alone) and not (part.pitch or alone.reason)
        return is_soft and began - self.ended < RUNS_ON and part.length < RUNS_ON

    def is_overridden_by(self, part: Utterance) -> bool:
        """Whether the breath was only the room's talk, as a louder voice now shows."""
        talk, level = part.talk, self.sound.peak
        is_rooms = not talk.is_under(level) or (talk.swings and part.peak > level + SAME_LEVEL)
        return is_rooms and talk.is_under(part.peak) and self.hearing.outcome != "act"

    def joined(self, part: Utterance, alone: Hearing, whole: Hearing, pause: int) -> Hearing | None:
        """What the breath means with one more part, or None if that part is no part of it.

        `alone` is what the part means by itself, and `whole` what all of the words mean.
        """
        before, grammar = self.hearing, self.expectation.grammar
        # A move is often much higher when it is said again, and a lone player has no one to follow.
        is_repeated = before.command is not None and alone.command == before.command
        is_again = is_repeated and self.expectation.is_alone
        is_same_voice = pause < RUNS_ON or is_again or self.has_voice_of(part)
        is_retraction = takes_back(alone.text) and not (alone.command and " " in alone.text)
        may_go_on = grammar.could_go_on(before.text) or (_is_long_yes(before) and pause < RUNS_ON)
        is_whole = before.outcome == "act" and not may_go_on
        if is_whole and alone.outcome == "act" and not takes_back(alone.text):
            if cost_of(grammar, alone.command or "") == "move":
                is_its_own = not (is_same_voice or (whole.command and takes_back(whole.text)))
            else:
                is_its_own = not whole.command and alone.command != before.command
            if is_its_own:
                return None
        if before.outcome == "act" and self._is_televisions(part, alone, whole):
            return before
        # In "is it hard to ... pass", the first part may have been guessed at as that move.
        is_led_up_to = pause < ONE_BREATH and before.outcome != "act"
        is_sentence = is_led_up_to and has_other_words(whole.text, alone.text)
        if is_same_voice and alone.command and whole.command in (None, before.command):
            # The whole was heard no better than its parts, so they are compared.
            is_sure = "act" in (before.outcome, alone.outcome) and not takes_back(alone.text)
            if alone.command == before.command and is_sure:
                return replace(alone, outcome="ask" if is_sentence else "act")
            if takes_back(before.text) and before.command not in (None, alone.command):
                return replace(alone, outcome="ask")
        if whole.command:
            if takes_back(whole.text) and _is_lost(alone, whole, grammar):
                return Hearing("missed", whole.text)
            # A long breath is harder to be sure of than its last part, which may say the same.
            is_confirmed = alone.outcome == "act" and alone.command == whole.command
            is_refused = refuses(whole.text)  # "please don't ... push"
            # "Is it hard to ... roll" can be read with its start cut off, as if it were the room's.
            is_as_loud = self.sound.peak > part.peak - SAME_LEVEL
            is_cut = whole.text == alone.text and " " in before.text and is_as_loud
            is_exact = meaning(grammar, whole.text) == whole.command and not is_cut
            is_all_read = is_exact or (before.command and not (is_refused or is_sentence))
            return replace(whole, outcome="act") if is_confirmed and is_all_read else whole
        if grammar.could_go_on(whole.text) and (is_same_voice or takes_back(whole.text)):
            return whole
        if is_retraction and before.command:
            return Hearing("missed", whole.text or alone.text)
        if alone.command and not takes_back(before.text):
            # What came before may have been a part of the command, such as "joker".
            is_apart = not before.command and part.peak > self.sound.peak + FAR_AWAY
            if is_apart:
                return None
            return whole if self._is_talk else replace(alone, outcome="ask")
        if before.command and not is_same_voice:
            return None
        if before.command and " " not in alone.text:
            return before
        if before.command and pause >= RUNS_ON:
            is_harmless = cost_of(grammar, before.command) == "none"
            return before if is_harmless else replace(before, outcome="ask")
        return whole

    def _is_televisions(self, part: Utterance, alone: Hearing, whole: Hearing) -> bool:
        """Whether no more was heard in it, and its level is nearer the talk's than the breath's."""
        is_new = not {alone.command, whole.command} <= {None, self.hearing.command}
        if is_new or takes_back(alone.text) or takes_back(whole.text):
            return False
        under = self.sound.peak - part.peak
        return under > 0 and part.talk.swings and part.peak - part.talk.level < under

    def tell(self, may_act: bool) -> list[Heard]:
        """Brings the game up to date."""
        hearing, told = self.hearing, self.told
        if told and (told.outcome, told.command) == (hearing.outcome, hearing.command):
            return []
        news = self.take_back()
        is_final = hearing.command in self.expectation.final
        if may_act and hearing.outcome != "ignore" and not is_final and not self.is_unfinished:
            self.told = replace(hearing, is_provisional=True)
            news.append(self.told)
            if hearing.outcome == "act" and hearing.command:
                self.has_moved |= cost_of(self.expectation.grammar, hearing.command) == "move"
        return news

    @property
    def _is_talk(self) -> bool:
        return not self.may_be_a_player and len(set(self.hearing.text.split()) - LAUGHS) > FEW

    @property
    def is_unfinished(self) -> bool:
        """Unless the words may be a whole question, misheard. It costs nothing to ask."""
        grammar, command = self.expectation.grammar, self.hearing.command
        is_doubt = self.hearing.outcome == "ask" and cost_of(grammar, command or "") == "none"
        return grammar.could_go_on(self.hearing.text) and not is_doubt

    @property
    def may_be_a_player(self) -> bool:
        """If so, its own words are not the room's talk."""
        is_begun = self.hearing.outcome != "ignore" or self.lost_a_command or self.is_unfinished
        return is_begun or self.sound.length <= SHORT

    def take_back(self) -> list[Heard]:
        told, self.told = self.told, None
        self.lost_a_command |= bool(told and told.outcome == "act")
        return [TakenBack()] if told else []

    def end(self) -> list[Heard]:
        if self.hearing.outcome == "ignore":
            return [replace(self.hearing, reason="talk")]
        return [Stands() if self.told else self.hearing]


def _is_long_yes(hearing: Hearing) -> bool:
    """Many of these, such as "I will", also begin a sentence."""
    return hearing.command == "yes" and " " in hearing.text and "yes" not in hearing.text


def _is_lost(last: Hearing, whole: Hearing, grammar: Grammar) -> bool:
    """Whether a correction ended in a move, or a piece of one, that the whole does not hold."""
    if not (last.command and whole.command and grammar.is_move(last.command)):
        return False
    return not set(last.command.split()) <= set(whole.command.split())
