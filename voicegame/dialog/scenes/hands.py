"""Whose cards a device may tell, when several people share it."""

from typing import TYPE_CHECKING

from voicegame.match.match import Match

if TYPE_CHECKING:
    from voicegame.dialog.conversation import Conversation


class Hands:
    def __init__(self, talk: "Conversation", match: Match) -> None:
        self._talk, self._match = talk, match
        self._claimant: int | None = None  # who has said that the headphones are theirs
        self._is_agreed = False  # that everyone may hear every hand
        self._has_warned = False

    @property
    def seats(self) -> list[int]:
        return self._match.seats_of(self._talk.device_id)

    @property
    def asker(self) -> int:
        """The seat that questions are answered for."""
        mover = self._match.table.mover
        return mover if mover in self.seats or not self.seats else self.seats[0]

    @property
    def mode(self) -> str | None:
        """One of the values of the setting, or None if there is nothing to keep from anyone."""
        if not self._match.game.has_secrets or len(self.seats) < 2:
            return None
        if self._match.is_private:
            return "private"
        return "open" if self._is_agreed or self._talk.settings.hands == "open" else "ask"

    @property
    def holder(self) -> int | None:
        """Someone who is left alone needs no hand-over, but the others may come back."""
        is_left = len(self.seats) == 1 and any(seat.stands_for for seat in self._match.seats)
        has_secrets = self._match.is_private and self._match.game.has_secrets
        return self.seats[0] if is_left and has_secrets and self._talk.is_host else self._claimant

    @property
    def earshot(self) -> list[int]:
        if self.mode in (None, "open"):
            return self.seats
        return [] if self.holder is None else [self.holder]

    def claim(self) -> None:
        """The mover is ready to hear their cards."""
        if self.mode != "private":
            self._is_agreed = True
            return
        self._claimant = self._match.table.mover
        if not (self._has_warned or self._talk.device.can_conceal()):
            self._has_warned = True
            self._talk.say("play-hands-printed")

    def put_away(self) -> None:
        if self._claimant is not None:
            self._claimant = None
            self._talk.questions.clear()
        if self._match.is_private:
            self._talk.device.conceal()
