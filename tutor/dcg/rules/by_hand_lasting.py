"""Changes by hand that last: for the turn, unless they are extended.

Only these have a source of no kind. It counts as the holder's own, so no immunity stops them.
"""

from tutor.core.decisions import Procedure
from tutor.core.steps import Step
from tutor.dcg.effects import queries
from tutor.dcg.events.by_hand import BanExtendedByHand, DpByHand, ExtendedByHand, KeywordByHand
from tutor.dcg.events.effects import Given, GivenToAll
from tutor.dcg.moves import Ending
from tutor.dcg.rules.by_hand_grants import DP_BY_HAND
from tutor.dcg.rules.lookup import grant_keys
from tutor.dcg.state import Card, Lasting, Piece, Source, State
from tutor.dcg.terms import NO_TURN, Side
from tutor.dcg.trees.abilities import Keyword
from tutor.dcg.trees.grants import Dp, Gains, Grant
from tutor.dcg.trees.targets import Player

HOLDER = Player("you")


def change_dp(state: State, piece: Piece, amount: int) -> Procedure[None]:
    _give(state, piece.top, piece, DP_BY_HAND, amount)
    yield _noted(state, Step("CR 1-3-8", DpByHand(piece.face, dp=queries.dp(state, piece))))


def gain(state: State, piece: Piece, keyword: Keyword) -> Procedure[None]:
    _give(state, piece.top, piece, Gains(keyword))
    yield _noted(state, Step("CR 1-3-1", KeywordByHand(piece.face, keyword)))


def forbid(state: State, player: int, card: Card, piece: Piece, ban: Grant) -> Procedure[None]:
    _give(state, card, piece, ban)
    given = Given(player, card, piece.face, holder=piece.owner, grants=(ban,), until="turn")
    yield _noted(state, Step("CR 1-3-1", given))


def restrict(state: State, player: int, card: Card, side: Side, ban: Grant) -> Procedure[None]:
    source = Source(card, player if side == "you" else 1 - player, None, ())
    state.lasting.append(Lasting(ban, grant_keys(ban), 1, HOLDER, state.turn, source))
    given = GivenToAll(player, card, group=Player(side), grants=(ban,), until="turn")
    yield _noted(state, Step("CR 1-3-1", given))


def extend(state: State, piece: Piece | None, ending: Ending) -> Procedure[None] | None:
    """The latest change that would end with this turn: of that piece, or else of a player."""
    on = piece.id if piece else HOLDER
    places = [
        place
        for place, one in enumerate(state.lasting)
        if one.on == on and one.until == state.turn and not one.source.kinds
    ]
    return _extend(state, places[-1], piece, ending) if places else None


def _extend(state: State, place: int, piece: Piece | None, ending: Ending) -> Procedure[None]:
    until = {"next-turn": state.turn + 1, "turn-after": state.turn + 2, "leaving": NO_TURN}[ending]
    state.lasting[place] = lasting = state.lasting[place]._replace(until=until)
    match lasting.grant:
        case Gains(Keyword() as keyword) if piece:
            yield Step("CR 1-3-1", ExtendedByHand(piece.face, keyword, ending))
        case Dp() if piece:
            yield Step("CR 1-3-1", ExtendedByHand(piece.face, f"{lasting.amount:+} DP", ending))
        case ban:
            yield Step("CR 1-3-1", BanExtendedByHand(lasting.source.player, (ban,), ending))


def _give(state: State, card: Card, piece: Piece, grant: Grant, amount: int = 1) -> None:
    source = Source(card, piece.owner, piece.id, ())
    state.lasting.append(Lasting(grant, grant_keys(grant), amount, piece.id, state.turn, source))


def _noted(state: State, step: Step) -> Step:
    state.lasting[-1] = state.lasting[-1]._replace(step=step)
    return step
