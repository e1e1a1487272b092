"""The meanings of circumstances.lark."""

from dataclasses import replace

from tutor.cards.compiler.drafts import UnclearError, need
from tutor.cards.compiler.events import card_of
from tutor.cards.compiler.meanings.triggers import Timings, happens_to
from tutor.cards.compiler.nouns import Item, Phrase, whole_group
from tutor.dcg.terms import KeywordName, Pile
from tutor.dcg.trees.abilities import When
from tutor.dcg.trees.circumstances import (
    ByKeyword,
    CameFrom,
    DeletedOutsideBattle,
    LayFaceDown,
    PlayedByEffect,
)
from tutor.dcg.trees.conditions import Condition
from tutor.dcg.trees.targets import Pieces

FIXED = {
    "option_trashed": (When("option-trashed"),),
    "played_by_effect": PlayedByEffect(),
    "outside_battle": DeletedOutsideBattle(),
}


def placed_in_battle_area(cards: Phrase) -> Timings:
    nouns = (n._replace(marks=n.marks - {"card"}) for item in cards.items for n in item.nouns)
    group = whole_group(Phrase((Item(tuple(nouns)),)))
    if not isinstance(group, Pieces):
        raise UnclearError
    return (When("placed-in-battle-area", group),)


def would_link(cards: Phrase, piece: Item) -> Timings:
    return happens_to(Phrase((piece,)), (When("would-link", card=card_of(cards, ())),))


def placed_face_down(piece: Item) -> Timings:
    return happens_to(Phrase((piece,)), (When("placed-under", given=LayFaceDown()),))


def trashing_face_down(piece: Item) -> Timings:
    (timing,) = placed_face_down(piece)
    return (replace(timing, event="card-trashed", out_of="under"),)


def digivolves_from(pile: Pile) -> Timings:
    need(pile != "deck")
    return (When("digivolved", given=CameFrom(pile)),)


def digivolved_from(pile: Pile) -> Condition:
    need(pile != "deck")
    return CameFrom(pile, "digivolved")


def played_from_pile(pile: Pile) -> Condition:
    need(pile != "deck")
    return CameFrom(pile, "played")


def by_keyword(name: KeywordName) -> Condition:
    return ByKeyword(name)
