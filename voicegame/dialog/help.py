"""Help, rules, the tale, and the meaning of each word and sound."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import TYPE_CHECKING

from voicegame.dialog import own_words
from voicegame.dialog.questions import Option, numbered
from voicegame.dialog.telling.wording import Wording
from voicegame.engine.note import Cue
from voicegame.games import GAMES, STORIES
from voicegame.language.line import Line, Sound
from voicegame.language.sentences import can_say, say

if TYPE_CHECKING:
    from voicegame.dialog.conversation import Conversation

STORY_SOUNDS = ("suspense", "sticker")
SHARED_SOUNDS = ("turn", "win", "open", "close")


def obey(talk: "Conversation", command: str) -> bool:
    verb, _, topic = command.partition(" ")
    asked = talk.questions.asked
    if command == "help" and asked and can_say(f"help-about-{asked.name}"):
        talk.say(f"help-about-{asked.name}")
        talk.prompt()
    elif command == "help":
        talk.commands.help_here()
        talk.say("help-any-time" if talk.scene.is_playing else "help-outside-games")
        own_words.tell_own(talk)
    elif command == "keys":
        own_words.tell_keys(talk)
    elif verb == "rules":
        _rules(talk, topic or talk.scene.game_name)
    elif command == "story":
        _tale(talk, talk.scene.game_name)
    elif verb == "explain":
        _explain(talk, topic)
    elif command == "save":
        talk.say("help-save")
    elif command == "sounds":
        _sounds(talk)
    else:
        return False
    return True


def _games(talk: "Conversation") -> list[str]:
    return [talk.scene.game_name] if talk.scene.game_name else list(GAMES)


def _counts(talk: "Conversation", name: str) -> dict[str, int]:
    is_here = talk.match and talk.match.game.name == name
    parts = talk.match.table.setup.parts if talk.match and is_here else GAMES[name].versions[1]
    return GAMES[name].reports.counts(parts)


def _rules(talk: "Conversation", game: str | None) -> None:
    if game:
        talk.say(f"{game}-rules", **_counts(talk, game))
        return talk.say(f"{game}-rules-more") if talk.match else talk.scene.prompt()
    return _ask_which(talk, "rules", GAMES, _rules)


def _tale(talk: "Conversation", game: str | None) -> None:
    if not game:
        return _ask_which(talk, "story", STORIES, _tale)
    if game not in STORIES:
        return talk.say("story-none")
    talk.tell(Wording().message(STORIES[game].tale))
    return talk.prompt()


def _ask_which(
    talk: "Conversation",
    topic: str,
    games: Iterable[str],
    tell: Callable[["Conversation", str], None],
) -> None:
    options = (
        Option(say(f"{name}-title"), partial(tell, talk, name), (f"game {name}",)) for name in games
    )
    talk.ask(numbered(say(f"help-which-{topic}"), options, f"which-{topic}"))


def _explain(talk: "Conversation", topic: str) -> None:
    if can_say(f"help-explain-{topic}"):
        talk.say(f"help-explain-{topic}")
    knowing = [game for game in GAMES if can_say(f"{game}-explain-{topic}")]
    for game in [game for game in _games(talk) if game in knowing] or knowing:
        answer = say(f"{game}-explain-{topic}", **_counts(talk, game))
        is_here = game == talk.scene.game_name
        talk.say_text(answer if is_here else f"{say(f'{game}-chosen')} {answer}")
    if talk.questions.asked or not talk.scene.is_playing:
        talk.prompt()


def _sounds(talk: "Conversation") -> None:
    cues = [(game, cue) for game in _games(talk) for cue in GAMES[game].sounds]
    if talk.settings.story and (told := [game for game in _games(talk) if game in STORIES]):
        cues += [(game, cue) for game in told for cue in STORIES[game].sounds]
        cues += [("story", Cue(name)) for name in STORY_SOUNDS]
    for topic, cue in [*cues, *(("help", Cue(name)) for name in SHARED_SOUNDS)]:
        talk.tell((Line(say(f"{topic}-sound-{cue.sound}"), (Sound(*cue),), pause=0.3),))
