"""A short round of drills, with its streak, and what it adds to the learner's progress."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass, field
from itertools import chain, islice
from typing import Annotated

from tutor.core.errors import InputError
from tutor.core.files.stored_json import DamagedError, NewerError, between, read_stored
from tutor.learn.course import course
from tutor.learn.drills.cases import Pattern
from tutor.learn.drills.choosing import mixed, needed_for, patterns_for, patterns_within
from tutor.learn.drills.drill import MAX_SEED_LENGTH, drill, pattern_of
from tutor.learn.drills.patterns import PATTERNS
from tutor.learn.lessons.lesson import Lesson
from tutor.learn.progress import Progress
from tutor.rulebook.explanations import exists, keywords
from tutor.scenarios.games import DEFAULT_GAME

LENGTH = 8
VERSION = 1

_Seed = Annotated[str, lambda seed: 0 < len(seed) <= MAX_SEED_LENGTH]
_Rule = Annotated[str, exists]


@dataclass(frozen=True)
class Result:
    seed: _Seed
    rule: _Rule
    is_right: bool


@dataclass
class Plan:
    """All of a round that a reload needs."""

    seeds: list[_Seed]
    rules: list[str] = field(default_factory=list)
    """The filter."""
    reviewed: list[_Rule] = field(default_factory=list)
    """In a review, the rule that each question is asked for."""
    results: list[Result] = field(default_factory=list)
    chosen: Annotated[int, between(0, 99)] | None = None
    """The answer to the question that is shown."""
    streak: Annotated[int, between(0, 10**6)] = 0

    @property
    def number(self) -> int:
        return len(self.results) - (self.chosen is not None)


class Round:
    def __init__(self, plan: Plan, progress: Progress) -> None:
        self.plan, self.progress = plan, progress
        self.drill = drill(plan.seeds[plan.number])
        self.is_over = False

    @property
    def length(self) -> int:
        return len(self.plan.seeds)

    @property
    def rights(self) -> int:
        return sum(result.is_right for result in self.plan.results)

    @property
    def missed_rules(self) -> list[str]:
        missed = (result.seed for result in self.plan.results if not result.is_right)
        return list(dict.fromkeys(pattern_of(seed).rules[0] for seed in missed))

    def answer(self, option: int) -> bool:
        """False where the question is answered already, or has no such option."""
        plan, question = self.plan, self.drill.question
        if plan.chosen is not None or option not in range(len(question.options)):
            return False
        is_right, number = option == question.right, plan.number
        asked = [self.drill.rule, *plan.reviewed[number : number + 1]]
        self.progress.record(asked, right=is_right, met=needed_for(self.drill.pattern))
        plan.results.append(Result(self.drill.seed, self.drill.rule_for(option), is_right))
        plan.chosen, plan.streak = option, plan.streak + 1 if is_right else 0
        self._keep()
        return True

    def advance(self) -> None:
        plan = self.plan
        if plan.chosen is None:
            return
        self.is_over = len(plan.results) == self.length
        if not self.is_over:
            self.drill, plan.chosen = drill(plan.seeds[len(plan.results)]), None
        self._keep()

    def _keep(self) -> None:
        written = json.dumps({"version": VERSION, **asdict(self.plan)})
        self.progress.kept_round = "" if self.is_over else written


def unfinished(progress: Progress) -> Round | None:
    """Its answers have counted, so one that can't be read is only begun afresh."""
    try:
        plan = read_stored(progress.kept_round, Plan, VERSION)
    except (DamagedError, NewerError, InputError):
        return None
    if not 0 <= plan.number < len(plan.seeds) <= LENGTH:
        return None
    kept = Round(plan, progress)
    return kept if (plan.chosen or 0) < len(kept.drill.question.options) else None


def practice(
    rules: Sequence[str], seed: str, progress: Progress, first: str | None = None
) -> Round:
    """`first` is the seed of a question to begin with. A beginner's mix has what they have met."""
    among = list(PATTERNS)
    if not rules and _is_beginner(progress):
        among = _known(progress)
        if len(set(among) & set(patterns_for([]))) < LENGTH // 2:
            first_stage = (one for one in course().of_game(DEFAULT_GAME) if one.stage == 1)
            among = patterns_within(_taught(first_stage))
    seeds = chain([] if first is None else [first], mixed(rules, seed, among))
    return Round(Plan(list(islice(seeds, LENGTH)), list(rules)), progress)


def reviewable(rules: Iterable[str], progress: Progress) -> list[str]:
    """Those with a question that needs nothing that the learner hasn't met."""
    known = set(_known(progress))
    return [rule for rule in rules if not known.isdisjoint(patterns_for([rule]))]


def review_length(rules: Sequence[str]) -> int:
    """Of rules that are `reviewable`."""
    return min(len(rules), LENGTH)


def review(rules: Iterable[str], seed: str, progress: Progress) -> Round | None:
    """One question on each of the first rules that have one. None if there is none."""
    asked, known = reviewable(rules, progress)[:LENGTH], _known(progress)
    seeds = [next(mixed([rule], f"{seed}/{n}", known)) for n, rule in enumerate(asked)]
    return Round(Plan(seeds, reviewed=asked), progress) if asked else None


def _known(progress: Progress) -> list[Pattern]:
    """By the rules that came up in a question, and those of the lessons that are done."""
    done = progress.done("lesson")
    lessons = [lesson for lesson in course().lessons.values() if lesson.id in done]
    return patterns_within({*progress.standings(), *_taught(lessons)})


def _taught(lessons: Iterable[Lesson]) -> set[str]:
    rules: set[str] = set()
    for lesson in lessons:
        names = lesson.topics.get("keywords", ())
        rules.update(lesson.rules, (keywords()[name] for name in names if name in keywords()))
    return rules


def _is_beginner(progress: Progress) -> bool:
    """Somebody on their way through the first stage."""
    met = progress.done("lesson") or progress.begun()
    stages = {lesson.stage for lesson in course().of_game(DEFAULT_GAME) if lesson.id in met}
    return stages == {1}
