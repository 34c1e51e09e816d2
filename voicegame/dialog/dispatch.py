"""The one way from a command to its effect: as an answer, or else by its declaration."""

from voicegame.dialog.commands import find
from voicegame.dialog.commands.declaration import Command, Who
from voicegame.dialog.context import Context, Kind
from voicegame.dialog.questions import Option, Question
from voicegame.dialog.senses import sense_of
from voicegame.language.sentences import say
from voicegame.problem import Problem
from voicegame.table import guests

_AGREEING = ("yes", "okay")


def obey(context: Context, command: str) -> None:
    """For what the player gave, which may be several queries in one breath."""
    for one in command.split("; "):
        questions, sense = context.questions, sense_of(context, one)
        if sense == "repeat":
            run(context, "repeat")
        elif sense == "not yet":
            context.say_text(say("talk-no-move"), remember=False)
        elif questions.has_gone_unanswered and one in _AGREEING:
            questions.has_gone_unanswered = False
            context.say("talk-too-late")
            context.prompt()
        elif not _answer(context, one):
            run(context, one)


def run(context: Context, command: str) -> None:
    declared, words = find(context, command)
    _make_way(context, declared)
    declared.check(context)
    arguments = declared.read(context, words)
    if declared.who is Who.MOVER and not _is_movers_turn(context, command):
        return
    context.permit(declared.kind)
    declared.handler(context, *arguments)


def explain(context: Context, problem: Problem) -> None:
    context.complain(problem)
    if not context.is_playing or context.questions.asked:
        context.prompt()


def _answer(context: Context, command: str) -> bool:
    questions = context.questions
    if (front := questions.front) and front.is_offer and (option := front.picked_by(command)):
        return _take(context, front, option)
    question = context.question
    if question and (option := question.picked_by(command)):
        return _take(context, question, option)
    asked, (verb, _, name) = questions.asked, command.partition(" ")
    if asked is None:
        return False
    if asked.on_name and verb in ("name", "maybe"):
        context.permit(Kind.CHANGE)
        questions.withdraw(asked)
        asked.on_name(name, verb == "name")
    elif command in ("cancel", "no"):
        context.permit(Kind.MOVE)
        questions.withdraw(asked)
    elif asked.is_fleeting and command not in _AGREEING and not find(context, command)[0].is_aside:
        questions.withdraw(asked)  # The command may be for the question behind the doubt.
        return _answer(context, command)
    else:
        return False
    return True


def _take(context: Context, question: Question, option: Option) -> bool:
    context.stepped = None
    context.questions.close(lambda other: other is question or other.is_offer)
    if option.learn:
        context.learn(option.learn)
    if callable(option.act):
        context.permit(Kind.CHANGE)
        option.act()
    elif question.is_fleeting and not question.is_offer:
        obey(context, option.act)  # The words that were in doubt may themselves be an answer.
    else:
        run(context, option.act)
    return True


def _make_way(context: Context, declared: Command) -> None:
    """Closes what the player has passed by. A move closes the rest once it is known to be one."""
    if declared.is_aside:
        return
    context.stepped = None
    questions = context.questions
    passed = questions.close(lambda question: question.is_fleeting)
    if declared.kind not in (Kind.QUERY, Kind.MOVE):
        passed += questions.close(lambda question: question.lapses)
    # A yes that comes now may be for a question that has gone, unless play has moved on.
    if declared.kind is Kind.MOVE:
        questions.has_gone_unanswered = False
    elif any(question.takes_yes for question in passed):
        questions.has_gone_unanswered = True
    if questions.asked and questions.asked.takes_yes:
        context.prompt()  # So that a yes follows its own question, and not this reply.


def _is_movers_turn(context: Context, command: str) -> bool:
    if context.needs_ready and context.hands != "private":
        context.claim_hand()
    if context.may_move:
        return True
    if context.source == "heard" and context.is_host and not context.is_waiting:
        context.permit(Kind.CHANGE)
        if guests.overhear(context.table, command, context.text):
            return False
    context.prompt()
    return False
