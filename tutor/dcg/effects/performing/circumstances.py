"""How the happening came about that set an effect off, and where a card lies."""

from tutor.dcg.effects import queries
from tutor.dcg.effects.context import Context
from tutor.dcg.rules import zones
from tutor.dcg.state import Card, Thing
from tutor.dcg.trees.circumstances import (
    ByKeyword,
    CameFrom,
    DeletedOutsideBattle,
    DuringAttack,
    InBattle,
    LayFaceDown,
    PlayedByEffect,
)
from tutor.dcg.trees.restraints import LyingIn


@queries.passes.register
def _(check: CameFrom, context: Context) -> bool:
    happening = context.happening
    if happening is None or check.way not in (None, happening.event):
        return False
    return happening.out_of == check.pile


@queries.passes.register
def _(check: PlayedByEffect, context: Context) -> bool:
    happening = context.happening
    return happening is not None and (happening.event, happening.cause.kind) == ("played", "effect")


@queries.passes.register
def _(check: ByKeyword, context: Context) -> bool:
    return context.happening is not None and context.happening.cause.keyword == check.name


@queries.passes.register
def _(check: InBattle, context: Context) -> bool:
    return context.happening is not None and context.happening.cause.kind == "battle"


@queries.passes.register
def _(check: DeletedOutsideBattle, context: Context) -> bool:
    happening = context.happening
    if happening is None or happening.event != "deleted":
        return False
    return happening.cause.kind != "battle"


@queries.passes.register
def _(check: LayFaceDown, context: Context) -> bool:
    return context.happening is not None and bool(context.happening.face_down)


@queries.satisfies.register
def _(predicate: LyingIn, thing: Thing, context: Context) -> bool:
    return isinstance(thing, Card) and zones.where(context.state, thing).zone == predicate.pile


@queries.passes.register
def _(check: DuringAttack, context: Context) -> bool:
    return context.state.attack is not None
