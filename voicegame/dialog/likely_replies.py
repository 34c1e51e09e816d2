"""What may be said next, for a voice that is slow to render."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from voicegame.dialog.context import Context
from voicegame.dialog.preview import preview_of
from voicegame.dialog.scenes.playing import good_move
from voicegame.engine.record import Move
from voicegame.language.line import Message
from voicegame.table.passages import trial_copy

QUERIES = ("hint", "score", "board", "hand")


def likely_replies(context: Context) -> Iterator[Message]:
    """To the mover, likeliest first."""
    good = good_move(context.game)
    yield _reply_to(context, good)
    for query in QUERIES:
        told = preview_of(context, partial(Context.run, command=query)).told
        yield from (message for message, _ in told[:1])
    yield from (_reply_to(context, m) for m in context.game.playthrough.moves() if m != good)


def _reply_to(context: Context, move: Move) -> Message:
    """Luck depends only on the seed and the move's number, so it can be known ahead."""
    trial = trial_copy(context.game.playthrough)
    return replace(context.commentary, playthrough=trial).move(trial.play(move), is_reply=True)
