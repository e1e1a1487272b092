"""The meanings of fronting.lark."""

from dataclasses import replace
from typing import Any

from tutor.cards.compiler.drafts import Actions, Unplaced, need, nodes_of, rewritten
from tutor.cards.compiler.meanings.utilizing import Terms
from tutor.cards.compiler.nouns import Item, Noun, Source, group_of
from tutor.cards.compiler.targeting import choice_among, is_on_field, names_as_cards
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.targets import Cards, Choose, Target, Under

FIXED = {"free_of_all": {"discount": None, "ignore_requirements": True}}


def among_them_first(then: Actions) -> Actions:
    return place_first((Cards(("revealed",)),), then)


def stack_first(piece: Target, then: Actions) -> Actions:
    need(all(cards.stacked for cards in nodes_of(then, Unplaced)))
    return place_first((Under(piece),), then)


def place_first(sources: tuple[Source, ...], then: Actions) -> Actions:
    def placed(node: object) -> object:
        if isinstance(node, Choose) and not is_on_field(node):
            return replace(node, among=choice_among(node.among, node.count, node.up_to).among)
        if not isinstance(node, Unplaced):
            return node
        marks = frozenset({"card", *["stacked"] * node.stacked})
        return group_of(Item((Noun(node.like, sources=sources, marks=marks),)))

    def change(node: object) -> object:
        if isinstance(node, do.Digivolve | do.DnaDigivolve):
            into: Any = rewritten(node.into, placed)
            return replace(node, into=into)
        if isinstance(node, do.Send | do.PlaceUnder | do.Play | do.Use | do.Link | do.Pick):
            cards = names_as_cards(node.target)
            return (
                replace(node, target=rewritten(cards, placed))
                if nodes_of(cards, Unplaced)
                else node
            )
        return node

    return _changed(then, rewritten(then, change))


def terms_first(terms: Terms, then: Actions) -> Actions:
    def change(node: object) -> object:
        if not isinstance(node, do.Play | do.Use | do.Digivolve | do.Link):
            return node
        need(node.discount == 0 and all(hasattr(node, name) for name in terms))
        return replace(node, **terms)

    return _changed(then, rewritten(then, change))


def place_and_terms_first(sources: tuple[Source, ...], terms: Terms, then: Actions) -> Actions:
    return place_first(sources, terms_first(terms, then))


def _changed(before: Actions, after: Actions) -> Actions:
    need(before != after)
    return after
