"""Finds where a player's speech ends, and what they said in it. It has no thread and no clock.

Speech comes in parts, with short pauses between them. A breath is all the parts of one saying.
"""

from collections import deque
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from voicegame.language.grammar import WAKE
from voicegame.language.hearing import Expectation, Heard, Hearing, TakenBack
from voicegame.settings import Patience
from voicegame.speech.hearing.background import LEARNS_IN, Background
from voicegame.speech.hearing.breath import ONE_BREATH, RUNS_ON, BreathSoFar
from voicegame.speech.hearing.guesses import Guesses
from voicegame.speech.hearing.interpreter import LONGEST_PLAIN, LONGEST_WITH_COMPANY, Interpreter
from voicegame.speech.hearing.joining import Joining
from voicegame.speech.hearing.laughter import is_only_laughter
from voicegame.speech.hearing.levels import UNHEARD, Levels, Meter
from voicegame.speech.hearing.lists import retraction_list, talk_list
from voicegame.speech.hearing.movers import Movers
from voicegame.speech.hearing.offers import not_understood
from voicegame.speech.hearing.own_voice import OWN_VOICE, OwnVoice
from voicegame.speech.hearing.rambles import heard_again, may_be_a_sentence
from voicegame.speech.hearing.recogniser import Model, load_model
from voicegame.speech.hearing.retractions import add_part
from voicegame.speech.hearing.sayings import Sayings
from voicegame.speech.hearing.slowing import Slowing
from voicegame.speech.hearing.speakers import (
    LONGEST_TRY,
    Circumstances,
    GameVoice,
    Speakers,
    is_over_talk,
    is_short,
)
from voicegame.speech.hearing.utterance import LEAD, Utterance
from voicegame.speech.hearing.vocabulary import cost_of
from voicegame.speech.hearing.voice_print import VoicePrint
from voicegame.speech.samples import Microphone, Samples, frames_in

__all__ = ["Listener", "hear_clip", "load_model"]

# Seconds of quiet before the game answers a clear command, before it answers a doubtful one, and
# before the player has finished.
WAITS: dict[Patience, tuple[float, float, float]] = {
    "normal": (0.1, 0.3, 1.2),
    "long": (0.5, 0.8, 2.0),
    "longest": (1.0, 1.5, 3.5),
}
SOFT_EDGES = frames_in(0.2)  # words begin and end too softly to be noticed, so pauses seem longer
# A loud room hides the end of a word: decibels of clearance, and the frames more to wait for it.
CLEARANCES, HIDDEN_ENDS = (12, 25), (frames_in(0.14), 0)
DRIFTS = frames_in(0.04)  # the edges of a part move a little, as the room is better known
GOES_ON = frames_in(0.15)  # of the same voice, after which the game stops its reply
FAINT = 2.0  # decibels; a voice that is no clearer of the noise is one of the room's
LONGEST = frames_in(7)
WORDLESS = frames_in(0.8)
UNKNOWN_WORDS = Hearing("ignore", "[unk]")
TOO_QUIET = Hearing("ignore", "", reason="quiet")
SAID_TWICE = Hearing("ignore", "", reason="talk")


@dataclass(frozen=True)
class _Meant:
    """What a part meant when it last fell quiet."""

    hearing: Hearing
    began: int
    ended: int


class Listener:
    def __init__(
        self, model: Model, expectation: Expectation, patience: Patience = "normal"
    ) -> None:
        self.patience = patience
        self.game_voice: GameVoice = "speaking"
        self.hears_over_replies = True
        self.own_voice = OwnVoice()
        self._interpreter, self._expectation = Interpreter(model), expectation
        self._look: _Meant | None = None
        self.reset()
        self._interpreter.prepare(expectation.grammar)

    def reset(self) -> None:
        """Forgets the room, and all that was said in it."""
        self._microphone, self._meter = Microphone(), Meter()
        self._room, self._speakers, self._movers = Background(), Speakers(), Movers()
        self._interpreter.slowing, self._interpreter.sayings = Slowing(), Sayings()
        self._now = self._undos = self._forgettings = 0
        self._recording_over = False
        self._game_voices: deque[GameVoice] = deque(maxlen=3 * LONGEST)  # the latest comes first
        self._breath: BreathSoFar | None = None
        self._next_part()

    def interrupt(self) -> list[Heard]:
        """Drops speech that is under way. What the game has begun to act on stands."""
        news = self._end_breath() if self._is_held else []
        self._breath = None
        self._unlearn()
        self._next_part()
        return news

    def listen_for(self, expectation: Expectation) -> None:
        """A part that is under way is heard again, with the new phrases."""
        if expectation.grammar is not self._expectation.grammar:
            self._look = None
            self._interpreter.drop()
            self._interpreter.prepare(expectation.grammar)
        self._expectation = expectation
        if not self._breath:  # Its move may be the one that was undone, and is yet to be learnt.
            self._unlearn()

    def _unlearn(self) -> None:
        told = self._expectation
        if told.undos > self._undos:
            self._undos = told.undos
            self._speakers.guesses.forget(self._interpreter.sayings.forget_last_move())
        if told.forgettings > self._forgettings:
            self._forgettings = told.forgettings
            self._interpreter.slowing, self._interpreter.sayings = Slowing(), Sayings()
            self._speakers.guesses = Guesses()

    def invite(self, is_invited: bool) -> None:
        """Whether the player has asked for the game's ear."""
        self._speakers.is_invited = is_invited

    @property
    def busy(self) -> bool:
        return self._part.begun or self._breath is not None

    @property
    def attentive(self) -> bool:
        """Whether what is being said may be a command."""
        is_awaited = bool(self._breath and not self._breath.told and self._breath.is_unfinished)
        return is_awaited or (self._part.begun and not self._is_unlikely())

    @property
    def knows_the_room(self) -> bool:
        """Until then, a television cannot be told from a player."""
        return self._now > LEARNS_IN

    @property
    def is_drowned(self) -> bool:
        return self._speakers.are_drowned(self._room)

    def hear(self, samples: Samples, rate: int) -> list[Heard]:
        frames = self._microphone.cut(samples, rate)
        measured = zip(frames, self._meter.levels(frames), strict=True)
        return [news for frame, levels in measured for news in self.step(frame, levels)]

    def hear_out(self, rate: int) -> list[Heard]:
        """Ends a recording. The silence after it must not make its noise seem to be speech."""
        self._recording_over = True
        silence = np.zeros(rate // 5, np.float32)
        heard = self.hear(silence, rate)
        while self.busy:
            heard += self.hear(silence, rate)
        return heard

    def overhear(self, levels: Levels, echo: Levels | None = None) -> Levels:
        """Only follows the room. Sound under the levels in `echo` may be the game's own."""
        self._now += 1
        self._game_voices.appendleft(self.game_voice)
        audible = levels if echo is None else np.where(levels > echo, levels, UNHEARD)
        if not (self._recording_over and self._room.noise.known):
            self._room.add(levels, audible)
        return audible

    def step(self, frame: Samples, levels: Levels, echo: Levels | None = None) -> list[Heard]:
        self._part.add(frame, self.overhear(levels, echo))
        news = self._follow_part() if self._part.begun else []
        part, breath = self._part, self._breath
        if breath and not (part.begun and breath.waits_for(part)):
            news += self._wait_for_more(breath)
        if not (news or self.busy):  # News must not wait for it.
            self._interpreter.tidy_up(self._expectation.grammar)
        return news

    def _wait_for_more(self, breath: BreathSoFar) -> list[Heard]:
        _, settled, longest = map(frames_in, WAITS[self.patience])
        quiet = self._now - breath.ended
        if quiet == settled + SOFT_EDGES and not breath.is_unfinished:
            self._notice_a_miss(breath)
            return breath.tell(self._may_act(breath))
        return self._end_breath() if quiet >= longest + SOFT_EDGES else []

    def _follow_part(self) -> list[Heard]:
        part, breath, grammar = self._part, self._breath, self._expectation.grammar
        quick, settled, _ = map(frames_in, WAITS[self.patience])
        hidden = round(np.interp(part.clearance, CLEARANCES, HIDDEN_ENDS))
        if hidden and self._look and grammar.could_go_on(self._look.hearing.text):
            # The rest may have been said too softly to stand out, so it is read again, later.
            if part.quiet < settled + 2 * hidden and len(part) <= LONGEST:
                return []
            self._look = None
        if part.quiet >= settled or len(part) > LONGEST or self._interpreter.wordless > WORDLESS:
            return self._end_part()
        # Talk is not followed word by word, or a lively table would keep a core busy.
        if self._is_unlikely():
            return []
        if part.quiet < quick + hidden:
            self._interpreter.follow(part, grammar)
            return breath.take_back() if breath and breath.told and self._goes_on(breath) else []
        hearing = self._meaning_of_part()
        is_clear = hearing.outcome == "act" and not grammar.could_go_on(hearing.text)
        return self._end_part() if is_clear and not breath else []

    @property
    def _ended(self) -> int:
        return self._now - self._part.quiet

    @property
    def _began(self) -> int:
        return self._ended - self._part.length

    def _is_unlikely(self) -> bool:
        part, look = self._part, self._look
        so_far = look.hearing if look and abs(look.began - self._began) <= DRIFTS else None
        if so_far and not (so_far.command or is_short(part, so_far.text)):
            return True
        return self._is_the_rooms()

    def _is_the_rooms(self) -> bool:
        """Whether the part comes amid other talk, or from far away."""
        part, speakers = self._part, self._speakers
        return speakers.surrounds(part, self._began) or speakers.is_distant(part)

    def _goes_on(self, breath: BreathSoFar) -> bool:
        part = self._part
        is_due = self._now % 5 == 0 and self._began - breath.ended < ONE_BREATH
        is_theirs = is_due and len(part.voiced) >= GOES_ON and breath.has_voice_of(part)
        return is_theirs and not self.own_voice.is_possible(len(part))

    @property
    def _is_held(self) -> bool:
        return bool(self._breath and self._breath.told)

    @property
    def _was_held(self) -> bool:
        """The reply may have been stopped for the very words that are now being judged."""
        return self._is_held or bool(self._breath and self._breath.lost_a_command)

    def _meaning_of_part(self) -> Hearing:
        part, look, speakers = self._part, self._look, self._speakers
        if look and abs(look.began - self._began) + abs(look.ended - self._ended) <= DRIFTS:
            return look.hearing
        is_faint = self._room.noise.known and part.clearance < FAINT and not speakers.is_invited
        if is_faint or speakers.is_distant(part):
            hearing = TOO_QUIET
        elif part.length > (LONGEST_PLAIN if self._is_the_rooms() else LONGEST - ONE_BREATH):
            hearing = UNKNOWN_WORDS
        elif self.own_voice.is_certain(len(part), self._was_held):
            hearing = OWN_VOICE
        else:
            hearing = self._read(part, self._began, self._expectation)
        self._look = _Meant(hearing, self._began, self._ended)
        return hearing

    def _read(self, sound: Utterance, began: int, expectation: Expectation) -> Hearing:
        return self._interpreter.read(
            sound, expectation, self._circumstances(sound, began, expectation)
        )

    def _circumstances(self, sound: Utterance, began: int, expected: Expectation) -> Circumstances:
        # A television, or the game's own echo, may have led into the voice.
        spoke = began + max(0, int(sound.vowels.argmax() - sound.loud.argmax()))
        game_voice = self._game_voices[min(self._now - spoke, len(self._game_voices) - 1)]
        moment = self._speakers.circumstances(sound, began, expected, game_voice)
        if self._breath and self._breath.has_mover_in(sound):
            return replace(moment, is_familiar=True)
        return moment

    def _end_part(self) -> list[Heard]:
        part, alone, news = self._part, self._screened(self._meaning_of_part()), []
        breath = self._breath
        heard_before = breath and breath.sound
        if breath and breath.ends_with(part, alone, self._began):
            breath.ended = self._ended
        if breath and not breath.is_unmoved_by(part, alone) and not self._join(breath, alone):
            news = self._end_breath()
        if self._breath is None and alone.text:
            self._breath = BreathSoFar(part, self._expectation, alone, self._began, self._ended)
        if breath := self._breath:
            if breath.sound is not heard_before:
                self._hear_as_a_sentence(breath)
            news += breath.tell(self._may_act(breath))
            if breath.sound.length > (LONGEST if breath.hearing.command else LONGEST_WITH_COMPANY):
                news += self._end_breath()
        elif alone.reason and part.pitch:
            news.append(alone)
        self._next_part()
        return news

    def _hear_as_a_sentence(self, breath: BreathSoFar) -> None:
        sound, hearing, grammar = breath.sound, breath.hearing, breath.expectation.grammar
        if may_be_a_sentence(sound, hearing, grammar):
            moment = self._circumstances(sound, breath.began, breath.expectation)
            if hearing.outcome == "act" or moment.is_apart or moment.is_invited:
                readings = self._interpreter.read_with(talk_list, sound, grammar)
                breath.hearing = heard_again(hearing, readings, sound.clearance, grammar)

    def _screened(self, alone: Hearing) -> Hearing:
        frames, grammar = len(self._part), self._expectation.grammar
        if alone.reason == "echo":
            return alone
        if not self._breath and self._is_said_twice(alone):
            self._movers.pass_over()
            return SAID_TWICE
        if alone.text:
            is_same_voice = self._breath is not None and self._breath.has_voice_of(self._part)
            return self.own_voice.screen(alone, frames, grammar, self._was_held, is_same_voice)
        # A sound that made no word may end one, as in "grand-pa", or be a child's whole try.
        runs_on = self._breath is not None and self._began - self._breath.ended < RUNS_ON
        is_voiced = len(self._part.voiced) >= GOES_ON or self._speakers.knows(self._part)
        is_voice = is_voiced and not alone.reason
        is_a_player = (runs_on or is_voice) and not self.own_voice.is_possible(frames)
        return UNKNOWN_WORDS if is_a_player else alone

    def _is_said_twice(self, alone: Hearing) -> bool:
        voice, player = VoicePrint.of(self._part), self._expectation.speaker
        is_repeat = self._movers.is_repeat(alone, voice, self._began, player)
        return is_repeat and not self._speakers.is_invited

    def _join(self, breath: BreathSoFar, alone: Hearing) -> bool:
        """Whether the part belongs to the breath, and has been added to it."""
        part = self._part
        if breath.is_overridden_by(part):
            return False
        pause, grammar = self._began - breath.ended, breath.expectation.grammar
        joined: Hearing | None
        if is_only_laughter(breath.hearing) and not is_only_laughter(alone):
            sound, joined, breath.began = part, alone, self._began
        elif is_only_laughter(alone) and breath.hearing.command:
            sound, joined = breath.sound, breath.hearing
        else:
            sound = breath.sound.followed_by(part)
            is_talk = not (breath.hearing.command or alone.command) and self._is_the_rooms()
            whole = (
                UNKNOWN_WORDS if is_talk else self._read(sound, breath.began, breath.expectation)
            )
            joined = Joining(breath, part, alone, whole, pause).hearing()
        listen = partial(self._interpreter.read_with, retraction_list, part, grammar)
        if is_added := add_part(breath, part, alone, joined, pause, listen):
            breath.sound, breath.ended = sound, self._ended
        return is_added

    def _may_act(self, breath: BreathSoFar) -> bool:
        """A game that is deaf while it speaks could not hear a second thought."""
        command, grammar = breath.hearing.command, breath.expectation.grammar
        is_harmless = command is not None and cost_of(grammar, command) == "none"
        return command != WAKE and (self.hears_over_replies or is_harmless)

    def _notice_a_miss(self, breath: BreathSoFar) -> None:
        sound, text, expectation = breath.sound, breath.hearing.text, breath.expectation
        if breath.hearing.outcome == "ignore":
            moment = self._circumstances(sound, breath.began, expectation)
            is_meant = breath.lost_a_command or expectation.grammar.addressed(text)
            if is_meant or self._speakers.is_trying(sound, breath.began, text, moment):
                breath.hearing = not_understood(text, expectation, moment)
            else:
                breath.hearing = replace(breath.hearing, is_apart=moment.is_apart)

    def _end_breath(self) -> list[Heard]:
        breath, self._breath = self._breath, None
        assert breath
        self._notice_a_miss(breath)
        hearing, sound, expectation = breath.hearing, breath.sound, breath.expectation
        self._speakers.note(hearing, sound, breath.began, breath.ended, expectation)
        if breath.retracted:
            self._speakers.guesses.note_retraction()
        self._movers.note(hearing, VoicePrint.of(sound), breath.ended, expectation)
        self._interpreter.sayings.note(hearing, sound, expectation)
        self._unlearn()
        if self._was_a_player(breath):
            self._room.forget(self._now - breath.began + LEAD, sound.peak)
        if not self._part.begun:
            self._part.follows_nothing()
        return breath.end()

    def _was_a_player(self, breath: BreathSoFar) -> bool:
        """Tries that came to nothing must not pass for the room's talk, and drown the next."""
        hearing, sound = breath.hearing, breath.sound
        if hearing.outcome == "act":
            return True
        is_lone = hearing.is_apart and not sound.talk.swings
        is_try = hearing.outcome != "ignore" or is_lone or is_over_talk(sound)
        return is_try and sound.length <= LONGEST_TRY

    def _next_part(self) -> None:
        self._interpreter.drop()
        self._look = None
        breath, pause = self._breath, frames_in(WAITS[self.patience][1])
        after = breath.sound if breath and breath.may_be_a_player else None
        self._part = Utterance(self._room, pause, after)


def standing(heard: list[Heard]) -> list[Hearing]:
    """The hearings that were not taken back."""
    hearings: list[Hearing] = []
    for news in heard:
        if isinstance(news, Hearing):
            hearings.append(replace(news, is_provisional=False))
        elif isinstance(news, TakenBack):
            del hearings[-1:]
    return hearings


def hear_clip(listener: Listener, samples: Samples, rate: int) -> list[Hearing]:
    """What stands of a recording, and of the quiet after it."""
    listener.reset()
    pieces = [samples[start : start + rate] for start in range(0, len(samples), rate)]
    heard = [news for piece in pieces for news in listener.hear(piece, rate)]
    return standing(heard + listener.hear_out(rate))
