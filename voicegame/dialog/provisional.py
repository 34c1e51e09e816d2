"""How things stood before a command whose speaker may not have finished."""

from collections.abc import Callable
from contextlib import suppress
from typing import TYPE_CHECKING

from msgspec import structs

from voicegame.problem import Problem

if TYPE_CHECKING:
    from voicegame.dialog.conversation import Conversation


class Seeds:
    """A seed whose game was taken back is used for the next one."""

    def __init__(self, source: Callable[[], int]) -> None:
        self._source = source
        self._drawn: list[int] = []  # grows in place, so that going back keeps it
        self._used = 0

    def __call__(self) -> int:
        if self._used == len(self._drawn):
            self._drawn.append(self._source())
        self._used += 1
        return self._drawn[self._used - 1]


class Mark:
    def __init__(self, talk: "Conversation") -> None:
        self._talk, self._scene, self._settings = talk, talk.scene, talk.settings
        # These hold only values that are never changed in place, so a shallow copy is enough.
        owners = (talk.questions, talk.history, talk.inputs, talk.next_seed, *talk.scene.parts())
        self._copies = [(owner, dict(vars(owner))) for owner in owners]
        table = talk.match and talk.match.table
        self._table = table and (table.setup, list(table.moments))
        self._left: object = None

    def note_reply(self) -> None:
        self._left = self._record()

    def go_back(self) -> bool:
        """Whether it could: once another device has moved, the command stands."""
        talk, match = self._talk, self._scene.match
        if self._record() != self._left:
            return False
        if talk.scene is not self._scene:
            begun = talk.match.save if talk.match and talk.scene.is_new else None
            talk.enter(self._scene)
            with suppress(Problem):
                if begun:
                    talk.store.remove(begun.name)
            if match:
                match.keep()  # A fresh start removes the save that it replaces.
        if match and self._table and self._table != (match.table.setup, match.table.moments):
            match.restore(*self._table, was_provisional=True)
        before, now = structs.asdict(self._settings), structs.asdict(talk.settings)
        if changes := {name: value for name, value in before.items() if value != now[name]}:
            talk.change(**changes)
        for owner, values in self._copies:
            vars(owner).update(values)
        return True

    def _record(self) -> object:
        return self._talk.match and self._talk.match.table.record
