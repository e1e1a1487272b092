"""Asking a player for cards, pieces or a number (CR 15-10-2)."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, islice, permutations
from operator import attrgetter
from typing import Generic, TypeVar

from tutor.core.decisions import Choose, Decision, Move, Pick, Procedure
from tutor.core.steps import Refusal, refusal
from tutor.dcg.moves import Declare
from tutor.dcg.rules.refusals import out_of_place
from tutor.dcg.rules.zones import where
from tutor.dcg.state import Piece, State, Thing, face_of

MOST_LISTED = 720
"""Of a choice's answers. Any other that is legal is accepted all the same."""
_MOST_TRIED = 20_000
SECURITY_PLACE = "security-place"
"""The purpose of naming a place in the opponent's security stack, counted from the top."""

T = TypeVar("T", bound=Thing)
_id_of = attrgetter("id")
_choosing = lru_cache(maxsize=2048)(Choose)


@dataclass(slots=True)
class Choice(Generic[T]):
    candidates: Sequence[T]
    fewest: int = 1
    most: int = 1
    ordered: bool = False
    together: Callable[[Sequence[T]], bool] | None = None
    """Whether these may be chosen together."""
    in_parts: bool = False
    in_any_part: bool = False
    """`together` holds of every part of a legal answer too, so the search can give up early."""
    only_order: bool = False
    """Whatever is chosen first, the same things are used, so a scenario needn't say."""


def choose(
    state: State, player: int, choice: Choice[T], rule: str, purpose: str, **facts: object
) -> Procedure[list[T]]:
    """`rule` is what sets the conditions. With too few candidates, all are taken (15-10-2-1)."""
    by_id = {thing.id: thing for thing in choice.candidates}
    fewest, most = min(choice.fewest, len(by_id)), min(choice.most, len(by_id))

    def check(move: Move) -> Refusal | None:
        if not isinstance(move, Choose):
            return out_of_place(state, move)
        for thing_id in move.things:
            if thing_id not in by_id:
                return _not_a_candidate(state.find(thing_id), rule, facts.get("card"))
        if len(set(move.things)) < len(move.things):
            return refusal("CR 15-10-2-3", "chosen-twice")
        if fewest == 1 and not move.things:
            return refusal("CR 1-3-6", "choose-at-least-one")
        if not fewest <= len(move.things) <= most:
            counting = "CR 15-10-2-1" if fewest == most else "CR 15-10-2-2"
            return refusal(counting, "wrong-count", fewest=fewest, most=most)
        if choice.together and not choice.together([by_id[i] for i in move.things]):
            return refusal(rule, "not-together", card=facts.get("card"))
        return None

    listed = islice(answers(state, choice, fewest, most, player), MOST_LISTED)
    choosing = _choosing if most == 1 else Choose
    moves = [choosing(tuple(map(_id_of, answer))) for answer in listed]
    only_order = choice.only_order or (choice.ordered and fewest == len(by_id))
    move = yield Decision(
        player,
        "choose",
        rule,
        moves,
        check,
        {"purpose": purpose, "fewest": fewest, "most": most, "card": None, **facts},
        default=moves[0] if only_order else _only_fullest(moves) if choice.in_parts else None,
        pick=Pick(tuple(by_id), fewest, most, choice.ordered, choice.in_parts),
    )
    return [by_id[thing_id] for thing_id in move.things]


def _only_fullest(moves: list[Choose]) -> Choose | None:
    """Taking fewer cards than one could is for a scenario to say."""
    fullest = [move for move in moves if len(move.things) == len(moves[-1].things)]
    return fullest[0] if len(fullest) == 1 else None


def answers(
    state: State, choice: Choice[T], fewest: int, most: int, player: int | None = None
) -> Iterator[tuple[T, ...]]:
    """The legal answers, without those that only swap one copy of a card for its twin."""
    kinds: dict[object, list[T]] = {}
    for thing in choice.candidates:
        twin: object = thing
        if not isinstance(thing, Piece):
            zone, host = where(state, thing)
            # That two face-down cards are alike is hidden from the opponent too.
            unseen = host and thing in host.face_down and player == 1 - thing.owner
            twin = thing if unseen else (thing.number, zone, host)
        kinds.setdefault(twin, []).append(thing)
    groups = list(kinds.values())
    for size in range(fewest, most + 1):
        answer = None
        for answer in _of_size(size, groups, choice):
            yield answer
        if answer is None and choice.in_any_part:
            return  # A larger one would have one of this size in it.


def _of_size(size: int, groups: list[list[T]], choice: Choice[T]) -> Iterable[tuple[T, ...]]:
    together = choice.together
    if not size:
        return filter(together, [()]) if together else [()]
    if not together and (size == 1 or len(groups) == len(choice.candidates)):
        arrange = permutations if choice.ordered else combinations
        return arrange([group[0] for group in groups], size)
    found = islice(_extend((), groups, size, choice), _MOST_TRIED)
    return filter(together, found) if together and not choice.in_any_part else found


def _extend(
    chosen: tuple[T, ...], groups: list[list[T]], size: int, choice: Choice[T]
) -> Iterator[tuple[T, ...]]:
    """Each way to fill `chosen` up to that size, always with a group's first free thing."""
    is_hopeful = choice.together if choice.in_any_part else None
    for index, group in enumerate(groups):
        for thing in group:
            if thing not in chosen:
                longer = (*chosen, thing)
                if is_hopeful and not is_hopeful(longer):
                    pass
                elif len(longer) == size:
                    yield longer
                else:
                    yield from _extend(
                        longer, groups if choice.ordered else groups[index:], size, choice
                    )
                break


def declare(
    state: State, player: int, numbers: range, rule: str, purpose: str, **facts: object
) -> Procedure[int]:
    """Ask for a number. A scenario that names none takes the last, or the top of a pile."""
    moves = [Declare(number) for number in numbers]

    def check(move: Move) -> Refusal | None:
        if not isinstance(move, Declare):
            return out_of_place(state, move)
        wrong = refusal(rule, "wrong-number", lowest=numbers[0], highest=numbers[-1])
        return None if move in moves else wrong

    facts = {"purpose": purpose, **facts}
    default = moves[0] if purpose == SECURITY_PLACE else moves[-1]
    move: Declare = yield Decision(player, "declare", rule, moves, check, facts, default)
    return move.number


def declare_cost(state: State, player: int, card: Thing, costs: tuple[int, ...]) -> Procedure[int]:
    """Ask which digivolution requirement counts. A scenario that names none takes the first."""
    if len(costs) == 1:
        return costs[0]
    moves, rule = [Declare(cost) for cost in costs], "CR 8-1-2-1"

    def check(move: Move) -> Refusal | None:
        if not isinstance(move, Declare):
            return out_of_place(state, move)
        wrong = refusal(rule, "no-such-cost", card=card, cost=move.number, costs=costs)
        return None if move in moves else wrong

    facts = {"purpose": "digivolution-cost", "card": card}
    move: Declare = yield Decision(player, "declare", rule, moves, check, facts, moves[0])
    return move.number


def _not_a_candidate(thing: Thing | None, rule: str, card: object) -> Refusal:
    if isinstance(thing, Piece) and thing.area == "breeding":
        return refusal("CR 3-4-7-5", "in-breeding-area", piece=thing.face)
    # A card that was named may be a hidden one, so only a piece's name is repeated.
    chosen = face_of(thing) if isinstance(thing, Piece) else None
    return refusal(rule, "cannot-be-chosen", chosen=chosen, card=card)
