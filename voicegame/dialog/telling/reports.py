"""The questions about a game that cost no turn."""

from dataclasses import replace

from voicegame.dialog.telling.commentary import Commentary
from voicegame.engine.note import note
from voicegame.language.line import Message

REPORTS = ("hand", "score", "board", "turn", "players", "history", "last")


def report(story: Commentary, command: str, seat: int, hands_are_private: bool) -> list[Message]:
    reports, view = story.game.reports, story.table.view(seat)
    match command:
        case "hand":
            if seat not in story.table.setup.people or (hands_are_private and story.table.winners):
                return [story.to().message([note("play-no-hand")])]
            return [story.to(seat).message(reports.hand(view), secret=hands_are_private)]
        case "score":
            return [story.to().message(reports.score(view))]
        case "board":
            return [story.to().message(reports.board(view))]
        case "players":
            return [story.to().message(story.seating())]
        case "turn":
            return [story.to().message([note("play-whose-turn", seat)])]
    moments = story.since_last_turn(seat) if command == "history" else story.table.moments[1:][-1:]
    told = (story.move(moment, shows_secrets=False, is_recap=True) for moment in moments)
    # Sounds would make it seem to be happening again.
    silent = [tuple(replace(line, sounds=()) for line in message) for message in told]
    return silent or [story.to().message([note("play-no-moves-yet")])]
