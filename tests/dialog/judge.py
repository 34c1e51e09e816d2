"""Reads what each device at a table was told and what changed, and says whether that was right.

It never asks the game for its own opinion.
"""

import re
from collections import defaultdict
from contextlib import contextmanager

from voicegame.language.line import text_of
from voicegame.table import events, scores, series
from voicegame.table.table import HOST

REMARKS = [
    *("don't build the bridge", "please don't take my apple", "I don't want to roll", "never push"),
    *("don't discard the pear", "why can't I roll", "why can't I build", "I won't fix the bridge"),
]
ASKING = (
    "roll",
    "push",
    "pass",
    "play",
    "build",
    "fix",
    "remove",
    "discard",
    "joker",
    "can",
    "all",
)
ASKING += ("apple", "pear", "orange", "plum", "auto", "okay", "done", "yes", "no", "option", "")
# What a yes may do, by the last thing that the device was asked.
QUESTIONS = {
    "quit": r"Quit now\?|stop for now\?",
    "admit": r"has typed the code",
    "seat": r"would like to play as",
    "undo": r"taken back\. May I\?",
    "doubt": r"Did you (say|mean)",
    "move": r"or pass\?|Shall I do it|Do you mean|"
    r"Say [a-z ]+\.$(?<!or no\.)(?<!cards\.)(?<!number\.)|Push\.$|Try |So try|You can say",
    "other": r"Say yes|Yes or no",
}
CLOSED = r"I heard no answer|no longer needs an answer"
HAND = re.compile(r"You hold (?!\d)|You draw")


class Device:
    """What the judge knows of one device."""

    def __init__(self, context):
        self.context = context
        self.told, self.asked, self.is_closed = [], None, False


class Judge:
    def __init__(self):
        self.seen, self.news, self.happened, self.story = {}, defaultdict(list), [], []
        self.table = self.wearer = self.actor = self.line = None

    def watch(self, host):
        self.table, self.wearer = host.table, None
        self.table.watchers.insert(0, self.note_event)
        self.spy(HOST, host)
        host.preview = lambda message, *_: self.check_secrets(HOST, message)

    def spy(self, token, output):
        context, tell = output.conversation.context, output.tell
        self.seen[token] = Device(context)
        context.usual = context.usual.changed(story=False)  # The judge reads plain words.

        def noted(message, *how):
            self.check_secrets(token, message)
            self.note_told(token, text_of(message))
            tell(message, *how)

        output.tell = noted

    @contextmanager
    def step(self):
        self.actor, self.line, self.happened, self.news = None, "", [], defaultdict(list)
        before = self.standing()
        asked = {token: (device.asked, device.is_closed) for token, device in self.seen.items()}
        yield
        now = self.standing()
        news = {token: " ".join(self.news[token]) for token in self.seen}
        if self.line == "yes":
            self.check_yes(*asked[self.actor], before, now)
        self.check_seats(before, now, news, asked.get(HOST, [None])[0])
        self.check_scores(before, now, news[HOST])
        if self.line and self.actor in self.seen and not re.search(CLOSED, news[self.actor]):
            self.seen[self.actor].is_closed = False

    def note_event(self, event):
        self.happened.append(event)
        match = self.table.match
        if isinstance(event, events.MatchChanged):
            self.wearer = None
        if isinstance(event, events.Moved) and not (seat := match.seats[event.moment.seat]).bot:
            verb = self.line.partition(" ")[0]
            assert self.actor == self.table.device_of(seat), "another device moved"
            is_asked = self.line not in REMARKS and (verb in ASKING or verb.isdecimal())
            assert is_asked, "a move that nobody asked for"

    def note_told(self, token, text):
        device = self.seen[token]
        device.told.append(text)
        self.news[token].append(text)
        self.story.append(f"[{token}] {text}")
        if self.actor == token and self.line in ("repeat", "earlier", "later"):
            return
        if re.search(CLOSED, text):
            device.asked, device.is_closed = None, True
        elif kind := next((k for k, words in QUESTIONS.items() if re.search(words, text)), None):
            device.asked = kind
            device.is_closed &= kind in ("move", "other")

    def check_secrets(self, token, message):
        match = self.table.match
        for line in message:
            assert line.audience is not None or not HAND.search(line.text), "an unmarked secret"
            if line.audience is None:
                continue
            seat = match.seats[line.audience]
            assert not seat.bot and self.table.device_of(seat) == token, "a secret went astray"
            if token == HOST and match.is_private and match.game.has_secrets:
                if self.actor == HOST and self.line in ("ready", "yes", "okay"):
                    self.wearer = seat.person
                is_renamed = self.wearer not in [other.person for other in match.seats]
                assert self.wearer == seat.person or is_renamed, "another had the headphones"

    def check_yes(self, asked, is_closed, before, now):
        def did(kind, **facts):
            return any(
                isinstance(event, kind) and all(getattr(event, k) == v for k, v in facts.items())
                for event in self.happened
            )

        granted = [
            event.request.kind
            for event in self.happened
            if isinstance(event, events.Answered) and event.verdict == "yes"
        ]
        done = {*granted, *(["quit"] if self.actor in now["over"] else [])}
        if did(events.Moved) and not (granted or did(events.Opened) or did(events.Reseated)):
            done |= set() if did(events.Undone) else {"move"}
        assert asked == "doubt" or done <= {asked}, f"a yes to {asked} did {done}"
        if is_closed and asked != "other":
            assert not done and before["seats"] == now["seats"], "a late yes did something"

    def check_seats(self, before, now, news, asked_host):
        for person, token in now["holders"].items():
            was = before["holders"].get(person)
            if token != HOST and was not in (None, token) and before["own"].get(token) != person:
                has_yes = self.actor == HOST and asked_host in ("seat", "doubt")
                is_unused = person in before["expected"] and self.actor != HOST
                assert has_yes or is_unused, "a seat changed hands unasked"
            if token == HOST and was not in (None, HOST) and was in self.table.guests:
                is_covered = self.actor == HOST and self.table.guests[was].cover == "host"
                assert is_covered, "a guest lost a seat"
        if before["match"] is not now["match"] or not now["match"]:
            return
        for old, new in zip(before["seats"], now["seats"], strict=True):
            is_same_bot = old[1] and old[:2] == new[:2]  # whichever device it keeps the seat for
            if old != new and not is_same_bot:
                is_told = new[0] in news[HOST] or "I've sent" in news[HOST]
                assert is_told, f"a seat changed unannounced: {old} to {new}"
                is_chosen = before["own"].get(self.actor) and self.actor not in before["covered"]
                assert self.line or not (old[1] and not new[1] and is_chosen), "put back unasked"

    def check_scores(self, before, now, news):
        if not any(isinstance(e, events.Ended | events.Undone) for e in self.happened):
            is_told = re.search("from nothing|Hello, |all yours|now called", news)
            assert before["wins"] == now["wins"] or is_told, "the tally changed unannounced"
        (was, score), (round_now, score_now) = before["series"], now["series"]
        if was > 1 and any(isinstance(e, events.Opened) for e in self.happened):
            is_other = re.search("not part of|Welcome back|leave the tutorial", news)
            is_kept = (round_now >= was and sum(score_now) >= sum(score)) or "sits out" in news
            assert is_kept or is_other or "champion" in news, "a series was dropped"

    def standing(self):
        table, match = self.table, self.table.match
        seats = match.seats if match and not match.lesson else ()
        due = series.after(match.playthrough) if seats else None
        return {
            "match": match,
            "seats": [(seat.name, seat.bot, table.device_of(seat)) for seat in seats],
            "holders": {seat.person: table.device_of(seat) for seat in seats if seat.person},
            "own": {token: guest.person for token, guest in table.guests.items()},
            "covered": [token for token, guest in table.guests.items() if guest.cover],
            "expected": set(table.expected),
            "over": [t for t in (HOST, *table.guests) if self.seen[t].context.is_over],
            "wins": sorted(won.count for won in scores.tally(table).values()),
            "series": (due.round, [s.wins for s in due.seats]) if due else (0, []),
        }
