"""A drill in words: its moves, what the table doesn't show, and the cards that matter."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from tutor.cards.shipped import BUILT_IN
from tutor.dcg.definitions import Definition
from tutor.dcg.events.attacks import Checked
from tutor.language.catalogue import listed, say
from tutor.learn.drills.cases import THEY, WEAK
from tutor.learn.drills.drill import Drill
from tutor.learn.games import DRILLING
from tutor.learn.games.parts import CardNote
from tutor.rulebook.articles import article
from tutor.scenarios.table import Table, Told

CARD_NUMBER = re.compile(r"TOKEN-\w+|[A-Z]\w*-\d+")
# In characters: what a small phone's note shows without scrolling.
_LONGEST_FACT = 150
_LONGEST_VERDICT = 210


class Verdict(NamedTuple):
    fact: str
    belief: str
    rule: str
    """Its explanation, where there is room or nothing else to say."""


def story(drill: Drill, lang: str) -> str:
    sentences = [*_moment(drill, lang)]
    moves = drill.case.moves
    for place, move in enumerate(moves):
        sentence = _move(move, drill.pattern.game, lang)
        is_repeated = place and move == moves[place - 1]
        sentences.append(say(lang, "drill-again") if is_repeated else sentence)
    return " ".join([*sentences, *_security(drill, lang)]).replace("!.", "!")


def prompt(drill: Drill, lang: str) -> str:
    if drill.question.ask.kind == "legal" and len(drill.case.moves) > 1:
        return say(lang, "drill-last-legal")
    return drill.question.prompt.text(lang)


def reasons(drill: Drill, lang: str) -> list[Told]:
    table = Table(drill.question.game_kind, drill.question.after, lang)
    return [table.tell(reason) for reason in drill.reasons]


def verdict(drill: Drill, chosen: int, lang: str) -> Verdict:
    is_right = chosen == drill.question.right
    rule = drill.rule_for(chosen)
    fact = _deciding_fact(reasons(drill, lang), (rule, drill.key_rule))
    belief = drill.beliefs[chosen].text(lang) if chosen in drill.beliefs else ""
    explained = article(rule, lang).text
    answer = drill.question.option_texts(lang)[drill.question.right]
    has_room = len(answer + fact + belief + explained) <= _LONGEST_VERDICT
    return Verdict(fact, belief, explained if not fact or (has_room and not is_right) else "")


def _deciding_fact(told: list[Told], rules: tuple[str, ...]) -> str:
    """The last reason that comes nearest to one of the rules, and what followed from it."""

    def nearness(place: int) -> tuple[object, ...]:
        cited = told[place].rule
        return *((cited == rule, _section(cited) == _section(rule)) for rule in rules), place

    if not told:
        return ""
    place = max(range(len(told)), key=nearness)
    both = " ".join(one.text for one in told[place : place + 2])
    return both if len(both) <= _LONGEST_FACT else told[place].text


def _section(rule: str) -> list[str]:
    return rule.split("-")[:2]


def named_cards(drill: Drill) -> list[str]:
    """The numbers of those that the question speaks of."""
    return CARD_NUMBER.findall(" ".join((*drill.case.moves, drill.case.ask)))


def card_notes(drill: Drill, lang: str) -> list[CardNote]:
    """A keyword comes without its reminder, since knowing it is what is asked."""
    return list(DRILLING[drill.pattern.game].card_notes(drill, lang))


def _moment(drill: Drill, lang: str) -> Iterator[str]:
    position = drill.case.position
    if position.get("phase") in ("setup", "breeding"):
        yield say(lang, f"drill-moment.{position['phase']}")
    elif position.get("turn") == 1:
        yield say(lang, "drill-moment.first-turn")


def _security(drill: Drill, lang: str) -> Iterator[str]:
    question = drill.question
    if card := top_security(drill):
        yield say(lang, "drill-security", card=card.name, dp=card.dp or "none")
    checks = any(isinstance(step.event, Checked) for step in question.after.steps)
    if not card and (question.ask.kind == "checks" or (checks and question.ask.kind != "legal")):
        yield say(lang, "drill-security.weak")


def top_security(drill: Drill) -> Definition | None:
    """Only the opponent's matters, and only where the pattern has put a card there."""
    stack = drill.case.position.get("opponent", {}).get("security")
    return BUILT_IN[stack[0]] if stack and stack[0] != WEAK else None


def _move(move: str, game: str, lang: str) -> str:
    text = move.removeprefix(THEY)
    verb, names, values = DRILLING[game].move_words(text, CARD_NUMBER.findall(text))
    values |= dict(zip(("card", "second", "third"), names, strict=False))
    values["others"] = listed(lang, names[1:])
    return say(lang, f"drill-{verb}{'.opponent' * move.startswith(THEY)}", **values)
