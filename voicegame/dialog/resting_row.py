"""The one row that a braille display is left on after a prompt: what is needed in order to act."""

import re

from voicegame.dialog.context import Context
from voicegame.dialog.questions import Question
from voicegame.dialog.scenes.playing import good_move
from voicegame.language.braille import room_in
from voicegame.language.sentences import can_say, joined, say


def rest(context: Context) -> None:
    """For a prompt. Any other reply, such as the score, is itself what matters."""
    if not context.settings.braille:
        return
    room = room_in(context.settings.braille)

    def first_to_fit(forms: list[str]) -> str:
        return next((form for form in forms if len(form) <= room), "")

    row = first_to_fit(_forms(context))
    if context.holder is None:
        context.ports.output.rest(row)
    else:
        context.ports.output.rest(first_to_fit(_whose_turn(context)), secret_row=row)


def _forms(context: Context) -> list[str]:
    """Fullest first. With none that fits, the display stays on the prompt's last row."""
    question = context.question
    if question and question.prompt:
        may_show = question.audience in (None, *context.earshot)
        return _asking(context, question) if may_show else []
    if context.table.is_paused:
        return [say("braille-paused"), say("braille-paused-short")]
    if not context.is_playing:
        return _winners(context)
    if not context.is_waiting:
        return _whose_turn(context)
    match, commentary = context.game, context.commentary
    if context.needs_ready:
        word = "ready" if context.hands == "private" else "hand"
        return _named(context, [say("braille-say", words=word), say("braille-press-enter")])
    if context.is_lesson:
        [words] = commentary.phrases([good_move(match)])
        return [say("braille-say", words=words), words, say("braille-press-enter")]
    notes = match.game.glance(match.playthrough.view(match.mover))
    return _named(context, [commentary.to().sentence(note) for note in notes])


def _named(context: Context, rows: list[str]) -> list[str]:
    """Where people share a device, the name is given too if it costs no fact."""
    if len(context.seats) == 1:
        return rows
    name = context.game.seats[context.game.mover].name
    return [form for row in rows for form in (say("braille-named", name=name, row=row), row)]


def _whose_turn(context: Context) -> list[str]:
    if not context.is_playing:
        return []
    name = context.game.seats[context.game.mover].name
    nameless = "braille-your-turn" if context.is_waiting else "braille-not-your-turn"
    return [say("braille-turn", name=name), say(nameless)]


def _winners(context: Context) -> list[str]:
    match = context.match
    if not (match and match.winners):
        return []
    if list(match.winners) == [context.commentary.you]:
        return [say("braille-you-won")]
    return [say("braille-won", names=joined([match.seats[seat].name for seat in match.winners]))]


def _asking(context: Context, question: Question) -> list[str]:
    sentences = re.split(r"(?<=[.!?]) ", question.prompt)
    asks = [sentence for sentence in sentences if sentence.endswith("?")][-1:] or sentences[:1]
    short = f"braille-{'confirm' if question.takes_yes else 'ask'}-{question.name}"
    if can_say(short):
        asks.append(say(short))
    if not context.questions.asked:  # So it is the question that follows a game, if one has ended.
        asks = [f"{won} {ask}" for won in _winners(context) for ask in asks] + asks
    if question.takes_yes:  # These answers can be guessed, so they are the first thing to go.
        answers = say("braille-yes-or-no")
        return [*(form for ask in asks for form in (f"{ask} {answers}", ask)), answers]
    numbers = [key for key in question.options if key.isdecimal()]
    if len(numbers) < 2:  # A list of one is its own best row.
        return [] if question.is_listed else asks
    answers = say("braille-numbers", first=numbers[0], last=numbers[-1])
    return [*(ask if answers in ask else f"{ask} {answers}" for ask in asks), *asks, answers]
