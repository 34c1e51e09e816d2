"""Finds where a player's turn ends, and what they said in it. It has no thread and no clock."""

from functools import lru_cache

import numpy as np

from voicegame.language.grammar import Grammar
from voicegame.settings import Patience
from voicegame.speech.judge import Hearing, judge, meaning
from voicegame.speech.recogniser import Model, Recogniser, load_model
from voicegame.speech.room import Meter, Room
from voicegame.speech.samples import Framer, Samples, frames_in
from voicegame.speech.turn import LEAD, LONGEST, Turn
from voicegame.speech.vocabulary import phrase_list

__all__ = ["Hearing", "Listener", "hear_clip", "load_model"]

# Seconds of quiet that end a turn: after a clear command, after other words, and after words
# that could go on.
WAITS: dict[Patience, tuple[float, float, float]] = {
    "normal": (0.12, 0.35, 0.95),
    "long": (0.5, 0.9, 2.0),
    "longest": (1.0, 1.6, 3.5),
}
TALK_LINGERS = frames_in(1.0)
AFTERTHOUGHT = frames_in(1.2)


class Listener:
    def __init__(self, model: Model, grammar: Grammar, patience: Patience = "normal") -> None:
        self.patience = patience
        self.invited = False  # the player has asked for the game's ear, so this is not table talk
        self._grammar = grammar
        self._recogniser_for = lru_cache(maxsize=6)(
            lambda grammar: Recogniser(model, phrase_list(model, grammar))
        )
        self._turn = Turn(self._recogniser_for(grammar))
        self.reset()

    def reset(self) -> None:
        """Forgets the room, and all that was said in it."""
        self._framer, self._meter, self._room = Framer(), Meter(), Room()
        self._now = 0
        self._talk_ended = self._acted_at = -LONGEST
        self._acted = Hearing("ignore", "")
        self._acted_in = self._grammar
        self.drop_turn()

    def drop_turn(self) -> None:
        self._turn.drop_words()
        self._turn = Turn(self._recogniser_for(self._grammar))
        self._read_to = 0
        self._due = 0
        self._overlong = False

    def listen_for(self, grammar: Grammar) -> None:
        """Speech that is under way is heard again, with the new phrases."""
        if grammar is not self._grammar:
            self._grammar = grammar
            self._turn.use(self._recogniser_for(grammar))
            self._read_to = 0

    @property
    def busy(self) -> bool:
        return self._turn.begun

    def hear(self, samples: Samples, rate: int) -> list[Hearing]:
        return [h for frame in self._framer.cut(samples, rate) if (h := self.step(frame))]

    def step(self, frame: Samples) -> Hearing | None:
        self._now += 1
        levels = self._meter.levels(frame)
        self._room.add(levels)
        turn = self._turn
        turn.add(frame, levels, self._room.noise)
        if not turn.begun:
            return None
        quick, settled, longest = (frames_in(wait) for wait in WAITS[self.patience])
        if turn.spoken > self._read_to or not self._read_to:
            self._due = quick
            if turn.quiet < quick and len(turn) < LONGEST + longest and not turn.stalled:
                turn.keep_up()
                return None
        elif turn.quiet < self._due:
            return None
        forced = turn.quiet < quick
        self._read_to = len(turn)
        amid_talk = self._now - len(turn) + LEAD - self._talk_ended < TALK_LINGERS
        hearing = judge(turn.read(), self._grammar, amid_talk, self.invited)
        if hearing.text and self._grammar.could_go_on(hearing.text):
            self._due = longest
        else:
            self._due = quick if hearing.outcome == "act" and not amid_talk else settled
        return self._end(hearing) if forced or turn.quiet >= self._due else None

    def _end(self, hearing: Hearing) -> Hearing | None:
        began = self._now - len(self._turn) + LEAD
        ended = self._now - self._turn.quiet
        self.drop_turn()
        if not hearing.text:
            return None
        if began - self._acted_at < AFTERTHOUGHT and self._finishes_the_last(hearing):
            return Hearing("ignore", hearing.text)
        if hearing.outcome == "act":
            self._acted, self._acted_at, self._acted_in = hearing, ended, self._grammar
        elif hearing.outcome == "ignore" and hearing.text.count(" ") >= 2:
            self._talk_ended = ended
        return hearing

    def _finishes_the_last(self, hearing: Hearing) -> bool:
        """ "Build" is acted on at once, so a late "the bridge" must not build again."""
        whole = f"{self._acted.text} {hearing.text}"
        return meaning(self._acted_in, whole) == self._acted.command


def hear_clip(listener: Listener, samples: Samples, rate: int) -> list[Hearing]:
    """What the listener makes of a recording, and of the quiet after it."""
    listener.reset()
    quiet = np.zeros(round((WAITS[listener.patience][-1] + 0.3) * rate), np.float32)
    pieces = [samples[start : start + rate] for start in range(0, len(samples), rate)]
    return [hearing for piece in [*pieces, quiet] for hearing in listener.hear(piece, rate)]
