"""All that may be tried at one decision. The browser chooses among it by number."""

from collections.abc import Callable, Collection, Iterable, Mapping
from typing import NamedTuple

from tutor.core.decisions import Choose, Decision, Move
from tutor.scenarios.table import Told
from tutor.ui.board.scene import Action


class Offers(NamedTuple):
    decision: Decision
    actions: list[Action]
    answers: range
    """Those that need no selected thing."""
    by_key: dict[str, range]
    strays: dict[str, Mapping[str, Action | Told]]
    """For a thing that can be dragged, why it can't be dropped on others."""

    @staticmethod
    def collect(
        decision: Decision,
        answers: list[Action],
        keys: Iterable[str],
        actions_for: Callable[[str], list[Action]],
        strays_of: Callable[[str, Collection[str]], Mapping[str, Action | Told]],
    ) -> "Offers":
        """Where the decision is a pick, that is the first action, and the only one of any thing."""
        if decision.pick:
            actions = [Action("", Choose(()), pick=decision.pick), *answers]
            return Offers(decision, actions, range(1, len(actions)), {}, {})
        actions, by_key, strays = list(answers), {}, {}
        for key in keys:
            if own := actions_for(key):
                by_key[key] = range(len(actions), len(actions) + len(own))
                actions += own
            if targets := {onto for action in own for onto in action.onto}:
                strays[key] = strays_of(key, targets)
        return Offers(decision, actions, range(len(answers)), by_key, strays)

    def of(self, key: str) -> list[Action]:
        return [self.actions[number] for number in self.by_key.get(key, ())]

    def ways(self) -> dict[Move, tuple[str, str]]:
        """For each legal move that a drag makes, from which key to which."""
        return {
            action.move: (key, action.onto[0])
            for key in self.by_key
            for action in self.of(key)
            if action.onto and not (action.refusal or action.pick or action.then)
        }

    @property
    def wants_a_tap(self) -> bool:
        """Whether a thing has a legal move that the answers lack."""
        answered = {self.actions[number].move for number in self.answers}
        own = (action for key in self.ready for action in self.of(key))
        return any(not one.refusal and one.move not in answered for one in own)

    @property
    def ready(self) -> list[str]:
        """What has a legal move of its own."""
        return [key for key in self.by_key if any(a.leads and not a.refusal for a in self.of(key))]
