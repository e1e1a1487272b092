"""Which patterns practise a rule, and seeds that lead to them."""

import random
import re
from collections.abc import Collection, Iterator, Sequence
from itertools import cycle

from tutor.core.chance import Chance
from tutor.core.errors import InputError
from tutor.learn.drills.cases import Pattern
from tutor.learn.drills.drill import MAX_SEED_LENGTH, number_from, pattern_of
from tutor.learn.drills.patterns import PATTERNS
from tutor.rulebook.explanations import exists, keywords

MAX_FILTER_LENGTH = 300
TOPICS = {
    "turn": "4-1,4-2-2,5,6-1,6-2,6-3,6-5-1-7,6-6",
    "breeding": "3-4-7,4-17,6-4",
    "digivolving": "7-2,7-3,8,10",
    "options": "4-22,9",
    "attacks": "11,12,13,14",
    "effects": "4-19,15,17,18",
    "keywords": "16",
    "ultimate": "UB",
}
_RULE = re.compile(r"(?:(cr|ub) ?)?([0-9]+(?:-[0-9]+)*)")


def read_rules(text: str) -> tuple[str, ...]:
    """From "6, 11-2, UB 4, Blocker". A book's name alone is all of it."""
    if len(text) > MAX_FILTER_LENGTH:
        raise InputError("drill-long-filter", most=MAX_FILTER_LENGTH)
    parts = re.split(r"[,;]|(?<=[0-9]) +(?=[0-9])", text)
    rules = tuple(dict.fromkeys(_read_rule(part.strip()) for part in parts if part.strip()))
    for rule in rules:
        if not patterns_for([rule]):
            raise InputError("drill-no-pattern", rule=rule)
    return rules


def patterns_for(rules: Sequence[str]) -> list[Pattern]:
    """Those with a rule that lies above or beneath one of these. No rules means the CR."""
    return [
        pattern
        for pattern in PATTERNS
        if any(_are_kin(rule, own) for rule in rules or ["CR"] for own in pattern.rules)
    ]


def patterns_within(met: Collection[str]) -> list[Pattern]:
    """Those that need no rules but these, or ones above or beneath them."""
    return [
        pattern
        for pattern in PATTERNS
        if all(any(_are_kin(rule, one) for one in met) for rule in needed_for(pattern))
    ]


def needed_for(pattern: Pattern) -> list[str]:
    """Its main rule and its keywords."""
    return [pattern.rules[0], *(rule for rule in pattern.rules if _are_kin(rule, "CR 16"))]


def mixed(rules: Sequence[str], seed: str, among: Collection[Pattern] = PATTERNS) -> Iterator[str]:
    """Endless seeds. The rules take turns, each using all its patterns before any repeats."""
    if not 0 < len(seed) <= MAX_SEED_LENGTH:
        raise InputError("drill-seed", most=MAX_SEED_LENGTH)
    chance = Chance(number_from(seed))
    # Keywords have the most patterns, and would crowd out the rest.
    groups: list[Sequence[str]] = [[rule] for rule in rules] or [
        read_rules(TOPICS[topic]) for topic in TOPICS if topic != "ultimate"
    ]
    chance.shuffle(groups)
    used: set[Pattern] = set()
    allowed = ([one for one in patterns_for(group) if one in among] for group in groups)
    for patterns in cycle(filter(None, allowed)):
        if used.issuperset(patterns):
            used.difference_update(patterns)
        unused = [pattern for pattern in patterns if pattern not in used]
        used.add(chosen := unused[chance.below(len(unused))])
        yield _seed_for(chosen, chance)


def _seed_for(pattern: Pattern, chance: Chance) -> str:
    while pattern_of(seed := str(chance.below(10**7))) is not pattern:
        pass
    return seed


def _read_rule(text: str) -> str:
    if text.upper() in ("CR", "UB"):
        return text.upper()
    if found := _RULE.fullmatch(re.sub("[.‐‑–−]", "-", text.lower()).rstrip("-")):
        rule = f"{(found[1] or 'cr').upper()} {found[2]}"
        if exists(rule):
            return rule
        raise InputError("unknown-rule", rule=rule[:40])
    by_letters = {_letters(name): section for name, section in keywords().items()}
    if _letters(text) in by_letters:
        return by_letters[_letters(text)]
    raise InputError("drill-unknown-filter", text=text[:40])


def _letters(text: str) -> str:
    return "".join(filter(str.isalpha, text.lower())).replace("securityattack", "securitya")


def _are_kin(one: str, other: str) -> bool:
    paths = (re.split("[ -]", rule) for rule in (one, other))
    return all(a == b for a, b in zip(*paths, strict=False))


def fresh_seed() -> str:
    return str(random.randrange(10**6))
