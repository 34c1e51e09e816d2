"""How many games each player has won."""

from typing import TYPE_CHECKING

from voicegame.dialog.questions import confirm
from voicegame.dialog.telling.commentary import Commentary
from voicegame.engine.note import Note, listing, note
from voicegame.engine.record import sound_of
from voicegame.language.sentences import say

if TYPE_CHECKING:
    from voicegame.dialog.conversation import Conversation


def news(talk: "Conversation", commentary: Commentary) -> list[Note]:
    """For those at the table, after a game."""
    known = {sound_of(name): wins for name, wins in talk.store.wins().items()}
    wins = [known.get(sound_of(seat.name), 0) for seat in commentary.table.setup.seats]
    if commentary.has_story and sum(wins) <= len(commentary.table.winners):
        return []  # It would only say again who has just won.
    each = (note("play-wins", seat, wins=number) for seat, number in enumerate(wins))
    return [note("play-tally", wins=listing(each, "comma"))]


def tell(talk: "Conversation") -> None:
    wins = sorted(talk.store.wins().items(), key=lambda pair: -pair[1])
    if talk.match and len(people := talk.match.table.setup.people) == 1:
        own = sound_of(talk.match.seats[people[0]].name)
        wins = [(say("talk-who-you") if sound_of(n) == own else n, count) for n, count in wins]
    if wins:
        talk.say("play-tally", wins=", ".join(say("play-wins", name=n, wins=w) for n, w in wins))
    else:
        talk.say("help-no-wins")


def ask_to_reset(talk: "Conversation") -> None:
    def reset() -> None:
        talk.store.clear_wins()
        talk.say("help-reset")

    talk.ask(confirm("reset", say("help-confirm-reset"), reset, talk.prompt))
