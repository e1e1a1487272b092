"""The words for `tutor.dcg.trees.measuring`."""

from tutor.dcg.trees.measuring import (
    FewestSources,
    Highest,
    HoldsSoMany,
    PerFaceDown,
    PerMemory,
    TotalLevels,
)
from tutor.dcg.words.phrases import amounts, descriptions, nouns
from tutor.dcg.words.phrases.scope import Scope
from tutor.dcg.words.phrases.wordings import of_check, of_count, of_predicate
from tutor.language.grammar import Part, Phrase, beside


@of_count.register
def _(count: PerMemory, scope: Scope) -> tuple[int | str, Part]:
    per = Phrase("text-per-memory", side=scope.seen("opponent"))
    return amounts.stepped(count.plus, count.each, per)


@of_predicate.register
def _(predicate: HoldsSoMany, scope: Scope) -> Part:
    count = beside(*amounts.bounded(predicate.count, scope))
    many = 1 not in (predicate.count.low, predicate.count.high)
    quantity = nouns.Quantity("count", count, many)
    if not predicate.links:  # It may be a Tamer, and that has no digivolution cards (4-8-1).
        cards = descriptions.described(predicate.like, scope, quantity, on_field=False)
        return Phrase("text-has-under", card=cards)
    return descriptions.held(predicate.like, scope, quantity, links=True)


@of_predicate.register
def _(predicate: FewestSources, scope: Scope) -> Part:
    return Phrase("text-has-fewest-sources")


@of_predicate.register
def _(predicate: Highest, scope: Scope) -> Part:
    return Phrase("text-has-the-highest", measure=predicate.measure)


@of_check.register
def _(check: TotalLevels, scope: Scope, negated: bool) -> Part:
    bound = beside(*amounts.bounded(check.bound, scope))
    return Phrase("text-if-total-levels", bound=bound, truth="no" if negated else "yes")


@of_count.register
def _(count: PerFaceDown, scope: Scope) -> tuple[int | str, Part]:
    return count.each, Phrase("text-per-face-down")
