"""The words for `tutor.dcg.trees.origins`."""

from tutor.dcg.trees.origins import ByACopy, ByCardNamed, FromTamer
from tutor.dcg.words.phrases.conditions import came_about
from tutor.dcg.words.phrases.scope import Scope
from tutor.dcg.words.phrases.wordings import of_check
from tutor.language.grammar import Part, Phrase


@of_check.register
def _(check: FromTamer, scope: Scope, negated: bool) -> Part:
    return Phrase("text-if-from-tamer", truth="no" if negated else "yes")


@of_check.register
def _(check: ByCardNamed, scope: Scope, negated: bool) -> Part:
    name = f"[{check.name}]"
    cause = Phrase("text-by-an-effect-of", owner=Phrase("text-of-other", owner=name))
    unnamed = Phrase("text-if-by-card", name=name, truth="no" if negated else "yes")
    return came_about(cause, scope, negated) or unnamed


@of_check.register
def _(check: ByACopy, scope: Scope, negated: bool) -> Part:
    return Phrase("text-if-by-a-copy", truth="no" if negated else "yes")
