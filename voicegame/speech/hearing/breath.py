"""All that one player says before they have finished, and what the game has been told of it."""

from dataclasses import dataclass, replace

from voicegame.language.hearing import Expectation, Heard, Hearing, Stands, TakenBack
from voicegame.speech.hearing.levels import FAR_AWAY
from voicegame.speech.hearing.speakers import FEW, SHORT
from voicegame.speech.hearing.utterance import Utterance
from voicegame.speech.hearing.vocabulary import (
    LAUGHS,
    cost_of,
)
from voicegame.speech.hearing.voice_print import SAME_LEVEL, VoicePrint
from voicegame.speech.samples import frames_in

ONE_VOICE = 6.0  # semitones
ONE_LEVEL = 1.5 * FAR_AWAY  # decibels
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
    retracted: Hearing | None = None  # a move that a later part may have taken back
    has_moved: bool = False  # a move was told, whether or not it stands

    def has_voice_of(self, part: Utterance) -> bool:
        return self._has_pitch_of(part) and abs(part.peak - self.sound.peak) < ONE_LEVEL

    def _has_pitch_of(self, part: Utterance) -> bool:
        return VoicePrint.of(self.sound).semitones_from(VoicePrint.of(part)) < ONE_VOICE

    def is_far_from(self, part: Utterance) -> bool:
        """Whether the part is far softer, and is not the player who is trailing off."""
        may_be_theirs = self._has_pitch_of(part) and not self.is_nearer_the_talk(part)
        return part.peak < self.sound.peak - FAR_AWAY and not may_be_theirs

    def has_mover_in(self, sound: Utterance) -> bool:
        """Whether it is more from a voice whose move has just been obeyed, if only for a moment."""
        return self.has_moved and sound is not self.sound and self.has_voice_of(sound)

    def awaits(self, alone: Hearing) -> bool:
        return self.retracted is not None or alone.command == self.hearing.command

    def is_nearer_the_talk(self, part: Utterance) -> bool:
        """Whether the part's level is nearer to the room's steady talk than to the breath's."""
        under = self.sound.peak - part.peak
        return part.talk.swings and under > max(0, part.peak - part.talk.level)

    def waits_for(self, part: Utterance) -> bool:
        """A television, or a tap that is turned on, must not keep it from ending."""
        is_far = part.peak < self.sound.peak - FAR_AWAY
        # A whisper has no pitch either, but is soon over.
        return not (
            is_far and (self.is_nearer_the_talk(part) or (part.length > WHISPER and not part.pitch))
        )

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

    def tell(self, may_act: bool) -> list[Heard]:
        """Brings the game up to date."""
        if self.is_as_told:
            return []
        hearing, news = self.hearing, self.take_back()
        is_final = hearing.command in self.expectation.final
        if may_act and hearing.outcome != "ignore" and not is_final and not self.is_unfinished:
            self.told = replace(hearing, is_provisional=True)
            news.append(self.told)
            if hearing.outcome == "act" and hearing.command:
                self.has_moved |= cost_of(self.expectation.grammar, hearing.command) == "move"
        return news

    @property
    def is_as_told(self) -> bool:
        hearing, told = self.hearing, self.told
        return bool(told and (told.outcome, told.command) == (hearing.outcome, hearing.command))

    @property
    def is_talk(self) -> bool:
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
