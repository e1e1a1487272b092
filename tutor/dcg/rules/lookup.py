"""Abilities filed under what the rules ask for, so that a rule never scans every card's text.

A key is an event ("played"), a keyword ("Blocker") or a grant ("Dp", "Ban attack").
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from tutor.dcg.definitions import Definition
from tutor.dcg.rules.by_hand_grants import GRANTS_BY_HAND
from tutor.dcg.rules.keywords.effects import effect_of
from tutor.dcg.rules.printed import card_fits, keywords_in
from tutor.dcg.trees import once_per_node, walk
from tutor.dcg.trees.abilities import MAIN, TIMING_RULES, Ability, Effect, Keyword, Persistent, When
from tutor.dcg.trees.actions import ReduceCost
from tutor.dcg.trees.grants import Allow, Ban, Dp, Gains, Grant, Immune, TreatAs
from tutor.dcg.trees.lending import Borrows
from tutor.dcg.trees.overrides import AlsoAtAttackEnd
from tutor.dcg.trees.prices import SetCost
from tutor.dcg.trees.targets import DIGIMON, THIS, THIS_CARD, Per, Ref

CHECKS_AT_ANY_TIME = "checks at any time"
"""A rule check may find something even though no effect has activated."""
STANDING_DP_LOSS = "standing DP loss"
INFORMATION_CHANGES = "information changes"
IN_GUISE = "in guise"
"""Overheard of any ability that changes information, be it only that of its own piece."""
GUISES = "ColorsOfSources", "LowerPlayCost", "NamesOfSources"
OVERFLOW = "overflow"
DP_FOR_DP = "DP for DP"
IMMUNE_TO_OWN = "immune to own"
RAISED_COSTS = "raised costs"
ANY_BASE = "any base"
"""A card may go onto a piece that is no Digimon."""
BY_HAND = "by hand"


class Entry(NamedTuple):
    key: str
    ability: Ability
    keyword: Keyword | None = None
    """The keyword that stands for this effect."""


class Entries(NamedTuple):
    own: tuple[Entry, ...]
    inherited: tuple[Entry, ...]
    link: tuple[Entry, ...]


@dataclass(slots=True, eq=False)
class Earshot:
    """The keys by which abilities on the table concern others than their own piece.

    It may hold too many, as those of a card that has left a stack, but never too few.
    """

    keys: frozenset[str] = frozenset()
    stirred: bool = True
    """A piece has come, moved or changed its cards since a rule check found all at home."""


@dataclass(frozen=True, slots=True, eq=False)
class Vocabulary:
    """The keys that the cards of one game can answer to. Rules skip the search for any other."""

    keys: frozenset[str]
    gained: frozenset[str]
    off_field: frozenset[str]
    """Those of effects that work in the hand, the trash or the security stack."""
    permissions: frozenset[str]
    """Every ban and allowance, persistent or given for a while."""
    off_field_cards: frozenset[Definition]
    """The cards with such an effect."""
    off_field_places: frozenset[tuple[str, str]]
    """Each of those keys with the place where its effect works."""
    raising_costs: frozenset[Definition]
    """The cards that may make something dearer, such as themselves."""


@cache
def entries(card: Definition) -> Entries:
    parts = card.abilities, card.inherited, card.link.abilities if card.link else ()
    return Entries(*(tuple(e for ability in part for e in entries_of(ability)) for part in parts))


@once_per_node
def entries_of(ability: Ability) -> Sequence[Entry]:
    found = [Entry(name, ability) for name in keywords_in(ability)]
    if isinstance(ability, Persistent):
        keys = dict.fromkeys(key for grant in ability.grants for key in grant_keys(grant))
        return [Entry(key, ability) for key in keys]
    keyword = ability if isinstance(ability, Keyword) else None
    if effect := ability if isinstance(ability, Effect) else effect_of(ability):
        events = dict.fromkeys(timing.event for timing in effect.timings)
        found += [Entry(event, effect, keyword) for event in events]
    return found


@cache
def overheard(card: Definition, part: str) -> frozenset[str]:
    """The keys by which one part of its `Entries` concerns other pieces, or a player."""
    return frozenset[str]().union(*(_heard(one.ability) for one in getattr(entries(card), part)))


def _heard(ability: Ability) -> frozenset[str]:
    if isinstance(ability, Effect):
        events = {timing.event for timing in ability.timings if timing.subject != THIS}
        raises = any(map(_may_raise_a_cost, walk(ability)))
        return frozenset({*events, RAISED_COSTS} if raises else events)
    if isinstance(ability, Keyword):
        return frozenset()
    keys = {entry.key for entry in entries_of(ability) if not isinstance(ability.target, Ref)}
    for grant in ability.grants:
        if _lowers_dp(grant):
            keys.add(STANDING_DP_LOSS)
        elif INFORMATION_CHANGES in grant_keys(grant):
            keys.add(IN_GUISE)
        elif isinstance(grant, AlsoAtAttackEnd) or _is_gained_effect(grant):
            keys |= set(grant_keys(grant)) - {"Gains"}
    return frozenset(keys)


def _is_gained_effect(grant: Grant) -> bool:
    gained = entries_of(grant.ability) if isinstance(grant, Gains) else ()
    return any(isinstance(entry.ability, Effect) for entry in gained)


@cache
def own_discounts(card: Definition) -> tuple[ReduceCost, ...]:
    return tuple(one for one in walk(card.abilities) if isinstance(one, ReduceCost) and one.itself)


def lent(card: Definition, borrowing: Ability) -> list[Entry]:
    """What a digivolution card gives a Digimon that has this `Borrows`."""
    terms = borrowing.grants[0] if isinstance(borrowing, Persistent) else None
    if not (isinstance(terms, Borrows) and card_fits(card, terms.like)):
        return []
    own = [entry for entry in entries(card).own if entry.key != "Borrows"]
    if terms.only == "main":
        return [one for one in own if not one.keyword and MAIN in _timings(one.ability)]
    if terms.only == "all-turns":
        return [one for one in own if not one.keyword and _is_for_all_turns(one.ability)]
    return own


def _timings(ability: Ability) -> tuple[When, ...]:
    return ability.timings if isinstance(ability, Effect) else ()


def _is_for_all_turns(ability: Ability) -> bool:
    has_icon = any(one in TIMING_RULES or one.subject == THIS_CARD for one in _timings(ability))
    return not (isinstance(ability, Keyword) or has_icon) and ability.during == "any"


@once_per_node
def grant_keys(grant: Grant) -> tuple[str, ...]:
    if isinstance(grant, Gains):
        raises = [RAISED_COSTS] if any(map(_may_raise_a_cost, walk(grant))) else []
        return (*raises, "Gains", *(f"Gains {entry.key}" for entry in entries_of(grant.ability)))
    name = type(grant).__name__
    if isinstance(grant, AlsoAtAttackEnd):
        return name, "Gains attack-ends"
    if isinstance(grant, TreatAs) or name in GUISES:
        return INFORMATION_CHANGES, name
    return (name, f"{name} {grant.what}") if isinstance(grant, Ban | Allow) else (name,)


def vocabulary(cards: set[Definition]) -> Vocabulary:
    each = [_vocabulary_of(card) for card in cards]
    keys, gained, off_field, permissions = (
        frozenset[str]().union(*(one[part] for one in each)) for part in range(4)
    )
    holders = frozenset(card for card in cards if _vocabulary_of(card)[2])
    own = (entry for card in holders for entry in entries(card).own)
    places = frozenset((entry.key, getattr(entry.ability, "place", "")) for entry in own)
    raising = frozenset(card for card in cards if RAISED_COSTS in _vocabulary_of(card)[0])
    return Vocabulary(keys, gained, off_field, permissions, holders, places, raising)


@cache
def _vocabulary_of(card: Definition) -> list[set[str]]:
    parts: list[set[str]] = [set() for _ in range(4)]
    keys, gained, off_field, permissions = parts
    if card.link or ("digimon" in card.kinds and not card.dp):
        keys.add(CHECKS_AT_ANY_TIME)
    if card.overflow:
        keys.add(OVERFLOW)
    if card.has_special_ways or any(way.base.kinds != DIGIMON for way in card.requirements):
        keys.add(ANY_BASE)
    nodes = list(walk(card))
    if not card.automated:
        keys |= {BY_HAND, CHECKS_AT_ANY_TIME}
        nodes += walk(tuple(GRANTS_BY_HAND.values()))
    for node in nodes:
        if isinstance(node, Effect | Persistent | Keyword):
            for entry in entries_of(node):
                keys.add(entry.key)
                if getattr(entry.ability, "place", None) in ("hand", "trash", "security"):
                    off_field |= {entry.key, *_heard(entry.ability)}
        if isinstance(node, Persistent) and node.is_dp_for_dp:
            keys |= {DP_FOR_DP, CHECKS_AT_ANY_TIME}
        if _may_raise_a_cost(node):
            keys.add(RAISED_COSTS)
        if isinstance(node, Keyword):
            nodes += walk(effect_of(node))
        elif isinstance(node, Gains):
            gained |= {entry.key for entry in entries_of(node.ability)}
        elif _lowers_dp(node):
            keys.add(CHECKS_AT_ANY_TIME)
        elif isinstance(node, Ban | Allow):
            permissions.add(grant_keys(node)[1])
        elif isinstance(node, AlsoAtAttackEnd):
            keys.add("attack-ends")
            gained.add("attack-ends")
        elif isinstance(node, Immune) and node.own:
            keys.add(IMMUNE_TO_OWN)
        elif type(node).__name__ in GUISES:
            keys |= {type(node).__name__, INFORMATION_CHANGES}
        elif isinstance(node, TreatAs):
            keys |= {CHECKS_AT_ANY_TIME, INFORMATION_CHANGES}
    return parts


def _may_raise_a_cost(node: object) -> bool:
    if not isinstance(node, ReduceCost):
        return isinstance(node, SetCost)
    by = min(node.amount.each, node.amount.plus) if isinstance(node.amount, Per) else node.amount
    return not isinstance(by, int) or by < 0


def _lowers_dp(node: object) -> bool:
    amount = getattr(node.amount, "each", node.amount) if isinstance(node, Dp) else None
    return isinstance(amount, int) and amount < 0
