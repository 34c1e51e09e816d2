"""The story of each moment of a game, worked out from its seed and its moves alone."""

from collections import Counter
from collections.abc import Iterable, Sequence
from weakref import WeakKeyDictionary

from msgspec import Struct

from voicegame.engine.note import Note, note
from voicegame.engine.playthrough import Moment, Playthrough
from voicegame.engine.record import Setup, Tellings
from voicegame.games import GAMES
from voicegame.games.story import ALWAYS, NARRATOR, Remark, Seen, Story, quote, seen_at
from voicegame.language.default_names import bot_names
from voicegame.table.variants import Variants, ways


class Passage(Struct, frozen=True):
    moment: Moment
    setup: Setup
    is_full: bool
    seen: tuple[Seen, ...]  # every move up to here
    notes: list[Note]
    remark: list[Note]
    secrets: list[Note]  # for the seat that moved
    # These lead into the next move.
    stakes: list[Note]
    prompt: list[Note]  # for the seat that makes it
    # These let the next passage differ.
    used: Counter[str]
    last_remark: int


# Each passage follows from the one before, so they are kept to save going back to the start.
_known: WeakKeyDictionary[Playthrough, list[Passage]] = WeakKeyDictionary()


def passage_at(playthrough: Playthrough, story: Story, is_full: bool, number: int) -> Passage:
    known = _known.setdefault(playthrough, [])
    while known and not (known[-1].is_full == is_full and _still_holds(known[-1], playthrough)):
        known.pop()
    while len(known) <= number:
        known.append(_next(playthrough, story, is_full, known[-1] if known else None))
    return known[number]


def told_after(playthrough: Playthrough) -> Tellings | None:
    """What has a first telling begins again in each game, since that one explains."""
    setup, story = playthrough.setup, GAMES[playthrough.setup.game].story
    if not story:
        return setup.told
    told, known = setup.told or Tellings(setup.seed, {}), _known.get(playthrough)
    is_full = bool(known and known[-1].is_full)
    used = passage_at(playthrough, story, is_full, playthrough.made).used + Counter(told.counts)
    going_on = [key for key in used if ways(key) and not ways(key)[0].endswith("-first")]
    left = {key: used[key] % len(ways(key)) for key in going_on}
    return Tellings(told.seed, {key: count for key, count in left.items() if count})


def trial_copy(playthrough: Playthrough) -> Playthrough:
    """A copy on which a move can be tried, and told without starting from the beginning."""
    trial = playthrough.trial()
    _known[trial] = list(_known.get(playthrough, ()))
    return trial


def _still_holds(passage: Passage, playthrough: Playthrough) -> bool:
    number = len(passage.seen)
    is_played = number <= playthrough.made and playthrough.moments[number] is passage.moment
    return is_played and passage.setup is playthrough.setup


def _next(playthrough: Playthrough, story: Story, is_full: bool, last: Passage | None) -> Passage:
    setup, people = playthrough.setup, playthrough.setup.people
    seen = (*last.seen, seen_at(playthrough, len(last.seen) + 1)) if last else ()
    number, moment = len(seen), playthrough.moments[len(seen)]
    mover, winners = moment.state.mover, moment.state.winners
    variants = Variants(
        setup.told or Tellings(setup.seed, {}), is_full, last.used if last else None
    )
    notes = (
        story.narrate(seen, people)
        if seen
        else story.opening(playthrough.rules.public(moment.state))
    )
    quiet = number - last.last_remark if last else 0
    remarks = _remarks(story, seen, winners, len(setup.seats), setup.seed)
    remark = _first_remark((r for r in remarks if r.gap <= quiet), setup, number, variants)
    has_secrets = moment.seat in people and not winners
    is_asked = mover in people and not winners
    view = playthrough.rules.view(moment.state, mover)
    return Passage(
        moment,
        setup,
        is_full,
        seen,
        variants.choose_all(notes),
        remark,
        variants.choose_all(story.secrets(moment.events_for(moment.seat)) if has_secrets else []),
        variants.choose_all(story.stakes(seen, mover, is_asked) if seen and not winners else []),
        variants.choose_all(story.prompt(view) if is_asked else []),
        variants.used,
        last.last_remark if last and not remark else number,
    )


def _remarks(
    story: Story, seen: Sequence[Seen], winners: Sequence[int], seats: int, seed: int
) -> Iterable[Remark]:
    order = [(seed + seat) % seats for seat in range(seats)]  # in which bots speak up
    if not seen:
        return [Remark(seat, "hello", ALWAYS) for seat in order if story.bots_greet]
    if not winners:
        return story.remarks(seen)
    order.sort(key=lambda seat: seat not in winners)
    won = "win" if len(winners) == 1 else "share"
    return [Remark(seat, won if seat in winners else "lose", ALWAYS) for seat in order]


def _first_remark(
    remarks: Iterable[Remark], setup: Setup, number: int, variants: Variants
) -> list[Note]:
    """No remark is made twice in a game, so one who has run out of them keeps quiet."""
    for speaker, mood, _ in remarks:
        seat = speaker if isinstance(speaker, int) else None
        voice = _voice(setup, speaker, number) if isinstance(speaker, int) else speaker
        own, shared = f"{setup.game}-story-{voice.lower()}", f"story-{voice.lower()}"
        said, says = (
            f"{own if ways(f'{own}-{what}') else shared}-{what}" for what in (mood, "says")
        )
        if voice and variants.has_fresh(said):
            words = variants.choose(note(said))
            if voice == NARRATOR:
                return [words]
            return [variants.choose(note(says, seat)), quote(voice, words)]
    return []


def _voice(setup: Setup, seat: int, number: int) -> str:
    """Empty for a person. A bot that has been renamed takes a voice that no other is using."""
    player, names = setup.seats[seat], bot_names()
    if not player.bot or number < player.since:
        return ""
    spare = [name for name in names if all(name != other.name for other in setup.seats)]
    renamed = [other for other in setup.seats if other.bot and other.name not in names]
    return player.name if player.name in names else spare[renamed.index(player)]
