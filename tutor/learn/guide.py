"""What to explain in a beginner's game of the Digimon Card Game, each when it first matters."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from tutor.cards.shipped.summaries import keywords_in
from tutor.core.decisions import Decision, Move
from tutor.core.steps import Step
from tutor.dcg.events.attacks import Battled, Checked
from tutor.dcg.events.effects import Activated, Given, GivenToAll
from tutor.dcg.events.turns import TurnEnding
from tutor.dcg.moves import Attack, things_of
from tutor.dcg.terms import PLAYER
from tutor.dcg.trees import walk
from tutor.dcg.trees.abilities import Keyword
from tutor.dcg.view import View
from tutor.dcg.words.routine import is_routine
from tutor.language.catalogue import say
from tutor.rulebook.explanations import explain, keyword, keywords

_BY_EVENT = {TurnEnding: "turn-end", Checked: "security", Battled: "battle", Activated: "effect"}
_BY_DECISION = {"redraw": "redraw", "main": "memory", "block": "block"}
_BY_VERB = ("hatch", "move", "digivolve", "play", "use", "attack", "pass")
_RULES = {
    "redraw": "CR 5-2-1-4",
    "hatch": "CR 4-18-1",
    "move": "CR 4-17-1",
    "memory": "CR 4-2-2",
    "digivolve": "CR 8-1-3",
    "play": "CR 7-1-3",
    "use": "CR 9-1-1",
    "attack": "CR 11-2",
    "attack-digimon": "CR 11-2-7-1",
    "pass": "CR 6-5-1-7-1",
    "block": "CR 12-1-1",
    "turn-end": "CR 6-1-4-1",
    "security": "CR 13-1",
    "battle": "CR 14-2",
    "effect": "CR 15-1",
    "last-hit": "CR 1-2-3-1",
}
_INHERITED = "CR 15-3"
# Overflow, Arts Digivolve, tokens, DigiXros, Assembly, DNA, Burst, App Fusion, Link, counters.
_MECHANICS = (
    *("CR 4-19", "CR 4-20", "CR 4-21", "CR 7-2", "CR 7-3"),
    *("CR 8-2", "CR 8-3", "CR 8-4", "CR 10-1", "CR 11-3"),
)


class Topic(NamedTuple):
    name: str
    """A keyword as printed, the section of a mechanic, or one of the basics."""
    card: str = ""
    """The name of a card that has the keyword."""
    is_only_named: bool = False
    """The card's text names it, and may give it to others."""
    is_theirs: bool = False
    """The card is the opponent's, while the explanation speaks to its owner."""

    @property
    def rule(self) -> str:
        return _RULES.get(self.name) or keywords().get(self.name, self.name)

    def title(self, lang: str) -> str:
        if self.name in _RULES:
            return ""
        if self.name == self.rule:
            return say(lang, "guide-mechanic", title=explain(self.rule, lang).title)
        kind = ".named" if self.is_only_named else ".theirs" if self.is_theirs else ""
        return say(lang, f"guide-keyword{kind}", keyword=self.name, card=self.card or "none")

    def text(self, lang: str) -> str:
        is_basic = self.name in _RULES
        return say(lang, f"guide-topic.{self.name}") if is_basic else explain(self.rule, lang).text


def topics(
    steps: Sequence[Step], view: View, decision: Decision | None, advised: Move | None
) -> list[Topic]:
    """All that has come up for seat 0: the last step, the table, the past, and then the choice."""
    past = (topic for step in steps for topic in topics_of(step))
    latest = topics_of(steps[-1]) if steps else ()
    found: dict[str, Topic] = {}
    for topic in (*latest, *_on_the_table(view), *past, *_ahead(view, decision, advised)):
        found.setdefault(topic.name, topic)
    return list(found.values())


def topics_of(step: Step) -> Iterator[Topic]:
    event, section = step.event, _section_of(step.rule)
    if isinstance(event, Activated) and event.effect.keyword:
        card = event.effect.host or event.effect.card
        yield Topic(event.effect.keyword.name, card.name, is_theirs=event.player == 1)
    elif name := _BY_EVENT.get(type(event)):
        yield Topic(name)
    if isinstance(event, Activated) and event.effect.origin == "inherited":
        yield Topic(_INHERITED)
    if isinstance(event, Given | GivenToAll):
        yield from (Topic(one.name) for one in walk(event.grants) if isinstance(one, Keyword))
    if section and not (section in _MECHANICS and is_routine(step)):
        yield Topic(section)


def _on_the_table(view: View) -> Iterator[Topic]:
    for seat, side in enumerate(view.sides):
        for piece in side.battle:
            for one in piece.keywords:
                yield Topic(one.keyword.name, piece.definition.name, is_theirs=seat == 1)


def _ahead(view: View, decision: Decision | None, advised: Move | None) -> Iterator[Topic]:
    if decision is None:
        return
    if name := _BY_DECISION.get(decision.kind) or _section_of(decision.rule):
        yield Topic(name)
    if isinstance(advised, Attack) and advised.target != PLAYER:
        yield Topic("attack-digimon")
    elif advised and advised.verb in _BY_VERB:
        yield Topic(advised.verb)
    for card in filter(None, view.sides[0].hand):
        if advised and decision.kind == "main" and card.id in things_of(advised):
            yield from (Topic(name, card.name, True) for name in keywords_in(card.definition))
    if decision.kind == "main" and not view.sides[1].security:
        yield Topic("last-hit")


def _section_of(rule: str) -> str | None:
    """The keyword or the mechanic that a rule belongs to, as a topic's name."""
    section = "-".join(rule.split("-")[:2])
    if section in _MECHANICS:
        return section
    return keyword(section) if rule.startswith("CR 16-") else None
