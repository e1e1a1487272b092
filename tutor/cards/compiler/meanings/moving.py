"""The meanings of the actions in actions.lark that move or show cards."""

from dataclasses import replace
from typing import NamedTuple, cast

from tutor.cards.compiler import drafts
from tutor.cards.compiler.drafts import Actions, UnclearError, is_this, need
from tutor.cards.compiler.giving import times
from tutor.cards.compiler.nouns import Item, Noun, Phrase, pointing_at, union, with_noun
from tutor.cards.compiler.targeting import is_on_field, target, targets
from tutor.dcg.terms import Destination, Side
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.blind import PickBlind
from tutor.dcg.trees.targets import (
    ANYTHING,
    THIS,
    THIS_CARD,
    Cards,
    Choose,
    End,
    FromEnd,
    OneEach,
    Per,
    Pieces,
    Ref,
    Target,
    TopCard,
    Under,
)

_ENDS: tuple[End, ...] = ("top", "bottom")

FIXED = {
    "this_card_to_hand": (do.Send(THIS_CARD, "hand"),),
    "sources_trashed": (drafts.SourcesTrashed(),),
    "search": (drafts.Searching(),),
    "shuffle": (drafts.Shuffling(),),
    "to_hand": ("hand",),
    "either_end": _ENDS,
}


class Spot(NamedTuple):
    host: Target
    end: End


def trash(phrase: Phrase) -> Actions:
    if (
        len(phrase.items) == 1
        and len(phrase.items[0].nouns) > 1
        and any(noun.end for noun in phrase.items[0].nouns)
    ):
        ways = (replace(phrase.items[0], nouns=(noun,)) for noun in phrase.items[0].nouns)
        need(not any("and" in noun.marks for noun in phrase.items[0].nouns))
        return (do.OneOf(tuple(trash(Phrase((way,))) for way in ways)),)
    found = targets(phrase)
    # This is how early cards repeat a rule. It has a reading of its own.
    need(found != (Under(drafts.THAT_PIECE),) or not phrase.items[0].count)
    need(found not in ((Under(Pieces("you")),), (Under(drafts.RESULT),)))
    if phrase.items[0].up_to and isinstance(cards := found[0], FromEnd):
        if not (isinstance(cards.count, int) and cards.count < 10 and len(found) == 1):
            raise UnclearError
        return (do.OneOf(tuple(_trashed(replace(cards, count=n + 1)) for n in range(cards.count))),)
    return tuple(action for one in found for action in _trashed(one))


def trash_top_card(piece: Target) -> Actions:
    return (do.Send(TopCard(piece), "trash"),)


def trash_from_either_end(side: Side) -> Actions:
    stack = Cards(("security",), side=side)
    return (do.OneOf(tuple((do.Send(FromEnd(stack, end), "trash"),) for end in _ENDS)),)


def trash_for_each(piece: Target, count: int, per: Per) -> Actions:
    return (do.Send(Choose(Under(piece), times(count, per)), "trash"),)


def opponent_trashes(phrase: Phrase) -> Actions:
    match target(phrase):
        case Choose(Cards(_, _, "opponent")) as chosen:
            return (do.Send(replace(chosen, chooser="opponent"), "trash"),)
        case FromEnd(Cards(_, _, "opponent")) as cards:
            return (do.Send(cards, "trash"),)
    raise UnclearError


def both_trash(phrase: Phrase) -> Actions:
    match target(phrase):
        case FromEnd(Cards(_, _, "opponent") as pile) as cards:
            return (do.Send(replace(cards, of=replace(pile, side="any")), "trash"),)
    raise UnclearError


def send(phrase: Phrase, before: str | None, places: tuple[str, ...], after: str | None) -> Actions:
    need(not any(item.up_to and noun.end for item in phrase.items for noun in item.nouns))
    facing = before or after
    need(not facing or places[0].startswith("security"))
    ways = tuple(
        tuple(do.Send(one, cast(Destination, to), facing == "face-up") for one in targets(phrase))
        for to in places
    )
    return ways[0] if len(ways) == 1 else (do.OneOf(ways),)


def send_the_cards(places: tuple[str, ...]) -> Actions:
    return send(pointing_at(drafts.THE_REST), None, places, None)


def send_top_card(piece: Target, places: tuple[str, ...]) -> Actions:
    need(len(places) == 1)
    return (do.Send(TopCard(piece), cast(Destination, places[0])),)


def to_deck(ends: tuple[End, ...]) -> tuple[str, ...]:
    return tuple(f"deck-{end}" for end in ends)


def to_security(ends: tuple[End, ...]) -> tuple[str, ...]:
    return tuple(f"security-{end}" for end in ends)


def place_under(phrase: Phrase, before: str | None, spot: Spot, after: str | None) -> Actions:
    host = Choose(spot.host) if isinstance(spot.host, Pieces) else spot.host
    need(not isinstance(host, Choose) or host == Choose(host.among))
    cards = targets(phrase)
    if len(cards) > 1:
        # "This Tamer and 1 card" go there together.
        groups = tuple(one.among for one in cards if isinstance(one, Choose))
        need(cards == (THIS, *map(Choose, groups)))
        cards = (OneEach((THIS, *groups)),)
    return (do.PlaceUnder(cards[0], host, spot.end, "face-down" in (before, after)),)


def place_at_either_end(phrase: Phrase, piece: Target) -> Actions:
    need(len(phrase.items) == 1)
    return (do.OneOf(tuple(place_under(phrase, None, Spot(piece, end), None) for end in _ENDS)),)


def place_top_card(piece: Target, spot: Spot) -> Actions:
    need(is_this(piece) and spot.host in (THIS, drafts.ITS) and spot.end == "bottom")
    return (do.PlaceUnder(TopCard(piece)),)


def place_from_deck(facing: str | None, spot: Spot) -> Actions:
    deck = Noun(sources=(Cards(("deck",)),), end="top", marks=frozenset({"card"}))
    return place_under(Phrase((Item((deck,)),)), facing, spot, None)


def under_one_of_those() -> Spot:
    return Spot(Choose(drafts.SOME_PIECES), "bottom")


def at_bottom(piece: Target) -> Spot:
    return Spot(piece, "bottom")


def in_stack(piece: Target, end: End) -> Spot:
    return Spot(piece, end)


def end_first(end: End, piece: Target) -> Spot:
    return Spot(piece, end)


def in_its_stack(end: End) -> Spot:
    return Spot(drafts.ITS, end)


def place_in_battle_area(phrase: Phrase) -> Actions:
    cards = target(phrase)
    need(isinstance(cards, Ref) or not is_on_field(cards))
    return (do.PlaceInBattleArea(cards),)


def reveal(phrase: Phrase) -> Actions:
    match target(phrase):
        case FromEnd(Cards(("deck",), _, "you"), "top", count):
            return (drafts.Revealing(count),)
        case Choose(Cards(("revealed",))) as chosen:
            return (do.Pick(chosen),)
    raise UnclearError


def look(phrase: Phrase) -> Actions:
    cards = target(phrase)
    need(isinstance(cards, FromEnd) and isinstance(cards.of, Cards))
    return (do.Look(cards),)


def search_for(phrase: Phrase) -> Actions:
    cards = with_noun(phrase, Noun(sources=(Cards(("security",)),)))
    return drafts.Searching(), do.Pick(target(cards))


def send_top_cards(count: int, piece: Target, places: tuple[str, ...]) -> Actions:
    need(len(places) == 1)
    return (do.Send(TopCard(piece, count), cast(Destination, places[0])),)


def show_and_send(phrase: Phrase, places: tuple[str, ...], facing: str | None) -> Actions:
    """A card that has to fit a description is shown anyway."""
    match target(phrase):
        case Choose(Cards(("hand",), like, "you")) if like != ANYTHING:
            return send(phrase, None, places, facing)
    raise UnclearError


def opponent_picks(phrase: Phrase) -> Actions:
    return (do.Pick(_chosen_by_the_opponent(phrase)),)


def opponent_deletes(phrase: Phrase) -> Actions:
    return (do.Delete(_chosen_by_the_opponent(phrase)),)


def pick_blind(count: int) -> Actions:
    return (PickBlind(Choose(Cards(("hand",), side="opponent"), count)),)


def under_this_or(piece: Target) -> Spot:
    return or_under(at_bottom(THIS), piece)


def or_under(spot: Spot, piece: Target) -> Spot:
    need(spot.end == "bottom")
    hosts = [one.among if isinstance(one, Choose) else one for one in (spot.host, piece)]
    if not (isinstance(hosts[0], Pieces | Ref) and isinstance(hosts[1], Pieces)):
        raise UnclearError
    # Nothing goes under itself anyway.
    first = (
        replace(hosts[0], other=False)
        if isinstance(hosts[0], Pieces) and hosts[0].side == "opponent"
        else hosts[0]
    )
    return Spot(Choose(union([first, hosts[1]])), "bottom")


def place_at_its_either_end(phrase: Phrase) -> Actions:
    return place_at_either_end(phrase, drafts.ITS)


def _trashed(cards: Target) -> Actions:
    match cards:
        case FromEnd(Under(Choose(Pieces("you"), 1), like), _, int(count)) if like.face_down:
            # Each may come from under another Tamer.
            return (do.Send(replace(cards, count=1), "trash"),) * min(count, 10)
    return (do.Send(cards, "trash"),)


def _chosen_by_the_opponent(phrase: Phrase) -> Choose:
    match target(phrase):
        case Choose(Pieces("opponent")) as chosen:
            return replace(chosen, chooser="opponent")
    raise UnclearError
