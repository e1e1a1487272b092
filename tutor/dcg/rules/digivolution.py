"""CR 8-1: digivolving."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from sys import maxsize

from tutor.core.decisions import Procedure
from tutor.core.steps import Refusal, Step, refusal
from tutor.dcg.definitions import Definition, Requirement
from tutor.dcg.effects import queries
from tutor.dcg.effects.context import BY_RULE, Cause, Happening, seen_from
from tutor.dcg.effects.interrupts import can_open_a_way
from tutor.dcg.effects.situation import as_digimon
from tutor.dcg.effects.triggers import announce
from tutor.dcg.events.cards import NoCard
from tutor.dcg.events.pieces import Digivolved, SilentInBreeding
from tutor.dcg.rules import moving, paying, zones
from tutor.dcg.rules.printed import card_fits, information_fits, is_of_kind, top_card_fits
from tutor.dcg.state import Card, Piece, State
from tutor.dcg.trees import walk
from tutor.dcg.trees.grants import Shortcut
from tutor.dcg.trees.prices import OpenWay

BENT_BY = frozenset({"Shortcut", "Ban digivolve", "Ban ignore-requirements"})
"""Without these, a piece that is no token may digivolve for each of its `PlainCosts`."""
NOT_PLAIN = (maxsize,)
"""Stands for costs in which the game has a say. Nobody can be sure to afford it."""


class PlainCosts(dict[Definition, Sequence[int]]):
    """What each card costs on one base, cheapest first."""

    def __init__(self, base: Definition, effects_count: bool) -> None:
        self.base, self.effects_count = base, effects_count

    def __missing__(self, card: Definition) -> Sequence[int]:
        ways = requirements_met(card, self.base)
        found: Sequence[int] = NOT_PLAIN
        if all(way.is_plain and way not in _closed_ways(card) for way in ways):
            usable = [way for way in ways if self.effects_count or not way.is_effect]
            met = [way.cost for way in usable if top_card_fits(self.base, way.base)]
            found = tuple(sorted({cost for cost in met if isinstance(cost, int)}))
        self[card] = found
        return found


plain_costs = lru_cache(maxsize=1024)(PlainCosts)
_NONE_PLAIN: Mapping[Definition, Sequence[int]] = defaultdict(lambda: NOT_PLAIN)


def plain_costs_unless_bent(state: State, piece: Piece) -> Mapping[Definition, Sequence[int]]:
    base = queries.information(state, piece)
    for key in BENT_BY:
        if queries.may_be_granted(state, piece, key):
            return _NONE_PLAIN
    return _NONE_PLAIN if base.token else plain_costs(base, piece.area == "battle")


def costs(state: State, piece: Piece, card: Card) -> Sequence[int]:
    """The cost of each requirement that the piece meets, cheapest first."""
    base = queries.information(state, piece)
    shortcuts = _shortcuts(state, piece, card) if "Shortcut" in state.vocabulary.keys else []
    must_meet_them = queries.ban(state, piece.owner, "ignore-requirements")
    plain = plain_costs(base, piece.area == "battle")[card.definition]
    if plain is not NOT_PLAIN and not shortcuts and not must_meet_them:
        return plain
    plausible = requirements_met(card.definition, base)
    if must_meet_them:
        shortcuts = []
        plausible = tuple(way for way in plausible if way.as_level or not way.is_effect)
    context = seen_from(state, card)
    met = [
        one
        for one in plausible
        if queries.fits(piece, one.base, context)
        if piece.area == "battle" or not one.is_effect
        if one.condition is None or queries.holds(one.condition, context)
        if not (one.as_level and ban_as_digimon(state, piece, card, one.as_level))
        if one not in _closed_ways(card.definition)
        or can_open_a_way(state, would_digivolve(state, [piece], card, None))
    ]
    return sorted({*shortcuts, *(queries.amount(one.cost, context) for one in met)})


@lru_cache(maxsize=1024)
def _closed_ways(card: Definition) -> tuple[Requirement, ...]:
    """Those that one of its effects has to open."""
    bases = [node.base for node in walk(card.abilities) if isinstance(node, OpenWay)]
    return tuple(way for way in card.requirements if way.base in bases)


def ban_as_digimon(state: State, piece: Piece, card: Card, level: int | None) -> Card | None:
    """What forbids a Tamer to digivolve while it counts as a Digimon of that level."""
    with as_digimon(piece, level):
        return queries.ban(state, piece, "digivolve", card)


def _levels_as_digimon(state: State, piece: Piece, card: Card) -> list[int]:
    """Those that the card lets this Tamer count as."""
    ways = requirements_met(card.definition, queries.information(state, piece))
    return [way.as_level for way in ways if way.as_level]


def _stays_a_tamer(state: State, piece: Piece, card: Card) -> bool:
    if queries.is_digimon(state, piece):
        return False
    levels = _levels_as_digimon(state, piece, card)
    return all(ban_as_digimon(state, piece, card, level) for level in levels)


def _shortcuts(state: State, piece: Piece, card: Card) -> list[int]:
    grants = queries.granted(state, piece, "Shortcut")
    if not grants or card not in state.areas[card.owner].hand:
        return []
    fitting = (
        g for g, _, _ in grants if isinstance(g, Shortcut) and card_fits(card.definition, g.into)
    )
    return sorted({grant.cost for grant in fitting})


@lru_cache(maxsize=2**15)
def requirements_met(card: Definition, base: Definition) -> tuple[Requirement, ...]:
    """As far as the two cards alone can tell."""
    return tuple(
        one
        for one in card.requirements
        if is_of_kind(base, one.base) and information_fits(base, one.base, lambda amount: 0)
    )


@cache
def printed_costs(card: Definition, base: Definition) -> list[int]:
    """`costs`, for a card whose requirements are all plain."""
    return sorted({one.cost for one in requirements_met(card, base) if isinstance(one.cost, int)})


def ability_problem(state: State, piece: Piece, card: Card) -> Refusal | None:
    """What stands in the way of every kind of digivolution."""
    if "digimon" not in card.definition.kinds:
        return refusal("CR 8-1-1", "not-a-digimon-card", card=card)
    if piece.definition.token:
        return refusal("CR 4-21-3", "tokens-do-not-stack", piece=piece.face)
    banning = queries.ban(state, piece, "digivolve", card)
    return _forbidden(piece, banning) if banning else None


def _forbidden(piece: Piece, banning: Card) -> Refusal:
    return refusal("CR 15-1-3", "forbidden", piece=piece.face, what="digivolve", card=banning)


def problem(state: State, piece: Piece, card: Card, cost: int | None) -> Refusal | None:
    """`cost` picks a requirement (8-1-2-1). None takes the cheapest."""
    if wrong := ability_problem(state, piece, card):
        return wrong
    possible = costs(state, piece, card)
    if not possible:
        for level in _levels_as_digimon(state, piece, card):
            if banning := ban_as_digimon(state, piece, card, level):
                return _forbidden(piece, banning)
        return _unmet(piece, card)
    if cost is not None and cost not in possible:
        return refusal("CR 8-1-2-1", "no-such-cost", card=card, cost=cost, costs=tuple(possible))
    price = possible[0] if cost is None else cost
    return paying.cost_problem(state, would_digivolve(state, [piece], card, price))


def would_digivolve(
    state: State, pieces: Sequence[Piece], card: Card, cost: int | None, cause: Cause = BY_RULE
) -> Happening:
    zone = zones.where(state, card).zone
    base = pieces[0] if len(pieces) == 1 else None
    would = Happening("would-digivolve", pieces, (card,), card.owner, cause, base, zone, cost=cost)
    if base and not base.definition.is_digimon:
        would.as_tamer = _stays_a_tamer(state, base, card)
    if base and (closed := _closed_ways(card.definition)):
        ways = requirements_met(card.definition, queries.information(state, base))
        would.way_is_closed = bool(ways) and all(way in closed for way in ways)
    return would


def digivolve(state: State, happening: Happening) -> Procedure[bool]:
    """8-1-3."""
    if not (yield from paying.declare(state, happening, "CR 8-1-2-6")):
        return False
    if not (yield from paying.pay(state, happening, "CR 8-1-3-2", "CR 8-1-2-6")):
        return False
    yield from put_on_top(state, happening, "CR 8-1-3-3")
    return True


def put_on_top(state: State, happening: Happening, rule: str) -> Procedure[None]:
    (piece,), (card,) = happening.pieces, happening.cards
    before = piece.face
    zone, _ = zones.take(state, card)
    piece.restack((card, *piece.cards))
    moving.left(state, [card], zone, happening.cause)
    piece.arrival = Step(rule, Digivolved(card.owner, piece.face, base=before))
    yield piece.arrival
    yield from finish(state, piece, happening, rule)


def finish(state: State, piece: Piece, happening: Happening, rule: str) -> Procedure[None]:
    """The draw is part of digivolving, so effects trigger after it (15-16-3-1)."""
    player = piece.owner
    if piece.area == "battle":
        state.digivolved_in = state.turn
    drew = moving.draw(state, player, 1, rule, BY_RULE) or Step("CR 8-1-2-8", NoCard(player))
    drew.cause = piece.arrival
    yield drew
    details = {"cards": happening.cards, "cause": happening.cause, "dna": happening.dna}
    details["as_tamer"] = happening.as_tamer
    details["out_of"] = happening.out_of
    announce(state, "digivolved", [piece], player=player, on=piece.arrival, **details)
    if piece.area == "breeding":
        effects = [one.ability for one in piece.abilities.get("digivolved", ())]
        if any(getattr(effect, "place", None) == "battle" for effect in effects):
            yield Step("CR 3-4-7-4", SilentInBreeding(piece.face), piece.arrival)


def _unmet(piece: Piece, card: Card) -> Refusal:
    requirements = card.definition.requirements
    level = piece.definition.level
    levels = [one.base.level for one in requirements if one.base.level]
    colors = [color for one in requirements for color in one.base.colors]
    flaw = "other"
    if levels and all(bound.low != level for bound in levels):
        flaw = "level"
    elif colors and not set(colors) & set(piece.definition.colors):
        flaw = "color"
    facts = {"piece": piece.face, "card": card, "requirements": requirements, "flaw": flaw}
    return refusal("CR 8-1-3-1", "requirements-unmet", **facts)
