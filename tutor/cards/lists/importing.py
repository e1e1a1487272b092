"""An import adds cards to the stored list, and updates those that it has. It removes none."""

import shutil
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from tutor.cards.lists import known_faults
from tutor.cards.lists.reading import MAX_ENTRIES, CardList
from tutor.cards.lists.rows import Row
from tutor.cards.lists.store import imported_rows, save_rows, store_path
from tutor.core.errors import InputError


class Imported(NamedTuple):
    rows: list[Row]
    added: int
    updated: int
    total: int
    set_aside: Path | None
    """A copy of the earlier list, if not all of it could be read."""


def import_list(card_list: CardList) -> Imported:
    stored, is_whole = _readable_rows()
    # What a card lacks can show in a namesake from an earlier import.
    together = [*card_list.rows, *stored.values()]
    rows = known_faults.marked_by_circles(known_faults.marked(card_list.rows, together), stored)
    if card_list.source == "Aegis":
        rows = known_faults.marked_by_namesakes(rows, together)
    merged = stored | {row.number: row for row in rows}
    if len(merged) > MAX_ENTRIES:
        raise InputError("card-list-too-long", most=MAX_ENTRIES)
    set_aside = None if is_whole else _copy_of_store()
    save_rows(merged.values(), card_list.source)
    updated = sum(stored.get(row.number, row) != row for row in rows)
    return Imported(rows, len(merged) - len(stored), updated, len(merged), set_aside)


def _readable_rows() -> tuple[dict[str, Row], bool]:
    try:
        stored = imported_rows()
    except InputError:
        return {}, False
    rows = {}
    for number in stored:
        with suppress(InputError):
            rows[number] = stored[number]
    return rows, len(rows) == len(stored)


def _copy_of_store() -> Path:
    copy = store_path().with_name(f"cards-unreadable-{uuid4().hex[:8]}.json")
    try:
        return shutil.copyfile(store_path(), copy)
    except OSError as error:
        raise InputError("card-store-unwritable", path=str(copy), cause=error.strerror) from None
