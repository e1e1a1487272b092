"""The catalogues that a tutor starts with. Only an entry point asks for one, and hands it down."""

from dataclasses import replace
from functools import cache

from tutor.cards.catalogue import Catalogue, ImportedList
from tutor.cards.decks.starters import Starter, listed_starters
from tutor.cards.lists.compiled import compiled, compiled_earlier
from tutor.cards.lists.store import imported_rows
from tutor.cards.shipped import BUILT_IN, STARTER_DECKS
from tutor.cards.shipped.practice import PRACTICE


@cache
def shipped_catalogue() -> Catalogue:
    """What the package holds. It needs no data folder."""
    taught = (Starter(name, deck.name, deck.copies) for name, deck in STARTER_DECKS.items())
    return Catalogue(BUILT_IN, PRACTICE, (*taught, *listed_starters()))


@cache
def installed_catalogue() -> Catalogue:
    """The shipped cards, and the list in this user's data folder."""
    imported = ImportedList(imported_rows, compiled, compiled_earlier)
    return replace(shipped_catalogue(), imported=imported)
