"""What has been said, for repeating it and for walking back through it."""

from voicegame.language.line import Message, text_of

MOST = 1000


def is_secret(message: Message) -> bool:
    return any(line.secret for line in message)


class History:
    def __init__(self) -> None:
        self.reply: list[Message] = []  # all that was said in answer to one thing
        self.count = 0
        self._messages: list[Message] = []
        self._place: int | None = None
        self._reply_is_over = False

    def add(self, message: Message) -> None:
        if not text_of(message):
            return
        if self._reply_is_over:
            self.reply, self._reply_is_over = [], False
        self.count += 1
        self.reply.append(message)
        self._messages.append(message)
        if len(self._messages) > MOST:
            del self._messages[0]
            self._place = self._place and self._place - 1

    def end_reply(self) -> None:
        self._reply_is_over = True

    def walk(self, by: int) -> Message | None:
        """The next message back or forward, or None at either end."""
        place = (len(self._messages) if self._place is None else self._place) + by
        if place >= len(self._messages):
            self._place = None
        elif place >= 0:
            self._place = place
            return self._messages[place]
        return None

    def forget_secrets(self) -> None:
        if self._place is not None:
            self._place -= sum(map(is_secret, self._messages[: self._place]))
        self._messages = [message for message in self._messages if not is_secret(message)]
        self.reply = [message for message in self.reply if not is_secret(message)]
