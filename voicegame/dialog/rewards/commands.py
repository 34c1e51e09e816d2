"""The commands that ask for the tally, stickers, records or a best of three."""

from typing import TYPE_CHECKING

from voicegame.dialog.family.players import place_of
from voicegame.dialog.rewards import series, stickers, tally

if TYPE_CHECKING:
    from voicegame.dialog.conversation import Conversation


def obey(talk: "Conversation", command: str) -> bool:
    players = talk.scene.players
    match command.split():
        case ["stickers" | "records" as kind, *who]:
            seats = [players[place_of(talk, who[0])]] if who and players else players
            stickers.tell(talk, kind, seats)
        case ["series", "score"] if talk.match and talk.match.table.setup.round:
            series.tell(talk, talk.match.table)
        case _ if not talk.is_host:
            return False
        case ["series"]:
            series.begin(talk)
        case ["tally"] | ["series", "score"]:
            tally.tell(talk)
        case ["tally", "reset"]:
            tally.ask_to_reset(talk)
        case _:
            return False
    return True
