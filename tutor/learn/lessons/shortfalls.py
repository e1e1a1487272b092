"""What a try lacks for its goal, as a sentence."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from tutor.core.dialect import SEATS
from tutor.core.files.documents import Node
from tutor.core.match import GameState
from tutor.language.narration import word
from tutor.language.reasons import Reason
from tutor.learn.games import TEACHING
from tutor.learn.goals import Result, amount, areas, parts_of, read_goal, read_rule, tops
from tutor.learn.lessons.places import marker_at, place_name
from tutor.rulebook.explanations import explain, keyword
from tutor.scenarios.expectations import fits

_CLOCKS = ("turn", "round", "phase", "active", "winner")
_VERBS = ("digivolve", "dna", "use", "attack", "block", "activate", "mulligan", "pass", "play")
_OTHER = Reason("short-of.other", {})


@dataclass(frozen=True)
class _TitleOf:
    rule: str


@word.register
def _(fact: _TitleOf, lang: str) -> str:
    return explain(fact.rule, lang).title


def shortfalls(goal: Node, result: Result, whole: GameState) -> list[Reason]:
    """The parts of the goal that don't hold. `whole` has every card that the goal names."""
    cards = TEACHING[result.game_kind.game].cards(whole)
    names = {card.number.upper(): card.name for card in cards}
    return list(_shortfalls(goal, result, names)) or [_OTHER]


def distance(lack: Reason) -> int:
    """By how much a part of the goal is missed. To lose the turn or the game has no measure."""
    match lack.message.removeprefix("short-of."), lack.facts:
        case "keep-turn" | "survive", _:
            return 0
        case "win", {"left": int(left)}:
            return left
        case _, {"wanted": int(wanted), "found": int(found)}:
            return abs(found - wanted)
    return 1


def _shortfalls(goal: Node, result: Result, names: Mapping[str, str]) -> Iterator[Reason]:
    if isinstance(goal.value, list):
        for item in goal.items():
            yield from _shortfalls(item, result, names)
    elif isinstance(goal.value, dict):
        for key, node, holds in parts_of(goal, result):
            if not holds(result):
                yield from _of_part(key, node, result, names)
    elif not read_goal(goal, result)(result):
        life = TEACHING[result.game_kind.game].life
        left = {"life": life, "left": amount(result.report["opponent"][life])}
        yield Reason(f"short-of.{goal.text().lower()}", left)


def _of_part(key: str, node: Node, result: Result, names: Mapping[str, str]) -> Iterator[Reason]:
    match key:
        case "all" | "any":
            for item in node.items():
                yield from _shortfalls(item, result, names)
        case "state":
            yield from _differences(node, result.report, "", result, names)
        case "at_least" | "at_most":
            for path, bound in node.fields(areas(result.report)).items():
                wanted, found = bound.integer(-1000, 1000), amount(areas(result.report)[path])
                if found < wanted if key == "at_least" else found > wanted:
                    yield _counted(path, key, wanted, result)
        case "has":
            for path, cards in node.fields(areas(result.report)).items():
                if lacking := _lacking(cards, tops(areas(result.report)[path]), result, names):
                    yield Reason("short-of.has", {"cards": lacking, "place": place_name(path)})
        case "deleted":
            yield Reason(
                "short-of.deleted", {"cards": _lacking(node, result.deleted, result, names)}
            )
        case "made":
            verbs = (item.text().lower() for item in node.items())
            verb = next((one for one in verbs if one not in result.verbs), "")
            yield Reason("short-of.made", {"verb": verb if verb in _VERBS else "other"})
        case "cites":
            rule = read_rule(node.items()[0], result.game_kind.game)
            name = keyword("-".join(rule.split("-")[:2]))
            yield Reason("short-of.rule", {"title": f"<{name}>" if name else _TitleOf(rule)})


def _lacking(
    cards: Node, found: list[str], result: Result, names: Mapping[str, str]
) -> tuple[str, ...]:
    wanted = [result.game_kind.read_card(one, result.match.state).upper() for one in cards.items()]
    short = (one for one in dict.fromkeys(wanted) if found.count(one) < wanted.count(one))
    return tuple(names.get(one, one) + " (Token)" * one.startswith("TOKEN-") for one in short)


def _counted(path: str, bound: str, wanted: int, result: Result) -> Reason:
    found = amount(areas(result.report)[path])
    if path == "memory":
        return Reason("short-of.memory", {"bound": bound, **marker_at(wanted)})
    if "." not in path:
        return Reason("short-of.time", {})
    seat, _, area = path.partition(".")
    facts = {"bound": bound, "wanted": wanted, "found": found}
    if area == "lp":
        return Reason("short-of.lp", {**facts, "seat": seat})
    return Reason("short-of.count", {**facts, "place": place_name(path)})


def _differences(
    wanted: Node, found: Any, path: str, result: Result, names: Mapping[str, str]
) -> Iterator[Reason]:
    if fits(wanted, found):
        return
    if not path or path in SEATS:
        for key, node in wanted.fields(found).items():
            yield from _differences(node, found[key], f"{path}.{key}".lstrip("."), result, names)
    elif path in _CLOCKS:
        yield Reason("short-of.time", {})
    elif path == "first":
        yield Reason("short-of.first", {"seat": wanted.text().lower()})
    elif wanted.is_integer():
        yield _counted(path, "exactly", wanted.integer(-1000, 1000), result)
    elif wanted.value is not None:
        there = found if isinstance(found, list) else [found]
        stacks = wanted.items() if isinstance(wanted.value, list) else [wanted]
        for box, stack in enumerate(stacks, 1):
            is_box = path.endswith("boxes")
            candidates = there[box - 1 : box] if is_box else there
            if stack.value is not None and not any(fits(stack, one) for one in candidates):
                yield _of_stack(stack, f"{path}.{box}" if is_box else path, candidates, names)


def _of_stack(stack: Node, path: str, there: list[Any], names: Mapping[str, str]) -> Reason:
    details = stack.fields() if isinstance(stack.value, dict) else {"cards": stack}
    if "cards" not in details:
        return _OTHER
    numbers = [one.strip().upper() for one in details["cards"].text().split("/")]
    top, *beneath = (names.get(number, number) for number in numbers)
    facts = {"cards": (top,), "place": place_name(path)}
    if not any(fits(details["cards"], one) for one in there):
        is_stack = beneath and "boxes" not in path
        return (
            Reason("short-of.stack", {**facts, "base": beneath[0]})
            if is_stack
            else Reason("short-of.has", facts)
        )
    if "dp" in details:
        return Reason("short-of.dp", {**facts, "dp": details["dp"].text()})
    if "suspended" in details:
        return Reason("short-of.turned", {**facts, "suspended": details["suspended"].flag()})
    return _OTHER
