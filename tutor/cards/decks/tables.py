"""A spreadsheet's rows, where a heading row says which column holds the count."""

import csv
import re
from typing import NamedTuple

from tutor.cards.decks.lines import Line, UnreadableError, looks_like_card, read_line, whole_count
from tutor.core.card_numbers import NUMBER, card_number

_COUNT_HEADINGS = (
    re.compile(r"count|qty|quantity|copies|amount|anzahl|anz|menge|stück(zahl)?|stk|exemplare"),
    re.compile(r"#|x|n"),
)
_SET_HEADING = re.compile(r"set|edition|serie")
_NUMBER_HEADING = re.compile(r"(card|karten)?[ _-]?(number|nummer|nr|no|id|code)")
_CARD_HEADINGS = (_NUMBER_HEADING, re.compile(r"(card|karten)?[ _-]?name|card|karte"))
_FIGURE_HEADING = re.compile(r"level|lvl?|stufe|dp|(\w+ ?)?(cost|kosten)|price|preis")


class Columns(NamedTuple):
    delimiter: str
    copies: int | None
    card_set: int | None = None
    number: int | None = None
    figures: tuple[int, ...] = ()
    """Where no heading names the count: the columns whose numbers are something else."""


def cells_of(text: str, delimiter: str) -> list[str]:
    return [cell.strip() for cell in next(csv.reader([text], delimiter=delimiter), [])]


def columns_of(text: str) -> Columns | None:
    """None unless the line is a heading row."""
    for delimiter in "\t;,|":
        if delimiter not in text or NUMBER.search(text):
            continue
        headings = [cell.lower().strip(".:") for cell in cells_of(text, delimiter)]
        for count_heading in _COUNT_HEADINGS:
            if (copies := _column(headings, count_heading)) is not None:
                card_set = _column(headings, _SET_HEADING)
                return Columns(delimiter, copies, card_set, _column(headings, _NUMBER_HEADING))
        figures = tuple(n for n, cell in enumerate(headings) if _FIGURE_HEADING.fullmatch(cell))
        if figures and any(_column(headings, one) is not None for one in _CARD_HEADINGS):
            return Columns(delimiter, None, figures=figures)
    return None


def _column(headings: list[str], wanted: re.Pattern[str]) -> int | None:
    return next((place for place, cell in enumerate(headings) if wanted.fullmatch(cell)), None)


def read_row(text: str, columns: Columns) -> Line | None:
    """None for a row that is no card, such as a sum."""
    cells = dict(enumerate(cells_of(text, columns.delimiter)))
    if columns.copies is None:
        kept = (cell for place, cell in cells.items() if place not in columns.figures)
        return read_line("\t".join(kept))
    numbers = {card_number(match[0]) for match in NUMBER.finditer(text)}
    if columns.number is not None:
        cell = cells.get(columns.number, "")
        if number := card_number(cell):
            numbers = {number}
        elif not numbers and columns.card_set is not None and re.fullmatch("[0-9]{1,3}", cell):
            # Spreadsheets drop the leading zeros.
            numbers = {card_number(f"{cells.get(columns.card_set)}-{cell:0>3}")}
    copies = whole_count(cells.get(columns.copies, ""))
    others = " ".join(cell for place, cell in cells.items() if place != columns.copies)
    if not numbers and not (copies and looks_like_card(f"{copies} {others}", among_cards=True)):
        return None
    if len(numbers) != 1 or copies is None or not (number := numbers.pop()):
        raise UnreadableError
    return Line(number, copies, bare=False)
