"""What the game recalls of a person, and what it has for them next. All of it is in their saves."""

from collections.abc import Iterator

from voicegame.engine.note import Note, note
from voicegame.games import GAMES, STORIES
from voicegame.games.house_rules import rules_on
from voicegame.games.story import Past
from voicegame.language.default_names import bot_names
from voicegame.language.sentences import say
from voicegame.table import scores
from voicegame.table.people import Person
from voicegame.table.store import Outcome
from voicegame.table.table import Table


class Memories:
    """Its notes call the person seat 0, unless they are given another."""

    def __init__(self, table: Table, person: Person) -> None:
        self._person = person
        self._games: list[tuple[Outcome, str]] = [  # newest first, each with their seat's name
            (outcome, seat.name)
            for outcome in table.store.outcomes()
            for seat in outcome.setup.seats
            if scores.owner(table, seat) == person.id
        ]

    def past(self, game: str, seat: int = 0) -> Past:
        played = [(o, name) for o, name in self._games if o.setup.game == game and not o.is_stopped]
        prizes = [name in outcome.winners or _bots_won(outcome) for outcome, name in played]
        # Two children's keepsakes should differ, and stay the same when one is renamed.
        start = sum(map(ord, "".join(self._person.known_as[:1])))
        return Past(seat, len(prizes), sum(prizes), any(prizes[:1]), start)

    def keepsakes(self, only: str | None = None) -> list[Note]:
        games = [game for game in STORIES if only in (None, game)]
        return [kept for game in games for kept in STORIES[game].kept(self.past(game))]

    def recollection(self) -> list[Note]:
        """One true thing, and another kind of thing after each game."""
        if not self._games:
            return []
        last, name = self._games[0]
        title = say(f"{last.setup.game}-nickname")
        things = [
            note("story-recall-won" if name in last.winners else "story-recall-played", game=title)
        ]
        feats = [f for outcome, own in self._games[::-1] for f in outcome.feats if f.name == own]
        if stickers := scores.Album(feats).stickers:
            things.append(note("story-recall-sticker", sticker=say(stickers[-1])))
        things += self.keepsakes()
        return [things[(len(self._games) - 1) % len(things)]]

    def suggestion(self) -> list[Note]:
        """It changes with each game that they play, so that nothing is pressed on them."""
        untried = list(self._untried())
        return [untried[max(len(self._games) - 1, 0) % len(untried)]] if untried else []

    def _untried(self) -> Iterator[Note]:
        setups = [outcome.setup for outcome, _ in self._games]
        for game in GAMES.values():
            played = [setup.parts for setup in setups if setup.game == game.name]
            for version in game.versions if played else [1]:
                if version not in map(game.version_of, played):
                    yield note(f"{game.name}-try-{version}")
            used = {rule for parts in played for rule in rules_on(game, parts)[0]}
            for rule in [rule for rule in game.house_rules if played and rule not in used][:1]:
                yield note("story-try-rule", rule=say(f"{game.name}-house-{rule}"))
        met = {seat.name for setup in setups for seat in setup.seats}
        for bot in [name for name in bot_names() if name not in met][:1]:
            yield note("story-try-bot", bot=bot)
        if not any(setup.round for setup in setups):
            yield note("story-try-series")


def _bots_won(outcome: Outcome) -> bool:
    return all(seat.bot for seat in outcome.setup.seats if seat.name in outcome.winners)
