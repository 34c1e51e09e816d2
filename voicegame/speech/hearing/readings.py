"""Tidies the words that come back from Vosk, by what the sound was like under each of them."""

from dataclasses import dataclass
from itertools import product, takewhile

import numpy as np

from voicegame.language.grammar import Grammar
from voicegame.speech.hearing.background import MARGIN
from voicegame.speech.hearing.cutting import own_voice_beside
from voicegame.speech.hearing.levels import FAR_AWAY, NOISY
from voicegame.speech.hearing.recogniser import TimedWord
from voicegame.speech.hearing.utterance import Utterance
from voicegame.speech.hearing.vocabulary import LAUGHS, NEGATIONS, grown_up, meaning, refuses


@dataclass(frozen=True)
class Reading:
    """One thing that the sound may have been."""

    text: str
    likelihood: float  # its natural logarithm, which means something only beside another's
    unexplained: int = 0  # frames of vowel that are in none of its words
    is_young: bool = False  # these are a grown-up's words for what was heard
    is_trimmed: bool = False  # laughter or another's words were heard beside them
    beside: int = 0  # frames of the same voice, just outside its words
    may_begin_with_talk: bool = False  # Its first word is faint, and the rest is another move.


class Tidier:
    """For one look. Its readings share most of their words, so each is measured only once."""

    def __init__(self, sound: Utterance, grammar: Grammar, run_up: int) -> None:
        """Vosk was given `run_up` frames before the sound."""
        self._sound, self._grammar, self._run_up = sound, grammar, run_up
        self._voice, self._vowels, self._noise = sound.voice, sound.vowels, sound.noise
        # A word under this level was made of the room's noise.
        self._faintest = min(sound.peak - FAR_AWAY, sound.floor)
        self._besides: dict[tuple[int, int], int] = {}
        self._levels: dict[TimedWord, float] = {}

    def tidied(self, words: list[TimedWord], likelihood: float) -> Reading:
        """The command in some words, with as few as will do left out at each end."""
        for edge in (0, -1):
            while words and self._level(words[edge]) < self._faintest:
                del words[edge]
        vowels = self._vowels.copy()
        for word in words:
            vowels[self._span(word, wider=3)] = False
        said, unexplained = [word.text for word in words], int(vowels.sum())
        cuts = product(range(1 + self._spare(words)), range(1 + self._spare(words[::-1])))
        for start, end in sorted(cuts, key=sum):
            heard = " ".join(said[start : len(said) - end])
            for text in dict.fromkeys([heard, grown_up(heard)]):
                if text and meaning(self._grammar, text):
                    is_young, is_trimmed = text != heard, start + end > 0
                    edges = self._beside(words), self._may_begin_with_talk(words[start], text)
                    return Reading(text, likelihood, unexplained, is_young, is_trimmed, *edges)
        whole = " ".join(said)
        # "Don't woll" must be seen to refuse "roll".
        return Reading(grown_up(whole) if refuses(whole) else whole, likelihood, unexplained)

    def _beside(self, words: list[TimedWord]) -> int:
        edges = self._span(words[0], wider=2).start, self._span(words[-1], wider=2).stop
        if edges not in self._besides:
            self._besides[edges] = own_voice_beside(self._sound, slice(*edges))
        return self._besides[edges]

    def _may_begin_with_talk(self, first: TimedWord, text: str) -> bool:
        """A television's word can be heard as "joker", just before the player's "build"."""
        sound, rest = self._sound, text.partition(" ")[2]
        is_faint = self._level(first) < min(sound.peak - FAR_AWAY, self._noise + MARGIN)
        if not (sound.talk.swings and is_faint and rest and self._is_move(rest)):
            return False
        without = meaning(self._grammar, rest) or ""
        return without != meaning(self._grammar, text) and not self._grammar.is_incomplete(without)

    def _spare(self, words: list[TimedWord]) -> int:
        """How many of the first words may be laughter, or come from across the room."""
        laughs = len(list(takewhile(lambda word: word.text in LAUGHS, words)))
        distant = len(list(takewhile(self._is_distant, words)))
        return max(distant, laughs if laughs > 1 else 0)

    def _is_distant(self, word: TimedWord) -> bool:
        sound, level = self._sound, self._level(word)
        if level >= sound.peak - FAR_AWAY:
            return False
        if level > self._noise and (word.text in NEGATIONS or self._is_move(word.text)):
            return False
        # A sentence often sinks as it ends, so a soft word is the player's in a room that is quiet.
        may_be_talk = not sound.talk.is_known and sound.clearance < NOISY
        return level < self._noise + FAR_AWAY or may_be_talk

    def _is_move(self, text: str) -> bool:
        command = meaning(self._grammar, text)
        return command is not None and self._grammar.is_move(command)

    def _level(self, word: TimedWord) -> float:
        if word not in self._levels:
            levels = np.sort(self._voice[self._span(word)])
            self._levels[word] = float(levels[len(levels) * 4 // 5]) if len(levels) else -np.inf
        return self._levels[word]

    def _span(self, word: TimedWord, wider: int = 0) -> slice:
        return slice(*(max(0, n - self._run_up) for n in (word.start - wider, word.end + wider)))
