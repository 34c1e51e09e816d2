"""Choosing house rules, and saying which are on."""

from voicegame.dialog.commands.arguments import NOBODY_YET, NUMBER, PLAYER, WORD, no_lesson
from voicegame.dialog.commands.declaration import Who, command
from voicegame.dialog.commands.leaving import wish
from voicegame.dialog.context import Context, Kind
from voicegame.dialog.questions import Option, numbered, way_back
from voicegame.dialog.telling.reports import house_sentence, part_in_words
from voicegame.engine.record import MOST_SEATS, Seat
from voicegame.games import GAMES, house_rules
from voicegame.games.game import Game
from voicegame.games.house_rules import HEAD_START, owner_of
from voicegame.language.sentences import can_say, say
from voicegame.table.wishes import Wish


@command("house", who=Who.GUEST, menu="games")
def tell_rules(context: Context) -> None:
    match = context.match
    on = [house_sentence(game, _parts(context, game)) for game in _games(context)]
    if match and match.setup.parts.get(HEAD_START):
        ahead = match.seats[match.setup.parts[HEAD_START] - 1]
        on.append(say("table-head-start", name=ahead.name))
    context.say_text(" ".join(filter(None, on)) or say("table-house-none"))
    if match and (plan := context.table.next_setup()):
        coming = house_sentence(match.game, plan.parts)
        if coming != house_sentence(match.game, match.setup.parts):
            context.say("table-house-next", rules=coming or say("table-house-off"))


@command("house", who=Who.HOST, needs=[no_lesson], menu="games")
def offer_rules(context: Context) -> None:
    tell_rules(context)
    options = [
        Option(say(f"{game.name}-house-{name}").capitalize(), f"house {name}")
        for game in _games(context)
        for name in game.house_rules
    ]
    options += [Option(say(f"table-option-{n}"), f"house {n}") for n in ("head-start", "off")]
    context.ask(numbered("house", say("table-house-which"), [*options, way_back()]))


@command("house", WORD, kind=Kind.CHOICE, who=Who.HOST, needs=[no_lesson])
def choose(context: Context, name: str) -> None:
    """It takes the place of any other rule for the same parts."""
    game, settings = owner_of(name), context.settings
    own = game.house_rules[name]
    kept = [n for n in settings.house_rules if own.keys().isdisjoint(game.house_rules.get(n, ()))]
    rules = {part: count for part, count in settings.rules.items() if part not in own}
    if can_say(f"{game.name}-house-{name}-note"):
        context.say(f"{game.name}-house-{name}-note")
    _wish_counts(context, game, own, say(f"{game.name}-house-{name}"))
    context.change(house_rules=(*kept, name), rules=rules)


@command("house off", kind=Kind.CHOICE, who=Who.HOST, needs=[no_lesson])
def by_the_book(context: Context) -> None:
    context.change(house_rules=(), rules={})
    wish(context, Wish("by the book"), say("table-house-off"))


@command("house head-start", kind=Kind.CHOICE, who=Who.HOST, needs=[no_lesson])
def ask_who_is_ahead(context: Context) -> None:
    if len(context.players) < 2:
        head_start(context, NOBODY_YET)
        return
    options = [
        Option(seat.name or say("table-player", number=n), f"house head-start @{n}")
        for n, seat in enumerate(context.players, 1)
    ]
    context.ask(numbered("head-start", say("table-head-start-who"), options))


@command("house head-start", PLAYER, kind=Kind.CHOICE, who=Who.HOST, needs=[no_lesson])
def head_start(context: Context, seat: Seat) -> None:
    said = say("table-head-start", name=seat.name or say("table-first-player"))
    wish(context, Wish("head start", seat.player), said)


@command("rule", WORD, NUMBER, kind=Kind.CHANGE, who=Who.HOST, needs=[no_lesson])
def set_count(context: Context, part: str, count: int) -> None:
    game = owner_of(part, GAMES.get(context.game_name or ""))
    seats = len(context.match.seats) if context.match else MOST_SEATS
    house_rules.check(game, _parts(context, game) | {part: count}, seats)
    _wish_counts(context, game, {part: count}, part_in_words(game, part, count))
    if part != HEAD_START:  # That belongs to one table.
        context.change(rules=context.settings.rules | {part: count})


def _games(context: Context) -> list[Game]:
    return [game for game in GAMES.values() if context.game_name in (None, game.name)]


def _parts(context: Context, game: Game) -> dict[str, int]:
    if context.match and context.match.game is game:
        return context.match.setup.parts
    return house_rules.parts_for(game, 1, context.settings.house_rules, context.settings.rules)


def _wish_counts(context: Context, game: Game, counts: dict[str, int], rule: str) -> None:
    if context.match and context.match.game is not game:
        context.say("table-house-elsewhere", rule=rule, game=say(f"{game.name}-chosen"))
    else:
        wanted = Wish("counts", word=game.name, counts=counts)
        wish(context, wanted, say("table-house-on", rule=rule))
