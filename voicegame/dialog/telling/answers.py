"""Short answers to the very question that was asked, such as "am I winning"."""

from voicegame.dialog.telling.commentary import Commentary
from voicegame.engine.note import Note, note, who
from voicegame.language.line import Message

ANSWERS = ("verdict", "rank", "count", "where", "distance", "have")


def answer(
    commentary: Commentary, words: tuple[str, ...], seat: int, may_hear_hand: bool
) -> Message:
    """`seat` is whom it is about."""
    reports, table = commentary.game.reports, commentary.table
    match words:
        case ["have", thing] if may_hear_hand:
            audience = seat if commentary.game.has_secrets else None
            return commentary.to(seat).message([reports.have(table.view(seat), thing)], audience)
        case ["have", _]:
            notes = [note("play-no-hand")]
        case ["verdict"]:
            notes = _verdict(commentary)
        case ["rank", *place]:
            notes = _places(commentary, *place)
        case _:
            is_about_asker = words[1:] in ((), ("@me",)) and seat in table.setup.people
            wording = commentary.to(seat if is_about_asker and not table.winners else None)
            return wording.message([reports.answer(table.public, words[0], seat)])
    return commentary.to().message(notes)


def _order(commentary: Commentary) -> list[list[int]]:
    """The seats from first to last, with those who are level together."""
    standings = commentary.game.reports.standings(commentary.table.public)
    marks = [(seat in commentary.table.winners, mark) for seat, mark in enumerate(standings)]
    best_first = sorted(set(marks), reverse=True)
    return [[seat for seat, own in enumerate(marks) if own == mark] for mark in best_first]


def _verdict(commentary: Commentary) -> list[Note]:
    order, tense = _order(commentary), "won" if commentary.table.winners else "leads"
    if len(order) == 1 and not commentary.table.winners:
        return [note("play-all-level")]
    if len(order[0]) > 1:
        return [note(f"play-{tense}-shared", who=who(order[0]))]
    [leader] = order[0]
    count = commentary.game.reports.answer(commentary.table.public, "count", leader)
    return [note(f"play-{tense}", leader), *[count] * (not commentary.table.winners)]


def _places(commentary: Commentary, wanted: str = "") -> list[Note]:
    order = _order(commentary)
    if len(order) == 1:
        return _verdict(commentary)
    places = [note("play-rank", place=n, who=who(seats)) for n, seats in enumerate(order, 1)]
    if wanted == "last":
        return [note("play-rank", place=0, who=who(order[-1]))]
    return (places[int(wanted) - 1 : int(wanted)] if wanted else []) or places
