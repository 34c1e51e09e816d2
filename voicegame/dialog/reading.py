"""Turns what was typed, pressed or heard into a command, a doubt, or a request to try again."""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from voicegame.dialog import guessing
from voicegame.dialog.commands import find, menus, moves, own_words
from voicegame.dialog.context import Context, Kind
from voicegame.dialog.dispatch import obey, run
from voicegame.dialog.driver import LONGEST_LINE
from voicegame.dialog.expectation import final_commands
from voicegame.dialog.live_phrases import (
    elsewhere,
    is_answer,
    is_plain,
    keymap,
    live_grammar,
    words_for,
)
from voicegame.dialog.questions import suggestion
from voicegame.dialog.scenes.playing import MOVE_QUESTION
from voicegame.dialog.senses import sense_of
from voicegame.engine.record import PLACEHOLDERS
from voicegame.language.braille import has_cells
from voicegame.language.hearing import Hearing
from voicegame.language.sentences import say
from voicegame.problem import Problem


def read_typed(context: Context, typed: str) -> None:
    if len(typed) > LONGEST_LINE:
        context.log("typed", text=typed[:LONGEST_LINE], command=None)
        raise Problem("talk-line-too-long", most=LONGEST_LINE)
    line, key = typed.translate(PLACEHOLDERS), typed.strip().lower()
    context.text = line = _line_for(context, key) or line if len(key) == 1 else line
    log, grammar = partial(context.log, "typed", text=typed), live_grammar(context)
    is_paused = context.table.is_paused
    if not typed.strip():
        log(command="back" if is_paused else None)
        _take_enter(context)
    elif has_cells(typed):
        log(command=None)
        context.say_text(say("braille-cells-typed"), remember=False)
    elif command := grammar.parse(line) or (context.question and context.question.labelled(line)):
        log(command=command)
        _obey(context, command)
    elif is_paused:
        _guess(context, line, log)
    elif definition := own_words.definition(line):
        log(command=None)
        own_words.define(context, *definition)
    elif (command := elsewhere(context, line)) and _is_meant(context, command):
        log(command=command)
        _take_from_elsewhere(context, command)
    else:
        _guess(context, line, log)


def read_button(context: Context, button: str) -> None:
    """An answer's button names the question that it was shown for."""
    command, _, shown_for = button.partition("#")
    context.log("typed", text=command, command=command)
    if shown_for not in ("", str(context.questions.count)) or not menus.is_offered(
        context, command
    ):
        context.say("web-moved-on")
        context.prompt()
    else:
        _obey(context, command)


def read_hearing(context: Context, hearing: Hearing) -> bool:
    """Whether it was meant for the game."""
    text, command = hearing.text, hearing.command
    context.text = text
    # The listener may have been a question behind.
    is_stale = bool(command and is_answer(command) and not context.question)
    if context.table.is_paused:
        is_stale |= not (command and find(context, command)[0].works_in_pause)
    is_learnt = hearing.outcome == "ask" and own_words.has_learnt(context, text, command or "")
    is_trusted = is_learnt and command not in final_commands(context)
    is_harmless = hearing.outcome == "ask" and moves.would_be_refused(context, command or "")
    acts = (hearing.outcome == "act" or is_trusted or is_harmless) and not is_stale
    context.log("heard", text=text, command=command if acts else None)
    if hearing.outcome == "ignore":
        return hearing.is_apart and _offer_overheard(context, text)
    if hearing.outcome == "missed" and context.table.is_paused:
        return _remind_of_pause(context)
    if is_stale:
        return False
    if command is None:  # It may only be noise, so it does not cut the story off.
        _guess(context, text, lambda command: None)
        return True
    context.hush()
    if acts:
        _obey(context, command)
        context.trusted = (text, command) if is_trusted else None
    elif _is_put_again(context, command):
        guessing.miss(context, "talk-not-heard")
        if context.misses == 1:
            context.prompt()
    else:
        _doubt(context, "did-you-say", command, text)
    return True


def _remind_of_pause(context: Context) -> bool:
    """A child who keeps trying may not know of the pause. A reply to the reminder gets none."""
    context.misses += 1
    if is_due := context.misses % 2 == 1:
        context.prompt()
    return is_due


def _is_put_again(context: Context, command: str) -> bool:
    """To ask "did you say yes?" would close a guess, or take a second misheard "pass" for a yes."""
    question = context.question
    if question and question.name == MOVE_QUESTION:
        return command in ("yes", "no")
    return bool(question and question.guess and question.picked_by(command))


def _line_for(context: Context, key: str) -> str | None:
    """While a move waits for its ending, a letter is the ending that begins with it."""
    asked = context.questions.asked
    options = asked.options.values() if asked and asked.unfinished else ()
    endings = [o.label for o in options if o.label.split()[-1].startswith(key)]
    return endings[0] if len(endings) == 1 else keymap(context.settings).get(key)


def _guess(context: Context, text: str, log: Callable[..., None]) -> None:
    guess = guessing.nearest(context, text)
    explaining = guessing.asked_about(context, text, guess)
    log(command=explaining)
    if explaining:
        _obey(context, explaining)
    elif guess:
        _doubt(context, "did-you-mean", guess.command, "", guess.offer)
    elif context.table.is_paused:
        context.prompt()
    elif guessing.refuses_a_move(context, text):
        context.questions.close(lambda question: question.is_about_a_move)
        context.say_text(say("talk-no-move"), remember=False)
    else:
        guessing.miss(
            context, "talk-not-heard" if context.source == "heard" else "talk-not-understood"
        )


def _offer_overheard(context: Context, text: str) -> bool:
    """It may have been said to anyone, so it gets silence unless it is very like a command."""
    if guess := guessing.overheard(context, text):
        _doubt(context, "did-you-mean", guess.command, "", guess.offer)
    return bool(guess)


def _take_enter(context: Context) -> None:
    """The choice that was stepped to, or else the obvious step."""
    asked = context.questions.asked
    if command := menus.stepped_to(context):
        context.stepped = None
        _obey(context, command)
    elif context.settings.switch != "off":
        pass  # No choice has been read yet, and now the reading starts afresh.
    elif context.late_enter:
        context.late_enter = 0
        context.prompt()
    elif asked and (asked.takes_yes or not context.is_playing):
        context.prompt()
    elif command := context.scene.obvious_step():
        context.questions.has_gone_unanswered = False
        run(context, command)
    else:
        context.prompt()


def _is_meant(context: Context, command: str) -> bool:
    """A move of this game that the live phrases lack is only a remark that sounds like one."""
    if command == "okay":
        return False
    verb = command.removeprefix("can ").removeprefix("whynot ").split()[0]
    return not (context.is_playing and verb in context.game.game.verbs)


def _take_from_elsewhere(context: Context, command: str) -> None:
    """It answers no question, and chooses nothing unless it was put plainly."""
    context.misses = 0
    for one in command.split("; "):
        declared, _ = find(context, one)
        is_choice = declared.kind is Kind.CHOICE and declared.is_available(context)
        if is_choice and not is_plain(context, one) and words_for(context, one, ""):
            return _doubt(context, "did-you-mean", one, "")
        run(context, one)
    return None


def _obey(context: Context, command: str) -> None:
    if sense_of(context, command) == "doubtful":
        return _doubt(context, "did-you-mean", command, "")
    if command == "undo" and context.trusted:
        context.learn(partial(own_words.unlearn, context, *context.trusted))
    context.misses, context.trusted = 0, None
    return obey(context, command)


def _doubt(context: Context, name: str, command: str, text: str, offer: str = "") -> None:
    """Nothing is done without a yes."""
    context.permit(Kind.MOVE)
    was_heard, is_final = context.source == "heard", command in final_commands(context)

    words, reply = offer or words_for(context, command, text), context.history.reply

    def take_as_said() -> None:
        context.text, context.misses = text or words, 0
        context.history.reply = reply  # "Repeat" meant what came before this question.
        if was_heard and text:
            own_words.learn(context, text, command)

    prompt = say(f"talk-{name}", words=words)
    question = suggestion(name, prompt, command, partial(own_words.unlearn, context, text, command))
    again = () if text else (command,)  # To say the words that were offered is to agree.
    question.options["yes"] = replace(question.options["yes"], learn=take_as_said, also=again)
    # A doubted answer belongs to its question, which another player's move may close.
    is_of_turn = is_answer(command) or find(context, command)[0].kind is Kind.MOVE
    context.ask(
        replace(
            question,
            scope="turn" if is_of_turn else "scene",
            audience=context.holder,
            is_final=is_final,
            is_fleeting=True,
        )
    )
