"""Answers for a child who is scared, bored, finished or just friendly."""

from functools import partial
from typing import TYPE_CHECKING

from voicegame.dialog.questions import confirm, yes_or_no
from voicegame.dialog.scenes.lobby import other_game
from voicegame.language.line import Line
from voicegame.language.sentences import say

if TYPE_CHECKING:
    from voicegame.dialog.conversation import Conversation


def obey(talk: "Conversation", command: str) -> bool:
    match command.split():
        case ["scared"]:
            talk.change(roar="soft" if talk.settings.roar == "full" else "off")
            talk.say("talk-scared", roar=talk.settings.roar)
        case ["bored"] if talk.is_host:
            game = other_game(talk.scene.game_name).name
            prompt = say("talk-bored", game=say(f"{game}-chosen"))
            change = partial(talk.run, f"game {game}")
            talk.ask(yes_or_no(prompt, change, partial(talk.say, "talk-not-bored"), "bored", True))
        case ["bored" | "done"] if (
            talk.is_host and talk.scene.is_playing and not talk.scene.is_lesson
        ):
            talk.run("quit")  # which asks, and says whether the game is saved
        case ["bored" | "done"]:
            talk.ask(confirm("quit", say("talk-done"), partial(talk.run, "quit"), talk.prompt))
        case ["chat", kind]:
            talk.say(f"talk-chat-{kind}")
        case ["replay"]:
            sounds = talk.history.last_sounds
            talk.tell((Line(say("talk-replay" if sounds else "talk-no-replay"), sounds),), False)
        case _:
            return False
    return True
