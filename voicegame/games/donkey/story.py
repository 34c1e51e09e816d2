"""Dashing Donkey told as a story."""

from collections.abc import Iterator, Sequence

from voicegame.engine.note import Cue, Note, listing, note, who
from voicegame.engine.rules import Event
from voicegame.games.donkey import standings, stickers, tale
from voicegame.games.donkey.narration import basket, cards, pan, result
from voicegame.games.donkey.reports import phrase
from voicegame.games.donkey.rules import FIX, PLAY, SWAP, as_joker, is_useful, moves, without_joker
from voicegame.games.donkey.state import Board, View
from voicegame.games.story import ALWAYS, NARRATOR, SELDOM, Remark, Seen, Story, quote

PLACES = ("bank", "river", "town")  # along the bridge


def opening(board: Board) -> list[Note]:
    return [note("donkey-story-opening", None, Cue("theme-donkey"), pieces=board.length)]


def narrate(seen: Sequence[Seen], people: Sequence[int]) -> list[Note]:
    move = seen[-1]
    notes = [told for event in move.events for told in _notes(event, move)]
    if move.after.winners:
        return [*notes, *_ending(move, people)]
    notes += standings.tell(seen)
    if move.find("piece") and len(move.after.unlaid) == 1:
        notes.append(note("donkey-story-one-left"))
    return notes


def secrets(events: Sequence[Event]) -> list[Note]:
    """The key is the same for every card, so that the choice of a telling gives nothing away."""
    drawn = [card for event in events for card in event.facts["cards"]]
    key = "donkey-story-draw" if len(drawn) == 1 else "donkey-story-new-hand"
    return [note(key, events[0].seat, cards=cards(drawn), card=drawn[0])] if drawn else []


def together(row: Sequence[Seen]) -> Note | None:
    if any([event.kind for event in move.events] != ["discard"] for move in row):
        return None
    first, *rest = ((move.seat, _one(move.events[0].facts["fruit"])) for move in row)
    clauses = [note("donkey-story-row-first", first[0], one=first[1])]
    clauses += [note("donkey-story-row-next", seat, one=one) for seat, one in rest]
    return note("donkey-story-row", None, Cue("card", times=len(row)), all=listing(clauses))


def stakes(seen: Sequence[Seen], seat: int, is_person: bool) -> list[Note]:
    """Only what has changed since the seat's last turn."""
    board = seen[-1].after
    before = next((move.before for move in reversed(seen) if move.seat == seat), seen[0].before)
    outcome = _last_piece(board, seat)
    if outcome is None or outcome == _last_piece(before, seat):
        is_news = is_person and board.broken and not before.broken
        return [note("donkey-story-needs-fix")] if is_news else []
    if outcome == [seat]:
        return [note("donkey-story-could-win", seat)]
    key = "donkey-story-would-tie" if seat in outcome else "donkey-story-would-lose"
    return [note(key, others=who(outcome))] if is_person else []


def prompt(view: View) -> list[Note]:
    """One way to play each card that helps, and a discard if none of them adds a fruit."""
    legal = moves(view)
    useful = [move for move in legal if is_useful(view, move)]
    removals = [move for move in useful if move[0] == "remove"]
    plain = [move for move in useful if move[0] not in ("joker", "remove")]
    plain += removals if len(removals) < 2 else [("remove",)]
    choices = [phrase(view.fruit, move) for move in plain]
    if as_joker(FIX) in legal and FIX not in legal:
        choices.insert(0, phrase(view.fruit, as_joker(FIX)))
    elif any(move[0] == "joker" for move in useful):
        choices.append(note("donkey-story-use-joker"))
    discards = [SWAP] if SWAP in legal else [move for move in legal if move[0] == "discard"]
    if not any(without_joker(move) in (PLAY, FIX) for move in useful):
        choices += [phrase(view.fruit, move) for move in discards[:1]]
    *some, last = choices or [phrase(view.fruit, legal[0])]
    if some:
        return [note("donkey-story-choices", some=listing(some, "comma"), last=last)]
    return [note(f"donkey-story-{'no' if SWAP in legal else 'one'}-choice", last=last)]


def remarks(seen: Sequence[Seen]) -> Iterator[Remark]:
    move = seen[-1]
    board: Board = move.after
    if move.find("piece") and board.broken:
        yield Remark("donkey", "stuck", ALWAYS)
    if move.find("fix"):
        yield Remark("donkey", "mended")
    for removal in move.find("remove"):
        owner = board.fruits.index(removal.facts["fruit"])
        if owner != move.seat:
            yield Remark(owner, "robbed")
            yield Remark(move.seat, "sorry")
    if (leader := standings.new_leader(seen)) is not None:
        yield Remark(leader, "lead")
    if move.find("piece"):
        place = PLACES[len(PLACES) * len(board.laid) // board.length]
        yield Remark(NARRATOR, place) if len(board.laid) % 2 else Remark("donkey", "trot")
    if move.find("fruit"):
        if len(seen) % 3:
            yield Remark(move.seat, "fruit")
        yield Remark("donkey", "heavy" if sum(board.basket) > 7 else "peckish", SELDOM)
    if len(seen) > SELDOM and not any(earlier.find("piece") for earlier in seen[-SELDOM:]):
        yield Remark(NARRATOR, "waiting", SELDOM)
    if move.find("discard"):
        yield Remark(NARRATOR, "goat", SELDOM)


def _one(fruit: str) -> Note:
    return note("donkey-one", fruit=fruit)


def _notes(event: Event, move: Seen) -> Iterator[Note]:
    board, seat = move.after, move.seat
    fruit = event.facts.get("fruit") or board.fruits[seat]
    how = "joker" if move.find("joker") else "card"
    sounds = {"fruit": "fruit-in", "remove": "fruit-out", "discard": "card"}
    if event.kind in sounds:
        cue = Cue(sounds[event.kind])
        yield note(f"donkey-story-{event.kind}", seat, cue, one=_one(fruit), fruit=fruit, how=how)
    elif event.kind == "build":
        yield note("donkey-story-build", seat, Cue("plank", pan(board)), how=how)
    elif event.kind == "fix":
        key = "donkey-story-fix" if event.facts["rewarded"] else "donkey-fix-only"
        yield note(key, seat, Cue("hammer", pan(board)), one=_one(fruit), how=how)
    elif event.kind == "swap":
        yield note("donkey-story-swap", seat, Cue("card", times=3))
    elif event.kind == "piece":
        yield _piece(event, board)


def _piece(event: Event, board: Board) -> Note:
    piece, number = event.facts["piece"], len(board.laid)
    cues = [Cue("suspense")] if board.winners else [Cue("hoof", pan(board), number)]
    if piece == "broken":
        key, cues = "broken", [*cues, Cue("crack", pan(board)), Cue("bray", pan(board))]
    elif event.facts["rewarded"]:
        key = "piece"
    else:
        key = "bare" if event.seat is None else "all-in"
    key = f"donkey-story-last-{key}" if board.winners else f"donkey-story-{key}"
    return note(key, None, *cues, number=number, of=board.length, one=_one(piece), fruit=piece)


def _last_piece(board: Board, seat: int) -> list[int] | None:
    return standings.after_last_piece(board, seat) if len(board.unlaid) == 1 else None


def _ending(move: Seen, people: Sequence[int]) -> Iterator[Note]:
    board: Board = move.after
    tie, first = move.find("end")[0].facts["tie"], board.winners[0]
    yield note("donkey-story-market", None, Cue("hooves", pan(board)), counts=basket(board))
    if tie:
        yield from result(tie, board)
    else:
        count = note("donkey-number-of", fruit=board.fruits[first], count=board.basket[first])
        key = "win-narrow" if standings.margin(board, first) == 1 else "win"
        yield note(f"donkey-story-{key}", first, Cue("win"), count=count)
    if losers := [seat for seat in people if seat not in board.winners]:
        yield note("donkey-story-comfort", losers=who(losers))
    elif len(board.winners) > 1:
        yield note("donkey-story-salad")
    else:
        yield note("donkey-story-feast", first, fruit=board.fruits[first])


STORY = Story(
    tale=(
        note("donkey-story-tale"),
        quote("donkey", note("donkey-story-tale-words")),
        note("donkey-story-tale-end"),
    ),
    opening=opening,
    narrate=narrate,
    remarks=remarks,
    stakes=stakes,
    prompt=prompt,
    stickers=stickers.STICKERS,
    earned=stickers.earned,
    figures=stickers.figures,
    records=stickers.RECORDS,
    sequel=tale.sequel,
    kept=tale.kept,
    sounds=(Cue("theme-donkey"), Cue("hoof", times=3), Cue("bray")),
    bots_greet=True,
    secrets=secrets,
    together=together,
)
