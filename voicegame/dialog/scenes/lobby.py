"""Choosing a game, its version and its players. Answers may come in any order."""

from functools import partial

from msgspec.structs import replace

from voicegame.dialog.context import Context
from voicegame.dialog.questions import Option, Question, numbered, yes_or_no
from voicegame.dialog.scenes.between import AwaitingHost
from voicegame.dialog.situation import LobbyNotes
from voicegame.engine.record import FEWEST_SEATS, MOST_SEATS, Seat, Setup
from voicegame.games import GAMES
from voicegame.games.house_rules import parts_for
from voicegame.language.sentences import joined, say
from voicegame.problem import Problem
from voicegame.table import dealing
from voicegame.table.seating import is_named
from voicegame.table.table import Plan
from voicegame.table.wishes import arranged


def enter(context: Context) -> None:
    """From a lesson, the lobby goes on where it was."""
    table, taught = context.table, context.game_name if context.is_lesson else None
    dealing.to_lobby(table)
    last = table.next_setup()
    played = table.left.game if table.left else None
    context.lobby = LobbyNotes(last.seats if last else (), played, taught=taught)


def go_on(context: Context, is_past_tutorial: bool = False) -> None:
    """Deals if all is known, and else asks for the next thing."""
    table, plan = context.table, context.table.plan
    context.lobby = replace(context.lobby, resume=None)
    context.questions.close_own()
    context.prompt()
    if not context.settings.set_up:  # They have passed it by.
        context.change(set_up=True)
    if plan.game and is_past_tutorial:
        note_offered(context, plan.game)
    seats = _seats(context)
    if not (plan.game and plan.version and seats):
        return
    settings = context.settings
    try:
        parts = parts_for(GAMES[plan.game], plan.version, settings.house_rules, settings.rules)
        setup = arranged(Setup(plan.game, seats, 0, parts), plan.wishes)
    except Problem as problem:
        table.change_plan(listed=(), bots=None, wishes=())
        context.complain(problem)
        if settings.rules or settings.house_rules:
            context.say("lobby-clear-rules")
        return
    are_new = plan.listed != context.lobby.last_table
    context.deal(replace(setup, seed=table.take_seed()), are_new)


def note_offered(context: Context, game: str) -> None:
    offered = context.settings.tutorials_offered
    if game not in offered:
        context.change(tutorials_offered=(*offered, game))


def in_words(seats: tuple[Seat, ...]) -> str:
    words = [seat.name for seat in seats if is_named(seat)]
    people = sum(not is_named(seat) and not seat.bot for seat in seats)
    bots = len(seats) - len(words) - people
    if people:
        words.insert(0, say("talk-who-you") if people == 1 else say("lobby-people", count=people))
    return joined([*words, say("lobby-bots", count=bots)] if bots else words)


def _bot_counts(plan: Plan) -> range:
    return range(max(FEWEST_SEATS - len(plan.listed), 0), MOST_SEATS - len(plan.listed) + 1)


def _seats(context: Context) -> tuple[Seat, ...] | None:
    plan = context.table.plan
    if len(plan.listed) == MOST_SEATS:
        return plan.listed
    if not plan.listed or plan.bots is None:
        return None
    if plan.bots not in _bot_counts(plan):
        context.table.change_plan(bots=None)
        context.say("lobby-seat-count", fewest=FEWEST_SEATS, most=MOST_SEATS)
        return None
    taken = {name for seat in plan.listed for name in seat.names}
    names = [name for name in plan.bot_names if name.casefold() not in taken]
    names += [""] * plan.bots
    level = plan.level or context.settings.bots
    return plan.listed + tuple(Seat(name, "", level) for name in names[: plan.bots])


class Lobby(AwaitingHost):
    def question(self) -> Question:
        context, plan = self.context, self.context.table.plan
        if context.lobby.resume:
            name, recap = context.lobby.resume
            prompt = say("lobby-offer-resume", game=recap)
            question = yes_or_no("resume", prompt, f"resume {name}", "skip")
            question.options["yes"] = replace(question.options["yes"], also=("back",))
            return question
        if plan.game is None:
            options = [Option(say(f"{name}-title"), f"game {name}") for name in GAMES]
            options += [
                Option(say(f"label-{command}"), command)
                for command in ("tutorial", "saves", "settings", "quit")
            ]
            return numbered("game", say("lobby-which-game"), options)
        game = GAMES[plan.game]
        if game.name not in context.settings.tutorials_offered:
            prompt = say("lobby-offer-tutorial")
            return yes_or_no("tutorial", prompt, f"tutorial {game.name}", "skip")
        if plan.version is None:
            versions = [
                Option(say(f"{game.name}-option-{version}"), f"{game.version_word} {version}")
                for version in game.versions
            ]
            return numbered("version", say(f"{game.name}-ask-version"), versions)
        return self._ask_bots() if plan.listed else self._ask_people()

    def help(self) -> None:
        self.context.say(f"lobby-help-{self.question().name}")
        self.context.prompt()

    def expected(self) -> list[str]:
        plan = self.context.table.plan
        if plan.game and plan.version and plan.listed:
            return [f"bots {count}" for count in _bot_counts(plan)]
        if plan.game and plan.version:
            return [*(f"people {count}" for count in range(1, MOST_SEATS + 1)), "same"]
        games = [GAMES[plan.game]] if plan.game else GAMES.values()
        versions = [
            f"{game.version_word} {v}" for game in games for v in game.versions if game.version_word
        ]
        return [*versions, *(f"game {name}" for name in GAMES), "tutorial", "resume"]

    def _ask_bots(self) -> Question:
        question = _count("bots", _bot_counts(self.context.table.plan))
        for number, word in (("0", "no"), ("1", "yes")):
            if number in question.options:
                question.options[number] = replace(question.options[number], also=(word,))
        return replace(question, listens=("question",))

    def _ask_people(self) -> Question:
        context, last = self.context, self.context.lobby.last_table
        question = replace(_count("people", range(1, MOST_SEATS + 1)), listens=("people",))
        if not (context.lobby.offers_same and last):
            return question
        prompt = say("lobby-ask-same", players=in_words(last))
        same = yes_or_no(question.name, prompt, "same", partial(_not_same, context))
        return replace(question, prompt=prompt, options=same.options | question.options)


def _count(what: str, counts: range) -> Question:
    options = {str(n): Option(say(f"lobby-{what}", count=n), f"{what} {n}") for n in counts}
    return Question(what, say(f"lobby-ask-{what}", fewest=counts[0], most=counts[-1]), options)


def _not_same(context: Context) -> None:
    context.lobby = replace(context.lobby, offers_same=False)
    context.prompt()
