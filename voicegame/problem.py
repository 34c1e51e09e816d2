"""The one exception that a player may hear about."""


class Problem(Exception):
    """Something went wrong; `key` names the sentence that explains it and `facts` fill it in."""

    def __init__(self, key: str, /, **facts: str | int) -> None:
        super().__init__(key, facts)
        self.key = key
        self.facts = facts


class Mistake(Problem):
    """What was asked for makes no sense. On the command line, that has its own exit status."""


class BadModel(Problem):
    """The speech model will not load, and another might."""


class NoRecogniser(Problem):
    """Vosk itself will not load, so another model would not help."""


class NoSoundSystem(Problem):
    """No device at all can be used."""


class DeviceReplaced(Problem):
    """The chosen device is missing, and the default stands in. Its facts say which `kind`."""


class VoiceReplaced(Problem):
    """The natural voice has failed, and the system's stands in."""
