"""What the dragon game's events sound like."""

from collections.abc import Iterator, Sequence

from voicegame.engine.note import Cue, Note, listing, note
from voicegame.engine.rules import Event
from voicegame.games.dragon.parts import STRETCH
from voicegame.games.dragon.state import State
from voicegame.games.story import Seen, counting


def narrate(events: Sequence[Event], board: State) -> list[Note]:
    """`board` is as it stands once the events have happened."""
    spaces = sum(event.facts.get("roll", 0) + event.facts.get("skipped", 0) for event in events)
    notes: list[Note] = []
    for event in events:
        # The hops come after the number, so that the reply starts at once.
        hops = Cue("hop", spot_pan(board, board.penguins[event.seat or 0].spot), spaces)
        notes += _notes(event, board, [hops] if spaces else [])
        if event.kind == "nest":
            spaces = 0
    return notes


def _notes(event: Event, board: State, hops: list[Cue]) -> Iterator[Note]:
    seat, facts = event.seat, event.facts
    match event.kind:
        case "start":
            yield note("dragon-start", eggs=board.parts["eggs_to_win"])
        case "roll":
            yield note("dragon-roll", seat, Cue("die"), roll=facts["roll"])
            if facts["skipped"]:
                yield note("dragon-skipped", count=facts["skipped"])
        case "nest":
            yield note("dragon-nest", seat, *hops, Cue("nest"))
        case "win":
            eggs = board.parts["eggs_to_win"]
            yield note("dragon-win", seat, *hops, Cue("nest"), Cue("win"), eggs=eggs)
        case "land":
            yield _landing(event, board, hops)
        case "shake":
            yield from _shake(event, board)
        case "fall":
            assert seat is not None
            splash = Cue("splash", iceberg_pan(board, facts["iceberg"]))
            key = "dragon-fall-egg" if facts["lost_egg"] else "dragon-fall"
            yield note(key, seat, splash, far=far(board, seat))
        case "pass":
            yield note("dragon-pass", seat, Cue("snore"))
        case other:
            raise ValueError(f"no sentence for {other}")


def far(board: State, seat: int) -> Note:
    spaces = board.to_home(seat)
    return note("dragon-at-home") if spaces == board.ring else note("dragon-far", spaces=spaces)


def _landing(event: Event, board: State, hops: list[Cue]) -> Note:
    seat, space = event.seat, event.facts["space"]
    assert seat is not None
    penguin = board.penguins[seat]
    cues = [*hops, Cue("snore")] if space == "dragon" else hops
    if event.facts["takes_egg"]:
        space, cues = "takes", [*hops, Cue("egg")]
    elif space == "egg" and not penguin.has_egg:
        space = "no-egg"
    where = far(board, seat)
    return note(f"dragon-land-{space}", seat, *cues, far=where, iceberg=penguin.iceberg or 0)


def _shake(event: Event, board: State) -> Iterator[Note]:
    icebergs = event.facts["icebergs"]
    yield note("dragon-push", event.seat)
    yield note("dragon-roar", None, Cue("roar"))
    cracks = [Cue("ice", iceberg_pan(board, iceberg)) for iceberg in icebergs]
    numbers = listing(note("dragon-number", number=iceberg) for iceberg in icebergs)
    yield note("dragon-shake", None, *cracks, count=len(icebergs), icebergs=numbers)
    if not event.facts["fallers"]:
        yield note("dragon-nobody-falls")


def iceberg_pan(board: State, iceberg: int) -> float:
    """Spread evenly, so that no two icebergs share a place."""
    return 1.8 * (iceberg - 1) / (board.parts["icebergs"] - 1) - 0.9


def spot_pan(board: State, spot: int) -> float:
    return iceberg_pan(board, spot // len(STRETCH) + 1)


def counted(move: Seen) -> list[Note]:
    """The hops that the die gave. A winner stops at the nest."""
    rolls = [event.facts["roll"] for event in move.find("roll")]
    hops = min(*rolls, move.before.to_home(move.seat)) if move.after.winners else sum(rolls)
    return counting(hops, "hop")
