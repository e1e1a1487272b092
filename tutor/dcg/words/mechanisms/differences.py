"""The words for `tutor.dcg.trees.differences`."""

from tutor.dcg.trees.differences import CostsMore, Surplus
from tutor.dcg.words.phrases import nouns, things
from tutor.dcg.words.phrases.scope import Scope
from tutor.dcg.words.phrases.wordings import of_count, of_predicate
from tutor.language.grammar import Part, Phrase


@of_count.register
def _(count: Surplus, scope: Scope) -> tuple[int | str, Part]:
    more, less = (things.group(one, scope, nouns.EACH, "in") for one in (count.group, count.over))
    return "X", Phrase("text-x-is-surplus", more=more, less=less)


@of_predicate.register
def _(predicate: CostsMore, scope: Scope) -> Part:
    return Phrase("text-has-cost-above", by=predicate.by, than=things.target(predicate.than, scope))
