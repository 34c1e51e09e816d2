"""The questions about a game that cost no turn."""

from functools import partial

from voicegame.dialog.commands.arguments import NUMBER, PLAYER, WORD, a_match, in_play, places_named
from voicegame.dialog.commands.declaration import Argument, command
from voicegame.dialog.context import Context
from voicegame.dialog.scenes.playing import absent_mover, good_move_message
from voicegame.dialog.situation import Situation
from voicegame.dialog.telling.answers import answer
from voicegame.dialog.telling.reports import report
from voicegame.engine.note import note
from voicegame.engine.record import Seat
from voicegame.games import GAMES
from voicegame.language.sentences import can_say, say
from voicegame.language.words import key_of, phrase_file
from voicegame.problem import Problem


def tell_report(name: str, context: Context, about: int | None = None) -> None:
    seat = context.asker if about is None else about
    for message in report(context.commentary, name, seat, seat in context.earshot):
        context.tell(message)


command("score", needs=[a_match], menu="main")(partial(tell_report, "score"))
command("history", needs=[a_match], menu="main")(partial(tell_report, "history"))


@command("turn", needs=[in_play], menu="turn", works_in_pause=True)
def whose_turn(context: Context) -> None:
    if absent_mover(context) and not (context.table.is_paused or context.questions.asked):
        context.prompt()
        return
    tell_report("turn", context)
    is_to_act = context.may_move and not (context.question or context.table.is_paused)
    if is_to_act and context.commentary.has_story:
        context.tell(good_move_message(context))


@command("last", needs=[a_match], menu="turn")
def last_move(context: Context) -> None:
    about = _subject(context)
    tell_report("last" if about is None else "last turn", context, about)


command("players", needs=[a_match], menu="ask")(partial(tell_report, "players"))


def _topics(situation: Situation) -> list[tuple[str, str]]:
    name = situation.game_name or ""
    keys = {topic: f"{name}-label-{topic}" for topic in GAMES[name].questions} if name else {}
    return [(topic, say(key)) for topic, key in keys.items() if can_say(key)]


TOPIC = Argument(bool, lambda _, topic: topic, _topics)


@command("ask", TOPIC, needs=[a_match], menu="ask")
@command("ask", TOPIC, PLAYER, needs=[a_match])
@command("ask", TOPIC, NUMBER, needs=[a_match])
def ask(context: Context, topic: str, about: Seat | int = 0) -> None:
    """One of the game's own questions, about a player or a numbered place."""
    commentary, asker = context.commentary, context.asker
    if topic not in commentary.game.questions:
        raise Problem("talk-other-game")
    if isinstance(about, Seat):
        asked = commentary.asked(asker, context.players.index(about))
    else:
        asked = commentary.asked(asker, asker, about)
    context.tell_notes(commentary.game.questions[topic](asked))


@command("board", needs=[a_match], menu="main")
def board(context: Context) -> None:
    return ask(context, "board") if _is_told(context, "board") else tell_report("board", context)


@command("turn next", needs=[in_play], menu="ask", works_in_pause=True)
def next_turn(context: Context) -> None:
    before = _counted_from(context)
    after = (before + 1) % len(context.players)
    context.tell_notes([note("play-next-player", after, mover=note("talk-who", before))])


@command("turn before", needs=[in_play], works_in_pause=True)
def turn_before(context: Context) -> None:
    after = _counted_from(context)
    before = (after - 1) % len(context.players)
    context.tell_notes([note("play-player-before", before, after=note("talk-who", after))])


@command("history all", needs=[a_match], menu="ask")
def whole_history(context: Context) -> None:
    tell_report("history all", context)


@command("hand", needs=[a_match], menu="main")
def hand(context: Context) -> None:
    if _may_hear_hand(context):
        tell_report("hand", context)


@command("have", WORD, needs=[a_match])
def have(context: Context, thing: str) -> None:
    if _may_hear_hand(context):
        _answer(context, "have", thing)


@command("verdict", needs=[a_match], menu="ask")
def verdict(context: Context) -> None:
    _answer(context, "verdict")
    marks = context.game.game.reports.standings(context.game.playthrough.public)
    for place in places_named(context, context.text):
        if marks[place] < max(marks):  # The verdict has told only of whoever leads.
            count(context, context.players[place])


@command("rank", needs=[a_match], menu="ask")
@command("rank", WORD, needs=[a_match])
def rank(context: Context, *place: str) -> None:
    _answer(context, "rank", *place)


@command("distance", needs=[a_match], menu="ask")
def distance(context: Context) -> None:
    if context.game.playthrough.awarded:  # The board still shows a way to go.
        raise Problem("play-over")
    _answer(context, "distance")


@command("count", PLAYER, needs=[a_match])
def count(context: Context, seat: Seat) -> None:
    _answer_about(context, "count", seat)


@command("where", PLAYER, needs=[a_match])
def where(context: Context, seat: Seat) -> None:
    if _is_told(context, "where"):
        ask(context, "where", seat)
    else:
        _answer_about(context, "where", seat)


def _subject(context: Context) -> int | None:
    """The player whom the question in hand is about, if it says."""
    if named := places_named(context, context.text):
        return named[0]
    is_own = not set(phrase_file("words", "examples")["oneself"]).isdisjoint(key_of(context.text))
    return context.asker if is_own and context.seats else None


def _counted_from(context: Context) -> int:
    """The player whose neighbour in the order of play is wanted."""
    if (about := _subject(context)) is not None:
        return about
    is_own = any(
        words in " ".join(key_of(context.text)) for words in phrase_file("words")["beside_me"]
    )
    return context.asker if is_own else context.game.mover


def _is_told(context: Context, topic: str) -> bool:
    """Whether the story has its own answer, in place of the plain report."""
    return context.commentary.has_story and topic in context.game.game.questions


def _may_hear_hand(context: Context) -> bool:
    """Asking for a hand is agreeing to hear it, unless hands are private."""
    if context.needs_ready and context.hands == "private":
        context.prompt()
        return False
    if context.needs_ready:
        context.claim_hand()
    return True


def _answer(context: Context, *words: str) -> None:
    asker = context.asker
    context.tell(answer(context.commentary, words, asker, asker in context.earshot))


def _answer_about(context: Context, question: str, seat: Seat) -> None:
    commentary, place = context.commentary, context.players.index(seat)
    context.tell_notes(
        [commentary.game.reports.answer(commentary.playthrough.public, question, place)]
    )
