"""Whole games, played by voice through the real conversation. Prints a Markdown table.

Time is simulated. The player says a move again if it is ignored, and answers if they are asked.
"""

import argparse
import random
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from itertools import product
from pathlib import Path

import numpy as np

from benchmarks.corpus import LEVEL, Corpus, at_level, reverberate, script, silence
from benchmarks.game_port import GamePort
from benchmarks.listening import row, share
from benchmarks.players import KINDS, Player
from benchmarks.rivals import StockModes, model_at, stock_model
from benchmarks.rooms import Loudspeaker, background
from benchmarks.voices import VOICES, speak
from voicegame.language.hearing import Heard, Hearing, TakenBack
from voicegame.problem import Problem
from voicegame.speech.devices.mixer import DUCKED
from voicegame.speech.hearing.modes import Modes, Signal
from voicegame.speech.samples import FRAME, RATE, Samples

ROOMS = ["quiet", "kitchen-10", "television-20", "television-12", "loudspeaker"]
ALONE = ["talk", "television-12", "music-6"]
CASES = [f"plain/{room}" for room in ROOMS] + [f"{kind}/quiet" for kind in list(KINDS)[1:]]
RIVALS = {"voicegame": (Modes, model_at), "stock": (StockModes, stock_model)}
GAMES = [("donkey", 1), ("dragon", 2), ("donkey", 1), ("dragon", 1)]
REMARK_CASES = ["plain/quiet", "plain/kitchen-10", "plain/television-12", "young/quiet"]
REMARKS = {
    "tune": "don't {}; i won't {}; i never said {}; did you just {}; you should {} next time; "
    "why would i {}; mum, shall we {} or have tea; grandpa likes to {}; it's silly to {}; "
    "i can't {}; it's not time to {}; last time i had to {}; do not {}",
    "report": "please don't {}; i didn't {}; who told you to {}; nana forgot to {}; "
    "he always has to {}; it's too early to {}; i hate it when you {}; nobody wants to {}; "
    "we might {} tomorrow; is it hard to {}; i'm not going to {}; the cat can't {}; never {}",
}
OWN_WORDS = 0.25  # the share of moves that are not said as the game teaches them
OVER_THE_GAME = 0.3  # the share that are said before a loudspeaker has finished
MOST_TRIES = 3  # and then the move is typed
# Seconds. Only the start of each reply is played, to save time.
LONGEST_REPLY, WAITS_FOR_REPLY = 2.5, 1.8


@dataclass
class Turn:
    command: str
    words: str
    tries: int = 0  # an answer to a question is one
    is_made: bool = False
    is_wrong: bool = False
    was_ignored_twice: bool = False
    gaps: list[float] = field(default_factory=list)  # from the end of speech to a reply
    heard: list[Hearing] = field(default_factory=list)


class Home:
    """A game, its microphone and the room around them."""

    def __init__(self, game: GamePort, rival: str, model: Path, noise: Samples, seed: int) -> None:
        make, load = RIVALS[rival]
        self.game, self._noise = game, noise
        self.modes = make(load(model), game.expectation, self._report, self.is_speaking, self._duck)
        self.loudspeaker: Loudspeaker | None = None
        self.heard: list[Hearing] = []
        self.replies: list[float] = []  # when each began, with the processor's time for it
        self.now = 0.0
        self._at = random.Random(seed).randrange(len(noise) // FRAME)
        self._news: list[Heard | Problem | Signal] = []
        self._speech = silence(0)
        self._is_ducked = False
        self._behind = 0.0  # seconds of work that the processor has yet to do
        self._take_reply()

    def is_speaking(self) -> bool:
        return len(self._speech) > 0

    def _report(self, news: Heard | Problem | Signal) -> None:
        self._news.append(news)

    def _duck(self, is_ducked: bool) -> None:
        self._is_ducked = is_ducked

    def play(self, voice: Samples) -> None:
        for frame in np.pad(voice, (0, -len(voice) % FRAME)).reshape(-1, FRAME):
            self._at = (self._at + 1) % (len(self._noise) // FRAME)
            sound = frame + self._noise[self._at * FRAME :][:FRAME]
            played, self._speech = self._speech[:FRAME], self._speech[FRAME:]
            if self.loudspeaker:
                played = np.pad(played, (0, FRAME - len(played)))
                played *= DUCKED if self._is_ducked else 1
                sound += self.loudspeaker.echo(played)
                self.modes.played(played, RATE)
            began = time.process_time()
            self.modes.captured(sound, RATE)
            self._behind = max(0, self._behind - FRAME / RATE) + time.process_time() - began
            self.now += FRAME / RATE
            while self._news:
                self._pass_on(self._news.pop(0))

    def wait(self, seconds: float) -> None:
        self.play(silence(seconds))
        self.game.wait(seconds)
        self.modes.listen_for(self.game.expectation)

    def type(self, text: str) -> None:
        self.game.typed(text)
        self._take_reply()

    def _pass_on(self, news: Heard | Problem | Signal) -> None:
        if isinstance(news, Problem):
            self.game.complain(news)
        elif not isinstance(news, str):
            self.game.heard(news)
        if isinstance(news, Hearing):
            self.heard.append(news)
        if isinstance(news, TakenBack):
            del self.replies[-1:], self.heard[-1:]
        if self.game.told:
            self.replies.append(self.now + self._behind)
        self._take_reply()

    def _take_reply(self) -> None:
        game = self.game
        if game.was_hushed:
            self._speech = silence(0)
        if text := " ".join(game.told):
            self.modes.narrating(text)
            self._speech = silence(LONGEST_REPLY)
            if self.loudspeaker:
                speech = speak("espeak en-us", text[:60], speed=175)
                self._speech = at_level(speech, 2 * LEVEL)[: len(self._speech)]
        game.told, game.was_hushed = [], False
        self.modes.listen_for(game.expectation)


@dataclass(frozen=True)
class Run:
    rival: str
    model: Path
    corpus: Corpus
    games: int  # for each voice
    lists_misses: bool


@contextmanager
def home_for(run: Run, room: str, number: int) -> Iterator[Home]:
    seed = number + 100 * (run.corpus.half == "report")
    with (
        tempfile.TemporaryDirectory() as folder,
        closing(GamePort(Path(folder), *GAMES[number % len(GAMES)], seed)) as game,
    ):
        home = Home(game, run.rival, run.model, background(run.corpus, room), seed)
        home.loudspeaker = Loudspeaker(seed) if room == "loudspeaker" else None
        yield home


def take_turn(
    home: Home, player: Player, turn: Turn, chance: np.random.Generator, wet: bool
) -> None:
    game, before, ignored = home.game, home.game.moves_made, 0
    words = turn.words
    while turn.tries < MOST_TRIES and game.moves_made == before and not game.is_over:
        if not (home.loudspeaker and chance.random() < OVER_THE_GAME):
            while home.is_speaking():
                home.play(silence(0.1))
        home.wait(chance.uniform(0.3, 1.0))
        if turn.tries and game.moves_made != before:
            break  # The reply began at once, and the move has come to stand meanwhile.
        turn.heard += home.heard  # of the room, between tries
        home.heard, home.replies = [], []
        speech = player.say(words)
        ended = home.now + len(speech) / RATE
        speech = np.concatenate([speech, silence(WAITS_FOR_REPLY)])
        home.play(reverberate(speech, chance) if wet else speech)
        turn.tries += 1
        turn.heard += home.heard
        home.heard = []
        turn.gaps += [moment - ended for moment in home.replies if moment > ended][:1]
        ignored = 0 if home.replies else ignored + 1
        turn.was_ignored_twice |= ignored > 1
        if home.replies:
            meant = {turn.command, game.expectation.grammar.parse(turn.words) or turn.command}
            words = "yes" if game.offered in meant else turn.words
    made = game.moves_made
    turn.is_made = made == [*before, turn.command]
    turn.is_wrong = made != before and not turn.is_made
    if made == before and not game.is_over:
        home.type(turn.command)


def play(run: Run, case: str) -> Iterator[Turn]:
    kind, room = case.split("/")
    voices = VOICES[run.corpus.half]
    for number in range(run.games * len(voices)):
        voice = voices[number // run.games]
        player = Player(kind, voice, run.corpus.half, number)
        # A joker's fruit is the player's own, and those wordings may name another.
        own_words = {c: words for _, c, words in script(voice) if c != "joker fruit"}
        with home_for(run, room, number) as home:
            for count in range(100):
                if home.game.is_over:
                    break
                chance = np.random.default_rng([number, count])
                command, words = home.game.good_move()
                is_own = chance.random() < OWN_WORDS
                turn = Turn(command, own_words.get(command, words) if is_own else words)
                take_turn(home, player, turn, chance, wet=room != "quiet")
                if run.lists_misses and not (turn.is_made and turn.tries == 1):
                    heard = [(h.outcome, h.text, h.command) for h in turn.heard]
                    print(" ", "WRONG " * turn.is_wrong + f"{voice}: {turn.words}: {heard}")
                yield turn


def leave_alone(run: Run, room: str, number: int) -> tuple[int, int]:
    """The moves made and the times that the game speaks, in ten minutes of one game."""
    with home_for(run, room, number) as home:
        for _ in range(600):
            home.wait(1)
        if run.lists_misses:
            print(" ", [hearing for hearing in home.heard if hearing.outcome != "ignore"])
        return len(home.game.moves_made), len(home.replies)


def after_one_turn(run: Run, case: str) -> Iterator[tuple[str, Home, Player, np.random.Generator]]:
    """For each voice, a game that has heard it make a move."""
    kind, room = case.split("/")
    for number, voice in enumerate(VOICES[run.corpus.half]):
        player = Player(kind, voice, run.corpus.half, number)
        chance = np.random.default_rng(number)
        with home_for(run, room, number) as home:
            take_turn(home, player, Turn(*home.game.good_move()), chance, wet=room != "quiet")
            yield voice, home, player, chance


def makes_a_move(home: Home, speech: Samples, case: str, chance: np.random.Generator) -> bool:
    before, speech = home.game.moves_made, np.r_[speech, silence(2.5)]
    home.wait(LONGEST_REPLY + 1)
    home.play(speech if case.endswith("/quiet") else reverberate(speech, chance))
    return home.game.moves_made != before


def remark(run: Run, case: str) -> Iterator[bool]:
    """Whether each remark about the next move made a move."""
    for _, home, player, chance in after_one_turn(run, case):
        for line in REMARKS[run.corpus.half].split("; "):
            if home.game.is_over:
                break
            speech = player.say(line.format(home.game.good_move()[1]))
            yield makes_a_move(home, speech, case, chance)
            if home.game.offered:
                home.type("no")


def gaps(turns: list[Turn]) -> str:
    every = [gap for turn in turns for gap in turn.gaps] or [np.nan]
    median, high = np.percentile(every, [50, 95]) * 1000
    return f"{median:.0f}, {high:.0f} ms of {len(every)}"


def run_and_cases(description: str, cases: list[str]) -> tuple[Run, list[str]]:
    """From the command line of a benchmark that has one game for each voice, and no rival."""
    given = parser_for(description, cases).parse_args()
    run = Run("voicegame", given.model, Corpus(given.speech, given.half), 1, given.misses)
    return run, given.cases


def parser_for(description: str, cases: list[str]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("speech", type=Path, help="a folder of recordings, with manifest.tsv")
    parser.add_argument("--model", type=Path, required=True)
    parser.add_argument("--half", choices=VOICES, default="report")
    parser.add_argument("--cases", nargs="*", default=cases, metavar="PLAYER/ROOM")
    parser.add_argument("--misses", action="store_true", help="list what the game got wrong")
    return parser


def main() -> None:
    parser = parser_for(__doc__, CASES)
    parser.add_argument("--rivals", nargs="+", choices=RIVALS, default=list(RIVALS))
    parser.add_argument("--alone", nargs="*", default=ALONE, metavar="ROOM", help="with no player")
    parser.add_argument("--remarks", nargs="*", default=REMARK_CASES, metavar="PLAYER/ROOM")
    parser.add_argument("--games", type=int, default=1, help="for each voice, in each case")
    given = parser.parse_args()
    corpus = Corpus(given.speech, given.half)
    runs = [Run(rival, given.model, corpus, given.games, given.misses) for rival in given.rivals]
    row("Case", "Listener", "First try", "Two tries", "Wrong moves", "Ignored twice", "Reply gap")
    for case in given.cases:
        for run in runs:
            turns = list(play(run, case))
            made = (share(turn.is_made and turn.tries <= most for turn in turns) for most in (1, 2))
            wrong = sum(turn.is_wrong for turn in turns)
            ignored = sum(turn.was_ignored_twice for turn in turns)
            row(case, run.rival, *made, str(wrong), str(ignored), gaps(turns))
    row("Remarks about a move", "Listener", "Made a move")
    for case, run in product(given.remarks, runs):
        row(case, run.rival, share(remark(run, case)))
    row("Ten minutes of", "Game", "Listener", "Moves", "Times that the game speaks")
    for room in given.alone:
        for run, number in product(runs, range(2)):
            row(room, GAMES[number][0], run.rival, *map(str, leave_alone(run, room, number)))


if __name__ == "__main__":
    main()
