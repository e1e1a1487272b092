"""What a game can add to the chain of causes that every step has."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Generic

from tutor.analysis.why.entries import Entry, TellStep
from tutor.analysis.why.remarks import Link
from tutor.core.card_numbers import with_plain_numbers
from tutor.core.match import Match, S
from tutor.core.steps import Card, Step
from tutor.scenarios.table import Table

IsMeant = Callable[[Card], bool]


def plain(name: str) -> str:
    return with_plain_numbers(name[:200]).strip().casefold()


@dataclass(frozen=True)
class Reasons(Generic[S]):
    """As it stands, for a game whose cards have no sums and no abilities to account for."""

    counts: Mapping[str, str]
    """The numbers that a view has for the table or for each side, with their rules."""

    def behind(self, match: Match[S], step: Step) -> list[Link]:
        """What led to the step, where its one cause can't tell it all."""
        return []

    def of_piece(self, match: Match[S], piece_id: int, shown: int) -> list[Link]:
        """Its DP and its checks. Empty where there is no such piece."""
        return []

    def of_named_pieces(self, match: Match[S], name: str) -> list[Link]:
        return []

    def named(self, match: Match[S], name: str, shown: int) -> IsMeant:
        """By its number or its name."""
        wanted = plain(name)
        return lambda card: wanted in (card.number.casefold(), card.name.casefold())

    def entries(
        self,
        table: Table,
        shown: int,
        viewer: int | None,
        is_meant: IsMeant,
        tell_step: TellStep = None,
    ) -> Iterator[tuple[Card, list[Entry]]]:
        """Each card that is meant and that the viewer sees after that many steps."""
        return iter(())

    def names_at_work(self, match: Match[S]) -> set[str]:
        """Of the cards whose effects are being resolved at the open decision, or wait to be."""
        return set()

    def near_misses(
        self, match: Match[S], first: int, seat: int
    ) -> Iterable[tuple[int, Card, str]]:
        return []
