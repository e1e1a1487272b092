"""Finds rules by whatever people type: a number, a term in either language, or a question."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass

from rapidfuzz import process
from rapidfuzz.distance import OSA

from tutor.cards.catalogue import Catalogue
from tutor.cards.mentions import Mention, mentions
from tutor.core.errors import InputError
from tutor.rulebook.explanations import BOOKS, chapters, children, exists, rules
from tutor.rulebook.ranking import Hit, is_known, ranked, rule_named
from tutor.rulebook.terms import spelt, words_in

MAX_QUERY_LENGTH = 400
MAX_HITS = 3
MAX_SUGGESTIONS = 5

_NUMBER = re.compile(
    r"\W*(?:(?:rule|regel)\W*)?(?P<book>cr|ub)?\W*(?P<parts>[0-9]+(?:[\W_]+[0-9]+)*)\W*"
)
_ONTO = re.compile(r"\b(?:auf|zu|on|onto|into)\b")
"""Between two cards' names, as in "Greymon on Agumon?"."""
_ABOUT_A_CARD = ("=meaning", "=card", "=text", "=effect", "=digimon")


@dataclass(frozen=True)
class Findings:
    hits: tuple[Hit, ...] = ()
    """The questions and rules that come closest, the best first."""
    is_exact: bool = False
    """Whether the query only names a rule or cards. Anything else is a guess."""
    suggestions: tuple[str, ...] = ()
    """For an unknown number: the rules that it may have meant."""
    number: str | None = None
    """The query as a rule number, such as "CR 6-6-4", if it is one. It needn't exist."""
    cards: tuple[Mention, ...] = ()


def search(query: str, catalogue: Callable[[], Catalogue], book: str = BOOKS[0]) -> Findings:
    """The rules of `book` come first. Raises InputError for a query that is empty or too long."""
    if len(query) > MAX_QUERY_LENGTH:
        raise InputError("rule-query-too-long", limit=MAX_QUERY_LENGTH)
    query = unicodedata.normalize("NFKC", query).strip().casefold()
    if not query:
        raise InputError("rule-query-empty")
    if query.upper() in BOOKS:
        return Findings(tuple(map(Hit, chapters(query.upper()))), is_exact=True)
    if match := _NUMBER.fullmatch(query):
        parts = [str(int(part)) for part in re.findall("[0-9]+", match["parts"])]
        return _by_number((match["book"] or "CR").upper(), parts)
    if named := rule_named(query):
        others = [hit for hit in ranked(query, named[:2]).hits if hit.rule != named]
        return Findings((Hit(named), *others[: MAX_HITS - 1]), is_exact=True)
    return _by_question(query, catalogue(), book)


def _by_question(query: str, catalogue: Catalogue, book: str) -> Findings:
    cards = [one for one in mentions(query, catalogue) if not _is_rules_talk(one)]
    rest = plain = query
    for card in cards:
        rest = rest.replace(card.written, " ")
        plain = plain.replace(card.written, f" {card.kind} ")
    if len(cards) == 2 and not words_in(spelt(rest)) and _ONTO.search(rest):
        rest = plain = "digimon digivolve requirement"
    if cards and all(word.sense in _ABOUT_A_CARD for word in words_in(spelt(rest))):
        return Findings(is_exact=True, cards=tuple(cards))
    ranking = ranked(plain, "UB" if any(card.is_ultimate for card in cards) else book)
    return Findings(tuple(ranking.hits[:MAX_HITS]) if ranking.is_answer else (), cards=tuple(cards))


def _is_rules_talk(mention: Mention) -> bool:
    """Some cards are named by a word that a question may well have, such as "Training"."""
    words = spelt(mention.written)
    return len(words) == 1 and not words[0].endswith("mon") and is_known(words[0])


def _by_number(book: str, parts: list[str]) -> Findings:
    number = f"{book} {'-'.join(parts)}"
    if exists(number):
        return Findings((Hit(number),), is_exact=True, number=number)
    in_other_books = [f"{other} {'-'.join(parts)}" for other in BOOKS]
    without_dashes = [r for r in rules(book) if r.replace("-", "") == number.replace("-", "")]
    alike = process.extract(number, list(rules(book)), scorer=OSA.distance, limit=MAX_SUGGESTIONS)
    candidates = [
        *filter(exists, in_other_books),
        *without_dashes,
        *_around(book, parts),
        *(rule for rule, _, _ in alike),
    ]
    return Findings(suggestions=tuple(dict.fromkeys(candidates))[:MAX_SUGGESTIONS], number=number)


def _around(book: str, parts: list[str]) -> list[str]:
    """Where an unknown number would stand: the rule above it, and the last ones below that."""
    for length in range(len(parts) - 1, 0, -1):
        if exists(above := f"{book} {'-'.join(parts[:length])}"):
            return [above, *reversed(children(above)[-2:])]
    return []
