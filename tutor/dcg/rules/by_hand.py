"""Carrying out, by hand, the text of a card that the engine doesn't know. It is not checked.

These moves are legal in the main phase of a game with such a card, and whenever one of its unknown
lines could change a result. They are never listed.
"""

from dataclasses import replace
from typing import get_args

from tutor.core.causes import following
from tutor.core.decisions import DECLINE, Decision, Move, Procedure
from tutor.core.steps import Refusal, Step, refusal
from tutor.dcg.definitions import Definition
from tutor.dcg.effects import doubts, queries
from tutor.dcg.effects.context import BY_RULE, Cause, Context, Happening
from tutor.dcg.effects.running import begin, perform
from tutor.dcg.events.by_hand import (
    DoneByHand,
    PassedOver,
    SparedByHand,
    TuckedByHand,
    TuckedOnTopByHand,
)
from tutor.dcg.events.cards import Looked
from tutor.dcg.events.pieces import TokenPlayed, Turned
from tutor.dcg.moves import (
    ChangeDp,
    ChangeMemory,
    Delete,
    Extend,
    Forbid,
    GainKeyword,
    MakeToken,
    Peel,
    Picker,
    Plug,
    Put,
    PutPlace,
    Restrict,
    Spare,
    StackOn,
    Take,
    TuckSpot,
    TuckUnder,
    Turn,
    things_of,
)
from tutor.dcg.rules import by_hand_lasting as lasting
from tutor.dcg.rules import digivolution, leaving, linking, memory, moving, playing, zones
from tutor.dcg.rules.by_hand_grants import BANS_BY_HAND, KEYWORDS_BY_HAND, RESTRICTIONS_BY_HAND
from tutor.dcg.rules.choosing import Choice, choose
from tutor.dcg.rules.refusals import BY_HAND_VERBS
from tutor.dcg.state import Card, Piece, State, Thing
from tutor.dcg.terms import MEMORY_LIMIT, PLAYER, Destination
from tutor.dcg.trees.actions import ByHand, Send
from tutor.dcg.trees.targets import THIS_CARD

VERBS = BY_HAND_VERBS
PLACES: tuple[PutPlace, ...] = (*get_args(Destination), "battle")
TOP_CARDS = {-2: "deck", -3: "security", -4: "opponent-deck", -5: "opponent-security"}
"""Ids that stand for the top card of a face-down pile."""
MOST_DP = 50_000
_LEAVING = ("would-be-deleted", "would-be-returned", "would-leave")


def is_open(state: State) -> bool:
    return doubts.exist(state)


def reachable(state: State, player: int) -> list[Thing]:
    """Every piece, and every loose or stacked card that the player can see."""
    pieces = state.pieces()
    stacked = [c for p in pieces for c in p.cards[1:] + p.links if c not in p.face_down]
    piles = state.areas[player].hand + state.areas[0].trash + state.areas[1].trash
    return [*pieces, *state.aside, *piles, *stacked]


def plan(
    state: State, player: int, move: Move, asking: Context | None = None
) -> Procedure[None] | Refusal:
    """`asking` is the unknown line that the move carries out, if the game has stopped for one."""
    if not is_open(state):
        return refusal("CR 15-1-1", "nothing-by-hand")
    action = _action(state, player, move, asking)
    return _told(player, action) if action else refusal("CR 1-3-2", "impossible-by-hand")


def _action(
    state: State, player: int, move: Move, asking: Context | None
) -> Procedure[object] | None:
    # What is about to happen to some pieces, which may be spared.
    pending = asking.happening if asking else None
    named = things_of(move)
    thing = _thing(state, player, named[0]) if named else None
    match move, thing:
        case ChangeMemory(change), _ if 0 < abs(change) <= 2 * MEMORY_LIMIT:
            return memory.gain(state, player, change)
        case ChangeDp(change=change), Piece() as piece:
            if 0 < abs(change) <= MOST_DP and queries.dp(state, piece):
                return lasting.change_dp(state, piece, change)
        case GainKeyword(keyword=keyword), Piece() as piece if keyword in KEYWORDS_BY_HAND:
            return lasting.gain(state, piece, KEYWORDS_BY_HAND[keyword])
        case Spare(), Piece() as piece if (
            pending and pending.event in _LEAVING and piece in pending.pieces
        ):
            return _spare(pending, piece)
        case StackOn(host=int(host_id)), Card() as card if "digimon" in card.definition.kinds:
            if host := _host_for(state, card, host_id):
                happening = digivolution.would_digivolve(state, [host], card, None)
                return digivolution.put_on_top(state, happening, "CR 8-1-3-3")
        case TuckUnder(host=int(host_id), spot=spot), _:
            if thing and (host := _host_for(state, thing, host_id)):
                return _tuck(state, thing, host, spot)
        case Plug(host=int(host_id)), _:
            if thing and (host := _host_for(state, thing, host_id)):
                return _plug(state, player, thing, host)
        case Peel(), Piece() as piece if len(piece.cards) > 1:
            return _put(state, player, piece.top, "trash")
        case Forbid(what=what), Piece() as piece if what in BANS_BY_HAND:
            card = _card_behind(state, player, asking) or piece.top
            return lasting.forbid(state, player, card, piece, BANS_BY_HAND[what])
        case Restrict(what, side), _ if what in RESTRICTIONS_BY_HAND:
            if behind := _card_behind(state, player, asking):
                return lasting.restrict(state, player, behind, side, RESTRICTIONS_BY_HAND[what])
        case Extend(holder, until), _ if holder == PLAYER or isinstance(thing, Piece):
            return lasting.extend(state, thing if isinstance(thing, Piece) else None, until)
        case MakeToken(token, for_opponent), _ if token.token:
            return _make_token(state, player, token, 1 - player if for_opponent else player)
        case Take(place, picker), _ if place != "hand" and state.areas[1 - player].hand:
            return _take(state, player, place, picker)
        case Turn(), Piece() as piece:
            return _turn(piece)
        case Delete(), Piece() as piece:
            return leaving.delete(state, [piece], Cause("effect", player), "CR 4-15-1")
        case Put(place=place), _:
            if thing and (place != "battle" or isinstance(thing, Card)):
                return _put(state, player, thing, place)
    return None


@perform.register
def _(action: ByHand, context: Context) -> Procedure[bool]:
    state, player = context.state, context.player
    # The context's effect is a known one where that has activated this line.
    card = context.card
    facts = {"card": card, "number": card.number, "line": action.line, "effect": context.at_hand}
    unanswered = refusal("CR 1-3-1", "unknown-text", **facts)

    def check(move: Move) -> Refusal | None:
        if move.verb not in VERBS:
            return None if move == DECLINE else unanswered
        planned = plan(state, player, move, context)
        return planned if isinstance(planned, Refusal) else None

    question = Decision(player, "by-hand", "CR 1-3-1", (DECLINE,), check, facts, open_ended=True)
    move = yield replace(question, unanswered=unanswered)
    if move == DECLINE:
        if zones.is_public(state, context.card) or context.card in state.declared:
            yield Step("CR 1-3-1", PassedOver(player, context.card))
        return False
    yield from begin(context)
    while move != DECLINE:
        planned = plan(state, player, move, context)
        assert not isinstance(planned, Refusal)
        yield from planned
        move = yield replace(question, default=DECLINE)
    return True


def _thing(state: State, player: int, thing_id: int) -> Thing | None:
    if thing_id not in TOP_CARDS:
        thing = state.find(thing_id)
        return thing if thing in reachable(state, player) else None
    whose, _, pile = TOP_CARDS[thing_id].rpartition("-")
    areas = state.areas[1 - player if whose else player]
    return next(iter(areas.deck if pile == "deck" else areas.security), None)


def _told(player: int, action: Procedure[object]) -> Procedure[None]:
    told = Step("CR 1-3-1", DoneByHand(player))
    yield told
    yield from following(told, action)


def _card_behind(state: State, player: int, asking: Context | None) -> Card | None:
    """The one that a ban is said to come from. Unasked, it is a guess among the public ones."""
    if asking and (zones.is_public(state, asking.card) or asking.card in state.declared):
        return asking.card
    things = (one.top if isinstance(one, Piece) else one for one in reachable(state, player))
    unknown = (card for card in things if not card.definition.automated)
    return next((card for card in unknown if zones.is_public(state, card)), None)


def _make_token(state: State, player: int, token: Definition, owner: int) -> Procedure[None]:
    piece = state.new_piece((state.new_card(token, owner),))
    state.learn_vocabulary()
    piece.arrival = Step("CR 4-21-1", TokenPlayed(owner, piece.face))
    yield piece.arrival
    playing.announce_played(state, [piece], Cause("effect", player))


def _plug(state: State, player: int, thing: Thing, host: Piece) -> Procedure[bool] | None:
    """None for a link that the next rule check would trash (17-1-3-2-6)."""
    happening = linking.would_link(state, thing, host, Cause("effect", player))
    happening.cost, card = None, happening.cards[0]
    if card in host.links or card in host.cards[:1] or not queries.is_digimon(state, host):
        return None
    is_unknown = not card.definition.link and any(
        "link" in line.matters for line in card.definition.unknown
    )
    if not is_unknown and linking.problem(state, happening):
        return None
    return linking.link(state, thing, happening)


def _take(state: State, player: int, place: PutPlace, picker: Picker) -> Procedure[None]:
    cards = list(state.areas[1 - player].hand)
    facts = {} if place == "battle" else {"action": Send(THIS_CARD, place)}
    if picker == "chance":
        taken = [cards[state.chance.below(len(cards))]]
    elif picker == "opponent":
        taken = yield from choose(state, 1 - player, Choice(cards), "CR 1-3-1", "own-hand", **facts)
    else:
        yield Step("CR 1-3-1", Looked(player, tuple(cards)))
        state.open_hand = 1 - player
        taken = yield from choose(
            state, player, Choice(cards, 0), "CR 1-3-1", "other-hand", **facts
        )
        state.open_hand = None
    for card in taken:
        yield from _put(state, player, card, place)


def _spare(happening: Happening, piece: Piece) -> Procedure[None]:
    happening.pieces = [other for other in happening.pieces if other is not piece]
    yield Step("CR 1-3-1", SparedByHand(piece.face))


def _tuck(state: State, thing: Thing, host: Piece, spot: TuckSpot) -> Procedure[None]:
    """A piece brings its whole stack, as for a DNA digivolution."""
    cards: tuple[Card, ...]
    if isinstance(thing, Piece):
        if thing.links:
            yield from moving.send(state, thing.links, "trash", BY_RULE, "CR 8-2-2-1-2")
        zones.lift(state, thing)
        cards = thing.cards
        host.face_down |= thing.face_down
    else:
        zones.take(state, thing)
        cards = (thing,)
    moving.stack_under(host, cards, "top" if spot == "top" else "bottom", spot == "face-down")
    tucked = TuckedOnTopByHand if spot == "top" else TuckedByHand
    yield Step("CR 1-3-1", tucked(host.face, len(cards)))


def _host_for(state: State, thing: Thing, host_id: int) -> Piece | None:
    """That piece, if the two can share a stack."""
    host = state.find(host_id)
    if not isinstance(host, Piece) or thing.definition.token or host.definition.token:
        return None
    return host if thing is not host and thing.owner == host.owner else None


def _turn(piece: Piece) -> Procedure[None]:
    piece.suspended = not piece.suspended
    rule = "CR 4-13-1-2-1" if piece.suspended else "CR 4-13-1-1-1"
    yield Step(rule, Turned(piece.owner, piece.face, piece.suspended))


def _put(state: State, player: int, thing: Thing, place: PutPlace) -> Procedure[None]:
    cause = Cause("effect", player)
    if place != "battle" and isinstance(thing, Piece):
        yield from leaving.send_away(state, [thing], place, cause, "CR 3-1-3-8", face_up=False)
        return
    assert isinstance(thing, Card)
    if place != "battle":
        yield from moving.send(state, [thing], place, cause, "CR 3-1-3-8")
    elif thing.definition.is_playable:
        happening = playing.would_play(state, thing, (), cause)
        happening.cost = None
        piece = yield from playing.play(state, happening, ())
        playing.announce_played(state, [piece] if piece else [], cause)
    else:
        yield playing.place_in_battle_area(state, thing, cause)
