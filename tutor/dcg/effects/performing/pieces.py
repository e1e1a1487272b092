"""Actions on pieces that stay where they are, or are deleted."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.core.decisions import Procedure
from tutor.core.steps import Step
from tutor.dcg.effects import queries
from tutor.dcg.effects.context import BY_RULE, Context, Happening
from tutor.dcg.effects.interrupts import interrupt
from tutor.dcg.effects.performing.gates import end_of
from tutor.dcg.effects.running import is_possible, is_within_reach, perform, works_on
from tutor.dcg.effects.selecting import affected, select, select_usable
from tutor.dcg.effects.triggers import announce, set_off_by
from tutor.dcg.events.effects import Forbidden, Given, GivenToAll, NothingToDo, Prevented
from tutor.dcg.events.pieces import AlreadySo, DeDigivolveStops, Turned
from tutor.dcg.rules import breeding, leaving, moving, tolls
from tutor.dcg.rules.choosing import declare
from tutor.dcg.rules.lookup import grant_keys
from tutor.dcg.state import Card, Lasting, Piece, Thing
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import Event
from tutor.dcg.trees.grants import Banned, Counted
from tutor.dcg.trees.targets import Amount, Choose, Per, Pieces, Player, Target

_LOWEST_DE_DIGIVOLVED = 4
_OWN_DIGIMON = do.Suspend(Choose(Pieces("you")))


@perform.register
def _(action: do.Delete, context: Context) -> Procedure[bool]:
    chosen = yield from select(_with_raised_limit(action.target, context), action, context)
    pieces = yield from affected(chosen, context)
    deleted = yield from leaving.delete(context.state, pieces, context.cause, "CR 4-15-1")
    context.acted_on(deleted)
    return bool(deleted) and (len(deleted) == len(chosen) or not context.paying)


def _with_raised_limit(target: Target, context: Context) -> Target:
    """15-15-4-1."""
    if isinstance(target, Choose) and target.total and target.total[0] == "dp":
        return replace(target, total=("dp", _raised(target.total[1], context)))
    group = target.among if isinstance(target, Choose) else target
    bound = group.like.dp if isinstance(group, Pieces) else None
    if not (isinstance(group, Pieces) and bound and bound.high is not None):
        return target
    limit = _raised(bound.high, context)
    if limit == bound.high:
        return target
    group = replace(group, like=replace(group.like, dp=replace(bound, high=limit)))
    return replace(target, among=group) if isinstance(target, Choose) else group


def _raised(limit: Amount, context: Context) -> Amount:
    """A limit that is no printed number stays as it is (15-15-4-3)."""
    if not (isinstance(limit, int) or (isinstance(limit, Per) and limit.plus)):
        return limit
    holders: list[Piece | int] = [context.player, *filter(None, [context.piece])]
    found = [one for on in holders for one in queries.granted(context.state, on, "DeletionLimit")]
    return queries.amount(limit, context) + sum(one.amount for one in found)


@perform.register
def _(action: do.Prevent, context: Context) -> Procedure[bool]:
    happening = context.happening
    assert happening
    kept = yield from select_usable(action.target, action, context)
    happening.pieces = [piece for piece in happening.pieces if piece not in kept]
    for piece in kept:
        assert isinstance(piece, Piece)
        yield Step("CR 15-8-5-2", Prevented(piece.face, would=happening.event))
    return bool(kept)


@works_on.register
def _(action: do.Prevent, thing: Thing, context: Context) -> bool:
    return context.happening is not None and thing in context.happening.pieces


@perform.register(do.Suspend)
@perform.register(do.Unsuspend)
@perform.register(do.DigisorbInstead)
def _turn(action: do.Targeted, context: Context) -> Procedure[bool]:
    suspending = not isinstance(action, do.Unsuspend)
    what: Banned = "suspend" if suspending else "unsuspend"
    if isinstance(action, do.DigisorbInstead) and context.happening:
        context.happening.replaced = True
        chosen = yield from select_usable(action.target, action, context)
    else:
        chosen = yield from select(action.target, action, context)
    turned = {}
    for piece in (yield from affected(chosen, context)):
        if piece.suspended == suspending:
            yield Step("CR 1-3-3", AlreadySo(piece.face, suspended=suspending))
        elif card := queries.ban(context.state, piece, what):
            yield Step("CR 15-1-3", Forbidden(piece.face, what, card))
        elif suspending or (yield from tolls.paid_for(context.state, [piece])):
            piece.suspended = suspending
            rule = "CR 4-13-1-2-1" if suspending else "CR 4-13-1-1-1"
            turned[piece] = Step(rule, Turned(piece.owner, piece.face, suspended=suspending))
            yield turned[piece]
    if turned and suspending:
        context.suspended = [*context.suspended, *turned]
    if turned:
        event: Event = "suspended" if suspending else "unsuspended"
        announce(context.state, event, list(turned), cause=context.cause, on=turned)
    return bool(turned)


@works_on.register(do.Suspend)
@works_on.register(do.Unsuspend)
@works_on.register(do.DigisorbInstead)
def _can_turn(action: do.Targeted, thing: Thing, context: Context) -> bool:
    suspending = not isinstance(action, do.Unsuspend)
    return (
        isinstance(thing, Piece)
        and thing.suspended != suspending
        and is_within_reach(thing, context)
        and not queries.ban(context.state, thing, "suspend" if suspending else "unsuspend")
    )


@perform.register
def _(action: do.Digisorb, context: Context) -> Procedure[bool]:
    happening = Happening("would-digisorb", player=context.player)
    yield from interrupt(context.state, happening)
    return happening.replaced or (yield from perform(_OWN_DIGIMON, context))


@is_possible.register
def _(action: do.Digisorb, context: Context, whole: bool) -> bool:
    others = set_off_by(context.state, Happening("would-digisorb", player=context.player))
    return is_possible(_OWN_DIGIMON, context, True) or any(
        is_possible(other.effect.actions[0], other, True) for other in others
    )


@perform.register
def _(action: do.Give, context: Context) -> Procedure[bool]:
    state, source, until = context.state, queries.source_of(context), end_of(action.until, context)
    if isinstance(until, str) and state.attack is None:
        return False
    sizes = [queries.amount(getattr(grant, "amount", 1), context) for grant in action.grants]
    grants = tuple(
        grant if not isinstance(grant, Counted) or grant.amount == n else replace(grant, amount=n)
        for grant, n in zip(action.grants, sizes, strict=True)
    )

    def remember(on: int | Pieces | Player, step: Step | None) -> None:
        for grant, size in zip(action.grants, sizes, strict=True):
            state.lasting.append(Lasting(grant, grant_keys(grant), size, on, until, source, step))

    if isinstance(action.target, Pieces | Player):
        # It reaches those that come later too (15-11-2-2).
        given = Step(
            "CR 15-11-2-1",
            GivenToAll(
                context.player, context.card, group=action.target, grants=grants, until=action.until
            ),
        )
        remember(action.target, given)
        yield given
        if isinstance(action.target, Pieces):
            yield from affected(queries.members(action.target, context), context)
        return True
    chosen = yield from select(action.target, action, context)
    for piece in chosen:
        if isinstance(piece, Piece):
            # An unaffected piece feels it as soon as it is affected again (15-15-5-2).
            first = len(state.lasting)
            remember(piece.id, context.because)
            if (yield from affected([piece], context)):
                given = Step(
                    "CR 15-11-1-1",
                    Given(
                        context.player,
                        context.card,
                        piece.face,
                        holder=piece.owner,
                        grants=grants,
                        until=action.until,
                    ),
                )
                state.lasting[first:] = [one._replace(step=given) for one in state.lasting[first:]]
                yield given
    return bool(chosen)


@is_possible.register
def _(action: do.Give, context: Context, whole: bool) -> bool:
    target = action.target
    return isinstance(target, Pieces | Player) or bool(queries.members(target, context))


@perform.register
def _(action: do.DeDigivolve, context: Context) -> Procedure[bool]:
    state = context.state
    chosen = yield from select(action.target, action, context)
    count = action.count
    if chosen and count > 1:
        numbers = range(1, count + 1)
        count = yield from declare(
            state, context.player, numbers, "CR 16-12-1", "de-digivolve", card=context.card
        )
    done = False
    for piece in (yield from affected(chosen, context)):
        if forbidden := _kept_whole(piece, context):
            yield Step("CR 15-1-3", forbidden)
            continue
        cards = _strippable(piece)[:count]
        if cards:
            yield from moving.send(state, cards, "trash", context.cause, "CR 16-12-1")
        if len(cards) < count:
            alone = len(piece.cards) == 1
            yield Step("CR 16-12-4", DeDigivolveStops(piece.face, alone))
        done |= bool(cards)
    return done


def _kept_whole(piece: Piece, context: Context) -> Forbidden | None:
    bans: list[Banned] = ["be-de-digivolved"]
    if piece.owner != context.player:
        bans += ["be-de-digivolved-by-opponent", "have-stack-trashed"]
    for what in bans:
        if card := queries.ban(context.state, piece, what):
            return Forbidden(piece.face, what, card)
    return None


def _strippable(piece: Piece) -> Sequence[Card]:
    """From the top, down to a level 3 or the last card (16-12-4, 16-12-6)."""
    for index, card in enumerate(piece.cards):
        level = None if card in piece.face_down else card.definition.level
        if level is not None and level < _LOWEST_DE_DIGIVOLVED:
            return piece.cards[:index]
    return piece.cards[:-1]


@perform.register
def _(action: do.EndBurst, context: Context) -> Procedure[bool]:
    piece = context.piece
    if piece and len(piece.cards) > 1 and piece.definition.is_digimon:
        yield from moving.send(context.state, [piece.top], "trash", BY_RULE, "CR 8-3-2-1")
        return True
    yield Step("CR 8-3-2-1", NothingToDo(context.card, action, holder=context.player))
    return False


@perform.register
def _(action: do.Hatch, context: Context) -> Procedure[bool]:
    if possible := is_possible(action, context, True):
        yield breeding.hatch(context.state, context.player)
    else:
        yield Step("CR 1-3-2", NothingToDo(context.card, action, holder=context.player))
    return possible


@is_possible.register
def _(action: do.Hatch, context: Context, whole: bool) -> bool:
    areas = context.state.areas[context.player]
    return bool(areas.eggs) and not areas.breeding


@perform.register
def _(action: do.MoveOut, context: Context) -> Procedure[bool]:
    pieces = yield from select_usable(action.target, action, context)
    yield from (breeding.move_out(context.state, p) for p in pieces if isinstance(p, Piece))
    return bool(pieces)


@works_on.register
def _(action: do.MoveOut, thing: Thing, context: Context) -> bool:
    if not isinstance(thing, Piece) or thing.area != "breeding":
        return False
    return not breeding.move_problem(context.state, thing)


@perform.register
def _(action: do.MoveBack, context: Context) -> Procedure[bool]:
    state = context.state
    for piece in (yield from select_usable(action.target, action, context))[:1]:
        assert isinstance(piece, Piece)
        # That too is leaving the battle area (Q2139).
        going = yield from leaving.about_to_leave(state, [piece], context.cause)
        if going and works_on(action, piece, context):
            yield breeding.move_back(state, piece)
            return True
    return False


@works_on.register
def _(action: do.MoveBack, thing: Thing, context: Context) -> bool:
    state = context.state
    if not isinstance(thing, Piece) or thing.area != "battle" or state.areas[thing.owner].breeding:
        return False
    if leaving.anchor_of(state, thing, context.cause):
        return False
    return is_within_reach(thing, context) and not breeding.move_problem(state, thing)
