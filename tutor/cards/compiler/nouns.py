"""Noun phrases, and the groups that they stand for."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from tutor.cards.compiler.drafts import (
    Spanning,
    Such,
    ThisIf,
    Unplaced,
    need,
)
from tutor.cards.compiler.likes import any_of, both, said
from tutor.dcg.terms import Area, Side, Zone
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
    Group,
    Like,
    Measure,
    Pieces,
    Ref,
    Under,
)

Source = Cards | Under | Pieces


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
    return union([group for noun in item.nouns for group in groups_of(noun)])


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


def _from(noun: Noun, sources: tuple[Source, ...]) -> Noun:
    return noun if noun.sources or noun.side else noun._replace(sources=sources)


def groups_of(noun: Noun) -> list[Group]:
    like, marks = noun.like, noun.marks
    need(not (noun.end or "security" in marks))
    # It isn't said whether the Tamers of "level 4 or lower Digimon or Tamers" count.
    need(not ((like.level or like.dp) and "tamer" in like.kinds and "kinds" in marks))
    if "in-security" in marks:
        is_visible = like in (ANYTHING, Like(face_down=True)) or like.face_down is False
        need(noun.side and not noun.sources and is_visible)
        return [Cards(("security",), like, noun.side or "you")]
    piles = {getattr(source, "piles", ()) for source in noun.sources}
    need(like.face_down is not False or piles == {("security",)})
    need(not like.face_down or list(said(like)) == ["face_down"])
    return _in_places(noun) if noun.sources else [_with_no_place(noun)]


def _with_no_place(noun: Noun) -> Group:
    like, marks = noun.like, noun.marks
    if "card" in marks and not any(noun[1:-1]) and not marks & {"other", "link"}:
        need(_fits_a_loose_card(like))
        return Unplaced((), like, stacked="stacked" in marks or bool(like.face_down))
    need(not like.face_down)
    if "link" in marks and noun.side and not any(noun[2:-1]):
        return Under(Pieces(noun.side), like, links=True)
    need(not marks & {"stacked", "link"})
    need("card" not in marks or noun.areas or ("named" in marks and noun.side))
    side = noun.side or ("you" if "yours" in marks else "any")
    areas = noun.areas or ("battle",)
    return Pieces(side, like, "other" in marks, noun.highest, noun.lowest, areas)


def _in_places(noun: Noun) -> list[Group]:
    like, marks, sources, areas = noun.like, noun.marks, noun.sources, noun.areas
    match sources:
        case [Under(Pieces(areas=["battle"]) as hosts) as stack] if areas and "possessed" in marks:
            # "Your Digimon's digivolution cards in the breeding area".
            sources, areas = (replace(stack, host=replace(hosts, areas=areas)),), ()
    if {"other", "link"} <= marks and sources == (Under(THIS),):
        like, marks = both(like, Like(also=(Besides(THIS_CARD),))), marks - {"other"}
    need(not (areas or noun.highest or noun.lowest or "other" in marks))
    is_card = marks & {"card", "named"}
    are_yours = all(getattr(one, "side", None) == "you" for one in sources)
    need(not noun.side or (noun.side == "you" and are_yours and is_card))
    need(is_card or all(isinstance(one, Cards) for one in sources))
    need(_fits_a_loose_card(like) and not all(isinstance(one, Pieces) for one in sources))
    groups: list[Group] = []
    for source in sources:
        if isinstance(source, Under):
            spans = isinstance(source, Spanning) and "from-end" not in marks
            host = source.host.among if spans and isinstance(source.host, Choose) else source.host
            groups.append(Under(host, like, source.links or "link" in marks))
        else:
            need(not (marks & {"stacked", "link"} or like.face_down))
            groups.append(replace(source, like=both(source.like, like)))
    return groups


def _fits_a_loose_card(like: Like) -> bool:
    return like.suspended is None and like.sources is None and like.holding is None
