"""Whether printed card information fits a description (CR 2-3 to 2-9)."""

from collections.abc import Callable
from functools import cache, singledispatch

from tutor.dcg.definitions import Definition
from tutor.dcg.rules.keywords import KEYWORD_RULES
from tutor.dcg.rules.names import has_part
from tutor.dcg.terms import Area
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import ON_DELETION, ON_PLAY, Ability, Effect, Keyword
from tutor.dcg.trees.predicates import HasEffect, TraitPart
from tutor.dcg.trees.targets import TAMER, Amount, Bound, Like, Predicate

Number = Callable[[Amount], int]
"""Works out an amount that depends on the game."""
Test = Callable[[Predicate], bool]
"""Decides a predicate for the card, in a game."""


EFFECT_ICONS = {"on-play": ON_PLAY, "on-deletion": ON_DELETION}


def _unknown(amount: Amount) -> int:
    return 0


def within(value: int | None, bound: Bound, number: Number = _unknown) -> bool:
    """A card that lacks a value meets no bound on it (2-9-2)."""
    low, high = bound.low, bound.high
    return (
        value is not None
        and (low is None or value >= (low if type(low) is int else number(low)))
        and (high is None or value <= (high if type(high) is int else number(high)))
    )


def card_fits(
    card: Definition, like: Like, number: Number = _unknown, test: Test | None = None
) -> bool:
    """For a card that is not on the field. A DUAL card fits with either of its halves (4-6-1)."""
    fits = (
        (not like.kinds or _overlap(like.kinds, card.kinds))
        and information_fits(card, like, number)
        and (like.dp is None or within(card.dp, like.dp, number))
        and (like.sources is None or within(0, like.sources, number))
        and like.suspended is None
        and like.holding is None
        and (not like.also or all(test(p) if test else is_printed(p, card) for p in like.also))
        and (not like.keywords or any(name in like.keywords for name in _keywords(card)))
        and (not like.either or any(card_fits(card, one, number, test) for one in like.either))
    ) or (card.option_side is not None and card_fits(card.option_side, like, number, test))
    return fits and not (like.unless and card_fits(card, like.unless, number, test))


@cache
def areas_at_home(top: Definition, *links: Definition) -> tuple[Area, ...]:
    """Where a piece of these cards passes a rule check, unless effects change it (17-1-3)."""
    for link in (card.link for card in links):
        if not (link and link.host.goes_by_information and top_card_fits(top, link.host)):
            return ()
    if not top.is_digimon:
        return ("battle",) if top.kinds == TAMER and not links else ()
    if len(links) > 1:
        return ()
    return ("battle", "breeding") if top.dp else ("breeding",)


def top_card_fits(card: Definition, like: Like) -> bool:
    """For a piece, where the description `goes_by_information`."""
    return (
        is_of_kind(card, like)
        and information_fits(card, like, _unknown)
        and (not like.either or any(top_card_fits(card, one) for one in like.either))
        and not (like.unless and top_card_fits(card, like.unless))
    )


def is_of_kind(card: Definition, like: Like) -> bool:
    """For a piece's information. On the field, a Digi-Egg is a Digimon too (4-3-1)."""
    is_wanted_digimon = card.is_digimon and "digimon" in like.kinds
    return not like.kinds or is_wanted_digimon or _overlap(like.kinds, card.kinds)


def information_fits(card: Definition, like: Like, number: Number) -> bool:
    """The part of a description that reads alike for a card and for a piece."""
    if like.level and not within(card.level, like.level, number):
        return False
    if like.colors and not _overlap(like.colors, card.colors):
        return False
    if like.cost and not within(card.cost, like.cost, number):
        return False
    if like.color_count and not within(len(card.colors), like.color_count, number):
        return False
    if like.names and not _overlap(like.names, (card.name, *card.other_names)):
        return False
    if like.in_name and not _part_of(
        tuple(part for part in like.in_name if part not in card.not_in_name),
        (card.name, *card.other_names, *card.name_parts),
    ):
        return False
    if like.traits and not _overlap(like.traits, card.traits):
        return False
    if like.in_traits and not _part_of(like.in_traits, card.traits):
        return False
    if like.in_text and not any(_in_text(word, card) for word in like.in_text):
        return False
    return like.token is None or like.token == card.token


def _overlap(wanted: tuple[str, ...], printed: tuple[str, ...]) -> bool:
    return not set(wanted).isdisjoint(printed)


def keywords_in(ability: Ability) -> list[str]:
    """The keywords that a card has for printing this, with no condition in the way (2-3-3-4)."""
    if isinstance(ability, Keyword):
        return [ability.name]
    actions: tuple[do.Action, ...] = ability.actions if isinstance(ability, Effect) else ()
    return [action.keyword for action in actions if action.keyword]


@singledispatch
def is_printed(predicate: Predicate, card: Definition) -> bool:
    """False for a predicate that takes more than the card to decide."""
    return False


@is_printed.register
def _(predicate: HasEffect, card: Definition) -> bool:
    if predicate.kind == "inherited":
        return bool(card.inherited) or any(line.section == "inherited" for line in card.unknown)
    if predicate.kind == "xros":
        return card.xros is not None
    if predicate.kind == "link-effect":
        return bool(card.link and card.link.abilities)
    return any(
        isinstance(one, Effect) and EFFECT_ICONS[predicate.kind] in one.timings
        for one in card.abilities
    )


@is_printed.register
def _(predicate: TraitPart, card: Definition) -> bool:
    traits = (trait for trait in card.traits if trait != predicate.but)
    return any(part in trait for trait in traits for part in predicate.parts)


def _keywords(card: Definition) -> list[str]:
    return [name for ability in card.abilities for name in keywords_in(ability)]


def _part_of(parts: tuple[str, ...], words: tuple[str, ...]) -> bool:
    return any(has_part(word, part) for part in parts for word in words)


@cache
def _in_text(word: str, card: Definition) -> bool:
    if word in KEYWORD_RULES:
        return word in card.text  # An icon must match whole: <Material Save> is no <Save> (4-23-4).
    # The trees' own words are in lower case, and no text.
    return any(has_part(term, word) for term in card.text if not term.islower())
