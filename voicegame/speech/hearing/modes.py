"""Decides when the game listens, and what it passes on. It has no thread and no clock."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from typing import Literal

from voicegame.language.grammar import WAKE
from voicegame.language.hearing import Expectation, Heard, Hearing
from voicegame.language.words import key_of
from voicegame.problem import Problem
from voicegame.settings import Listening, Patience
from voicegame.speech.hearing.echo import Echo
from voicegame.speech.hearing.listener import NOTHING, WAITS, Listener
from voicegame.speech.hearing.noise import Levels
from voicegame.speech.hearing.recogniser import Model
from voicegame.speech.hearing.vocabulary import HARMLESS, standing_commands
from voicegame.speech.samples import Framer, Samples, frames_in

Signal = Literal["ready", "opened", "closed"]
Report = Callable[[Heard | Problem | Signal], None]

OPEN_FOR = frames_in(6)
ASKS_WITHIN = frames_in(1)
DEAD_AFTER = frames_in(5)
RINGS_FOR = frames_in(0.2)
# Speech that rises and falls with the game's own sound more closely than this is that sound.
ALIKE, ALIKE_IF_SUSPECT = 0.65, 0.42


class Modes:
    def __init__(
        self,
        model: Model,
        expectation: Expectation,
        report: Report,
        speaking: Callable[[], bool],
        duck: Callable[[bool], None],
    ) -> None:
        self._report, self._speaking, self._duck = report, speaking, duck
        self._listener = Listener(model, expectation)
        self._expectation = expectation
        self._echo = Echo()
        self._microphone, self._speaker = Framer(), Framer()
        self._narration: deque[str] = deque(maxlen=8)
        self._mode: Listening = "always"
        self._open_for = 0
        self._deaf_for = 0
        self._opens_in = 0
        self._zeros: int | None = 0
        self._ducked = False

    def listen_for(self, expectation: Expectation) -> None:
        if expectation.question not in (0, self._expectation.question):
            self._expect_more()
        self._expectation = expectation
        self._listener.listen_for(expectation)

    def configure(self, mode: Listening, patience: Patience) -> None:
        self._listener.patience = patience
        if mode != self._mode:
            self._mode = mode
            self._open_for = self._deaf_for = self._opens_in = 0
            self._listener.drop_turn()
            self._set_duck(False)

    def narrating(self, text: str) -> None:
        self._narration.append(" ".join(key_of(text)))

    def tap(self) -> None:
        if self._mode != "off":
            self._listener.drop_turn()
            self._deaf_for = self._opens_in = 0
            self._open()

    def played(self, samples: Samples, rate: int) -> None:
        for frame in self._speaker.cut(samples, rate):
            self._echo.playback.add(frame)

    def captured(self, samples: Samples, rate: int) -> None:
        if self._mode == "off":
            return
        for frame in self._microphone.cut(samples, rate):
            self._watch_for_dead(frame)
            self._step(*self._echo.remove(frame))

    def _watch_for_dead(self, frame: Samples) -> None:
        if self._zeros is not None:
            self._zeros = None if frame.any() else self._zeros + 1
            if self._zeros == DEAD_AFTER:
                self._zeros = None
                self._report(Problem("hearing-only-silence"))

    def _step(self, frame: Samples, echo: Levels | None) -> None:
        speaking = self._speaking()
        if self._mode == "turns":
            was_deaf = self._deaf_for
            self._deaf_for = RINGS_FOR if speaking else max(0, self._deaf_for - 1)
            if was_deaf and not self._deaf_for:
                self._report("opened")
        if self._opens_in:
            self._opens_in = RINGS_FOR if speaking else self._opens_in - 1
            if not self._opens_in:
                self._open()
        if self._deaf_for or (self._mode == "tap" and not self._open_for):
            self._listener.drop_turn()
            return
        self._listener.invited = self._open_for > 0
        hearing = self._listener.step(frame, echo)
        wanted = speaking and self._listener.attentive
        self._set_duck(wanted and (self._ducked or self._echo.someone_speaks()))
        if hearing:
            self._pass_on(self._guard(hearing))
        elif self._open_for and not self._listener.busy and not speaking:
            self._open_for -= 1
            if not self._open_for:
                self._report("closed")

    def _guard(self, hearing: Hearing) -> Hearing:
        """For when echo gets through, as it does if the loudspeaker is moved or turned up."""
        words = " ".join(key_of(hearing.text))
        just_said = any(words in sentence for sentence in self._narration)
        garbled = self._echo.garbled(self._listener.last_length)
        limit = ALIKE_IF_SUSPECT if just_said or garbled or hearing.outcome != "act" else ALIKE
        if hearing.outcome == "ask" and hearing.command in standing_commands():
            limit = 0.0  # over the game's own sound, only a doubtful move is worth a question
        if self._echo.likeness(self._listener.last_length) > limit:
            return NOTHING
        if garbled:
            if just_said or hearing.outcome != "act":
                return NOTHING
            if hearing.command not in {WAKE, *HARMLESS}:
                return replace(hearing, outcome="ask")
        return hearing

    def _pass_on(self, hearing: Hearing) -> None:
        if not hearing.text:
            return
        if self._mode == "wake" and not (
            self._open_for or self._expectation.grammar.addressed(hearing.text)
        ):
            return
        if hearing.command == WAKE:
            self._open()
            return
        if hearing.outcome != "ignore":
            self._open_for = self._opens_in = 0
        self._report(Hearing(hearing.outcome, hearing.text, hearing.command))

    def _expect_more(self) -> None:
        """When the game asks something back, the answer needs no second tap or wake word."""
        if self._mode in ("tap", "wake"):
            self._opens_in = ASKS_WITHIN

    def _open(self) -> None:
        self._open_for = OPEN_FOR + 2 * frames_in(WAITS[self._listener.patience][-1])
        self._report("opened")

    def _set_duck(self, ducked: bool) -> None:
        if ducked != self._ducked:
            self._ducked = ducked
            self._duck(ducked)
