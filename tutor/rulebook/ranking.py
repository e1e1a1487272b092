"""Ranks the questions and rules against what somebody typed, by the weights in the index."""

import json
from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Mapping
from functools import cache, cached_property, lru_cache
from itertools import accumulate, pairwise
from math import log, sqrt
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from tutor.rulebook.explanations import TEXTS
from tutor.rulebook.spelling import Speller
from tutor.rulebook.terms import Word, game_concepts, pairs_in, spelt, word_for, words_in

INDEX_FILE = TEXTS / "index.json"

# Tuned on benchmarks/questions/tuning.tsv. docs/changing/rulebook.md says what each does.
STEM_OF_A_CONCEPT = 0.4
PLAIN_STEM = 0.9
PAIR_WEIGHT = 0.3
MISSING_SUBJECT = 0.88
NEAR_WORDING = 1.2
SAME_ORDER = 0.25
SELDOM_ASKED = 0.8
MISSING_CONCEPT = 0.88
SHORTLIST = 30
OUTSIDE = 1.7
GAME_TALK = 0.8
OTHER_BOOK = 0.55
UNKNOWN_WORD = 12.0
LEAST_COVERAGE = 0.24
NAME_LIKENESS = 0.8

GAME_NAME = "=ultimatebattle"
_ULTIMATE = {GAME_NAME, "=box", "=lp", "=netocean", "=darkarea", "=child", "=ubterm"}


class Hit(NamedTuple):
    rule: str
    """Empty for a subject outside the rules."""
    question: str = ""
    """Its key in the bank."""


class Ranking(NamedTuple):
    hits: list[Hit]
    """The best of each rule, the best first."""
    is_answer: bool
    """False where the best covers too little of the question, or lies outside the rules."""


class _Index:
    def __init__(self) -> None:
        stored = json.loads(INDEX_FILE.read_text(encoding="utf-8"))
        self.hits = [Hit(*line.split("|")) for line in stored["entries"]]
        self.subjects: list[str] = stored["subjects"]
        self.wordings: list[str] = stored["wordings"]
        self.names: list[list[str]] = [line.split("|") for line in stored["names"]]
        self.speller = Speller(stored["spellings"], is_known)
        self.weights: dict[str, str] = stored["weights"]

    @cached_property
    def entries_with(self) -> Counter[str]:
        """For each sense, in how many entries' wordings it stands."""
        senses = (set(line.replace("|", " ").split()) for line in self.wordings)
        return Counter(sense for one in senses for sense in one)

    @cached_property
    def squeezed_names(self) -> list[str]:
        return ["".join(spelt(name)) for _, name in self.names]


_index = cache(_Index)


def rule_named(query: str) -> str | None:
    """The rule whose term or title is the whole query, perhaps misspelt."""
    index = _index()
    # A card prints a keyword with details: <Recovery +1 (Deck)>.
    bare = [word for word in spelt(query.partition("(")[0]) if not word.isdigit()]
    for words in (spelt(query), bare):
        squeezed = "".join(words)
        is_misspelt = any(index.speller.meant(word) != word for word in words) or len(words) == 1
        found = process.extract(
            squeezed,
            index.squeezed_names,
            scorer=OSA.normalized_similarity,
            score_cutoff=NAME_LIKENESS if is_misspelt else 1,
            limit=None,
        )
        # Only the brackets tell <Draw> from drawing, and [Security] from {Security}.
        bracket = query[0] if query[0] in "<[{" else None
        fits = [(-score, index.names[n][1][0] != bracket, n) for _, score, n in found]
        if fits:
            return index.names[min(fits)[2]][0]
    return None


def ranked(query: str, book: str) -> Ranking:
    """The rules of `book` come first, unless the query has words of Ultimate Battle."""
    index = _index()
    words = list(dict.fromkeys(words_in([index.speller.meant(word) for word in spelt(query)])))
    if any(concept in _ULTIMATE for word in words for concept in word.concepts):
        book = "UB"
    is_named = any(word.sense == GAME_NAME for word in words)
    words = [word for word in words if word.sense != GAME_NAME] or words
    shares = dict.fromkeys(pairs_in(words), PAIR_WEIGHT)
    for word in words:
        shares[word.stem] = STEM_OF_A_CONCEPT if word.concepts else PLAIN_STEM
        shares |= dict.fromkeys(word.concepts, 1)
    scores = _scores(shares)
    outside = OUTSIDE * GAME_TALK ** len(_game_talk(words))
    for place in scores:
        scores[place] *= _likelihood(place, shares, book) if index.hits[place].rule else outside
        if is_named and index.hits[place].rule.startswith("CR"):
            scores[place] *= OTHER_BOOK**2
    senses = list(dict.fromkeys(word.sense for word in words))
    order = sorted(scores, key=lambda place: (-scores[place], place))[:SHORTLIST]
    talk = _game_talk(words)
    order.sort(key=lambda place: -scores[place] * _nearness(place, senses) * _reach(place, talk))
    hits: dict[str, Hit] = {}
    for hit in (index.hits[place] for place in order):
        hits.setdefault(hit.rule, hit)
    is_answer = bool(order and index.hits[order[0]].rule) and _covers(order[0], words)
    return Ranking([hit for hit in hits.values() if hit.rule], is_answer)


def is_known(spelling: str) -> bool:
    """Whether our texts have this word, or a synonym of it."""
    word = word_for(spelling)
    return word is None or bool(word.concepts) or word.stem in _index().weights


def _likelihood(place: int, asked: Container[str], book: str) -> float:
    """A question on <Raid> is unlikely unless Raid is named."""
    index = _index()
    rule = index.hits[place].rule
    subject = iter(index.subjects[place].split())
    weights = zip(subject, subject, strict=True)
    missing = sum((int(tenths) / 60) ** 2 for term, tenths in weights if term not in asked)
    likelihood: float = MISSING_SUBJECT**missing
    if not index.hits[place].question:
        likelihood *= SELDOM_ASKED
    return likelihood if rule.startswith(book) else likelihood * OTHER_BOOK


def _reach(place: int, asked: set[str]) -> float:
    """Where <Raid> is named, a question without it is unlikely."""
    lacking = asked.difference(_index().wordings[place].replace("|", " ").split())
    reach: float = MISSING_CONCEPT ** max(0, max(map(_rarity, lacking), default=0) - 3) ** 1.5
    return reach


def _nearness(place: int, asked: list[str]) -> float:
    """A factor that grows where wordings say what was asked, and in that order."""
    wordings = [one.split() for one in _index().wordings[place].split("|")]
    rarities = {sense: _rarity(sense) for sense in asked}
    best, *others = sorted((_likeness(one, rarities) for one in wordings), reverse=True)
    likeness = (2 * best + sum(others[:2])) / 4
    turns = _turns(asked)
    order = max(len(turns & _turns(one)) - len(turns & _turns(one[::-1])) for one in wordings)
    return (1 + NEAR_WORDING * (best**2 + best**8 + likeness)) * (
        1 + SAME_ORDER * order / len(asked)
    )


def _likeness(wording: list[str], asked: Mapping[str, float]) -> float:
    """Their cosine, in which rare senses count most."""
    shared = sum(asked.get(sense, 0) for sense in wording)
    return shared and shared / sqrt(sum(map(_rarity, wording)) * sum(asked.values()))


def _turns(senses: list[str]) -> set[tuple[str, str]]:
    """What comes shortly before what: "a Tamer attacks" isn't "attack a Tamer"."""
    return {*pairwise(senses), *zip(senses, senses[2:], strict=False)}


@lru_cache(maxsize=8192)
def _rarity(sense: str) -> float:
    index = _index()
    return log((len(index.hits) + 1) / (index.entries_with[sense] + 1))


def _scores(shares: Mapping[str, float]) -> dict[int, float]:
    scores: dict[int, float] = defaultdict(float)
    for term, share in shares.items():
        for place, weight in _places(term):
            scores[place] += share * weight
    return scores


def _places(term: str) -> Iterator[tuple[int, float]]:
    numbers = [*map(int, _index().weights.get(term, "").split())]
    return zip(accumulate(numbers[::2]), (tenths / 10 for tenths in numbers[1::2]), strict=True)


def _covers(place: int, words: list[Word]) -> bool:
    """Whether an entry has enough of the words.

    One that no text has counts against it, but hardly where the others are about the game.
    """
    unknown = UNKNOWN_WORD / 4 ** max(0, len(_game_talk(words)) - 1)
    found = possible = 0.0
    for word in words:
        weights = dict(_places(word.sense))
        found += weights.get(place, 0)
        possible += max(weights.values(), default=unknown)
    is_on_topic = any(place in dict(_places(sense)) for sense in _game_talk(words))
    return found >= LEAST_COVERAGE * possible / (2 if is_on_topic else 1)


def _game_talk(words: list[Word]) -> set[str]:
    return {word.sense for word in words} & game_concepts()
