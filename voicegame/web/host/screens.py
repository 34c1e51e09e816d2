"""What a device is shown: the public view, and only what its own conversation may know."""

from functools import lru_cache
from zlib import crc32

from msgspec.structs import replace

from voicegame.dialog.commands import menus
from voicegame.dialog.context import Context
from voicegame.dialog.conversation import Conversation
from voicegame.dialog.live_phrases import keymap
from voicegame.dialog.questions import Question
from voicegame.dialog.telling.wording import Wording
from voicegame.engine.rules import EVERYONE
from voicegame.games.drawing import Button, Drawing, Spotlight
from voicegame.language.sentences import joined, say
from voicegame.table.match import Match
from voicegame.web.host.buttons import Buttons, page_module
from voicegame.web.protocol import Invitation, Page, Player, TerminalScreen

BROWSERS_KEYS = ("tab", "shift-tab", "pageup", "pagedown", "f5", "f6", "f7", "f8")


def turn_of(match: Match | None) -> str:
    """Names this point in this game, the same after the host has started again."""
    if match is None:
        return ""
    playthrough = match.playthrough
    name = match.save.name if match.save else None
    return _turn_name(playthrough.made, name, playthrough.moments[-1].step.move)


@lru_cache(4)
def _turn_name(made: int, *landmark: object) -> str:
    return f"{made}-{crc32(repr(landmark).encode()):x}"


def drawings(match: Match, moves: range) -> list[Drawing]:
    """Each of those moves as it is made, and then the table at rest."""
    names, turn = tuple(seat.name for seat in match.seats), turn_of(match)
    found = (_drawing(match, made, turn, names) for made in (*moves, None))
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


class Screens:
    """One device's. While it follows other people's moves, its controls are made only once."""

    def __init__(self, conversation: Conversation) -> None:
        self._conversation, self._context = conversation, conversation.context
        self._last: Page | TerminalScreen | None = None
        self._standing: object = None

    def page(self, invitation: Invitation | None) -> Page:
        context, last = self._context, self._kept()
        if isinstance(last, Page):
            return _with_play(last, context)
        self._last = page(context, invitation)
        return self._last

    def terminal(self) -> TerminalScreen:
        if isinstance(last := self._kept(), TerminalScreen):
            return replace(last, board=self._context.game.playthrough.public)
        self._last = terminal(self._conversation)
        return self._last

    def _kept(self) -> Page | TerminalScreen | None:
        before, self._standing = self._standing, _standing(self._context)
        return self._last if before and before == self._standing else None


def _standing(context: Context) -> object:
    """All that a guest's controls depend on while others play. None at any other time."""
    guest, match = context.guest, context.match
    if not (guest and match) or match.winners or context.is_waiting or context.questions.front:
        return None
    return match, match.seats, guest.person, guest.cover, context.table.is_paused, context.settings


def page(context: Context, invitation: Invitation | None) -> Page:
    match, settings, is_paused = context.match, context.settings, context.table.is_paused
    choices, question = menus.choices(context), context.question
    # Quit stands apart and last, so that it never takes the place of a button just pressed.
    buttons = Buttons(context)
    quits = [choice for choice in choices if buttons.act_of(choice) == "quit"]
    choices = [choice for choice in choices if choice not in quits]
    extras = [choice for choice in choices if choice.is_extra]
    extras += menus.in_menu(context, "turn") + menus.in_menu(context, "always") + quits
    can_speak = context.ports.hardware.can_speak() and not settings.screen_reader
    keys = keymap(settings).items()
    controls = Page(
        title=say(f"{match.game.name}-title" if match else "page-title"),
        game=match.game.name if match and page_module(match.game.name) else "",
        banner=say("page-paused") if is_paused else _winners(match),
        question=question.prompt if question else "",
        choices=[buttons.make(choice) for choice in choices if not choice.is_extra],
        extras=[] if is_paused else [buttons.make(choice) for choice in extras],
        cheers=[buttons.make(choice) for choice in menus.in_menu(context, "cheers")],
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
    return _with_play(controls, context)


def _with_play(controls: Page, context: Context) -> Page:
    match = context.match
    mover = match.seats[match.mover].name if match and not match.winners else ""
    return replace(
        controls,
        players=_players(context, match) if match else [],
        cards=_cards(context, match) if match else [],
        waiting=say("page-waiting-for", name=mover) if mover else say("page-waiting"),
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
        is_asking=expectation.is_asking,
        offered=expectation.offered,
        undos=expectation.undos,
        forgettings=expectation.forgettings,
        completions=conversation.all_completions(),
        game=game,
        board=board,
    )


def _wants_name(question: Question) -> bool:
    return bool(question.on_name) or "people" in question.listens


def _winners(match: Match | None) -> str:
    names = [match.seats[seat].name for seat in match.winners] if match else []
    return say("page-winners", names=joined(names), count=len(names)) if names else ""


def _players(context: Context, match: Match) -> list[Player]:
    players, own = [], context.seats
    for number, seat in enumerate(match.seats):
        is_mover = number == match.mover and not match.winners
        guest = context.table.guests.get(context.table.device_of(seat))
        facts = {
            "you": own == [number],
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
