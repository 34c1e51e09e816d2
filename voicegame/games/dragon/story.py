"""The dragon game told as a story. The goal is always "the nest", and never "home"."""

from collections.abc import Iterator, Sequence

from voicegame.engine.note import Cue, Note, listing, note, who
from voicegame.engine.rules import Event
from voicegame.games.dragon import chicks, places, race, stickers
from voicegame.games.dragon.narration import iceberg_pan, spot_pan
from voicegame.games.dragon.rules import path
from voicegame.games.dragon.state import State, View
from voicegame.games.story import ALWAYS, SELDOM, Remark, Seen, Story, count, quote

NEAR = 4  # spaces
SNORES = ("snore", "snore-2", "snore-3")  # by the danger


def opening(board: State) -> list[Note]:
    eggs = board.parts["eggs_to_win"]
    return [note("dragon-story-opening", None, Cue("theme-dragon"), eggs=eggs)]


def narrate(seen: Sequence[Seen], people: Sequence[int]) -> list[Note]:
    move = seen[-1]
    if move.find("pass"):
        return [note("dragon-story-pass", move.seat, Cue("snore"))]
    if move.find("shake"):
        return [*_push(move, people[0] if len(people) == 1 else None), *_lead(move)]
    if move.after.winners:
        return [*_roll(move), *_ending(seen, people)]
    return [*_roll(move), *_lead(move), *(_company(move) if list(people) == [move.seat] else [])]


def stakes(seen: Sequence[Seen], seat: int, is_person: bool) -> list[Note]:
    board: State = seen[-1].after
    if board.phase != "roll":
        risked = race.at_risk(board)
        if board.phase == "again" or not risked:  # A second push risks what the first did.
            return []
        if len(risked) == 1:
            return [note("dragon-story-risk", risked[0])]
        return [note("dragon-story-risks", risked=who(risked))]
    roll = race.needed(board, seat)
    if roll and (is_person or race.could_win(board, seat)):
        return [race.what_it_takes(board, seat, roll)]
    rivals = [other for other in range(len(board.penguins)) if race.could_win(board, other)]
    if not (rivals and is_person) or race.could_win(seen[-1].before, rivals[0]):
        return []
    return [note("dragon-story-threat", rivals[0])]


def prompt(view: View) -> list[Note]:
    return [note(f"dragon-story-say-{view.board.phase}")]


def remarks(seen: Sequence[Seen]) -> Iterator[Remark]:
    move = seen[-1]
    falls = move.find("fall")
    for fall in falls:
        if fall.facts["lost_egg"]:
            yield Remark(fall.seat or 0, "lost-egg")
            if fall.seat != move.seat:
                yield Remark(move.seat, "sorry")
            yield Remark("dragon", "gloat")
    yield from (Remark(fall.seat or 0, "splash") for fall in falls)
    if move.find("shake") and not falls:
        yield from (Remark(seat, "phew", SELDOM) for seat in race.at_risk(move.after))
        yield Remark("dragon", "grumble", SELDOM)
    if move.find("nest"):
        yield Remark("dragon", "robbed", ALWAYS)
    if race.leaders(move.after) == [move.seat] and race.leaders(move.before) not in (
        [],
        [move.seat],
    ):
        yield Remark(move.seat, "lead")
    for landing in move.find("land"):
        if landing.facts["takes_egg"]:
            yield Remark(move.seat, "egg", SELDOM)
        elif landing.facts["space"] == "dragon":
            yield Remark("dragon", "dream", SELDOM)


def _roll(move: Seen) -> Iterator[Note]:
    seat, before, board = move.seat, move.before, move.after
    roll, penguin = move.events[0].facts["roll"], board.penguins[seat]
    size = "one" if roll == 1 else "big" if roll >= 6 else "some"
    suspense = [Cue("suspense")] if race.could_win(before, seat) else []
    yield note(f"dragon-story-roll-{size}", seat, *suspense, Cue("die"), roll=roll)
    spots = path(before, seat, roll)
    if board.winners:
        spots = spots[: spots.index(penguin.home) + 1]
    hops = [Cue("hop", spot_pan(board, penguin.spot), len(spots))]
    jumped = [n for n, other in enumerate(before.penguins) if n != seat and other.spot in spots]
    if jumped:
        yield note("dragon-story-over", others=who(jumped), count=len(jumped))
    if board.winners:
        yield note("dragon-story-win", seat, *hops, Cue("nest"), Cue("win"))
        return
    if move.find("nest"):
        yield note("dragon-story-nest", seat, *hops, Cue("nest"))
        hops = []
    elif penguin.home in spots[:-1]:
        yield note("dragon-story-lap")
    yield _landing(move.find("land")[0], board, seat, hops)


def _landing(event: Event, board: State, seat: int, cues: list[Cue]) -> Note:
    penguin, space = board.penguins[seat], event.facts["space"]
    if space == "dragon":
        space, cues = "dragon-space", [*cues, Cue(SNORES[race.danger(board)])]
    elif event.facts["takes_egg"]:
        space, cues = "takes", [*cues, Cue("egg")]
    elif space == "egg":
        space = "carries" if penguin.has_egg else "no-egg"
    spaces = board.to_home(seat)
    is_near = penguin.has_egg and spaces <= NEAR
    far = note("dragon-story-near" if is_near else "dragon-story-far", spaces=spaces)
    egg = "yes" if penguin.has_egg else "no"
    return note(f"dragon-story-{space}", seat, *cues, far=far, egg=egg)


def _push(move: Seen, listener: int | None) -> Iterator[Note]:
    before, board = move.before, move.after
    icebergs = move.events[0].facts["icebergs"]
    yield note("dragon-story-push-again" if before.phase == "again" else "dragon-push", move.seat)
    yield note("dragon-story-roar", None, Cue("roar"))
    cues = [Cue("suspense")] if race.danger(before) == 2 else []
    cues += [Cue("ice", iceberg_pan(board, iceberg)) for iceberg in icebergs]
    shaken = [_named(before, listener, iceberg) for iceberg in icebergs]
    if len(shaken) == 2 and shaken[0] == shaken[1]:
        shaken = [
            note("dragon-place-icebergs-empty" if listener is None else "dragon-place-icebergs-far")
        ]
    yield note("dragon-story-shake", None, *cues, count=len(icebergs), icebergs=listing(shaken))
    for fall in move.find("fall"):
        seat = fall.seat or 0
        splash = Cue("splash", iceberg_pan(board, fall.facts["iceberg"]))
        spaces = (before.penguins[seat].spot - board.penguins[seat].spot) % board.ring
        key = "fall-near" if race.needed(before, seat) else "fall-egg"
        key = key if fall.facts["lost_egg"] else "fall"
        yield note(f"dragon-story-{key}", seat, splash, spaces=spaces)
    yield from _spared(move, listener)


def _spared(move: Seen, listener: int | None) -> Iterator[Note]:
    """Those whose eggs were said to be in danger must hear what became of them."""
    kept, icebergs = race.at_risk(move.after), move.events[0].facts["icebergs"]
    close = [seat for seat in kept if _is_escape(move.after, seat, icebergs)]
    if move.find("fall"):
        if len(kept) == 1:
            yield note("dragon-story-holds", kept[0])
        elif kept:
            yield note("dragon-story-hold", spared=who(kept))
    elif len(close) == 1:
        yield note("dragon-story-escape", close[0])
    elif close or listener is not None:  # A table has just heard that the ice was empty.
        yield note("dragon-story-dry")


def _named(board: State, listener: int | None, iceberg: int) -> Note:
    """An iceberg is called after whoever is on it, or by where it lies from a lone listener."""
    on_it = [seat for seat, penguin in enumerate(board.penguins) if penguin.iceberg == iceberg]
    if len(on_it) > 1 and listener not in on_it:
        return note("dragon-place-iceberg-crowded")
    seat = on_it[0] if on_it and listener not in on_it else listener
    return (
        note("dragon-place-iceberg-empty") if seat is None else places.iceberg(board, seat, iceberg)
    )


def _is_escape(board: State, seat: int, shaken: Sequence[int]) -> bool:
    """Whether the ice shook next door, or the nest is within a roll."""
    own = board.penguins[seat].iceberg or 0
    return any(abs(own - iceberg) == 1 for iceberg in shaken) or bool(race.needed(board, seat))


def _lead(move: Seen) -> list[Note]:
    """Every change of it is told, so that the last word on it is always true."""
    now = race.leaders(move.after)
    if now == race.leaders(move.before):
        return []
    if len(now) == 1:
        return [note("dragon-story-lead", now[0])]
    return [note("dragon-story-level", leaders=who(now)) if now else note("dragon-story-no-lead")]


def _company(move: Seen) -> list[Note]:
    """Whoever is right beside the mover, unless that is the penguin who was just jumped."""
    board, seat = move.after, move.seat
    others = [other for other in range(len(board.penguins)) if other != seat]
    beside = [other for other in others if abs(places.gap(board, seat, other)) == 1]
    if not beside or move.events[0].facts["skipped"]:
        return []
    return [note("dragon-ask-next", beside[0], gap=places.neighbour(board, seat, beside[0]))]


def _ending(seen: Sequence[Seen], people: Sequence[int]) -> Iterator[Note]:
    board, winner = seen[-1].after, seen[-1].seat
    if (lost := count(seen, "fall", winner, lost_egg=True)) > 1:
        yield note("dragon-story-comeback", count=lost)
    losers = [seat for seat in people if seat != winner]
    if close := [seat for seat in losers if race.could_win(board, seat)]:
        yield note("dragon-story-close", close[0])
    if losers:
        yield note("dragon-story-comfort", losers=who(losers))
    else:
        yield note("dragon-story-hatch", winner)


STORY = Story(
    tale=(
        note("dragon-story-tale"),
        quote("dragon", note("dragon-story-tale-words")),
        note("dragon-story-tale-end"),
    ),
    opening=opening,
    narrate=narrate,
    remarks=remarks,
    stakes=stakes,
    prompt=prompt,
    stickers=stickers.STICKERS,
    earned=stickers.earned,
    figures=stickers.figures,
    records=stickers.RECORDS,
    sequel=chicks.sequel,
    kept=chicks.kept,
    sounds=tuple(map(Cue, ("theme-dragon", *SNORES[1:]))),
)
