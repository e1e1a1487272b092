"""The words for `tutor.dcg.trees.underlaying`."""

from tutor.dcg.trees.underlaying import Underlay
from tutor.dcg.words.phrases import things
from tutor.dcg.words.phrases.scope import Scope
from tutor.dcg.words.phrases.wordings import of_action
from tutor.language.grammar import Part, Phrase


@of_action.register
def _(action: Underlay, scope: Scope) -> Part:
    cards, host = things.target(action.target, scope), Phrase("text-card-being-played")
    return Phrase("text-do-place-under", target=cards, host=host, end="any", face="")
