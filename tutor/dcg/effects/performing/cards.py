"""Actions that move cards between areas and stacks."""

from collections.abc import Sequence

from tutor.core.decisions import Procedure
from tutor.core.steps import Secret, Step
from tutor.dcg.effects import queries
from tutor.dcg.effects.context import Context
from tutor.dcg.effects.performing.diverting import stand_ins, trash_unless_diverted
from tutor.dcg.effects.running import is_possible, is_within_reach, perform, perform_all, works_on
from tutor.dcg.effects.selecting import affected, select
from tutor.dcg.effects.triggers import announce
from tutor.dcg.events.cards import (
    AreaIsRevealed,
    Looked,
    NoCard,
    PlacedUnder,
    Revealed,
    Searched,
)
from tutor.dcg.events.effects import Forbidden, ForbiddenToPlayer, NothingToDo
from tutor.dcg.rules import leaving, moving, playing, zones
from tutor.dcg.rules.choosing import declare
from tutor.dcg.state import Card, Piece, Thing, face_of
from tutor.dcg.terms import Destination
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.grants import Banned
from tutor.dcg.trees.shuffling import ShuffleSecurity
from tutor.dcg.trees.targets import ANYTHING, TAMER, THIS, Cards, Choose, Like, Pieces, Under

_KEEPING = "Ban lose-source", "Ban have-stack-trashed", "Ban have-stack-returned"


@perform.register
def _(action: do.Draw, context: Context) -> Procedure[bool]:
    count = queries.amount(action.count, context)
    done = False
    for seat in context.seats(action.side) if count > 0 else ():
        drawn = moving.draw(context.state, seat, count, "CR 16-8-1", context.cause)
        yield drawn or Step("CR 1-3-2", NoCard(seat))
        done |= drawn is not None
    return done


@perform.register
def _(action: do.Recovery, context: Context) -> Procedure[bool]:
    state = context.state
    cards = state.areas[context.player].deck[: max(queries.amount(action.count, context), 0)]
    if not cards:
        yield Step("CR 1-3-2", NoCard(context.player))
        return False
    if not (yield from _admitted(cards, "security-top", context)):
        return False
    # One at a time, so the last lies on top (3-2-4).
    yield from moving.send(state, cards[::-1], "security-top", context.cause, "CR 16-6-1")
    return True


@perform.register
def _(action: do.Send, context: Context) -> Procedure[bool]:
    if stand_ins(action, context):
        return (yield from trash_unless_diverted(action, context))
    state, to = context.state, action.to
    chosen = yield from select(action.target, action, context, ordered="-" in to)
    chosen = yield from _admitted(chosen, to, context)
    pieces = yield from affected(chosen, context)
    cards = yield from _unshielded(chosen, context)
    cards = yield from _let_go(cards, to, context)
    rule = "CR 4-16-1" if to == "trash" else "CR 3-1-3-8"
    if pieces:
        pieces = yield from leaving.send_away(
            state, pieces, to, context.cause, rule, action.face_up
        )
    if cards:
        rule = "CR 3-7-4" if action.face_up else rule
        shown = to != "trash" and action.describes_its_target
        shown |= to == "hand" and state.searching is not None
        yield from moving.send(
            state, cards, to, context.cause, rule, face_up=action.face_up, shown=shown
        )
    context.acted_on([*pieces, *cards])
    if context.bursting and cards:
        details = {"cards": cards, "player": context.player, "out_of": "under"}
        announce(state, "digi-burst", [*filter(None, [context.piece])], on=None, **details)
    moved = len(pieces) + len(cards)
    return moved > 0 and (moved == len(chosen) or not context.paying)


@works_on.register
def _(action: do.Send, thing: Thing, context: Context) -> bool:
    zone, host = ("top", thing) if isinstance(thing, Piece) else zones.where(context.state, thing)
    if isinstance(thing, Piece) and action.to.startswith(("hand", "deck")):
        zone = None if queries.ban(context.state, thing, "be-returned") else zone
    if isinstance(thing, Piece) and leaving.anchor_of(context.state, thing, context.cause):
        return False
    if isinstance(thing, Card) and action.to == "trash" and _keeper(thing, context):
        return False
    if "security" in action.to and queries.ban(context.state, context.player, "add-security"):
        return False
    return zone is not None and (host is None or is_within_reach(host, context))


def _admitted(things: Sequence[Thing], to: Destination, context: Context) -> Procedure[list[Thing]]:
    """No other effect adds to an area while all of its cards are revealed (15-15-3-3)."""
    state, revealer = context.state, context.state.revealer
    banned: Banned = "add-security"
    if things and "security" in to and (card := queries.ban(state, context.player, banned)):
        yield Step("CR 15-1-3", ForbiddenToPlayer(context.player, banned, card))
        return []
    if revealer is None or revealer is context:
        return list(things)
    seat = revealer.player
    whole_deck = bool(state.areas[seat].revealed) and not state.areas[seat].deck
    closed = whole_deck if "deck" in to else "security" in to and state.searching == seat
    admitted = [thing for thing in things if not (closed and thing.owner == seat)]
    if len(admitted) < len(things):
        yield Step("CR 15-15-3-3", AreaIsRevealed(context.card))
    return admitted


def _keeper(card: Card, context: Context) -> tuple[Piece, Card] | None:
    """The Digimon, and the card, that no effect may trash this digivolution card from."""
    if "Ban lose-source" not in context.state.vocabulary.permissions:
        return None
    zone, host = zones.where(context.state, card)
    if host is None or zone != "under" or card in host.face_down:
        return None
    banning = queries.ban(context.state, host, "lose-source", card)
    return (host, banning) if banning else None


def _let_go(cards: list[Card], to: Destination, context: Context) -> Procedure[list[Card]]:
    """Without those that their stack keeps from the opponent's effects."""
    if to.startswith("security") or context.state.vocabulary.permissions.isdisjoint(_KEEPING):
        return cards
    for card in cards[:] if to == "trash" else ():
        if kept := _keeper(card, context):
            yield Step("CR 15-1-3", Forbidden(kept[0].face, "lose-source", kept[1]))
            cards.remove(card)
    what: Banned = "have-stack-trashed" if to == "trash" else "have-stack-returned"
    for host in context.state.areas[1 - context.player].battle:
        is_touched = any(card in host.cards for card in cards)
        if is_touched and (source := queries.ban(context.state, host, what)):
            yield Step("CR 15-1-3", Forbidden(host.face, what, source))
            cards = [card for card in cards if card not in host.cards]
    return cards


def _unshielded(things: list[Thing], context: Context) -> Procedure[list[Card]]:
    """The cards among them, without those under a piece that the effect doesn't affect."""
    cards = []
    reached: dict[Piece | None, bool] = {None: True}
    for card in things:
        if isinstance(card, Card):
            zone, host = zones.where(context.state, card)
            if host and host not in reached:
                reached[host] = bool((yield from affected([host], context)))
            if zone and reached[host]:
                cards.append(card)
    return cards


@perform.register
def _(action: do.PlaceUnder, context: Context) -> Procedure[bool]:
    state = context.state
    if not _hosts(action, context):
        yield Step("CR 1-3-2", NothingToDo(context.card, action, holder=context.player))
        return False

    def placeable(thing: Thing) -> bool:
        return works_on(action, thing, context)

    chosen = yield from select(action.target, action, context, only=placeable, ordered=True)
    if not chosen:
        return False
    possible = [piece for piece in _hosts(action, context) if piece not in chosen]
    hosts = yield from select(
        action.host, action, context, only=possible.__contains__, purpose="host"
    )
    if not hosts or not isinstance(host := hosts[0], Piece):
        return False
    from_top = any(isinstance(t, Card) and zones.where(state, t).zone == "top" for t in chosen)
    was_public = all(isinstance(t, Piece) or zones.is_public(state, t) for t in chosen)
    # A card that only changes its place in the stack is no new card (3-1-3-1-4).
    kept_uses = {k: n for k, n in state.uses.items() if k[0] == host.id and k[1] in host.cards}
    cards = yield from leaving.gather(state, chosen, context.cause)
    state.uses |= kept_uses
    if host.area is None:
        yield from moving.send(state, cards, "trash", context.cause, "CR 4-7-8")
        return False
    for card in cards:
        state.aside.remove(card)
    end = action.end if queries.is_digimon(state, host) else "bottom"
    moving.stack_under(host, cards, end, action.face_down)
    context.acted_on(cards)
    if cards:
        hidden = action.face_down and not was_public
        placed = Step(
            "CR 4-7-9" if action.face_down else "CR 4-7-5",
            PlacedUnder(
                host.owner,
                Secret(tuple(cards), host.owner) if hidden else tuple(cards),
                host.face,
                end,
                action.face_down,
            ),
        )
        yield placed
        announce(
            state,
            "placed-under",
            [host],
            cards=cards,
            player=host.owner,
            cause=context.cause,
            out_of="top" if from_top else None,
            face_down=cards if action.face_down else (),
            on=placed,
        )
    return bool(cards) and (len(cards) == len(chosen) or not context.paying)


@works_on.register
def _(action: do.PlaceUnder, thing: Thing, context: Context) -> bool:
    if thing.definition.token or (isinstance(thing, Piece) and not is_within_reach(thing, context)):
        return False
    if isinstance(thing, Piece) and leaving.anchor_of(context.state, thing, context.cause):
        return False
    return any(host is not thing for host in _hosts(action, context))


def _hosts(action: do.PlaceUnder, context: Context) -> list[Thing]:
    return [
        piece
        for piece in queries.members(action.host, context)
        if isinstance(piece, Piece) and not piece.definition.token
        if is_within_reach(piece, context)
    ]


def _placing(action: do.SaveMaterials, context: Context) -> do.PlaceUnder:
    recipe = context.piece.definition.xros if context.piece else None
    likes = tuple(slot.like for slot in recipe.slots) if recipe else (Like(unless=ANYTHING),)
    tamer = Choose(Pieces("you", Like(TAMER)))
    return do.PlaceUnder(Choose(Under(THIS, Like(either=likes)), action.count), tamer)


@perform.register
def _(action: do.SaveMaterials, context: Context) -> Procedure[bool]:
    return (yield from perform(_placing(action, context), context))


@is_possible.register
def _(action: do.SaveMaterials, context: Context, whole: bool) -> bool:
    return is_possible(_placing(action, context), context, False)


@perform.register
def _(action: do.PlaceInBattleArea, context: Context) -> Procedure[bool]:
    state = context.state
    placed = []
    for card in (yield from select(action.target, action, context)):
        if isinstance(card, Card):
            yield playing.place_in_battle_area(state, card, context.cause)
            placed.append(state.areas[card.owner].battle[-1])
    context.acted_on(placed)
    return bool(placed)


@perform.register
def _(action: do.Reveal, context: Context) -> Procedure[bool]:
    state, (player,) = context.state, context.seats(action.side)
    areas = state.areas[player]
    count = max(queries.amount(action.count, context), 0)
    if not (areas.deck and count):
        yield Step("CR 1-3-2", NoCard(player))
        return False
    areas.revealed += areas.deck[:count]
    del areas.deck[:count]
    yield Step("CR 15-15-3-8-1", Revealed(player, tuple(areas.revealed)))
    outer, state.revealer = state.revealer, context
    done = yield from perform_all(action.then, context)
    state.revealer = outer
    if areas.revealed:
        to = yield from _where_the_rest_goes(action, context)
        shown = Cards(("revealed",), side=action.side)
        rest = yield from select(shown, action, context, ordered=to != "trash", purpose="rest")
        cards = [card for card in rest if isinstance(card, Card)]
        yield from moving.send(state, cards, to, context.cause, "CR 15-15-3-6")
    return done


def _where_the_rest_goes(action: do.Reveal, context: Context) -> Procedure[Destination]:
    if action.rest != "deck-top-or-bottom":
        return action.rest
    end = yield from declare(
        context.state, context.player, range(1, 3), "CR 15-15-3-6", "deck-end", card=context.card
    )
    return "deck-top" if end == 1 else "deck-bottom"


@perform.register
def _(action: do.Look, context: Context) -> Procedure[bool]:
    cards = tuple(map(face_of, (yield from select(action.target, action, context))))
    player = context.player
    if cards and all(card in context.state.areas[1 - player].hand for card in cards):
        yield Step("CR 15-15-3-9-2", Looked(player, cards))
    elif cards:
        yield Step("CR 15-15-3-9-1", Looked(player, Secret(cards, player)))
    return bool(cards)


@perform.register
def _(action: do.Search, context: Context) -> Procedure[bool]:
    state, player = context.state, context.player
    stack = state.areas[player].security
    state.searching = player
    yield Step("CR 15-15-3-9-1", Searched(player, Secret(tuple(stack), player)))
    outer, state.revealer = state.revealer, context
    done = yield from perform_all(action.then, context)
    state.searching, state.revealer = None, outer
    yield from perform(ShuffleSecurity(), context)
    return done
