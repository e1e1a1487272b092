"""The parts of `queries` that never ask which effects are in force."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import cache

from tutor.dcg.definitions import Definition
from tutor.dcg.effects.context import Context
from tutor.dcg.rules.lookup import Entry, entries
from tutor.dcg.state import Card, Held, Piece, State, Thing
from tutor.dcg.terms import Color, Side
from tutor.dcg.trees import conditions as is_
from tutor.dcg.trees import targets as of
from tutor.dcg.trees.abilities import Persistent
from tutor.dcg.trees.grants import Grant, TreatAs
from tutor.dcg.trees.guises import MaterialName, WhileRevealed
from tutor.dcg.trees.partnering import CountsFor


def is_so(fact: is_.Fact, context: Context) -> bool:
    state, happening, attack = context.state, context.happening, context.state.attack
    match fact.name:
        case "your-turn" | "opponent-turn":
            return (state.active == context.player) == (fact.name == "your-turn")
        case "dna":
            return happening is not None and happening.dna
        case "by-effect":
            return happening is not None and happening.cause.kind == "effect"
        case "attacking":
            return attack is not None and attack.attacker is context.piece
        case "attacking-player" | "attacking-digimon":
            if attack is None:
                return False
            # A trigger asks about the target that was declared (11-2-7-6).
            declared = happening is not None and happening.event == "attacks"
            target = happening.other if happening and declared else attack.target
            return (target is None) == (fact.name == "attacking-player")
        case "attack-this-turn":
            return state.attacks > 0
        case "main-phase" | "unsuspend-phase":
            return fact.name == f"{state.phase}-phase"
        case "digivolved-this-turn":
            return state.active == context.player and state.digivolved_in == state.turn
        case "arrived-now":
            return context.piece is not None and context.piece.arrived == state.turn


def referred(ref: of.Ref, context: Context) -> list[Thing]:
    match ref.name:
        case "this":
            return [context.piece] if context.piece and not context.has_lost_its_piece else []
        case "this-card":
            return [context.this_card]
        case "result" | "chosen":
            return list(context.bound.get(ref, ()))
        case "that":
            return list(context.that)
        case "foe":
            other = context.happening.other if context.happening else None
            return [other] if other else []
        case "into":
            return list(context.happening.cards) if context.happening else []
        case "attacker":
            return [context.state.attack.attacker] if context.state.attack else []


def shows(card: Card, pile: str, context: Context) -> bool:
    """Whether an effect can read it. Security cards are face down, unless it searches them."""
    state = context.state
    return pile != "security" or card in state.face_up or state.searching == card.owner


def off_field(state: State, key: str) -> list[Held]:
    """The abilities at work in the hand, in the trash, or face up in security."""
    holders, places = state.vocabulary.off_field_cards, state.vocabulary.off_field_places
    piles = []
    for place in ("hand", "trash", "security") if state.face_up else ("hand", "trash"):
        if (key, place) in places:
            piles.append(place)
    found = []
    for seat in (state.active, 1 - state.active) if piles else ():
        for place in piles:
            for card in getattr(state.areas[seat], place):
                if card.definition in holders and (place != "security" or card in state.face_up):
                    for entry in _at_work_in(card.definition, place, key):
                        found.append(Held(entry.ability, card, "own", entry.keyword))
    return found


@cache
def _at_work_in(card: Definition, place: str, key: str) -> list[Entry]:
    own = entries(card).own
    return [one for one in own if one.key == key and getattr(one.ability, "place", None) == place]


def is_during(turn: Side, state: State, player: int) -> bool:
    """15-16-8-1, 15-16-9-1."""
    return turn == "any" or (state.active == player) == (turn == "you")


def works_in(place: str, piece: Piece) -> bool:
    """An effect works in the battle area alone, unless it says otherwise (3-4-7-4)."""
    return place == piece.area or (place == "field" and piece.area is not None)


@cache
def treated(card: Definition, grant: TreatAs) -> Definition:
    if grant.changes:
        # Only what the card has can be changed (15-12-2-2).
        return replace(
            card,
            name=grant.name or card.name,
            other_names=() if grant.name else card.other_names,
            name_parts=() if grant.name else card.name_parts,
            not_in_name=() if grant.name else card.not_in_name,
            colors=grant.colors or card.colors,
            traits=grant.traits if grant.traits and card.traits else card.traits,
            level=card.level if None in (card.level, grant.level) else grant.level,
            dp=card.dp if None in (card.dp, grant.dp) else grant.dp,
        )
    return replace(
        card,
        kinds=(*card.kinds, "digimon") if grant.digimon and not card.is_digimon else card.kinds,
        other_names=(*card.other_names, grant.name) if grant.name else card.other_names,
        colors=tuple(dict.fromkeys(card.colors + grant.colors)),
        traits=card.traits + grant.traits,
        level=card.level if grant.level is None else grant.level,
        dp=card.dp if grant.dp is None else grant.dp,
    )


@contextmanager
def as_digimon(piece: Piece, level: int | None, colors: tuple[Color, ...] = ()) -> Iterator[None]:
    """For asking about a Tamer that digivolves "as if" it were a Digimon of that level."""
    printed = piece.definition
    piece.definition = treated(printed, TreatAs(digimon=True, colors=colors, level=level))
    yield
    piece.definition = printed


@cache
def as_material(card: Definition) -> Definition | None:
    """The card with the name that it has for a DigiXros, if it has one."""
    names = tuple(grant.name for grant in _own_grants(card) if isinstance(grant, MaterialName))
    return replace(card, other_names=card.other_names + names) if names else None


@cache
def as_counted_for(
    card: Definition, target: str, grants: tuple[Grant, ...] = ()
) -> Definition | None:
    """The card as the requirements of `target` see it, where those grants or its own say more."""
    for grant in grants or _own_grants(card):
        if isinstance(grant, CountsFor) and grant.card == target:
            return treated(card, TreatAs(name=grant.name, level=grant.level))
    return None


@cache
def as_revealed(card: Definition) -> Definition | None:
    for grant in _own_grants(card):
        if isinstance(grant, WhileRevealed):
            return treated(card, TreatAs(name=grant.name, level=grant.level))
    return None


def _own_grants(card: Definition) -> list[Grant]:
    return [grant for one in card.abilities if isinstance(one, Persistent) for grant in one.grants]


@cache
def costing(card: Definition, cost: int) -> Definition:
    return replace(card, cost=cost)
