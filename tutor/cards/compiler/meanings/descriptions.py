"""The meanings of descriptions.lark. Nearly all are a `Like`."""

from dataclasses import replace
from typing import Any, NamedTuple

from tutor.cards.compiler.drafts import ITS, Picking, ThisIf, need, nodes_of
from tutor.cards.compiler.likes import any_of, both
from tutor.cards.compiler.nouns import Item, group_of
from tutor.dcg.terms import Color, KeywordName, Pile
from tutor.dcg.trees.predicates import HasEffect
from tutor.dcg.trees.targets import (
    ANYTHING,
    DIGIMON,
    TAMER,
    Amount,
    Bound,
    Cards,
    Group,
    Like,
    Measure,
    Per,
    Pieces,
    Ref,
    Under,
    ValueOf,
    at_least,
    at_most,
    exactly,
)

Names = tuple[str, ...]

FIXED = {
    "dp_measure": "dp",
    "level_measure": "level",
    "cost_measure": "cost",
    "suspended": Like(suspended=True),
    "unsuspended": Like(suspended=False),
    "multicolored": Like(color_count=at_least(2)),
    "single_colored": Like(color_count=exactly(1)),
    "security_keyword": "Security A.",
    "no_egg": Like(unless=Like(("egg",))),
    "no_token": Like(token=False),
    "no_sources": Like(sources=exactly(0)),
    "some_sources": Like(sources=at_least(1)),
    "with_inherited": Like(also=(HasEffect("inherited"),)),
    "with_on_deletion": Like(also=(HasEffect("on-deletion"),)),
    "any_digimon": Like(DIGIMON),
    "any_tamer": Like(TAMER),
    "any_card": ANYTHING,
}
_TRAIT_PARTS = {"Aqua", "Animal", "Sovereign", "saur"}
"""These are no traits, so a list with one means parts of traits, whatever it says."""


class Yardstick(NamedTuple):
    """Something to compare with, where the text leaves open by which measure."""

    thing: Ref


def listed(*parts: object) -> tuple[object, ...]:
    return parts


def colors(*parts: Color) -> tuple[Color, ...]:
    return parts


def names(*parts: str) -> Names:
    return parts


def just(number: int) -> Bound:
    return exactly(number)


def or_more(number: int) -> Bound:
    return at_least(number)


def or_less(number: int) -> Bound:
    return at_most(number)


def two_values(low: int, high: int) -> tuple[Bound, ...]:
    return (Bound(low, high),) if high == low + 1 else (exactly(low), exactly(high))


def colored(shades: tuple[Color, ...]) -> Like:
    return Like(colors=shades)


def not_colored(shade: Color) -> Like:
    return Like(unless=Like(colors=(shade,)))


def of_level(bounds: tuple[Bound, ...]) -> Like:
    return any_of([Like(level=bound) for bound in bounds])


def of_dp(bound: Bound) -> Like:
    return Like(dp=bound)


def of_cost(bounds: tuple[Bound, ...]) -> Like:
    return any_of([Like(cost=bound) for bound in bounds])


def of_play_cost(bounds: tuple[Bound, ...]) -> Like:
    """An Option has a use cost, and no play cost."""
    return replace(of_cost(bounds), kinds=DIGIMON + TAMER)


def of_traits(traits: Names) -> Like:
    return Like(in_traits=traits) if _TRAIT_PARTS & set(traits) else Like(traits=traits)


def not_of_traits(traits: Names) -> Like:
    return Like(unless=Like(traits=traits))


def of_names(found: Names) -> Like:
    return Like(names=found)


def not_named(found: Names) -> Like:
    need(all(name.partition(" (")[0].endswith("mon") for name in found))
    return Like(unless=Like(names=found))


def of_text(words: Names) -> Like:
    return Like(in_text=words)


def of_color_count(count: int) -> Like:
    return Like(color_count=exactly(count))


def of_colors(bound: Bound) -> Like:
    return Like(color_count=bound)


def all_qualities(first: Like, second: Like) -> Like:
    need(not nodes_of(first, Picking))
    return both(first, second)


def quality_without(like: Like, lacking: Like) -> Like:
    return both(like, Like(unless=lacking))


def any_feature(*likes: Like) -> Like:
    need(not nodes_of(likes[:-1], Picking))
    return any_of(likes)


def in_name(parts: Names, before: Names | None, after: Names | None) -> Like:
    excepted = (before or ()) + (after or ())
    return Like(in_name=parts, unless=Like(names=excepted) if excepted else None)


def sketch_in_name(parts: Names) -> Like:
    return in_name(parts, None, None)


def in_traits(parts: Names) -> Like:
    return Like(in_traits=parts)


def keyword_in_text(name: str) -> Like:
    return Like(in_text=(name,))


def with_keyword(name: KeywordName) -> Like:
    return Like(keywords=(name,))


def of_sources(bound: Bound) -> Like:
    """ "With 3 digivolution cards" is met by more than 3 too (CR 4-26-1)."""
    return Like(sources=replace(bound, high=None) if bound.low else bound)


def few_sources(most: int) -> Like:
    return Like(sources=at_most(most))


def holding(like: Like) -> Like:
    return Like(holding=like)


def whole_thing(thing: Ref) -> Yardstick:
    return Yardstick(thing)


def measure_of(thing: Ref, what: Measure | None) -> Yardstick | Amount:
    return ValueOf(thing, what) if what else Yardstick(thing)


def its_measure(what: Measure) -> Amount:
    return ValueOf(ITS, what)


def measure_before(what: Measure, thing: Ref) -> Amount:
    return ValueOf(thing, what)


def number_of(group: Group) -> Amount:
    return Per(group)


def at_most_that(what: Measure, other: Yardstick | Amount) -> Like:
    return _measuring(what, at_most(_amount(what, other)))


def at_least_that(what: Measure, other: Yardstick | Amount) -> Like:
    return _measuring(what, at_least(_amount(what, other)))


def equal_to_that(what: Measure, other: Yardstick | Amount) -> Like:
    return _measuring(what, exactly(_amount(what, other)))


def no_more_sources(other: Ref) -> Like:
    return Like(sources=at_most(Per(Under(other))))


def no_fewer_sources(other: Ref) -> Like:
    return Like(sources=at_least(Per(Under(other))))


def more_sources(other: Ref) -> Like:
    return Like(unless=no_more_sources(other))


def fewer_sources(other: Ref) -> Like:
    return Like(unless=no_fewer_sources(other))


def either_sketch(first: Like, second: Like) -> Like:
    """Each must stand on its own. Otherwise the first one's level may be meant for both."""
    need(all(one.level or one.names or one.either or one.kinds == TAMER for one in (first, second)))
    need(not (first.names and second.names and second == Like(names=second.names)))
    return any_of([first, second])


def sketch_with(head: Like, like: Like) -> Like:
    return both(head, like)


def sketch_with_color(head: Like, shade: Color) -> Like:
    return both(head, Like(colors=(shade,)))


def sketch_over(head: Like, card: Like) -> Like:
    return both(head, Like(holding=card))


def holding_one(like: Like | None) -> Like:
    return holding(like) if like else Like(sources=at_least(1))


def holding_none(like: Like) -> Like:
    return Like(unless=holding(like))


def of_both_colors(first: Color, second: Color) -> Like:
    return both(Like(colors=(first,), color_count=exactly(2)), Like(colors=(second,)))


def costing_at_most(most: int) -> Like:
    return Like(cost=at_most(most))


def number_in_both(name: Pile) -> Amount:
    return Per(Cards((name,), side="any"))


def number_beneath(piece: Ref) -> Amount:
    return Per(Under(piece))


def this_if_so(item: Item) -> Yardstick:
    return Yardstick(ThisIf("this", item.nouns[0].like))


def one_to_pick(item: Item) -> Yardstick:
    group = group_of(item)
    is_open = isinstance(group, Pieces) or getattr(group, "piles", ()) == ("revealed",)
    need(item.count == 1 and is_open)
    return Yardstick(Picking("result", group))


def in_name_but(parts: Names, excepted: Names) -> Like:
    return in_name(parts, None, excepted)


def _amount(what: Measure, other: Yardstick | Amount) -> Amount:
    return ValueOf(other.thing, what) if isinstance(other, Yardstick) else other


def _measuring(what: Measure, bound: Bound) -> Like:
    field: dict[str, Any] = {what: bound}
    return Like(**field)
