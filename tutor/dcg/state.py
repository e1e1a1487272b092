"""Everything on the table, as plain data (CR chapter 3)."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, fields
from itertools import islice
from operator import attrgetter
from typing import TYPE_CHECKING, Any, NamedTuple, TypeAlias

from tutor.core import steps
from tutor.core.chance import Chance
from tutor.dcg.definitions import Definition
from tutor.dcg.rules.lookup import (
    INFORMATION_CHANGES,
    Earshot,
    Entries,
    Entry,
    Vocabulary,
    entries,
    lent,
    overheard,
    vocabulary,
)
from tutor.dcg.rules.printed import areas_at_home, card_fits
from tutor.dcg.terms import Area, AttackStage, Kind, Origin, Phase, Pile
from tutor.dcg.trees.abilities import Ability, Keyword
from tutor.dcg.trees.actions import Later
from tutor.dcg.trees.grants import Grant
from tutor.dcg.trees.targets import Pieces, Player

if TYPE_CHECKING:
    from tutor.dcg.effects.context import Context, Happening


@dataclass(frozen=True, slots=True, eq=False)
class Card(steps.Card):
    definition: Definition
    owner: int


class Held(NamedTuple):
    """An ability that a piece has, and the card that prints it."""

    ability: Ability
    card: Card
    origin: Origin
    keyword: Keyword | None


class Piece:
    """A Digimon, Tamer or Option on the field. It stays the same piece as it digivolves (3-4-5).

    One that has left keeps its cards, so that effects can refer to how it was (15-8-3-9-4).
    """

    __slots__ = (
        "abilities", "area", "arrival", "arrived", "at_home", "cards", "definition", "departure",
        "earshot", "face", "face_down", "id", "label", "last_seen", "links", "overheard",
        "owner", "placed_by_effect", "stacked", "suspended", "top", "xrosed",
    )  # fmt: skip

    def __init__(
        self, piece_id: int, cards: tuple[Card, ...], area: Area, arrived: int, earshot: Earshot
    ) -> None:
        self.id = piece_id
        self.owner = cards[0].owner
        self.earshot = earshot
        """That of its table."""
        self.area: Area | None = area
        self.arrived = arrived
        """The turn in which it was placed on the field."""
        self.arrival: steps.Step | None = None
        """The step in which it was played, or last digivolved."""
        self.departure: steps.Step | None = None
        self.last_seen: Definition | None = None
        """Once it has left: what it counted as just before, in a game where effects change that."""
        self.suspended = False
        self.label: str | None = None
        self.placed_by_effect: Card | None = None
        self.xrosed = 0
        """How many cards it took for a DigiXros when it was played."""
        self.face_down: frozenset[Card] = frozenset()
        self.links: tuple[Card, ...] = ()
        self.restack(cards)

    def restack(self, cards: tuple[Card, ...]) -> None:
        """Set its cards, top first. Call it after a change of `links` or `face_down` too."""
        self.cards = cards
        self.top = top = cards[0]
        self.definition = top.definition
        self.face = steps.Card(self.id, top.number, top.name)
        """What steps say of it."""
        self.abilities: dict[str, list[Held]] = {}
        self.overheard: frozenset[str] = frozenset()
        if self.definition.abilities and top not in self.face_down:
            self._file(entries(top.definition).own, top, "own")
        for card in cards[1:]:
            if card.definition.inherited and card not in self.face_down:
                self._file(entries(card.definition).inherited, card, "inherited")
        for card in self.links:
            self._file(entries(card.definition).link, card, "link")
        if "Succession" in self.abilities:
            self._succeed()
        if "Borrows" in self.abilities:
            self._borrow()
        if self.overheard:
            self.earshot.keys |= self.overheard
        self.earshot.stirred = True
        is_readable = top not in self.face_down and INFORMATION_CHANGES not in self.abilities
        links = [card.definition for card in self.links] if self.links else ()
        self.at_home = areas_at_home(top.definition, *links) if is_readable else ()
        """The areas in which a rule check finds nothing, as far as its own cards decide that."""
        self.stacked = (
            self.id, self.owner, cards, top, top.definition, self.face, self.abilities,
            self.overheard, self.at_home,
        )  # fmt: skip
        """All of the above, which is replaced and never changed, for snapshots to share."""

    def _file(self, found: Iterable[Entry], card: Card, origin: Origin) -> None:
        for key, ability, keyword in found:
            self.abilities.setdefault(key, []).append(Held(ability, card, origin, keyword))
        if heard := overheard(card.definition, origin if origin in Entries._fields else "own"):
            self.overheard |= heard

    def _succeed(self) -> None:
        """16-47-1."""
        readable = [card for card in self.cards[1:] if card not in self.face_down]
        for held in self.abilities["Succession"]:
            assert isinstance(held.ability, Keyword)
            like = held.ability.specified[0]
            if card := next((c for c in readable if card_fits(c.definition, like)), None):
                own = entries(card.definition).own
                self._file((e for e in own if e.key != "Succession"), card, "succession")

    def _borrow(self) -> None:
        """15-15-2-1."""
        readable = [card for card in self.cards[1:] if card not in self.face_down]
        for held in self.abilities["Borrows"]:
            for card in readable:
                self._file(lent(card.definition, held.ability), card, "borrowed")

    def __repr__(self) -> str:
        return "/".join(card.number for card in self.cards)


Thing: TypeAlias = Card | Piece


@dataclass(slots=True)
class Areas:
    """One player's. Piles list their top card first."""

    hand: list[Card] = field(default_factory=list)
    deck: list[Card] = field(default_factory=list)
    eggs: list[Card] = field(default_factory=list)
    security: list[Card] = field(default_factory=list)
    trash: list[Card] = field(default_factory=list)
    revealed: list[Card] = field(default_factory=list)
    """Cards of the deck that an effect is showing (15-15-3-1)."""
    battle: list[Piece] = field(default_factory=list)
    breeding: list[Piece] = field(default_factory=list)

    def pile(self, name: Pile) -> list[Card]:
        pile: list[Card] = getattr(self, name)
        return pile


class Source(NamedTuple):
    """Whose effect something comes from."""

    card: Card
    player: int
    piece_id: int | None
    kinds: tuple[Kind, ...]


class Supply(NamedTuple):
    """What one effect makes available to a DigiXros, and how many of those may be taken."""

    things: list[Thing]
    most: int


class Lasting(NamedTuple):
    """A grant with an end: the number of a turn, "attack" or "battle"."""

    grant: Grant
    keys: tuple[str, ...]
    amount: int
    on: int | Pieces | Player
    """The id of a chosen piece (15-11-1), or all that fit at any moment (15-11-2)."""
    until: int | str
    source: Source
    step: steps.Step | None = None
    """That which gave it, unless it came with the starting position."""


class Scheduled(NamedTuple):
    later: Later
    due: int | str
    source: Source
    it: tuple[int, ...]
    step: steps.Step | None = None


@dataclass(slots=True)
class AttackInProgress:
    attacker: Piece
    target: Piece | None
    """None is the defending player."""
    stage: AttackStage = "declaration"
    pierced: bool = False
    ended: bool = False
    checked: Card | None = None
    checked_face_up: bool = False
    declared: steps.Step | None = None
    steered: steps.Step | None = None
    """The latest step that changed where it goes."""


class Earlier(NamedTuple):
    """An action that an earlier release began is ended with the cards as that one knew them."""

    card_list: str
    renewed: Callable[[State], State]
    """The same position with today's cards."""


@dataclass(slots=True)
class State:
    areas: tuple[Areas, Areas]
    cards: dict[int, Card]
    """By id. Games share it, so a token's arrival replaces it."""
    chance: Chance
    earshot: Earshot = field(default_factory=Earshot)
    face_up: set[Card] = field(default_factory=set)
    """Of the security cards."""
    lasting: list[Lasting] = field(default_factory=list)
    scheduled: list[Scheduled] = field(default_factory=list)
    uses: dict[tuple[int | None, Card, int], int] = field(default_factory=dict)
    """This turn's activations of [X Per Turn] effects, by piece, card and effect."""

    # These are replaced, never changed, so a snapshot takes them as they are.
    turn: int = 1
    active: int = 0
    phase: Phase = "main"
    memory: int = 0
    """Seen from seat 0."""
    first_undecided: bool = False
    winner: int | None = None
    next_id: int = 1
    vocabulary: Vocabulary = field(default_factory=lambda: vocabulary(set()))
    attacks: int = 0
    """Declared in this turn."""
    reactions: tuple[str, ...] = ()
    """The "block" and "counter" that the latest attack met."""
    digivolved_in: int = 0
    """The latest turn in which a Digimon digivolved in the battle area."""
    unchecked: bool = True
    """A rule check may find something, as after a card has come off a stack."""
    upheld: frozenset[tuple[int, Card]] = frozenset()
    """The bonuses that depend on DP and were in force just now, by piece and card (15-8-2-6-1)."""
    earlier: Earlier | None = None
    witness: Callable[[Happening, list[Context]], None] | None = None
    """In a replay that asks "why not?", it hears of each happening, and what that triggers."""

    # At a checkpoint, all of the following are empty.
    ending: bool = False
    crossing: steps.Step | None = None
    """The step that put the marker on the side of the player who is waiting."""
    attack: AttackInProgress | None = None
    battle: tuple[Piece, Thing] | None = None
    aside: list[Card] = field(default_factory=list)
    declared: list[Card] = field(default_factory=list)
    """Revealed to be played or digivolved into, and still in their pile."""
    searching: int | None = None
    """The seat that is looking through its security stack."""
    at_work: Context | None = None
    open_hand: int | None = None
    """The seat whose hand the opponent is looking at."""
    revealer: Context | None = None
    """The effect that is searching security or revealing cards of the deck."""
    overwriting: bool = False
    """An immediate-type effect is replacing what would happen (18-2-4)."""
    more_materials: dict[Card, list[Supply]] = field(default_factory=dict)
    """For a card that is being played, what effects have made available to its DigiXros."""
    triggered: list[Context] = field(default_factory=list)
    waiting: list[list[Context]] = field(default_factory=list)
    """Effects that triggered together, the newest group last."""
    interrupting: set[tuple[int | None, Card, int]] = field(default_factory=set)
    asked: set[tuple[Card, object]] = field(default_factory=set)
    """The unknown lasting lines that a player has dealt with since the last main-phase action."""
    spared: dict[Piece, Card] = field(default_factory=dict)
    """Pieces that the current effect doesn't affect, by the unknown text of that card."""
    deriving: set[tuple[int, str | Card]] = field(default_factory=set)
    loop: LoopWatch = field(default_factory=lambda: LoopWatch())

    def copy(self) -> State:
        """Of a start or a checkpoint."""
        return Snapshot(self)()

    def memory_of(self, player: int) -> int:
        return -self.memory if player else self.memory

    def pieces(self) -> list[Piece]:
        """All on the field, the turn player's first."""
        first, second = self.areas[self.active], self.areas[1 - self.active]
        return [*first.battle, *first.breeding, *second.battle, *second.breeding]

    def find(self, thing_id: int | None) -> Thing | None:
        if thing_id in self.cards:
            return self.cards[thing_id]
        for piece in self.pieces() if thing_id else ():
            if piece.id == thing_id:
                return piece
        return None

    def new_card(self, definition: Definition, owner: int) -> Card:
        card = Card(self.next_id, definition.number, definition.name, definition, owner)
        if definition.token:
            self.cards = dict(self.cards)
        self.cards[card.id] = card
        self.next_id += 1
        return card

    def new_piece(self, cards: tuple[Card, ...], area: Area = "battle") -> Piece:
        piece = Piece(self.next_id, cards, area, self.turn, self.earshot)
        self.next_id += 1
        getattr(self.areas[piece.owner], area).append(piece)
        return piece

    def learn_vocabulary(self) -> None:
        """Call it once the game's cards are all there."""
        self.vocabulary = vocabulary({card.definition for card in self.cards.values()})
        self.unchecked = True
        self.narrow_earshot()

    def narrow_earshot(self) -> None:
        """Forget the keys of what has left the field."""
        keys = self.vocabulary.off_field
        for piece in self.pieces():
            if piece.overheard:
                keys |= piece.overheard
        self.earshot.keys = keys


_FIELDS = [one.name for one in fields(State)]
_PLAIN = _FIELDS[_FIELDS.index("turn") : _FIELDS.index("witness")]
_PLAIN_VALUES = attrgetter(*_PLAIN)


class Snapshot:
    """A start or a checkpoint, packed into one list, with each collection after its size.

    A game keeps dozens, and as whole states they are most of what the garbage collector walks.
    """

    __slots__ = ("packed",)

    def __init__(self, state: State) -> None:
        one, two = state.areas
        packed: list[Any] = [
            state.cards, state.chance.seed, state.earshot.keys, *_PLAIN_VALUES(state),
            len(state.face_up), *state.face_up, len(state.lasting), *state.lasting,
            len(state.scheduled), *state.scheduled, len(state.uses), *state.uses.items(),
            len(one.hand), *one.hand, len(one.deck), *one.deck, len(one.eggs), *one.eggs,
            len(one.security), *one.security, len(one.trash), *one.trash,
            len(one.revealed), *one.revealed,
            len(two.hand), *two.hand, len(two.deck), *two.deck, len(two.eggs), *two.eggs,
            len(two.security), *two.security, len(two.trash), *two.trash,
            len(two.revealed), *two.revealed,
        ]  # fmt: skip
        for piece in one.battle + one.breeding + two.battle + two.breeding:
            packed += (
                piece.stacked, piece.area, piece.arrival, piece.arrived, piece.face_down,
                piece.label, piece.links, piece.placed_by_effect, piece.suspended, piece.xrosed,
            )  # fmt: skip
        self.packed = packed

    def __call__(self) -> State:
        """A state of its own, to play on."""
        values = iter(self.packed)
        cards, seed, heard, *plain = islice(values, 3 + len(_PLAIN))
        face_up, lasting, scheduled, uses, *piles = [
            list(islice(values, next(values))) for _ in range(16)
        ]
        areas, earshot = (Areas(*piles[:6]), Areas(*piles[6:])), Earshot(heard)
        for row in zip(*[values] * 10, strict=True):
            piece = Piece.__new__(Piece)
            (
                piece.stacked, piece.area, piece.arrival, piece.arrived, piece.face_down,
                piece.label, piece.links, piece.placed_by_effect, piece.suspended, piece.xrosed,
            ) = row  # fmt: skip
            (
                piece.id, piece.owner, piece.cards, piece.top, piece.definition, piece.face,
                piece.abilities, piece.overheard, piece.at_home,
            ) = piece.stacked  # fmt: skip
            piece.earshot, piece.departure, piece.last_seen = earshot, None, None
            side = areas[piece.owner]
            (side.battle if piece.area == "battle" else side.breeding).append(piece)
        changing = earshot, set(face_up), lasting, scheduled, dict(uses)
        return State(areas, cards, Chance(seed), *changing, *plain)


@dataclass(slots=True)
class LoopWatch:
    """What has happened since a player last had a free hand (18-3)."""

    count: int = 0
    seen: dict[object, int] = field(default_factory=dict)
    offers_taken: dict[int, int] = field(default_factory=dict)
    """For each seat, the `count` at which it last took an offer."""
    offers_end_at: int | None = None

    def reset(self) -> None:
        self.count, self.offers_end_at = 0, None
        if self.seen or self.offers_taken:
            self.seen, self.offers_taken = {}, {}


def face_of(thing: Thing) -> steps.Card:
    return thing.face if isinstance(thing, Piece) else thing
