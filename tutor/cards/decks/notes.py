"""Notes on the lines of a deck list that were read, but perhaps not as they were meant."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from tutor.cards.catalogue import Catalogue
from tutor.cards.decks.entries import Written, excerpt
from tutor.cards.decks.lines import after_count
from tutor.cards.shipped.summaries import Summary, summary_of
from tutor.core.card_numbers import NUMBER
from tutor.language.catalogue import say

MOST_NAMES_NOTED = 10

_MOST_CARDS_BESIDE_A_NAME = 2
"""A name that stands beside more is the deck's, in a column of its own."""
_JAPANESE_NAMES = {
    "Gargoylemon": "Gargomon",
    "Merukimon": "Mercurymon",
    "SkullScorpiomon": "Scorpiomon",
}
"""Those that are the English name of another Digimon."""
_END_OF_NAME = re.compile(
    r"[(\[#,]| (?:- |[x×*]? ?\d|(?:ACE|AA|alt|promo|C|U|R|SR|SEC)\b)|$", re.IGNORECASE
)


class _Misnamed(NamedTuple):
    line: Written
    card: Summary
    """The card of its number."""
    namesakes: list[Summary]
    """The cards of its name."""


def notes_on(lines: Sequence[Written], catalogue: Catalogue, lang: str) -> list[str]:
    """On names that belong to another card, and on words that may hide a count."""
    cards = {line.number: _summary(line.number, catalogue) for line in lines}
    wordy = [one for one in lines if not (one.bare or _is_only_name(one, cards[one.number]))]
    misnamed = _misnamed(wordy, cards, catalogue) if wordy else []
    notes = [_tell(one, lang) for one in misnamed[:MOST_NAMES_NOTED]]
    if more := misnamed[MOST_NAMES_NOTED:]:
        notes.append(say(lang, "deck-note-more-names", count=len(more)))
    if uncounted := [line for line in wordy if line.copies is None]:
        first, *others = uncounted
        text = say(lang, "deck-note-no-count", found=excerpt(first.text), others=len(others))
        notes.append(say(lang, "error-on-line", line=first.place, text=text))
    return notes


def _summary(number: str, catalogue: Catalogue) -> Summary | None:
    if summary := catalogue.summaries.get(number):
        return summary
    card = catalogue.card(number)
    return summary_of(card) if card else None


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


def _key(text: str) -> str:
    return "".join(_words(text))


def _is_only_name(line: Written, card: Summary | None) -> bool:
    return card is not None and _key(NUMBER.sub("", line.text)) == _key(card.name)


def _misnamed(
    lines: Sequence[Written], cards: Mapping[str, Summary | None], catalogue: Catalogue
) -> list[_Misnamed]:
    by_name: dict[str, list[Summary]] = {}
    for summary in catalogue.summaries.values():
        by_name.setdefault(_key(summary.name), []).append(summary)
    found = []
    for line in lines:
        namesakes = next(filter(None, map(by_name.get, _possible_names(line.text))), None)
        card = cards[line.number]
        if card and namesakes and not _may_mean(line.text, namesakes[0].name, card):
            found.append(_Misnamed(line, card, namesakes))
    pairs = {(one.namesakes[0].name, one.card.name) for one in found}
    beside = Counter(name for name, _ in pairs)
    return [one for one in found if beside[one.namesakes[0].name] <= _MOST_CARDS_BESIDE_A_NAME]


def _possible_names(text: str) -> list[str]:
    """The line's first words, up to each mark or remark that may follow a name. Longest first."""
    cells = map(after_count, re.split(r"[;\t|]", NUMBER.sub("\t", text)))
    cell = next(filter(_key, cells), "")
    return [_key(cell[: end.start()]) for end in _END_OF_NAME.finditer(cell)][::-1]


def _may_mean(text: str, name: str, card: Summary) -> bool:
    """Whether that name, in this line, could stand for the card."""
    key, own = _key(name), _key(card.name)
    if set(_words(name)) <= set(_words(card.name)):  # "Omnimon" for Omnimon Zwart
        return True
    if own.replace(key, "") in _key(text).replace(key, "", 1):  # "WarGreymon (Black)"
        return True
    if key in map(_key, (*card.terms, _JAPANESE_NAMES.get(card.name, ""))):
        return True
    from rapidfuzz.distance import OSA  # Only a mistake pays for the import.

    return OSA.distance(key, own) <= 1


def _tell(misnamed: _Misnamed, lang: str) -> str:
    line, card, namesakes = misnamed
    card_set = card.number.partition("-")[0]
    likely = [one for one in namesakes if one.number.startswith(f"{card_set}-")] or namesakes
    text = say(
        lang,
        "deck-note-other-name",
        written=namesakes[0].name,
        number=card.number,
        name=card.name,
        meant=likely[0].number if len(likely) == 1 else "none",
    )
    return say(lang, "error-on-line", line=line.place, text=text)
