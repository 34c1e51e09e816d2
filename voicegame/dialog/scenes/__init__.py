"""What the game is waiting for at each stage: its question, its prompt and its choices."""

from voicegame.dialog.context import Context, Scene
from voicegame.dialog.scenes.between import AwaitingHost, GameOver, Paused
from voicegame.dialog.scenes.lobby import Lobby
from voicegame.dialog.scenes.playing import Learning, Playing


def scene_of(context: Context) -> Scene:
    if context.table.is_paused:
        return Paused(context)
    if context.is_playing:
        return Learning(context) if context.is_lesson else Playing(context)
    if not context.is_host:
        return AwaitingHost(context)
    return GameOver(context) if context.match else Lobby(context)
