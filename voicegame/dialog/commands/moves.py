"""A player's move: makes it, asks for the rest of it, or says why it cannot be made."""

from functools import partial

from msgspec.structs import replace

from voicegame.dialog.commands.arguments import TEXT, a_match, in_play, places_named
from voicegame.dialog.commands.declaration import Argument, Need, Who, command
from voicegame.dialog.context import Context, Kind
from voicegame.dialog.questions import Option, Question, numbered, suggestion
from voicegame.dialog.scenes.playing import few_moves, good_move, offer_good_move
from voicegame.dialog.situation import Situation
from voicegame.engine.note import note
from voicegame.engine.record import Move
from voicegame.games import GAMES
from voicegame.games.game import Game
from voicegame.language.sentences import joined, say
from voicegame.language.words import key_of, phrase_file
from voicegame.problem import Problem


def _this_games(verb: str) -> Need:
    def need(situation: Situation) -> None:
        in_play(situation)
        if verb not in situation.game.game.verbs:
            raise Problem("talk-other-game")

    return need


def move(verb: str, context: Context, rest: str = "") -> None:
    meant, is_guess = _meant(context, (verb, *rest.split()))
    legal = context.game.playthrough.moves()
    if is_guess and meant in legal and len(legal) > 1:
        _suggest(context, "can", "play-only-ending", meant)
    elif meant in legal and _is_wondering(context.text):
        _suggest(context, "can", "play-can", meant)
    else:
        attempt(context, meant)


def _is_wondering(text: str) -> bool:
    """As "build?" is, and "will you build?" is not."""
    words = phrase_file("words")
    is_request = not {*words["requesting"], *words["polite"]}.isdisjoint(key_of(text))
    return text.rstrip().endswith("?") and not is_request


def can(verb: str, context: Context, rest: str = "") -> None:
    """Where there is nothing else to do, "can I roll" is a polite way to say roll."""
    meant, _ = _meant(context, (verb, *rest.split()))
    legal = context.game.playthrough.moves()
    if meant not in legal:
        meant = _with_wild_card(meant, legal) or meant
    is_request = set(phrase_file("words")["requesting"]) & set(key_of(context.text))
    if meant in legal and not (is_request and len(legal) == 1):
        _suggest(context, "can", "play-can", meant)
    else:
        attempt(context, meant)


def why_not(verb: str, context: Context, rest: str = "") -> None:
    meant, _ = _meant(context, (verb, *rest.split()))
    if meant in context.game.playthrough.moves():
        _suggest(context, "can", "play-can", meant)
    else:
        attempt(context, meant)


def _declare_moves(game: Game) -> None:
    """Each verb alone and, if the game's moves have endings, with the rest of a move after it."""
    words = {*game.verbs, *game.tokens, *game.endings}
    rest = Argument(lambda text: words.issuperset(text.split()), TEXT.read, takes_rest=True)
    for verb in game.verbs:
        declare = partial(command, kind=Kind.MOVE, who=Who.MOVER, needs=[_this_games(verb)])
        for id, handler in ((verb, move), (f"can {verb}", can), (f"whynot {verb}", why_not)):
            declare(id)(partial(handler, verb))
            if game.endings:
                declare(id, rest)(partial(handler, verb))


for _game in GAMES.values():
    _declare_moves(_game)


@command("auto", kind=Kind.MOVE, who=Who.MOVER, needs=[in_play])
def make_good_move(context: Context) -> None:
    if context.faces:  # The game's own die is used, just this once.
        context.make_move(good_move(context.game))
    else:
        attempt(context, good_move(context.game))


@command("moves", who=Who.MOVER, needs=[in_play])
def list_moves(context: Context) -> None:
    options = _options(context, few_moves(context.game.playthrough))
    _ask(context, numbered("moves", say("play-moves"), options))


@command("hint", who=Who.MOVER, needs=[in_play], menu="main")
def hint(context: Context, is_why: bool = False) -> None:
    match = context.game
    if context.is_lesson or context.faces:
        context.prompt()
        return
    good, reason = match.game.advise(match.playthrough.view(match.mover))
    words = context.commentary.phrase(good)
    context.questions.close(lambda question: question.is_about_a_move)
    context.questions.has_gone_unanswered = False  # They asked, so an "okay" is for this.
    if offer_good_move(context) and is_why:
        notes = [reason, note("play-why", move=words)]
    else:
        notes = [note("play-hint", move=words), reason]
    context.tell(context.commentary.for_mover(notes))


@command("why")
def why(context: Context) -> None:
    return hint(context, is_why=True) if context.may_move else context.help()


@command("undo", kind=Kind.CHANGE, who=Who.PLAYER, needs=[a_match], menu="main")
def undo(context: Context) -> None:
    context.table.undo(context.device)


@command("ready", kind=Kind.CHANGE)
def ready(context: Context) -> None:
    # While another question is open, nobody may have been told to pass the headphones.
    if context.needs_ready and not context.questions.asked:
        context.claim_hand()
    context.prompt()


def attempt(context: Context, wanted: Move) -> None:
    """An exact match plays, the start of a move asks for the rest, and all else is refused."""
    match, commentary = context.game, context.commentary
    legal, length = match.playthrough.moves(), len(wanted)
    context.questions.close_own()
    endings = list(dict.fromkeys(m[: length + 1] for m in legal if m[:length] == wanted))
    taught = [step.move for step in match.taught] if match.lesson else legal
    if wanted == match.game.roll and context.faces:
        context.say("play-own-die")
    elif wanted in taught:
        context.make_move(wanted)
    elif wanted in legal:
        context.say("play-lesson-other-move")
        context.prompt()
    elif len(endings) == 1:
        _suggest(context, "ending", "play-only-ending", endings[0], wanted)
    elif endings:
        words = joined(commentary.phrases(end[-1:] for end in endings), "or")
        prompt = say("-".join([match.game.name, "ask", *wanted]), endings=words)
        question = numbered("ending", prompt, _options(context, endings))
        _ask(context, replace(question, is_listed=False), wanted)
    else:
        reason = match.game.reports.refusal(match.playthrough.view(match.mover), wanted)
        nearest = _with_wild_card(wanted, taught) or good_move(match)
        instead = note("play-instead", move=commentary.phrase(nearest))
        context.tell(commentary.for_mover([reason, instead]))
        if len(legal) == 1:
            offer_good_move(context)


def would_be_refused(context: Context, command: str) -> bool:
    """Then there is no need to ask whether it was really said."""
    words = tuple(command.split())
    if not (context.may_move and words and words[0] in context.game.game.verbs):
        return False
    meant, _ = _meant(context, words)
    return not any(meant[0] in legal for legal in context.game.playthrough.moves())


def with_named_ending(context: Context, command: str, text: str) -> str:
    """A move that is aimed at a player by name ends in that player's token."""
    named = places_named(context, text)
    whole = (*command.split(), context.players[named[0]].token) if len(named) == 1 else ()
    is_aimed = context.may_move and context.game.game.is_aimed(whole)
    return " ".join(whole) if is_aimed and whole in context.game.playthrough.moves() else command


def _with_wild_card(wanted: Move, moves: list[Move]) -> Move | None:
    return next((other for other in moves if other[1:] == wanted), None)


def _meant(context: Context, words: Move) -> tuple[Move, bool]:
    """The move as the rules name it, and whether that is only a guess."""
    words = tuple(with_named_ending(context, " ".join(words), context.text).split())
    match, asked = context.game, context.questions.asked
    view, begun = match.playthrough.view(match.mover), asked.unfinished if asked else ()
    meant = match.game.meaning(view, words, key_of(context.text), begun)
    return (meant[1:], True) if meant[0] == "can" else (meant, False)


def _suggest(context: Context, name: str, key: str, wanted: Move, begun: Move = ()) -> None:
    [only] = _options(context, [wanted])
    _ask(context, suggestion(name, say(key, move=only.label), only.act), begun)


def _ask(context: Context, question: Question, unfinished: Move = ()) -> None:
    audience = context.commentary.confidant
    context.ask(replace(question, scope="turn", audience=audience, unfinished=unfinished))


def _options(context: Context, moves: list[Move]) -> list[Option]:
    pairs = zip(context.commentary.phrases(moves), moves, strict=True)
    return [Option(label, " ".join(one)) for label, one in pairs]
