"""What a device is shown: the public view, and only what its own conversation may know."""

from collections.abc import Collection
from functools import cache, lru_cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from zlib import crc32

from voicegame.dialog.conversation import Conversation
from voicegame.dialog.own_words import keymap
from voicegame.dialog.questions import Choice
from voicegame.dialog.telling.wording import Wording
from voicegame.engine.rules import EVERYONE
from voicegame.games import GAMES
from voicegame.games.drawing import Button, Drawing
from voicegame.language.sentences import joined, say
from voicegame.match.match import Match
from voicegame.web.protocol import Invitation, Page, Player, Terminal

CHEERS = ("well-done", "good-luck", "oops", "hooray", "your-turn")
_IN_A_GAME = ("turn", "last", "rules", "pause")
_EVERYWHERE = ("repeat", "help", "slower", "faster")


def turn_of(match: Match | None) -> str:
    """Names this point in this game, the same after the host has started again."""
    if match is None:
        return ""
    table = match.table
    landmark = (match.save and match.save.name, table.moments[-1].step.move)
    return f"{table.made}-{crc32(repr(landmark).encode()):x}"


@cache
def artist(game: str) -> ModuleType | None:
    """The module `page` beside a game's rules. Without one, a game has words and buttons alone."""
    name = f"{GAMES[game].picture.__module__.rpartition('.')[0]}.page"
    return import_module(name) if not name.startswith(".") and find_spec(name) else None


def drawings(match: Match, moves: range) -> list[Drawing]:
    """The table after each of those moves."""
    names = tuple(seat.name for seat in match.seats)
    return [d for made in moves if (d := _drawing(match, made, turn_of(match), names))]


@lru_cache(8)  # Every device gets the same one.
def _drawing(match: Match, made: int, _turn: str, names: tuple[str, ...]) -> Drawing | None:
    moment, module = match.table.moments[made], artist(match.game.name)
    board, events = match.table.rules.public(moment.state), moment.events_for(EVERYONE)
    return module.draw(board, events, names, Wording(names).words) if module else None


def page(talk: Conversation, away: Collection[int], invitation: Invitation | None) -> Page:
    match, settings, is_paused = talk.match, talk.settings, talk.inputs.is_paused
    is_shared = bool(invitation) or not talk.is_host
    choices = talk.choices()
    buttons = [Button(c.label, c.command, _shape(talk, c)) for c in choices if not c.is_extra]
    asks = [*_IN_A_GAME * talk.scene.is_playing, *_EVERYWHERE, "who" if is_shared else "invite"]
    is_watching = talk.scene.is_playing and not (buttons or talk.is_host or talk.scene.earshot)
    extras = [
        *[_button("seat")] * is_watching,
        *(Button(c.label, c.command) for c in choices if c.is_extra),
        *map(_button, asks),
    ]
    cheers = [Button(say(f"web-cheer-{c}"), say(f"page-line-{c}")) for c in CHEERS if is_shared]
    mover = match.seats[match.table.mover].name if match and talk.scene.is_playing else ""
    return Page(
        title=say(f"{match.game.name}-title" if match else "page-title"),
        game=match.game.name if match and artist(match.game.name) else "",
        banner=say("page-paused") if is_paused else _winners(match),
        players=_players(talk, match, away) if match else [],
        cards=_cards(talk, match) if match else [],
        question=talk.question.prompt if talk.question and not is_paused else "",
        choices=buttons,
        waiting=say("page-waiting-for", name=mover) if mover else say("page-waiting"),
        extras=[] if is_paused else extras,
        cheers=[] if is_paused else cheers,
        keys=keymap(settings),
        rate=settings.rate,
        speech_volume=settings.speech_volume,
        effects_volume=settings.effects_volume,
        host_speaks=talk.is_host and talk.device.can_speak() and not settings.screen_reader,
        is_guest=not talk.is_host,
        invitation=invitation if talk.is_host else None,
    )


def terminal(talk: Conversation) -> Terminal:
    expectation = talk.expectation
    grammar = expectation.grammar
    game, board = talk.board or ("", None)
    labels = [choice.label.lower() for choice in talk.scene.choices()]
    return Terminal(
        contexts=grammar.contexts,
        extra=grammar.extra,
        names=grammar.names,
        expected=expectation.expected,
        final=expectation.final,
        question=expectation.question,
        is_alone=len(talk.match.seats_of(talk.device_id)) == 1 if talk.match else True,
        wants_name=expectation.wants_name,
        yes_is_a_move=expectation.yes_is_a_move,
        completions=list(dict.fromkeys([*labels, *talk.scene.completions()])),
        game=game,
        board=board,
    )


def _button(name: str) -> Button:
    return Button(say(f"page-extra-{name}"), say(f"page-line-{name}"))


def _shape(talk: Conversation, choice: Choice) -> str:
    match, move = talk.match, tuple(choice.command.split())
    module = match and artist(match.game.name)
    if match and module and talk.scene.is_playing and move[0] in match.game.verbs:
        return str(module.shape_for(move, match.table.view(match.table.mover)))
    return ""


def _winners(match: Match | None) -> str:
    names = [match.seats[seat].name for seat in match.table.winners] if match else []
    return say("page-winners", names=joined(names), count=len(names)) if names else ""


def _players(talk: Conversation, match: Match, away: Collection[int]) -> list[Player]:
    table, own = match.table, match.seats_of(talk.device_id)
    players = []
    for number, seat in enumerate(match.seats):
        is_mover = number == table.mover and not table.winners
        facts = {
            "you": own == [number],
            "bot": seat.bot,
            "away": number in away,
            "turn": is_mover,
            "won": number in table.winners,
        }
        status = ", ".join(say(f"page-status-{fact}") for fact, holds in facts.items() if holds)
        players.append(Player(seat.name, status, is_mover or number in table.winners))
    return players


def _cards(talk: Conversation, match: Match) -> list[Button]:
    seat, module = talk.shown_seat, artist(match.game.name)
    if seat is None or module is None:
        return []
    cards: list[Button] = module.cards(match.table.view(seat), Wording().words)
    return cards
