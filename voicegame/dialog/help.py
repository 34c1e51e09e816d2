"""Help, rules, the meaning of each sound, and the tally of wins."""

from functools import partial

from voicegame.dialog import own_words as keys
from voicegame.dialog.questions import Option, numbered
from voicegame.dialog.talk import Talk
from voicegame.dialog.telling.commentary import Commentary
from voicegame.games import GAMES
from voicegame.language.line import Line, Sound
from voicegame.language.sentences import can_say, say

SHARED_SOUNDS = ("turn", "win", "open", "close")
LONGEST_TALLY = 8


def obey(talk: Talk, command: str) -> bool:
    verb, _, topic = command.partition(" ")
    if command == "help":
        talk.help()
        talk.say("help-any-time" if talk.scene.is_playing else "help-outside-games")
        keys.tell_own(talk)
    elif command == "keys":
        keys.tell_keys(talk)
    elif verb == "rules":
        _rules(talk, topic or talk.scene.game_name)
    elif verb == "explain":
        _explain(talk, topic)
    elif command == "save":
        talk.say("help-save")
    elif command == "sounds":
        _sounds(talk)
    elif command == "tally":
        _tally(talk)
    else:
        return False
    return True


def _games(talk: Talk) -> list[str]:
    return [talk.scene.game_name] if talk.scene.game_name else list(GAMES)


def _rules(talk: Talk, game: str | None) -> None:
    if game:
        talk.say(f"{game}-rules")
        return talk.say(f"{game}-rules-more") if talk.scene.table else talk.scene.prompt()
    options = (
        Option(say(f"{name}-title"), partial(_rules, talk, name), f"game {name}") for name in GAMES
    )
    return talk.ask(numbered(say("help-which-rules"), options))


def _explain(talk: Talk, topic: str) -> None:
    knowing = [game for game in GAMES if can_say(f"{game}-explain-{topic}")]
    for game in [game for game in _games(talk) if game in knowing] or knowing:
        answer = say(f"{game}-explain-{topic}")
        is_here = game == talk.scene.game_name
        talk.say_text(answer if is_here else f"{say(f'{game}-chosen')} {answer}")


def _sounds(talk: Talk) -> None:
    for name in [*(sound for game in _games(talk) for sound in GAMES[game].sounds), *SHARED_SOUNDS]:
        sound = Sound(name, count=3 if name == "hop" else 1)
        talk.tell((Line(say(f"help-sound-{name}"), (sound,), pause=0.3),))


def _tally(talk: Talk) -> None:
    wins = sorted(talk.store.wins().items(), key=lambda pair: -pair[1])[:LONGEST_TALLY]
    table = talk.scene.table
    if table and (seat := Commentary(table, talk.settings.detail).lone_person) is not None:
        own = table.setup.seats[seat].name
        wins = [(say("talk-who-you") if name == own else name, count) for name, count in wins]
    if wins:
        talk.say("play-tally", wins=", ".join(say("play-wins", name=n, wins=w) for n, w in wins))
    else:
        talk.say("help-no-wins")
