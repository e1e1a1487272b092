"""CR 8-2 to 8-4: DNA digivolution, Burst digivolution and App Fusion."""

from collections.abc import Sequence
from functools import partial

from tutor.core.decisions import Procedure
from tutor.core.steps import Refusal, Step, refusal
from tutor.dcg.effects import queries
from tutor.dcg.effects.context import BY_RULE, Cause, Context, Happening, seen_from
from tutor.dcg.effects.situation import as_counted_for
from tutor.dcg.events.costs import CalledOff
from tutor.dcg.events.pieces import DnaDigivolved, LinkStacked
from tutor.dcg.rules import digivolution, leaving, moving, paying, zones
from tutor.dcg.rules.digivolution import would_digivolve
from tutor.dcg.rules.printed import card_fits
from tutor.dcg.state import Card, Piece, Scheduled, State, Thing
from tutor.dcg.trees.actions import EndBurst, Later
from tutor.dcg.trees.targets import Like

BURST_ENDS = Later("turn", (EndBurst(),))


def dna_terms(state: State, pair: tuple[Thing, Thing], card: Card) -> tuple[int, bool] | None:
    """The lowest cost, and whether the second of the pair goes on top (8-2-2-2)."""
    fits = partial(_is_partner, seen_from(state, card))
    terms = [
        (dna.cost, swapped)
        for dna in card.definition.dna
        for swapped, (upper, lower) in ((False, pair), (True, pair[::-1]))
        if fits(upper, dna.pair[0]) and fits(lower, dna.pair[1])
    ]
    return min(terms, default=None)


def dna_materials(state: State, card: Card, pieces: Sequence[Piece]) -> list[Piece]:
    """Those that could be one of the two."""
    context, found = seen_from(state, card), []
    halves = [like for dna in card.definition.dna for like in dna.pair]
    for piece in pieces:
        for like in halves:
            if _is_partner(context, piece, like):
                found.append(piece)
                break
    return found


def _is_partner(context: Context, thing: Thing, like: Like) -> bool:
    state, card = context.state, context.card
    if queries.fits(thing, like, context):
        return True
    if not isinstance(thing, Piece) or "CountsFor" not in state.vocabulary.keys:
        return False
    grants = tuple(one.grant for one in queries.granted(state, thing, "CountsFor"))
    now = queries.information(state, thing)
    guise = as_counted_for(now, card.definition.name, grants) if grants else None
    return guise is not None and card_fits(guise, like)


def would_dna(
    state: State, pair: tuple[Thing, Thing], card: Card, free: bool = False, cause: Cause = BY_RULE
) -> Happening:
    terms = dna_terms(state, pair, card)
    assert terms
    pieces = [thing for thing in pair if isinstance(thing, Piece)]
    happening = would_digivolve(state, pieces, card, None if free else terms[0], cause)
    happening.dna = True
    return happening


def dna_problem(
    state: State, pair: tuple[Thing, Thing], card: Card, free: bool = False
) -> Refusal | None:
    if not card.definition.dna:
        return refusal("CR 8-2-1", "lacks-method", card=card, method="dna")
    if pair[0] is pair[1] or card in pair:
        return refusal("CR 8-2-3-1", "dna-needs-two")
    for piece in pair:
        if isinstance(piece, Piece):
            if piece.area != "battle":
                return refusal("CR 6-5-1-2-2", "not-in-battle-area", piece=piece.face)
            if wrong := digivolution.ability_problem(state, piece, card):
                return wrong
    if dna_terms(state, pair, card) is None:
        return refusal(
            "CR 8-2-3-1", "method-unmet", card=card, method="dna", needs=card.definition.dna
        )
    return paying.cost_problem(state, would_dna(state, pair, card, free))


def dna(
    state: State, pair: tuple[Thing, Thing], card: Card, free: bool = False, cause: Cause = BY_RULE
) -> Procedure[Piece | None]:
    """8-2-3. The result is a new Digimon, which may attack at once (8-2-2-1)."""
    happening = would_dna(state, pair, card, free, cause)
    terms, put_off_before = dna_terms(state, pair, card), len(state.scheduled)
    if not (yield from paying.declare(state, happening, "CR 8-1-2-6")):
        return None
    if not (yield from paying.pay(state, happening, "CR 8-2-3-2", "CR 8-1-2-6")):
        return None
    for old in happening.pieces:
        if old.links:
            yield from moving.send(state, old.links, "trash", BY_RULE, "CR 8-2-2-1-2")
    zones.take(state, card)
    cards, face_down, partners = [card], frozenset[Card](), []
    for thing in pair[::-1] if terms and terms[1] else pair:
        if isinstance(thing, Piece):
            zones.lift(state, thing)
            cards += thing.cards
            face_down |= thing.face_down
            partners.append(thing.top)
        else:
            zones.take(state, thing)
            cards.append(thing)
            partners.append(thing)
    piece = state.new_piece((card,))
    piece.arrived, piece.face_down = 0, face_down
    piece.label = next((old.label for old in happening.pieces if old.label), None)
    piece.restack(tuple(cards))
    # What an effect has just put off for "the Digimon that digivolves" is meant for the new one.
    halves = {old.id for old in happening.pieces}
    state.scheduled[put_off_before:] = [
        one._replace(it=(piece.id,)) if halves.intersection(one.it) else one
        for one in state.scheduled[put_off_before:]
    ]
    piece.arrival = Step("CR 8-2-3-3", DnaDigivolved(card.owner, piece.face, tuple(partners)))
    yield piece.arrival
    yield from digivolution.finish(state, piece, happening, "CR 8-2-3-3")
    return piece


def burst_problem(state: State, piece: Piece, card: Card, tamer: Piece) -> Refusal | None:
    burst, context = card.definition.burst, seen_from(state, card)
    if burst is None:
        return refusal("CR 8-3-1", "lacks-method", card=card, method="burst")
    if wrong := digivolution.ability_problem(state, piece, card):
        return wrong
    if not queries.fits(piece, burst.base, context):
        return refusal("CR 8-3-3-1", "method-unmet", card=card, method="burst", needs=burst)
    if tamer.area != "battle" or tamer is piece or not queries.fits(tamer, burst.tamer, context):
        return refusal("CR 8-3-3-2", "wrong-tamer", card=card, piece=tamer.face)
    return paying.cost_problem(state, would_digivolve(state, [piece], card, burst.cost))


def burst(state: State, piece: Piece, card: Card, tamer: Piece) -> Procedure[None]:
    """8-3-3."""
    assert card.definition.burst
    happening = would_digivolve(state, [piece], card, card.definition.burst.cost)
    if not (yield from paying.declare(state, happening, "CR 8-1-2-6")):
        return
    if not (yield from leaving.send_away(state, [tamer], "hand", BY_RULE, "CR 8-3-3-2", False)):
        yield Step("CR 8-1-2-6", CalledOff(card.owner, card))
    elif (yield from paying.pay(state, happening, "CR 8-3-3-3", "CR 8-1-2-6")):
        yield from digivolution.put_on_top(state, happening, "CR 8-3-3-4")
        source = queries.source_of(seen_from(state, piece))
        state.scheduled.append(Scheduled(BURST_ENDS, state.turn, source, (), piece.arrival))


def fusion_problem(
    state: State, piece: Piece, card: Card, link: Card, cause: Cause = BY_RULE
) -> Refusal | None:
    fusion = card.definition.fusion
    if fusion is None:
        return refusal("CR 8-4-1", "lacks-method", card=card, method="fusion")
    if piece.area != "battle":
        return refusal("CR 8-4-3-1", "not-in-battle-area", piece=piece.face)
    if wrong := digivolution.ability_problem(state, piece, card):
        return wrong
    if link not in piece.links:
        return refusal("CR 8-4-3-1", "not-its-link-card", piece=piece.face)
    upper, lower = (
        {name for name in fusion.names if card_fits(one, Like(names=(name,)))}
        for one in (link.definition, queries.information(state, piece))
    )
    if not (upper and lower and len(upper | lower) > 1):
        return refusal("CR 8-4-2-1", "method-unmet", card=card, method="fusion", needs=fusion)
    return paying.cost_problem(state, would_digivolve(state, [piece], card, fusion.cost, cause))


def fuse(
    state: State, piece: Piece, card: Card, link: Card, cause: Cause = BY_RULE
) -> Procedure[None]:
    """8-4-3."""
    assert card.definition.fusion
    happening = would_digivolve(state, [piece], card, card.definition.fusion.cost, cause)
    if not (yield from paying.declare(state, happening, "CR 8-1-2-6")):
        return
    if link not in piece.links:
        yield Step("CR 8-1-2-6", CalledOff(card.owner, card))
    elif (yield from paying.pay(state, happening, "CR 8-4-3-2", "CR 8-1-2-6")):
        before = piece.face
        zones.take(state, link)
        piece.restack((link, *piece.cards))
        yield Step("CR 8-4-3-3", LinkStacked(before, link))
        yield from digivolution.put_on_top(state, happening, "CR 8-4-3-3")
