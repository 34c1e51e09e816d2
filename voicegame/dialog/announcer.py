"""Tells one device what happens at the table, and closes the questions that it outdates."""

from functools import partial
from typing import assert_never

from msgspec.structs import replace

from voicegame.dialog.context import Context
from voicegame.dialog.likely_replies import likely_replies
from voicegame.dialog.move_teller import MoveTeller
from voicegame.dialog.questions import SEAT_QUESTION, yes_or_no
from voicegame.dialog.resting_row import rest
from voicegame.dialog.scenes import lobby
from voicegame.dialog.situation import Headphones
from voicegame.dialog.telling import prizes
from voicegame.dialog.telling.reports import house_message
from voicegame.engine.note import Cue, note
from voicegame.engine.record import Seat
from voicegame.language.default_names import bot_names
from voicegame.language.sentences import say
from voicegame.table import events, guests
from voicegame.table.seating import is_named
from voicegame.table.table import HOST

_GONE = "talk-question-gone"
LATE_ENTER = 3  # seconds after another device ends a pause, in which Enter was meant to end it too


class Announcer:
    def __init__(self, context: Context) -> None:
        self._context, self._table = context, context.table
        self._moves = MoveTeller(context)
        self._is_following = False  # whether this device has been told of the match
        self._rehoused: list[int] = []  # seats that went to guests before that
        self._has_sat_down = False  # in the reply in hand

    def take(self, event: events.Event) -> None:
        context = self._context
        match event:
            case events.Settled():
                context.use_settings()
                self._ask_name()
                context.finish_reply()
                if context.questions.is_newly_put:
                    self._after_prompt()
            case events.MatchChanged():
                self._leave_match()
            case events.Opened(is_resumed):
                self._open(is_resumed)
            case events.PauseChanged(by):
                self._pause(by)
            case events.Presence(device, change):
                self._presence(device, change)
            case events.GuestWished(device, what):
                self._wanted(device, what)
            case events.Cheered(by, cheer):
                key = "web-cheered-you" if by == context.device else "web-cheered"
                self._say_if_here(key, name=self._name_of(by), cheer=say(f"web-cheer-{cheer}"))
            case events.Requested(request):
                self._requested(request)
            case events.Answered(request, verdict):
                self._answered(request, verdict)
            case events.Trouble(problem) if context.is_host:
                context.complain(problem)
            case events.Saving(problem) if context.is_host:
                context.complain(problem) if problem else context.say("play-saving-again")
            case events.Trouble() | events.Saving() | events.Overheard():
                pass
            case events.Rehoused(seat) if not self._is_following:
                self._rehoused.append(seat)
            case _:
                if self._is_following:
                    self._follow(event)

    def bring_in(self) -> None:
        """A guest has come in the middle of things."""
        context = self._context
        self._rehoused.clear()
        if context.match:
            self._open(is_resumed=context.match.playthrough.made > 0, offers_seats=True)
        if not context.questions.asked:
            context.prompt()

    def _follow(self, event: events.MatchEvent) -> None:
        context = self._context
        match event:
            case events.Moved(moment):
                self._end_turn()
                self._moves.moved(moment)
            case events.Undone(moments):
                self._end_turn()
                self._moves.undone(moments)
            case events.Reseated(seat, before):
                self._end_turn()
                self._reseated(seat, before)
            case events.Rehoused(seat):
                self._end_turn()
                self._attend()
                self._tell_rehoused(seat)
            case events.PrivacyChanged():
                self._end_turn()
                context.history.forget_secrets()
            case events.Waiting():
                self._moves.catch_up()
                self._wait()
            case events.Ended():
                self._finish()
            case events.SeriesBegun():
                is_over, games = context.game.winners, context.game.setup.best_of
                context.say("story-series-counts" if is_over else "story-series-begins", of=games)
            case events.SeriesLeft(best_of):
                context.say("story-series-left", of=best_of)
            case _:
                assert_never(event)

    def _after_prompt(self) -> None:
        context = self._context
        context.questions.is_newly_put = False
        rest(context)
        if context.may_move:
            context.ports.hardware.prepare(likely_replies(context))

    # The match

    def _leave_match(self) -> None:
        context = self._context
        context.close_unanswered(lambda question: question.scope != "table", _GONE)
        if context.headphones.wearer:
            context.ports.output.conceal()
        context.history.forget_secrets()
        context.headphones, context.prompted = Headphones(), frozenset()
        self._moves, self._is_following = MoveTeller(context), False
        if not context.match and not context.is_host:
            context.prompt()

    def _open(self, is_resumed: bool, offers_seats: bool = False) -> None:
        context = self._context
        if not (match := context.match):
            return
        self._attend()
        self._is_following, commentary = True, context.commentary
        if context.is_lesson:
            context.say(f"{match.game.name}-lesson", bot=bot_names()[0])
            context.say("play-lesson-start")
            return
        if is_resumed:
            recap = match.game.reports.summary(match.playthrough.public, context.asker)
            welcome = [note("play-resumed")] if context.is_host else []
            context.tell_notes([*welcome, *commentary.seating(), *recap])
        else:
            context.tell(commentary.opening())
        context.tell(house_message(commentary) + commentary.to().message(prizes.series_news(match)))
        self._tell_hands()
        while self._rehoused:
            self._tell_rehoused(self._rehoused.pop(0))
        guest = context.guest
        if guest and guest.is_connected and (offers_seats or not is_resumed):
            is_asking = any(request.asker == guest.token for request in self._table.requests)
            if guests.place_of(self._table, guest) is None and not (is_asking or match.winners):
                context.run("join")

    def _attend(self) -> None:
        context = self._context
        if not context.is_lesson:
            context.attend(context.game.seats[context.asker].person if context.seats else "")

    def _end_turn(self) -> None:
        self._context.close_unanswered(lambda question: question.scope == "turn", _GONE)
        self._context.put_hand_away()

    def _wait(self) -> None:
        """A question that is open stays in front. It is put again if it holds the game up."""
        context, asked = self._context, self._context.questions.asked
        self._attend()
        if asked:
            context.tell_notes([note("play-whose-turn", context.game.mover)])
        if not asked or context.is_waiting:
            context.prompt()

    def _finish(self) -> None:
        context, match = self._context, self._context.game
        if match.playthrough.awarded:
            self._end_turn()
            context.tell_notes([note("play-stopped", None, Cue("win"))])
            context.run("verdict")
        context.log("result", winners=[match.seats[seat].name for seat in match.winners])
        if context.is_lesson:
            context.say(f"{match.game.name}-lesson-end")
            lobby.enter(context)
        else:
            for notes in prizes.after_game(self._table, context.commentary, context.is_host):
                context.tell_notes(notes)
            context.attend_switch_user(match.seats[place] for place in context.seats)
        context.prompt()
        if self._may_ask_name():
            context.change(name_asked=True)
            context.run("introduce")

    def _may_ask_name(self) -> bool:
        """Once only, and never of a script that does not expect it."""
        context, match = self._context, self._context.match
        if not (match and match.is_saved and context.ports.is_attended and context.is_host):
            return False
        people = [match.seats[place] for place in match.setup.people]
        is_new = len(people) == 1 and not is_named(people[0]) and not context.settings.name_asked
        return is_new and context.commentary.has_story and context.settings.switch == "off"

    def _reseated(self, place: int, before: Seat) -> None:
        context, now = self._context, self._context.game.seats[place]
        if now.stands_for and not before.bot:
            context.say("table-stands-in", name=now.name, before=before.name)
        elif now.bot and (now.name != before.name or not before.bot):
            context.say("table-other-takes-over", name=now.name, before=before.name)
        elif before.bot and not now.bot:
            key = "table-takes-over" if place in context.seats else "table-other-takes-over"
            was = say("table-the-bot") if before.name == now.name else before.name
            context.say(key, name=now.name, before=was)
            if before.person not in ("", now.person):
                context.say("table-seat-was", name=before.stands_for)
            context.tell_notes(context.commentary.seating())
            self._tell_hands()
            if context.seats == [place]:
                self._sit_down()
        elif now.person != before.person and is_named(before):
            context.say("table-takes-over", name=now.name, before=before.name)
        elif now.name != before.name:
            context.say("lobby-names", names=now.name)
            if is_named(before) or not context.is_host:  # It may be the wrong seat.
                key = "table-renamed" if context.is_host else "table-now-called"
                context.say(key, name=now.name, before=before.name)
        elif now.bot != before.bot:
            context.say("table-level", name=now.name, level=now.bot or "")
        if context.game.winners and context.is_host:
            if context.commentary.has_story and is_named(now) and not is_named(before):
                context.tell_notes(prizes.won(self._table, context.game, place))
            context.prompt()

    def _tell_rehoused(self, place: int) -> None:
        context, seat = self._context, self._context.game.seats[place]
        device = self._table.device_of(seat)
        if device == HOST:
            context.say("web-on-host", name=seat.name)
        elif device == context.device:
            context.say("web-seated-you", name=seat.name)
            self._sit_down()
        else:
            context.say("web-seated", name=seat.name)
        if device == HOST == context.device:
            self._tell_hands()

    def _sit_down(self) -> None:
        self._has_sat_down = True
        self._context.questions.close(lambda question: question.name == SEAT_QUESTION)

    def _ask_name(self) -> None:
        """At the end of the reply, since a guest who has a name gives it to the seat."""
        context, has_sat_down, self._has_sat_down = self._context, self._has_sat_down, False
        is_new = has_sat_down and context.guest and context.seats
        if is_new and not is_named(context.game.seats[context.seats[0]]):
            context.run("name")

    def _tell_hands(self) -> None:
        if hands := self._context.hands:
            self._context.tell_notes([note(f"play-hands-{hands}")])

    # The other devices

    def _pause(self, by: str) -> None:
        context, is_paused = self._context, self._table.is_paused
        if by != context.device:
            context.history.end_reply()
        if is_paused:
            context.hush()
        context.close_unanswered(lambda question: not question.request, _GONE)
        context.put_hand_away()
        context.misses = 0
        if by != context.device:
            context.say("web-paused" if is_paused else "web-unpaused", name=self._name_of(by))
        context.late_enter = 0 if is_paused or by == context.device else LATE_ENTER
        context.prompt()

    def _wanted(self, device: str, what: str) -> None:
        context, name = self._context, self._name_of(device)
        if device == context.device:
            return
        context.history.end_reply()
        if what == "again":
            self._say_if_here("web-wants-again", name=name)
            if context.is_host:
                context.prompt()
        elif context.is_host:
            context.say("web-wants-seat" if context.match else "web-wants-seat-in-lobby", name=name)

    def _presence(self, device: str, change: str) -> None:
        context, guest = self._context, self._table.guests[device]
        if device == context.device:
            return
        context.history.end_reply()
        if change == "arrived":
            self._say_if_here("web-arrived", name=self._name_of(device))
        elif context.is_playing and (place := guests.place_of(self._table, guest)) is not None:
            seat = context.game.seats[place]
            self._say_if_here(f"web-{change}", name=seat.stands_for or seat.name)
            if context.is_host and place == context.game.mover and not context.questions.asked:
                context.prompt()

    def _requested(self, request: events.Request) -> None:
        context = self._context
        if request.asker == context.device:
            key = "play-undo-asked" if request.kind == "undo" else "web-asking-host"
            context.say(key, name=request.name)
        if request.judge != context.device:
            return
        if request.kind == "undo":
            wanted = note(
                "play-undo-wanted",
                context.game.place_of(request.player),
                asker=self._name_of(request.asker or HOST),
            )
            prompt = context.commentary.to().sentence(wanted)
        elif (asker := self._table.guests.get(request.asker or "")) and asker.name:
            prompt = say("web-request-seat-named", asker=asker.name, name=request.name)
        else:
            prompt = say(f"web-request-{request.kind}", name=request.name or say("web-unnamed"))
        answer = partial(guests.answer, self._table, request)
        yes, no = partial(answer, "yes"), partial(answer, "no")
        question = yes_or_no("undo" if request.kind == "undo" else "admit", prompt, yes, no)
        question.options["no"] = replace(question.options["no"], also=("cancel",))
        is_final = request.kind != "undo"
        context.questions.queue(
            replace(question, scope="table", is_final=is_final, request=request)
        )

    def _answered(self, request: events.Request, verdict: events.Verdict) -> None:
        context, asked = self._context, self._context.questions.asked
        is_doubted = bool(asked and asked.is_fleeting and request.judge == context.device)
        context.close_unanswered(
            lambda q: q.request is request or (is_doubted and q is asked), _GONE
        )
        if request.asker == context.device and verdict != "yes" and context.source is None:
            context.say(f"table-{request.kind}-refused", why=verdict, name=request.name)

    def _say_if_here(self, key: str, **facts: str) -> None:
        """Who came and went is no news to a device that was away."""
        guest = self._context.guest
        if guest is None or guest.is_connected:
            self._context.say(key, **facts)

    def _name_of(self, device: str) -> str:
        match, seats = self._table.match, self._table.seats_of(device)
        if match and len(seats) == 1:
            return match.seats[seats[0]].name
        guest = self._table.guests.get(device)
        return guest.name or say("web-unnamed") if guest else say("web-host")
