"""The words for `tutor.dcg.trees.predicates`."""

from tutor.dcg.trees.predicates import Besides, HasEffect, TraitPart
from tutor.dcg.words.phrases import nouns, things
from tutor.dcg.words.phrases.scope import Scope
from tutor.dcg.words.phrases.wordings import of_predicate
from tutor.language.grammar import Part, Phrase


@of_predicate.register
def _(predicate: HasEffect, scope: Scope) -> Part:
    return Phrase(f"text-has-{predicate.kind}")


@of_predicate.register
def _(predicate: Besides, scope: Scope) -> Part:
    return Phrase("text-except-names", names=things.target(predicate.thing, scope))


@of_predicate.register
def _(predicate: TraitPart, scope: Scope) -> Part:
    return Phrase(
        "text-trait-part", words=nouns.bracketed(predicate.parts), but=f"[{predicate.but}]"
    )
