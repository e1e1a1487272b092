"""The words for `tutor.dcg.trees.kinship`."""

from tutor.dcg.trees import kinship
from tutor.dcg.words.phrases import nouns, things
from tutor.dcg.words.phrases.scope import Scope, referent
from tutor.dcg.words.phrases.wordings import of_check, of_count, of_predicate
from tutor.language.grammar import Part, Phrase


@of_predicate.register
def _(predicate: kinship.Different, scope: Scope) -> Part:
    return Phrase("text-has-different", what=predicate.what)


@of_predicate.register
def _(predicate: kinship.SameLevel, scope: Scope) -> Part:
    return Phrase("text-has-one-level")


@of_predicate.register
def _(predicate: kinship.LevelsAddUp, scope: Scope) -> Part:
    return Phrase("text-has-levels-adding-up", total=predicate.total)


@of_predicate.register
def _(predicate: kinship.OnePerLevel, scope: Scope) -> Part:
    return Phrase("text-has-one-per-level", owner=things.owner(predicate.of, scope))


@of_predicate.register
def _(predicate: kinship.Shares, scope: Scope) -> Part:
    quantity = nouns.SOME if referent(predicate.group, scope).many else nouns.ALL
    other = things.group(predicate.group, scope, quantity, "in")
    return Phrase(f"text-has-same-{predicate.what}", thing=other)


@of_predicate.register
def _(predicate: kinship.NamedAfter, scope: Scope) -> Part:
    return Phrase("text-has-longer-name", owner=things.owner(predicate.thing, scope))


@of_predicate.register
def _(predicate: kinship.TwinLevels, scope: Scope) -> Part:
    return Phrase("text-has-twin-levels")


@of_count.register
def _(count: kinship.LevelPairs, scope: Scope) -> tuple[int, Part]:
    return 1, Phrase("text-per-level-pair", owner=things.owner(count.thing, scope))


@of_check.register
def _(check: kinship.KeptLevel, scope: Scope, negated: bool) -> Part:
    return Phrase("text-if-kept-level", truth="no" if negated else "yes")
