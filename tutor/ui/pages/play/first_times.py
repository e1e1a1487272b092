"""A game stops at a keyword's step the first time that this browser meets the keyword.

Ultimate Battle has few keywords, so it also stops at the rules that a fight doesn't make obvious.
"""

from tutor.core.steps import Step
from tutor.dcg.events.attacks import CheckCount
from tutor.dcg.words.routine import is_routine
from tutor.scenarios.table import Table
from tutor.ui.storage import Storage
from tutor.ultimate.events.evolution import UbMass, UbSupported, UbUsesMobility
from tutor.ultimate.events.lanes import UbAttack, UbGuarded, UbLostFight, UbLostTie

KEY = "play-keywords-met-1"
"""Their sections of the rules, one a line."""
_ULTIMATE = (UbAttack, UbGuarded, UbLostFight, UbLostTie, UbMass, UbSupported, UbUsesMobility)


class FirstTimes:
    def __init__(self, table: Table, storage: Storage) -> None:
        self._table, self._storage = table, storage
        self._met_before = set(storage.get(KEY, "").splitlines())

    def is_one(self, step: Step) -> bool:
        keyword = _keyword_of(step)
        if keyword is None or keyword in self._met_before:
            return False
        return step is next(one for one in self._table.match.steps if _keyword_of(one) == keyword)

    def remember(self, shown: int) -> None:
        known = set(self._storage.get(KEY, "").splitlines())
        met = set(filter(None, map(_keyword_of, self._table.match.steps[:shown])))
        if met - known:
            self._storage[KEY] = "\n".join(sorted(met | known))


def _keyword_of(step: Step) -> str | None:
    """The number of checks shows on the table, and belongs to a plain attack."""
    if isinstance(step.event, _ULTIMATE):
        return step.rule
    if not step.rule.startswith("CR 16-") or is_routine(step) or isinstance(step.event, CheckCount):
        return None
    return "-".join(step.rule.split("-")[:2])
