"""Ultimate Battle in files: positions, moves, and people's own cards and decks."""

from typing import Any

from tutor.core.decisions import Decision, Move
from tutor.core.dialect import Dialect
from tutor.core.files.documents import Node
from tutor.core.steps import Refusal, Step
from tutor.ultimate.notation import activations, moves, positions
from tutor.ultimate.notation.collection import Collection
from tutor.ultimate.notation.faces import look_up
from tutor.ultimate.rules.setup import new_state
from tutor.ultimate.state import STARTING_LP, State
from tutor.ultimate.teaching_set import CARDS


class UltimateDialect(Dialect[State]):
    """`collection` and `starting_lp` are for new games. A position brings its own."""

    position_keys = positions.KEYS
    lasting_keys = ("cards",)

    def __init__(
        self, collection: Collection | None = None, starting_lp: int = STARTING_LP
    ) -> None:
        self.collection = collection or Collection()
        self.starting_lp = positions.checked_lp(starting_lp)

    def deck_names(self) -> tuple[str, ...]:
        return tuple(self.collection.decks)

    def new_game(self, decks: tuple[str, str], seed: int, first: int | None = None) -> State:
        lists = [self.collection.deck(name) for name in decks]
        catalogue = {**CARDS, **{face.number.upper(): face for deck in lists for face in deck}}
        return new_state(lists, catalogue, seed, first, self.starting_lp)

    def read_position(self, fields: dict[str, Node]) -> State:
        return positions.read_position(fields)

    def write_position(self, state: State) -> dict[str, Any]:
        return positions.write_position(state)

    def report(self, state: State, decision: Decision | None) -> dict[str, Any]:
        return positions.report(state)

    def activation(self, step: Step) -> tuple[str, int | None] | None:
        return activations.activation(step)

    def read_card(self, node: Node, state: State) -> str:
        return look_up(node.text(), state.catalogue, node.line).number

    def check_spelling(self, text: str) -> None:
        moves.parse(text)

    def answers(self, text: str, state: State, decision: Decision) -> bool:
        return moves.answers(moves.parse(text), state, decision)

    def read_move(self, text: str, state: State, decision: Decision) -> Move | Refusal:
        move = moves.resolve(moves.parse(text), state, decision)
        return decision.check(move) or move

    def write_move(self, move: Move, state: State, decision: Decision) -> str:
        return moves.write(move, state, decision)
