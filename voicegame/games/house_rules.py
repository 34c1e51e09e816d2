"""A game's counts as a family has changed them."""

from collections.abc import Iterable, Mapping

from voicegame.games import GAMES
from voicegame.games.game import Game
from voicegame.problem import Mistake, Problem

HEAD_START = "head_start"  # a part: the number of the player who has one, or 0


def parts_for(
    game: Game, version: int, named: Iterable[str], counts: Mapping[str, int]
) -> dict[str, int]:
    """Rules and counts that belong to another game are left for that game."""
    parts = dict(game.versions[version])
    for name in named:
        parts |= game.house_rules.get(name, {}) if owner_of(name, game) is game else {}
    return parts | {part: n for part, n in counts.items() if owner_of(part, game) is game}


def owner_of(rule: str, first: Game | None = None) -> Game:
    """The game that has a house rule or a part of this name."""
    for game in [*filter(None, [first]), *GAMES.values()]:
        if rule in game.house_rules or rule in game.limits:
            return game
    raise Mistake("lobby-no-rule", rule="".join(filter(str.isprintable, rule[:40])))


def rules_on(game: Game, parts: dict[str, int]) -> tuple[list[str], dict[str, int]]:
    """The named house rules that these counts amount to, and the counts that differ besides."""
    named = [name for name, own in game.house_rules.items() if own.items() <= parts.items()]
    usual = parts_for(game, game.version_of(parts), named, {})
    return named, {part: n for part, n in parts.items() if n != usual[part] and part != HEAD_START}


def check(game: Game, parts: dict[str, int], seats: int) -> None:
    """Raises Problem for counts that cannot make a finished game."""
    for part, count in parts.items():
        if part not in game.limits:
            raise Mistake("lobby-no-rule", rule=part)
        limit = range(seats + 1) if part == HEAD_START else game.limits[part]
        if count not in limit:
            raise Mistake("lobby-rule-range", rule=part, least=limit[0], most=limit[-1])
    if reason := game.fault(parts, seats):
        raise Problem(reason)
