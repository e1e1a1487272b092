"""One line of a written deck list: a card, a heading, or a card that can't be read."""

import re
from typing import NamedTuple

from tutor.core.card_numbers import NUMBER, card_number

MAX_COPIES_DIGITS = 3

_UNIT = r"[x×*]|-?mal|stk\.?|stück|copies|copy|times|pcs\.?"
_COUNT = re.compile(rf"(?:([x×*]) ?)?(\d+)(?:[.,]0+)?(?: ?({_UNIT}))?", re.IGNORECASE)
_COUNT_WORDS = {
    word: str(count)
    for count, words in enumerate(
        (
            "one once ein eine einen eins",
            "two twice zwei zwo",
            "three drei",
            "four vier",
            "five fünf fuenf",
            "six sechs",  # No further: Seven Heavens is a name.
        ),
        1,
    )
    for word in words.split()
}
_COUNT_WORD = re.compile(rf"\b(?:{'|'.join(_COUNT_WORDS)})(?=(?:mal)?\b)", re.IGNORECASE)
_LEVEL = re.compile(r"\b(?:level|lvl?|stufe)\.? ?[2-7]\b", re.IGNORECASE)
_MORE_COPIES = re.compile(r"(?:(?<=[x×*])|[ (]*\+ ?)\d{1,2}\b", re.IGNORECASE)
_FIRST = re.compile(rf"(?:{_COUNT.pattern})(?=$|[\s,;:|)\]\"](?!\d)|\s|(?<=[x×*]))", re.IGNORECASE)
_LAST = re.compile(rf"(?<![^\s,;:|(\[\"=])(?<!\d[,.])(?:{_COUNT.pattern})$", re.IGNORECASE)
_STRAY_DIGITS = re.compile(r"^[-+]?\d|(?<![\w.-])\d{1,3}(?![\w%])")
_COUNT_AND_WORD = re.compile(r"\d{1,2} ?[x×]? [^\W\d]")
_AROUND = " \t,;:|()[]\"'="
_ORDINAL = r"\d{1,2}[.)] +(?=\S)"
_BULLET = re.compile(rf"^(?:[-*•·>+] +|{_ORDINAL})")
_MAYBE_COUNT = re.compile(rf"^{_ORDINAL}|\|\|")
"""`4. ST1-03` and a tally may mean more than one copy."""
_SPACED_NUMBER = re.compile(r"\b((?:BT|EX|ST|RB|AD)\d{1,2}|P|LM) ?- ?(\d{2,3})\b", re.IGNORECASE)
_GLUED_COUNT = re.compile(
    r"^\d+x(?=[a-z])|^\d+(?=(?:[a-z]{2}\d{1,2}|P|LM)-\d)|(?:(?<=-\d\d)|(?<=-\d\d\d))x\d+$",
    re.IGNORECASE,
)
_NEAR_NUMBER = re.compile(
    r"\b(?:(?:BT|EX|ST|RB|AD)"
    r"(?:\d{3,}|[\dOIl]{1,2}(?:-(?:[OIl?]*\d|[OIl?x]*(?!\w))|[_./ ]\d{2,3}\b))"
    r"|(?:P|LM)-[OIl]*\d|(?:BT|EX|ST)-\d{1,2}-\d)"
    r"|(?:BT|EX|ST|RB|AD)\d{1,2}-\d\d",
    re.IGNORECASE,
)
_TITLE = re.compile(
    r"decks?\b|liste?\b|turnier|\b(?:platz|place|tournament|regionals?|total|summe)\b"
    r"|^(?:version|stand|name|key card|sort index|format|autor|author|datum|date|seite|page)\b"
    r"|\b(?:19|20)\d\d\b|\d\.\d",
    re.IGNORECASE,
)
_HEADING_WORD = re.compile(
    r"(?:(?:digi|digimon|digitama|egg|ei|eier|tamer|option|optionen|card|karten?|main|haupt|level"
    r"|lv|stufe|rookie|champion|ultimate|ultra|mega|baby|in|training|anzahl|and|und|x"
    r"|zähmer|deck|im|total|summe|(?:ins)?gesamt)s?){1,3}",
    re.IGNORECASE,
)


class Line(NamedTuple):
    """`copies` is None where the line gives none, and `bare` where it is only a number."""

    number: str
    copies: int | None
    bare: bool


class UnreadableError(ValueError):
    """The line has a card number, but no one reading."""


def read_line(text: str) -> Line | None:
    """The count, name and number may come in any order. None for a line with no number."""
    is_plain = not _MAYBE_COUNT.search(text)
    text = _GLUED_COUNT.sub(r" \g<0> ", _BULLET.sub("", text))
    if not NUMBER.search(text):
        text = _SPACED_NUMBER.sub(r"\1-\2", text)
    matches = list(NUMBER.finditer(text))
    if not matches:
        return None
    numbers = {card_number(match[0]) for match in matches}
    if len(numbers) > 1 or not (number := numbers.pop()):
        raise UnreadableError
    before, after = _trimmed(text[: matches[0].start()]), _trimmed(text[matches[-1].end() :])
    in_cells = _counts_in_cells(text)
    copies = _count_of(before, after, in_cells)
    # A row may repeat its number, as a picture's name. Elsewhere that means further copies.
    if len(matches) > 1 and not in_cells:
        between = _trimmed(text[matches[0].end() : matches[1].start()])
        if copies is None or _copies(between, "") is not None:
            raise UnreadableError
    return Line(number, copies, bare=is_plain and not before and not after)


def _count_of(before: str, after: str, in_cells: list[int]) -> int | None:
    """A count that starts the line goes before other cells, and digits go before words."""
    copies = _copies(before, after)
    if in_cells and not _FIRST.match(before):
        if len(in_cells) > 1 or copies not in (None, in_cells[0]):
            raise UnreadableError
        return in_cells[0]
    if copies is not None:
        return copies
    if _STRAY_DIGITS.search(f"{before} {after}"):
        raise UnreadableError
    return _copies(_in_digits(before), _in_digits(after))


def _trimmed(part: str) -> str:
    part = re.sub(r"[(\[]DCG[)\]]|(?<!\S)-(?!\S)", " ", part, flags=re.IGNORECASE)
    return _LEVEL.sub(" ", part).strip(_AROUND)


def _in_digits(text: str) -> str:
    """`viermal` becomes `4mal`."""
    return _COUNT_WORD.sub(lambda word: _COUNT_WORDS.get(word[0].lower(), word[0]), text)


def _copies(before: str, after: str) -> int | None:
    """A count stands at an end of the text before the number, or of that after it."""
    counts, in_name = [], []
    for part in (before, after):
        first, last = _FIRST.match(part), _LAST.search(part)
        if first and _MORE_COPIES.match(part, first.end()):
            raise UnreadableError
        if first and last and last.start() < first.end():
            last = None
        for count in filter(None, (first, last)):
            if count is last and (count[1] in ("x", "X") or len(count[2]) > MAX_COPIES_DIGITS):
                # Shoutmon X4 is a name, and so is one that ends in a year.
                is_shoutmon = part[: count.start()].lower().rstrip().endswith("shoutmon")
                if count[1] and not is_shoutmon:
                    counts.append(count[2])
                elif count[1] == "x":
                    in_name.append(count[2])
            else:
                counts.append(count[2])
    counts = counts or in_name
    if len(counts) > 1 or any(len(count) > MAX_COPIES_DIGITS for count in counts):
        raise UnreadableError
    return int(counts[0]) if counts else None


def _counts_in_cells(text: str) -> list[int]:
    cells = re.split(r"[;\t|]" if re.search(r"[;\t|]", text) else ",", text)
    counts = [whole_count(cell.strip(_AROUND)) for cell in cells]
    return [count for count in counts if count is not None]


def whole_count(cell: str) -> int | None:
    """The count in a spreadsheet's cell that holds nothing else."""
    match = _COUNT.fullmatch(_in_digits(cell.strip()))
    return int(match[2]) if match and len(match[2]) <= MAX_COPIES_DIGITS else None


def after_count(text: str) -> str:
    """The text without a bullet and a count at its start."""
    text = _BULLET.sub("", text).lstrip(_AROUND + "-")
    for form in (text, _in_digits(text)):
        if count := _FIRST.match(form):
            return form[count.end() :].lstrip(_AROUND + "-")
    return text


def has_near_number(text: str) -> bool:
    """Whether the text holds a mistyped card number."""
    return bool(_NEAR_NUMBER.search(text))


def looks_like_card(text: str, *, among_cards: bool) -> bool:
    """For a line with no card number. Above the first card, it is more likely a title."""
    text = _BULLET.sub("", text).strip(_AROUND)
    words = re.findall(r"[^\W\d_]+", text)
    if words and _COUNT_WORDS.get(words[0].lower().removesuffix("mal")):
        # "Ein rotes Deck" is a title, and so is "Drei Farben" above the first card.
        is_one = _in_digits(words[0]).startswith("1")
        if (len(words) == 2 and words[1].lower().endswith("mon")) or (among_cards and not is_one):
            text = _in_digits(text)
            words = re.findall(r"[^\W\d_]+", text)
    first, last = _FIRST.match(text), _LAST.search(text)
    if has_near_number(text) and (first or last or not _TITLE.search(text)):
        return True
    if all(_HEADING_WORD.fullmatch(word) for word in words):
        return bool(first and (first[1] or first[3]) and set(words) <= {"x", "X"})
    names_digimon = words[-1].lower().endswith("mon") and words[-1].lower() != "digimon"
    if among_cards and (
        _COUNT_AND_WORD.match(text) or (names_digimon and _STRAY_DIGITS.search(text))
    ):
        return True
    if _TITLE.search(text):
        return False
    if first or (last and (among_cards or last[1] or last[3] or names_digimon)):
        return True
    return among_cards and names_digimon and len(words) == 1
