"""What effects forbid and allow, and which effects a piece is safe from (CR 15-1-3, 15-15-5)."""

from dataclasses import replace

from tutor.dcg.effects import queries
from tutor.dcg.effects.context import Context, seen_from
from tutor.dcg.rules.lookup import IMMUNE_TO_OWN
from tutor.dcg.state import Card, Piece, Source, State, Thing
from tutor.dcg.terms import Kind
from tutor.dcg.trees.grants import Allow, Allowed, Ban, Banned, Immune
from tutor.dcg.trees.targets import Like


def ban(state: State, on: Piece | int, what: Banned, other: Thing | None = None) -> Card | None:
    """The card that forbids this to a piece or a seat."""
    if not state.lasting and "Ban" not in state.vocabulary.keys:
        return None
    key = "Ban " + what
    return _permission(state, on, key, other) if key in state.vocabulary.permissions else None


def allowance(state: State, on: Piece, what: Allowed, other: Thing | None = None) -> Card | None:
    key = "Allow " + what
    return _permission(state, on, key, other) if key in state.vocabulary.permissions else None


def _permission(state: State, on: Piece | int, key: str, other: Thing | None) -> Card | None:
    for grant, _, card in queries.granted(state, on, key):
        assert isinstance(grant, Ban | Allow)
        if grant.like.is_anything:
            return card
        reader = on if isinstance(on, Piece) else card
        if other and queries.fits(other, _as_meant(grant.like, other), seen_from(state, reader)):
            return card
    return None


def _as_meant(like: Like, other: Thing) -> Like:
    """To play a Digi-Egg card is to play a Digimon (4-3-1, Q4861)."""
    if "egg" in other.definition.kinds and "digimon" in like.kinds:
        return replace(like, kinds=(*like.kinds, "egg"))
    return like


def shield(state: State, piece: Piece, source: Source) -> tuple[str, Card] | None:
    """The rule and the card that keep an effect from affecting the piece (15-15-5-1)."""
    if piece in state.spared:
        return "CR 15-15-5-1", state.spared[piece]
    is_own = source.player == piece.owner
    if is_own and (IMMUNE_TO_OWN not in state.vocabulary.keys or source.piece_id == piece.id):
        return None
    if not is_own and state.attack and state.attack.attacker is piece:
        for one in queries.keyword_sources(state, piece, "Progress"):
            return "CR 16-39-1", one.card
    for grant, _, card in queries.granted(state, piece, "Immune"):
        assert isinstance(grant, Immune)
        if grant.in_their_turn and state.active == piece.owner:
            continue
        if is_own and not grant.own:
            continue
        if not grant.kinds or any(kind in grant.kinds for kind in source.kinds):
            return "CR 15-15-5-1", card
    return None


def shield_against(context: Context, piece: Piece) -> tuple[str, Card] | None:
    """`shield`, for the effect at work."""
    state = context.state
    is_attacking = state.attack and state.attack.attacker is piece
    if is_attacking or state.spared or queries.may_be_granted(state, piece, "Immune"):
        return queries.shield(state, piece, source_of(context))
    return None


def source_of(context: Context) -> Source:
    """With the kinds of card that the effect counts as coming from (15-2-1)."""
    kinds: tuple[Kind, ...]
    if context.piece:
        card = queries.information(context.state, context.piece)
        kinds = ("digimon", *card.kinds) if card.is_digimon else card.kinds
    elif (option := context.card.definition.option_side) and context.effect in option.abilities:
        kinds = option.kinds
    else:
        kinds = context.card.definition.kinds
    return context.source(kinds)
