"""The Digimon Card Game in scenario files."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any

from tutor.core.decisions import Decision, Move
from tutor.core.dialect import Dialect, Respelling
from tutor.core.errors import InputError
from tutor.core.files.documents import Node
from tutor.core.steps import Refusal, Step
from tutor.dcg.catalogue import EARLIER_LISTS, Catalogue
from tutor.dcg.events.effects import Activated
from tutor.dcg.notation import positions, reading_moves, respelling, spelling, writing_moves
from tutor.dcg.notation.cards import definition_of
from tutor.dcg.rules.numbering import place_of
from tutor.dcg.rules.setup import Deck, new_game
from tutor.dcg.state import State


class DcgDialect(Dialect[State]):
    position_keys = positions.KEYS
    save_version = 3

    def __init__(self, catalogue: Catalogue) -> None:
        self.catalogue = catalogue

    def deck_names(self) -> tuple[str, ...]:
        return self.catalogue.deck_names()

    def new_game(self, decks: tuple[str, str], seed: int, first: int | None = None) -> State:
        return new_game((self._deck(decks[0]), self._deck(decks[1])), seed, first)

    def game_of(self, lists: Sequence[Mapping[str, int]], seed: int) -> State:
        """Of two decks, as copies by card number."""
        return new_game((self._cards(lists[0]), self._cards(lists[1])), seed)

    def read_position(self, fields: dict[str, Node]) -> State:
        return positions.read(self.catalogue, fields)

    def earlier_lists(self, state: State, version: int) -> list[str]:
        numbers = {card.number for card in state.cards.values()}
        seen, lists = [[*map(self.catalogue.card, numbers)]], []
        for name in EARLIER_LISTS[version]:
            cards = [*map(self.catalogue.as_it_was(name).card, numbers)]
            lists += [] if cards in seen[1:] else [name]
            seen.append(cards)
        return lists if any(cards != seen[0] for cards in seen) else []

    def read_as_it_was(self, fields: dict[str, Node], card_list: str) -> State:
        return positions.read(self.catalogue.as_it_was(card_list), fields)

    def renewed(self, state: State) -> State:
        return positions.renewed(self.catalogue, state)

    def write_position(self, state: State) -> dict[str, Any]:
        return positions.write(state)

    def report(self, state: State, decision: Decision | None) -> dict[str, Any]:
        return positions.report(state)

    def details(self, state: State) -> dict[str, Any]:
        return positions.report(state, in_detail=True)

    def activation(self, step: Step) -> tuple[str, int | None] | None:
        if not isinstance(step.event, Activated):
            return None
        return step.event.effect.card.number, place_of(step.event.effect)

    def read_card(self, node: Node, state: State) -> str:
        return definition_of(self.catalogue, node.text(), node.line).number

    def check_spelling(self, text: str) -> None:
        spelling.parse(self.catalogue, text)

    def answers(self, text: str, state: State, decision: Decision) -> bool:
        return reading_moves.answers(spelling.parse(self.catalogue, text), state, decision)

    def read_move(self, text: str, state: State, decision: Decision) -> Move | Refusal:
        return reading_moves.read(spelling.parse(self.catalogue, text), state, decision)

    def write_move(self, move: Move, state: State, decision: Decision) -> str:
        return writing_moves.write(move, state, decision)

    def implied(self, next_text: str, state: State, decision: Decision) -> Move:
        """`yes X` also says that X's effect goes next, if it is among those waiting."""
        if decision.kind == "order" and next_text.lower().startswith(("yes ", "no ")):
            waiting = reading_moves.waiting_effects(
                spelling.parse(self.catalogue, next_text), state, decision
            )
            if waiting:
                return waiting[0]
        return super().implied(next_text, state, decision)

    def respellings(
        self, texts: Sequence[str], state: State, decision: Decision
    ) -> Iterator[Respelling]:
        return respelling.respellings(self.catalogue, texts, state, decision)

    def _deck(self, name: str) -> Deck:
        if listed := self.catalogue.deck(name):
            return self._cards(listed)
        raise InputError("unknown-deck", deck=name[:40], known=", ".join(self.deck_names()))

    def _cards(self, listed: Mapping[str, int]) -> Deck:
        cards = self.catalogue
        return {cards.card(one) or definition_of(cards, one): n for one, n in listed.items()}
