"""The meanings of promos.lark."""

from dataclasses import replace

from tutor.cards.compiler.drafts import Actions, UnclearError, need
from tutor.cards.compiler.events import card_of
from tutor.cards.compiler.likes import both
from tutor.cards.compiler.nouns import Phrase, whole_group
from tutor.cards.compiler.targeting import target
from tutor.dcg.terms import Pile
from tutor.dcg.trees.abilities import When
from tutor.dcg.trees.actions import Send
from tutor.dcg.trees.circumstances import CameFrom
from tutor.dcg.trees.conditions import AnyOf, Condition, Has, Is, Not
from tutor.dcg.trees.origins import ByCardNamed
from tutor.dcg.trees.predicates import HasEffect
from tutor.dcg.trees.targets import THIS, THIS_CARD, Cards, FromEnd, Like, Pieces

FIXED = {
    "not_by_digixros": "not-digixros",
    "with_on_play": Like(also=(HasEffect("on-play"),)),
    "trashed_on_field": (When("card-trashed", THIS_CARD, out_of="top"),),
    "recycled": (When("added-to-deck", whose="you", out_of="trash"),),
}


def opponent_takes(phrase: Phrase) -> Actions:
    match target(phrase):
        case FromEnd(Cards(("security",), _, "opponent")) as cards:
            return (Send(cards, "hand"),)
    raise UnclearError


def gets_linked_to(cards: Phrase) -> tuple[When]:
    return (When("linked", card=card_of(cards, ())),)


def has_or_came_from(like: Like, pile: Pile) -> Condition:
    return AnyOf((Is(THIS, like), CameFrom(pile, "digivolved")))


def by_card_named(name: str) -> Condition:
    return ByCardNamed(name)


def all_are(phrase: Phrase, like: Like) -> Condition:
    group = whole_group(phrase)
    need(all(item.count is None for item in phrase.items))
    if not isinstance(group, Pieces):
        raise UnclearError
    return Not(Has(replace(group, like=both(group.like, Like(unless=like)))))
