"""The meanings of listing.lark."""

from typing import Any

from tutor.cards.compiler.drafts import need
from tutor.cards.compiler.likes import any_of, both
from tutor.cards.compiler.nouns import Item, Noun, Phrase, marked
from tutor.dcg.terms import Color, Side
from tutor.dcg.trees.conditions import Condition, Is
from tutor.dcg.trees.targets import DIGIMON, Like, Ref, exactly


def more_shades(first: Color, rest: tuple[Color, ...]) -> tuple[Color, ...]:
    return first, *rest


def colored_or_labelled(shades: tuple[Color, ...], label: Like) -> Like:
    return any_of([Like(colors=shades), label])


def both_traits(first: str, second: str) -> Like:
    return both(Like(traits=(first,)), Like(traits=(second,)))


def is_or_has_it(thing: Ref, first: Like, second: Like) -> Condition:
    return Is(thing, any_of([first, second]))


def one_of_each_level(side: Side, *levels: int) -> Phrase:
    nouns = (Noun(Like(DIGIMON, level=exactly(level)), side) for level in levels)
    return Phrase(tuple(Item((noun,), 1) for noun in nouns))


def each_level_of(*parts: Any) -> Item:
    *levels, noun = parts
    need(not noun.like.level)
    return Item(
        tuple(noun | marked("and", like=Like(level=exactly(one))) for one in levels), "each"
    )
