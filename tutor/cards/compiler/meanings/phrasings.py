"""The meanings of phrasings.lark."""

from dataclasses import replace
from functools import cache

from tutor.cards.compiler.drafts import Actions, UnclearError, Undated, need
from tutor.cards.compiler.effects import Icons, untriggered
from tutor.cards.compiler.meanings.moving import send
from tutor.cards.compiler.meanings.utilizing import new_token
from tutor.cards.compiler.nouns import Item, Noun, Phrase, like_of
from tutor.dcg.definitions import Definition
from tutor.dcg.terms import Color
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import Ability, Persistent, When
from tutor.dcg.trees.circumstances import DuringAttack
from tutor.dcg.trees.conditions import Condition, Has, Not
from tutor.dcg.trees.grants import Ban, Grant, TreatAs
from tutor.dcg.trees.guises import MaterialName
from tutor.dcg.trees.partnering import CountsFor
from tutor.dcg.trees.targets import (
    DIGIMON,
    THIS,
    THIS_CARD,
    Bound,
    Cards,
    Choose,
    FromEnd,
    Like,
    Per,
    Pieces,
)

_SECURITY = Cards(("security",))

FIXED = {
    "trash_security": (do.Send(FromEnd(_SECURITY, count=Per(_SECURITY)), "trash"),),
    "would_be_returned": (When("would-be-returned"),),
    "during_attack": DuringAttack(),
    "keeps_its_target": (Ban("be-redirected"),),
}


def this_named(names: tuple[str, ...]) -> Item:
    return Item((Noun(Like(names=names)),), ref=THIS)


def opponent_places(phrase: Phrase, places: tuple[str, ...]) -> Actions:
    match send(phrase, None, places, None):
        case [do.Send(Choose(Cards(side="opponent") | Pieces("opponent")) as chosen) as action]:
            return (replace(action, target=replace(chosen, chooser="opponent")),)
    raise UnclearError


def token_for_opponent(count: int, token: Definition) -> Actions:
    return (do.PlayToken(token, count, side="opponent"),)


def so_many_times(times: int, then: Actions) -> Actions:
    need(times <= 10)
    return (do.Repeat(times, then),)


def all_trashes(bound: Bound) -> Condition:
    return Has(Cards(("trash",), side="any"), bound)


def only_such_digimon(phrase: Phrase) -> Condition:
    return Not(Has(Pieces("you", Like(DIGIMON, unless=replace(like_of(phrase), kinds=())))))


def gains_traits(traits: tuple[str, ...]) -> tuple[Grant, ...]:
    return (TreatAs(traits=traits),)


@cache
def token_of_level(
    name: str, level: int, shade: Color, dp: int, text: tuple[Ability, ...] | None
) -> Definition:
    return replace(new_token(name, shade, dp, text), level=level)


def dna_level(icons: Icons, card: str, level: int) -> tuple[object, ...]:
    return untriggered(icons, (Undated(THIS, (CountsFor(card, level),)),))


def dna_guise(icons: Icons, level: int, name: str | None, card: str) -> tuple[object, ...]:
    return untriggered(icons, (Undated(THIS, (CountsFor(card, level, name),)),))


def assembly_level(level: int, card: str) -> tuple[Persistent]:
    return (Persistent(THIS_CARD, (CountsFor(card, level),)),)


def material_names(names: tuple[str, ...]) -> tuple[Persistent]:
    return (Persistent(THIS_CARD, tuple(map(MaterialName, names))),)
