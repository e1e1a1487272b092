"""The Digimon Card Game, as the core runs it."""

from dataclasses import fields

from tutor.core.decisions import Decision, Procedure
from tutor.core.match import Rules
from tutor.core.steps import Step, refusal
from tutor.dcg.effects import performing  # noqa: F401  (registers the actions)
from tutor.dcg.events.turns import Conceded
from tutor.dcg.rules.turn import run
from tutor.dcg.state import Earlier, Snapshot, State


def _concede(state: State, player: int) -> Step:
    state.winner = 1 - player
    return Step("CR 1-2-4", Conceded(player))


def _run(state: State) -> Procedure[None]:
    return _ending_as_begun(state, state.earlier) if state.earlier else run(state)


def _ending_as_begun(state: State, earlier: Earlier) -> Procedure[None]:
    procedure, has_moved = run(state), False
    item = next(procedure)
    while not (has_moved and isinstance(item, Decision) and item.checkpoint):
        has_moved |= isinstance(item, Decision)
        item = procedure.send((yield item))
    renewed = earlier.renewed(state)
    for field in fields(State):
        setattr(state, field.name, getattr(renewed, field.name))
    yield from run(state)


RULES: Rules[State] = Rules("dcg", _run, _concede, refusal("CR 1-2-2", "game-over"), Snapshot)
