"""A puzzle file. Its head is read at once, and its position when it is first needed."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from tutor.analysis.solver import Solver
from tutor.core.files.documents import Node, read_document
from tutor.core.kind import GameKind
from tutor.core.match import GameState, Match
from tutor.language.reasons import Reason
from tutor.learn.games import TEACHING
from tutor.learn.goals import Goal, Result, read_goal, read_rule
from tutor.learn.lessons.lesson import read_id
from tutor.learn.lessons.prose import Prose, read_prose
from tutor.learn.lessons.screens import read_start
from tutor.learn.lessons.shortfalls import distance, shortfalls
from tutor.learn.lessons.tasks import is_resting
from tutor.learn.puzzles import hidden
from tutor.scenarios.games import DEFAULT_GAME, GAMES, GameKinds

VERSION = 1
GRADES = 5
KINDS = ("survive", "win", "keep-turn")

_KEYS = (
    *("version", "id", "game", "grade", "title", "say", "goal", "position", "shuffled"),
    *("solution", "trap", "hint", "then", "rule"),
)
_ABOUT_THE_WAY = ("deleted", "cites", "made", "refused")
"""Goals that two orders of the same moves could meet differently."""


@dataclass(frozen=True)
class Puzzle:
    id: str
    game: str
    grade: int
    kind: str
    """One of KINDS, or "other"."""
    title: Prose
    say: Prose | None
    """Without it, the kind says what to do."""
    hint: Prose | None
    then: Prose | None
    rule: str | None
    document: Node = field(repr=False, compare=False)
    kinds: GameKinds = field(repr=False, compare=False)

    @cached_property
    def fields(self) -> dict[str, Node]:
        return self.document.fields(_KEYS)

    @cached_property
    def game_kind(self) -> GameKind:
        return self.kinds.named(self.game)

    @cached_property
    def states(self) -> list[GameState]:
        """The start, once for each way that the hidden cards could lie."""
        worlds = hidden.worlds(self.fields["position"], self.game, self._shuffled)
        game_kind = self.game_kind
        states = [read_start(world, game_kind, self.kinds) for world in worlds]
        for state in states:
            if number := TEACHING[self.game].card_by_hand(state):
                raise self.fields["position"].error("puzzle-by-hand", card=number)
        return states

    @cached_property
    def hidden(self) -> tuple[hidden.Pile, ...]:
        reports = [self.game_kind.report(state, None) for state in self.states]
        return tuple(hidden.piles(self.fields["position"], self.game, self._shuffled, reports))

    @cached_property
    def solver(self) -> Solver:
        starts = [Match(self.game_kind.rules, state) for state in self.states]
        return Solver(self.game_kind, starts, self.verdict, self.gap)

    def lacks(self, match: Match) -> list[Reason]:
        """What a failed try lacks, the furthest miss first."""
        found = shortfalls(self.fields["goal"], Result(self.game_kind, match), self.states[0])
        return sorted(found, key=distance, reverse=True)

    def gap(self, match: Match) -> int:
        return 0 if self.kind == "survive" else distance(self.lacks(match)[0])

    def verdict(self, match: Match) -> bool | None:
        """Solved, failed, or None while it goes on. Winning the game solves any puzzle."""
        decision = match.decision
        if decision is None:
            return bool(match.state.winner == 0)
        teaching = TEACHING[self.game]
        is_over = teaching.is_puzzle_over(
            self.states[0], match.state, to_survive=self.kind == "survive"
        )
        may_be_met = teaching.ends_puzzles_early and self.kind not in ("survive", "win")
        if is_over or (may_be_met and is_resting(decision)):
            return self.goal(Result(self.game_kind, match)) or (False if is_over else None)
        return None

    @cached_property
    def goal(self) -> Goal:
        start = Match(self.game_kind.rules, self.states[0])
        return read_goal(self.fields["goal"], Result(self.game_kind, start))

    @property
    def _shuffled(self) -> list[str]:
        places = [place for place in TEACHING[self.game].hidden_places if place != "opponent.plans"]
        written = self.fields.get("shuffled")
        return [node.one_of(places) for node in written.items(len(places))] if written else []


def read_puzzle(source: bytes | str | Node, kinds: GameKinds) -> Puzzle:
    document = source if isinstance(source, Node) else read_document(source)
    written = {key.lower(): node for key, node in document.fields().items()}
    if "version" in written and (version := written["version"].integer(1, 10**6)) > VERSION:
        raise written["version"].error("newer-version", version=version, supported=VERSION)
    fields = document.fields(_KEYS)
    game = fields["game"].one_of(GAMES) if "game" in fields else DEFAULT_GAME
    document.required("position")
    goal = document.required("goal")
    words = dict(_words(goal))
    if word := next((word for word in _ABOUT_THE_WAY if word in words), None):
        raise words[word].error("puzzle-goal-of-the-way", word=word)
    is_plain = isinstance(goal.value, str) and goal.one_of(KINDS) != "keep-turn"
    return Puzzle(
        id=read_id(document.required("id")),
        game=game,
        grade=fields["grade"].integer(1, GRADES) if "grade" in fields else 1,
        kind=next((kind for kind in KINDS if kind in words), "other"),
        title=read_prose(document.required("title"), 60),
        say=None if is_plain and "say" not in fields else read_prose(document.required("say")),
        hint=read_prose(fields["hint"]) if "hint" in fields else None,
        then=read_prose(fields["then"]) if "then" in fields else None,
        rule=read_rule(fields["rule"], game) if "rule" in fields else None,
        document=document,
        kinds=kinds,
    )


def _words(node: Node) -> Iterator[tuple[str, Node]]:
    """A goal's keys and values, at any depth."""
    if isinstance(node.value, dict):
        for key, child in node.value.items():
            yield key.lower(), child
            yield from _words(child)
    elif isinstance(node.value, list):
        for child in node.value:
            yield from _words(child)
    elif node.value:
        yield node.text().lower(), node
