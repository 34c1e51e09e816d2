"""Help, rules, the tale, and the meaning of each word and sound."""

from collections.abc import Iterable

from voicegame.dialog.commands import menus, own_words
from voicegame.dialog.commands.arguments import GAME, WORD
from voicegame.dialog.commands.declaration import command
from voicegame.dialog.context import Context
from voicegame.dialog.questions import Option, numbered
from voicegame.dialog.telling.prizes import sticker_facts
from voicegame.dialog.telling.wording import Wording
from voicegame.engine.note import Cue, note
from voicegame.engine.record import sound_of
from voicegame.games import GAMES, STORIES
from voicegame.games.story import quote
from voicegame.language.line import Line, Sound
from voicegame.language.sentences import can_say, joined, say
from voicegame.table.scores import STICKERS
from voicegame.table.seating import bot_called

STORY_SOUNDS = ("suspense", "sticker")
MOST_OTHERS = 4
SHARED_SOUNDS = ("turn", "win", "open", "close")


@command("help", menu="always")
def help_here(context: Context) -> None:
    asked = context.questions.asked
    if asked and can_say(f"help-about-{asked.name}"):
        context.say(f"help-about-{asked.name}")
        context.prompt()
        return
    context.help()
    others = [choice.label.lower() for choice in menus.in_menu(context, "main")]
    if context.settings.story:
        others = others[:MOST_OTHERS]
    context.say("help-also", others=joined(others, "or"))
    own_words.tell_own(context)


@command("rules", menu="turn")
@command("rules", GAME)
def rules(context: Context, game: str | None = None) -> None:
    if not (game := game or context.game_name):
        _ask_which(context, "rules", GAMES)
        return
    context.say(f"{game}-rules", **_counts(context, game))
    context.say(f"{game}-rules-more") if context.match else context.prompt()


@command("story", menu="learn")
@command("story", GAME)
def story(context: Context, game: str | None = None) -> None:
    if not (game := game or context.game_name):
        _ask_which(context, "story", STORIES)
    elif game in STORIES:
        context.tell(Wording().message(STORIES[game].tale))
        context.prompt()
    else:
        context.say("story-none")


@command("explain", WORD)
def explain(context: Context, topic: str) -> None:
    if bot_called(topic) and any(not s.bot and sound_of(topic) in s.names for s in context.players):
        context.run("players")
        return
    if can_say(f"help-explain-{topic}"):
        context.say(f"help-explain-{topic}", rate=context.settings.rate)
    if topic in STICKERS:
        context.say("stickers-about", **sticker_facts(topic))
    if can_say(f"about-{topic}"):
        _introduce(context, f"about-{topic}", topic)
    for game in _games_with(context, f"about-{topic}"):
        _introduce(context, f"{game}-about-{topic}", topic)
    for game in _games_with(context, f"explain-{topic}"):
        answer = say(f"{game}-explain-{topic}", **_counts(context, game))
        is_here = game == context.game_name
        context.say_text(answer if is_here else f"{say(f'{game}-chosen')} {answer}")
    if context.questions.asked or not context.is_playing:
        context.prompt()


@command("sounds", menu="learn")
def sounds(context: Context) -> None:
    games = _games(context)
    cues = [(game, cue) for game in games for cue in GAMES[game].sounds]
    if context.settings.story and (told := [game for game in games if game in STORIES]):
        cues += [(game, cue) for game in told for cue in STORIES[game].sounds]
        cues += [("story", Cue(name)) for name in STORY_SOUNDS]
    for topic, cue in [*cues, *(("help", Cue(name)) for name in SHARED_SOUNDS)]:
        context.tell((Line(say(f"{topic}-sound-{cue.sound}"), (Sound(*cue),), pause=0.3),))


@command("hear", WORD)
def hear(context: Context, sound: str) -> None:
    """One of a game's sounds, for the fun of it."""
    for game in (game for game in GAMES if can_say(f"{game}-sound-{sound}")):
        context.tell((Line(say(f"{game}-sound-{sound}"), (Sound(sound),)),))


def _introduce(context: Context, key: str, topic: str) -> None:
    says = (
        [quote(bot_called(topic) or topic, note(f"{key}-says"))] if can_say(f"{key}-says") else []
    )
    context.tell(Wording().message([note(key), *says]))


def _games(context: Context) -> list[str]:
    return [context.game_name] if context.game_name else list(GAMES)


def _games_with(context: Context, key: str) -> list[str]:
    """The game that is being played, if it has such a sentence, or else any that has."""
    knowing = [game for game in GAMES if can_say(f"{game}-{key}")]
    return [game for game in _games(context) if game in knowing] or knowing


def _counts(context: Context, name: str) -> dict[str, int]:
    match = context.match
    parts = match.setup.parts if match and match.game.name == name else GAMES[name].versions[1]
    return GAMES[name].reports.counts(parts)


def _ask_which(context: Context, topic: str, games: Iterable[str]) -> None:
    options = (Option(say(f"{name}-title"), f"{topic} {name}", (f"game {name}",)) for name in games)
    context.ask(numbered(f"which-{topic}", say(f"help-which-{topic}"), options))
