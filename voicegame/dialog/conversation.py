"""One device's side of the table: it takes what its player gives, and tells them what happens."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

from msgspec.structs import replace

from voicegame.dialog import dispatch, reading
from voicegame.dialog.announcer import Announcer
from voicegame.dialog.commands import first_run, knowing, menus, saves, sharing
from voicegame.dialog.context import Context, Source
from voicegame.dialog.expectation import expectation
from voicegame.dialog.live_phrases import is_answer, live_grammar
from voicegame.dialog.ports import Ports
from voicegame.dialog.preview import Preview, preview_of
from voicegame.dialog.questions import Question
from voicegame.dialog.scanning import Scanner
from voicegame.dialog.scenes import lobby, scene_of
from voicegame.engine.record import Setup
from voicegame.games import GAMES
from voicegame.language.hearing import Expectation, Hearing
from voicegame.language.sentences import say
from voicegame.problem import Problem
from voicegame.settings import Settings
from voicegame.table import events, guests
from voicegame.table.table import HOST, Table

REMINDERS = (45, 180)  # seconds of silence before each; then there are no more


class Conversation:
    def __init__(self, table: Table, ports: Ports, settings: Settings, device: str = HOST) -> None:
        self.table = table
        self.context = Context(
            table, device, settings, ports, scene_of=scene_of, dispatch=dispatch.run
        )
        self._announcer = Announcer(self.context)
        self._scanner = Scanner(self.context)
        self._quiet = 0.0
        self._reminded = 0
        self._preview: Preview | None = None
        self._previewed_at: tuple[object, ...] = ()
        table.watchers.append(self._take_event)

    # Ways to begin and end

    def open_lobby(self, may_ask: bool = True) -> None:
        """`may_ask` is false where there is no one to answer questions about the set-up."""
        with self.reply() as context:
            context.say("talk-welcome")
            lobby.enter(context)
            knowing.greet_last_players(context)
            context.lobby = replace(context.lobby, resume=saves.newest(context))
            context.prompt()
            if may_ask:
                first_run.begin(context)

    def play(self, setup: Setup) -> None:
        with self.reply() as context:
            context.deal(setup)

    def resume(self) -> None:
        with self.reply() as context:
            context.run("resume")

    def arrive(self) -> None:
        """For a guest who has just been let in."""
        with self.reply() as context:
            assert context.guest
            context.say("web-welcome")
            try:
                guests.arrive(self.table, context.guest)
            except Problem as problem:
                context.complain(problem)
            self._announcer.bring_in()

    def follow(self) -> None:
        """For a guest who is remembered from before, and has yet to come back."""
        self._announcer.bring_in()

    def close(self) -> None:
        self.table.watchers.remove(self._take_event)
        if self.context.is_host and self.table.match:
            self.table.match.close()

    def halt(self) -> None:
        if self.table.match:
            self.table.match.is_halted = True

    def stop(self) -> bool:
        context = self.context
        is_saved = bool(context.match and context.match.try_to_save() and context.is_playing)
        context.put_hand_away()
        return is_saved

    # How things stand

    @property
    def settings(self) -> Settings:
        return self.context.settings

    @property
    def is_over(self) -> bool:
        return self.context.is_over

    @property
    def is_private(self) -> bool:
        return self.context.holder is not None

    @property
    def question(self) -> Question | None:
        return self.context.question

    @property
    def may_have_reader(self) -> bool:
        asked = self.context.questions.asked
        return bool(asked and asked.name == first_run.READER and not self.settings.set_up)

    @property
    def board(self) -> tuple[str, Any] | None:
        match = self.context.match
        return (match.game.name, match.playthrough.public) if match else None

    @property
    def expectation(self) -> Expectation:
        return expectation(self.context)

    def completions(self, start: str) -> list[str]:
        grammar = live_grammar(self.context)
        return [w for w in self.all_completions() if w.startswith(start) and grammar.parse(w)]

    def all_completions(self) -> list[str]:
        labels = [choice.label.lower() for choice in menus.choices(self.context)]
        listed = ", ".join(say(f"{topic}-completions") for topic in ("talk", *GAMES))
        return list(dict.fromkeys([*labels, *listed.split(", ")]))

    # What comes in

    def typed(self, text: str) -> None:
        self._notice_player()
        with self.reply("typed") as context:
            reading.read_typed(context, text)

    def pressed(self, button: str) -> None:
        self._notice_player()
        with self.reply("pressed") as context:
            reading.read_button(context, button)

    def preview(self, hearing: Hearing) -> None:
        context, output = self.context, self.context.ports.output
        self._preview = preview = preview_of(context, partial(_hear_on_trial, hearing))
        self._previewed_at = self._point()
        if preview.moved:
            context.game.keep_ahead(preview.moved)
        if preview.settings:
            context.ports.settings.use(preview.settings, ())
        if hearing.command:
            output.hush()
        for message, is_secret in preview.told:
            output.preview(message, is_secret, preview.route)

    def drop_preview(self) -> None:
        preview, self._preview = self._preview, None
        if preview and preview.told:
            self.context.hush()
        self._stop_trying(preview)
        if preview and preview.moved and self.table.match:
            with self.table.act():
                self.table.match.keep()

    def heard(self, hearing: Hearing) -> None:
        context, preview = self.context, self._preview
        if preview and self._has_moved_on(preview, hearing):
            self.drop_preview()
            with self.reply("heard"):
                context.say("web-moved-on")
                context.prompt()
            return
        if preview:
            self._preview, context.previewed_by = None, preview.route
            context.previewed = tuple(message for message, _ in preview.told)
        try:
            with self.reply("heard"):
                if reading.read_hearing(context, hearing):
                    self._notice_player()
        finally:
            context.previewed = ()
            self._stop_trying(preview)

    def wait(self, seconds: float, reminds: bool = True) -> None:
        context = self.context
        self._quiet += seconds
        sharing.recover_cheers(context, seconds)
        context.late_enter = max(0, context.late_enter - seconds)
        with self.table.act():
            # A question must outlast the reading of its answers.
            is_scanning = self._scanner.is_on and not self._scanner.is_resting
            if lapsed := context.questions.wait(0 if is_scanning else seconds, context.is_playing):
                self._lapse(lapsed)
            self._scanner.wait(seconds)
            is_due = self._reminded < len(REMINDERS) and self._quiet >= REMINDERS[self._reminded]
            wants_one = reminds and context.settings.reminders and not self.table.is_paused
            if is_due and wants_one and context.is_waiting and not self._scanner.is_on:
                self._quiet, self._reminded = 0.0, self._reminded + 1
                context.history.end_reply()
                context.say("talk-reminder")
                context.prompt()

    @contextmanager
    def reply(self, source: Source | None = None) -> Iterator[Context]:
        context = self.context
        context.history.end_reply()
        with self.table.act():
            context.source, context.text = source, ""
            try:
                yield context
            except Problem as problem:
                dispatch.explain(context, problem)
            finally:
                context.source = None

    # What the device itself has to say

    def say_text(self, text: str, remember: bool = True) -> None:
        self.context.say_text(text, remember)

    def complain(self, problem: Problem) -> None:
        self.context.complain(problem)

    def change(self, **changes: object) -> None:
        self.context.change(**changes)

    def _notice_player(self) -> None:
        self._quiet, self._reminded = 0.0, 0
        self._scanner.restart()

    def _lapse(self, question: Question) -> None:
        context = self.context
        if not question.is_offer:
            context.history.end_reply()
        context.close_unanswered(lambda other: other is question, "talk-lapsed")
        if question.request:
            guests.answer(self.table, question.request, "unanswered")

    def _point(self) -> tuple[object, ...]:
        """What a move or an answer is meant for."""
        context, match = self.context, self.context.match
        turn = match and (match.playthrough.moments[-1], match.seats, context.seats)
        return turn, self.table.is_paused, context.questions.front, context.questions.count

    def _stop_trying(self, preview: Preview | None) -> None:
        """Even a nudge that stands may not have been made, if the game has since been paused."""
        if preview and preview.settings:
            self.context.ports.settings.use(self.context.settings, ())

    def _has_moved_on(self, preview: Preview, hearing: Hearing) -> bool:
        """Whether another device has since changed what the player's words would do."""
        before, now, command = self._previewed_at, self._point(), hearing.command or ""
        if is_answer(command) or command == "okay":
            return before[1:] != now[1:] or (before != now and not self.context.questions.asked)
        is_move = preview.moved or live_grammar(self.context).is_move(command)
        return bool(is_move or command in ("undo", "auto")) and before[:2] != now[:2]

    def _take_event(self, event: events.Event) -> None:
        if isinstance(event, events.Overheard):
            if event.device == self.context.device:
                self.heard(Hearing("act", event.text, event.command))
        else:
            self._announcer.take(event)


def _hear_on_trial(hearing: Hearing, trial: Context) -> None:
    trial.source = "heard"
    trial.history.end_reply()
    try:
        reading.read_hearing(trial, hearing)
    except Problem as problem:
        dispatch.explain(trial, problem)
