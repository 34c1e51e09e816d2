"""Dashing Donkey: fill the basket with your fruit before the donkey crosses the bridge."""

from voicegame.engine.note import Cue
from voicegame.games.donkey import bots, commands, narration, parts, reports, rules, search
from voicegame.games.donkey.glance import glance
from voicegame.games.donkey.lesson import LESSON
from voicegame.games.donkey.picture import picture, small_picture
from voicegame.games.donkey.questions import QUESTIONS
from voicegame.games.donkey.story import STORY
from voicegame.games.game import Game

DONKEY = Game(
    name="donkey",
    tokens=parts.FRUITS,
    versions={1: parts.PARTS},
    limits=parts.LIMITS,
    fault=parts.fault,
    rules=rules,
    narrate=narration.narrate,
    story=STORY,
    reports=reports,
    bots={"random": bots.uniform, "easy": bots.easy, "normal": bots.normal, "hard": search.hard},
    advise=bots.advise,
    picture=picture,
    small_picture=small_picture,
    glance=glance,
    lessons={1: LESSON},
    sounds=tuple(map(Cue, ("fruit-in", "fruit-out", "plank", "hooves", "crack", "hammer", "card"))),
    verbs=commands.VERBS,
    meaning=commands.meaning,
    questions=QUESTIONS,
    counted=narration.counted,
    is_aimed=lambda move: "remove" in move,
    endings=("fruit",),
    has_secrets=True,
    house_rules=parts.HOUSE_RULES,
)
