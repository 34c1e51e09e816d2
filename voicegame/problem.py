"""The one exception that a player may hear about."""


class Problem(Exception):
    """Something went wrong; `key` names the sentence that explains it and `facts` fill it in."""

    def __init__(self, key: str, /, **facts: str | int) -> None:
        super().__init__(key, facts)
        self.key = key
        self.facts = facts


class Mistake(Problem):
    """What was asked for makes no sense. On the command line, that has its own exit status."""
