"""CR chapter 10: linking."""

from collections.abc import Mapping, Sequence

from tutor.core.decisions import Procedure
from tutor.core.steps import Refusal, Step, refusal
from tutor.dcg.effects import queries
from tutor.dcg.effects.context import BY_RULE, Cause, Happening, seen_from
from tutor.dcg.effects.triggers import announce
from tutor.dcg.events.pieces import ExtraLink, Linked
from tutor.dcg.rules import leaving, moving, paying, zones
from tutor.dcg.rules.choosing import Choice, choose
from tutor.dcg.state import Card, Piece, State, Thing


def would_link(state: State, thing: Thing, host: Piece, cause: Cause = BY_RULE) -> Happening:
    card = thing.top if isinstance(thing, Piece) else thing
    cost = card.definition.link.cost if card.definition.link else None
    zone = zones.where(state, card).zone
    return Happening("would-link", [host], (card,), card.owner, cause, out_of=zone, cost=cost)


def problem(state: State, happening: Happening) -> Refusal | None:
    (host,), (card,) = happening.pieces, happening.cards
    if card.definition.link is None:
        return refusal("CR 10-1-1", "lacks-method", card=card, method="link")
    if host.definition.token:
        return refusal("CR 4-21-4", "tokens-do-not-link", piece=host.face)
    is_other_digimon = host.top is not card and queries.is_digimon(state, host)
    if not (
        is_other_digimon and queries.fits(host, card.definition.link.host, seen_from(state, card))
    ):
        needs = card.definition.link
        return refusal("CR 10-1-3-1", "method-unmet", card=card, method="link", needs=needs)
    return paying.cost_problem(state, happening)


def link(state: State, thing: Thing, happening: Happening) -> Procedure[bool]:
    if step := (yield from attach(state, thing, happening)):
        announce_linked(state, {happening.pieces[0]: step}, happening.cards, happening.cause)
    return step is not None


def announce_linked(
    state: State, hosts: Mapping[Piece, Step], cards: Sequence[Card], cause: Cause
) -> None:
    """Cards that are linked at the same time set each effect off once (15-5-2)."""
    player = cards[0].owner
    announce(state, "linked", list(hosts), cards=cards, player=player, cause=cause, on=hosts)


def attach(state: State, thing: Thing, happening: Happening) -> Procedure[Step | None]:
    """10-1-3, without what it sets off. Returns the step that tells of it."""
    (host,), (card,) = happening.pieces, happening.cards
    if not (yield from paying.declare(state, happening, "CR 10-1-2-3")):
        return None
    if not (yield from paying.pay(state, happening, "CR 10-1-3-2", "CR 1-3-11-1")):
        return None
    if not (yield from leaving.gather(state, [thing], happening.cause)):
        return None
    if host.area is None:
        yield from moving.send(state, [card], "trash", BY_RULE, "CR 4-9-6")
        return None
    limit = link_limit(state, host)
    if len(host.links) >= limit:
        yield from trash_surplus_links(state, host, 1, "CR 4-9-5")
    state.aside.remove(card)
    host.links += (card,)
    host.restack(host.cards)
    linked = Step("CR 10-1-3-3", Linked(card.owner, host.face, card))
    yield linked
    if len(host.links) > 1 and limit > 1:
        yield Step("CR 16-40-1", ExtraLink(host.face, limit), linked)
    return linked


def link_limit(state: State, piece: Piece) -> int:
    return 1 + sum(queries.keyword_amounts(state, piece, "Link +"))


def trash_surplus_links(state: State, piece: Piece, count: int, rule: str) -> Procedure[None]:
    choice = Choice(piece.links, count, count)
    cards = yield from choose(state, piece.owner, choice, rule, "surplus-link", card=piece.face)
    yield from moving.send(state, cards, "trash", BY_RULE, rule)
