"""A row of a card list as a definition: each line is an ability, or left to the player."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from tutor.cards.compiler import by_hand
from tutor.cards.compiler.drafts import mentions
from tutor.cards.compiler.lines import Parts, compile_line
from tutor.cards.compiler.meanings.lines import Addition, Materials, OntoTamer
from tutor.cards.lists.printed_values import definition_of
from tutor.cards.lists.rows import Row
from tutor.dcg.definitions import Burst, Definition, Dna, Fusion, LinkSide, Requirement
from tutor.dcg.trees import actions as do
from tutor.dcg.trees import walk
from tutor.dcg.trees.abilities import MAIN, ON_USE, Ability, Effect, When
from tutor.dcg.trees.targets import OPTION, THIS, THIS_CARD, Like, exactly
from tutor.dcg.trees.unknown import Section, UnknownLine

Abilities = tuple[Ability, ...]
WrittenLines = Mapping[tuple[str, int], Parts]
"""Trees that stand in for the compiler's, by section and the line's place in it, from 1."""
_SECTIONS: dict[str, Section] = {
    "header": "requirement",
    "effect": "effect",
    "inherited_effect": "inherited",
    "security_effect": "security",
    "link_effect": "link",
    "option_effect": "option",
}


def compile_card(row: Row, written: WrittenLines | None = None) -> Definition:
    card = definition_of(row)
    doubt = "text-doubtful" if "text-doubtful" in row.damage else ""
    printed = _printed(row)
    written = written or {}
    texts: dict[str, Abilities] = dict.fromkeys(printed, ())
    unknown: list[UnknownLine] = []

    def leave_to_the_player(field: str, found: by_hand.Unknown) -> None:
        unknown.append(found[0])
        texts["effect" if field == "header" else field] += found[1]

    for field, text in printed.items():
        lines = dict(enumerate(_lines(text), 1))
        added = (place for section, place in written if section == _SECTIONS[field])
        for place in sorted({*lines, *added}):
            line, parts = lines.get(place, ""), written.get((_SECTIONS[field], place))
            if parts is None and not (doubt and field != "header"):
                parts = compile_line(line)
            informed = card
            if parts and field in ("header", "effect"):
                informed, parts = _with_information(card, parts, row)
            if parts is not None and all(_belongs(part, field, card) for part in parts):
                card = informed
                texts[field] += tuple(one for one in parts if isinstance(one, Ability))
            elif (_SECTIONS[field], place) in written:
                raise ValueError(f"{row.number}: {_SECTIONS[field]} {place} can't hold its tree")
            else:
                is_misfiled = (
                    field == "effect" and _only_passes_on(card) and "[Breeding]" not in line
                )
                home = "inherited_effect" if is_misfiled else field
                leave_to_the_player(home, by_hand.unknown(line, _SECTIONS[home], doubt))
    for damage in row.damage:
        for found in by_hand.lost(damage, is_digimon="digimon" in card.kinds):
            leave_to_the_player("effect", found)
    misfiled = tuple(one for one in texts["effect"] if _is_inherited(one, card))
    texts["effect"] = tuple(one for one in texts["effect"] if one not in misfiled)
    texts["inherited_effect"] += misfiled
    field = "option_effect" if card.option_side else "effect"
    if card.as_option and not any(map(_is_its_use, _as_option(texts[field]))):
        # An Option without a [Main] effect has lost some of its text.
        missing = UnknownLine(_SECTIONS[field], "", "text-doubtful")
        leave_to_the_player(field, (missing, (Effect((ON_USE,), (do.ByHand(missing),)),)))
    if not (unknown or row.damage):
        return _with_texts(card, texts, automated=True)
    terms = by_hand.printed_terms("\n".join(printed.values()))
    card = replace(card, printed_terms=terms, unknown=tuple(unknown))
    return _with_texts(card, texts, automated=False)


def numbered_lines(row: Row) -> Iterator[tuple[Section, int, str]]:
    for field, text in _printed(row).items():
        yield from ((_SECTIONS[field], *numbered) for numbered in enumerate(_lines(text), 1))


def _printed(row: Row) -> dict[str, str]:
    return {"header": "\n".join((*row.requirements, *row.rules)), **row.texts}


def _lines(text: str) -> list[str]:
    """A token's text stays with its note, although a list may break the line at its icons."""
    lines: list[str] = []
    for line in text.splitlines():
        is_in_note = lines and lines[-1].count("(") > lines[-1].count(")")
        if is_in_note and (line.count(")") > line.count("(") or _is_closed_later(text, line)):
            lines[-1] += f" {line}"
        else:
            lines.append(line)
    return lines


def _is_closed_later(text: str, line: str) -> bool:
    rest = text.partition(line)[2]
    return rest.count(")") > rest.count("(")


def _belongs(part: object, field: str, card: Definition) -> bool:
    """Whether the card has a place for it in that text, where it can work."""
    places = {"header": None, "link_effect": card.link, "option_effect": card.option_side}
    if not isinstance(part, Ability) or not places.get(field, card):
        return False
    if field == "option_effect" or card.kinds == OPTION:
        (used,) = _as_option((part,))
        if isinstance(used, Effect) and _is_its_use(used) and mentions(used.actions, THIS):
            return False
    # A name that the list has cut short would silently match nothing.
    return not any(n != n.strip() for one in walk(part) if isinstance(one, Like) for n in one.names)


def _is_its_use(ability: Ability) -> bool:
    return isinstance(ability, Effect) and ON_USE in ability.timings


def _is_inherited(ability: Ability, card: Definition) -> bool:
    """Whether it could only work from under a Digimon, wherever the list has filed it."""
    timings = ability.timings if isinstance(ability, Effect) else ()
    if any(one.subject == THIS_CARD and one.out_of == "under" for one in timings):
        return True
    return _only_passes_on(card) and getattr(ability, "place", "") == "battle"


def _only_passes_on(card: Definition) -> bool:
    return "egg" in card.kinds and card.dp is None and card.cost is None


def _with_texts(card: Definition, texts: dict[str, Abilities], *, automated: bool) -> Definition:
    own = texts["effect"] + texts["security_effect"]
    lower = card.option_side
    return replace(
        card,
        abilities=_as_option(own) if card.kinds == OPTION else own,
        inherited=texts["inherited_effect"],
        link=card.link and replace(card.link, abilities=texts["link_effect"]),
        option_side=lower
        and replace(
            lower,
            traits=card.traits,
            abilities=_as_option(texts["option_effect"]),
            automated=automated,
        ),
        automated=automated,
    )


def _with_information(card: Definition, parts: Parts, row: Row) -> tuple[Definition, Parts]:
    """Takes in the requirements and rules, and hands back the rest."""
    rest = []
    for part in parts:
        change: dict[str, Any] = {}
        match part:
            case Requirement():
                change["requirements"] = (*card.requirements, part)
            case OntoTamer(tamer, level, colors) if costs := _costs_from(card, level, colors):
                onto = Requirement(tamer, costs[0], as_level=level)
                change["requirements"] = (*card.requirements, onto)
            case Dna():
                change["dna"] = (*card.dna, part)
            case Burst() if not card.burst:
                change["burst"] = part
            case Fusion() if not card.fusion:
                change["fusion"] = part
            case LinkSide() if not card.link:
                change["link"] = replace(part, dp=row.link_dp or 0)
            case Materials(field, recipe) if not getattr(card, field):
                change[field] = recipe
            case Addition(name, values):
                change[name] = tuple(dict.fromkeys(getattr(card, name) + values))
            case _:
                rest.append(part)
        card = replace(card, **change) if change else card
    return card, tuple(rest)


def _costs_from(card: Definition, level: int, colors: tuple[str, ...]) -> list[int]:
    return sorted(
        one.cost
        for one in card.requirements
        if one.base.level == exactly(level) and set(one.base.colors) & set(colors)
        if isinstance(one.cost, int)
    )


def _as_option(abilities: Abilities) -> Abilities:
    """An Option is used where others are played, and its first [Main] effect is what that does."""
    result, is_first = [], True
    for one in abilities:
        if isinstance(one, Effect):
            timings = list(map(_using, one.timings))
            if is_first and MAIN in timings and one.place == "battle" and not _is_delayed(one):
                timings[timings.index(MAIN)], is_first = ON_USE, False
            one = replace(one, timings=tuple(dict.fromkeys(timings)))
        result.append(one)
    return tuple(result)


def _is_delayed(effect: Effect) -> bool:
    first = effect.actions[0]
    if isinstance(first, do.ByHand):
        return "] <Delay>" in first.line.text
    return isinstance(first, do.Delay)


def _using(timing: When) -> When:
    is_played = timing.event == "would-play" and timing.subject == THIS_CARD
    return replace(timing, event="would-use") if is_played else timing
