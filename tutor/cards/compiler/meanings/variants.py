"""The meanings of variants.lark."""

from dataclasses import replace
from typing import cast

from tutor.cards.compiler.drafts import RESULT, Actions, Raising, Undated, need
from tutor.cards.compiler.effects import TIMINGS
from tutor.cards.compiler.events import card_of
from tutor.cards.compiler.likes import any_of
from tutor.cards.compiler.meanings import triggers
from tutor.cards.compiler.meanings.conditions import has_quality
from tutor.cards.compiler.meanings.moving import pick_blind
from tutor.cards.compiler.meanings.triggers import Timings
from tutor.cards.compiler.meanings.utilizing import Terms, play
from tutor.cards.compiler.nouns import Item, Phrase
from tutor.cards.compiler.targeting import target
from tutor.dcg.terms import Destination, KeywordName, Side
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import Effect, When
from tutor.dcg.trees.agents import ByEffectOf, WentTo
from tutor.dcg.trees.blind import PickBlind
from tutor.dcg.trees.circumstances import ByKeyword
from tutor.dcg.trees.conditions import Condition
from tutor.dcg.trees.lending import Invoke
from tutor.dcg.trees.overrides import TurnEndsAt
from tutor.dcg.trees.predicates import HasEffect
from tutor.dcg.trees.targets import (
    THIS,
    THIS_CARD,
    Cards,
    Choose,
    FromEnd,
    Like,
    Measure,
    Player,
)

FIXED = {
    "leaving_ban": "leave",
    "with_xros": Like(also=(HasEffect("xros"),)),
}
_BY_DIGIMON = ByEffectOf("digimon")


def has_or_is(phrase: Phrase, first: Like, second: Like) -> Condition:
    return has_quality(phrase, any_of([first, second]))


def digimon_adds(pile: Cards) -> Timings:
    return _given(triggers.caused_by("your-effect", triggers.added_to(pile)), _BY_DIGIMON)


def digimon_adds_under(piece: Item) -> Timings:
    return _given(triggers.caused_by("your-effect", triggers.adding_under(piece)), _BY_DIGIMON)


def keyword_suspends(name: KeywordName, phrase: Phrase) -> Timings:
    return _given(triggers.happens_to(phrase, triggers.is_suspended()), ByKeyword(name))


def trash_any_security(count: int) -> Actions:
    return PickBlind(Choose(Cards(("security",), side="opponent"), count)), do.Send(RESULT, "trash")


def _given(timings: Timings, condition: Condition) -> Timings:
    need(not any(one.given for one in timings))
    return tuple(replace(one, given=condition) for one in timings)


def effect_removes_security(side: Side) -> Timings:
    return triggers.security_removed(side, "effect")


def returns_from_trash(cards: Phrase) -> Timings:
    return (When("added-to-hand", whose="you", card=card_of(cards, ()), out_of="trash"),)


def returns_from_stack(cards: Phrase) -> Timings:
    return (When("added-to-deck", THIS, card=card_of(cards, ()), given=WentTo("deck-bottom")),)


def send_from_either_end(side: Side, places: tuple[str, ...]) -> Actions:
    need(len(places) == 1)
    stack, to = Cards(("security",), side=side), cast(Destination, places[0])
    ends = FromEnd(stack, "top"), FromEnd(stack, "bottom")
    return (do.OneOf(tuple((do.Send(end, to),) for end in ends)),)


def return_or_play(phrase: Phrase, terms: Terms) -> Actions:
    ways = (do.Send(target(phrase), "hand"),), play(phrase, terms)
    return (do.OneOf(ways, possible_first=True),)


def trash_blind(count: int) -> Actions:
    return *pick_blind(count), do.Send(RESULT, "trash")


def lower_limit(amount: int, what: Measure) -> Actions:
    return (Raising(what, -amount),)


def lower_limit_by(what: Measure, amount: int) -> Actions:
    return lower_limit(amount, what)


def activate_all(icon: str) -> Actions:
    return (Invoke(THIS, (TIMINGS[icon],), each=True),)


def more_materials(phrase: Phrase) -> Actions:
    return (do.MoreMaterials(target(phrase, "all")),)


def own_materials(condition: Condition, phrase: Phrase) -> tuple[Effect]:
    return (Effect((When("would-play", THIS_CARD),), (do.If(condition, more_materials(phrase)),)),)


def turn_ends_at(memory: int) -> Actions:
    need(memory <= 3)  # A pass must still end the turn.
    return (Undated(Player("you"), (TurnEndsAt(memory),)),)
