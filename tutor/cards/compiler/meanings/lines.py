"""The meanings of whole lines in sentences.lark: effects, requirements and rules."""

from dataclasses import replace
from typing import Literal, NamedTuple

from tutor.cards.compiler.drafts import Actions, UnclearError, need
from tutor.cards.compiler.effects import Icons, icons_of, triggered, untriggered
from tutor.cards.compiler.giving import times
from tutor.cards.compiler.likes import both
from tutor.cards.compiler.nouns import Phrase, whole_group
from tutor.dcg.definitions import Burst, Dna, Fusion, LinkSide, Recipe, Requirement, Slot
from tutor.dcg.terms import Color
from tutor.dcg.trees import actions as do
from tutor.dcg.trees import walk
from tutor.dcg.trees.abilities import Keyword, When
from tutor.dcg.trees.conditions import Condition
from tutor.dcg.trees.kinship import Kinship
from tutor.dcg.trees.targets import DIGIMON, THIS_CARD, Like, Per, Pieces

Parts = tuple[object, ...]
Slots = tuple[Slot, ...]
Distinction = Literal["level", "name", "numbers"]

FIXED = {"restated": None}


class Addition(NamedTuple):
    """More values for a field of the definition."""

    field: Literal["other_names", "name_parts", "not_in_name", "traits"]
    values: tuple[str, ...]


class Materials(NamedTuple):
    field: Literal["xros", "assembly"]
    recipe: Recipe


class OntoTamer(NamedTuple):
    """A Tamer digivolves for what a Digimon of that level and colour would pay."""

    tamer: Like
    level: int
    colors: tuple[Color, ...]


def all_parts(first: Parts, rest: Parts) -> Parts:
    return first + rest


def icons(*printed: str) -> Icons:
    return icons_of(printed)


def keyword_effect_first(before: Icons, then: Actions, keywords: tuple[Keyword, ...]) -> Parts:
    return (*untriggered(before, then), *keywords)


def plain_effect(before: Icons | None, then: Actions) -> Parts:
    return untriggered(before or Icons(), then)


def triggered_effect(before: Icons | None, timings: tuple[When, ...], then: Actions) -> Parts:
    return (triggered(before or Icons(), timings, then),)


def triggered_by_if(before: Icons, timings: tuple[When, ...], then: Actions) -> Parts:
    """One set prints "if" for "when"."""
    need(before.during)
    return triggered_effect(before, timings, then)


def with_aliases(parts: Parts, name: str, trait: str) -> Parts:
    return *parts, *aliases(name, trait)


def aliases(name: str, trait: str) -> Parts:
    return other_names((name,)), other_traits(trait)


def guarded_effect(condition: Condition, timings: tuple[When, ...], then: Actions) -> Parts:
    return triggered_effect(None, timings, (do.If(condition, then),))


def cheaper_in_hand(amount: int, per: Per | None) -> Parts:
    discount = do.ReduceCost(times(amount, per) if per else amount, itself=True)
    return triggered_effect(None, (When("would-play", THIS_CARD, out_of="hand"),), (discount,))


def cheaper_while(condition: Condition, amount: int) -> Parts:
    timing = When("would-play", THIS_CARD, out_of="hand")
    return guarded_effect(condition, (timing,), (do.ReduceCost(amount),))


def onto_tamer(phrase: Phrase, level: int, shade: Color | None, cost: int | None = None) -> Parts:
    tamers = whole_group(phrase)
    if not isinstance(tamers, Pieces):
        raise UnclearError
    if cost is not None:
        return (Requirement(tamers.like, cost, as_level=level),)
    return (OntoTamer(tamers.like, level, (shade,) if shade else tamers.like.colors),)


def digivolution(base: Like, cost: int) -> Requirement:
    return Requirement(_as_base(base), cost)


def digivolution_per(base: Like, cost: int, per: Per) -> Requirement:
    return Requirement(_as_base(base), times(cost, per))


def digivolution_while(condition: Condition, base: Like, cost: int) -> Requirement:
    return Requirement(_as_base(base), cost, condition)


def digivolution_if(base: Like, condition: Condition, cost: int) -> Requirement:
    return digivolution_while(condition, base, cost)


def dna(first: Like, second: Like, cost: int) -> Dna:
    return Dna((_as_base(first), _as_base(second)), cost)


def burst(base: Like, cost: int, tamer: Like) -> Burst:
    return Burst(base, tamer, cost)


def fusion(*parts: str | int) -> Fusion:
    return Fusion(tuple(map(str, parts[:-1])), int(parts[-1]))


def link_requirement(piece: Like, cost: int) -> LinkSide:
    return LinkSide(piece, cost, 0)


def slot(copies: int | None, like: Like) -> Slot:
    need(copies is None or 0 < copies <= 50)
    # That is said of the whole recipe.
    need(not any(isinstance(node, Kinship) for node in walk(like)))
    return Slot(like, copies or 1)


def all_slots_with(slots: Slots, like: Like) -> Slots:
    return tuple(Slot(both(one.like, like), one.copies) for one in slots)


def digixros(change: int, slots: Slots, different: Distinction | None) -> Materials:
    return Materials(
        "xros", Recipe(-change, slots, "number" if different == "numbers" else different)
    )


def assembly(change: int, slots: Slots, different: Distinction | None) -> Materials:
    return digixros(change, slots, different)._replace(field="assembly")


def other_names(names: tuple[str, ...]) -> Addition:
    return Addition("other_names", names)


def all_other_names(*names: str) -> Addition:
    return other_names(names)


def name_parts(names: tuple[str, ...]) -> Addition:
    return Addition("name_parts", names)


def not_in_name(names: tuple[str, ...]) -> Addition:
    return Addition("not_in_name", names)


def one_name_part(name: str) -> Addition:
    return name_parts((name,))


def other_traits(*traits: str) -> Addition:
    return Addition("traits", traits)


def assembly_of_levels(change: int, copies: int, like: Like) -> Materials:
    return assembly(change, (slot(copies, like),), "level")


def _as_base(like: Like) -> Like:
    """A name may be a Tamer's."""
    is_named = like.names or any(one.names for one in like.either)
    return like if is_named or like.kinds else replace(like, kinds=DIGIMON)
