"""What bots are called, and people who have given no name."""

from voicegame.language.sentences import say


def bot_names() -> list[str]:
    return say("talk-bot-names").split()


def spare_bot_name() -> str:
    return say("talk-bot")


def unnamed(game: str, token: str) -> str:
    return say(f"{game}-unnamed", token=token)
