"""A hand in one short row, for a braille display."""

from collections import Counter

from voicegame.engine.note import Listing, Note, listing, note
from voicegame.games.donkey.parts import CARDS
from voicegame.games.donkey.state import View


def glance(view: View) -> list[Note]:
    """The whole hand, and then less and less of it, keeping the cards that are of most use."""
    counts = Counter(view.hand)
    held = [card for card in CARDS if counts[card]]
    useful = (view.fruit, "joker", "repair" if view.broken else "bridge", "minus")
    best = [card for card in dict.fromkeys([*useful, *held]) if counts[card]]

    def listed(cards: list[str]) -> Listing:
        return listing(
            (note("braille-donkey-cards", card=c, count=counts[c]) for c in cards), "comma"
        )

    forms = [note("braille-donkey-hand", cards=listed(held))]
    for kept in reversed(range(1, len(best))):
        more = sum(counts[card] for card in best[kept:])
        forms.append(note("braille-donkey-part", cards=listed(best[:kept]), more=more))
    return [*forms, note("braille-donkey-count", count=len(view.hand))]
