"""Cards as the moves of a version 1 save knew them: with any unknown line, all was done by hand."""

import re
from collections import Counter
from dataclasses import replace
from functools import cache

from tutor.cards.lists.rows import Row
from tutor.cards.shipped.earlier_releases import recorded
from tutor.cards.shipped.earlier_releases.corrected import before_its_correction
from tutor.dcg.catalogue import EARLIER_LISTS
from tutor.dcg.definitions import Definition
from tutor.dcg.trees.abilities import COUNTER, MAIN, ON_USE, Ability, Effect, Keyword
from tutor.dcg.trees.actions import ByHand
from tutor.dcg.trees.targets import OPTION
from tutor.dcg.trees.unknown import Section, UnknownLine

Outline = dict[str, list[str]]
"""By section, each keyword as `<Blocker>`, and each question as the icons of its timings."""

_USE = "[Use]"
_ICONS = re.compile(r"(?m)^(?:\[[^\]\n]+\] ?)+")
_ELSEWHERE = re.compile(r"\[(?:Hand|Trash|Breeding)\]")


def shipped_as_it_was(card: Definition, card_list: str) -> Definition:
    card = before_its_correction(card)
    if card_list not in EARLIER_LISTS[1]:
        return card
    variants = max(len(recorded(name).get(card.number, [None])) for name in ("by_hand", "costs"))
    return _as_recorded(card, min(EARLIER_LISTS[1].index(card_list), variants - 1))


@cache
def _as_recorded(card: Definition, variant: int) -> Definition:
    outline, costs = (
        recorded(name).get(card.number, [None])[: variant + 1][-1] for name in ("by_hand", "costs")
    )
    if costs is not None:
        card = _digivolving_for(card, Counter(costs))
    return card if outline is None else _left_to_the_players(card, outline)


def _digivolving_for(card: Definition, costs: Counter[int | None]) -> Definition:
    """A cheaper way that is known since would change what a recorded move costs."""
    known = []
    for one in card.requirements:
        if costs[cost := one.cost if isinstance(one.cost, int) else None] > 0:
            costs[cost] -= 1
            known.append(one)
    has_corrected_cost = costs.total() > 0
    return card if has_corrected_cost else replace(card, requirements=tuple(known))


@cache
def imported_as_it_was(card: Definition, row: Row) -> Definition:
    def outlined(abilities: tuple[Ability, ...], *texts: str, used: bool = False) -> list[str]:
        keywords = [f"<{one.name}>" for one in abilities if isinstance(one, Keyword)]
        icons = ["".join(i for i in _ICONS.findall(t) if not _ELSEWHERE.search(i)) for t in texts]
        return [*([] if row.damage else keywords), _USE * used + icons[0], *icons[1:]]

    if card.automated:
        return card
    is_option = card.kinds == OPTION
    outline = {
        "abilities": outlined(card.abilities, row.effect, row.security_effect, used=is_option)
    }
    if row.inherited_effect:
        outline["inherited"] = outlined(card.inherited, row.inherited_effect)
    if card.link:
        outline["link"] = outlined(card.link.abilities, row.link_effect)
    if card.option_side:
        outline["option"] = outlined(card.option_side.abilities, row.option_effect, used=True)
    return _left_to_the_players(card, outline)


def _left_to_the_players(card: Definition, outline: Outline) -> Definition:
    def kept(abilities: tuple[Ability, ...], name: str, section: Section) -> tuple[Ability, ...]:
        wanted = Counter(outline.get(name, ()))
        keywords = []
        for one in abilities:
            if isinstance(one, Keyword) and wanted[f"<{one.name}>"] > 0:
                wanted[f"<{one.name}>"] -= 1
                keywords.append(one)
        windows = (icons for icons in outline.get(name, ()) if not icons.startswith("<"))
        return (*keywords, *(_window(icons, section) for icons in windows))

    link, lower = card.link, card.option_side
    return replace(
        card,
        abilities=kept(card.abilities, "abilities", "effect"),
        inherited=kept(card.inherited, "inherited", "inherited"),
        link=link and replace(link, abilities=kept(link.abilities, "link", "link")),
        option_side=lower
        and replace(lower, abilities=kept(lower.abilities, "option", "option"), automated=False),
        automated=False,
        printed_terms=tuple(sorted(card.text)),
        unknown=(),
        gift_order=(),
        effect_order=(),
    )


def _window(icons: str, section: Section) -> Effect:
    """One question for all these timings. The main phase is open anyway."""
    # The grammar takes long to load, and few games come here.
    from tutor.cards.compiler.effects import TIMINGS

    known = {**TIMINGS, _USE: ON_USE}
    found = (known[icon] for icon in re.findall(r"\[[^\]]+\]", icons) if icon in known)
    timings = dict.fromkeys(timing for timing in found if timing not in (MAIN, COUNTER))
    text = f"{icons.replace(_USE, '[Main]').replace('][', '] [')} …"
    return Effect(tuple(timings), (ByHand(UnknownLine(section, text)),))
