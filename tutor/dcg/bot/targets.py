"""Choosing for an effect: what harms goes to the other side's best, what helps to one's own."""

from tutor.core.decisions import Choose, Decision
from tutor.dcg.bot import attacks, prospects, worth
from tutor.dcg.state import Card
from tutor.dcg.terms import PLAYER
from tutor.dcg.trees import actions as do
from tutor.dcg.trees import targets as of
from tutor.dcg.trees.abilities import Keyword
from tutor.dcg.trees.fighting import Battle, Compel
from tutor.dcg.trees.grants import Ban, Dp, Gains, Grant
from tutor.dcg.view import PieceView, View
from tutor.language.reasons import Choice, because

_HARMFUL = (do.Delete, do.Suspend, do.DeDigivolve, do.Digisorb, do.DigisorbInstead, do.Redirect)
_ANY_MATERIAL = 1.0


def best_targets(view: View, decision: Decision) -> Choice:
    best, total = ranked_targets(view, decision)[0]
    pieces = {piece.id: piece for piece in worth.pieces_of(view)}
    names = tuple(pieces[one].definition.name for one in best.things if one in pieces)
    if total > 0 and names:
        return because(best, "best-target", targets=names)
    return because(best, "least-missed" if total < 0 else "best-choice")


def ranked_targets(view: View, decision: Decision) -> list[tuple[Choose, float]]:
    """Each answer with what it promises, the best first."""
    assert decision.pick
    pieces = {piece.id: piece for piece in worth.pieces_of(view)}
    cards = {card.id: card for card in visible_cards(view)}
    action, seat = decision.facts.get("action"), decision.player

    def gain(thing_id: int) -> float:
        match decision.facts["purpose"]:
            case "attack-target":
                return thing_id == PLAYER
            case "materials":
                return -worth.piece_worth(pieces[thing_id]) if thing_id in pieces else 1
            case "surplus-link" if thing_id in cards:
                return -worth.link_worth(cards[thing_id].definition)
        if piece := pieces.get(thing_id):
            return _on_piece(view, piece, action) * (1 if piece.owner == seat else -1)
        if card := cards.get(thing_id):
            return _on_card(view, card, action) * (1 if card.owner == seat else -1)
        return 0

    gains = {thing_id: gain(thing_id) for thing_id in decision.pick.candidates}
    choices = (move for move in decision.moves if isinstance(move, Choose))
    totals = [(move, sum(gains[one] for one in move.things)) for move in choices]
    return sorted(totals, key=lambda pair: -pair[1])


def visible_cards(view: View) -> list[Card]:
    piles = [pile for s in view.sides for pile in (s.hand, s.security, s.trash, s.revealed)]
    piles += [pile for piece in worth.pieces_of(view) for pile in (piece.cards, piece.links)]
    return [card for pile in (*piles, view.aside) for card in pile if card]


def _on_piece(view: View, piece: PieceView, action: object) -> float:
    """What the action gains the piece's owner."""
    value = worth.piece_worth(piece)
    match action:
        case do.Suspend() if piece.suspended:
            return 0
        case do.Suspend():
            return -value * (2 if worth.can_block(piece) else 1)
        case do.Unsuspend():
            return value * piece.suspended
        case do.DeDigivolve():
            return -value * (len(piece.cards) > 1)
        case do.Send(target=target) if not isinstance(target, of.Choose | of.Pieces):
            return 1 - len(piece.cards)
        case do.Send():
            return -value
        case Battle() | Compel():
            # One's own strongest, and the other side's weakest.
            return (piece.dp or 0) / 1000
        case do.Link():
            return value / (1 + len(piece.links))
        case do.Give(grants=grants):
            return sum(_granting(view, piece, grant) for grant in grants)
    return -value if isinstance(action, _HARMFUL) else value


def _granting(view: View, piece: PieceView, grant: Grant) -> float:
    value = worth.piece_worth(piece)
    match grant:
        case Dp(int(amount)) if amount < 0:
            if (piece.dp or 0) + amount <= 0:
                return -10 * value
            in_battle = view.attack and view.attack.target == piece.id
            return -value * (2 if in_battle else 1)
        case Dp():
            ready = piece in worth.attackers_now(view.sides[piece.owner])
            return value * (0.1 + ready * attacks.security_risk(view, piece))
        case Gains(Keyword("Blocker")):
            return value * (not piece.suspended and not worth.has(piece, "Blocker"))
        case Gains(Keyword(amount=amount)) if amount < 0:
            return -value
        case Ban(what) if not what.startswith(("be-", "lose-", "activate-checked")):
            return 0 if piece.is_banned(what) else -value
    return value


def _on_card(view: View, card: Card, action: object) -> float:
    """What the action gains the card's owner. Materials and the like make it no loss."""
    side = view.sides[card.owner]
    is_sent = isinstance(action, do.Send) and (action.to == "hand" or card in side.hand)
    value = (
        prospects.usefulness(side, card.definition)
        if is_sent
        else worth.card_worth(card.definition)
    )
    if card in side.hand and isinstance(action, do.PlaceUnder):
        return _ANY_MATERIAL - prospects.usefulness(side, card.definition) / 10
    return -value if isinstance(action, do.Send) and action.to != "hand" else value
