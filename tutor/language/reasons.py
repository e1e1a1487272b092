"""Why a move was chosen."""

from typing import NamedTuple

from tutor.core.decisions import Move
from tutor.core.steps import Facts
from tutor.language.narration import sentence, word


class Reason(NamedTuple):
    """A sentence that is worded once the language is known."""

    message: str
    facts: Facts

    def text(self, lang: str) -> str:
        return sentence(self.message, self.facts, lang, 0)


@word.register
def _(fact: Reason, lang: str) -> str:
    return fact.text(lang)


class Choice(NamedTuple):
    move: Move
    reason: Reason
    """It takes no side and holds only what the move makes public, so either player may read it."""


def because(move: Move, why: str, **facts: object) -> Choice:
    """A choice, worded by the message `why-<why>`."""
    return Choice(move, Reason(f"why-{why}", facts))
