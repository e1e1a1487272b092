"""The board's answers to "why?" and "why not?". Each is worked out when it is drawn."""

from typing import TYPE_CHECKING, NamedTuple

from tutor.analysis.games import REASONS
from tutor.analysis.why import chains
from tutor.analysis.why.reasons import Reasons
from tutor.analysis.why.remarks import Link, tell
from tutor.scenarios.table import Told
from tutor.ui.board.player import StepPlayer, number_in
from tutor.ui.board.privacy import NOBODY

if TYPE_CHECKING:
    from tutor.analysis.why.entries import Entry


class Question(NamedTuple):
    topic: str
    """ "step", "count", "dp" or "card"."""
    subject: str
    shown: int


class Answer(NamedTuple):
    title: str
    links: list[tuple[int, Told]]
    entries: "list[Entry]"
    ending: str = ""


class NearMiss(NamedTuple):
    name: str
    question: Question


class Asking:
    """What the learner has asked, and the missed effect that the board offers to explain."""

    def __init__(self, board: StepPlayer) -> None:
        self._board = board
        self.question: Question | None = None
        self._offered: set[object] = set()
        self._miss: tuple[object, NearMiss | None] = None, None

    @property
    def _reasons(self) -> Reasons:
        return REASONS[self._board.table.kind.game]

    def ask(self, text: str) -> None:
        """The text is a topic and its subject, as `step 12` or `count 0.hand`, or `missed`."""
        topic, _, subject = text[:40].partition(" ")
        if topic == "missed":
            self.question = miss.question if (miss := self.near_miss()) else None
        else:
            self.question = Question(topic, subject, self._board.playback.shown)

    def answer(self) -> Answer | None:
        """None where the question names nothing that can be seen."""
        if self.question is None:
            return None
        board, (topic, subject, shown) = self._board, self.question
        table, number, t = board.table, number_in(subject), board.t
        table.lang, shown = board.lang, min(shown, board.playback.seen)
        if topic == "count" and chains.is_count(table, subject):
            return Answer(t("why-number"), self._told(chains.of_count(table, subject, shown)), [])
        if topic == "step" and number and number <= board.playback.seen:
            links = chains.of_step(table, table.match.steps[number - 1])
            ending = t("why-step.end") if len(links) == 1 else ""
            return Answer(t("why-step.title"), self._told(links), [], ending)
        if number is None:
            return None
        if topic == "dp" and (links := self._reasons.of_piece(table.match, number, shown)):
            return Answer(t("why-number.dp"), self._told(links), [])
        return self._of_card(number, shown) if topic == "card" else None

    def near_miss(self) -> NearMiss | None:
        """Since the last move of the player who is asked. Each card and reason comes up once."""
        board = self._board
        decision, match = board.asking, board.table.match
        if not (decision and board.options.offers_misses):
            return None
        if self._miss[0] is not decision:
            own = (one for one in reversed(match.answers) if one.player == decision.player)
            first = next((one.steps_before for one in own if not one.forced), None)
            self._miss = decision, None if first is None else self._new_miss(first, decision.player)
        return self._miss[1]

    def _new_miss(self, first: int, seat: int) -> NearMiss | None:
        match = self._board.table.match
        # The offer gives only a name. Beside an effect of that name, it would deny that effect.
        at_work = self._reasons.names_at_work(match)
        for shown, card, reason in self._reasons.near_misses(match, first, seat):
            kind = seat, card.number, reason
            if kind not in self._offered and card.name not in at_work:
                self._offered.add(kind)
                return NearMiss(card.name, Question("card", str(card.id), shown))
        return None

    def _of_card(self, card_id: int, shown: int) -> Answer | None:
        board, table = self._board, self._board.table
        viewer = None if table.open_cards else NOBODY if board.privacy.is_covered else table.viewer
        cards = self._reasons.entries(
            table, shown, viewer, lambda card: card.id == card_id, board.tell_step
        )
        for card, entries in cards:
            entries.sort(key=lambda one: one.state not in ("missed", "triggered", "activated"))
            ending = "" if entries else board.t("why-not.nothing", card=card.name)
            return Answer(board.t("why-not.title", card=card.name), [], entries, ending)
        return None

    def _told(self, links: list[Link]) -> list[tuple[int, Told]]:
        board = self._board
        return [(depth, tell(said, board.table, board.tell_step)) for said, depth in links]
