"""What one device does that the whole table hears of: coming, going, cheering and pausing."""

from voicegame.dialog.conversation import Conversation
from voicegame.language.sentences import joined, say
from voicegame.problem import Problem
from voicegame.web.admission import Allowance
from voicegame.web.guest import Guest
from voicegame.web.screens import CHEERS

CHEERS_A_MINUTE = 6


class Announcements:
    def __init__(self, host: Conversation, guests: list[Guest]) -> None:
        self._host, self._guests = host, guests
        self._cheers: dict[str, Allowance] = {}

    def announce(self, key: str, about: Guest) -> None:
        for listener in self._listeners():
            if listener is not about.talk:
                listener.say(key, name=about.name)

    def tell_who(self, talk: Conversation) -> None:
        labels = [g.label for g in self._guests if g.channel.peer or g.seat is not None]
        talk.say("web-who" if labels else "web-nobody", guests=joined(labels))

    def cheer(self, talk: Conversation, cheer: str) -> None:
        if cheer not in CHEERS:
            raise Problem("web-no-such-cheer")
        if not self._cheers.setdefault(talk.device_id, Allowance(CHEERS_A_MINUTE, 60)).take():
            raise Problem("web-enough-cheers")
        for listener in self._listeners():
            key = "web-cheered-you" if listener is talk else "web-cheered"
            listener.say(key, name=self._name(talk), cheer=say(f"web-cheer-{cheer}"))

    def pause(self, talk: Conversation, is_paused: bool) -> None:
        """Any player can end a pause, so that nobody has to wait for whoever began it."""
        for other in self._everyone() if talk.scene.is_playing else ():
            if other.inputs.is_paused != is_paused:
                with other.reply():
                    other.inputs.is_paused = is_paused
                    if is_paused:
                        other.inputs.rest()
                    other.say("web-paused" if is_paused else "web-unpaused", name=self._name(talk))
                    other.prompt()

    def end_pause(self) -> None:
        """For when play has gone on in spite of it, as a newcomer's move can make it."""
        for talk in self._everyone():
            talk.inputs.is_paused = False

    def _everyone(self) -> list[Conversation]:
        return [self._host, *(guest.talk for guest in self._guests)]

    def _listeners(self) -> list[Conversation]:
        return [self._host, *(guest.talk for guest in self._guests if guest.channel.peer)]

    def _name(self, talk: Conversation) -> str:
        if isinstance(talk.device, Guest):
            return talk.device.name or say("web-unnamed")
        seats = talk.match.seats_of(talk.device_id) if talk.match else []
        return talk.scene.players[seats[0]].name if len(seats) == 1 else say("web-host")
