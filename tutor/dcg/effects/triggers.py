"""Which effects a happening sets off (CR 15-4-2, 15-5)."""

from collections.abc import Sequence
from functools import cache
from typing import Any, Literal

from tutor.dcg.definitions import Definition
from tutor.dcg.effects import queries, situation
from tutor.dcg.effects.context import Cause, Context, Happening, Telling
from tutor.dcg.rules.lookup import entries
from tutor.dcg.rules.printed import card_fits
from tutor.dcg.state import Card, Held, Piece, State, Thing
from tutor.dcg.terms import Origin
from tutor.dcg.trees import once_per_node
from tutor.dcg.trees.abilities import CausedBy, Effect, Event, Keyword, Persistent, When
from tutor.dcg.trees.grants import Gains, TreatAs
from tutor.dcg.trees.guises import NamesOfSources
from tutor.dcg.trees.targets import DIGIMON, THIS_CARD, Like, Pieces, Player, Ref

_ABOUT_A_LOOSE_CARD = {
    "would-play", "would-digivolve", "would-use", "would-link", "card-trashed", "digi-burst",
}  # fmt: skip
Mismatch = Literal["player", "cause", "zone", "other", "card", "breeding", "subject", "condition"]
"""The part of a trigger condition that a happening doesn't meet."""


def announce(
    state: State, event: Event, pieces: Sequence[Piece] = (), *, on: Telling, **details: Any
) -> None:
    """Let effects trigger. They wait until the current rule or effect is done (15-8-3-2)."""
    if event in state.vocabulary.keys and may_be_heard(state, event, pieces):
        happening = Happening(event, pieces, on=on, **details)
        state.triggered += witnessed(state, happening, set_off_by(state, happening))
    elif state.witness:
        state.witness(Happening(event, pieces, on=on, **details), [])


def witnessed(state: State, happening: Happening, triggered: list[Context]) -> list[Context]:
    """For a happening that is real, and not just foreseen."""
    if state.witness:
        state.witness(happening, triggered)
    return triggered


def may_be_heard(state: State, event: Event, pieces: Sequence[Piece]) -> bool:
    """False where no effect with that timing is anywhere near."""
    if event in state.earshot.keys or event in _ABOUT_A_LOOSE_CARD:
        return True
    for piece in pieces:
        if event in piece.abilities:
            return True
    return event in state.vocabulary.gained and _may_be_gained(state, event)


def _may_be_gained(state: State, event: Event) -> bool:
    return queries.may_be_granted(state, None, "Gains " + event)


def set_off_by(state: State, happening: Happening) -> list[Context]:
    """Each effect once, however many things it happened to (15-5-2)."""
    event, found = happening.event, []
    contexts = listeners(state, event, happening)
    if event in _ABOUT_A_LOOSE_CARD:
        contexts += _of_loose_cards(state, happening)
    for context in contexts:
        effect = context.effect
        if not in_its_turn(context) or (effect.per_turn and is_used_up(context)):
            continue
        context.happening = happening
        for timing in effect.timings:
            if timing.event == event and not mismatch(timing, happening, context):
                context.timing, context.because = timing, happening.step_for(context.that)
                for value in effect.fixed_at_trigger:
                    context.fixed[value] = queries.amount(value, context)
                found.append(context)
                break
    return found


def within_earshot(state: State, happening: Happening) -> list[Context]:
    """All with its timing, whether or not it sets them off."""
    contexts = listeners(state, happening.event)
    if happening.event in _ABOUT_A_LOOSE_CARD:
        contexts += _of_loose_cards(state, happening)
    return contexts


def listeners(
    state: State, event: Event, happening: Happening | None = None, player: int | None = None
) -> list[Context]:
    """The effects with that timing whose cards are where they work.

    Some that the happening can't set off, or that aren't the player's, may be left out.
    """
    found = []
    gainable = event in state.vocabulary.gained and _may_be_gained(state, event)
    for piece in state.pieces() if gainable else _with_the_timing(state, event, happening):
        if player != 1 - piece.owner:
            for one in queries.held(state, piece, event):
                effect = one.ability
                assert isinstance(effect, Effect)
                if happening and _is_about_others(effect, one.card, piece, happening):
                    continue
                if situation.works_in(effect.place, piece):
                    found.append(context_of(state, one, piece))
    for lasting in state.lasting if gainable else ():
        if isinstance(lasting.on, Player) and f"Gains {event}" in lasting.keys:
            assert isinstance(lasting.grant, Gains)
            gained = Held(lasting.grant.ability, lasting.source.card, "gained", None)
            found.append(context := context_of(state, gained, None))
            context.anchor, context.given_by = None, lasting
    if event in state.vocabulary.off_field and event not in _ABOUT_A_LOOSE_CARD:
        for one in situation.off_field(state, event):
            found.append(context_of(state, one, None))
    return found


def _with_the_timing(state: State, event: Event, happening: Happening | None) -> list[Piece]:
    """Without those that have it only for what happens to themselves, unless this does."""
    found = []
    is_about_one = happening and len(happening.pieces) < 2 and event not in state.earshot.keys
    for piece in happening.pieces if happening and is_about_one else state.pieces():
        if event in piece.abilities and (
            event in piece.overheard or not happening or piece in happening.pieces
        ):
            found.append(piece)
    return found


def _is_about_others(effect: Effect, card: Card, piece: Piece, happening: Happening) -> bool:
    """The commonest kinds of `mismatch`, which need no context."""
    for timing in effect.timings:
        if timing.event == happening.event:
            subject = timing.subject
            if isinstance(subject, Ref):
                if piece in happening.pieces if subject.name == "this" else card in happening.cards:
                    return False
            elif timing.whose != ("opponent" if happening.player == piece.owner else "you"):
                return False
    return True


def context_of(state: State, held: Held, piece: Piece | None) -> Context:
    effect, card, origin, keyword = held
    assert isinstance(effect, Effect)
    context = Context(state, (piece or card).owner, card, piece, effect, origin, keyword)
    context.anchor = None if piece else card
    return context


def in_its_turn(context: Context) -> bool:
    return situation.is_during(context.effect.during, context.state, context.player)


def is_used_up(context: Context) -> bool:
    """15-14-1-2."""
    if context.effect.per_turn is None:
        return False
    return context.state.uses.get(context.use_key, 0) >= uses_allowed(context)


def uses_allowed(context: Context) -> int:
    """A Digimon that has gained an effect twice has two effects, each with its own limit."""
    effect, piece = context.effect, context.piece
    assert effect.per_turn
    if piece is None or context.origin not in ("gained", "borrowed", "succession"):
        return effect.per_turn
    held = queries.held(context.state, piece, effect.timings[0].event)
    copies = sum(one.card is context.card and one.ability == effect for one in held)
    return effect.per_turn * max(copies, 1)


def _of_loose_cards(state: State, happening: Happening) -> list[Context]:
    """What a card says about being played, digivolved into or trashed."""
    event, found = happening.event, []
    is_inherited = happening.out_of == "under" and not event.startswith("would-")
    origin: Origin = "inherited" if is_inherited else "own"
    for card in happening.cards:
        for effect, keyword in _about_itself(card.definition, event, origin):
            if effect.place in ("battle", happening.out_of) and card not in happening.face_down:
                found.append(context_of(state, Held(effect, card, origin, keyword), None))
    if event in state.vocabulary.off_field:
        for one in situation.off_field(state, event):
            assert isinstance(one.ability, Effect)
            if not _speaks_of_its_card(one.ability):
                found.append(context_of(state, one, None))
    return found


@cache
def _about_itself(
    card: Definition, event: Event, origin: Origin
) -> Sequence[tuple[Effect, Keyword | None]]:
    halves = filter(None, (card, card.option_side))
    filed = (entry for half in halves for entry in getattr(entries(half), origin))
    return tuple(
        (effect, keyword)
        for key, effect, keyword in filed
        if key == event and _speaks_of_its_card(effect)
    )


@once_per_node
def _speaks_of_its_card(effect: Effect) -> bool:
    return any(timing.subject == THIS_CARD for timing in effect.timings)


def mismatch(timing: When, happening: Happening, context: Context) -> Mismatch | None:
    if timing.whose != "any" and happening.player not in context.seats(timing.whose):
        return "player"
    if timing.cause and not _is_caused(timing.cause, happening.cause, context.player):
        return "cause"
    if timing.out_of and timing.out_of != happening.out_of:
        return "zone"
    other = happening.other
    if timing.other and not (other and queries.fits(other, timing.other, context)):
        return "other"
    cards = _fitting_cards(timing.card, happening, context) if timing.card else [*happening.cards]
    if timing.card and not cards:
        return "card"
    that: Sequence[Thing]
    if isinstance(timing.subject, Pieces):
        that = [p for p in happening.pieces if queries.includes(timing.subject, p, context)]
        if happening.as_tamer:
            that = [] if timing.subject.like.kinds == DIGIMON else that
        elif not that and happening.event == "would-digivolve":
            that = [p for p in happening.pieces if _fits_as_digimon(timing.subject, p, context)]
    elif timing.subject and timing.subject.name == "this":
        that = [context.piece] if context.piece and context.piece in happening.pieces else []
    elif happening.event != "hatched" and any(p.area == "breeding" for p in happening.pieces):
        return "breeding"  # 3-4-7-6
    else:
        that = [c for c in cards if c is context.card] if timing.subject else cards
    context.that = that
    if timing.subject and not that:
        return "subject"
    return None if timing.given is None or queries.holds(timing.given, context) else "condition"


def _fitting_cards(like: Like, happening: Happening, context: Context) -> list[Card]:
    cards = [card for card in happening.cards if queries.fits(card, like, context)]
    if cards or happening.event not in ("would-digivolve", "digivolved"):
        return cards
    return [card for card in happening.cards if _fits_on_top(card, like, happening, context)]


def _fits_on_top(card: Card, like: Like, happening: Happening, context: Context) -> bool:
    """With the names that it takes from the cards beneath it, even before it is there (Q2902)."""
    guise = card.definition
    if "NamesOfSources" not in context.state.vocabulary.keys:
        return False
    standing = (one for one in guise.abilities if isinstance(one, Persistent))
    for grant in [grant for one in standing for grant in one.grants]:
        if isinstance(grant, NamesOfSources):
            for piece in happening.pieces:
                shown = (c.definition for c in piece.cards if c not in piece.face_down)
                for source in (one for one in shown if card_fits(one, grant.like)):
                    for name in (source.name, *source.other_names):
                        guise = situation.treated(guise, TreatAs(name=name))
    return guise is not card.definition and card_fits(guise, like)


def _fits_as_digimon(group: Pieces, piece: Piece, context: Context) -> bool:
    """For a Tamer that would digivolve "as if" it were a Digimon."""
    assert context.happening
    if as_if := context.happening.as_if:
        with situation.as_digimon(piece, as_if.level, as_if.colors):
            return queries.includes(group, piece, context)
    for way in context.happening.cards[0].definition.requirements:
        if way.as_level and queries.fits(piece, way.base, context):
            with situation.as_digimon(piece, way.as_level):
                if queries.includes(group, piece, context):
                    return True
    return False


def _is_caused(wanted: CausedBy, cause: Cause, player: int) -> bool:
    own = cause.is_effect_of(player)
    match wanted:
        case "your-effect":
            return own
        case "opponent-effect":
            return cause.kind == "effect" and not own
        case "not-your-effect":
            return not own
        case "not-digixros":
            return not cause.for_digixros
        case "not-battle":
            return cause.kind != "battle"
        case "not-your-effect-or-battle":
            return not own and cause.kind != "battle"
    return cause.kind == wanted
