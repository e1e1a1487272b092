"""An AND/OR search over what the learner knows. One move must serve every way the cards could lie.

The defender sees everything, and chooses its moves and the hidden cards alike.
"""

from collections import deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from math import inf

from tutor.core.decisions import Decision, Move
from tutor.core.errors import InputError
from tutor.core.kind import GameKind
from tutor.core.match import Match
from tutor.core.steps import Card, as_seen_by

MOST_TRIES = 6000
"""Moves that one search may try. A count, so that a puzzle passes or fails on every machine."""

_FREE_VERBS = ("decline", "no", "done", "skip", "choose", "first", "declare", "pay")
_WRITABLE = ("main", "ub-preparation", "ub-evolution")
_UNORDERED = ("hand", "trash", "dark_area")

Judge = Callable[[Match], bool | None]
"""Solved, failed, or None while the puzzle goes on."""
Gap = Callable[[Match], int]
"""How far a failed try has ended from the goal, such as the security cards that are left."""
_Graph = dict[Hashable, list[tuple[int, set[Hashable]]]]


@dataclass
class Situation:
    """Matches that the learner can't tell apart, at the learner's decision. Or one that ended."""

    kind: GameKind
    matches: list[Match]
    verdict: bool | None = None
    gap: int = 0

    @property
    def decision(self) -> Decision:
        decision = self.matches[0].decision
        assert decision is not None
        return decision

    @cached_property
    def key(self) -> Hashable:
        if self.verdict is not None:
            return self.verdict, self.gap
        return frozenset(self._key_of(match) for match in self.matches)

    def _key_of(self, match: Match) -> Hashable:
        """The same for any order of moves that leads here, where a position can be written."""
        if self.decision.kind not in _WRITABLE:
            return path_of(match)
        position = self.kind.write_position(match.state)
        for side in position["you"], position["opponent"]:
            for pile in _UNORDERED:
                side.get(pile, []).sort()
        return repr(position)


class Solver:
    """It remembers every situation that it has met, so later questions cost little."""

    def __init__(
        self, kind: GameKind, starts: Sequence[Match], judge: Judge, gap: Gap = lambda _: 0
    ) -> None:
        self.kind, self.starts, self.judge, self._gap_of = kind, starts, judge, gap
        self.tries = 0
        self._most = MOST_TRIES
        self._needed: dict[Hashable, float] = {}
        self._gaps: dict[Hashable, float] = {}

    def needed(self, situation: Situation) -> float:
        """The fewest actions that reach the goal against the best defence, or infinity."""
        if situation.key not in self._needed:
            self._most = self.tries + MOST_TRIES
            self._settle(self._explore(situation))
        return self._needed[situation.key]

    def gap(self, situation: Situation) -> float:
        """How near to the goal the learner can still get against the best defence."""
        self.needed(situation)
        return self._gaps[situation.key]

    def opening(self) -> Situation:
        """Where the learner first decides, after whatever is worst for them."""
        self._most = self.tries + MOST_TRIES
        return self._worst(self.answered(self.starts))

    def after(self, situation: Situation, move: Move) -> Situation:
        """Where the best defence and the worst cards leave the learner."""
        self._most = self.tries + MOST_TRIES
        return self._worst(self.outcomes(situation, move))

    def best_move(self, situation: Situation) -> Move:
        """The start of a shortest way. Of equal ones, that which ends or declines soonest."""
        decision = situation.decision

        def length(move: Move) -> tuple[float, bool]:
            is_idle = move == decision.default or move.verb in ("done", "pass")
            return weight(decision, move) + self.needed(self.after(situation, move)), not is_idle

        return min(decision.moves, key=length)

    def _worst(self, outcomes: list[Situation]) -> Situation:
        def badness(one: Situation) -> tuple[float, float, bool, int]:
            needed, steps = self.needed(one), len(one.matches[0].steps)
            # A defender that can't stop the learner still tries. One that can is quick about it.
            return needed, self.gap(one), one.verdict is False, -steps if needed == inf else steps

        return max(outcomes, key=badness)

    def _explore(self, first: Situation) -> _Graph:
        """For each new situation and each of its moves: the weight, and where it may lead."""
        graph: _Graph = {}
        waiting = [first]
        while waiting:
            here = waiting.pop()
            if here.key in graph or here.key in self._needed:
                continue
            if here.verdict is not None:
                self._needed[here.key] = 0 if here.verdict else inf
                self._gaps[here.key] = -1 if here.verdict else here.gap
                continue
            edges = graph[here.key] = []
            for move in here.decision.moves:
                outcomes = self.outcomes(here, move)
                edges.append((weight(here.decision, move), {one.key for one in outcomes}))
                waiting += outcomes
        return graph

    def _settle(self, graph: _Graph) -> None:
        """Backwards from the goal, until nothing shortens. So going in circles never counts."""
        needed, gaps = self._needed, self._gaps
        needed |= dict.fromkeys(graph, inf)
        gaps |= dict.fromkeys(graph, inf)
        has_changed = True
        while has_changed:
            has_changed = False
            for key, edges in reversed(graph.items()):
                least = min(cost + max(needed[end] for end in ends) for cost, ends in edges)
                gap = min(max(gaps[end] for end in ends) for _, ends in edges)
                if least < needed[key] or gap < gaps[key]:
                    needed[key], gaps[key], has_changed = least, gap, True

    def outcomes(self, situation: Situation, move: Move) -> list[Situation]:
        since = len(situation.matches[0].steps)
        return self.answered([self._tried(match, move) for match in situation.matches], since)

    def answered(self, matches: Sequence[Match], since: int = 0) -> list[Situation]:
        """Every way that the defender can go on, grouped by what the learner sees of it."""
        ended: list[Situation] = []
        asking: list[Match] = []
        waiting = deque(matches)
        while waiting:
            match = waiting.popleft()
            verdict = self.judge(match)
            if verdict is False:
                return [Situation(self.kind, [match], False, self._gap_of(match))]
            if verdict or match.decision is None:
                ended.append(Situation(self.kind, [match], True))
            elif match.state.chance.seed != match.checkpoints[0].state.chance.seed:
                raise InputError("puzzle-shuffles")
            elif match.decision.player == 0:
                asking.append(match)
            else:
                waiting += (self._tried(match, move) for move in match.decision.moves)
        alike: dict[Hashable, list[Match]] = {}
        for match in asking:
            sight = tuple(_sight(match, since)) if len(asking) > 1 else ()
            alike.setdefault(sight, []).append(match)
        return [Situation(self.kind, group) for group in alike.values()] + ended

    def _tried(self, match: Match, move: Move) -> Match:
        self.tries += 1
        if self.tries > self._most:
            raise InputError("puzzle-too-open", most=MOST_TRIES)
        twin = match.fork()
        twin.play(move)
        return twin


def weight(decision: Decision, move: Move) -> int:
    """1 for an action. Naming a target, declining and ending a phase don't count."""
    return int(move != decision.default and move.verb not in _FREE_VERBS)


def path_of(match: Match, answers: int | None = None) -> Hashable:
    """Which start, and which answers since. Forks share their first checkpoint."""
    return id(match.checkpoints[0]), tuple(answer.move for answer in match.answers[:answers])


def _sight(match: Match, since: int) -> Iterator[Hashable]:
    for step in match.steps[since:]:
        yield step.event.key, _seen(tuple(step.event.facts.values()))
    yield tuple(match.decision.moves) if match.decision else ()


def _seen(fact: object) -> Hashable:
    """Facts of other types are left out, so the solver never knows more than the learner."""
    fact = as_seen_by(fact, 0)
    if isinstance(fact, Card):
        return fact.id, fact.number
    if isinstance(fact, tuple):
        return tuple(map(_seen, fact))
    return fact if isinstance(fact, int | str) else None
