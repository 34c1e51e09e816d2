"""What has been said, for repeating it and for walking back through it."""

from collections.abc import Callable

from voicegame.language.line import Message, Sound, text_of

MOST = 1000


class History:
    def __init__(self) -> None:
        self.reply: tuple[Message, ...] = ()  # all that was said in answer to one thing
        self._messages: tuple[Message, ...] = ()
        self.last_sounds: tuple[Sound, ...] = ()
        self._place: int | None = None
        self._reply_is_over = False

    def add(self, message: Message, retold: Message = ()) -> None:
        """`retold` is how it is put later, when "you" may be someone else."""
        if not text_of(message):
            return
        self.reply = (message,) if self._reply_is_over else (*self.reply[1 - MOST :], message)
        self._reply_is_over = False
        sounds = (sound for told in self.reply for line in told for sound in line.sounds)
        self.last_sounds = tuple(s for s in sounds if s.name != "turn") or self.last_sounds
        if len(self._messages) == MOST:
            self._place = self._place and self._place - 1
        self._messages = (*self._messages[1 - MOST :], retold or message)

    def end_reply(self) -> None:
        self._reply_is_over = True

    def walk(self, by: int, audible: Callable[[Message], Message]) -> Message | None:
        """The next message back or forward with something to be heard, or None at either end."""
        place = (len(self._messages) if self._place is None else self._place) + by
        while 0 <= place < len(self._messages):
            if text_of(audible(self._messages[place])):
                self._place = place
                return self._messages[place]
            place += by
        if by > 0:
            self._place = None
        return None

    def forget_secrets(self) -> None:
        self._messages, self.reply = (
            tuple(tuple(line for line in message if line.audience is None) for message in messages)
            for messages in (self._messages, self.reply)
        )
