"""For one switch: reads the choices in turn, until a press takes the one that was just read."""

from voicegame.dialog.commands import menus
from voicegame.dialog.context import Context
from voicegame.dialog.questions import Choice
from voicegame.language.sentences import say

ROUNDS = 3


class Scanner:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._choices: list[Choice] = []
        self._read = 0  # choices, since the last press
        self._quiet = 0.0

    @property
    def is_on(self) -> bool:
        return self._context.settings.switch != "off"

    @property
    def is_resting(self) -> bool:
        return self._read > ROUNDS * len(self._choices)

    def restart(self) -> None:
        self._read, self._quiet = 0, 0.0

    def wait(self, seconds: float) -> None:
        context = self._context
        is_wanted = context.is_waiting or context.questions.asked or context.table.is_paused
        if not (self.is_on and is_wanted):
            return
        if (choices := menus.choices(context)) != self._choices:
            self._choices, context.stepped = choices, None
            self.restart()
        self._quiet += seconds
        if self.is_resting or self._quiet < self._due:
            return
        self._read, self._quiet = self._read + 1, 0.0
        if self.is_resting:
            context.stepped = None
            context.say_text(say("talk-scan-rests"), remember=False)
        else:
            menus.step_to(context, (self._read - 1) % len(choices), "talk-scan")

    @property
    def _due(self) -> float:
        """No choice is live until the rest is over, so a second press by mistake does nothing."""
        settings = self._context.settings
        if self._read == 0:
            return settings.scan_rest
        return settings.scan_time + (settings.scan_first if self._read == 1 else 0)
