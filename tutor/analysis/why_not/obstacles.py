"""Why an action of an effect can't be done: too little fits, or a rule is against what does."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from tutor.analysis.why.remarks import Remark, remark
from tutor.analysis.why_not import misfits
from tutor.analysis.why_not.abilities import is_seen
from tutor.analysis.why_not.shortfalls import reads_hidden_cards
from tutor.core.steps import Refusal, refusal
from tutor.dcg.effects import queries
from tutor.dcg.effects.context import Context
from tutor.dcg.effects.running import hindrance, is_possible, needed_as_cost, objection, works_on
from tutor.dcg.rules.keywords.processing import spelled_out
from tutor.dcg.rules.special_digivolution import dna_problem
from tutor.dcg.state import Card, Piece, Thing
from tutor.dcg.trees import actions as do
from tutor.dcg.trees import targets as of
from tutor.dcg.trees.grants import Banned

Reason = Remark | Refusal


def obstacles(
    rule: str, actions: Iterable[do.Action], context: Context, viewer: int | None, whole: bool
) -> list[Reason]:
    """`whole` is for costs, which must be done in full."""
    found = (
        said
        for action in actions
        if not (is_possible(action, context, whole) or reads_hidden_cards(action, context, viewer))
        for said in _of_action(rule, action, context, viewer, whole)
        if all(is_seen(context.state, card, viewer) for card in _cards_in(said))
    )
    return list(found)[: misfits.MOST_MISFITS + 1]


def _cards_in(said: Reason) -> list[Card]:
    return [fact for fact in said.facts.values() if isinstance(fact, Card)]


def _of_action(
    rule: str, action: do.Action, context: Context, viewer: int | None, whole: bool
) -> Iterator[Reason]:
    match action:
        case _ if refused := hindrance(action, context):
            yield refused
        case do.Shorthand():
            yield from obstacles(rule, [spelled_out(action)], context, viewer, whole)
        case do.By(costs):
            yield from obstacles(rule, costs, context, viewer, whole=True)
        case do.May(then):
            yield remark(rule, "cannot-do", costs=then[:1], **misfits.scope(context))
            yield from obstacles(rule, then[:1], context, viewer, whole=False)
        case do.OneOf(options):
            yield from obstacles(rule, [one for o in options for one in o], context, viewer, whole)
        case do.Digivolve(into=group) | do.DnaDigivolve(into=group) if not queries.members(
            group, context
        ):
            yield from _too_few(rule, group, 1, context, viewer)
        case do.DnaDigivolve():
            yield from _of_dna(rule, action, context, viewer)
        case do.PlaceUnder(host=host) | do.Link(host=host) if not queries.members(host, context):
            yield from _too_few(rule, host, 1, context, viewer)
        case do.Targeted(target=of.OneEach(groups)):
            for one in groups:
                yield from _of_target(rule, action, one, context, viewer, whole)
        case do.Targeted(target=target):
            yield from _of_target(rule, action, target, context, viewer, whole)


def _of_dna(
    rule: str, action: do.DnaDigivolve, context: Context, viewer: int | None
) -> Iterator[Reason]:
    ones, others = (queries.members(group, context) for group in action.pair)
    pairs = [(one, other) for one in ones for other in others if one is not other]
    if not pairs:
        yield from _too_few(rule, of.Either(action.pair), 2, context, viewer)
    cards = [card for card in queries.members(action.into, context) if isinstance(card, Card)]
    for card in sorted(cards, key=lambda card: not card.definition.dna)[:1]:
        problems = (dna_problem(context.state, pair, card, action.free) for pair in pairs[:1])
        yield from filter(None, problems)


def _of_target(
    rule: str,
    action: do.Action,
    target: of.Target,
    context: Context,
    viewer: int | None,
    whole: bool,
) -> Iterator[Reason]:
    needed = needed_as_cost(target, context) if whole else 1
    yield from _too_few(rule, target, needed, context, viewer)
    for thing in queries.members(target, context):
        is_in_sight = isinstance(thing, Piece) or is_seen(context.state, thing, viewer)
        if is_in_sight and not works_on(action, thing, context):
            said = objection(action, thing, context) or _idle(rule, action, thing, context)
            yield from [said] if said else []


def _idle(rule: str, action: do.Action, thing: Thing, context: Context) -> Reason | None:
    """What keeps an action from a piece that it could choose."""
    if not isinstance(thing, Piece):
        return None
    if immune := misfits.immunity(thing, context):
        return immune
    if not isinstance(action, do.Suspend | do.Unsuspend):
        return None
    way: Banned = "suspend" if isinstance(action, do.Suspend) else "unsuspend"
    if thing.suspended == (way == "suspend"):
        return remark(rule, "turned-already", piece=thing.face, way=way)
    if banning := queries.ban(context.state, thing, way):
        return refusal("CR 15-1-3", "forbidden", piece=thing.face, what=way, card=banning)
    return None


def _too_few(
    rule: str, target: of.Target, needed: int, context: Context, viewer: int | None
) -> Iterator[Reason]:
    count = queries.size_together(queries.members(target, context), target, context)
    if count < needed:
        yield remark(rule, "too-few-fit", count=count, needed=needed)
        yield from _nearly(rule, target, context, viewer)


def _nearly(rule: str, target: of.Target, context: Context, viewer: int | None) -> Iterator[Reason]:
    """What a player might take for a member of the group."""
    match target:
        case of.Under(host=host) | of.TopCard(host) if not queries.members(host, context):
            yield from _nearly(rule, host, context, viewer)
        case of.Choose(group) | of.FromEnd(group):
            yield from _nearly(rule, group, context, viewer)
        case of.Either(groups):
            for group in groups:
                yield from _nearly(rule, group, context, viewer)
        case of.Pieces():
            yield from misfits.passed_over(rule, target, context)
        case of.TopCard(host):
            for piece in queries.members(host, context):
                if isinstance(piece, Piece) and len(piece.cards) == 1:
                    yield remark(rule, "no-stack", piece=piece.face)
        case of.Cards(like=like) | of.Under(like=like) if not like.face_down:
            wider = queries.members(replace(target, like=of.Like(like.kinds)), context)
            hidden = {card for piece in context.state.pieces() for card in piece.face_down}
            cards = {card.definition: card for card in wider if card not in hidden}.values()
            yield from misfits.among(rule, list(cards), like, context, viewer)
