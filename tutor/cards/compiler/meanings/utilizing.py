"""The meanings of the actions in actions.lark that play, use, link or digivolve."""

import re
from dataclasses import replace
from functools import cache
from typing import Any

from tutor.cards.compiler.drafts import (
    SOME_OF_THEM,
    SUBJECT,
    Actions,
    UnclearError,
    is_this,
    need,
    nodes_of,
    rewritten,
)
from tutor.cards.compiler.giving import as_piece, times
from tutor.cards.compiler.nouns import Phrase, ref_of, whole_group
from tutor.cards.compiler.targeting import either_way, is_on_field, names_as_cards, pair_of, target
from tutor.cards.shipped.tokens import DIABOROMON, TOKENS
from tutor.dcg.definitions import Definition
from tutor.dcg.terms import Color
from tutor.dcg.trees import actions as do
from tutor.dcg.trees import walk
from tutor.dcg.trees.abilities import Ability
from tutor.dcg.trees.grants import TreatAs
from tutor.dcg.trees.targets import (
    DIGIMON,
    TAMER,
    Cards,
    Choose,
    Either,
    Like,
    Per,
    Pieces,
    Ref,
    Target,
    Under,
)

Terms = dict[str, Any]
"""Fields of the action."""

FIXED: dict[str, Terms] = {
    "free": {"discount": None},
    "free_of_colors": {"discount": None, "any_color": True},
    "at_cost": {},
    "ignoring_requirements": {"ignore_requirements": True},
    "ignoring_level": {"ignore_level": True},
    "arriving_suspended": {"suspended": True},
    "into_breeding": {"area": "breeding"},
}


def more_terms(terms: Terms, new: Terms) -> Terms:
    need(not terms.keys() & new.keys())
    return terms | new


def cheaper(amount: int, per: Per | None) -> Terms:
    return {"discount": times(amount, per) if per else amount}


def as_if(level: int, shade: Color) -> Terms:
    return {"as_if": TreatAs(digimon=True, colors=(shade,), level=level)}


def for_cost(amount: int) -> Terms:
    return {"cost": amount, "discount": None}


def play(phrase: Phrase, terms: Terms | None) -> Actions:
    fields = _fields(terms, "suspended", "area", "cost")
    # In "from the digivolution cards of your Digimon in the breeding area", that is its place.
    stacks = nodes_of(whole_group(phrase), Under)
    need("area" not in fields or not any(isinstance(one.host, Pieces) for one in stacks))
    return either_way(phrase, lambda way: (do.Play(rewritten(_cards(way), _playable), **fields),))


def play_or_use(phrase: Phrase, terms: Terms | None) -> Actions:
    cards = _cards(phrase)
    need(not any(isinstance(node, Like) and node.kinds == DIGIMON + TAMER for node in walk(cards)))
    return (do.Play(cards, or_use=True, **_fields(terms)),)


def use(phrase: Phrase, terms: Terms | None) -> Actions:
    return (do.Use(_cards(phrase), **_fields(terms, "any_color")),)


def play_token(*parts: Any) -> Actions:
    *count, token = parts
    return (do.PlayToken(token, count[0] if count else 1),)


def known_token(name: str) -> Definition:
    need(name == DIABOROMON.name)
    return DIABOROMON


@cache
def new_token(name: str, shade: Color, dp: int, text: tuple[Ability, ...] | None) -> Definition:
    """Cached, since definitions compare by identity."""
    need(all(isinstance(ability, Ability) for ability in text or ()))
    number = "-".join(["TOKEN", *re.findall(r"\w+", name)])
    token = Definition(number, name, DIGIMON, (shade,), dp=dp, abilities=text or (), token=True)
    if known := TOKENS.get(number):
        need((known.colors, known.dp, known.abilities) == (token.colors, dp, token.abilities))
    return known or token


def link(phrase: Phrase, hosts: Phrase, terms: Terms | None) -> Actions:
    return (do.Link(target(phrase), as_piece(target(hosts, "one")), **_fields(terms)),)


def digivolve(base: Phrase, into: Phrase, terms: Terms | None) -> Actions:
    return _digivolve(as_piece(target(base, "one")), into, terms)


def digivolve_onto(into: Phrase, base: Phrase, terms: Terms | None) -> Actions:
    return digivolve(base, into, terms)


def digivolves_into(into: Phrase, terms: Terms | None) -> Actions:
    return _digivolve(SUBJECT, into, terms)


def dna_digivolves_into(into: Phrase, terms: Terms | None) -> Actions:
    discount = _fields(terms)["discount"]
    need(not discount)
    return (do.DnaDigivolve((SUBJECT, SUBJECT), _into(into), free=discount is None),)


def dna_digivolve(partners: Phrase, into: Phrase, terms: Terms | None) -> Actions:
    (action,) = dna_digivolves_into(into, terms)
    assert isinstance(action, do.DnaDigivolve)
    return (replace(action, pair=pair_of(partners)),)


def link_to_any(phrase: Phrase, terms: Terms) -> Actions:
    need(ref_of(phrase) is None)
    return (do.Link(_cards(phrase), Choose(Pieces("you")), **_fields(terms)),)


def opponent_plays(phrase: Phrase, terms: Terms | None) -> Actions:
    match play(phrase, terms):
        case [do.Play(Choose(Cards(side="opponent")) as chosen, None) as action]:
            return (replace(action, target=replace(chosen, chooser="opponent")),)
    raise UnclearError


def _digivolve(base: Target, into: Phrase, terms: Terms | None) -> Actions:
    fields = _fields(terms, "cost", "ignore_requirements", "ignore_level", "as_if")
    match target(into, "one"):
        case Choose((Under(Pieces() | Ref()) | Either([Cards(), Under(Pieces())])) as cards, 1):
            return (do.Digivolve(base, cards, **fields),)
    return (do.Digivolve(base, _into(into), **fields),)


def _into(phrase: Phrase) -> Cards | Ref:
    match names_as_cards(target(phrase, "one")):
        case Choose(Cards() as cards, 1):
            return cards
        case Ref() as card if not is_this(card):
            return card
    raise UnclearError


def _cards(phrase: Phrase) -> Target:
    cards = names_as_cards(target(phrase))
    pointed_at = cards.among if isinstance(cards, Choose) else cards
    need(not is_this(cards) and not any(map(is_this, getattr(pointed_at, "groups", ()))))
    need(isinstance(cards, Ref) or pointed_at == SOME_OF_THEM or not is_on_field(cards))
    return cards


def _playable(node: object) -> object:
    """Only these can be played anyway."""
    is_implied = isinstance(node, Like) and node.kinds == DIGIMON + TAMER and node.cost
    return replace(node, kinds=()) if isinstance(node, Like) and is_implied else node


def _fields(terms: Terms | None, *allowed: str) -> Terms:
    fields: Terms = {"discount": 0, **(terms or {})}
    need(fields.keys() <= {"discount", *allowed})
    return fields
