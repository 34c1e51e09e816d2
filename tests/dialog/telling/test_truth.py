"""Reads each sentence of whole games as a listener would, and checks it against the state.

It knows the English, and none of the code that tells the story. A sentence that holds a number,
or that it takes for a claim about someone, must fit one of the readings here.
"""

import re

import pytest

from harness.table import NoStore, Room
from voicegame.engine.playthrough import Playthrough
from voicegame.table import events

WHO = r"(?P<who>(?:(?:Ada|Ben|Cy|Robin|Ziggy|Penelope|[Yy]ou)(?:r|'s|'re)?(?:, | and )?)+)"
FRUIT = r"(?P<n>\d+|no) (?P<fruit>apple|pear|orange|plum)s?"
KEEPS = r"(egg stays put|still ha(s|ve) (an egg|eggs))"
CLAIMS = re.compile(
    r"\d|\b(lead|leads|(?<!just )ahead|in front|wins?|danger|free hop|falls?|lose)\b"
)


class Ear:
    """One listener, with the move that they are being told about."""

    def __init__(self, room, you):
        self.room, self.you, self.read = room, you, len(room.messages)

    def hear(self, game, number):
        self.game, self.number = game, number
        self.before, self.now = (m.state for m in game.moments[number - 1 : number + 1])
        self.mover, self.step = game.moments[number].seat, game.moments[number].step

    def seats(self, match):
        names = [seat.name for seat in self.game.setup.seats]
        words = re.findall(r"[A-Z][a-z]+|you", match["who"])
        seats = [self.now.mover if w.lower() in ("you", "your") else names.index(w) for w in words]
        is_you = [w.lower() in ("you", "your") and self.you is not None for w in words]
        return [self.you if you else seat for seat, you in zip(seats, is_you, strict=True)]

    def after(self, move, luck):
        trial = Playthrough(self.game.rules, self.game.setup)
        trial.moments = self.game.moments[: self.number + 1]
        return trial.play(move, luck).state


def fruit_count(ear, match):
    owner = ear.now.fruits.index(match["fruit"])
    return ear.seats(match) == [owner] and ear.now.basket[owner] == int(
        match["n"].replace("no", "0")
    )


def most_fruit(ear):
    return [seat for seat, n in enumerate(ear.now.basket) if n == max(ear.now.basket)]


def two_scores(ear, match):
    return sorted(ear.now.basket)[::-1] == [int(match["n"]), int(match["to"])]


def basket(ear, match):
    counts = dict(zip(ear.now.fruits, ear.now.basket, strict=True))
    return all(counts[f] == int(n) for f, n in re.findall(r"(\w+)s (\d+)", match.string.lower()))


DONKEY = {
    rf"{WHO} (now )?(has|have) {FRUIT}": fruit_count,
    rf"{WHO} .*(lead|ahead|front|win).*, with {FRUIT}": lambda e, m: (
        fruit_count(e, m) and e.seats(m) == most_fruit(e)
    ),
    rf"{WHO} .*lead, with (?P<n>\d+) each": lambda e, m: (
        sorted(e.seats(m)) == most_fruit(e) and int(m["n"]) == max(e.now.basket)
    ),
    rf"{WHO} .*(lead|ahead|front).*, (?P<n>\d+) to (?P<to>\d+)": lambda e, m: (
        e.seats(m) == most_fruit(e) and two_scores(e, m)
    ),
    r"(?P<n>\d+) (all|each)": lambda e, m: set(e.now.basket) == {int(m["n"])},
    r"[Pp]iece (?P<n>\d+) of (?P<of>\d+)": lambda e, m: (
        (int(m["n"]), int(m["of"])) == (len(e.now.laid), len(e.now.laid) + len(e.now.unlaid))
    ),
    r"(?i)(apples|pears|oranges|plums) \d+": basket,
    rf"(win it for|If) {WHO}|would leave|make it a tie": lambda e, m: len(e.now.unlaid) == 1,
    r"could win with the last piece": lambda e, m: len(e.now.unlaid) == 1,
    r"holds? (\d+|no) .*cards?": lambda e, m: len(most_fruit(e)) > 1,
    rf"{WHO} .*wins?\b": lambda e, m: sorted(e.seats(m)) == sorted(e.now.winners),
}


def ring(ear):
    return ear.now.ring


def to_go(ear, seat, state=None):
    penguin = (state or ear.now).penguins[seat]
    return (penguin.home - penguin.spot) % ring(ear) or ring(ear)


def best_placed(ear):
    marks = [
        (p.nested, -to_go(ear, seat) if p.has_egg else -99)
        for seat, p in enumerate(ear.now.penguins)
    ]
    return [seat for seat, mark in enumerate(marks) if mark == max(marks) != (0, -99)]


def least_roll(ear, match):
    """Tries every roll by the rules."""
    [seat] = ear.seats(match) if "who" in match.groupdict() else [ear.now.mover]
    had = ear.now.penguins[seat].nested
    good = [n for n in range(1, 7) if ear.after(("roll",), (str(n),)).penguins[seat].nested > had]
    number = re.search(r"\d", match.string)
    return good == list(range(int(number[0]) if number else 1, 7))


def jumped(ear, match):
    start, roll = ear.before.penguins[ear.mover].spot, int(ear.step.outcomes[0])
    far = roll + len(ear.seats(match))
    on_the_way = [(ear.before.penguins[seat].spot - start) % ring(ear) for seat in ear.seats(match)]
    has_landed = (start + far) % ring(ear) == ear.now.penguins[ear.mover].spot
    return all(0 < hops < far for hops in on_the_way) and (has_landed or ear.now.winners)


def fell(ear, match):
    [seat] = ear.seats(match)
    before, now = ear.before.penguins[seat], ear.now.penguins[seat]
    back = re.search(r"back (\d+)", match.string)
    is_as_far = not back or int(back[1]) == (before.spot - now.spot) % ring(ear)
    return before.iceberg and not now.iceberg and is_as_far and before.has_egg != bool(back)


def beside(ear, match):
    [seat] = ear.seats(match)
    hops = (ear.now.penguins[seat].spot - ear.now.penguins[ear.mover].spot) % ring(ear)
    return hops == (1 if match["way"] == "ahead" else ring(ear) - 1)


def in_danger(ear, match):
    risked = [seat for seat, p in enumerate(ear.now.penguins) if p.has_egg and p.iceberg]
    return sorted(ear.seats(match)) == risked


DRAGON = {
    rf"{WHO} (needs?|can win with) \d|^Any .* for {WHO.replace('who', 'too')}": lambda e, m: (
        least_roll(e, re.search(WHO, m.string))
    ),
    r"reaches .* nest": lambda e, m: e.now.winners or least_roll(e, m),
    rf"(?:[Oo]ver|Leapfrogging) {WHO}.*free hop": jumped,
    rf"{WHO} (is )?1 hop (?P<way>ahead|behind)": beside,
    rf"{WHO} .*(back|swims?).* to safety": fell,
    rf"{WHO} egg(?: could fall|'s in danger| fall\?)": in_danger,
    rf"{WHO} could lose an egg": in_danger,
    rf"{WHO} have eggs in danger": in_danger,
    rf"{WHO} {KEEPS}": in_danger,
    r"(?P<n>\d+) (to go|spaces left|from the nest)": lambda e, m: int(m["n"]) == to_go(e, e.mover),
    rf"{WHO} .*(lead|leads)\b": lambda e, m: sorted(e.seats(m)) == best_placed(e),
    r"nobody leads": lambda e, m: not best_placed(e),
    r"Nobody falls|[Nn]o splash": lambda e, m: e.before.penguins == e.now.penguins,
    rf"{WHO} could win next": lambda e, m: e.now.penguins[e.seats(m)[0]].has_egg,
    r"One more (to win|wins)": lambda e, m: e.now.penguins[e.mover].nested == 1,
    r"after losing (?P<n>\d) eggs": lambda e, m: e.now.winners,
    rf"{WHO} .*wins?!": lambda e, m: tuple(e.seats(m)) == e.now.winners,
    r"(?i)two empty|^an empty iceberg \w+\.": lambda e, m: e.before.penguins == e.now.penguins,
    r"iceberg": lambda e, m: e.step.move == ("push",),
    rf"^(?=.*?{WHO})\D*(?P<n>\d)\D*$": lambda e, m: (
        e.seats(m) == [e.mover] and (m["n"],) == e.step.outcomes
    ),
}


def check(ear, readings, lines):
    checked = 0
    for line in (line for line in lines if not line.character and line.audience is None):
        for sentence in re.split(r"(?<=[.!?]) ", line.text):
            fits = ((holds, re.search(pattern, sentence)) for pattern, holds in readings.items())
            holds, match = next((pair for pair in fits if pair[1]), (None, None))
            assert match or not CLAIMS.search(sentence), f"not understood: {sentence}"
            assert not match or holds(ear, match), f"untrue at move {ear.number}: {sentence}"
            checked += bool(match)
    return checked


def check_that_kept_eggs_are_told(ear, lines):
    """A fall is told, and must not leave the others wondering about their own eggs."""
    has_a_fall = ear.step.move == ("push",) and ear.before.penguins != ear.now.penguins
    if has_a_fall and any(one.has_egg and one.iceberg for one in ear.now.penguins):
        assert any(re.search(KEEPS, line.text) for line in lines)


@pytest.mark.parametrize(("game", "eggs"), [("donkey", 1), ("dragon", 1), ("dragon", 2)])
@pytest.mark.parametrize("players", ["Ada,bot", "Ada,Ben", "Ada,Ben,Cy", "Ada,Ben,Cy,bot"])
def test_all_that_each_listener_is_told_is_true(game, eggs, players):
    checked = 0
    for seed in range(4):
        host = Room(None, NoStore(), story=True, hands="open").play(game, eggs, players, seed)
        rooms = [host, *([host.add_guest("Ben", story=True)] if "Ben" in players else [])]
        ears = [Ear(room, room.context.commentary.you) for room in rooms]
        told = []

        def listen(event, host=host, ears=ears, told=told):
            """It comes last, so each device has just told this event."""
            for ear in ears:
                lines = [line for message in ear.room.messages[ear.read :] for line in message]
                ear.read = len(ear.room.messages)
                if not isinstance(event, events.Ended) and host.game.made:
                    told.append((ear, lines, host.game.made))

        host.table.watchers.append(listen)
        while not host.game.winners:
            mover = next(room for room in rooms if room.context.is_waiting)
            mover.type(host.good_move())
        for ear, lines, made in told:
            for number, its_lines in by_move(lines, made, game):
                ear.hear(host.game, number)
                checked += check(ear, DONKEY if game == "donkey" else DRAGON, its_lines)
            if game == "dragon" and lines:
                ear.hear(host.game, made)
                every = [x for one, some, at in told if (one, at) == (ear, made) for x in some]
                check_that_kept_eggs_are_told(ear, every)
    assert checked > 80


def by_move(lines, made, game):
    """What hung on a bot's move is told just before it, with no sound of the die or the roar."""
    is_stake = re.compile(
        r"need|can win|^Any|reaches .* nest[,!]$|danger|could|Mind|Will|last piece would|^If"
    )
    for place, line in enumerate(lines):
        is_early = (
            place < len(lines) - 1 and place == 0 and line.pause and is_stake.search(line.text)
        )
        yield made - bool(is_early), [line]
