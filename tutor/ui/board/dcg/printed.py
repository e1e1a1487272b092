"""A card's text as an imported list prints it, for the player who must carry a line out."""

from tutor.cards.catalogue import Catalogue
from tutor.core.errors import InputError
from tutor.ui.board.rendering import render
from tutor.ui.board.scene import Thing


def with_printed_text(thing: Thing, catalogue: Catalogue, lang: str) -> Thing:
    """Only for a card with an unknown line: our own words say all of the others."""
    card = catalogue.card(thing.number) if thing.number and thing.about else None
    if card is None or card.automated:
        return thing
    try:
        row = catalogue.rows().get(card.number)
    except InputError:  # The cards page says what is wrong with the list.
        return thing
    if row is None:
        return thing
    return thing._replace(about=thing.about + render("dcg/printed.html", lang, lines=row.lines))
