"""Turns text of either language into what the index counts: stems, concepts and their pairs."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache, lru_cache
from itertools import pairwise
from typing import NamedTuple

from snowballstemmer.english_stemmer import EnglishStemmer
from snowballstemmer.german_stemmer import GermanStemmer

from tutor.rulebook.explanations import TEXTS
from tutor.rulebook.questions import lines_of

CONCEPT = "="
PAIR = "+"
_FILLER = "-"
_OF_THE_GAME = "!"
_LONGEST_WORD = 32
_LONGEST_PHRASE = 3


class Word(NamedTuple):
    """A word or a phrase that says something."""

    stem: str
    concepts: tuple[str, ...]

    @property
    def terms(self) -> tuple[str, ...]:
        return (self.stem, *self.concepts)

    @property
    def sense(self) -> str:
        return self.concepts[0] if self.concepts else self.stem


def spelt(text: str) -> list[str]:
    """Its words, so that "Prüfung", "Pruefung" and "prufung" are one."""
    plain = re.sub("[\u0300-\u036f'’`´]", "", unicodedata.normalize("NFKD", text.casefold()))
    plain = re.sub(r"[-−–](?=[0-9]+(?:000|k)\b)", " minus ", plain)
    return re.findall(r"[^\W_]+", re.sub("(?<=[aou])e(?!s?\\b)", "", plain))


def words_in(spelling: list[str]) -> list[Word]:
    found, place = [], 0
    while place < len(spelling):
        lengths = range(min(_LONGEST_PHRASE, len(spelling) - place), 1, -1)
        phrases = (" ".join(spelling[place : place + length]) for length in lengths)
        text = next((one for one in phrases if one in synonyms()), spelling[place])
        place += text.count(" ") + 1
        if word := word_for(text):
            found.append(word)
    return found


def terms_in(text: str) -> list[str]:
    words = words_in(spelt(text))
    return [*(term for word in words for term in word.terms), *pairs_in(words)]


def pairs_in(words: list[Word]) -> list[str]:
    """Neighbours in either order, since German and English order them differently."""
    return [PAIR + PAIR.join(sorted((one.sense, other.sense))) for one, other in pairwise(words)]


@lru_cache(maxsize=16384)
def word_for(text: str) -> Word | None:
    """None for filler."""
    text = text[:_LONGEST_WORD]
    listed = synonyms()
    concepts = listed.get(text) or [one for key in _patterns(text) for one in listed.get(key, ())]
    if _FILLER in concepts:
        return None
    # Players mix the languages, so every word goes through both stemmers.
    stem = GermanStemmer().stemWord(EnglishStemmer().stemWord(text.replace(" ", "")))
    return Word(stem, tuple(CONCEPT + one for one in dict.fromkeys(concepts)))


@cache
def synonyms() -> Mapping[str, list[str]]:
    """The concepts of each word, phrase and pattern."""
    concepts = defaultdict(list)
    for line in lines_of(TEXTS / "synonyms.txt"):
        concept, _, written = line.removeprefix(_OF_THE_GAME).partition(": ")
        for one in written.split(", "):
            key = "*" * one.startswith("*") + " ".join(spelt(one)) + "*" * one.endswith("*")
            concepts[key].append(concept)
    return dict(concepts)


@cache
def game_concepts() -> frozenset[str]:
    """Those that small talk and shopping rarely have."""
    lines = (line for line in lines_of(TEXTS / "synonyms.txt") if line.startswith(_OF_THE_GAME))
    return frozenset(CONCEPT + line[1:].partition(":")[0] for line in lines)


def _patterns(word: str) -> Iterator[str]:
    """Every pattern that the word fits."""
    for end in range(len(word), 1, -1):
        yield f"{word[:end]}*"
    for start in range(len(word) - 1):
        yield f"*{word[start:]}"
        yield from (f"*{word[start:end]}*" for end in range(start + 3, len(word) + 1))
