"""Noun phrases, and the groups and targets that they stand for."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, cast

from tutor.cards.compiler.drafts import (
    IT_OR_THEY,
    THAT_PIECE,
    Actions,
    Spanning,
    Such,
    ThisIf,
    UnclearError,
    Unplaced,
    is_this,
    need,
)
from tutor.cards.compiler.likes import any_of, both, said
from tutor.dcg.terms import Area, Side, Zone
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.kinship import kinship_of
from tutor.dcg.trees.predicates import Besides
from tutor.dcg.trees.targets import (
    ANYTHING,
    THIS,
    THIS_CARD,
    Amount,
    Bound,
    Cards,
    Choose,
    Either,
    End,
    FromEnd,
    Group,
    Like,
    Measure,
    OneEach,
    Per,
    Pieces,
    Ref,
    Target,
    Under,
)

Source = Cards | Under | Pieces
Bare = Literal["all", "one"] | None
"""How many a phrase without a number means, where it may stand."""


class Noun(NamedTuple):
    """A noun with its modifiers, or one modifier alone."""

    like: Like = ANYTHING
    side: Side | None = None
    sources: tuple[Source, ...] = ()
    areas: tuple[Area, ...] = ()
    highest: Measure | None = None
    lowest: Measure | None = None
    end: End | None = None
    size: int | None = None
    """Of "the top 2"."""
    marks: frozenset[str] = frozenset()
    """How it is worded, such as "card", "other" or "named"."""

    def __or__(self, other: "Noun") -> "Noun":
        parts = list(zip(self[1:-1], other[1:-1], strict=True))
        need(not any(mine and theirs for mine, theirs in parts))
        rest = (mine or theirs for mine, theirs in parts)
        return Noun._make((both(self.like, other.like), *rest, self.marks | other.marks))


def marked(*marks: str, like: Like = ANYTHING) -> Noun:
    return Noun(like, marks=frozenset(marks))


@dataclass(frozen=True)
class Item:
    """A number of things that fit one of the nouns, or something that the text points at."""

    nouns: tuple[Noun, ...] = ()
    count: int | Literal["all", "any", "each"] | None = None
    up_to: bool = False
    freely: bool = False
    """Of "any of" and "any 2"."""
    bound: Bound | None = None
    """Of "2 or more", which only a condition can say."""
    total: tuple[Measure, Amount] | None = None
    ref: Ref | None = None
    pile: Zone | None = None
    """Of "this card in your hand"."""


@dataclass(frozen=True)
class Phrase:
    items: tuple[Item, ...]
    joiner: Literal["and", "or"] = "and"


def pointing_at(ref: Ref) -> Phrase:
    return Phrase((Item(ref=ref),))


def ref_of(phrase: Phrase) -> Ref | None:
    return phrase.items[0].ref if len(phrase.items) == 1 else None


def with_noun(phrase: Phrase, extra: Noun) -> Phrase:
    need(not any(item.ref for item in phrase.items))
    items = (replace(item, nouns=tuple(n | extra for n in item.nouns)) for item in phrase.items)
    return replace(phrase, items=tuple(items))


def completed(phrase: Phrase) -> list[Item]:
    """Each item with what it leaves to its neighbours: "1 red and 1 blue card from your hand"."""
    items = list(phrase.items)
    for index in range(len(items) - 2, -1, -1):
        following = items[index + 1].nouns
        if following and (sources := following[-1].sources):
            nouns = (_from(noun, sources) for noun in items[index].nouns)
            items[index] = replace(items[index], nouns=tuple(nouns))
    for index, item in enumerate(items):
        if any("such" in noun.marks for noun in item.nouns):
            need(not index or len(items[index - 1].nouns) == 1)
            like = items[index - 1].nouns[0].like if index else Like(also=(Such(),))
            model = Noun(replace(like, kinds=()))
            items[index] = replace(item, nouns=tuple(noun | model for noun in item.nouns))
    on_field = [noun for item in items for noun in item.nouns if not (noun.sources or item.ref)]
    need(len({noun.side is None for noun in on_field}) < 2)
    return items


def group_of(item: Item) -> Group:
    if item.ref and item.nouns:
        need(item.ref == THIS)
        return ThisIf("this", item.nouns[0].like)
    if item.ref:
        return item.ref
    return union([group for noun in item.nouns for group in _groups(noun)])


def union(groups: list[Group]) -> Group:
    """Groups that differ only in their description become one."""
    likes: dict[Group, list[Like]] = {}
    for group in groups:
        for one in group.groups if isinstance(group, Either) else (group,):
            is_plain = isinstance(one, Cards | Under) or (
                isinstance(one, Pieces) and not (one.highest or one.lowest)
            )
            if is_plain and isinstance(one, Cards | Under | Pieces):
                likes.setdefault(replace(one, like=ANYTHING), []).append(one.like)
            else:
                likes[one] = []
    merged = tuple(
        replace(one, like=any_of(found)) if found and isinstance(one, Source | Pieces) else one
        for one, found in likes.items()
    )
    return merged[0] if len(merged) == 1 else Either(merged)


def whole_group(phrase: Phrase) -> Group:
    """All that the phrase could mean, whatever its numbers."""
    return union([group_of(item) for item in completed(phrase)])


def like_of(phrase: Phrase) -> Like:
    """For a phrase that only describes, and says no place."""
    nouns = [noun for item in phrase.items for noun in item.nouns]
    need(all(item.count in (None, 1) and not (item.ref or item.bound) for item in phrase.items))
    need(phrase.joiner == "or" or len(phrase.items) == 1)
    need(not any(any(noun[1:-1]) or noun.marks & {"other", "such", "security"} for noun in nouns))
    return any_of([noun.like for noun in nouns])


def targets(phrase: Phrase, bare: Bare = None) -> tuple[Target, ...]:
    """One, unless the parts of "A and B" can't be settled together."""
    items = completed(phrase)
    each = [_target(item, bare) for item in items]
    if len(each) == 1:
        return (each[0],)
    # "This card or 1 card in your hand", and "it and 1 of their Digimon", are settled together.
    pointers = (THIS, THIS_CARD) if phrase.joiner == "or" else (IT_OR_THEY, THAT_PIECE)
    each = [Choose(one) if isinstance(one, Ref) and one in pointers else one for one in each]
    singles = [one.among for one in each if isinstance(one, Choose) and one == Choose(one.among)]
    if len(singles) == len(each):
        return (OneEach(tuple(singles)) if phrase.joiner == "and" else Choose(union(singles)),)
    need(phrase.joiner == "and")
    if all(isinstance(one, Pieces) for one in each):
        return (whole_group(phrase),)
    return tuple(each)


def either_way(phrase: Phrase, act: Callable[[Phrase], Actions]) -> Actions:
    """For "2 A or 1 B", which no single choice can ask for."""
    items = completed(phrase)
    if phrase.joiner == "or" and any(item.count != 1 and not item.ref for item in items):
        need(not any(item.count is None for item in items))
        return (do.OneOf(tuple(act(Phrase((item,))) for item in items), possible_first=True),)
    return act(phrase)


def target(phrase: Phrase, bare: Bare = None) -> Target:
    found = targets(phrase, bare)
    need(len(found) == 1)
    return found[0]


def choice_among(group: Group, count: Amount, up_to: bool) -> Choose:
    group = _any_own_host(group) if count == 1 else group
    need(not _has_chosen_host(group) or isinstance(group, Under))
    return Choose(group, count, up_to)


def names_as_cards(things: Target) -> Target:
    """A bare name, with no owner and no place, may be a card whose place is yet to come."""

    def change(node: object) -> object:
        is_bare = isinstance(node, Pieces) and node == Pieces("any", node.like) and node.like.names
        return (
            Unplaced((), node.like)
            if isinstance(node, Pieces) and is_bare and not node.like.kinds
            else node
        )

    match things:
        case Choose(among):
            return replace(things, among=cast(Group, change(among)))
        case OneEach(groups):
            return OneEach(tuple(cast(Group, change(group)) for group in groups))
    return things


def is_on_field(group: Target) -> bool:
    """True for what the text points at, too."""
    match group:
        case Choose(among):
            return is_on_field(among)
        case Either(groups) | OneEach(groups):
            return all(map(is_on_field, groups))
    return isinstance(group, Pieces | Ref)


def _target(item: Item, bare: Bare) -> Target:
    need(item.bound is None)
    if any(noun.end for noun in item.nouns):
        return _from_end(item)
    if _is_one_of_each(item):
        groups = (_any_own_host(group_of(Item((noun,)))) for noun in item.nouns)
        return OneEach(tuple(groups))
    group = group_of(item)
    if isinstance(group, Ref):
        return Choose(group) if item.count == 1 else group
    if isinstance(group, Cards) and "in-security" in item.nouns[0].marks and group.like == ANYTHING:
        # Cards leave the security stack from the top.
        need(not item.freely)
        return _from_end(replace(item, nouns=(item.nouns[0]._replace(end="top"),)))
    if item.total:
        return Choose(group, total=item.total)
    count = item.count
    if count is None:
        is_name = all("named" in noun.marks and noun.sources for noun in item.nouns)
        need(bare or is_name)
        count = 1 if is_name or bare == "one" else "all"
    if count == "each":
        # As many as can be, of "1 of each Digimon with different names".
        need(kinship_of(group))
    if count in ("all", "each"):
        need(not _has_chosen_host(group) or isinstance(group, Under))
        return group
    need(not any("and" in noun.marks for noun in item.nouns))
    if count == "any":
        return Choose(group, Per(group), up_to=True)
    return choice_among(group, count, item.up_to)


def _is_one_of_each(item: Item) -> bool:
    """ "1 [A] and [B]" is one of each, too."""
    is_list = len(item.nouns) > 1 and "and" in item.nouns[-1].marks
    are_names = all(noun.like == Like(names=noun.like.names[:1]) != ANYTHING for noun in item.nouns)
    return is_list and (item.count == "each" or (item.count == 1 and are_names))


def _from_end(item: Item) -> Target:
    need(len(item.nouns) == 1)
    noun = item.nouns[0]
    groups = _groups(noun._replace(end=None, size=None, marks=noun.marks | {"from-end"}))
    need(len(groups) == 1 and noun.like in (ANYTHING, Like(face_down=True), Like(face_down=False)))
    need(not (noun.size and item.count))
    group, count = groups[0], noun.size or item.count or 1
    if not (isinstance(group, Cards | Under) and isinstance(count, int) and noun.end):
        raise UnclearError
    if (
        item.count
        and "possessed" in noun.marks
        and isinstance(group, Under)
        and isinstance(group.host, Pieces)
    ):
        # "1 of your Digimon's bottom card" is that of one Digimon.
        need(item.count == 1)
        group = replace(group, host=Choose(group.host))
    return FromEnd(group, noun.end, count)


def _any_own_host(group: Group) -> Group:
    """For one card from under one's own pieces, no piece needs to be chosen first."""
    match group:
        case Either(groups):
            return Either(tuple(map(_any_own_host, groups)))
        case Under(Choose(Pieces("you") as hosts, 1)):
            return replace(group, host=hosts)
    return group


def _has_chosen_host(group: Group) -> bool:
    if isinstance(group, Either):
        return any(map(_has_chosen_host, group.groups))
    return isinstance(group, Under) and isinstance(group.host, Choose)


def _from(noun: Noun, sources: tuple[Source, ...]) -> Noun:
    return noun if noun.sources or noun.side else noun._replace(sources=sources)


def _groups(noun: Noun) -> list[Group]:
    like, marks = noun.like, noun.marks
    need(not (noun.end or "security" in marks))
    # It isn't said whether the Tamers of "level 4 or lower Digimon or Tamers" count.
    need(not ((like.level or like.dp) and "tamer" in like.kinds and "kinds" in marks))
    if "in-security" in marks:
        need(
            noun.side
            and not noun.sources
            and (like in (ANYTHING, Like(face_down=True)) or like.face_down is False)
        )
        return [Cards(("security",), like, noun.side or "you")]
    in_security = noun.sources and all(
        getattr(s, "piles", ()) == ("security",) for s in noun.sources
    )
    need(like.face_down is not False or in_security)
    is_unplaced = "card" in marks and not any(noun[1:-1]) and not marks & {"other", "link"}
    need(
        not like.face_down or ((noun.sources or is_unplaced) and list(said(like)) == ["face_down"])
    )
    if is_unplaced:
        need(like.suspended is None and like.sources is None and like.holding is None)
        return [Unplaced((), like, stacked="stacked" in marks or bool(like.face_down))]
    if "link" in marks and noun.side and not any(noun[2:-1]):
        return [Under(Pieces(noun.side), like, links=True)]
    if not noun.sources:
        need(not marks & {"stacked", "link"})
        need("card" not in marks or noun.areas or ("named" in marks and noun.side))
        areas = noun.areas or ("battle",)
        return [
            Pieces(
                noun.side or ("you" if "yours" in marks else "any"),
                like,
                "other" in marks,
                noun.highest,
                noun.lowest,
                areas,
            )
        ]
    match noun.sources:
        case [Under(Pieces(areas=["battle"]) as hosts) as stack] if (
            noun.areas and "possessed" in marks
        ):
            # "Your Digimon's digivolution cards in the breeding area".
            stack = replace(stack, host=replace(hosts, areas=noun.areas))
            noun = noun._replace(sources=(stack,), areas=())
    if {"other", "link"} <= marks and noun.sources == (Under(THIS),):
        like, marks = both(like, Like(also=(Besides(THIS_CARD),))), marks - {"other"}
    need(not (noun.areas or noun.highest or noun.lowest or "other" in marks))
    is_theirs = all(getattr(one, "side", None) == noun.side for one in noun.sources)
    need(not noun.side or (is_theirs and noun.side == "you" and marks & {"card", "named"}))
    need(marks & {"card", "named"} or all(isinstance(one, Cards) for one in noun.sources))
    need(like.suspended is None and like.sources is None and like.holding is None)
    groups: list[Group] = []
    for source in noun.sources:
        if isinstance(source, Under):
            spans = isinstance(source, Spanning) and "from-end" not in marks
            host = source.host.among if spans and isinstance(source.host, Choose) else source.host
            groups.append(Under(host, like, source.links or "link" in marks))
        else:
            need(not (marks & {"stacked", "link"} or like.face_down))
            groups.append(replace(source, like=both(source.like, like)))
    need(not all(isinstance(one, Pieces) for one in groups))
    return groups


def pair_of(phrase: Phrase) -> tuple[Group, Group]:
    """The two partners of a DNA digivolution."""
    need(phrase.joiner == "and")
    groups = [
        group_of(item)
        for item in completed(phrase)
        for _ in range(min(item.count, 3) if isinstance(item.count, int) else 1)
    ]
    need(len(groups) == 2)
    first, second = groups
    # "Other" than its partner, which the engine sees to.
    return first, replace(second, other=False) if isinstance(second, Pieces) and not is_this(
        first
    ) else second
