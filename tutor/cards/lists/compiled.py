"""Compiled cards, kept beside the imported list so that a later start needs no compiler.

They are only a cache: one file for each row, in a folder for this release. What is missing or
unreadable is compiled when it is asked for, and stored then. The folder of the release that wrote
saves of version 2 stays, since nothing else tells which lines that release left to the players.
"""

import hashlib
import shutil
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from operator import itemgetter
from pathlib import Path
from uuid import uuid4

from tutor.cards.compiler.tree_json import as_json, from_json
from tutor.cards.lists.rows import Row
from tutor.cards.lists.store import imported_rows
from tutor.cards.shipped import BUILT_IN
from tutor.core.files.data_folder import data_folder
from tutor.dcg.definitions import Definition

VERSION = 2
_EARLIER = "v1-*"
_UNREADABLE = (OSError, ValueError, LookupError, TypeError, RecursionError)
_SOURCES = (
    "cards/compiler/**/*.py",
    "cards/compiler/grammar/*",
    "cards/lists/printed_values.py",
    "dcg/trees/*.py",
    "dcg/definitions.py",
    "dcg/terms.py",
    "cards/shipped/tokens.py",
)


def cache_folder() -> Path:
    return data_folder() / "compiled-cards"


def cache_path(row: Row) -> Path:
    key = hashlib.sha256(ascii(row).encode()).hexdigest()[:20]
    return cache_folder() / _release() / f"{key}.json"


@cache
def compiled(row: Row) -> Definition:
    """One row always gives the same definition, since those compare by identity."""
    path = cache_path(row)
    with suppress(*_UNREADABLE):
        return from_json(path.read_text(encoding="utf-8"))
    from tutor.cards.compiler.cards import compile_card  # Loading the grammar takes a while.

    card = compile_card(row)
    _store(path, card)
    return card


def compiled_earlier(number: str) -> Definition | None:
    """As the release that wrote saves of version 2 knew it, if that ran with this data folder."""
    return _earlier_cards(cache_folder()).get(number)


@cache
def _earlier_cards(folder: Path) -> dict[str, Definition]:
    """Of several for one number, the latest."""
    found = []
    for path in folder.glob(f"{_EARLIER}/*.json"):
        with suppress(*_UNREADABLE):
            found.append((path.stat().st_mtime, from_json(path.read_text(encoding="utf-8"))))
    return {card.number: card for _, card in sorted(found, key=itemgetter(0))}


def compile_list(track: Callable[[list[Path]], Iterable[Path]] = iter) -> None:
    """Store every card of the list that isn't shipped, and no other."""
    stored = imported_rows()
    rows = {cache_path(row): row for row in (stored[n] for n in stored if n not in BUILT_IN)}
    for path in track(list(rows)):
        card = compiled(rows[path])
        with suppress(OSError):
            if not path.exists():
                _store(path, card)
    with suppress(OSError):
        for path in set((cache_folder() / _release()).glob("*.json")) - rows.keys():
            path.unlink()


def _store(path: Path, card: Definition) -> None:
    """In one step, since other processes may be reading. Where that fails, nothing is lost."""
    draft = path.with_name(f"{uuid4().hex}.draft")
    with suppress(OSError):
        if not path.parent.is_dir():
            for other_release in cache_folder().glob("v*"):
                if other_release != path.parent and not other_release.match(_EARLIER):
                    shutil.rmtree(other_release, ignore_errors=True)
            path.parent.mkdir(parents=True, exist_ok=True)
        try:
            draft.write_text(as_json(card), encoding="utf-8")
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)


@cache
def _release() -> str:
    """Changes with all that a compiled card depends on."""
    package = Path(__file__).parents[2]
    files = (file for pattern in _SOURCES for file in sorted(package.glob(pattern)))
    digest = hashlib.sha256(b"".join(file.read_bytes() for file in files)).hexdigest()
    return f"v{VERSION}-{digest[:20]}"
