"""The meanings of measuring.lark."""

from dataclasses import replace

from tutor.cards.compiler.drafts import Actions, UnclearError, need
from tutor.cards.compiler.effects import Icons, triggered
from tutor.cards.compiler.giving import times
from tutor.cards.compiler.likes import any_of
from tutor.cards.compiler.meanings.things import as_modifier
from tutor.cards.compiler.meanings.utilizing import Terms
from tutor.cards.compiler.nouns import Item, Noun, Phrase
from tutor.dcg.terms import Pile, Side
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import Effect, When
from tutor.dcg.trees.conditions import Condition, Has, Not
from tutor.dcg.trees.measuring import FewestSources, HoldsSoMany, PerMemory, TotalLevels
from tutor.dcg.trees.targets import (
    ANYTHING,
    THIS,
    THIS_CARD,
    Amount,
    Bound,
    Cards,
    Like,
    Per,
    Pieces,
    Ref,
    Under,
    at_least,
    at_most,
)

FIXED = {
    "fewest_sources": as_modifier(Like(also=(FewestSources(),))),
    "own_security": Cards(("security",)),
    "less_or_equal": "less",
    "more_or_equal": "more",
}
_OPPOSITE = {"less": "more", "more": "less"}


def per_memory(side: Side) -> PerMemory:
    need(side == "opponent")
    return PerMemory()


def stacked_count(phrase: Phrase) -> HoldsSoMany:
    """A bare number means "or more" (CR 4-26-1)."""
    item = phrase.items[0]
    need(len(phrase.items) == 1 and item.nouns and not (item.up_to or item.ref))
    need(all(noun.marks & {"card", "named"} and not any(noun[1:-1]) for noun in item.nouns))
    like = any_of([noun.like for noun in item.nouns])
    if item.bound and item.bound.high != 0:
        return HoldsSoMany(like, item.bound)
    if isinstance(item.count, int) and item.count > 1:
        return HoldsSoMany(like, at_least(item.count))
    raise UnclearError


def holding_so_many(predicate: HoldsSoMany) -> Like:
    return Like(also=(predicate,))


def of_links(bound: Bound) -> Like:
    count = at_least(bound.low) if bound.low else bound
    return Like(also=(HoldsSoMany(ANYTHING, count, links=True),))


def linked_with(names: tuple[str, ...]) -> Noun:
    return as_modifier(Like(also=(HoldsSoMany(Like(names=names), at_least(1), links=True),)))


def this_linked_with(names: tuple[str, ...]) -> Item:
    return Item((linked_with(names),), ref=THIS)


def own_pieces(noun: Noun) -> Pieces:
    return Pieces("you", noun.like)


def own_pile(pile: Pile) -> Cards:
    return Cards((pile,))


def has_as_many(side: Side, word: str, group: Pieces | Cards, other: Side) -> Condition:
    need(side != other)
    bound = at_least if word == "more" else at_most
    return Has(replace(group, side=side), bound(Per(replace(group, side=other))))


def pile_has_as_many(side: Side, pile: Pile, word: str, other: Side) -> Condition:
    need("any" not in (side, other))
    return has_as_many(side, word, own_pile(pile), other)


def has_not_unlike(side: Side, word: str, group: Pieces | Cards, other: Side) -> Condition:
    return has_as_many(side, _OPPOSITE[word], group, other)


def has_unlike(side: Side, word: str, group: Pieces | Cards, other: Side) -> Condition:
    return Not(has_not_unlike(side, word, group, other))


def compared_pile(pile: Pile, word: str) -> Condition:
    return has_unlike("you", word, own_pile(pile), "opponent")


def total_levels(bound: Bound) -> Condition:
    return TotalLevels(bound)


def colors_beneath(piece: Ref, bound: Bound) -> Condition:
    return Has(Under(piece), bound, colors=True)


def dearer_option(amount: int, per: Per) -> tuple[Effect]:
    surcharge = do.ReduceCost(times(-amount, per), itself=True)
    return (triggered(Icons(), (When("would-use", THIS_CARD),), (surcharge,)),)


def dearer_option_per(per: Per, amount: int) -> tuple[Effect]:
    return dearer_option(amount, per)


def reduce_by_value(amount: Amount) -> Actions:
    return (do.ReduceCost(amount),)


def cheaper_by_value(amount: Amount) -> Terms:
    return {"discount": amount}
