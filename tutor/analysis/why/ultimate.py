"""The numbers and abilities of Ultimate Battle that can be asked about."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import cast

from tutor.analysis.why.entries import Entry, TellStep, worded
from tutor.analysis.why.reasons import IsMeant, Reasons
from tutor.analysis.why_not.ultimate import in_sight, near_misses
from tutor.core.match import Match
from tutor.core.steps import Card
from tutor.scenarios.table import Table
from tutor.ultimate.cards import Digimon, Face
from tutor.ultimate.notation.activations import Part
from tutor.ultimate.state import State
from tutor.ultimate.words import card_text


class UltimateReasons(Reasons[State]):
    def entries(
        self,
        table: Table,
        shown: int,
        viewer: int | None,
        is_meant: IsMeant,
        tell_step: TellStep = None,
    ) -> Iterator[tuple[Card, list[Entry]]]:
        match = cast("Match[State]", table.match)
        for seen in in_sight(match, shown, viewer, is_meant):
            card, found = seen.card, []
            for part, (status, said) in seen.standings():
                text, rule = _text(card.face, part, table.lang), said[0].rule
                found.append(
                    worded(card, text, status, said, rule=rule, table=table, tell_step=tell_step)
                )
            yield card, found

    def near_misses(
        self, match: Match[State], first: int, seat: int
    ) -> Iterable[tuple[int, Card, str]]:
        return near_misses(match, first, seat)


def _text(face: Face, part: Part, lang: str) -> str:
    if isinstance(face, Digimon):
        face = replace(
            face,
            lines=(),
            traits=(),
            mobility=face.mobility if part == "mobility" else (),
            abilities=() if isinstance(part, str) else (part,),
            guard=part == "guard",
        )
    return " ".join(card_text(face, lang))


REASONS = UltimateReasons(
    {"lp": "UB 6-1", "hand": "UB 0-3", "net_ocean": "UB 1-3", "dark_area": "UB 2-1"}
)
