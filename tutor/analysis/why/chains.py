"""The chain that led to a step, or to a number on the table."""

from collections import deque
from collections.abc import Sized
from typing import Any

from tutor.analysis.games import REASONS
from tutor.analysis.why.remarks import Link, remark
from tutor.core.causes import chain
from tutor.core.steps import Step
from tutor.scenarios.table import Table

MOST_CHANGES = 6


def of_step(table: Table, step: Step, depth: int = 0) -> list[Link]:
    links = []
    for cause in chain(step):
        links.append(Link(cause, depth))
        depth += 1
        if parts := REASONS[table.kind.game].behind(table.match, cause):
            return links + [Link(said, depth + below) for said, below in parts]
    return links


def is_count(table: Table, key: str) -> bool:
    """The keys are `memory`, and a seat with an area, such as `0.security`."""
    seat, _, name = key.rpartition(".")
    return name in REASONS[table.kind.game].counts and seat in (
        ("",) if name == "memory" else ("0", "1")
    )


def of_count(table: Table, key: str, shown: int) -> list[Link]:
    """Its latest changes within that many steps, the newest first, each with its chain."""
    match, (seat, _, name) = table.match, key.rpartition(".")

    def count(state: Any) -> int:
        view: Any = table.kind.view(state, table.viewer)
        if not seat:
            return int(-view.memory if table.viewer else view.memory)
        value = getattr(view.sides[int(seat)], name)
        return len(value) if isinstance(value, Sized) else int(value)

    rule = REASONS[table.kind.game].counts[name]
    start = value = count(match.checkpoints[0].restore())
    changes: deque[tuple[Step, int, int]] = deque(maxlen=MOST_CHANGES + 1)
    states = (state for item, state in match.replay() if isinstance(item, Step))
    for step, state in zip(match.steps[:shown], states, strict=False):
        if (now := count(state)) != value:
            changes.appendleft((step, value, now))
            value = now
    links = []
    kind = "count" if seat else "memory"
    for step, before, after in list(changes)[:MOST_CHANGES]:
        links.append(Link(remark(step.rule, f"{kind}-changed", before=before, after=after)))
        links += of_step(table, step, 1)
    if len(changes) <= MOST_CHANGES:
        links.append(Link(remark(rule, f"{kind}-at-start", count=start)))
    return links
