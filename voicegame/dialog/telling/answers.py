"""Short answers to the very question that was asked, such as "am I winning"."""

from voicegame.dialog.telling.commentary import Commentary
from voicegame.engine.note import Note, note, who
from voicegame.language.line import Message


def answer(
    commentary: Commentary, words: tuple[str, ...], seat: int, may_hear_hand: bool
) -> Message:
    """`seat` is whom it is about."""
    reports, playthrough = commentary.game.reports, commentary.playthrough
    match words:
        case ["have", thing] if may_hear_hand:
            audience = seat if commentary.game.has_secrets else None
            return commentary.to(seat).message(
                [reports.have(playthrough.view(seat), thing)], audience
            )
        case ["have", _]:
            notes = [note("play-no-hand")]
        case ["verdict"]:
            notes = _verdict(commentary)
        case ["rank", *place]:
            notes = _places(commentary, *place)
        case _:
            is_about_asker = seat in playthrough.setup.people
            wording = commentary.to(seat if is_about_asker and not playthrough.winners else None)
            return wording.message([reports.answer(playthrough.public, words[0], seat)])
    return commentary.to().message(notes)


def _order(commentary: Commentary) -> list[list[int]]:
    """The seats from first to last, with those who are level together."""
    standings = commentary.game.reports.standings(commentary.playthrough.public)
    marks = [(seat in commentary.playthrough.winners, mark) for seat, mark in enumerate(standings)]
    best_first = sorted(set(marks), reverse=True)
    return [[seat for seat, own in enumerate(marks) if own == mark] for mark in best_first]


def _verdict(commentary: Commentary) -> list[Note]:
    order, tense = _order(commentary), "won" if commentary.playthrough.winners else "leads"
    if len(order) == 1 and not commentary.playthrough.winners:
        return [note("play-all-level")]
    if len(order[0]) > 1:
        return [note(f"play-{tense}-shared", who=who(order[0]))]
    [leader] = order[0]
    if commentary.playthrough.winners:
        return [note("play-won", leader)]
    count = commentary.game.reports.answer(commentary.playthrough.public, "count", leader)
    return [note("play-leads", leader), count]


def _places(commentary: Commentary, wanted: str = "") -> list[Note]:
    order = _order(commentary)
    if len(order) == 1:
        return _verdict(commentary)
    places = [note("play-rank", place=n, who=who(seats)) for n, seats in enumerate(order, 1)]
    if wanted == "last":
        return [note("play-rank", place=0, who=who(order[-1]))]
    return (places[int(wanted) - 1 : int(wanted)] if wanted else []) or places
