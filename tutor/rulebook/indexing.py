"""`make index`: works out the search's BM25 weights, so that a running tutor only adds them up."""

import json
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from lunr.builder import Builder

from tutor.language.catalogue import LANGUAGES
from tutor.rulebook import glossary
from tutor.rulebook.explanations import BOOKS, explain, is_heading, rules
from tutor.rulebook.questions import bank, other_wordings, outside_subjects
from tutor.rulebook.ranking import GAME_NAME, INDEX_FILE
from tutor.rulebook.terms import PAIR, spelt, synonyms, terms_in, words_in

ANSWER_WEIGHT = 0.3
EXPLANATION_WEIGHT = 0.2
SUBJECT_SHARE = 0.6
_Weights = dict[str, dict[int, float]]


class _Entry(NamedTuple):
    rule: str
    """Empty for a subject outside the rules."""
    question: str
    wordings: list[str]
    answer: str = ""

    @property
    def explanation(self) -> str:
        texts = (explain(self.rule, lang).text for lang in LANGUAGES)
        return " ".join(texts) if self.rule else ""

    @property
    def senses(self) -> list[list[str]]:
        """Of each wording, in its order."""
        senses = ((word.sense for word in words_in(spelt(text))) for text in self.wordings)
        return [[sense for sense in dict.fromkeys(one) if sense != GAME_NAME] for one in senses]

    @property
    def subject(self) -> list[str]:
        """What most of its wordings speak of."""
        senses = Counter(
            sense
            for text in self.wordings
            for sense in {term for w in words_in(spelt(text)) for term in w.concepts or [w.stem]}
        )
        most = max(2, SUBJECT_SHARE * len(self.wordings))
        return sorted(
            sense for sense, count in senses.items() if count >= most and sense != GAME_NAME
        )


def index_text() -> str:
    """JSON with one term a line, so that git can merge two changes."""
    entries = list(_entries())
    by_entry: _Weights = defaultdict(lambda: defaultdict(float))
    for share, documents in (
        (1, [[term for text in one.wordings for term in terms_in(text)] for one in entries]),
        (ANSWER_WEIGHT, [_without_pairs(one.answer) for one in entries]),
        (EXPLANATION_WEIGHT, [_without_pairs(one.explanation) for one in entries]),
    ):
        for term, weights in _bm25(documents).items():
            for place, weight in weights.items():
                by_entry[term][place] += share * weight
    texts = [text for one in entries for text in (*one.wordings, one.answer, one.explanation)]
    spellings = {word for text in (*texts, *synonyms()) for word in spelt(text)}
    index = {
        "entries": [f"{one.rule}|{one.question}" for one in entries],
        "subjects": [
            " ".join(f"{term} {round(10 * by_entry[term][place])}" for term in one.subject)
            for place, one in enumerate(entries)
        ],
        "wordings": ["|".join(map(" ".join, one.senses)) for one in entries],
        "names": [f"{rule}|{name}" for name, rule in _names()],
        "spellings": sorted(word for word in spellings if len(word) > 2 and word.isalpha()),
        "weights": {term: _written(by_entry[term]) for term in sorted(by_entry)},
    }
    return json.dumps(index, ensure_ascii=False, indent=0, separators=(",", ":")) + "\n"


def _entries() -> Iterator[_Entry]:
    for key, question in bank().items():
        others = (text for texts in question.wordings.values() for text in texts)
        answer = " ".join(question.answers.values())
        yield _Entry(question.rule, key, [*question.asked.values(), *others], answer)
    for rule, wordings in other_wordings().items():
        yield _Entry(rule, "", wordings)
    for wordings in outside_subjects():
        yield _Entry("", "", wordings)


def _names() -> Iterator[tuple[str, str]]:
    """Each with its rule. Of two that fit equally well, the earlier wins."""
    for term in glossary.terms():
        for printed in (term.english, term.german, *term.also):
            yield from ((name, term.rule) for name in printed.partition(" (")[0].split(" / "))
    for rule, words in glossary.other_words().items():
        yield from ((name, rule) for name in words)
    for rule in (rule for book in BOOKS for rule in rules(book) if is_heading(rule)):
        yield from ((explain(rule, lang).title, rule) for lang in LANGUAGES)


def _without_pairs(text: str) -> list[str]:
    return [term for term in terms_in(text) if not term.startswith(PAIR)]


def _bm25(documents: Sequence[list[str]]) -> _Weights:
    builder = Builder()
    builder.ref("place")
    builder.field("terms")
    builder.k1(1.2)
    builder.b(0.5)
    for place, terms in enumerate(documents):
        if terms:
            builder.add({"place": place, "terms": terms})
    index = builder.build()
    terms_by_id = {posting["_index"]: term for term, posting in index.inverted_index.items()}
    weights: _Weights = defaultdict(dict)
    for field, vector in index.field_vectors.items():
        for term_id, weight in zip(vector.elements[::2], vector.elements[1::2], strict=True):
            weights[terms_by_id[term_id]][int(field.partition("/")[2])] = weight
    return weights


def _written(weights: Mapping[int, float]) -> str:
    """Gaps between places and tenths, by turns. As text, it costs nothing until it is asked for."""
    gaps = pairwise([0, *sorted(weights)])
    return " ".join(f"{place - last} {round(10 * weights[place])}" for last, place in gaps)


if __name__ == "__main__":
    INDEX_FILE.write_text(index_text(), encoding="utf-8")
