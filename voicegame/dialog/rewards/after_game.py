"""What follows the last move: new stickers and records, then the tally or the best of three."""

from itertools import islice
from typing import TYPE_CHECKING

from voicegame.dialog.family.seating import is_named
from voicegame.dialog.rewards import series, stickers, tally
from voicegame.dialog.telling.commentary import Commentary
from voicegame.engine.note import Note, note
from voicegame.engine.record import Setup
from voicegame.match.match import Match

if TYPE_CHECKING:
    from voicegame.dialog.conversation import Conversation


def tell_after_game(talk: "Conversation", match: Match, commentary: Commentary) -> None:
    table, wording = match.table, commentary.to()
    standing = series.news(table)
    if match.save and match.is_saved and table.setup.people:
        if commentary.has_story:
            talk.tell(wording.message(stickers.news(table, list(match.save.other_feats()))))
        if talk.is_host and not standing:
            standing = tally.news(talk, commentary)
            standing += _invitation(talk, table.setup) if commentary.has_story else []
    talk.tell(wording.message(standing))


def _invitation(talk: "Conversation", setup: Setup) -> list[Note]:
    """Stickers are kept by name. That is said once, after the second game ever played."""
    is_nameless = not any(is_named(setup.seats[seat]) for seat in setup.people)
    is_second = len([*islice(talk.store.finished(), 3)]) == 2
    return [note("stickers-invite")] * (is_nameless and is_second)
