"""The words for `tutor.dcg.trees.circumstances`."""

from tutor.dcg.trees.circumstances import (
    ByKeyword,
    CameFrom,
    DeletedOutsideBattle,
    DuringAttack,
    InBattle,
    LayFaceDown,
    PlayedByEffect,
)
from tutor.dcg.words.phrases.conditions import came_about
from tutor.dcg.words.phrases.scope import Scope
from tutor.dcg.words.phrases.wordings import of_check
from tutor.language.grammar import Part, Phrase


@of_check.register
def _(check: CameFrom, scope: Scope, negated: bool) -> Part:
    if check.pile == "top":
        return _clause("was-on-top", negated)
    origin = Phrase("text-out-of", zone=check.pile)
    return _clause(f"{check.way or 'came'}-from", negated, origin=origin)


@of_check.register
def _(check: PlayedByEffect, scope: Scope, negated: bool) -> Part:
    return came_about("effect", scope._replace(events=("played",)), negated)


@of_check.register
def _(check: ByKeyword, scope: Scope, negated: bool) -> Part:
    return _clause("by-keyword", negated, keyword=f"<{check.name}>")


@of_check.register
def _(check: InBattle, scope: Scope, negated: bool) -> Part:
    return came_about("battle", scope, negated) or _clause("in-battle", negated)


@of_check.register
def _(check: DeletedOutsideBattle, scope: Scope, negated: bool) -> Part:
    return came_about("battle", scope._replace(events=("deleted",)), not negated)


@of_check.register
def _(check: LayFaceDown, scope: Scope, negated: bool) -> Part:
    return _clause("lay-face-down", negated)


@of_check.register
def _(check: DuringAttack, scope: Scope, negated: bool) -> Part:
    return _clause("during-attack", negated)


def _clause(name: str, negated: bool, **parts: Part) -> Part:
    return Phrase(f"text-if-{name}", truth="no" if negated else "yes", **parts)
