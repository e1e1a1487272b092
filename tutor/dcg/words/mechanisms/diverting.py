"""The words for `tutor.dcg.trees.diverting`."""

from tutor.dcg.trees.diverting import LoseSourcesInstead
from tutor.dcg.trees.targets import THIS
from tutor.dcg.words.phrases import things
from tutor.dcg.words.phrases.scope import Scope
from tutor.dcg.words.phrases.wordings import of_action
from tutor.language.grammar import Part, Phrase


@of_action.register
def _(action: LoseSourcesInstead, scope: Scope) -> Part:
    return Phrase("text-do-lose-sources-instead", owner=things.owner(THIS, scope))
