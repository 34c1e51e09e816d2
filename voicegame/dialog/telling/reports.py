"""The questions about a game that cost no turn."""

from dataclasses import replace

from voicegame.dialog.telling.commentary import Commentary
from voicegame.engine.note import note
from voicegame.games.game import Game
from voicegame.games.house_rules import HEAD_START, rules_on
from voicegame.language.line import Line, Message
from voicegame.language.sentences import joined, say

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


def house_sentence(game: Game, parts: dict[str, int]) -> str:
    """Empty for the rulebook's game."""
    named, counts = rules_on(game, parts)
    rules = [say(f"{game.name}-house-{name}") for name in named]
    rules += [say("table-count", part=p.replace("_", " "), count=n) for p, n in counts.items()]
    return say("table-house", rules=joined(rules), count=len(rules)) if rules else ""


def house_message(story: Commentary) -> Message:
    parts = story.table.setup.parts
    sentence, ahead = house_sentence(story.game, parts), parts.get(HEAD_START, 0)
    has_start = 0 < ahead <= len(story.table.setup.seats)
    notes = [note(f"{story.game.name}-house-head-start", ahead - 1)] * has_start
    return (Line(sentence),) * bool(sentence) + story.to().message(notes)
