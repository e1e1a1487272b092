"""Which word of our texts somebody meant by one that they lack."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property, lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

WORD_LIKENESS = 0.8
_SOUNDS = (
    (r"ie", "i"),
    (r"(?<=[aeiou])h", ""),
    (r"ph|v", "f"),
    (r"ck|c(?![hei])|[gjq]", "k"),
    (r"tz|ts", "z"),
    (r"th|d", "t"),
    (r"b", "p"),
    (r"y", "i"),
    (r"ai", "ei"),
    (r"(.)\1+", r"\1"),
    (r"e(?=[nlr]?$)", ""),
)
# German puts these before any verb, an English one too: "gebounct", "reinswingen".
_PREFIX = re.compile("(?:mit|weg|rein|raus|drauf|druber|runter|weiter|zuruck|durch|los)?(?:ge)?")


@lru_cache(maxsize=8192)
def sound_of(word: str) -> str:
    """The same for spellings that a child takes for one: "ziehen" and "zihen"."""
    for letters, sound in _SOUNDS:
        word = re.sub(letters, sound, word)
    return word


class Speller:
    def __init__(self, spellings: Sequence[str], is_known: Callable[[str], bool]) -> None:
        self._spellings, self._is_known = spellings, is_known

    def meant(self, word: str) -> str:
        """Few get the first letter wrong."""
        if len(word) < 3 or self._is_known(word):
            return word
        candidates = self._by_initial.get(word[0], [])
        sound = sound_of(word)
        near = process.extract(
            word, candidates, scorer=OSA.normalized_similarity, score_cutoff=0.5, limit=25
        )
        for one, _, _ in near:
            if sound_of(one) == sound:
                return one
        bare = _PREFIX.sub("", word, count=1).removesuffix("s")
        if len(bare) > 3 and self._is_known(bare):
            return bare
        for one, likeness, _ in near if len(word) > 3 else ():
            if max(likeness, _sounds_like(sound, one)) >= WORD_LIKENESS:
                return one
        return word

    @cached_property
    def _by_initial(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for one in self._spellings:
            found.setdefault(one[0], []).append(one)
        return found


def _sounds_like(sound: str, word: str) -> float:
    """Short words sound alike too easily."""
    return OSA.normalized_similarity(sound, sound_of(word)) if len(sound) > 6 else 0
