"""One effect at work, and the happening that set it off."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import Literal, NamedTuple

from tutor.core import steps
from tutor.dcg.state import Card, Lasting, Piece, Source, State, Thing
from tutor.dcg.terms import Destination, KeywordName, Kind, Origin, Side, Zone
from tutor.dcg.trees.abilities import Effect, Event, Keyword, When
from tutor.dcg.trees.actions import Prevent, ReduceCost
from tutor.dcg.trees.grants import TreatAs
from tutor.dcg.trees.targets import Amount, Chosen, Ref, Result

NO_EFFECT = Effect((), ())
_result, _chosen = cache(Result), cache(Chosen)


class Cause(NamedTuple):
    kind: Literal["rule", "zero-dp", "battle", "effect"]
    player: int | None = None
    keyword: KeywordName | None = None
    effect: Context | None = None
    for_digixros: bool = False

    def is_effect_of(self, player: int) -> bool:
        return self.kind == "effect" and self.player == player


BY_RULE = Cause("rule")
IN_BATTLE = Cause("battle")


Telling = steps.Step | Mapping[Piece, steps.Step | None] | None
"""The step that tells of a happening, or one for each piece. With None, the effect at work does."""


@dataclass(slots=True)
class Happening:
    """Something that happened, or would. Immediate-type effects change one that would."""

    event: Event
    pieces: Sequence[Piece] = ()
    cards: Sequence[Card] = ()
    player: int | None = None
    cause: Cause = BY_RULE
    other: Piece | None = None
    out_of: Zone | None = None
    to: Destination | None = None
    any_color: bool = False
    with_others: Sequence[Card] = ()
    """The other cards that one effect plays at the same time."""
    dna: bool = False
    as_if: TreatAs | None = None
    """What an effect lets the Tamer count as that digivolves."""
    as_tamer: bool = False
    """A Tamer digivolves, and doesn't count as a Digimon for that."""
    way_is_closed: bool = False
    """It goes by a requirement that an effect has yet to open."""
    cost: int | None = None
    """What is to be paid, so far. None where nothing is paid."""
    later_discount: int = 0
    """What materials will take off after the effects."""
    replaced: bool = False
    face_down: Sequence[Card] = ()
    """Those of the cards that had no information when it happened (4-7-9)."""
    lacking: Sequence[Thing] = ()
    """The materials that it was declared with and only an effect makes available (1-3-11-4)."""
    underlay: Sequence[Card] = ()
    """What effects have placed under the card that would be played. It lies aside till then."""
    on: Telling = None

    def step_for(self, things: Sequence[Thing]) -> steps.Step | None:
        """The step that tells how it happened to the first of these."""
        if self.on is None or isinstance(self.on, steps.Step):
            return self.on
        return next((self.on[one] for one in (*things, *self.on) if isinstance(one, Piece)), None)


class EffectAtHand(NamedTuple):
    """An effect as steps and questions name it."""

    card: steps.Card
    """The card that prints it."""
    host: steps.Card | None
    """The piece that has it."""
    effect: Effect
    keyword: Keyword | None
    origin: Origin


@dataclass(slots=True, eq=False)
class Context:
    state: State
    player: int
    card: Card
    piece: Piece | None = None
    effect: Effect = NO_EFFECT
    origin: Origin = "own"
    keyword: Keyword | None = None
    timing: When | None = None
    happening: Happening | None = None
    that: Sequence[Thing] = ()
    bound: dict[Ref, Sequence[Thing]] = field(default_factory=dict)
    """What each `Result` and `Chosen` stands for."""
    done: dict[str, bool] = field(default_factory=dict)
    """Whether the action of each name happened."""
    binding: str | None = None
    """The name of the action at work."""
    fixed: dict[Amount, int] = field(default_factory=dict)
    """Amounts that were settled before the action that uses them."""
    anchor: Card | None = None
    """Off the field, the card that must stay where it is for the effect to activate (15-4-4-3)."""
    lost: bool = False
    gave_up_its_piece: bool = False
    """The effect itself took its piece off the field."""
    given_by: Lasting | None = None
    """For an effect that a player has gained."""
    unsaid: list[steps.Step] = field(default_factory=list)
    """Steps that wait until the effect does something, since it may yet be declined."""
    because: steps.Step | None = None
    """The cause of its next step: what set it off, then its triggering, then its activation."""
    begun: bool = False
    committed: bool = False
    """The player has declared it, or needs it to pay, so its first offer is taken."""
    suspended: Sequence[Piece] = ()
    """Those that it has suspended so far."""
    paying: bool = False
    bursting: bool = False
    """What is being paid is the cost of <Digi-Burst>."""
    _at_hand: EffectAtHand | None = field(default=None, init=False, repr=False)

    def seats(self, side: Side) -> tuple[int, ...]:
        if side == "any":
            return self.state.active, 1 - self.state.active
        return (self.player,) if side == "you" else (1 - self.player,)

    @property
    def this_card(self) -> Card:
        """An effect that a Digimon only borrows speaks of that Digimon's own card."""
        borrowed = self.keyword or self.origin in ("gained", "succession", "borrowed")
        return self.piece.top if self.piece and borrowed else self.card

    @property
    def has_lost_its_piece(self) -> bool:
        """Another effect removed it halfway, so its DP and stack can't be read any more (Q7191)."""
        is_gone = self.piece is not None and self.piece.area is None
        return is_gone and self.begun and not (self.anchor or self.gave_up_its_piece)

    @property
    def is_hidden(self) -> bool:
        """An effect in the hand stays unknown until its card is revealed for it (15-14-2-1)."""
        if self.effect.place != "hand" or self.begun or self.committed:
            return False
        return self.card not in self.state.declared

    @property
    def comes_too_late(self) -> bool:
        """It would save what is saved already, or cut a cost that is none."""
        kinds, happening = self.effect.node_types, self.happening
        if happening and Prevent in kinds:
            return not any(piece in happening.pieces for piece in self.that)
        return happening is not None and ReduceCost in kinds and happening.cost is None

    @property
    def cause(self) -> Cause:
        return Cause("effect", self.player, self.keyword.name if self.keyword else None, self)

    @property
    def use_key(self) -> tuple[int | None, Card, int]:
        return self.piece.id if self.piece else None, self.card, self.effect.id

    @property
    def at_hand(self) -> EffectAtHand:
        host, known = self.piece.face if self.piece else None, self._at_hand
        if known is None or known.host is not host:
            known = EffectAtHand(self.card, host, self.effect, self.keyword, self.origin)
            self._at_hand = known
        return known

    def acted_on(self, things: Sequence[Thing]) -> None:
        """Say what the action at work was done to, where that isn't just what it chose."""
        if self.binding:
            self.bound[_result(self.binding)] = things
            if things and isinstance(things[0], Piece):
                self.bound[_chosen(self.binding)] = things

    def leave(self, part: steps.Step) -> None:
        """The part of the effect that this step began is over, and causes nothing more."""
        if self.because is part:
            self.because = part.cause

    def source(self, kinds: tuple[Kind, ...]) -> Source:
        return Source(self.card, self.player, self.piece.id if self.piece else None, kinds)


def seen_from(state: State, thing: Thing) -> Context:
    """For reading a card's own requirements, which are no effect."""
    if isinstance(thing, Piece):
        return Context(state, thing.owner, thing.top, thing)
    return Context(state, thing.owner, thing)
