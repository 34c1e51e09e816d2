"""Choosing house rules, and saying which are on."""

from functools import partial
from typing import TYPE_CHECKING

from voicegame.dialog.family import wishes
from voicegame.dialog.family.players import name_of
from voicegame.dialog.questions import Option, numbered, way_back
from voicegame.dialog.telling.reports import house_sentence
from voicegame.engine.record import MOST_SEATS, Setup
from voicegame.games import GAMES, house_rules
from voicegame.games.game import Game
from voicegame.games.house_rules import HEAD_START, owner_of
from voicegame.language.sentences import say

if TYPE_CHECKING:
    from voicegame.dialog.conversation import Conversation


def obey(talk: "Conversation", command: str) -> bool:
    match command.split():
        case ["house"]:
            _offer(talk)
        case ["house", "off"]:
            talk.change(house_rules=(), rules={})
            talk.scene.wish(_by_the_book, say("table-house-off"))
        case ["house", "head-start"] if len(talk.scene.players) > 1:
            _ask_who(talk)
        case ["house", "head-start", *who]:
            _head_start(talk, name_of(talk, who[0] if who else "@me"))
        case ["house", name]:
            _choose(talk, owner_of(name), name)
        case ["rule", part, number]:
            _count(talk, part, int(number))
        case _:
            return False
    return True


def _by_the_book(plan: Setup) -> Setup:
    game = GAMES[plan.game]
    return wishes.counts(plan.game, game.versions[game.version_of(plan.parts)], plan)


def _parts(talk: "Conversation", game: Game) -> dict[str, int]:
    if talk.match and talk.match.game is game:
        return talk.match.table.setup.parts
    return house_rules.parts_for(game, 1, talk.settings.house_rules, talk.settings.rules)


def _offer(talk: "Conversation") -> None:
    games = [game for game in GAMES.values() if talk.scene.game_name in (None, game.name)]
    on = " ".join(filter(None, (house_sentence(game, _parts(talk, game)) for game in games)))
    if talk.match and talk.match.table.setup.parts.get(HEAD_START):
        ahead = talk.match.seats[talk.match.table.setup.parts[HEAD_START] - 1]
        on = f"{on} {say('table-head-start', name=ahead.name)}".strip()
    talk.say_text(on or say("table-house-none"))
    if talk.match and (plan := talk.scene.table_to_keep()):
        game = talk.match.game
        if (coming := house_sentence(game, plan.parts)) != house_sentence(game, _parts(talk, game)):
            talk.say("table-house-next", rules=coming or say("table-house-off"))
    options = [
        Option(say(f"{game.name}-house-{name}").capitalize(), partial(_choose, talk, game, name))
        for game in games
        for name in game.house_rules
    ]
    options += [
        talk.option(f"table-option-{name}", f"house {name}") for name in ("head-start", "off")
    ]
    talk.ask(numbered(say("table-house-which"), [*options, way_back(talk.prompt)], "house"))


def _choose(talk: "Conversation", game: Game, name: str) -> None:
    """It takes the place of any other rule for the same parts."""
    own, settings = game.house_rules[name], talk.settings
    kept = [n for n in settings.house_rules if own.keys().isdisjoint(game.house_rules.get(n, ()))]
    rules = {part: count for part, count in settings.rules.items() if part not in own}
    _wish(talk, game, own, say(f"{game.name}-house-{name}"))
    talk.change(house_rules=(*kept, name), rules=rules)


def _count(talk: "Conversation", part: str, count: int) -> None:
    game = owner_of(part, GAMES.get(talk.scene.game_name or ""))
    seats = len(talk.match.seats) if talk.match else MOST_SEATS
    house_rules.check(game, _parts(talk, game) | {part: count}, seats)
    _wish(talk, game, {part: count}, say("table-count", part=part.replace("_", " "), count=count))
    if part != HEAD_START:  # That belongs to one table.
        talk.change(rules=talk.settings.rules | {part: count})


def _wish(talk: "Conversation", game: Game, parts: dict[str, int], rule: str) -> None:
    if talk.match and talk.match.game is not game:
        talk.say("table-house-elsewhere", rule=rule, game=say(f"{game.name}-chosen"))
    else:
        talk.scene.wish(partial(wishes.counts, game.name, parts), say("table-house-on", rule=rule))


def _ask_who(talk: "Conversation") -> None:
    options = [
        Option(
            seat.name or say("table-player", number=place + 1),
            partial(_head_start, talk, seat.name),
        )
        for place, seat in enumerate(talk.scene.players)
    ]
    talk.ask(numbered(say("table-head-start-who"), options, "head-start"))


def _head_start(talk: "Conversation", name: str) -> None:
    said = say("table-head-start", name=name or say("table-first-player"))
    talk.scene.wish(partial(wishes.head_start, name), said)
