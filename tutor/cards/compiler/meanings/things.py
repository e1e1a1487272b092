"""The meanings of things.lark: nouns, items and phrases."""

from dataclasses import replace
from typing import Literal

from tutor.cards.compiler import drafts
from tutor.cards.compiler.drafts import Picking, is_this, need, nodes_of
from tutor.cards.compiler.likes import any_of, both
from tutor.cards.compiler.meanings.descriptions import Yardstick
from tutor.cards.compiler.nouns import Item, Noun, Phrase, group_of, like_of, marked
from tutor.dcg.terms import Kind, Side
from tutor.dcg.trees.kinship import Shares
from tutor.dcg.trees.targets import (
    ANYTHING,
    ATTACKER,
    DIGIMON,
    TAMER,
    THIS,
    THIS_CARD,
    Amount,
    End,
    Group,
    Like,
    Measure,
    Ref,
    ValueOf,
    at_least,
    at_most,
    exactly,
)

Nouns = tuple[Noun, ...]
_KINDS: dict[str, Kind] = {
    "Digimon": "digimon",
    "Tamer": "tamer",
    "Option": "option",
    "Digi-Egg": "egg",
}

FIXED = {
    "you": "you",
    "opponent": "opponent",
    "anyone": "any",
    "single": Item(count=1),
    "any_one": Item(count=1, freely=True),
    "every": Item(count="all"),
    "one_of_each": Item(count="each"),
    "any_number": Item(count="any"),
    "none_at_all": Item(bound=exactly(0)),
    "one_of_them": Item(count=1, ref=drafts.SOME_OF_THEM),
    "one_of_those": Item(count=1, ref=drafts.SOME_PIECES),
    "this_card_in_hand": Item(ref=THIS_CARD, pile="hand"),
    "this_card_in_trash": Item(ref=THIS_CARD, pile="trash"),
    "this_placed_card": Item(ref=THIS_CARD),
    "this_stacked_card": Item(ref=THIS_CARD, pile="under"),
    "this_piece": THIS,
    "this_card": THIS_CARD,
    "it_or_they": drafts.IT_OR_THEY,
    "its": drafts.ITS,
    "theirs": drafts.THEIRS,
    "the_revealed": drafts.THE_REVEALED,
    "that_piece": drafts.THAT_PIECE,
    "chosen_piece": replace(drafts.THAT_PIECE, verb="choose"),
    "that_card": drafts.THAT_CARD,
    "the_rest": drafts.THE_REST,
    "attacker": ATTACKER,
    "card_head": marked("card"),
    "token_head": marked("named", like=Like(token=True)),
    "stacked_head": marked("card", "stacked"),
    "stacked_digimon_head": marked("card", "stacked", like=Like(DIGIMON)),
    "link_head": marked("card", "link"),
    "security_head": marked("card", "in-security"),
    "security_digimon": marked("security"),
    "other": marked("other"),
    "such": marked("such"),
    "face_down": Noun(Like(face_down=True)),
    "face_up": Noun(Like(face_down=False)),
    "in_battle_area": Noun(areas=("battle",)),
    "in_breeding_area": Noun(areas=("breeding",)),
    "in_own_breeding_area": Noun(areas=("breeding",), marks=frozenset({"yours"})),
    "on_field": Noun(areas=("battle", "breeding")),
}


def one_item(item: Item) -> Phrase:
    return Phrase((item,))


def or_item(phrase: Phrase, item: Item) -> Phrase:
    *first, last = phrase.items
    # "From your hand or any of your Digimon's digivolution cards" names two places.
    is_a_place = item.freely and any("stacked" in noun.marks for noun in item.nouns)
    need(not (is_a_place and any(noun.sources for noun in last.nouns)))
    if first and phrase.joiner == "and":
        # In "1 A and 1 B or 1 C", the second is a B or a C.
        need(last == Item(last.nouns, 1) and item == Item(item.nouns, 1))
        need(not any(noun.sources for noun in last.nouns))
        return Phrase((*first, Item(_spread(last.nouns + item.nouns), 1)))
    return _longer(phrase, "or", item)


def or_items(phrase: Phrase, second: Item, third: Item) -> Phrase:
    need(len(phrase.items) == 1)
    return _longer(_longer(phrase, "or", second), "or", third)


def or_ref(phrase: Phrase, ref: Ref) -> Phrase:
    return _longer(phrase, "or", Item(ref=ref))


def and_item(phrase: Phrase, item: Item) -> Phrase:
    return _longer(phrase, "and", item)


def and_items(phrase: Phrase, second: Item, third: Item) -> Phrase:
    need(len(phrase.items) == 1)
    return and_item(and_item(phrase, second), third)


def elliptical(first: Item, said: Noun, joiner: Literal["and", "or"], second: Item) -> Phrase:
    """The first has no noun of its own: "1 red and 1 blue card with …"."""
    need(len(second.nouns) == 1)
    model, like = second.nouns[0], said.like
    if like == Like(traits=like.traits) and model.marks >= {"card"} and not model.like.kinds:
        # "1 [A] trait or 1 red card".
        need("described" not in model.marks)
        return Phrase((replace(first, nouns=(model._replace(like=like),)), second), joiner)
    need((like.colors and model.like.colors) or (like.level and model.like.level))
    shared = replace(
        model.like,
        colors=() if like.colors else model.like.colors,
        level=None if like.level else model.like.level,
    )
    return Phrase(
        (replace(first, nouns=(model._replace(like=both(shared, like)),)), second), joiner
    )


def unnumbered(found: Nouns) -> Item:
    return Item(_spread(found))


def pointed(ref: Ref) -> Item:
    return Item(ref=ref)


def this_described(before: Noun | None, after: Like | None) -> Item:
    need(before or after)
    described = (before or Noun()) | Noun(after or Like())
    need(not any(described[1:-1]))
    return Item((described,), ref=THIS)


def this_without(like: Like) -> Item:
    return this_described(None, Like(unless=like))


def this_ones(before: Noun) -> Group:
    return group_of(this_described(before, None))


def numbered(quantity: Item, found: Nouns) -> Item:
    return replace(quantity, nouns=_spread(found))


def another(found: Nouns) -> Item:
    return Item(tuple(noun | marked("other") for noun in _spread(found)), 1)


def worth(most: int, what: Measure, found: Nouns) -> Item:
    return Item(_spread(found), "any", total=(what, most))


def adding_up(found: Nouns, total: tuple[Measure, Amount], among: Noun | None) -> Item:
    return Item(tuple(noun | (among or Noun()) for noun in _spread(found)), "any", total=total)


def total_of(what: Measure, other: Yardstick | Amount) -> tuple[Measure, Amount]:
    return what, ValueOf(other.thing, what) if isinstance(other, Yardstick) else other


def just_so_many(count: int) -> Item:
    need(count)
    return Item(bound=exactly(count))


def so_many(count: int) -> Item:
    return Item(count=count)


def any_so_many(count: int) -> Item:
    return Item(count=count, freely=True)


def up_to(count: int) -> Item:
    return Item(count=count, up_to=count > 1)


def at_least_so_many(count: int) -> Item:
    return Item(bound=at_least(count))


def at_most_so_many(count: int) -> Item:
    return Item(bound=at_most(count))


def or_noun(found: Nouns, new: Noun) -> Nouns:
    last = found[-1]
    need(not nodes_of(last.like, Picking))
    if "described" not in last.marks and not (last.sources or last.areas or new.side):
        # These are one list of names or kinds, and the grammar reads them as such.
        need(not ("named" in last.marks and last.like.names and "opens-named" in new.marks))
        both_kinds = "kind" in last.marks and "kind" in new.marks and not _two_sorts(last, new)
        need(not both_kinds or "adjective" in new.marks)
        # What follows the second may be meant for both.
        need(not (both_kinds and "described" in new.marks))
    need(not last.sources or new.sources or "in-security" in new.marks)
    # This is one more place for the same card.
    need(
        not (
            last.sources
            and new.marks & {"stacked", "link"}
            and not last.marks & {"stacked", "link"}
        )
    )
    return (*found, new)


def and_noun(found: Nouns, new: Noun) -> Nouns:
    if "opens-named" in new.marks and "adjective" not in new.marks:
        new = new._replace(marks=new.marks - {"opens-named"})
    return or_noun(found, new | marked("and"))


def or_nouns(*found: Noun) -> Nouns:
    """Unless the first is described, they are one list of names."""
    need("described" in found[0].marks and not any(noun.sources for noun in found[:-1]))
    need(all(noun.like == Like(names=noun.like.names[:1]) != ANYTHING for noun in found[1:]))
    return found


def and_nouns(*found: Noun) -> Nouns:
    need(all(noun == name_head(noun.like.names[:1]) for noun in found[:-1]))
    return and_noun(found[:-1], found[-1])


def owned(side: Side, noun: Noun) -> Noun:
    return noun | Noun(side=side)


def modified(noun: Noun, modifier: Noun) -> Noun:
    need("closed" not in noun.marks or "described" not in modifier.marks)
    need(not modifier.sources or not nodes_of(noun.like, Picking))
    need("of-stack" not in modifier.marks or noun.marks & {"stacked", "link"})
    if "Animal" in noun.like.in_traits and modifier == excepting(("Sea Animal",)):
        return noun  # That is never an [Animal].
    # After "in its name" an exception is part of that, and after a trait it may name a trait.
    need("exception" not in modifier.marks or not _by_name_or_trait(noun.like))
    return noun | modifier


def qualified(adjective: Noun, noun: Noun) -> Noun:
    opens_named = bool(adjective.like.traits or adjective.like.in_text)
    need(not (opens_named and {"and", "both-cards"} <= noun.marks))
    noun = noun._replace(marks=noun.marks - {"opens-named"})
    return adjective | noun | marked("adjective", *["opens-named"] * opens_named)


def joined(first: Noun, second: Noun) -> Noun:
    return first | second


def kind_head(noun: Noun) -> Noun:
    return noun | marked("kind")


def name_head(names: tuple[str, ...]) -> Noun:
    return marked("named", "opens-named", like=Like(names=names))


def named_kind(names: tuple[str, ...], noun: Noun) -> Noun:
    return noun | name_head(names)


def named_security(names: tuple[str, ...]) -> Noun:
    return marked("card", "in-security", like=Like(names=names))


def piece_kind(word: str) -> Noun:
    return Noun(Like((_KINDS[word],)))


def card_kind(word: str) -> Noun:
    return piece_kind(word) | marked("card")


def or_kind(first: Noun, second: Noun) -> Noun:
    like = Like(first.like.kinds + second.like.kinds)
    return Noun(like, marks=first.marks | second.marks | {"kinds"})


def and_kind(first: Noun, second: Noun) -> Noun:
    both_cards = ["both-cards"] * ("card" in first.marks & second.marks)
    return or_kind(first, second) | marked("and", *both_cards)


def as_adjective(like: Like) -> Noun:
    return Noun(like)


def as_modifier(like: Like) -> Noun:
    # What follows "as this Digimon", "as 1 Digimon" or "a digivolution card" describes that.
    ends_in_this = any(
        is_this(one.thing) or isinstance(one.thing, Picking) for one in nodes_of(like, ValueOf)
    )
    is_closed = ends_in_this or like == Like(sources=at_least(1))
    return marked("described", *["closed"] * is_closed, like=like)


def lacking(like: Like) -> Noun:
    return as_modifier(Like(unless=like))


def is_or_has(first: Like, second: Like) -> Noun:
    return as_modifier(any_of([first, second]))


def has_or_is_and(first: Like, second: Like, more: Like | None) -> Noun:
    return is_or_has(first, both(second, more or ANYTHING))


def sharing_a_name(model: Ref) -> Noun:
    return as_modifier(Like(also=(Shares("name", model),)))


def excepting(names: tuple[str, ...]) -> Noun:
    return lacking(Like(names=names)) | marked("exception")


def highest(what: Measure) -> Noun:
    return Noun(highest=what)


def lowest(what: Measure) -> Noun:
    return Noun(lowest=what)


def at_end(end: End, count: int | None) -> Noun:
    return Noun(end=end, size=count)


def in_own_battle_area(side: Side) -> Noun:
    return Noun(side=side, areas=("battle",))


def stacked_cards(phrase: Phrase) -> Like:
    is_card = (
        noun.marks & {"card", "named"} or noun.like.kinds == TAMER
        for item in phrase.items
        for noun in item.nouns
    )
    need(all(is_card))
    return like_of(phrase)


def _two_sorts(first: Noun, second: Noun) -> bool:
    """As in "each [A] trait Digimon card and Option card with …": two sorts, each described."""
    return bool(first.like.traits) and "card" in first.marks and {"and", "card"} <= second.marks


def _longer(phrase: Phrase, joiner: Literal["and", "or"], item: Item) -> Phrase:
    need(len(phrase.items) == 1 or phrase.joiner == joiner)
    return Phrase((*phrase.items, item), joiner)


def _by_name_or_trait(like: Like) -> bool:
    return any(one.in_name or one.in_traits for one in (like, *like.either))


def _spread(found: Nouns) -> Nouns:
    """The first noun's owner and the last noun's place are meant for all that name none."""
    first, last = found[0], found[-1]
    spread = []
    for noun in found:
        if first.side and not (noun.side or noun.sources):
            noun = noun | Noun(side=first.side, marks=first.marks & {"other"})
        if not (noun.sources or noun.areas):
            noun = noun._replace(sources=() if noun.side else last.sources, areas=last.areas)
        spread.append(noun)
    return tuple(spread)
