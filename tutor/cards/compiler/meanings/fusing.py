"""The meanings of fusing.lark."""

from tutor.cards.compiler.drafts import SUBJECT, Actions, UnclearError
from tutor.cards.compiler.nouns import Phrase
from tutor.cards.compiler.targeting import target
from tutor.dcg.trees.fusing import AppFuse
from tutor.dcg.trees.targets import Cards, Choose


def app_fuses(into: Phrase) -> Actions:
    match target(into, "one"):
        case Choose(Cards() as cards, 1):
            return (AppFuse(SUBJECT, cards),)
    raise UnclearError
