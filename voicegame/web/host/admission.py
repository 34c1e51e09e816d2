"""The two ways in: a secret too long to guess, and a few words that need the host's yes."""

import re
import secrets
import time
from collections.abc import Callable

from voicegame.language.sentences import say
from voicegame.problem import Problem
from voicegame.web.allowance import Allowance
from voicegame.web.protocol import WRONG_CODES_A_MINUTE

CODE_WORDS = 3


def new_secret() -> str:
    return secrets.token_hex(16)


def new_code() -> str:
    return " ".join(secrets.SystemRandom().sample(say("web-code-words").split(), CODE_WORDS))


def is_same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())


class Admission:
    def __init__(self, secret: str, code: str, clock: Callable[[], float] = time.monotonic) -> None:
        self.secret = secret
        self.code = code
        # For the whole table, since behind a proxy everyone has the same address.
        self._wrong = Allowance(WRONG_CODES_A_MINUTE, 60, clock)

    def needs_yes(self, key: str) -> bool:
        """Raises Problem for a wrong key. Guesses never lock out someone who has the link."""
        if is_same(key.strip().lower(), self.secret):
            return False
        # An old link is no guess at the code, which has no digits, so it costs nobody a try.
        if re.search(r"\d", key):
            raise Problem("web-wrong-link")
        if self._wrong.is_spent:
            raise Problem("web-too-many-tries")
        # Dictation adds capitals and full stops, and a link has dashes or %20 for spaces.
        if is_same(re.sub("[^a-z]", "", key.lower()), self.code.replace(" ", "")):
            return True
        self._wrong.take()
        raise Problem("web-wrong-code")
