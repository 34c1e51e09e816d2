"""What a device is shown: the public view, and only what its own conversation may know."""

from functools import cache, lru_cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from zlib import crc32

from msgspec.structs import replace

from voicegame.dialog.commands import menus
from voicegame.dialog.context import Context
from voicegame.dialog.conversation import Conversation
from voicegame.dialog.live_phrases import is_answer, keymap
from voicegame.dialog.questions import Choice, Question
from voicegame.dialog.telling.wording import Wording
from voicegame.engine.rules import EVERYONE
from voicegame.games import GAMES
from voicegame.games.drawing import Button, Drawing, Spotlight
from voicegame.language.sentences import can_say, joined, say
from voicegame.table.match import Match
from voicegame.web.protocol import Invitation, Page, Player, TerminalScreen

# The shape in signs.svg for each command that has one.
SIGNS = {word: word for word in ("yes", "no", "cancel", "back", "skip", "more", "hint", "repeat")}
SIGNS |= {"ready": "yes", "question back": "cancel"}
HANDY = ("question back", "skip", "join", "set hands private", "hint", "more")
BROWSERS_KEYS = ("tab", "shift-tab", "pageup", "pagedown", "f5", "f6", "f7", "f8")


def turn_of(match: Match | None) -> str:
    """Names this point in this game, the same after the host has started again."""
    if match is None:
        return ""
    playthrough = match.playthrough
    landmark = (match.save and match.save.name, playthrough.moments[-1].step.move)
    return f"{playthrough.made}-{crc32(repr(landmark).encode()):x}"


@cache
def page_module(game: str) -> ModuleType | None:
    """The module `page` beside a game's rules. Without one, a game has words and buttons alone."""
    name = f"{GAMES[game].picture.__module__.rpartition('.')[0]}.page"
    return import_module(name) if not name.startswith(".") and find_spec(name) else None


def drawings(match: Match, moves: range) -> list[Drawing]:
    """Each of those moves as it is made, and then the table at rest."""
    names = tuple(seat.name for seat in match.seats)
    found = (_drawing(match, made, turn_of(match), names) for made in (*moves, None))
    return [drawing for drawing in found if drawing]


@lru_cache(16)  # Every device gets the same ones.
def _drawing(match: Match, made: int | None, _turn: str, names: tuple[str, ...]) -> Drawing | None:
    if not (module := page_module(match.game.name)):
        return None
    moment = match.playthrough.moments[-1 if made is None else made]
    board, events = match.playthrough.rules.public(moment.state), moment.events_for(EVERYONE)
    marks = match.game.reports.standings(board)
    leaders = [seat for seat, mark in enumerate(marks) if min(marks) < mark == max(marks)]
    if made is not None:
        light = Spotlight(moment.seat, moment.step.move, events, leaders)
    elif match.winners:
        light = Spotlight(None, (), events, match.winners, match.winners)
    else:
        light = Spotlight(match.mover, (), events, leaders)
    drawing: Drawing = module.draw(board, light, names, Wording(names).words)
    return replace(drawing, seat=light.seat, moment=made)


def page(context: Context, invitation: Invitation | None) -> Page:
    match, settings, is_paused = context.match, context.settings, context.table.is_paused
    choices, question = menus.choices(context), context.question
    # Quit stands apart and last, so that it never takes the place of a button just pressed.
    quits = [choice for choice in choices if _act(context, choice) == "quit"]
    choices = [choice for choice in choices if choice not in quits]
    extras = [choice for choice in choices if choice.is_extra]
    extras += menus.in_menu(context, "turn") + menus.in_menu(context, "always") + quits
    mover = match.seats[match.mover].name if match and context.is_playing else ""
    can_speak = context.ports.hardware.can_speak() and not settings.screen_reader
    keys = keymap(settings).items()
    return Page(
        title=say(f"{match.game.name}-title" if match else "page-title"),
        game=match.game.name if match and page_module(match.game.name) else "",
        banner=say("page-paused") if is_paused else _winners(match),
        players=_players(context, match) if match else [],
        cards=_cards(context, match) if match else [],
        question=question.prompt if question else "",
        choices=[_button(context, choice) for choice in choices if not choice.is_extra],
        waiting=say("page-waiting-for", name=mover) if mover else say("page-waiting"),
        extras=[] if is_paused else [_button(context, choice) for choice in extras],
        cheers=[_button(context, choice) for choice in menus.in_menu(context, "cheers")],
        keys={key: line for key, line in keys if key not in BROWSERS_KEYS},
        rate=settings.rate,
        speech_volume=settings.speech_volume,
        effects_volume=settings.effects_volume,
        host_speaks=context.is_host and can_speak,
        is_guest=not context.is_host,
        invitation=invitation,
        has_picture=settings.picture,
        wants_text=bool(question and _wants_name(question)),
        has_switch=settings.switch != "off",
    )


def terminal(conversation: Conversation) -> TerminalScreen:
    expectation = conversation.expectation
    grammar = expectation.grammar
    game, board = conversation.board or ("", None)
    return TerminalScreen(
        contexts=grammar.contexts,
        extra=grammar.extra,
        names=grammar.names,
        expected=expectation.expected,
        final=expectation.final,
        question=expectation.question,
        is_alone=expectation.is_alone,
        wants_name=expectation.wants_name,
        yes_is_a_move=expectation.yes_is_a_move,
        completions=conversation.all_completions(),
        game=game,
        board=board,
    )


def _wants_name(question: Question) -> bool:
    return bool(question.on_name) or "people" in question.listens


def _act(context: Context, choice: Choice) -> str:
    """The command that a choice comes to, though it may be picked by a number."""
    question = context.question
    option = question.options.get(choice.command) if question else None
    if option and isinstance(option.act, str):
        return option.act
    return "cancel" if option and option.also == ("cancel",) else choice.command


def _button(context: Context, choice: Choice) -> Button:
    """An answer's id names its question, so that a late tap cannot answer the next one."""
    command, line = choice.command, "-".join(["page-line", *choice.command.split()])
    asked_in = f"#{context.questions.count}" if is_answer(command) else ""
    words = say(line) if can_say(line) else command
    art, shape = _shape(context, choice)
    is_handy = choice.is_extra and command in HANDY and not context.questions.asked
    return Button(choice.label, words, shape, command + asked_in, art, is_handy)


def _shape(context: Context, choice: Choice) -> tuple[str, str]:
    """Whose art it is in, and its name."""
    match, act = context.match, _act(context, choice)
    module, (verb, _, rest) = match and page_module(match.game.name), act.partition(" ")
    if match and module and context.may_move and verb in match.game.verbs:
        move = tuple(act.split())
        if move in match.playthrough.moves():
            return "", module.shape_for(move, match.playthrough.view(match.mover))
    if verb == "game" and rest in GAMES and page_module(rest):
        return rest, "emblem"
    sign = next((SIGNS[word] for word in (choice.command, act) if word in SIGNS), "")
    return "page" if sign else "", sign


def _winners(match: Match | None) -> str:
    names = [match.seats[seat].name for seat in match.winners] if match else []
    return say("page-winners", names=joined(names), count=len(names)) if names else ""


def _players(context: Context, match: Match) -> list[Player]:
    players = []
    for number, seat in enumerate(match.seats):
        is_mover = number == match.mover and not match.winners
        guest = context.table.guests.get(context.table.device_of(seat))
        facts = {
            "you": context.seats == [number],
            "bot": seat.bot,
            "away": guest and guest.is_away and not seat.bot,
            "turn": is_mover,
            "won": number in match.winners,
        }
        status = ", ".join(say(f"page-status-{fact}") for fact, holds in facts.items() if holds)
        players.append(Player(seat.name, status, is_mover or number in match.winners))
    return players


def _cards(context: Context, match: Match) -> list[Button]:
    seat, module = context.shown_seat, page_module(match.game.name)
    if seat is None or module is None:
        return []
    cards: list[Button] = module.cards(match.playthrough.view(seat), Wording().words)
    return [replace(card, id=card.command) for card in cards]
