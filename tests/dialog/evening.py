"""A host, two guests and a watcher in memory, driven at random, and judged after every step.

The guests' sockets and the host's listening port are the only stand-ins.
"""

import asyncio
from copy import deepcopy
from random import Random

from msgspec.structs import replace

from harness.table import Room, setup_for
from tests.dialog.judge import REMARKS, Judge
from voicegame.dialog.commands import menus
from voicegame.dialog.commands.declaration import COMMANDS
from voicegame.dialog.ports import Sharing
from voicegame.language.hearing import Hearing, Stands, TakenBack
from voicegame.table import events, guests
from voicegame.table.table import HOST
from voicegame.web.host.guest_device import GuestDevices
from voicegame.web.host.remembered import Remembered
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


class Evening:
    def __init__(self, home, seed):
        self.home, self.random = home, Random(seed)
        self.hands = self.random.choice(["private", "private", "open"])
        self.given, self.unused, self.count, self.roster = set(), [], 0, None
        self.judge = Judge()
        self.story = self.judge.story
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
                for _ in self.devices:
                    await asyncio.sleep(0)  # A guest's page is drawn here.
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
        self.table.watchers.insert(0, self.restore_guests)
        self.judge.watch(self.host)

    def arrive(self, name):
        self.count += 1
        device = self.devices.add(f"guest {self.count}", name)
        self.judge.spy(device.guest.token, device)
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
        self.judge.actor, self.judge.line = token, line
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
                self.judge.actor = device.guest.token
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
            self.judge.actor = "newcomer"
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

    # Around each step

    def step(self, act):
        with self.judge.step():
            act()
        for device in self.devices:
            if device.conversation.is_over and device.channel.peer:
                device.detach(device.channel.peer)
                device.conversation.context.is_over = False
        if self.host.conversation.is_over:
            self.restart()

    def restore_guests(self, event):
        if self.roster and isinstance(event, events.MatchChanged):
            self.devices.restore(Remembered("", True, "", "", "", *self.roster))
            self.roster = None
            for device in self.devices:
                self.judge.spy(device.guest.token, device)

    def everything(self):
        table, context = self.table, self.host.context
        return (
            self.judge.standing(),
            table.match and (table.match.playthrough.record, table.match.wishes),
            deepcopy((table.plan, table.guests, table.is_paused, table.seed)),
            list(table.requests),
            {file: file.read_bytes() for file in self.home.rglob("*.json")},
            (context.settings, context.headphones, context.lobby, context.history.reply),
            (dict(vars(context.questions)), len(self.host.entries), self.port.calls),
            [len(device.told) for device in self.judge.seen.values()],
        )


def play(home, seed, steps):
    async def run():
        evening = Evening(home, seed)
        await evening.run(steps)
        return evening

    return asyncio.run(run())
