"""A <Blast Digivolve> is a counter and then a choice. One drag makes both."""

from functools import partial

from tutor.core.decisions import Choose, Decision, Move
from tutor.core.steps import Refusal
from tutor.dcg.effects import activation
from tutor.dcg.moves import Counter
from tutor.dcg.rules.digivolution import costs
from tutor.dcg.state import Card, State
from tutor.dcg.trees.actions import BlastDigivolve, Digivolve
from tutor.dcg.view import View
from tutor.ui.board.dcg.things import name_of
from tutor.ui.board.rendering import say_once
from tutor.ui.board.scene import Action


def blasts(state: State, player: int, view: View, lang: str, counter: Action) -> list[Action]:
    """One for each Digimon that it could digivolve. None for another kind of counter."""
    assert isinstance(counter.move, Counter)
    effect = activation.find(state, player, counter.move)
    if isinstance(effect, Refusal) or BlastDigivolve not in effect.effect.node_types:
        return []
    bases = [one.id for one in state.areas[player].battle if costs(state, one, effect.card)]
    return [
        counter._replace(
            label=say_once(lang, "board-dcg-do.digivolve", a=name_of(view, base)),
            note=f"<{BlastDigivolve.keyword}>",
            onto=(str(base),),
            then=partial(_base_chosen, effect.card, base) if len(bases) > 1 else None,
        )
        for base in bases
    ]


def _base_chosen(card: Card, base: int, decision: Decision) -> Move | None:
    is_asked = isinstance(decision.facts.get("action"), Digivolve)
    return (
        Choose((base,)) if decision.pick and is_asked and decision.facts["card"] is card else None
    )
