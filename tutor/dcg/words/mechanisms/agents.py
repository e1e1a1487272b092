"""The words for `tutor.dcg.trees.agents`."""

from tutor.dcg.trees.agents import (
    Among,
    BeingChecked,
    ByEffectOf,
    ByThisPiece,
    JustSuspended,
    PlayedAlone,
    WentTo,
)
from tutor.dcg.trees.targets import THIS, Like
from tutor.dcg.words.phrases import descriptions, things
from tutor.dcg.words.phrases.scope import Scope
from tutor.dcg.words.phrases.wordings import of_check, of_predicate
from tutor.language.grammar import Part, Phrase


@of_check.register
def _(check: ByEffectOf, scope: Scope, negated: bool) -> Part:
    return _by(descriptions.described(Like((check.kind,)), scope, on_field=True), negated)


@of_check.register
def _(check: ByThisPiece, scope: Scope, negated: bool) -> Part:
    return _by(things.target(THIS, scope), negated)


def _by(agent: Part, negated: bool) -> Part:
    return Phrase("text-if-effect-of", agent=agent, truth="no" if negated else "yes")


@of_check.register
def _(check: WentTo, scope: Scope, negated: bool) -> Part:
    return Phrase("text-if-went-to", where=check.where, truth="no" if negated else "yes")


@of_check.register
def _(check: BeingChecked, scope: Scope, negated: bool) -> Part:
    return Phrase("text-if-being-checked", truth="no" if negated else "yes")


@of_check.register
def _(check: PlayedAlone, scope: Scope, negated: bool) -> Part:
    return Phrase("text-if-played-alone", truth="no" if negated else "yes")


@of_predicate.register
def _(predicate: Among, scope: Scope) -> Part:
    return Phrase("text-namely", thing=things.target(predicate.thing, scope))


@of_predicate.register
def _(predicate: JustSuspended, scope: Scope) -> Part:
    return Phrase("text-just-suspended")
