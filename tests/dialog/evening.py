"""A host, two guests and a watcher in memory, driven at random, and judged after every step.

The judge reads what each device was told and what changed. It does not ask the game whether
that was right. The guests' sockets and the host's listening port are the only stand-ins.
"""

import asyncio
import re
from copy import deepcopy
from dataclasses import replace
from random import Random

from harness.table import Room, setup_for
from voicegame.dialog.commands import menus
from voicegame.dialog.commands.declaration import COMMANDS
from voicegame.dialog.ports import Sharing
from voicegame.language.hearing import Hearing, Stands, TakenBack
from voicegame.language.line import text_of
from voicegame.table import events, guests, scores, series
from voicegame.table.table import HOST
from voicegame.web.host.guest_device import GuestDevices
from voicegame.web.protocol import Hello

NAMES = ["Mia", "Tom", "Ben", "Gran", "Ziggy", "Red"]
# Arguments for the commands whose words only the grammar knows.
SAMPLES = {
    "ask": ["tour", "danger", "near @2", "iceberg 3", "discards"],
    "chat": ["hello"],
    "hear": ["roar"],
    "own": ["slower @1", "detail=brief @2", "counting=on @1", "usual @1"],
    "own for": ["slower Ben"],
    "explain": ["bot", "joker"],
    "have": ["joker", "egg"],
    "house": ["short-bridge", "grumpy"],
    "option": ["last"],
    "rank": ["2", "last"],
    "rule": ["die 4", "joker_cards 2"],
    "bots": ["1", "2 easy"],
    "set": ["mono on", "pace quick", "bot_turns skip"],
    "set hands": ["open", "private"],
    "set bots": ["easy"],
    "table": ["Mia,Tom,Ben", "person,Ziggy"],
}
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


class Socket:
    def send(self, message):
        pass

    def send_away(self, text, is_refusal=False):
        pass


class Port(Sharing):
    can_share = is_shared = True

    def __init__(self, evening):
        self.evening, self.calls = evening, 0

    def open_page(self):
        self.calls += 1

    invite = stop = open_page

    def dismiss(self, token):
        if device := self.evening.devices.with_token(token):
            self.evening.host.context.say("web-dismissed", name=device.guest.name)
            self.evening.devices.remove(device)


class Device:
    """What the judge knows of one device."""

    def __init__(self):
        self.told, self.asked, self.is_closed = [], None, False


class Evening:
    def __init__(self, home, seed):
        self.home, self.random = home, Random(seed)
        self.hands = self.random.choice(["private", "private", "open"])
        self.given, self.seen, self.count = set(), {}, 0
        self.wearer = self.actor = self.line = self.roster = None
        self.happened, self.story, self.unused = [], [], []
        self.launch()
        game, eggs = self.random.choice([("donkey", 1), ("donkey", 1), ("dragon", 2)])
        players = self.random.choice(["Mia,Tom,Ben,bot", "Mia,Tom,Ben", "Mia,person,Ben,bot"])
        self.host.conversation.play(replace(setup_for(game, eggs, players, seed), round=seed % 3))
        for name in ("Ben", self.random.choice(["Tom", ""]), "Gran"):
            self.arrive(name)

    async def run(self, steps):
        acts = [self.any_command] * 10 + [self.forward] * 12 + [self.answer] * 8
        acts += [self.tricky] * 8 + [self.second_thought] * 4 + [self.remark] * 2
        acts += [self.drop, self.come_back, self.come_back, self.knock, self.visit]
        try:
            for _ in range(steps):
                luck = self.random.random()
                if luck < 0.05:
                    self.lapse()
                else:
                    self.step(self.restart if luck < 0.065 else self.random.choice(acts))
                await asyncio.sleep(0)  # The guests' pages are drawn here.
        except AssertionError as error:
            raise AssertionError("\n".join([str(error), *self.story[-40:]])) from error
        finally:
            self.host.conversation.close()

    # The devices

    def launch(self):
        self.host = Room(self.home, hands=self.hands, bots="easy", reminders=False)
        self.table, self.port = self.host.table, Port(self)
        self.host.context.ports.sharing = self.port
        self.devices = GuestDevices(self.table)
        self.table.watchers.insert(0, self.note_event)
        self.spy(HOST, self.host)
        self.host.preview = lambda message, *_: self.check_secrets(HOST, message)
        self.wearer = None

    def spy(self, token, output):
        self.seen[token], tell = Device(), output.tell
        context = output.conversation.context
        context.usual = context.usual.changed(story=False)  # The judge reads plain words.

        def noted(message, *how):
            self.check_secrets(token, message)
            self.note_told(token, text_of(message))
            tell(message, *how)

        output.tell = noted

    def arrive(self, name):
        self.count += 1
        device = self.devices.add(f"guest {self.count}", name)
        self.spy(device.guest.token, device)
        device.arrive(Socket(), Hello(version=1))

    def conversation(self, token):
        return (
            self.host.conversation if token == HOST else self.devices.with_token(token).conversation
        )

    def pick(self):
        here = [token for token, guest in self.table.guests.items() if guest.is_connected]
        return self.random.choice([HOST, HOST, *here])

    def give(self, token, line, is_typed=False):
        self.story.append(f"[{token}] > {line}")
        self.actor, self.line = token, line
        driver = self.host.driver if token == HOST else self.devices.with_token(token).driver
        if is_typed:
            driver.typed(line)
        else:
            driver.heard(Hearing("act", line, line, is_provisional=token == HOST))
            driver.heard(Stands())

    # The steps

    def command(self, token):
        """Every declared command comes up before any comes twice."""
        self.unused = self.unused or self.random.sample(COMMANDS, len(COMMANDS))
        declared, context = self.unused.pop(), self.conversation(token).context
        self.given.add(declared)
        if declared.id in SAMPLES and declared.arguments:
            return f"{declared.id} {self.random.choice(SAMPLES[declared.id])}"
        words = [declared.id]
        for argument in declared.arguments:
            offered = [word for word, _ in argument.offered(context)]
            others = [word for word in ["@me", "@2", "2", "pear", "red"] if argument.fits(word)]
            words.append(
                self.random.choice(NAMES if len(others) == 5 else offered or others or NAMES)
            )
        return " ".join(words).strip()

    def any_command(self):
        token = self.pick()
        self.give(token, self.command(token))

    def forward(self):
        match, token = self.table.match, self.pick()
        if match and not match.winners:
            mover = self.table.device_of(match.seats[match.mover])
            token = mover if mover == HOST or self.table.guests[mover].is_connected else HOST
        choices = menus.choices(self.conversation(token).context)
        plain = [choice for choice in choices if not choice.is_extra] or choices
        self.give(token, self.random.choice(plain).command)

    def answer(self):
        self.give(self.pick(), self.random.choice(["yes", "yes", "yes", "no", "1", "2"]), True)

    def tricky(self):
        name = self.random.choice(NAMES)
        lines = ["quit", "undo", "let a bot play for me", "can I join", "short bridge", "ready"]
        lines += [f"call me {name}", f"{name} is back", f"{name} has to go to bed", "best of three"]
        lines += ["I'm back", "the other game", "let Tom go first", f"my name is {name}"]
        self.give(self.pick(), self.random.choice(lines), is_typed=True)

    def remark(self):
        self.give(self.pick(), self.random.choice(REMARKS), is_typed=True)

    def second_thought(self):
        choices = [choice.command for choice in menus.choices(self.host.context)]
        line = self.random.choice([self.command(HOST), self.random.choice(choices), "share invite"])
        self.story.append(f"[] > {line}, no")
        before = self.everything()
        self.host.driver.heard(Hearing("act", line, line, is_provisional=True))
        self.host.driver.heard(TakenBack())
        assert self.everything() == before, "a second thought left a trace"

    def lapse(self):
        if self.random.random() < 0.5:
            self.step(lambda: self.give(HOST, "let Tom go first", is_typed=True))
            self.step(self.let_time_pass)
            self.step(lambda: self.give(HOST, "yes", is_typed=True))
        else:
            self.step(self.let_time_pass)

    def let_time_pass(self):
        for _ in range(self.random.choice([1, 4, 4, 24])):
            self.host.driver.wait(4)
            self.devices.wait(4)

    def drop(self):
        if device := self.devices.with_token(self.pick()):
            self.story.append(f"[{device.guest.token}] drops")
            device.detach(device.channel.peer)

    def come_back(self):
        for device in self.devices:
            if not device.guest.is_connected:
                self.story.append(f"[{device.guest.token}] comes back")
                self.actor = device.guest.token
                return device.come_back(Socket(), Hello(version=1))
        return None

    def knock(self):
        if not any(request.kind == "admit" for request in self.table.requests):
            with self.table.act():
                guests.knock(self.table, "Al")

    def visit(self):
        """The watcher goes, and comes again under a name that may be a player's."""
        idle = [d for d in self.devices if guests.place_of(self.table, d.guest) is None]
        if idle:
            self.devices.remove(idle[0])
        if len(self.table.guests) < 3:
            self.story.append("a new device")
            self.actor = "newcomer"
            self.arrive(self.random.choice([*NAMES, ""]))

    def restart(self):
        if not self.host.context.is_playing or self.host.context.is_lesson:
            self.host.context.is_over = False
            return
        self.story.append("the host starts again")
        self.roster = self.devices.roster()
        self.host.conversation.close()
        self.launch()
        self.host.conversation.resume()

    # The judge

    def step(self, act):
        self.actor, self.line, self.happened = None, "", []
        before, lengths = self.standing(), {t: len(d.told) for t, d in self.seen.items()}
        asked = {token: (device.asked, device.is_closed) for token, device in self.seen.items()}
        act()
        now = self.standing()
        news = {t: " ".join(d.told[lengths.get(t, 0) :]) for t, d in self.seen.items()}
        if self.line == "yes":
            self.check_yes(*asked[self.actor], before, now)
        self.check_seats(before, now, news, asked.get(HOST, [None])[0])
        self.check_scores(before, now, news[HOST])
        if self.line and self.actor in self.seen and not re.search(CLOSED, news[self.actor]):
            self.seen[self.actor].is_closed = False
        for device in self.devices:
            if device.conversation.is_over and device.channel.peer:
                device.detach(device.channel.peer)
                device.conversation.context.is_over = False
        if self.host.conversation.is_over:
            self.restart()

    def note_event(self, event):
        self.happened.append(event)
        match = self.table.match
        if isinstance(event, events.MatchChanged):
            self.wearer = None
            if self.roster:
                self.devices.restore(*self.roster)
                self.roster = None
                for device in self.devices:
                    self.spy(device.guest.token, device)
        if isinstance(event, events.Moved) and not (seat := match.seats[event.moment.seat]).bot:
            verb = self.line.partition(" ")[0]
            assert self.actor == self.table.device_of(seat), "another device moved"
            is_asked = self.line not in REMARKS and (verb in ASKING or verb.isdecimal())
            assert is_asked, "a move that nobody asked for"

    def note_told(self, token, text):
        device = self.seen[token]
        device.told.append(text)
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
            if old != new:
                is_told = new[0] in news[HOST] or "I've sent" in news[HOST]
                assert is_told, "a seat changed unannounced"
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
            "over": [t for t in (HOST, *table.guests) if self.conversation(t).is_over],
            "wins": sorted(won.count for won in scores.tally(table).values()),
            "series": (due.round, [s.wins for s in due.seats]) if due else (0, []),
        }

    def everything(self):
        table, context = self.table, self.host.context
        return (
            self.standing(),
            table.match and (table.match.playthrough.record, table.match.wishes),
            deepcopy((table.plan, table.guests, table.is_paused, table.seed)),
            list(table.requests),
            {file: file.read_bytes() for file in self.home.rglob("*.json")},
            (context.settings, context.headphones, context.lobby, context.history.reply),
            (dict(vars(context.questions)), len(self.host.entries), self.port.calls),
            [len(device.told) for device in self.seen.values()],
        )


def play(home, seed, steps):
    async def run():
        evening = Evening(home, seed)
        await evening.run(steps)
        return evening

    return asyncio.run(run())
