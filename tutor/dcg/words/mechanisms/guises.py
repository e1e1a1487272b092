"""The words for `tutor.dcg.trees.guises`."""

from tutor.dcg.terms import Side
from tutor.dcg.trees.guises import (
    ColorsOfSources,
    LowerPlayCost,
    MaterialName,
    NamesOfSources,
    WhileRevealed,
)
from tutor.dcg.words.phrases import descriptions, nouns
from tutor.dcg.words.phrases.scope import Scope
from tutor.dcg.words.phrases.wordings import Predicate, of_status
from tutor.language.grammar import Phrase, beside


@of_status.register
def _(status: WhileRevealed, scope: Scope, side: Side) -> Predicate:
    name, level = status.name and f"[{status.name}]", status.level and f"Lv.{status.level}"
    return Predicate("count", Phrase("text-while-revealed", what=beside(name or "", level or "")))


@of_status.register
def _(status: MaterialName, scope: Scope, side: Side) -> Predicate:
    return Predicate("count", Phrase("text-material-name", name=f"[{status.name}]"))


@of_status.register
def _(status: NamesOfSources, scope: Scope, side: Side) -> Predicate:
    cards = descriptions.described(status.like, scope, nouns.EACH, on_field=False)
    return Predicate("get", Phrase("text-names-of-sources", cards=cards))


@of_status.register
def _(status: LowerPlayCost, scope: Scope, side: Side) -> Predicate:
    return Predicate("get", Phrase("text-lower-play-cost", by=status.by))


@of_status.register
def _(status: ColorsOfSources, scope: Scope, side: Side) -> Predicate:
    return Predicate("get", Phrase("text-colors-of-sources"))
