"""The numbers, sums and abilities of the Digimon Card Game that can be asked about."""

from collections.abc import Iterable, Iterator
from typing import cast

from tutor.analysis.why import sums
from tutor.analysis.why.entries import Entry, TellStep
from tutor.analysis.why.reasons import IsMeant, Reasons, plain
from tutor.analysis.why.remarks import Link
from tutor.analysis.why_not.accounts import accounts, names_at_work, near_misses
from tutor.analysis.why_not.wording import entry
from tutor.core.match import Match
from tutor.core.steps import Card, Step
from tutor.dcg.state import State
from tutor.scenarios.table import Table


class DcgReasons(Reasons[State]):
    def behind(self, match: Match[State], step: Step) -> list[Link]:
        return sums.behind(match, step)

    def of_piece(self, match: Match[State], piece_id: int, shown: int) -> list[Link]:
        state = _state_at(match, shown)
        return [one for p in state.pieces() if p.id == piece_id for one in sums.of_piece(state, p)]

    def of_named_pieces(self, match: Match[State], name: str) -> list[Link]:
        state, is_meant = match.state, self.named(match, name, len(match.steps))
        pieces = [p for p in state.pieces() if p.top not in p.face_down and is_meant(p.top)]
        return [link for piece in pieces for link in sums.of_piece(state, piece)]

    def named(self, match: Match[State], name: str, shown: int) -> IsMeant:
        """By its number, its name, or the label of the piece that it tops."""
        wanted = plain(name)
        pieces = _state_at(match, shown).pieces()
        tops = [piece.top.id for piece in pieces if (piece.label or "").casefold() == wanted]
        if wanted and tops:
            return lambda card: card.id in tops
        return super().named(match, name, shown)

    def entries(
        self,
        table: Table,
        shown: int,
        viewer: int | None,
        is_meant: IsMeant,
        tell_step: TellStep = None,
    ) -> Iterator[tuple[Card, list[Entry]]]:
        match = cast("Match[State]", table.match)
        for card, found in accounts(match, shown, viewer, is_meant):
            yield card, [entry(one, table, tell_step) for one in found]

    def names_at_work(self, match: Match[State]) -> set[str]:
        return names_at_work(match)

    def near_misses(
        self, match: Match[State], first: int, seat: int
    ) -> Iterable[tuple[int, Card, str]]:
        return near_misses(match, first, seat)


def _state_at(match: Match[State], shown: int) -> State:
    if shown >= len(match.steps):
        return match.state
    if not shown:
        return match.checkpoints[0].restore()
    return next(state for item, state in match.replay(shown - 1) if isinstance(item, Step))


REASONS = DcgReasons(
    {
        "memory": "CR 4-1-1",
        "deck": "CR 3-2",
        "eggs": "CR 3-3",
        "hand": "CR 3-5",
        "trash": "CR 3-6",
        "security": "CR 3-7",
    }
)
