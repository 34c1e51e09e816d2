"""Gathers the parts of speech into breaths, tells the game of each, and learns from it."""

from collections import deque
from dataclasses import dataclass, replace
from functools import partial

from voicegame.language.grammar import WAKE
from voicegame.language.hearing import Expectation, Heard, Hearing
from voicegame.speech.hearing.background import LOOKS_BACK, Background
from voicegame.speech.hearing.breath import BreathSoFar
from voicegame.speech.hearing.guesses import Guesses
from voicegame.speech.hearing.interpreter import LONGEST_WITH_COMPANY, Interpreter
from voicegame.speech.hearing.joining import Joining
from voicegame.speech.hearing.laughter import is_only_laughter
from voicegame.speech.hearing.levels import FAR_AWAY
from voicegame.speech.hearing.lists import retraction_list, talk_list
from voicegame.speech.hearing.movers import Movers
from voicegame.speech.hearing.offers import not_understood
from voicegame.speech.hearing.rambles import heard_again, may_be_a_sentence
from voicegame.speech.hearing.retractions import add_part
from voicegame.speech.hearing.sayings import Sayings
from voicegame.speech.hearing.slowing import Slowing
from voicegame.speech.hearing.speakers import (
    LONGEST_TRY,
    RISES,
    Circumstances,
    GameVoice,
    Speakers,
    is_over_talk,
)
from voicegame.speech.hearing.unanswered import Unanswered
from voicegame.speech.hearing.utterance import LEAD, Utterance
from voicegame.speech.hearing.vocabulary import cost_of
from voicegame.speech.hearing.voice_print import VoicePrint
from voicegame.speech.samples import frames_in

LONGEST = frames_in(7)
UNKNOWN_WORDS = Hearing("ignore", "[unk]")


@dataclass(frozen=True)
class Part:
    """Speech up to a pause."""

    sound: Utterance
    alone: Hearing  # what it means by itself
    began: int
    ended: int


class Breaths:
    """Times are in frames."""

    def __init__(self, interpreter: Interpreter, expectation: Expectation) -> None:
        self._interpreter, self.expectation = interpreter, expectation
        self.hears_over_replies = True
        self.reset()

    def reset(self) -> None:
        self.room, self.speakers, self.movers = Background(), Speakers(), Movers()
        self._interpreter.slowing, self._interpreter.sayings = Slowing(), Sayings()
        self._unanswered = Unanswered()
        self.now = self._undos = self._forgettings = 0
        self._game_voices: deque[GameVoice] = deque(maxlen=3 * LONGEST)  # the latest comes first
        self.open: BreathSoFar | None = None

    def tick(self, game_voice: GameVoice) -> None:
        self.now += 1
        self._game_voices.appendleft(game_voice)

    def listen_for(self, expectation: Expectation) -> None:
        self.expectation = expectation
        if not self.open:  # Its move may be the one that was undone, and is yet to be learnt.
            self._unlearn()

    def interrupt(self) -> list[Heard]:
        """What the game has begun to act on stands."""
        news = self._end() if self.is_held else []
        self.open = None
        self._unlearn()
        return news

    @property
    def is_held(self) -> bool:
        """Whether the game has begun to act on words which may yet be taken back."""
        return bool(self.open and self.open.told)

    @property
    def was_held(self) -> bool:
        """The reply may have been stopped for the very words that are now being judged."""
        return self.is_held or bool(self.open and self.open.lost_a_command)

    def read(self, sound: Utterance, began: int, expectation: Expectation) -> Hearing:
        moment = self._circumstances(sound, began, expectation)
        return self._interpreter.read(sound, expectation, moment)

    def add(self, part: Part) -> list[Heard]:
        breath, sound, alone, news = self.open, part.sound, part.alone, []
        heard_before = breath and breath.sound
        if breath and breath.ends_with(sound, alone, part.began):
            breath.ended = part.ended
        if breath and not breath.is_unmoved_by(sound, alone) and not self._join(breath, part):
            news = self._end()
        if self.open is None and alone.text:
            self.open = BreathSoFar(sound, self.expectation, alone, part.began, part.ended)
        if breath := self.open:
            if breath.sound is not heard_before:
                self._hear_as_a_sentence(breath)
            news += self._tell(breath)
            if breath.sound.length > (LONGEST if breath.hearing.command else LONGEST_WITH_COMPANY):
                news += self._end()
        elif alone.reason and sound.pitch:
            news.append(alone)
        return news

    def wait(self, breath: BreathSoFar, settled: int, longest: int) -> list[Heard]:
        """A doubt is told after the first so much quiet, and the breath ends after the second."""
        quiet = self.now - breath.ended
        if quiet == settled and not breath.is_unfinished:
            self._notice_a_miss(breath)
            return self._tell(breath)
        return self._end() if quiet >= longest else []

    def _circumstances(self, sound: Utterance, began: int, expected: Expectation) -> Circumstances:
        # A television, or the game's own echo, may have led into the voice.
        spoke = began + max(0, int(sound.vowels.argmax() - sound.loud.argmax()))
        game_voice = self._game_voices[min(self.now - spoke, len(self._game_voices) - 1)]
        moment = self.speakers.circumstances(sound, began, expected, game_voice)
        if self.open and self.open.has_mover_in(sound):
            return replace(moment, is_familiar=True)
        return moment

    def _join(self, breath: BreathSoFar, part: Part) -> bool:
        """Whether the part belongs to the breath, and has been added to it."""
        if breath.is_overridden_by(part.sound):
            return False
        pause, grammar = part.began - breath.ended, breath.expectation.grammar
        is_laugh = is_only_laughter(part.alone)
        joined: Hearing | None
        # Vosk bends a laugh and whatever is read with it into other words, and is slow to do so.
        if is_only_laughter(breath.hearing) and is_laugh:
            sound, joined = breath.sound.followed_by(part.sound), breath.hearing
        elif is_only_laughter(breath.hearing):
            sound, joined, breath.began = part.sound, part.alone, part.began
        elif is_laugh and breath.hearing.command:
            if part.ended - breath.began > LONGEST_WITH_COMPANY:
                return False  # A sister who giggles on must not keep the game from replying.
            sound, joined = breath.sound, breath.hearing
        else:
            sound = breath.sound.followed_by(part.sound)
            whole = self._read_whole(sound, breath, part)
            known = self.speakers.knows(part.sound), self._is_same_turn(breath)
            joined = Joining(breath, part.sound, part.alone, whole, pause, *known).hearing()
        listen = partial(self._interpreter.read_with, retraction_list, part.sound, grammar)
        is_anothers = breath.is_far_from(part.sound)
        if is_added := add_part(breath, part.sound, part.alone, joined, pause, listen):
            breath.sound = sound
            # A television must not keep a breath open, or the player's answer would join it.
            if not (is_anothers and breath.is_as_told):
                breath.ended = part.ended
        return is_added

    def _is_same_turn(self, breath: BreathSoFar) -> bool:
        """A guest's terminal is not told whose turn it is."""
        before, speaker = breath.expectation, self.expectation.speaker
        return before.is_alone or bool(speaker and speaker == before.speaker)

    def _read_whole(self, sound: Utterance, breath: BreathSoFar, part: Part) -> Hearing:
        has_a_command = breath.hearing.command or part.alone.command
        if not has_a_command and self.speakers.is_the_rooms(part.sound, part.began):
            return UNKNOWN_WORDS
        return self.read(sound, breath.began, breath.expectation)

    def _hear_as_a_sentence(self, breath: BreathSoFar) -> None:
        sound, hearing, grammar = breath.sound, breath.hearing, breath.expectation.grammar
        if may_be_a_sentence(sound, hearing, grammar):
            moment = self._circumstances(sound, breath.began, breath.expectation)
            if hearing.outcome == "act" or moment.is_apart or moment.is_invited:
                readings = self._interpreter.read_with(talk_list, sound, grammar)
                breath.hearing = heard_again(hearing, readings, sound.clearance, grammar)

    def _tell(self, breath: BreathSoFar) -> list[Heard]:
        """A game that is deaf while it speaks could not hear a second thought."""
        command, grammar = breath.hearing.command, breath.expectation.grammar
        is_harmless = command is not None and cost_of(grammar, command) == "none"
        return breath.tell(command != WAKE and (self.hears_over_replies or is_harmless))

    def _notice_a_miss(self, breath: BreathSoFar) -> None:
        sound, text, expectation = breath.sound, breath.hearing.text, breath.expectation
        if breath.hearing.outcome == "ignore":
            moment = self._circumstances(sound, breath.began, expectation)
            is_meant = breath.lost_a_command or expectation.grammar.addressed(text)
            is_again = self._unanswered.is_tried_again(sound, breath.began, text, moment)
            if is_meant or is_again or self.speakers.is_trying(sound, breath.began, text, moment):
                breath.hearing = not_understood(text, expectation, moment)
            else:
                breath.hearing = replace(breath.hearing, is_apart=moment.is_apart)

    def _end(self) -> list[Heard]:
        breath, self.open = self.open, None
        assert breath
        self._notice_a_miss(breath)
        hearing, sound, expectation = breath.hearing, breath.sound, breath.expectation
        voice = VoicePrint.of(sound)
        self.speakers.note(hearing, sound, breath.began, breath.ended, expectation)
        self.speakers.guesses.note(hearing, voice, breath.ended, bool(breath.retracted))
        self._unanswered.note(hearing, sound, breath.ended)
        self.movers.note(hearing, voice, breath.ended, expectation)
        self._interpreter.sayings.note(hearing, sound, expectation)
        self._unlearn()
        self._take_out_of_talk(breath)
        return breath.end()

    def _take_out_of_talk(self, breath: BreathSoFar) -> None:
        """Even tries that came to nothing must not pass for the room's talk, and drown the next."""
        hearing, sound = breath.hearing, breath.sound
        is_obeyed = hearing.outcome == "act"
        is_expected = hearing.command in (breath.expectation.expected or ())
        if is_obeyed or is_expected or _was_a_try(hearing, sound):
            # A child who spoke over the game's first words has passed for a television until now.
            is_opening = is_obeyed and is_expected and breath.began < LOOKS_BACK
            since = 0 if is_opening else breath.began - LEAD
            self.room.forget(self.now - since, _softest_of(sound))

    def _unlearn(self) -> None:
        told = self.expectation
        if told.undos > self._undos:
            self._undos = told.undos
            self.speakers.guesses.forget(self._interpreter.sayings.forget_last_move())
        if told.forgettings > self._forgettings:
            self._forgettings = told.forgettings
            self._interpreter.slowing, self._interpreter.sayings = Slowing(), Sayings()
            self.speakers.guesses = Guesses()


def _was_a_try(hearing: Hearing, sound: Utterance) -> bool:
    is_lone = hearing.is_apart and not sound.talk.swings
    is_try = hearing.outcome != "ignore" or is_lone or is_over_talk(sound)
    return is_try and sound.length <= LONGEST_TRY


def _softest_of(sound: Utterance) -> float:
    """Where the room was far softer, even the soft syllables of a slow sentence are its own."""
    under = sound.peak - FAR_AWAY
    return min(under, sound.talk.level + RISES) if sound.talk.is_known else under
