"""A card's text in our own words, line by line, with the rules that each line touches."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from typing import Literal, NamedTuple

from tutor.dcg.definitions import (
    ANY_NUMBER,
    Burst,
    Definition,
    Dna,
    Fusion,
    LinkSide,
    Recipe,
    Requirement,
)
from tutor.dcg.terms import Color, Kind, Phase
from tutor.dcg.trees import actions as do
from tutor.dcg.trees import walk
from tutor.dcg.trees.abilities import SECURITY, Ability, Effect, Keyword, Persistent
from tutor.dcg.trees.targets import DIGIMON, Like
from tutor.dcg.words.phrases import amounts, descriptions, effects, keywords, nouns
from tutor.dcg.words.phrases.conditions import condition
from tutor.dcg.words.phrases.scope import Scope
from tutor.dcg.words.touched import rules_in
from tutor.language.catalogue import say
from tutor.language.grammar import Part, Phrase, beside, chained, joined, spoken

Section = Literal[
    "requirement", "dna", "burst", "fusion", "xros", "assembly", "effect", "inherited", "security",
    "link", "option", "rule",
]  # fmt: skip

_SECTION_RULES: dict[Section, str] = {
    "requirement": "CR 2-3-5-1",
    "dna": "CR 8-2-1",
    "burst": "CR 8-3-1",
    "fusion": "CR 8-4-1",
    "xros": "CR 7-2-1",
    "assembly": "CR 7-3-1",
    "inherited": "CR 15-3-1",
    "link": "CR 10-1-1",
    "option": "CR 4-6-1",
}


class Line(NamedTuple):
    section: Section
    text: str
    """A keyword that stands alone comes with its reminder."""
    rules: tuple[str, ...]
    keywords: tuple[Keyword, ...]
    """All that the line names, for `keyword_reminder`."""


class _Draft(NamedTuple):
    section: Section
    text: Part
    tree: object = None
    rule: str = ""


@lru_cache(maxsize=8192)
def card_text(definition: Definition, lang: str) -> tuple[Line, ...]:
    return tuple(
        Line(one.section, spoken(one.text, lang), _rules(one), _keywords_in(one.tree))
        for one in _drafts(definition)
    )


@lru_cache(maxsize=8192)
def rules_touched(definition: Definition) -> tuple[str, ...]:
    """Each rule once, in the order of the card's text."""
    return tuple(dict.fromkeys(rule for one in _drafts(definition) for rule in _rules(one)))


@cache
def keyword_label(keyword: Keyword) -> str:
    return keywords.label(keyword)


@cache
def keyword_reminder(keyword: Keyword, lang: str) -> str:
    return spoken(keywords.reminder(keyword), lang)


def section_name(section: Section, lang: str) -> str:
    return say(lang, "text-section", section=section)


def color_name(color: Color, lang: str) -> str:
    return say(lang, "text-color-name", color=color)


def kind_name(kind: Kind, lang: str) -> str:
    return say(lang, "text-noun", head=kind, number="one", case="nom")


def phase_name(phase: Phase, lang: str) -> str:
    return say(lang, "text-phase-name", phase=phase)


def scope_of(definition: Definition) -> Scope:
    """What "this" is on that card."""
    if definition.is_digimon:
        return Scope("digimon")
    return Scope("tamer" if "tamer" in definition.kinds else "card")


def requirements(ways: tuple[Requirement, ...]) -> Part:
    return joined(map(_requirement, ways), "list-or")


def _requirement(way: Requirement) -> Part:
    cost, tail = amounts.figure(way.cost, Scope("digimon"))
    base = descriptions.brief(way.base)
    if way.as_level:
        tail = beside(tail, Phrase("text-as-digimon", level=way.as_level))
    if way.is_effect:
        base = Phrase("text-only-in-battle-area", way=base)
    text = Phrase("text-requirement", base=base, cost=cost, tail=tail)
    if way.condition:
        return Phrase("text-only-while", way=text, condition=condition(way.condition, Scope()))
    return text


def _rules(draft: _Draft) -> tuple[str, ...]:
    rules = (_SECTION_RULES.get(draft.section), draft.rule, *rules_in(draft.tree))
    return tuple(dict.fromkeys(filter(None, rules)))


def _keywords_in(tree: object) -> tuple[Keyword, ...]:
    nodes = (keywords.keyword_of(n) if isinstance(n, do.Action) else n for n in walk(tree))
    return tuple(dict.fromkeys(node for node in nodes if isinstance(node, Keyword)))


def _drafts(card: Definition) -> Iterator[_Draft]:
    for way in card.requirements:
        yield _Draft("requirement", Phrase("text-card-requirement", way=_requirement(way)))
    yield from _special_ways(card)
    for ability in _known(card.abilities):
        is_security = isinstance(ability, Effect) and ability.timings == (SECURITY,)
        scope = Scope() if is_security else scope_of(card)
        yield _ability("security" if is_security else "effect", ability, scope)
    for token in dict.fromkeys(
        token
        for n in walk(card.abilities)
        if isinstance(n, do.PlayToken)
        for token in (n.token, *n.others)
    ):
        yield _Draft("rule", _token(token), token.abilities, "CR 4-21-1")
    for ability in _known(card.inherited):
        yield _ability("inherited", ability, Scope("digimon"))
    if link := card.link:
        yield _Draft(
            "link", Phrase("text-card-link", host=host_of(link), cost=link.cost, dp=f"{link.dp:+}")
        )
        yield from (
            _ability("link", ability, Scope("digimon")) for ability in _known(link.abilities)
        )
    if side := card.option_side:
        colors = joined([Phrase("text-color-name", color=color) for color in side.colors])
        yield _Draft(
            "option", Phrase("text-card-option", name=side.name, colors=colors, cost=side.cost or 0)
        )
        yield from (_ability("option", ability, Scope()) for ability in _known(side.abilities))
    yield from _card_rules(card)


def _known(abilities: tuple[Ability, ...]) -> list[Ability]:
    return [a for a in abilities if not (isinstance(a, Effect) and do.ByHand in a.node_types)]


def _ability(section: Section, ability: Ability, scope: Scope) -> _Draft:
    return _Draft(section, ability_text(ability, scope), ability)


def ability_text(ability: Ability, scope: Scope) -> Part:
    if isinstance(ability, Keyword):
        return beside(keywords.heading(ability), keywords.reminder(ability))
    if isinstance(ability, Persistent):
        return effects.persistent(ability, scope)
    return effects.effect(ability, scope)


def _token(token: Definition) -> Part:
    facts = [
        joined([Phrase("text-color", color=color) for color in token.colors]),
        "" if token.level is None else f"Lv.{token.level}",
        "" if token.cost is None else Phrase("text-play-cost", cost=token.cost),
        "" if token.dp is None else f"{token.dp} DP",
        *[f"[{trait}]" for trait in token.traits],
    ]
    texts = [ability_text(ability, Scope("digimon")) for ability in token.abilities]
    name = f"[{token.name}]"
    return beside(Phrase("text-card-token", name=name, facts=chained("list-comma", facts)), *texts)


def host_of(link: LinkSide) -> Part:
    host = replace(link.host, kinds=link.host.kinds or DIGIMON)
    return descriptions.described(host, Scope(), on_field=True)


def needs(way: Dna | Burst | Fusion | LinkSide) -> Part:
    """What must lie on the field for it."""
    match way:
        case Dna():
            first, second = map(descriptions.brief, way.pair)
            return Phrase("text-needs-pair", first=first, second=second)
        case Burst():
            return descriptions.brief(way.base)
        case Fusion():
            return Phrase("text-needs-linked", names=nouns.bracketed(way.names, "list-and"))
    return host_of(way)


def _special_ways(card: Definition) -> Iterator[_Draft]:
    for dna in card.dna:
        first, second = map(descriptions.brief, dna.pair)
        yield _Draft("dna", Phrase("text-card-dna", first=first, second=second, cost=dna.cost))
    if burst := card.burst:
        base, tamer = descriptions.brief(burst.base), descriptions.brief(burst.tamer)
        yield _Draft("burst", Phrase("text-card-burst", base=base, tamer=tamer, cost=burst.cost))
    if fusion := card.fusion:
        names = nouns.bracketed(fusion.names, "list-and")
        yield _Draft("fusion", Phrase("text-card-fusion", names=names, cost=fusion.cost))
    if card.xros:
        yield _Draft("xros", _recipe("text-card-xros", card.xros))
    if card.assembly:
        yield _Draft("assembly", _recipe("text-card-assembly", card.assembly))


def _copies(count: int) -> nouns.Quantity:
    figure = Phrase("text-any-number") if count == ANY_NUMBER else count
    return nouns.Quantity("count", figure, count != 1)


def _recipe(message: str, recipe: Recipe) -> Part:
    likes = [like for like, _ in recipe.slots]
    shared = replace(likes[0], level=None, kinds=())
    is_ladder = len(likes) > 1 and all(
        like.level and replace(like, level=None, kinds=()) == shared for like in likes
    )
    cards = [
        descriptions.described(
            Like(like.kinds, level=like.level) if is_ladder else like,
            Scope(),
            _copies(n),
            on_field=False,
        )
        for like, n in recipe.slots
    ]
    if is_ladder and (details := descriptions.details(shared, Scope(), False)):
        cards = [Phrase("text-each-of-them", cards=joined(cards), details=details)]
    different = Phrase("text-different", what=recipe.different) if recipe.different else ""
    return Phrase(message, discount=recipe.discount, cards=beside(joined(cards), different))


def _card_rules(card: Definition) -> Iterator[_Draft]:
    if card.overflow:
        yield _Draft("rule", Phrase("text-card-overflow", count=card.overflow), rule="CR 4-19-1")
    for message, names, rule in (
        ("text-card-other-names", card.other_names, "CR 2-3-4-3-1"),
        ("text-card-name-parts", card.name_parts, "CR 2-3-4-4-1"),
        ("text-card-not-in-name", card.not_in_name, "CR 2-3-1-3"),
        ("text-card-other-numbers", card.other_numbers, "CR 2-3-4-5-1"),
    ):
        if names:
            yield _Draft(
                "rule", Phrase(message, names=nouns.bracketed(names, "list-and")), rule=rule
            )
    if card.most_copies != Definition.most_copies:
        yield _Draft(
            "rule", Phrase("text-card-copies", count=card.most_copies), rule="CR 2-3-4-6-1"
        )
    if not card.automated:
        yield _Draft("rule", Phrase("text-card-not-automated"))
