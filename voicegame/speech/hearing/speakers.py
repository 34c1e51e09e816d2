"""Remembers who has spoken lately, to tell a player who is trying from talk and a television."""

from collections import defaultdict, deque
from dataclasses import dataclass, replace
from difflib import SequenceMatcher
from statistics import median
from typing import Literal

from voicegame.language.hearing import Expectation, Hearing
from voicegame.speech.hearing.background import CLEAR, Background
from voicegame.speech.hearing.guesses import TRIES_AGAIN, Guesses
from voicegame.speech.hearing.levels import FAR_AWAY
from voicegame.speech.hearing.sayings import NOTHING, Recall
from voicegame.speech.hearing.utterance import Utterance
from voicegame.speech.hearing.vocabulary import is_laughter
from voicegame.speech.hearing.voice_print import SAME_LEVEL, VoicePrint
from voicegame.speech.samples import frames_in

GameVoice = Literal["speaking", "just stopped", "silent"]

LINGERS = frames_in(2)  # talk goes on after a shorter pause
SHORT = frames_in(1.3)  # most commands are said in this time, and few sentences
LONGEST_TRY = frames_in(4)  # a giggle and a sentence
SOON = frames_in(7)
FEW = 3  # words
ALIKE = 0.7
BY_CHANCE = 12  # letters; longer talk is never alike twice running
BUSY = 0.3  # the share of the time that talk fills, above which a stranger is part of it
RISES = 9.0  # decibels by which a line of steady talk may pass its usual level
CHATTER = frames_in(40)  # sentences that are nearer together may be one conversation
REMEMBERED = 6  # commands of each player
USUAL_LEVEL = -22.0  # of a player who has yet to be heard
BARELY = 6.0  # decibels over the room, under which most words are lost


@dataclass(frozen=True)
class Circumstances:
    """What is known of some speech, apart from its sound."""

    is_amid_talk: bool = False  # others, or the speaker, have only just been talking
    talkative: float = 0.0  # the share of the last half minute that held sound as loud
    is_familiar: bool = False  # the game has obeyed such a voice
    quieter: float = 0.0  # decibels under the usual level of the player whose turn it is
    is_invited: bool = False  # the player has just asked for the game's ear
    is_trying: bool = False  # they seem to be talking to the game, whatever they said
    is_near_talk: bool = False  # it is no louder than steady talk sometimes gets
    has_talk_behind: bool = False  # there is steady talk, however much quieter
    is_amid_chatter: bool = False  # people have lately been talking, if with long pauses
    is_apart: bool = False  # from nearby, and no part of other talk
    had_company: bool = False
    is_game_silent: bool = False
    guess: str | None = None  # what such a voice has just been asked about
    is_anothers_guess: bool = False  # a voice that is plainly another has just been asked
    confirmed: frozenset[str] = frozenset()  # what such a voice was asked about, and had meant
    recalled: Recall = NOTHING  # what such a voice has said in much this way before
    refused: str | None = None  # a guess that has just got a no
    obeyed: str | None = None  # what such a voice has just been taken to say

    @property
    def is_busy(self) -> bool:
        return self.talkative > BUSY or self.is_near_talk

    @property
    def is_stranger(self) -> bool:
        return self.is_amid_chatter and not self.is_familiar

    @property
    def may_be_television(self) -> bool:
        return self.has_talk_behind and not self.is_familiar

    @property
    def is_in_talk(self) -> bool:
        return self.is_amid_talk or (self.is_busy and not self.is_familiar)


@dataclass(frozen=True)
class _Said:
    text: str
    voice: VoicePrint
    length: int
    ended: int
    was_answered: bool  # if only with "I didn't catch that"


def is_short(utterance: Utterance, text: str) -> bool:
    return utterance.length <= SHORT and len(text.split()) <= FEW


def _is_a_sentence(sound: Utterance, text: str) -> bool:
    return not (is_short(sound, text) or is_laughter(text))


def is_over_talk(sound: Utterance) -> bool:
    """Whether there is steady talk, and this is louder than that ever gets."""
    return sound.talk.swings and sound.peak >= sound.talk.level + RISES


class Speakers:
    """Times are in frames."""

    def __init__(self) -> None:
        self.is_invited = False  # the player has asked for the game's ear
        self._players: dict[str, deque[VoicePrint]] = defaultdict(lambda: deque(maxlen=REMEMBERED))
        self._talk_ended, self._talk_level = -LINGERS, 0.0
        self._lost: _Said | None = None  # the last speech, if nothing was made of it
        self._sentences: deque[_Said] = deque(maxlen=REMEMBERED)  # since a player was obeyed
        self.guesses = Guesses()
        self._drowned = 0  # tries running that were lost in the room's sound

    def surrounds(self, sound: Utterance, began: int) -> bool:
        """Someone who is louder than the talk, as a player is than a television, is not in it."""
        is_louder = sound.stands_clear and sound.peak > self._talk_level + SAME_LEVEL
        return began - self._talk_ended < LINGERS and not (is_louder or self.is_invited)

    def is_distant(self, sound: Utterance) -> bool:
        """Whether it is well under every player's level, and more like the room's talk."""
        if self.is_invited or not self._players:
            return False
        under = min(map(self._level_of, self._players)) - sound.peak
        if under <= max(SAME_LEVEL, sound.peak - sound.talk.level):
            return False
        # A player may speak more softly than before, and still be louder than a television.
        raised = sound.peak + SAME_LEVEL
        return not (sound.stands_clear and self._is_a_players(VoicePrint(raised, sound.pitch)))

    def is_the_rooms(self, sound: Utterance, began: int) -> bool:
        """Whether it comes amid other talk, or from far away."""
        return self.surrounds(sound, began) or self.is_distant(sound)

    def knows(self, sound: Utterance) -> bool:
        return self._is_a_players(VoicePrint.of(sound))

    def circumstances(
        self, sound: Utterance, began: int, expectation: Expectation, game_voice: GameVoice
    ) -> Circumstances:
        voice, speaker = VoicePrint.of(sound), expectation.speaker
        is_amid_talk = self.surrounds(sound, began)
        talkative = 0 if self.is_invited else sound.talk.share_as_loud_as(sound.peak)
        quieter = max(0, self._level_of(speaker) - sound.peak) if speaker in self._players else 0
        is_familiar = self.knows(sound)
        is_near_talk = sound.talk.swings and not is_over_talk(sound)
        moment = Circumstances(is_amid_talk, talkative, is_familiar, quieter, self.is_invited)
        moment = replace(moment, is_near_talk=is_near_talk and not self.is_invited)
        is_amid_chatter = self._is_amid_chatter(sound, began, is_familiar)
        is_in_talk = moment.is_in_talk or is_amid_chatter
        is_apart = not is_in_talk and talkative <= BUSY and quieter < FAR_AWAY
        is_amid_sound = sound.talk.is_known and not (sound.stands_clear and sound.clearance > CLEAR)
        is_reply = expectation.is_alone and game_voice == "just stopped" and sound.length <= SHORT
        is_again = self._is_again(sound, began, expectation.is_alone)
        is_a_voice = bool(voice.pitch) and (is_familiar or not is_amid_sound)
        is_meant = is_apart and is_a_voice and (is_reply or is_again)
        is_trying = self.is_invited or (is_meant and sound.length <= LONGEST_TRY)
        return replace(
            moment,
            is_trying=is_trying,
            is_amid_chatter=is_amid_chatter,
            is_apart=is_apart,
            has_talk_behind=sound.talk.swings,
            is_game_silent=game_voice != "speaking",
            guess=self.guesses.open_for(voice, began),
            is_anothers_guess=self.guesses.is_open_for_another(voice, began),
            confirmed=self.guesses.confirmed_by(voice),
            refused=self.guesses.refused(began),
            obeyed=self.guesses.obeyed(voice, began),
        )

    def is_trying(self, sound: Utterance, began: int, text: str, moment: Circumstances) -> bool:
        """The same, now that the words are known. A player who gets no answer says them again."""
        if moment.is_invited:
            return True
        if is_laughter(text):
            return False
        last = self._last_lost(began)
        is_alike = bool(last and SequenceMatcher(None, last.text, text).ratio() > ALIKE)
        is_player = moment.is_familiar or not (moment.is_busy or moment.quieter >= FAR_AWAY)
        is_repeated = (
            is_alike and (is_player or len(text) > BY_CHANCE) and text not in ("", "[unk]")
        )
        is_sentence = len(text.split()) > FEW and not moment.is_familiar
        return is_repeated or (moment.is_trying and not is_sentence)

    def note(
        self, hearing: Hearing, sound: Utterance, began: int, ended: int, expectation: Expectation
    ) -> None:
        is_answered = hearing.outcome != "ignore"
        said = _Said(hearing.text, VoicePrint.of(sound), sound.length, ended, is_answered)
        is_expected = hearing.command in (expectation.expected or ())
        if hearing.outcome == "act":
            # A television that is obeyed once must not become a player. "Stop" is obeyed on a hint.
            is_brief = is_short(sound, said.text) and hearing.command != "stop"
            if (is_expected or is_brief) and sound.talk.share_as_loud_as(sound.peak) <= BUSY:
                self._players[expectation.speaker].append(said.voice)
                self._sentences.clear()
            self._drowned = 0
        elif _is_a_sentence(sound, hearing.text) and not (is_expected and self.knows(sound)):
            # A child who tries the same long sentence three times is not a conversation.
            if is_answered and self._sentences and self._sentences[-1] is self._last_lost(began):
                self._sentences.pop()
            self._sentences.append(said)
        if hearing.outcome == "missed":
            self._drowned = self._drowned + 1 if sound.clearance < BARELY else 0
        if is_answered:
            self._lost = said if hearing.outcome == "missed" else None
        elif not is_laughter(hearing.text):
            if self.surrounds(sound, began) or not is_short(sound, hearing.text):
                self._talk_ended, self._talk_level = ended, sound.peak
            # The television, between two tries, must not hide that they are two.
            last = self._last_lost(began)
            if not last or sound.peak > last.voice.level - SAME_LEVEL:
                self._lost = said

    def are_drowned(self, room: Background) -> bool:
        """Whether the room is too loud for the players to be heard."""
        level = max(map(self._level_of, self._players), default=USUAL_LEVEL)
        return self._drowned >= 2 or room.drowns(level)

    def _is_amid_chatter(self, sound: Utterance, began: int, is_familiar: bool) -> bool:
        """Whether two sentences about as loud came before it, or one before another stranger's."""
        voice, within = VoicePrint.of(sound), SAME_LEVEL if is_over_talk(sound) else RISES
        lately = [one.voice for one in self._sentences if began - one.ended < CHATTER]
        near = [other for other in lately if other.level > voice.level - within]
        # A player's second try is often louder and higher, or has a giggle in it.
        is_own = all(voice.is_like(one, 2 if self._is_a_players(one) else 1) for one in near)
        return len(near) > 1 or not (is_familiar or is_own)

    def _is_again(self, sound: Utterance, began: int, is_alone: bool) -> bool:
        """Whether this voice has just come to nothing, and seems to be having another try."""
        last = self._last_lost(began)
        if not last or last.length > LONGEST_TRY:
            return False
        # Wait long enough, and a television has two loud lines in one voice.
        if sound.talk.swings and began - last.ended > SOON and not self.knows(sound):
            return False
        # A second try is often louder and higher.
        is_same_voice = VoicePrint.of(sound).is_like(last.voice, leeway=2)
        is_as_long = 0.6 < sound.length / last.length < 1.6
        return is_same_voice and (is_as_long or (is_alone and not last.was_answered))

    def _is_a_players(self, voice: VoicePrint) -> bool:
        return any(voice.is_like(one) for known in self._players.values() for one in known)

    def _level_of(self, player: str) -> float:
        return median(voice.level for voice in self._players[player])

    def _last_lost(self, now: int) -> _Said | None:
        last = self._lost
        return last if last and now - last.ended < TRIES_AGAIN else None
