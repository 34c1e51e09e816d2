"""The questions about a game that cost no turn."""

from msgspec.structs import replace

from voicegame.dialog.telling.commentary import Commentary
from voicegame.engine.note import note
from voicegame.games.game import Game
from voicegame.games.house_rules import HEAD_START, rules_on
from voicegame.language.line import Line, Message
from voicegame.language.sentences import can_say, joined, say


def report(commentary: Commentary, command: str, seat: int, may_hear_hand: bool) -> list[Message]:
    reports, public = commentary.game.reports, commentary.playthrough.public
    match command:
        case "hand" if may_hear_hand:
            audience = seat if commentary.game.has_secrets else None
            return [
                commentary.to(seat).message(
                    reports.hand(commentary.playthrough.view(seat)), audience
                )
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
            return [
                commentary.to().message([note("play-whose-turn", commentary.playthrough.mover)])
            ]
        case "history":
            moments = commentary.since_last_turn(seat)
        case "history all":
            moments = commentary.playthrough.moments[1:]
        case "last turn":
            if not (moments := commentary.last_turn(seat)):
                return [commentary.to().message([note("play-not-moved", seat)])]
        case _:
            moments = commentary.playthrough.moments[1:][-1:]
    told = (commentary.move(moment, is_reply=False) for moment in moments)
    # Sounds would make it seem to be happening again.
    silent = [tuple(replace(line, sounds=()) for line in message) for message in told]
    return silent or [commentary.to().message([note("play-no-moves-yet")])]


def house_sentence(game: Game, parts: dict[str, int]) -> str:
    """Empty for the rulebook's game."""
    named, counts = rules_on(game, parts)
    rules = [say(f"{game.name}-house-{name}") for name in named]
    rules += [part_in_words(game, part, count) for part, count in counts.items()]
    return say("table-house", rules=joined(rules), count=len(rules)) if rules else ""


def part_in_words(game: Game, part: str, count: int) -> str:
    key = f"{game.name}-part-{part.replace('_', '-')}"
    if can_say(key):
        return say(key, count=count)
    return say("table-count", part=part.replace("_", " "), count=count)


def house_message(commentary: Commentary) -> Message:
    parts = commentary.playthrough.setup.parts
    sentence, ahead = house_sentence(commentary.game, parts), parts.get(HEAD_START, 0)
    has_start = 0 < ahead <= len(commentary.playthrough.setup.seats)
    notes = [note(f"{commentary.game.name}-house-head-start", ahead - 1)] if has_start else []
    return (*([Line(sentence)] if sentence else []), *commentary.to().message(notes))
