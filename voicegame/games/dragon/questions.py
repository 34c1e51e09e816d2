"""Answers about the ring, for a player who holds it in their head."""

from collections.abc import Callable

from voicegame.engine.note import Cue, Note, note, who
from voicegame.games.dragon import places, race, reports
from voicegame.games.dragon.narration import iceberg_pan
from voicegame.games.dragon.state import State
from voicegame.games.story import Asked


def where(asked: Asked) -> list[Note]:
    board, seat, other = asked.board, asked.seat, asked.about
    return [_own_place(board, seat)] if other == seat else _other_place(board, seat, other)


def ring(asked: Asked) -> list[Note]:
    board, seat = asked.board, asked.seat
    notes = [_own_place(board, seat)]
    for other in sorted(_others(board, seat), key=lambda n: abs(places.gap(board, seat, n))):
        notes += _other_place(board, seat, other)
    return notes if board.winners else [*notes, *danger(asked), reports.ahead(board, seat)]


def near(asked: Asked) -> list[Note]:
    board, seat = asked.board, asked.seat
    if asked.about != seat:
        return _other_place(board, seat, asked.about)
    nearest = min(_others(board, seat), key=lambda n: abs(places.gap(board, seat, n)))
    return _other_place(board, seat, nearest)


def next_behind(asked: Asked) -> list[Note]:
    return _next_along(asked, -1)


def next_ahead(asked: Asked) -> list[Note]:
    return _next_along(asked, 1)


def iceberg(asked: Asked) -> list[Note]:
    board, seat, number = asked.board, asked.seat, asked.number
    if not 0 < number <= board.parts["icebergs"]:
        return [note("dragon-ask-no-iceberg", count=board.parts["icebergs"])]
    place, cue = places.iceberg(board, seat, number), Cue("ice", iceberg_pan(board, number))
    notes = [note("dragon-ask-iceberg", None, cue, number=number, place=place)]
    if board.penguins[seat].iceberg != number:
        notes.append(
            note("dragon-ask-iceberg-far", seat, spaces=places.spaces_to(board, seat, number))
        )
    on_it = [n for n, penguin in enumerate(board.penguins) if penguin.iceberg == number]
    return [*notes, note("dragon-ask-on-it", who=who(on_it)) if on_it else note("dragon-ask-empty")]


def needed(asked: Asked) -> list[Note]:
    board, seat = asked.board, asked.about
    if board.winners:
        return [note("play-over")]
    if roll := race.needed(board, seat):
        return [race.what_it_takes(board, seat, roll)]
    key = "dragon-ask-too-far" if board.penguins[seat].has_egg else "dragon-ask-egg-first"
    return [note(key, seat, spaces=board.to_home(seat)), reports.ahead(board, seat)]


def danger(asked: Asked) -> list[Note]:
    on_ice = [seat for seat, penguin in enumerate(asked.board.penguins) if penguin.iceberg]
    return [note("dragon-ask-danger", who=who(on_ice)) if on_ice else note("dragon-all-safe")]


def fell(asked: Asked) -> list[Note]:
    for move in reversed(asked.seen):
        for fall in move.find("fall"):
            if fall.seat == asked.about:
                egg = "yes" if fall.facts["lost_egg"] else "no"
                pusher = note("talk-who", move.seat)
                return [note("dragon-ask-fell", fall.seat, pusher=pusher, egg=egg)]
    return [note("dragon-ask-not-fallen", asked.about)]


def spaces(asked: Asked) -> list[Note]:
    return [note("dragon-ask-spaces", spaces=asked.board.ring, count=asked.board.parts["icebergs"])]


def tour(asked: Asked) -> list[Note]:
    return [
        *spaces(asked),
        note("dragon-tour-safe", None, Cue("hop")),
        note("dragon-tour-iceberg", None, Cue("hop", times=4)),
        note("dragon-tour-egg", None, Cue("egg")),
        note("dragon-tour-dragon", None, Cue("snore")),
        note("dragon-tour-shake", None, Cue("ice"), Cue("splash")),
        note("dragon-tour-nest", None, Cue("nest")),
    ]


def _others(board: State, seat: int) -> list[int]:
    return [other for other in range(len(board.penguins)) if other != seat]


def _next_along(asked: Asked, way: int) -> list[Note]:
    board, seat = asked.board, asked.seat
    gaps = {
        other: way * places.gap(board, seat, other) % board.ring for other in _others(board, seat)
    }
    other = min(gaps, key=gaps.__getitem__)
    side = "ahead" if way > 0 else "behind"
    gap = note("dragon-place-gap", seat, spaces=gaps[other], way=side)
    return [note("dragon-ask-next", other, gap=gap)]


def _own_place(board: State, seat: int) -> Note:
    penguin = board.penguins[seat]
    ground = "ice" if penguin.iceberg else "safe"
    return note("dragon-place-own", seat, ground=ground, load=_load(board, seat))


def _other_place(board: State, seat: int, other: int) -> list[Note]:
    number = board.penguins[other].iceberg
    ground = places.iceberg(board, seat, number) if number else note("dragon-place-safe")
    gap = places.neighbour(board, seat, other)
    return [note("dragon-place-other", other, gap=gap, ground=ground, load=_load(board, other))]


def _load(board: State, seat: int) -> Note:
    penguin = board.penguins[seat]
    key = "dragon-place-egg" if penguin.has_egg else "dragon-place-no-egg"
    return note(key, seat, spaces=board.to_home(seat), nested=penguin.nested)


QUESTIONS: dict[str, Callable[[Asked], list[Note]]] = {
    "where": where,
    "board": ring,
    "tour": tour,
    "near": near,
    "needed": needed,
    "danger": danger,
    "fell": fell,
    "behind": next_behind,
    "ahead": next_ahead,
    "iceberg": iceberg,
    "spaces": spaces,
}
