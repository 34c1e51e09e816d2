"""Turns a script's set-up lines into settings and a table."""

from msgspec import ValidationError, structs

from voicegame.engine.record import Setup, clean_name
from voicegame.games import GAMES
from voicegame.problem import Problem
from voicegame.scripting import names
from voicegame.scripting.format import LUCK, REPEATABLE, Script, ScriptStep, Sitting
from voicegame.settings import Settings
from voicegame.storage.settings_text import NAMES
from voicegame.table.seating import DEFAULT_PLAYERS, BadSeating, NoSuchVersion, new_setup

# Format 1 is older than the story and the question about hands, which would change its words.
DEFAULTS = {
    1: Settings(set_up=True, story=False, hands="open"),
    2: Settings(set_up=True),
    3: Settings(set_up=True),
}
SWITCHES = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}
QUOTES = "\"'\u2018\u2019\u201c\u201d"


def settings_for(script: Script, launch: Sitting, settings: Settings) -> Settings:
    changes: dict[str, object] = {}
    for step in launch.setup:
        try:
            if step.word in REPEATABLE:
                changes |= _change(step, settings.changed(**changes))
                changed = settings.changed(**changes)
                for house in changed.house_rules:
                    names.check("house", house, (h for g in GAMES.values() for h in g.house_rules))
                for rule in changed.rules:
                    names.check("rule", rule, (part for g in GAMES.values() for part in g.limits))
        except Problem as problem:
            raise script.mistake(step.line, problem) from None
    return settings.changed(**changes)


def setup_for(script: Script, launch: Sitting, settings: Settings, seed: int) -> Setup | None:
    """None starts in the lobby."""
    general = ("format", "game", "seed", *REPEATABLE, *LUCK)
    details = [step for step in launch.setup if step.word not in general]
    named = launch.given("game")
    if not named:
        if details:
            problem = Problem("script-needs-game", word=details[0].word)
            raise script.mistake(details[0].line, problem)
        return None
    if launch.how == "resume":
        raise script.mistake(named.line, Problem("script-resume-and-game"))
    players = launch.given("players")
    version = next((step for step in details if step.word not in ("players", "hand")), None)
    try:
        return new_setup(
            GAMES[named.value.lower()],
            int(version.value) if version else 1,
            (players.text if players else DEFAULT_PLAYERS).split(","),
            settings.bots,
            seed,
            settings.rules,
            settings.house_rules,
        )
    except Problem as problem:
        part = problem.facts.get("rule", "")
        rules = (s for s in launch.setup if s.word == "rule" and str(part) in _identifier(s.value))
        cause = players if isinstance(problem, BadSeating) else next(rules, None)
        cause = version if isinstance(problem, NoSuchVersion) else cause
        raise script.mistake((cause or named).line, problem) from None


def _change(step: ScriptStep, settings: Settings) -> dict[str, object]:
    if step.word == "house":
        name, entry = "house_rules", ""
        text = ",".join([*settings.house_rules, step.value.replace(" ", "-")])
    else:
        front, _, text = step.value.rpartition("=")
        name, _, entry = front.lower().partition(".")
        if step.word == "rule":
            name, entry = "rules", _identifier(front)
    name, entry, text = _identifier(name), entry.strip(), text.strip().strip(QUOTES)
    old = structs.asdict(settings).get(name)
    if old is None or isinstance(old, dict) != bool(entry):
        fields = structs.asdict(settings).items()
        known = (f"{field}.NAME" if isinstance(value, dict) else field for field, value in fields)
        raise names.unknown("setting", f"{name}.{entry}".rstrip("."), known)
    word = text if name in NAMES else text.lower()
    number = int(word) if word.isdecimal() else word
    choices: list[object] = [
        word,
        number,
        SWITCHES.get(word),
        [w.strip() for w in word.split(",") if w],
    ]
    for value in [old | {entry: value} for value in choices] if isinstance(old, dict) else choices:
        try:
            settings.changed(**{name: value})
        except ValidationError:
            continue
        return {name: value}
    raise Problem("script-bad-setting", name=name, value=clean_name(text) or '""')


def _identifier(text: str) -> str:
    return "_".join(text.lower().replace("-", " ").split())
