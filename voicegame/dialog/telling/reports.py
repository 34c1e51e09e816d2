"""The questions about a game that cost no turn."""

from dataclasses import replace

from voicegame.dialog.telling.commentary import Commentary
from voicegame.engine.note import note
from voicegame.language.line import Message

REPORTS = ("hand", "score", "board", "turn", "players", "history", "last")


def report(story: Commentary, command: str, seat: int, may_hear_hand: bool) -> list[Message]:
    reports, public = story.game.reports, story.table.public
    match command:
        case "hand" if may_hear_hand:
            audience = seat if story.game.has_secrets else None
            return [story.to(seat).message(reports.hand(story.table.view(seat)), audience)]
        case "hand":
            return [story.to().message([note("play-no-hand")])]
        case "score":
            return [story.to().message(reports.score(public))]
        case "board":
            return [story.to().message(reports.board(public, seat))]
        case "players":
            return [story.to().message(story.seating())]
        case "turn":
            return [story.to().message([note("play-whose-turn", story.table.mover)])]
    moments = story.since_last_turn(seat) if command == "history" else story.table.moments[1:][-1:]
    told = (story.move(moment, is_reply=False) for moment in moments)
    # Sounds would make it seem to be happening again.
    silent = [tuple(replace(line, sounds=()) for line in message) for message in told]
    return silent or [story.to().message([note("play-no-moves-yet")])]
