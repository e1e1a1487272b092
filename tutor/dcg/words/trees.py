"""Effects and parts of effects as the facts of steps. Importing this registers them with `word`."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple, get_args

from tutor.core import steps
from tutor.dcg.definitions import Burst, Dna, Fusion, LinkSide, Requirement
from tutor.dcg.effects.context import EffectAtHand
from tutor.dcg.state import Card
from tutor.dcg.trees.abilities import Effect, Keyword, When
from tutor.dcg.trees.actions import Action
from tutor.dcg.trees.conditions import Condition
from tutor.dcg.trees.grants import Grant
from tutor.dcg.trees.targets import Like, Pieces, Player
from tutor.dcg.trees.unknown import UnknownLine
from tutor.dcg.words import cards
from tutor.dcg.words.phrases import (
    bindings,
    conditions,
    descriptions,
    effects,
    grants,
    keywords,
    things,
)
from tutor.dcg.words.phrases.scope import Scope
from tutor.language.catalogue import say
from tutor.language.context import in_context
from tutor.language.grammar import Part, Phrase, joined, spoken
from tutor.language.narration import word

_TREES = (
    Action,
    *get_args(Condition),
    *get_args(Grant),
    When,
    Keyword,
    Like,
    Pieces,
    Player,
    Requirement,
    *(Dna, Burst, Fusion, LinkSide),
)
_scope_for_parts = lru_cache(maxsize=1024)(bindings.scope_for_parts)
_other_tuple: Callable[[object, str], object] = word.dispatch(tuple)


def effect_text(at_hand: EffectAtHand, lang: str) -> str:
    """The whole effect in words."""
    if keyword := at_hand.keyword:
        return f"{cards.keyword_label(keyword)} {cards.keyword_reminder(keyword, lang)}"
    return tree_text(at_hand.effect, lang, scope_for(at_hand))


def scope_for(source: EffectAtHand | steps.Card) -> Scope:
    """What "this" and "that" mean in an effect, or on a card."""
    if not isinstance(source, EffectAtHand):
        return cards.scope_of(source.definition) if isinstance(source, Card) else Scope()
    borrowed = source.origin in ("inherited", "link", "succession", "borrowed")
    scope = Scope("digimon") if borrowed else scope_for(source.host or source.card)
    return _scope_for_parts(source.effect, scope)


@lru_cache(maxsize=8192)
def tree_text(tree: object, lang: str, scope: Scope | None = None) -> str:
    """Any node, or a tuple of them. Without a scope, "this" is "this card"."""
    scope = scope or Scope()
    return spoken(_phrase(tree, scope), lang, scope.holder)


def _phrase(tree: Any, scope: Scope) -> Part:
    nodes = tree if isinstance(tree, tuple) else (tree,)
    match nodes[0]:
        case tuple():
            return Phrase("text-sentence", text=effects.numbered(nodes, scope, "text-next"))
        case Action():
            return effects.sentences(nodes, scope)
        case Dna() | Burst() | Fusion() | LinkSide():
            return joined(map(cards.needs, nodes), "list-or")
        case Requirement():
            return cards.requirements(nodes)
        case first if isinstance(first, Grant):
            return grants.listing(nodes, scope, effects.effect)
    return joined([_single(node, scope) for node in nodes])


def _single(node: Any, scope: Scope) -> Part:
    match node:
        case Effect():
            return effects.effect(node, scope)
        case Keyword():
            return keywords.worded(node)
        case When():
            clause = conditions.happening(node, scope)
            return conditions.ICONS.get(node) or Phrase("text-when-alone", clause=clause)
        case Like(colors=colors) if colors and node == Like(colors=colors):
            return joined([Phrase("text-color-name", color=color) for color in colors])
        case Like():
            return descriptions.described(node, scope, on_field=True)
        case Pieces() | Player():
            return things.target(node, scope)
    return conditions.condition(node, scope)


@word.register
def _(fact: EffectAtHand, lang: str) -> str:
    host = fact.host or fact.card
    # What a player gained has no holder to name.
    origin = "own" if fact.origin == "gained" and not fact.host else fact.origin
    return _effect_name(fact.card.name, host.name, fact.effect, fact.keyword, origin, lang)


@lru_cache(maxsize=4096)
def _effect_name(
    card: str, host: str, effect: Effect, keyword: Keyword | None, origin: str, lang: str
) -> str:
    icons = dict.fromkeys(conditions.ICONS.get(timing, "") for timing in effect.timings)
    icon = "" if "" in icons else "/".join(icons)
    if keyword:
        name = Phrase(
            "text-name-keyword",
            keyword=keywords.label(keyword),
            card=card,
            host=host,
            origin=origin,
        )
    else:
        name = Phrase("text-name-effect", icon=icon or "none", card=card, host=host, origin=origin)
    return spoken(name, lang)


@word.register
def _(fact: UnknownLine, lang: str) -> str:
    """A whole sentence: the line as it is printed, or what is wrong with the card list."""
    printed = say(lang, "text-unknown-line", text=fact.text) if fact.text else ""
    fault = say(lang, f"card-damage-{fact.damage}") if fact.damage else ""
    return f"{printed} {fault}".strip()


class _Scoped(NamedTuple):
    tree: object
    scope: Scope


def _is_tree(fact: object) -> bool:
    return _is_tree(fact[0]) if type(fact) is tuple and fact else isinstance(fact, _TREES)


def _scoped(fact: object, facts: steps.Facts, viewer: int) -> object:
    """An effect says "you" to its holder, so for the other player its sides change places."""
    if not _is_tree(fact):
        return fact
    source = facts.get("effect") or facts.get("card")
    scope = scope_for(source) if isinstance(source, EffectAtHand | steps.Card) else Scope()
    if facts.get("holder", facts.get("player", viewer)) != viewer:
        scope = scope._replace(holder="opponent")
    group = facts.get("group")
    if fact is facts.get("grants") and isinstance(group, Pieces | Player):
        scope = scope._replace(holder=scope.seen(group.side))
    return _Scoped(fact, scope)


@word.register
def _(fact: _Scoped, lang: str) -> str:
    return tree_text(fact.tree, lang, fact.scope)


@word.register(tuple)
def _(fact: tuple[object, ...], lang: str) -> object:
    return tree_text(fact, lang) if _is_tree(fact) else _other_tuple(fact, lang)


in_context.register(tuple, _scoped)
for _kind in _TREES:
    word.register(_kind, tree_text)
    in_context.register(_kind, _scoped)
