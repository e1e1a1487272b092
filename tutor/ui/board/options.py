"""What a host says about its board. Any field may change at any time."""

from collections.abc import Callable, Collection
from dataclasses import dataclass

from tutor.core.steps import Step
from tutor.scenarios.table import Table, Told
from tutor.ui.panel import Panel

Policy = Callable[[Table], str | None]
"""The move for the seat that is to decide, as text. None leaves the game where it is."""


@dataclass
class Options:
    seats: tuple[int, ...] = (0,)
    """Played at this screen. With both and hidden cards, the device is handed over."""
    opponent: Policy | None = None
    """Moves for the other seats. Without it, their moves arrive from outside."""
    answers_for_opponent: Callable[[Table], bool] | None = None
    """Whether the opponent's present question is put to this screen instead."""
    names: tuple[str, str] | None = None
    first_step: int | None = None
    """How many steps count as shown when the board opens. None is all of them."""
    undo: bool = True
    settled_answers: int = 0
    """How many of the game's first answers no undo takes back."""
    concede: bool = False
    offers_misses: bool = False
    """Offers "Why not?" by itself when an effect of the player who is asked has just missed."""
    graphs: bool = False
    end_screen: bool = True
    plays_on: bool = False
    """Steps play by themselves from the start. After a move at this screen they always do."""
    reading_pace: bool = True
    """With no seats, each step stays until its sentence can be read."""
    stops_at: Callable[[Step], bool] | None = None
    """Where playing waits for Next, and the note is drawn again. It is asked ahead of time."""
    follows_steps: bool = False
    """Python hears of every step that is shown, and not only of stops and of the last."""
    locked: bool = False
    """No moves and no undo. Reading cards and stepping still work."""
    highlight: Collection[str] = ()
    """Card numbers, piece labels, "memory", or areas such as "you.security"."""
    hint: str | None = None
    """A move, whose cards and button stand out. Making any move clears it."""

    note: Panel | None = None
    """The host's own text and buttons, inside the one screen."""
    tools: Panel | None = None
    """A button beside the sentence."""
    menu: Panel | None = None
    ending: Panel | None = None
    """Shown on the end-of-game screen."""

    allows: Callable[[str], bool] = lambda text: True
    """Asked before a legal move of this screen is made. False holds the move back."""
    moved: Callable[[str, int], None] | None = None
    """A move and its seat, the opponent's too, before any of its steps is shown."""
    refused: Callable[[str, Told], None] | None = None
    tapped: Callable[[str], None] | None = None
    """Gets the key of each tap, which then selects nothing: an id, "memory", or "0.security"."""
    shown: Callable[[], None] | None = None
    """All steps have been shown, and the opponent has no move to add."""
    rewound: Callable[[], None] | None = None
    """After an undo or a change of branch."""
