"""A deck: its cards, its check and its graph."""

from os import PathLike
from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup

from tutor.api.display import Steps, paragraphs, table
from tutor.api.errors import worded_errors
from tutor.cards.decks.legality import judge
from tutor.cards.decks.notes import notes_on
from tutor.cards.decks.restriction_words import tell_restriction
from tutor.cards.decks.restrictions import broken_restrictions
from tutor.language.catalogue import say
from tutor.language.narration import tell_refusal
from tutor.scenarios.decks import Found, find_deck, has_likely_counts, starter_named
from tutor.scenarios.games import installed_kinds
from tutor.scenarios.table import Told

if TYPE_CHECKING:
    from tutor.api.graphs import Graph

_VERDICTS = {True: "deck-legal", False: "deck-illegal", None: "deck-open"}


class Check(NamedTuple):
    legal: bool | None
    """None where an unknown card leaves it open."""
    text: str
    problems: list[Told]
    restrictions: list[str]
    """Where it breaks the restriction list of tournaments, which `legal` leaves aside."""

    def __repr__(self) -> str:
        return "\n".join(map(str, (self.text, *self.problems, *self.restrictions)))

    def _repr_html_(self) -> Markup:
        problems = Markup(Steps(self.problems)._repr_html_())
        return paragraphs([self.text]) + problems + paragraphs(self.restrictions)


class Deck:
    def __init__(self, found: Found, lang: str) -> None:
        """Private: use `deck`."""
        kinds = installed_kinds()
        given, lines = found
        self._found, self._lang = found, lang
        if isinstance(given, str):
            self._known = kinds.with_deck(given).deck_cards(given)
            self._cards = {card.number: copies for card, copies in self._known.items()}
        else:
            self._known, self._cards = judge(given, kinds.catalogue).known, dict(given)
        is_likely = has_likely_counts(given, kinds)
        self.notices = [say(lang, "notice-likely-counts")] if is_likely else []
        self.notices += notes_on(lines, kinds.catalogue, lang)

    @property
    def cards(self) -> dict[str, int]:
        """The copies of each card, by its number."""
        return dict(self._cards)

    @property
    def check(self) -> Check:
        kinds, lang, cards = installed_kinds(), self._lang, self._cards
        if isinstance(self._found.deck, str) and not starter_named(self._found.deck, kinds):
            return Check(True, say(lang, _VERDICTS[True]), [], [])  # It was checked when read.
        verdict = judge(cards, kinds.catalogue)
        problems = Steps(Told(one.rule, tell_refusal(one, lang), lang) for one in verdict.problems)
        broken = broken_restrictions(cards)
        restrictions = [tell_restriction(one, cards, kinds.catalogue, lang) for one in broken]
        return Check(verdict.legal, say(lang, _VERDICTS[verdict.legal]), problems, restrictions)

    def graph(self) -> "Graph":
        """An edge leads from each card to those that it can digivolve into."""
        from tutor.analysis.graphs.deck_graph import DeckGraph
        from tutor.api.graphs import of_deck

        return of_deck(DeckGraph(self._known), self._lang)

    def _rows(self) -> list[tuple[int, str, str]]:
        names = {card.number: card.name for card in self._known}
        unknown = say(self._lang, "deck-unknown-card")
        return [(copies, one, names.get(one, unknown)) for one, copies in self._cards.items()]

    def __repr__(self) -> str:
        lines = (" ".join(map(str, row)) for row in self._rows())
        return "\n".join([*lines, *self.notices, repr(self.check)])

    def _repr_html_(self) -> str:
        return table(self._rows()) + paragraphs(self.notices) + self.check._repr_html_()


def deck(source: str | PathLike[str], *, lang: str = "en") -> Deck:
    """A starter deck by name, a file, or a pasted list in any common format."""
    with worded_errors(lang):
        return Deck(find_deck(source, installed_kinds()), lang)
