"""Backing up and restoring, on a device that can hand its player a file."""

from voicegame.dialog.commands.declaration import Who, command
from voicegame.dialog.commands.leaving import in_lobby
from voicegame.dialog.context import Context, Kind
from voicegame.dialog.situation import Situation
from voicegame.problem import Problem


def _handles_files(situation: Situation) -> None:
    if not situation.ports.backups:
        raise Problem("backup-by-command")


@command("backup", kind=Kind.CHANGE, who=Who.HOST, needs=[_handles_files], menu="backups")
def back_up(context: Context) -> None:
    assert context.ports.backups
    context.say_text(context.ports.backups.give_file())
    context.prompt()


@command("restore", kind=Kind.CHANGE, who=Who.HOST, needs=[_handles_files], menu="backups")
def restore(context: Context) -> None:
    def ask() -> None:
        assert context.ports.backups
        context.say("backup-choose")
        context.ports.backups.ask_for_file()

    in_lobby(context, ask)
