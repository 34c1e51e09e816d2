"""Don't Wake the Dragon!: carry an egg round the icebergs and home to your nest."""

from voicegame.engine.note import Cue
from voicegame.games.dragon import bots, narration, parts, reports, rules
from voicegame.games.dragon.glance import glance
from voicegame.games.dragon.lesson import LESSONS
from voicegame.games.dragon.picture import picture, small_picture
from voicegame.games.dragon.questions import QUESTIONS
from voicegame.games.dragon.story import STORY
from voicegame.games.game import Game

DRAGON = Game(
    name="dragon",
    tokens=parts.COLOURS,
    versions={1: parts.ONE_EGG, 2: parts.TWO_EGG},
    limits=parts.LIMITS,
    fault=parts.fault,
    rules=rules,
    narrate=narration.narrate,
    story=STORY,
    reports=reports,
    # Every move here is of some use, so the easy bot is the random one. Searching ahead wins no
    # more games than the rule of thumb, so the hard bot is the normal one.
    bots={"random": bots.uniform, "easy": bots.uniform, "normal": bots.normal, "hard": bots.normal},
    advise=bots.advise,
    picture=picture,
    small_picture=small_picture,
    glance=glance,
    lessons=LESSONS,
    sounds=(
        Cue("die"),
        Cue("hop", times=3),
        *map(Cue, ("egg", "snore", "roar", "ice", "splash", "nest")),
    ),
    scores=reports.scores,
    places=reports.places,
    verbs=("roll", "push", "pass"),
    questions=QUESTIONS,
    roll=rules.ROLL,
    counted=narration.counted,
    is_all_luck=lambda parts: parts["pushes"] == 1,
    yes_and_no=(rules.PUSH, rules.PASS),
    house_rules=parts.HOUSE_RULES,
    version_word="eggs",
)
