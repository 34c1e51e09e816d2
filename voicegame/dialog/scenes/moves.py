"""Takes a player's move: makes it, asks for the rest of it, or says why it cannot be made."""

from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from voicegame.dialog.questions import LONGEST_LIST, Option, Question, numbered, yes_or_no
from voicegame.engine.note import note
from voicegame.engine.record import Move
from voicegame.engine.table import Table
from voicegame.language.sentences import joined, say
from voicegame.language.words import key_of

if TYPE_CHECKING:
    from voicegame.dialog.scenes.guide import Guide


def few_moves(table: Table) -> list[Move]:
    """Every legal move or, if they are too many to number, their starts."""
    moves = table.moves()
    if len(moves) > LONGEST_LIST:
        verbs = [move[0] for move in moves]
        moves = [move[:1] if verbs.count(move[0]) > 1 else move for move in moves]
    return list(dict.fromkeys(moves))


class Moves:
    def __init__(self, guide: "Guide") -> None:
        self._guide, self._talk, self._table = guide, guide.talk, guide.table

    def take(self, words: Move, text: str) -> None:
        """A move as it was given, or a question about one."""
        asked, is_question = self._talk.questions.asked, words[0] in ("can", "whynot")
        view, begun = self._table.view(self._table.mover), asked.unfinished if asked else ()
        move = self._guide.game.meaning(view, words[is_question:], key_of(text), begun)
        is_guess = move[0] == "can"
        move, legal = move[is_guess:], self._table.moves()
        if words[0] == "can" and move not in legal:  # A wild card may stand in for the right one.
            move = next((other for other in legal if other[1:] == move), move)
        if (is_question or is_guess) and move in legal and len(legal) > 1:
            [only] = self._options([move])
            prompt = say("play-can" if is_question else "play-only-ending", move=only.label)
            self._ask(yes_or_no(prompt, only.act, self._talk.prompt, "can", True))
        else:
            self.attempt(move)

    def attempt(self, move: Move) -> None:
        """An exact match plays, the start of a move asks for the rest, and all else is refused."""
        guide, commentary, legal = self._guide, self._guide.commentary, self._table.moves()
        self._talk.questions.clear()
        endings = list(dict.fromkeys(m[: len(move) + 1] for m in legal if m[: len(move)] == move))
        if move in legal:
            if guide.allows(move):
                guide.match.submit(self._table.mover, move)
        elif len(endings) == 1:
            [only] = self._options(endings)
            prompt = say("play-only-ending", move=only.label)
            self._ask(yes_or_no(prompt, only.act, self._talk.prompt, "ending", True), move)
        elif endings:
            words = joined(commentary.phrases(end[-1:] for end in endings), "or")
            prompt = say("-".join([guide.game.name, "ask", *move]), endings=words)
            question = numbered(prompt, self._options(endings), "ending")
            self._ask(replace(question, is_listed=False), move)
        else:
            reason = guide.game.reports.refusal(self._table.view(self._table.mover), move)
            instead = note("play-instead", move=commentary.phrase(guide.good_move()))
            self._talk.tell(commentary.for_mover([reason, instead]))
            if len(legal) == 1:
                guide.offer_good_move()

    def offer_all(self) -> None:
        self._ask(numbered(say("play-moves"), self._options(few_moves(self._table)), "moves"))

    def _ask(self, question: Question, unfinished: Move = ()) -> None:
        audience = self._guide.commentary.confidant
        self._talk.ask(replace(question, audience=audience, unfinished=unfinished))

    def _options(self, moves: list[Move]) -> list[Option]:
        pairs = zip(self._guide.commentary.phrases(moves), moves, strict=True)
        return [Option(label, partial(self.attempt, move)) for label, move in pairs]
