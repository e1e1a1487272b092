"""DigiXros and Assembly: playing a card for less, with others under it (CR 7-2, 7-3)."""

from collections.abc import Callable, Sequence
from functools import partial
from operator import attrgetter
from typing import NamedTuple

from tutor.core.steps import Refusal, refusal
from tutor.dcg.definitions import Recipe
from tutor.dcg.effects import queries
from tutor.dcg.effects.context import seen_from
from tutor.dcg.effects.interrupts import can_supply, foreseen_materials, places_in
from tutor.dcg.effects.situation import as_counted_for, as_material
from tutor.dcg.rules.choosing import Choice
from tutor.dcg.rules.kin import differ, largest
from tutor.dcg.rules.matching import all_fit, assignment, masks_of, most_that_fit
from tutor.dcg.rules.printed import card_fits
from tutor.dcg.state import Card, Piece, State, Supply, Thing
from tutor.dcg.trees.kinship import Different
from tutor.dcg.trees.targets import Like

_definition_of = attrgetter("definition")


class Method(NamedTuple):
    recipe: Recipe
    is_xros: bool

    @property
    def size(self) -> int:
        return sum(slot.copies for slot in self.recipe.slots)

    def discount(self, placed: int) -> int:
        """7-2-2-1, 7-3-2-1."""
        if self.is_xros:
            return self.recipe.discount * placed
        return self.recipe.discount if placed == self.size else 0


def methods(card: Card) -> list[Method]:
    both = (card.definition.xros, True), (card.definition.assembly, False)
    return [Method(recipe, is_xros) for recipe, is_xros in both if recipe]


def method_for(state: State, card: Card, materials: Sequence[Thing]) -> Method:
    wants_xros = materials[0] not in state.areas[card.owner].trash
    return min(methods(card), key=lambda method: method.is_xros != wants_xros)


def choice_of(state: State, card: Card, method: Method) -> Choice[Thing]:
    """It asks the game once, since a full trash has thousands of combinations to go through."""
    usual = _usually_at_hand(state, card, method)
    supplies = _supplies(state, card) if method.is_xros else []
    at_hand = usual + _supplied(state, card, supplies, usual)
    masks = dict(zip(at_hand, masks_of(at_hand, _places(state, card, method)), strict=True))
    candidates = [one for one in at_hand if masks[one]]
    extra = [one for one in at_hand[len(usual) :] if masks[one]]
    offered = dict(zip(extra, masks_of(extra, places_in(supplies)), strict=True)) if extra else {}
    fewest, most = 1 if method.is_xros else method.size, method.size
    differing = len(candidates)
    if different := method.recipe.different:
        differing = largest(Different(different), [one.definition for one in candidates])
        most = max(min(most, differing), 1) if method.is_xros else most
    # Without this, finding that there is no way would take trying them all.
    is_possible = method.is_xros or min(differing, len(most_that_fit(masks))) >= fewest

    def together(things: Sequence[Thing]) -> bool:
        return (
            is_possible
            and all_fit(map(masks.__getitem__, things))
            and (not offered or all_fit([offered[one] for one in things if one in offered]))
            and (not different or differ(different, *map(_definition_of, things)))
        )

    return Choice(candidates, fewest, most, together=together, in_any_part=True)


def problem(state: State, card: Card, materials: Sequence[Thing]) -> Refusal | None:
    if not methods(card):
        return refusal("CR 7-2-1", "takes-no-materials", card=card)
    method = method_for(state, card, materials)
    at_hand = _at_hand(state, card, method)
    if len(set(materials)) < len(materials) or any(one not in at_hand for one in materials):
        rule = "CR 7-2-3-2" if method.is_xros else "CR 7-3-3-2"
        return refusal(rule, "materials-elsewhere", card=card, xros=method.is_xros)
    if (extra := lacking(state, card, materials)) and not can_supply(extra, _supplies(state, card)):
        return refusal("CR 7-2-3-2", "too-many-materials", card=card)
    if not method.is_xros and len(materials) != method.size:
        return refusal("CR 7-3-2-4", "assembly-count", card=card, count=method.size)
    fitting = assignment(materials, _places(state, card, method)) is not None
    if not fitting or not _are_different(materials, method.recipe):
        rule = "CR 7-2-2-5" if method.is_xros else "CR 7-3-2-5"
        return refusal(rule, "wrong-materials", card=card, xros=method.is_xros)
    return None


def in_stack_order(state: State, card: Card, materials: Sequence[Thing]) -> list[Thing]:
    """As printed from left to right, and otherwise as listed (7-2-2-8, 7-3-2-6)."""
    places = assignment(materials, _places(state, card, method_for(state, card, materials)))
    assert places is not None
    return [thing for _, thing in sorted(zip(places, materials, strict=True), key=lambda p: p[0])]


def lacking(state: State, card: Card, materials: Sequence[Thing]) -> list[Thing]:
    """Those that only an effect can make available."""
    usual = _usually_at_hand(state, card, method_for(state, card, materials))
    return [thing for thing in materials if thing not in usual]


def _supplies(state: State, card: Card) -> list[Supply]:
    given = state.more_materials.get(card)
    return foreseen_materials(state, card) if given is None else given


def _at_hand(state: State, card: Card, method: Method) -> list[Thing]:
    usual = _usually_at_hand(state, card, method)
    return usual + _supplied(state, card, _supplies(state, card) if method.is_xros else [], usual)


def _supplied(state: State, card: Card, supplies: list[Supply], usual: list[Thing]) -> list[Thing]:
    """What effects add to those that are at hand anyway."""
    if not supplies:
        return []
    left_out = {card, *usual, *(one for piece in state.pieces() for one in piece.face_down)}
    more = dict.fromkeys(thing for supply in supplies for thing in supply.things)
    return [thing for thing in more if thing not in left_out]


def _usually_at_hand(state: State, card: Card, method: Method) -> list[Thing]:
    areas = state.areas[card.owner]
    pieces = [piece for piece in areas.battle if not piece.definition.token]
    things: list[Thing] = [*areas.hand, *pieces] if method.is_xros else [*areas.trash]
    return [thing for thing in things if thing is not card]


def _places(state: State, card: Card, method: Method) -> list[Callable[[Thing], bool]]:
    context = seen_from(state, card)
    replaceable = method.is_xros and not method.recipe.different

    def fits(like: Like, thing: Thing) -> bool:
        if queries.fits(thing, like, context):
            return True
        printed, name = thing.definition, card.definition.name
        guise = as_material(printed) if method.is_xros else as_counted_for(printed, name)
        if guise and card_fits(guise, like):
            return True
        # 15-15-6-1, 15-15-6-2
        if not (replaceable and like.names and isinstance(thing, Piece)):
            return False
        return queries.allowance(state, thing, "replace-material", card) is not None

    slots = method.recipe.slots
    return [test for slot in slots for test in [partial(fits, slot.like)] * slot.copies]


def _are_different(materials: Sequence[Thing], recipe: Recipe) -> bool:
    return recipe.different is None or differ(recipe.different, *map(_definition_of, materials))
