"""The table as plain data. Boxes and lanes are numbered 1 to 3, as the rules number them."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self, TypeVar

from tutor.core.chance import Chance
from tutor.core.steps import Card, Step
from tutor.ultimate.cards import AnyCard, Catalogue, DigimonCard, Level, OptionCard

BOXES = LANES = (1, 2, 3)
HAND_LIMIT = 6
SLOTS = 3
MOST_STEPS = 2
STARTING_LP = 200

STAGES = ("start", "renewal", "actions", "plans")
"""How far a turn, a lane or a phase has come. Only a Preparation turn passes through all four."""

_Card = TypeVar("_Card", bound=Card)


def facing_box(box: int) -> int:
    """The opponent's box across from this one (UB 4-1)."""
    return 4 - box


class Bonus(NamedTuple):
    source: Card
    amount: int


class AttackChange(NamedTuple):
    source: Card
    letter: str


class Stack(NamedTuple):
    """A Child with its evolutions, top card first, and what holds for it this round."""

    cards: tuple[DigimonCard, ...]
    face_down: bool = False
    moved: bool = False
    steps: int = 0
    supported: bool = False
    bonuses: tuple[Bonus, ...] = ()
    """From Battle Options."""
    attack_change: AttackChange | None = None

    @property
    def top(self) -> DigimonCard:
        return self.cards[0]

    @property
    def level(self) -> Level:
        return self.cards[0].face.level


class Slot(NamedTuple):
    card: OptionCard
    used: bool = False


class Growing(NamedTuple):
    """A card in a Growing Card field. `mark` is "circle", "cross" or "named"."""

    card: AnyCard
    mark: str
    field: Level


class Attack(NamedTuple):
    """One side of a fight, with the source of every number (UB 7-22)."""

    card: DigimonCard
    opposing_type: str
    letter: str
    changed_by: Card | None
    """The Option that set the letter. Without one, the letter is the opposing type."""
    printed: int
    bonuses: tuple[Bonus, ...]
    guarded: bool = False
    """The opposing Guard makes it 0."""

    @property
    def unguarded(self) -> int:
        return max(0, self.printed + sum(bonus.amount for bonus in self.bonuses))

    @property
    def power(self) -> int:
        return 0 if self.guarded else self.unguarded


class Loss(NamedTuple):
    """LP that `player` loses: an `entry` of the lost-point row of `card`, or a tie's points."""

    player: int
    points: int
    card: DigimonCard | None = None
    entry: Level | None = None
    reductions: tuple[Bonus, ...] = ()

    @property
    def due(self) -> int:
        return max(0, self.points - sum(reduction.amount for reduction in self.reductions))


class Result(NamedTuple):
    """What comes of a lane. `kind` is "fight", "direct", "held" or "empty"."""

    kind: str
    attacks: tuple[Attack, ...] = ()
    """By seat, in a fight."""
    winner: int | None = None
    """Of a fight that is no tie."""
    losses: tuple[Loss, ...] = ()


@dataclass(slots=True)
class Side:
    """One player's cards. The top card of a pile is the last of its list."""

    lp: int
    boxes: list[Stack | None] = field(default_factory=lambda: [None, None, None])
    plans: list[tuple[DigimonCard, ...]] = field(default_factory=lambda: [(), (), ()])
    slots: list[Slot] = field(default_factory=list)
    hand: list[AnyCard] = field(default_factory=list)
    net_ocean: list[AnyCard] = field(default_factory=list)
    dark_area: list[AnyCard] = field(default_factory=list)
    support: DigimonCard | None = None
    marker: AnyCard | None = None
    growing: tuple[Growing, ...] = ()

    def copy(self) -> "Side":
        return Side(
            self.lp,
            self.boxes[:],
            self.plans[:],
            self.slots[:],
            self.hand[:],
            self.net_ocean[:],
            self.dark_area[:],
            self.support,
            self.marker,
            self.growing,
        )

    def stack(self, box: int) -> Stack:
        """The stack in a box that is known to have one."""
        stack = self.boxes[box - 1]
        assert stack is not None
        return stack

    def occupied(self) -> list[int]:
        return [box for box in BOXES if self.boxes[box - 1]]

    def in_hand(self, card_id: int) -> AnyCard | None:
        for card in self.hand:
            if card.id == card_id:
                return card
        return None

    def in_slot(self, card_id: int) -> Slot | None:
        for slot in self.slots:
            if slot.card.id == card_id:
                return slot
        return None

    def take(self, card_id: int, kind: type[_Card]) -> _Card:
        """Remove a card that is known to be in the hand."""
        card = self.in_hand(card_id)
        assert card is not None
        self.hand.remove(card)
        assert isinstance(card, kind)
        return card

    def draw(self, most: int = HAND_LIMIT) -> tuple[AnyCard, ...]:
        """As many of those cards as the hand limit (UB 0-3) and the Net Ocean allow."""
        count = min(most, HAND_LIMIT - len(self.hand), len(self.net_ocean))
        cards = tuple(self.net_ocean.pop() for _ in range(count))
        self.hand += cards
        return cards

    def cards(self) -> Iterator[AnyCard]:
        """Every card, wherever it is."""
        for stack, plan in zip(self.boxes, self.plans, strict=True):
            yield from (*(stack.cards if stack else ()), *plan)
        yield from (entry.card for entry in self.slots)
        yield from (entry.card for entry in self.growing)
        yield from (*self.hand, *self.net_ocean, *self.dark_area)
        yield from (card for card in (self.support, self.marker) if card)


@dataclass(slots=True)
class State:
    """A copy taken at any decision runs on from it.

    The exception is the choice of a payment, where it goes back to the move that was being paid.
    """

    sides: tuple[Side, Side]
    catalogue: Catalogue
    chance: Chance
    starting_lp: int = STARTING_LP
    phase: str = "setup"
    stage: str = "start"
    round: int = 1
    first: int = 0
    first_agreed: bool = False
    """The players have settled who starts, so setup doesn't compare the starters."""
    active: int = 0
    lane: int = 1
    passes: int = 0
    """In a row, in the open Option window."""
    results: tuple[Result, ...] = ()
    """Of the lanes that this round's Battle Phase has decided."""
    winner: int | None = None
    causes: Mapping[Card | int, Step] = field(default_factory=dict, compare=False)
    """This round's latest step of each lane, and of each card that bears on a fight."""
    first_because: Step | None = field(default=None, compare=False)
    last_loss: Step | None = field(default=None, compare=False)

    def note(self, about: Card | int, step: Step) -> Step:
        """Copies share `causes`, so it is replaced."""
        self.causes = {**self.causes, about: step}
        return step

    def copy(self) -> Self:
        sides = self.sides[0].copy(), self.sides[1].copy()
        return replace(self, sides=sides, chance=Chance(self.chance.seed))

    @property
    def side(self) -> Side:
        """Of the player who is to act."""
        return self.sides[self.active]

    @property
    def order(self) -> tuple[int, int]:
        return self.first, 1 - self.first

    def box_in(self, lane: int, seat: int) -> int:
        """UB 4-1: the boards are mirrored. Given a box, this likewise gives its lane."""
        return lane if seat == self.first else facing_box(lane)

    def stack_in(self, lane: int, seat: int) -> Stack | None:
        return self.sides[seat].boxes[self.box_in(lane, seat) - 1]


def distinct(cards: Iterable[_Card]) -> list[_Card]:
    """The first copy of each number: a choice between copies is no choice."""
    firsts: dict[str, _Card] = {}
    for card in cards:
        firsts.setdefault(card.number, card)
    return list(firsts.values())
