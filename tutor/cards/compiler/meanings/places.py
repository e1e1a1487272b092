"""The meanings of places.lark."""

from dataclasses import replace

from tutor.cards.compiler import drafts
from tutor.cards.compiler.drafts import Picking, Spanning, need
from tutor.cards.compiler.nouns import (
    Item,
    Noun,
    Phrase,
    Source,
    group_of,
    marked,
    whole_group,
    with_noun,
)
from tutor.cards.compiler.targeting import is_on_field, target
from tutor.dcg.terms import Pile, Side
from tutor.dcg.trees.targets import (
    ANYTHING,
    THIS,
    THIS_CARD,
    Cards,
    Choose,
    Either,
    End,
    Group,
    Like,
    Per,
    Pieces,
    Ref,
    Target,
    Under,
)

FIXED = {
    "hand": "hand",
    "trash_pile": "trash",
    "deck": "deck",
    "security": "security",
    "among_them": Noun(sources=(Cards(("revealed",)),)),
    "your_battle_area": Pieces("you", ANYTHING),
    "under_it": Under(drafts.ITS),
}


def possessed(piece: Target, noun: Noun) -> Noun:
    need(noun.marks & {"stacked", "link"})
    return (
        noun | Noun(sources=(Under(THIS if piece == THIS_CARD else piece),)) | marked("possessed")
    )


def owners_pieces(side: Side, noun: Noun) -> Target:
    return host(Item((noun | Noun(side=side),)))


def located(sources: tuple[Source, ...]) -> Noun:
    """What follows a described host describes that host, and not the card under it."""
    last = sources[-1]
    is_closed = isinstance(last, Under) and not isinstance(last.host, Ref)
    return Noun(sources=sources, marks=frozenset({"closed"} if is_closed else ()))


def in_either(sources: tuple[Source, ...]) -> Noun:
    return located(sources) | marked("either")


def located_in_pile(cards: Cards) -> Noun:
    return located((cards,))


def beneath(piece: Target) -> Noun:
    return located((Under(piece),))


def stacked_in(piece: Target) -> Noun:
    return beneath(piece) | marked("of-stack")


def end_of_pile(end: End, cards: Cards) -> Noun:
    return Noun(sources=(cards,), end=end)


def end_of_stack(end: End, piece: Target) -> Noun:
    return stacked_in(piece) | Noun(end=end)


def more_places(sources: tuple[Source, ...], *more: Source) -> tuple[Source, ...]:
    for new in more:
        last = sources[-1]
        if isinstance(last, Cards) and isinstance(new, Cards) and new.side in ("you", last.side):
            need(new.like == last.like)
            sources = (*sources[:-1], replace(last, piles=last.piles + new.piles))
        else:
            sources = (*sources, new)
    return sources


def pile(side: Side | None, name: Pile) -> Cards:
    return Cards((name,), side=side or "you")


def under(piece: Target) -> Under:
    return Under(piece)


def stack_of(item: Item) -> Under:
    is_spanning = item.freely and all(noun.side == "you" for noun in item.nouns)
    return (Spanning if is_spanning else Under)(host(item))


def links_of(piece: Target) -> Under:
    return Under(piece, links=True)


def host(item: Item) -> Target:
    piece = THIS if item.ref == THIS_CARD else target(Phrase((_as_pieces(item),)), "all")
    need(is_on_field(piece))
    return piece


def all_counted(phrase: Phrase) -> Group:
    need(all(item.count is None and item.bound is None and not item.ref for item in phrase.items))
    return whole_group(phrase)


def had_by(found: tuple[Noun, ...], side: Side, like: Like | None = None) -> Group:
    need(not any(noun.side or noun.sources for noun in found) and (len(found) == 1 or not like))
    return group_of(with_noun(Phrase((Item(found),)), Noun(like or ANYTHING, side)).items[0])


def each_of_both(first: tuple[Noun, ...], second: tuple[Noun, ...]) -> Group:
    need(all(noun.side for noun in first + second))
    return Either((group_of(Item(first)), group_of(Item(second))))


def both_had_by(first: tuple[Noun, ...], second: tuple[Noun, ...], side: Side) -> Group:
    return Either((had_by(first, side), had_by(second, side)))


def in_both(name: Pile) -> Group:
    return Cards((name,), side="any")


def stacked_under(piece: Ref, like: Like | None) -> Group:
    return Under(piece, like or ANYTHING)


def under_or_linked(piece: Target) -> tuple[Source, ...]:
    return under(piece), links_of(piece)


def per_thing(every: int | None, group: Group) -> Per:
    need(every != 0)
    if isinstance(group, Under) and isinstance(group.host, Choose):
        need(group.host == Choose(group.host.among))
        group = replace(group, host=Picking("result", group.host.among))
    return Per(group, every=every or 1)


def per_color(every: int | None, group: Group) -> Per:
    return replace(per_thing(every, group), colors=True)


def palette_of(phrase: Phrase) -> Group:
    need(all(item.count is None for item in phrase.items))
    return whole_group(phrase)


def _as_pieces(item: Item) -> Item:
    """Early cards say "1 of your Digimon cards" for a Digimon."""
    nouns = (n._replace(marks=n.marks - {"card"}) if n.side else n for n in item.nouns)
    return replace(item, nouns=tuple(nouns))
