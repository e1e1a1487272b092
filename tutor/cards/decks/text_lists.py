"""Deck lists with one card a line, as sites export them and as people type them."""

import re
from collections.abc import Iterator

from tutor.cards.decks.entries import Written, excerpt
from tutor.cards.decks.lines import (
    UnreadableError,
    has_near_number,
    looks_like_card,
    read_line,
    whole_count,
)
from tutor.cards.decks.links import CODE, LINK
from tutor.cards.decks.tables import Columns, columns_of, read_row
from tutor.core.card_numbers import NUMBER
from tutor.core.errors import InputError

MAX_LINES = 5000
"""Blank lines and comments aside."""
MAX_LINE_LENGTH = 1000
MAX_LINES_NAMED = 10

_SIDE = r"(?:side[ -]?(?:board|deck)?|maybe ?board|seitendeck|reserve|ersatzkarten)"
_SIDE_HEADING = re.compile(rf"\W*{_SIDE}(?:[\W\d]|cards|karten)*", re.IGNORECASE)
_SIDE_CARD = re.compile(rf"^SB:|(?:^|[,;\t|])[ \"]*{_SIDE}[ \"]*(?:$|[,;\t|])", re.IGNORECASE)
_MAIN_HEADING = re.compile(r"\W*(?:main|haupt|deck\b|(?:digi\W?)?(?:egg|eier|tama))", re.IGNORECASE)
_COMMENT = re.compile(r'"?(?://|#(?!#*[,;\t]|[A-Z/0]+[!?]?[,;\t]))')
"""A spreadsheet's `#` column and its errors, such as `#N/A`, are no comments."""
_QUOTED_CELL = re.compile(r'(?m)(?:^|(?<=[,;\t]))"(?:[^"]|""){0,1000}+"(?=[,;\t]|$)')
_LABEL = re.compile(r"\W*(?:(?:deck ?)?name|key card|titel|title) ?:", re.IGNORECASE)


def read_text(text: str) -> list[Written]:
    """The cards outside the sideboard. Raises for any line that looks like a card and isn't."""
    reader = _Reader()
    for place, line in _lines(text):
        reader.read(place, line)
    return reader.finish()


def _held_together(cell: re.Match[str]) -> str:
    """A cell with cards in it may be a whole list."""
    return cell[0] if NUMBER.search(cell[0]) else cell[0].replace("\n", "\0")


def _rows(text: str) -> Iterator[tuple[int, str]]:
    """By their first line's number. A spreadsheet puts a cell of several lines in quotes."""
    place = 1
    for row in _QUOTED_CELL.sub(_held_together, text).splitlines():
        yield place, row.replace("\0", " ")
        place += 1 + row.count("\0")


def _lines(text: str) -> Iterator[tuple[int, str]]:
    filled = 0
    for place, line in _rows(text):
        if not (line := line.strip(" ")).strip():
            continue
        if _COMMENT.match(line):
            if _SIDE_HEADING.fullmatch(line[:100]) or _MAIN_HEADING.match(line):
                yield place, line
            continue
        if (filled := filled + 1) > MAX_LINES:
            raise InputError("deck-too-many-lines", most=MAX_LINES)
        line, _, comment = CODE.sub("", LINK.sub("", line)).partition(" //")
        if whole_count(comment) and NUMBER.search(line) and _lacks_count(line):
            line += f" {comment}"
        parts = re.split("[,;]", line)
        numbers = [{number.upper() for number in map("".join, NUMBER.findall(p))} for p in parts]
        is_repeated = len(parts) > 1 and all(numbers)
        if is_repeated or (len(set().union(*numbers)) > 1 and all(numbers[:-1])):
            yield from ((place, part.strip()) for part in parts)
        else:
            yield place, line


def _lacks_count(text: str) -> bool:
    try:
        line = read_line(text[:MAX_LINE_LENGTH])
    except UnreadableError:
        return False
    return line is not None and line.copies is None


class _Reader:
    def __init__(self) -> None:
        self.cards: list[Written] = []
        self.loose_counts: list[tuple[int, str]] = []
        """Counts that stand apart from a number, and may be meant for any card that has none."""
        self.unreadable: list[tuple[int, str]] = []
        self.columns: Columns | None = None
        self.in_sideboard = False
        self.half: tuple[int, str] | None = None
        """The line before, if it could be the start of a card whose long name was wrapped."""

    def read(self, place: int, text: str) -> None:
        half, self.half = self.half, None
        if _MAIN_HEADING.match(text) and not NUMBER.search(text):
            self.in_sideboard = False
        if len(text) > MAX_LINE_LENGTH:
            if NUMBER.search(text) and not _COMMENT.match(text):
                self.unreadable.append((place, text))
        elif _SIDE_HEADING.fullmatch(text):
            self.in_sideboard = True
        elif columns := columns_of(text):
            self.columns = columns
        elif self.in_sideboard or _COMMENT.match(text) or _LABEL.match(text):
            pass
        elif not _SIDE_CARD.search(text) and not (half and self.joined(half, text)):
            self.read_card(place, text)

    def read_card(self, place: int, text: str) -> None:
        try:
            if self.columns and self.columns.delimiter in text:
                line = read_row(text, self.columns)
            else:
                line = read_line(text)
        except UnreadableError:
            self.unreadable.append((place, text))
            return
        if line:
            self.cards.append(Written(place, text, *line))
            if line.copies is None:
                self.half = place, text
        elif looks_like_card(text, among_cards=bool(self.cards)):
            self.unreadable.append((place, text))
            if text[0].isdigit():
                self.half = place, text
        elif whole_count(text) in range(2, 10):
            self.loose_counts.append((place, text))

    def joined(self, half: tuple[int, str], text: str) -> bool:
        """Takes two lines as one card, where one lacks the number and the other the count."""
        place, start = half
        try:
            first, second, whole = read_line(start), read_line(text), read_line(f"{start} {text}")
        except UnreadableError:
            return False
        if not whole or whole.copies is None or (first and second):
            return False
        if (second and second.copies is not None) or has_near_number(start if second else text):
            return False
        if first and not looks_like_card(text, among_cards=True):
            return False
        (self.cards if first else self.unreadable).pop()
        self.cards.append(Written(place, f"{start} {text}", *whole))
        if not first:
            self.loose_counts.append(half)
        return True

    def finish(self) -> list[Written]:
        counted = {card.place for card in self.cards if card.copies is not None}
        uncounted = [card for card in self.cards if card.copies is None]
        # In a list with counts, a named card without one is a slip or a title, not one copy.
        # So is a number that shares its line with a count, as in "4x ST1-03, ST1-04".
        self.unreadable += [
            (card.place, card.text)
            for card in uncounted
            if counted and (not card.bare or card.place in counted)
        ]
        if uncounted and not self.unreadable:
            self.unreadable = self.loose_counts
        if self.unreadable:
            (place, text), *others = sorted(self.unreadable)
            named = [excerpt(text) for _, text in others[:MAX_LINES_NAMED]]
            raise InputError(
                "deck-unreadable-lines",
                line=place,
                found=excerpt(text),
                count=len(self.unreadable),
                others=" · ".join(named + ["…"] * (len(others) > MAX_LINES_NAMED)),
            )
        return self.cards
