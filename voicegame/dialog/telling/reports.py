"""The questions about a game that cost no turn."""

from dataclasses import replace

from voicegame.dialog.telling.commentary import Commentary
from voicegame.engine.note import note
from voicegame.games.game import Game
from voicegame.games.house_rules import HEAD_START, rules_on
from voicegame.language.line import Line, Message
from voicegame.language.sentences import joined, say

REPORTS = ("hand", "score", "board", "turn", "players", "history", "last")


def report(commentary: Commentary, command: str, seat: int, may_hear_hand: bool) -> list[Message]:
    reports, public = commentary.game.reports, commentary.table.public
    match command:
        case "hand" if may_hear_hand:
            audience = seat if commentary.game.has_secrets else None
            return [
                commentary.to(seat).message(reports.hand(commentary.table.view(seat)), audience)
            ]
        case "hand":
            return [commentary.to().message([note("play-no-hand")])]
        case "score":
            return [commentary.to().message(reports.score(public))]
        case "board":
            return [commentary.to().message(reports.board(public, seat))]
        case "players":
            return [commentary.to().message(commentary.seating())]
        case "turn":
            return [commentary.to().message([note("play-whose-turn", commentary.table.mover)])]
    moments = (
        commentary.since_last_turn(seat)
        if command == "history"
        else commentary.table.moments[1:][-1:]
    )
    told = (commentary.move(moment, is_reply=False) for moment in moments)
    # Sounds would make it seem to be happening again.
    silent = [tuple(replace(line, sounds=()) for line in message) for message in told]
    return silent or [commentary.to().message([note("play-no-moves-yet")])]


def house_sentence(game: Game, parts: dict[str, int]) -> str:
    """Empty for the rulebook's game."""
    named, counts = rules_on(game, parts)
    rules = [say(f"{game.name}-house-{name}") for name in named]
    rules += [say("table-count", part=p.replace("_", " "), count=n) for p, n in counts.items()]
    return say("table-house", rules=joined(rules), count=len(rules)) if rules else ""


def house_message(commentary: Commentary) -> Message:
    parts = commentary.table.setup.parts
    sentence, ahead = house_sentence(commentary.game, parts), parts.get(HEAD_START, 0)
    has_start = 0 < ahead <= len(commentary.table.setup.seats)
    notes = [note(f"{commentary.game.name}-house-head-start", ahead - 1)] * has_start
    return (Line(sentence),) * bool(sentence) + commentary.to().message(notes)
