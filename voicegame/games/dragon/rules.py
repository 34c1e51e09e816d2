"""The rules of Don't Wake the Dragon!"""

from msgspec.structs import replace

from voicegame.engine.chance import DIE, Chance
from voicegame.engine.record import Move, Setup
from voicegame.engine.rules import EVERYONE, Event
from voicegame.games.dragon.parts import HEAD_START_SPACES, homes, space_at
from voicegame.games.dragon.state import Penguin, State, View

ROLL, PUSH, PASS = ("roll",), ("push",), ("pass",)
_MOVES: dict[str, list[Move]] = {"roll": [ROLL], "push": [PUSH], "again": [PUSH, PASS]}


def start(setup: Setup, chance: Chance) -> tuple[State, list[Event]]:
    places = zip(setup.seats, homes(len(setup.seats), setup.parts["icebergs"]), strict=True)
    penguins = tuple(Penguin(seat.token, home, home) for seat, home in places)
    state = State(setup.parts, penguins, setup.parts["eggs"])
    if (seat := setup.parts["head_start"] - 1) in range(len(penguins)):
        spot = (penguins[seat].home + HEAD_START_SPACES) % state.ring
        state = replace(state.with_penguin(seat, spot=spot, has_egg=True), eggs=state.eggs - 1)
    return state, [Event("start", EVERYONE)]


def public(state: State) -> State:
    return state


def view(state: State, seat: int) -> View:
    return View(seat, state)


def moves(view: View) -> list[Move]:
    return list(_MOVES[view.board.phase])


def apply(state: State, move: Move, chance: Chance) -> tuple[State, list[Event]]:
    events: list[Event] = []
    if move == ROLL:
        return _roll(state, chance, events), events
    if move == PUSH:
        return _push(state, chance, events), events
    return _next_turn(state), [Event("pass", EVERYONE, state.mover)]


def path(state: State, seat: int, roll: int) -> list[int]:
    """Every space that a roll crosses, occupied ones too. The last is the landing."""
    taken = {penguin.spot for other, penguin in enumerate(state.penguins) if other != seat}
    spots, spot = [], state.penguins[seat].spot
    while roll:
        spot = (spot + 1) % state.ring
        spots.append(spot)
        roll -= spot not in taken
    return spots


def _roll(state: State, chance: Chance, events: list[Event]) -> State:
    seat = state.mover
    penguin = state.penguins[seat]
    roll = int(chance.pick([str(face + 1) for face in range(state.parts["die"])], DIE))
    spots = path(state, seat, roll)
    events.append(Event("roll", EVERYONE, seat, {"roll": roll, "skipped": len(spots) - roll}))
    if penguin.has_egg and penguin.home in spots:
        state = state.with_penguin(seat, has_egg=False, nested=penguin.nested + 1)
        if penguin.nested + 1 == state.parts["eggs_to_win"]:
            events.append(Event("win", EVERYONE, seat))
            return replace(state.with_penguin(seat, spot=penguin.home), winners=(seat,))
        events.append(Event("nest", EVERYONE, seat))
    state = state.with_penguin(seat, spot=spots[-1])
    space = space_at(spots[-1])
    takes_egg = space == "egg" and state.eggs > 0 and not state.penguins[seat].has_egg
    events.append(Event("land", EVERYONE, seat, {"space": space, "takes_egg": takes_egg}))
    if takes_egg:
        state = replace(state.with_penguin(seat, has_egg=True), eggs=state.eggs - 1)
    return replace(state, phase="push") if space == "dragon" else _next_turn(state)


def _push(state: State, chance: Chance, events: list[Event]) -> State:
    parts, pusher = state.parts, state.mover
    still = [str(number + 1) for number in range(parts["icebergs"])]
    odds = ["one"] * parts["single_shakes"] + ["two"] * parts["double_shakes"]
    shaken = []
    for _ in range(1 if chance.pick(odds) == "one" else 2):
        shaken.append(int(chance.pick(still)))
        still.remove(str(shaken[-1]))
    fallers = [seat for seat, penguin in enumerate(state.penguins) if penguin.iceberg in shaken]
    facts = {"icebergs": tuple(sorted(shaken)), "fallers": len(fallers)}
    events.append(Event("shake", EVERYONE, pusher, facts))
    for seat in _front_to_back(state, fallers):
        state = _fall(state, seat, events)
    if state.phase == "push" and parts["pushes"] == 2 and pusher not in fallers:
        return replace(state, phase="again")
    return _next_turn(state)


def _front_to_back(state: State, fallers: list[int]) -> list[int]:
    if len(fallers) < 2:
        return fallers

    def ahead(seat: int, other: int) -> int:
        return (state.penguins[other].spot - state.penguins[seat].spot) % state.ring

    def claim(seat: int) -> tuple[int, int]:
        gap = min(ahead(seat, other) for other in fallers if other != seat)
        return -gap, (seat - state.mover) % len(state.penguins)

    front = min(fallers, key=claim)
    return sorted(fallers, key=lambda seat: ahead(seat, front))


def _fall(state: State, seat: int, events: list[Event]) -> State:
    penguin = state.penguins[seat]
    taken = {other.spot for other in state.penguins}
    spot = penguin.spot
    while space_at(spot) != "safe" or spot in taken:
        spot = (spot - 1) % state.ring
    facts = {"iceberg": penguin.iceberg, "lost_egg": penguin.has_egg}
    events.append(Event("fall", EVERYONE, seat, facts))
    state = replace(state, eggs=state.eggs + penguin.has_egg)
    return state.with_penguin(seat, spot=spot, has_egg=False)


def _next_turn(state: State) -> State:
    return replace(state, phase="roll", mover=(state.mover + 1) % len(state.penguins))
