"""All that can be done now, as buttons or one step at a time. It comes from the declarations."""

from functools import cache, partial

from voicegame.dialog.commands.declaration import COMMANDS, Command, command
from voicegame.dialog.context import Context
from voicegame.dialog.questions import LONGEST_LIST, Choice, Option, numbered, way_back
from voicegame.language.line import Line
from voicegame.language.sentences import say

# "main" follows the moves, and "more" leads to the rest.
UNDER_MORE = (
    "turn",
    "ask",
    "learn",
    "games",
    "players",
    "bots",
    "prizes",
    "devices",
    "backups",
    "order",
    "people",
)
_JOINED = {"turn": ("turn", "always"), "page": ("main", "turn", "always")}
# Players who step through the main menu count their presses, so its order is fixed.
_MAIN = ("hint", "hand", "score", "board", "history", "undo", "settings", "quit")


@cache
def _declared_in(menu: str) -> list[Command]:
    found = [declared for declared in COMMANDS if declared.menu == menu]
    return sorted(found, key=lambda d: _MAIN.index(d.id) if d.id in _MAIN else len(_MAIN))


def in_menu(context: Context, menu: str) -> list[Choice]:
    return [choice for declared in _declared_in(menu) for choice in declared.choices(context)]


def choices(context: Context) -> list[Choice]:
    """The answers to the open question, or else the moves and then the main menu."""
    if asked := context.questions.asked:
        has_way_out = asked.picked_by("no") or asked.picked_by("cancel")
        return asked.choices + ([] if has_way_out else [Choice(say("talk-back"), "cancel")])
    question = context.scene.question()
    taken = [option.act for option in question.options.values()] if question else []
    extras = [choice for choice in in_menu(context, "main") if choice.command not in taken]
    if context.settings.switch != "off":  # Each choice costs seconds, so these wait under "more".
        extras = [choice for choice in extras if choice.command == "more"]
    return context.scene.choices() + extras


def is_offered(context: Context, command: str) -> bool:
    """Only what a button could stand for may be sent as one. Its declaration still decides."""
    if command.partition(" ")[0] in (context.match.game.verbs if context.match else ()):
        return True
    in_menus = (s for declared in COMMANDS if declared.menu for s in declared.spellings(context))
    return command in (choice.command for choice in choices(context)) or command in in_menus


def stepped_to(context: Context) -> str | None:
    if context.stepped and list(context.stepped[0]) == choices(context):
        return context.stepped[0][context.stepped[1]].command
    return None


@command("step", is_aside=True, works_in_pause=True)
def step(context: Context, by: int = 1) -> None:
    now = tuple(choices(context))
    before, place = context.stepped or ((), 0)
    step_to(context, (place + by if before == now else min(by, 0)) % len(now), "talk-step")


def step_to(context: Context, place: int, key: str) -> None:
    now, asked = tuple(choices(context)), context.questions.asked
    context.stepped = now, place
    text = say(key, label=now[place].label, place=place + 1, count=len(now))
    context.tell((Line(text, audience=asked.audience if asked else context.shown_seat),), False)


@command("step back", is_aside=True, works_in_pause=True)
def step_back(context: Context) -> None:
    step(context, -1)


@command("more", menu="main")
def more(context: Context) -> None:
    every: tuple[str, ...] = UNDER_MORE
    if context.settings.switch != "off":
        every = ("main", "switch", *every)
    elif context.ports.is_page:  # On a phone these buttons are a screen down, and easy to miss.
        every = ("page", *(menu for menu in every if menu != "turn"))
    menus = [menu for menu in every if _entries(context, menu)]
    _ask(
        context, "more", [Option(say(f"label-menu-{m}"), partial(_open, context, m)) for m in menus]
    )


def _entries(context: Context, menu: str) -> list[Choice]:
    found = [choice for part in _JOINED.get(menu, (menu,)) for choice in in_menu(context, part)]
    return [choice for choice in found if choice.command != "more"]


def _open(context: Context, menu: str) -> None:
    _ask(context, menu, [Option(c.label, c.command) for c in _entries(context, menu)])


def _ask(context: Context, menu: str, options: list[Option]) -> None:
    if len(options) >= LONGEST_LIST:
        shown, rest = options[: LONGEST_LIST - 2], options[LONGEST_LIST - 2 :]
        options = [*shown, Option(say("label-menu-rest"), partial(_ask, context, menu, rest))]
    context.ask(numbered("more", say(f"label-menu-{menu}"), [*options, way_back()]))
