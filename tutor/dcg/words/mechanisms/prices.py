"""The words for `tutor.dcg.trees.prices`."""

from tutor.dcg.terms import Side
from tutor.dcg.trees.prices import OpenWay, SetCost, UnsuspendToll
from tutor.dcg.words.phrases import amounts, descriptions
from tutor.dcg.words.phrases.scope import Scope
from tutor.dcg.words.phrases.wordings import Predicate, of_action, of_status
from tutor.language.grammar import Part, Phrase


@of_action.register
def _(action: SetCost, scope: Scope) -> Part:
    count, tail = amounts.figure(action.amount, scope)
    return Phrase("text-do-set-cost", count=count, tail=tail, printed=action.printed)


@of_action.register
def _(action: OpenWay, scope: Scope) -> Part:
    return Phrase("text-do-open-way", base=descriptions.brief(action.base))


@of_status.register
def _(status: UnsuspendToll, scope: Scope, side: Side) -> Predicate:
    return Predicate("cannot", Phrase("text-unsuspend-toll"))
