"""Decides when the game listens, and what it passes on. It has no thread and no clock."""

from collections.abc import Callable
from typing import Literal

from voicegame.language.grammar import WAKE
from voicegame.language.hearing import Expectation, Heard, Hearing, Hindrance, Sounded, Stands
from voicegame.problem import Problem
from voicegame.settings import Listening, Patience
from voicegame.speech.hearing.any_sound import AnySound
from voicegame.speech.hearing.levels import Levels
from voicegame.speech.hearing.listener import WAITS, Listener
from voicegame.speech.hearing.recogniser import Model
from voicegame.speech.samples import FRAMES_A_SECOND, Framer, Microphone, Samples, frames_in

Signal = Literal["ready", "opened", "closed"]
Report = Callable[[Heard | Problem | Signal], None]

OPEN_FOR = frames_in(6)
ASKS_WITHIN = frames_in(1)
DEAD_AFTER = frames_in(5)
CHECKS_EVERY = frames_in(0.2)
RINGS_FOR = frames_in(0.2)
PROMPTS_FOR = frames_in(4)
# Seconds between looks at the sound. Waking for each block costs more than listening to it does.
# No word, with the pause that ends it, is over in so short a sleep.
DOZE, NAP, SLEEP = 0.1, 0.2, 0.3
HELD_BACK = 3  # frames that the resampler and the echo filter may yet have to pass on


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
        self._echo = self._listener.own_voice.echo
        self._microphone, self._speaker = Microphone(), Framer()
        self._mode: Listening = "always"
        self._open_for = 0
        self._deaf_for = 0
        self._any_sound, self._rings_for = AnySound(), 0
        self._opens_in = 0
        self._prompted_for = 0
        self._is_held = False  # a provisional hearing was passed on, and its player may go on
        self._zeros: int | None = 0
        self._frames = 0
        self._has_warned = False
        self._ducked = False

    def listen_for(self, expectation: Expectation) -> None:
        if expectation.question != self._expectation.question:
            # When the game asks something back, the answer needs no second tap or wake word.
            is_asked = expectation.question != 0 and self._mode in ("tap", "wake")
            self._opens_in = ASKS_WITHIN if is_asked else 0
        self._expectation = expectation
        self._listener.listen_for(expectation)

    def configure(self, mode: Listening, patience: Patience) -> None:
        self._listener.patience = patience
        if mode != self._mode:
            self._mode = mode
            self._open_for = self._deaf_for = self._opens_in = 0
            self._listener.breaths.hears_over_replies = mode != "turns"
            self._interrupt()
            self._set_duck(False)

    @property
    def rest(self) -> float:
        """The seconds of sound that may be left waiting, without making any reply later."""
        listener, speaking = self._listener, self._speaking()
        if speaking and listener.attentive and not self._ducked:
            return 0
        if (due_in := listener.due_in) is not None:
            return min(DOZE, max(0, due_in - HELD_BACK) / FRAMES_A_SECOND)
        # A move may have to be settled, a switch be read, or the ear be opened as the game stops.
        if listener.busy or self._expectation.any_sound or (speaking and self._mode != "always"):
            return DOZE
        return NAP if speaking else SLEEP  # The game may have to be lowered.

    def narrating(self, text: str) -> None:
        self._listener.own_voice.narrating(text)

    def tap(self) -> None:
        if self._mode != "off":
            self._interrupt()
            self._deaf_for = self._opens_in = 0
            self._open()

    def played(self, samples: Samples, rate: int) -> None:
        self._echo.playback.add(self._speaker.cut(samples, rate))

    def captured(self, samples: Samples, rate: int) -> None:
        if self._mode == "off":
            return
        frames = self._microphone.cut(samples, rate)
        self._echo.keep_in_step(len(frames))
        for frame in frames:
            self._watch_for_dead(frame)
            if self._expectation.any_sound:
                self._listen_to_switch(frame)
        for cleaned in self._echo.remove(frames):
            if not self._expectation.any_sound:
                self._step(*cleaned)
                self._watch_for_din()

    def _listen_to_switch(self, frame: Samples) -> None:
        """It is deaf while the game speaks, since any of that sound would be a press."""
        self._rings_for = RINGS_FOR if self._speaking() else max(0, self._rings_for - 1)
        if self._listener.busy:
            self._interrupt()
        if not self._rings_for and self._any_sound.is_pressed(frame):
            self._report(Sounded())

    def _watch_for_dead(self, frame: Samples) -> None:
        if self._zeros is not None:
            self._zeros = None if frame.any() else self._zeros + 1
            if self._zeros == DEAD_AFTER:
                self._zeros = None
                self._report(Hindrance("hearing-only-silence"))

    def _watch_for_din(self) -> None:
        """It is said once, and only where tap to talk is yet to be tried."""
        self._frames += 1
        is_due = self._frames % CHECKS_EVERY == 0 and not (self._has_warned or self._is_held)
        if is_due and self._mode != "tap" and not self._speaking() and self._listener.is_drowned:
            self._has_warned = True
            self._report(Hindrance("hearing-too-loud"))

    def _step(self, frame: Samples, levels: Levels, echo: Levels | None) -> None:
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
        listener, is_open = self._listener, self._open_for > 0 or self._is_held
        self._prompted_for = PROMPTS_FOR if speaking else max(0, self._prompted_for - 1)
        is_early = speaking and not listener.knows_the_room
        if self._deaf_for or ((self._mode == "tap" or is_early) and not is_open):
            self._interrupt()
            if not self._deaf_for:
                listener.overhear(levels, echo)
            return
        listener.invite(self._open_for > 0 or (is_open and self._mode in ("tap", "wake")))
        listener.game_voice = (
            "speaking" if speaking else "just stopped" if self._prompted_for else "silent"
        )
        heard = listener.step(frame, levels, echo)
        wanted = speaking and listener.attentive
        self._set_duck(wanted and (self._ducked or self._echo.someone_speaks()))
        for news in heard:
            self._pass_on(news)
        if self._open_for and not listener.busy and not speaking:
            self._open_for -= 1
            if not self._open_for:
                self._report("closed")

    def _interrupt(self) -> None:
        for news in self._listener.interrupt():
            self._pass_on(news)
        self._is_held = False

    def _pass_on(self, news: Heard) -> None:
        if not isinstance(news, Hearing):
            if self._is_held:
                self._is_held = not isinstance(news, Stands)
                self._report(news)
            return
        is_called = self._expectation.grammar.addressed(news.text)
        if self._mode == "wake" and not (self._open_for or self._is_held or is_called):
            return
        self._is_held = news.is_provisional
        if news.command == WAKE:
            self._open()
            return
        if news.outcome != "ignore":
            self._open_for = self._opens_in = 0
        self._report(news)

    def _open(self) -> None:
        self._open_for = OPEN_FOR + 2 * frames_in(WAITS[self._listener.patience][-1])
        self._report("opened")

    def _set_duck(self, ducked: bool) -> None:
        if ducked != self._ducked:
            self._ducked = ducked
            self._duck(ducked)
