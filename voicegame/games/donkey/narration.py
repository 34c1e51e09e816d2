"""What Dashing Donkey's events sound like."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from voicegame.engine.note import Cue, Listing, Note, listing, note, who
from voicegame.engine.rules import Event
from voicegame.games.donkey.parts import CARDS
from voicegame.games.donkey.state import Board
from voicegame.games.story import Seen, counting


def narrate(events: Sequence[Event], board: Board) -> list[Note]:
    """`board` is as it stands once the events have happened."""
    kinds = {event.kind for event in events}
    how = "joker" if "joker" in kinds else "card"
    refill = [event for event in events if event.kind in ("shuffle", "draw")]
    notes = [told for event in events if event not in refill for told in _notes(event, board, how)]
    if board.winners:
        return notes  # Only a tie needs the last draw, and the ending says what it came to.
    if kinds & {"fruit", "remove"} or any(event.facts.get("rewarded") for event in events):
        notes.append(note("donkey-standings", counts=basket(board)))
    return notes + [told for event in refill for told in _notes(event, board, how)]


def cards(held: Iterable[str]) -> Listing:
    counts = Counter(held)
    return listing(note("donkey-cards", card=c, count=counts[c]) for c in CARDS if counts[c])


def basket(board: Board) -> Listing:
    pairs = zip(board.fruits, board.basket, strict=True)
    return listing((note("donkey-count", fruit=fruit, count=n) for fruit, n in pairs), "comma")


def _notes(event: Event, board: Board, how: str) -> Iterator[Note]:
    seat, facts = event.seat, event.facts
    fruit = facts.get("fruit") or board.fruits[seat or 0]
    count = board.basket[board.fruits.index(fruit)] if fruit in board.fruits else 0
    match event.kind:
        case "start":
            yield note("donkey-start", pieces=board.length)
        case "joker":
            pass  # Told with what it was used for.
        case "fruit":
            yield note("donkey-fruit", seat, Cue("fruit-in"), fruit=fruit, count=count, how=how)
        case "remove":
            yield note("donkey-remove", seat, Cue("fruit-out"), fruit=fruit, count=count, how=how)
        case "build":
            yield note("donkey-build", seat, Cue("plank", pan(board)), how=how)
        case "fix":
            key = "donkey-fix" if facts["rewarded"] else "donkey-fix-only"
            yield note(key, seat, Cue("hammer", pan(board)), fruit=fruit, how=how)
        case "piece":
            yield _piece(event, board)
        case "discard":
            yield note("donkey-discard", seat, Cue("card"), fruit=fruit)
        case "swap":
            yield note("donkey-swap", seat, Cue("card", times=3))
        case "shuffle":
            yield note("donkey-shuffle")
        case "draw":
            # A whole new hand is read out when its turn comes.
            if len(facts["cards"]) == 1:
                yield note("donkey-draw", seat, cards=cards(facts["cards"]))
        case "end":
            yield note("donkey-market", counts=basket(board))
            yield from result(facts["tie"], board)
        case other:
            raise ValueError(f"no sentence for {other}")


def _piece(event: Event, board: Board) -> Note:
    piece = event.facts["piece"]
    if piece == "broken":
        key, sound = "donkey-piece-" + ("broken-last" if board.winners else "broken"), "crack"
    elif event.facts["rewarded"]:
        key, sound = "donkey-piece", "hooves"
    else:
        key, sound = "donkey-piece-" + ("nobody" if event.seat is None else "none-left"), "hooves"
    count = 0 if event.seat is None else board.basket[event.seat]
    cue = Cue(sound, pan(board))
    return note(key, None, cue, number=len(board.laid), of=board.length, fruit=piece, count=count)


def result(tie: dict[int, int], board: Board) -> Iterator[Note]:
    first = board.winners[0]
    fruit, count = board.fruits[first], board.basket[first]
    if not tie:
        yield note("donkey-win", first, Cue("win"), fruit=fruit, count=count)
        return
    held = (note("donkey-tie-cards", seat, count=n) for seat, n in tie.items())
    yield note("donkey-tie", held=listing(held))
    if len(board.winners) == 1:
        yield note("donkey-win-tie", first, Cue("win"), fruit=fruit)
    else:
        yield note("donkey-win-shared", None, Cue("win"), winners=who(board.winners))


def pan(board: Board) -> float:
    """The farm is on the left and the market on the right."""
    return 1.6 * len(board.laid) / board.length - 0.8


def counted(move: Seen) -> list[Note]:
    """The fruit of whichever kind has changed."""
    pairs = zip(move.before.basket, move.after.basket, strict=True)
    return [one for before, now in pairs if now != before for one in counting(now, "fruit-in")]
