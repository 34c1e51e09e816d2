"""Writes what was played as an audio script. It keeps words, and never sound.

The lobby hangs on saves and devices that a script does not have. So each stretch of play has
several forms, from the most faithful down, and the first that passes when replayed is kept.
"""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from voicegame.dialog.conversation import Conversation
from voicegame.dialog.driver import LONGEST_LINE, Driver
from voicegame.engine.record import Setup, clean_name
from voicegame.games import GAMES
from voicegame.language.hearing import Hearing
from voicegame.language.sentences import say
from voicegame.problem import Problem
from voicegame.scripting.equipment import Equipment
from voicegame.scripting.format import CHECKS, parse
from voicegame.scripting.reports import Result, unwritable
from voicegame.scripting.runner import NoRoom, Runner
from voicegame.scripting.setup import DEFAULTS
from voicegame.settings import Settings
from voicegame.table import events
from voicegame.table.match import Match
from voicegame.table.table import Table

FRESH = "relaunch: fresh"
SHORTEST_WAIT, LONGEST_WAIT = 5, 9999  # seconds; a shorter silence changes nothing
# These belong to one computer or one voice, and change nothing that a script can check.
UNWRITTEN = ("voice", "microphone", "speaker", "misheard")


@dataclass
class Entry:
    """One input, and what came of it."""

    step: str = ""
    seconds: float = 0.0
    has_moved: bool = False
    commands: list[str] = field(default_factory=list)
    after: list[str] = field(default_factory=list)  # what was said, and checks of facts

    @property
    def lines(self) -> list[str]:
        seconds = math.floor(min(self.seconds, LONGEST_WAIT) * 10) / 10
        step = f"wait: {seconds:g}" if seconds >= SHORTEST_WAIT else self.step
        return [*(["", step] if step else []), *self.commands, *self.after]


@dataclass
class Stretch:
    """One game, or the time between two. Its first entry is the input that led to it."""

    entries: list[Entry]
    match: Match | None = None
    launch: list[str] = field(default_factory=list)  # the set-up that starts this game afresh

    def forms(self) -> Iterator[list[str]]:
        played = [line for entry in self.entries for line in entry.lines]
        noted = [f"# {line.removeprefix('# ')}" for line in played if line]
        yield played
        if self.match:
            opening = [*self.entries[0].after, *played[len(self.entries[0].lines) :]]
            yield ["", *self.launch, *opening]
            yield [
                "",
                f"# {say('script-written-moves')}",
                *noted,
                "",
                *self.launch,
                *_moves(self.match),
            ]
        yield ["", f"# {say('script-written-words')}", *noted]


class ScriptWriter:
    def __init__(self, path: Path, settings: Settings, table: Table) -> None:
        self._path = path
        self._write("", "a")
        self._settings = settings
        self._table, self._first_seed = table, table.seed
        self._stretches = [Stretch([Entry()])]

    def attach(self, conversation: Conversation, driver: Driver) -> None:
        """It must be given the conversation's log too."""

        def follow(event: events.Event) -> None:
            if isinstance(event, events.MatchChanged):
                self._follow(self._table.match, conversation.settings)

        driver.watch = self._given
        self._table.watchers.insert(0, follow)

    def _given(self, given: str | Hearing | float) -> None:
        """Before the conversation has it: a typed line, a hearing, or seconds of silence."""
        entries = self._stretches[-1].entries
        if isinstance(given, float | int):
            if not entries[-1].seconds:
                self._begin(Entry())
            entries[-1].seconds += given
        elif isinstance(given, str):
            # A line that was refused for its length would be refused in a script too.
            step = f"type: {clean_name(given)}".strip() if len(given) <= LONGEST_LINE else ""
            self._begin(Entry(step))
        elif given.outcome != "ignore":  # Table talk is private.
            word = "unsure" if given.outcome == "ask" else "heard"
            self._begin(Entry(f"{word}: {given.text} | {given.command or ''}".strip()))

    def log(self, kind: str, fields: Mapping[str, object]) -> None:
        entry = self._stretches[-1].entries[-1]
        if kind == "said":
            entry.after.append(f"# {clean_name(str(fields['text']))}")
        elif kind == "move":
            entry.after.append(f"move: {fields['player']} | {fields['command']}")
        elif kind in ("typed", "heard") and fields["command"]:
            entry.commands.append(f"command: {clean_name(str(fields['command']))}")
        entry.has_moved |= kind in ("move", "undo")

    def _follow(self, match: Match | None, settings: Settings) -> None:
        last = self._stretches[-1]
        if match is last.match:
            return
        stretch = Stretch([last.entries.pop()], match)
        if match:
            stretch.entries[0].has_moved = True
            stretch.launch = [FRESH, *_table(match.setup, settings)]
        self._stretches[-1:] = [last, stretch] if last.entries else [stretch]

    def close(self) -> None:
        self._begin(Entry())
        forms = [stretch.forms() for stretch in self._stretches]
        chosen = [next(each) for each in forms]
        seed = [f"seed: {self._first_seed}"] if self._table.seed != self._first_seed else []
        chosen[0] = [FRESH, *seed, *_settings(self._settings), *chosen[0]]
        start = 0
        while (wrong := self._first_wrong(chosen, start)) is not None:
            chosen[wrong] = next(forms[wrong], [])
            start = wrong if FRESH in chosen[wrong] else start
        lines = [f"# {say('script-written')}", *_whole(chosen)]
        self._write(re.sub(r"\n{3,}", "\n\n", "\n".join(lines)) + "\n", "w")

    def _begin(self, entry: Entry) -> None:
        stretch = self._stretches[-1]
        last = stretch.entries[-1]
        if stretch.match and last.has_moved:
            last.has_moved = False
            last.after.append(_standing(stretch.match))
        stretch.entries.append(entry)

    def _first_wrong(self, chosen: list[list[str]], start: int) -> int | None:
        """The first stretch that fails a check, or plays another game than the one played."""
        owners = [start] * 2 + [n for n in range(start, len(chosen)) for _ in chosen[n]]
        result = Result(self._path)
        try:
            script = parse("\n".join(_whole(chosen[start:])), self._path)
            runner = Runner(script, Equipment(None, is_typed=True), result)
            runner.run()
        except NoRoom:  # A script that could not be tried is better than none.
            return None
        except Problem as problem:
            return owners[min(int(problem.facts.get("line", 0)), len(owners) - 1)]
        failed = owners[min(runner.line, len(owners) - 1)] if result.failure else None
        matches = {owners[line]: _course(match) for line, match in runner.matches}
        for number, stretch in list(enumerate(self._stretches))[start:failed]:
            is_played = stretch.match and any(line[:1] not in "#" for line in chosen[number])
            wanted = _course(stretch.match) if stretch.match and is_played else None
            if matches.get(number) != wanted:
                return number
        return failed

    def _write(self, text: str, mode: str) -> None:
        try:
            with self._path.open(mode, encoding="utf-8") as file:
                file.write(text)
        except OSError as error:
            raise unwritable(self._path, error) from None


def _whole(stretches: list[list[str]]) -> list[str]:
    """One line longer at the start. A script begins afresh by itself, and must check something."""
    lines = [line for stretch in stretches for line in stretch]
    steps = [line for line in lines if line[:1] not in "#"]
    if steps[:1] == [FRESH]:
        lines[lines.index(FRESH)] = ""
    if not any(step.partition(":")[0] in CHECKS for step in steps):
        lines += ["", FRESH, "not silent:"] if steps else ["", "not silent:"]
    return ["format: 3", *lines]


def _course(match: Match) -> object:
    record = match.playthrough.record
    return record.setup.seed, record.setup.parts, record.opening, record.steps


def _standing(match: Match) -> str:
    names = [match.seats[seat].name for seat in match.winners]
    return f"winner: {', '.join(names)}" if names else f"turn: {match.seats[match.mover].name}"


def _moves(match: Match) -> list[str]:
    made = [moment for moment in match.playthrough.moments if moment.seat in match.setup.people]
    typed = [f"type: {' '.join(moment.step.move)}" for moment in made]
    return ["setting: hands = open", *typed, _standing(match)]


def _table(setup: Setup, settings: Settings) -> list[str]:
    game = GAMES[setup.game]
    version = game.version_of(setup.parts)
    seats = (f"bot:{s.bot}" if s.bot else f"{s.name}:{s.token}" for s in setup.seats)
    usual = game.versions[version]
    return [
        f"game: {game.name}",
        *([f"{game.version_word}: {version}"] if game.version_word else []),
        f"players: {', '.join(seats)}",
        f"seed: {setup.seed}",
        *(f"rule: {name} = {n}" for name, n in setup.parts.items() if n != usual.get(name)),
        *_settings(settings, ("house_rules", "rules")),
    ]


def _settings(settings: Settings, apart_from: tuple[str, ...] = ()) -> Iterator[str]:
    for name, value in settings.changes_from(DEFAULTS[2], ()).items():
        if name in UNWRITTEN + apart_from:
            continue
        if isinstance(value, dict):
            yield from (f"setting: {name}.{entry} = {means}" for entry, means in value.items())
        else:
            text = ", ".join(value) if isinstance(value, tuple) else str(value).lower()
            yield f"setting: {name} = {text}"
