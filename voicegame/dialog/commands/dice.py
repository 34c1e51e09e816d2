"""Rolling a real die, and telling the game what it shows."""

from voicegame.dialog.commands.arguments import NUMBER, PLAYER, in_play
from voicegame.dialog.commands.declaration import Who, command
from voicegame.dialog.commands.moves import attempt
from voicegame.dialog.context import Context, Kind
from voicegame.engine.record import Seat
from voicegame.language.words import phrase_file, spelling_of
from voicegame.problem import Problem


@command("rolled", NUMBER, kind=Kind.MOVE, who=Who.MOVER, needs=[in_play])
@command("rolled", NUMBER, PLAYER, kind=Kind.MOVE, who=Who.MOVER, needs=[in_play])
def rolled(context: Context, number: int, by: Seat | None = None) -> None:
    match = context.game
    if by and by != match.seats[match.mover]:
        context.run("turn")
        return
    if not (roll := match.game.roll):
        raise Problem("talk-other-game")
    if roll not in match.playthrough.moves():
        attempt(context, roll)  # which says what is to be done instead
    elif not context.faces:
        raise Problem("play-game-rolls")
    elif _is_wish(context.text):
        context.say("play-die-wish")
    elif number not in context.faces:
        raise Problem("play-no-such-face", most=context.faces[-1])
    else:
        context.questions.close_own()
        context.make_move(roll, (str(number),))


def _is_wish(text: str) -> bool:
    """Children ask the die for a number before they throw it."""
    line = f" {' '.join(spelling_of(text))} "
    return any(f" {words} " in line for words in phrase_file("words", "examples")["wishing"])
