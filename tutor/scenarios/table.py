"""A game in a language: text moves go in, worded steps come out."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Generic, NamedTuple, Self

from tutor.core.errors import InputError
from tutor.core.files.documents import Node, read_document, write_document
from tutor.core.kind import GameKind, V_co
from tutor.core.match import Match, S_co
from tutor.core.steps import Refusal, Step
from tutor.language.catalogue import say
from tutor.language.narration import tell_error, tell_question, tell_refusal, tell_step
from tutor.rulebook.articles import short_origins
from tutor.rulebook.chips import with_chip
from tutor.rulebook.explanations import explain
from tutor.scenarios.games import GameKinds
from tutor.scenarios.saves import open_game, saved_game
from tutor.scenarios.script import Refused, Written

FROM_CHECKPOINT, CUT_SHORT = "notice-from-checkpoint", "notice-move-refused"


def checkpoint_notice(derailed_by: InputError | Refused | None, lang: str) -> str:
    """Why a saved game opens without its earlier turns."""
    if isinstance(derailed_by, InputError):
        return say(lang, f"{FROM_CHECKPOINT}.mistake", mistake=tell_error(derailed_by, lang))
    if derailed_by is None:
        return say(lang, FROM_CHECKPOINT)
    (move, line), why = derailed_by.move, tell_refusal(derailed_by.refusal, lang, 0)
    return say(lang, f"{FROM_CHECKPOINT}.refused", line=line, move=move, why=why)


@dataclass(frozen=True)
class Told:
    """A step, a refusal or a question as one sentence, with the rule behind it."""

    rule: str
    text: str
    lang: str

    @property
    def explanation(self) -> str:
        return explain(self.rule, self.lang).text

    def __repr__(self) -> str:
        return f"{self.text} ({', '.join([self.rule, *short_origins(self.rule, self.lang)])})"

    def _repr_html_(self) -> str:
        return with_chip(self.text, self.rule, self.lang)


class Frame(NamedTuple, Generic[V_co]):
    """A step, and the viewer's picture of the table just after it."""

    number: int
    step: Step
    told: Told
    view: V_co


class IllegalMoveError(ValueError):
    """The rules refuse the move. `why` has the reason and the rule."""

    def __init__(self, why: Told) -> None:
        super().__init__(repr(why))
        self.why = why


@dataclass
class Table(Generic[S_co, V_co]):
    """`lang`, `viewer` and `open_cards` may change at any time: nothing is worded until asked for.

    Text that is no move, or could be several, raises InputError.
    """

    kind: GameKind[S_co, V_co]
    match: Match[S_co]
    lang: str = "en"
    viewer: int = 0
    """The seat that is called "you", and whose hand is shown."""
    open_cards: bool = False
    notices: tuple[str, ...] = ()
    """Ids of messages about how the game was opened, for the user to see."""
    stopped_by: Refusal | None = None
    """Why the moves that it was opened with were not played to their end."""
    stopped_at: Written | None = None
    """That move, as the file has it."""
    derailed_by: InputError | Refused | None = None
    """Why it was opened at its checkpoint."""

    @staticmethod
    def new(
        decks: tuple[str, str], seed: int, lang: str, kinds: GameKinds, first: int | None = None
    ) -> "Table":
        kind = kinds.with_deck(decks[0])
        return Table(kind, Match(kind.rules, kind.new_game(decks, seed, first)), lang)

    @staticmethod
    def load(source: bytes | str | Node, lang: str, kinds: GameKinds) -> "Table":
        """Open a scenario or a saved game where its moves end, or at the one that is refused."""
        opened = open_game(source if isinstance(source, Node) else read_document(source), kinds)
        opened.match.run_on()
        notices = [FROM_CHECKPOINT] if opened.from_checkpoint else []
        why = opened.refused.refusal if opened.refused else None
        notices += [CUT_SHORT] if why and not opened.kind.is_undecided(why) else []
        table = Table(opened.kind, opened.match, lang, notices=tuple(notices), stopped_by=why)
        move = opened.refused.move if opened.refused else None
        return replace(table, stopped_at=move, derailed_by=opened.derailed_by)

    def without_lines(self) -> Self:
        """Its notices name no place in the file, for one that the user never sees."""
        return replace(self, stopped_at=None, derailed_by=None)

    def save(self) -> str:
        return write_document(saved_game(self.kind, self.match))

    @property
    def legal_moves(self) -> list[str]:
        """Conceding is always legal too, and is not listed."""
        state, decision = self.match.state, self.match.decision
        if decision is None:
            return []
        return [self.kind.text_for(move, state, decision) for move in decision.moves]

    @property
    def question(self) -> Told | None:
        """What the player to move is asked. None once the game is over."""
        decision = self.match.decision
        if decision is None:
            return None
        return Told(decision.rule, tell_question(decision, self.lang), self.lang)

    def why_not(self, text: str) -> Told | None:
        move = self.kind.move_for(text, self.match.state, self.match.decision)
        return self.tell(move) if isinstance(move, Refusal) else None

    def do(self, text: str) -> list[Told]:
        move = self.kind.move_for(text, self.match.state, self.match.decision)
        if isinstance(move, Refusal):
            raise IllegalMoveError(self.tell(move))
        return [self.tell(step) for step in self.match.play(move)]

    def undo(self) -> bool:
        return self.match.undo()

    def fork(self, answers: int | None = None) -> Self:
        return replace(self, match=self.match.fork(answers))

    def tell(self, item: Step | Refusal) -> Told:
        if isinstance(item, Refusal):
            text = tell_refusal(item, self.lang, self.viewer)
        else:
            text = tell_step(item, self.lang, self.viewer, open_cards=self.open_cards)
        return Told(item.rule, text, self.lang)

    def notice_texts(self) -> list[str]:
        texts = [self._notice_text(notice) for notice in self.notices]
        why = self.stopped_by
        return [*texts, self.tell(why).text] if why and self.kind.is_undecided(why) else texts

    def _notice_text(self, notice: str) -> str:
        if notice == FROM_CHECKPOINT:
            return checkpoint_notice(self.derailed_by, self.lang)
        if notice == CUT_SHORT and self.stopped_at and self.stopped_by:
            (move, line), why = self.stopped_at, repr(self.tell(self.stopped_by))
            return say(self.lang, f"{CUT_SHORT}.at", move=move, line=line, why=why)
        return say(self.lang, notice)

    def view(self) -> V_co:
        return self.kind.view(self.match.state, self._seen_by)

    def frames(self, first: int = 0) -> Iterator[Frame[V_co]]:
        """The steps from that index on. Each picture is made by replaying, when it is asked for."""
        steps = ((item, state) for item, state in self.match.replay(first) if type(item) is Step)
        for number, (step, state) in enumerate(steps, first):
            yield Frame(number, step, self.tell(step), self.kind.view(state, self._seen_by))

    @property
    def _seen_by(self) -> int | None:
        return None if self.open_cards else self.viewer
