"""What is asked, and the question that comes of it."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property
from types import MappingProxyType
from typing import Any, NamedTuple, TypeVar

from tutor.core.chance import Chance
from tutor.core.errors import InputError
from tutor.core.kind import GameKind
from tutor.core.match import Match
from tutor.core.steps import Event, Facts, Refusal, Step
from tutor.language.narration import sentence, tell_step, word
from tutor.learn.goals import is_about
from tutor.scenarios.script import Refused, Written, play_on
from tutor.scenarios.table import Table, Told

MOST_OPTIONS = 4
_Event = TypeVar("_Event", bound=Event)


class Phrase(NamedTuple):
    """A message with its facts, to be worded when the language is known."""

    message: str
    facts: Facts = MappingProxyType({})

    def text(self, lang: str) -> str:
        return sentence(self.message, self.facts, lang, 0)


Option = Phrase | Step


@dataclass(frozen=True)
class Ask:
    kind: str
    moves: tuple[Written, ...] = ()
    """Both players', consumed as in a scenario."""
    of: tuple[str, ...] = ()
    """What the question is about, where its kind needs that."""
    decoys: tuple[int, ...] = ()
    """Wrong numbers to offer before any others, such as a misconception's."""
    rule: str | None = None
    """The rule that it is about. By default that of the deciding step."""
    line: int | None = None
    places: tuple[str, ...] = ()
    """Like `decoys`, for the question where a card ends up."""
    graph: str | None = None
    """The flow or the deck whose graph the screen shows."""


@dataclass(frozen=True)
class Question:
    ask: Ask
    prompt: Phrase
    options: tuple[Option, ...]
    right: int
    rule: str
    why: Step | Refusal | None
    """What decides it."""
    game_kind: GameKind
    before: Match
    after: Match
    """It begins with the steps of `before`. Fork either before playing on."""
    outcome: Step | Refusal | None = None
    """What shows the answer. It is `why`, unless a step cites the rule that was asked for."""

    @property
    def is_on_graph(self) -> bool:
        return self.ask.kind in ("next", "cheapest")

    @property
    def has_steps(self) -> bool:
        """A move that is refused at once has none."""
        return len(self.after.steps) > len(self.before.steps)

    def rests_at(self, step: Step) -> bool:
        """A fight's round goes on by itself, and would take the picture of the answer with it."""
        return self.ask.kind in ("fight", "letter", "power") and step is self.why

    def option_texts(self, lang: str) -> list[str]:
        texts = [
            option.text(lang) if isinstance(option, Phrase) else tell_step(option, lang)
            for option in self.options
        ]
        return [text[:1].upper() + text[1:] for text in texts]

    def reason(self, lang: str) -> Told | None:
        return Table(self.game_kind, self.after, lang).tell(self.why) if self.why else None


class Found(NamedTuple):
    """A kind's part of a question."""

    facts: Facts
    options: Sequence[Option]
    right: Option
    why: Step | Refusal | None
    rule: str = ""
    """For want of a deciding step."""


@dataclass
class Played:
    """The moves of an `Ask`, played."""

    ask: Ask
    game_kind: GameKind
    before: Match
    chance: Chance
    after: Match = field(init=False)
    refused: Refused | None = field(init=False)

    def __post_init__(self) -> None:
        self.after = self.before.fork()
        self.refused = (
            play_on(self.game_kind, self.after, self.ask.moves) if self.ask.moves else None
        )

    @cached_property
    def steps(self) -> list[Step]:
        return self.after.steps[len(self.before.steps) :]

    @cached_property
    def reports(self) -> list[dict[str, Any]]:
        """Before and after."""
        return [self.game_kind.report(one.state, one.decision) for one in (self.before, self.after)]

    def steps_of(self, *kinds: type[Event]) -> list[Step]:
        return [step for step in self.steps if isinstance(step.event, kinds)]

    def events(self, kind: type[_Event]) -> list[_Event]:
        return [step.event for step in self.steps if isinstance(step.event, kind)]

    def last(self, *kinds: type[Event]) -> Step | None:
        return next(reversed(self.steps_of(*kinds)), None)

    def citing(self, rule: str) -> Step | None:
        return next((step for step in self.steps if is_about(rule, step)), None)

    @property
    def subject(self) -> str:
        if len(self.ask.of) != 1:
            raise self.error("question-needs-of")
        return self.ask.of[0]

    def error(self, problem: str, **facts: object) -> InputError:
        return InputError(problem, line=self.ask.line, kind=self.ask.kind, **facts)

    def numbers(self, right: int, likely: Sequence[int], unit: int, span: range) -> list[int]:
        """The right number among likely mistakes, in rising order."""
        near = [right + unit * distance for distance in (-2, -1, 1, 2, 3)]
        self.chance.shuffle(near)
        wrong = (number for number in (*self.ask.decoys, *likely, *near) if number in span)
        return sorted(list(dict.fromkeys((right, *wrong)))[:MOST_OPTIONS])


def refusal_error(refused: Refused) -> InputError:
    return InputError(
        "lesson-refused", line=refused.move.line, move=refused.move.text, why=refused.refusal
    )


@word.register
def _(fact: Phrase, lang: str) -> str:
    return fact.text(lang)
