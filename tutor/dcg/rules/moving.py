"""Cards changing area by a rule or an effect (CR 3-1-3, 4-14, 4-16)."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from tutor.core.steps import Secret, Step
from tutor.dcg.effects.context import Cause, Telling
from tutor.dcg.effects.triggers import announce
from tutor.dcg.events.cards import Drew, EggReturned, Sent, TokenVanished
from tutor.dcg.rules import zones
from tutor.dcg.rules.memory import overflow
from tutor.dcg.state import Card, Piece, State
from tutor.dcg.terms import Destination, Zone
from tutor.dcg.trees.targets import End

_NOWHERE = zones.Spot(None)


def draw(state: State, player: int, count: int, rule: str, cause: Cause) -> Step | None:
    """As many as there are. Only the draw phase loses the game for an empty deck."""
    areas = state.areas[player]
    cards = tuple(areas.deck[:count])
    if not cards:
        return None
    del areas.deck[:count]
    areas.hand += cards
    drew = Step(rule, Drew(player, Secret(cards, player)))
    announce(state, "added-to-hand", cards=cards, player=player, cause=cause, on=drew)
    return drew


def send(
    state: State,
    cards: Sequence[Card],
    to: Destination,
    cause: Cause,
    rule: str,
    *,
    face_up: bool = False,
    shown: bool = False,
) -> Iterator[Step]:
    """Move loose or stacked cards, all at once (3-1-3-3). `shown` reveals hidden ones (3-1-3-7)."""
    spots, public, stacked = {}, set(), []
    for card in cards:
        zone, host = spots[card] = zones.where(state, card)
        if zone == "under" and host and host.top in cards:
            # Taken off one by one, each is the top card when its turn comes (16-12-5).
            spots[card] = zones.Spot("top", host)
        if zones.is_public_at(state, card, zone, host):
            public.add(card)
            if host and zone != "link":
                stacked.append(card)
    for card in cards:
        zones.take(state, card)
    diverted = zones.put(state, cards, to, face_up)
    steps = []
    told: dict[Card, Step] = {}
    for (owner, (zone, host)), run in groupby(cards, lambda card: (card.owner, spots[card])):
        moved = tuple(run)
        seen = shown or face_up or to == "trash" or public.issuperset(moved)
        owner_sees = to == "hand" or zone in ("hand", "under") or state.searching == owner
        sent = Step(
            rule,
            Sent(
                owner,
                moved if seen else Secret(moved, owner if owner_sees else None),
                out_of=zone,
                host=host.face if host else None,
                to=to,
                face_up=face_up,
            ),
        )
        steps.append(sent)
        told |= dict.fromkeys(moved, sent)
        left(state, moved, zone, cause, sent)
        if to != "trash" and not (to.startswith("deck") and zone in ("deck", "revealed")):
            real = [card for card in moved if card not in diverted] if diverted else moved
            arrived(state, real, to, cause, sent, zones.Spot(zone, host))
        if to == "trash" and cause.kind == "effect" and zone != "revealed":
            details = {"cards": moved, "player": owner, "out_of": zone, "other": host}
            details["face_down"] = [card for card in moved if host and card not in public]
            announce(state, "card-trashed", [host] if host else [], cause=cause, on=sent, **details)
    yield from steps
    if diverted:
        yield from diversions(diverted, to)
    if stacked:
        yield from overflow(state, {card: told[card] for card in stacked})


def left(
    state: State, cards: Sequence[Card], zone: Zone | None, cause: Cause, on: Telling = None
) -> None:
    if zone == "security":
        announce(state, "security-removed", cards=cards, player=cards[0].owner, cause=cause, on=on)


def arrived(
    state: State,
    cards: Sequence[Card],
    to: Destination,
    cause: Cause,
    on: Telling,
    origin: zones.Spot = _NOWHERE,
) -> None:
    """Not for tokens and Digi-Eggs, which never get there (15-1-10)."""
    if cards and to == "hand":
        announce(
            state,
            "added-to-hand",
            cards=cards,
            player=cards[0].owner,
            cause=cause,
            out_of=origin.zone,
            on=on,
        )
    elif cards and to.startswith("deck"):
        hosts = [origin.piece] if origin.piece and origin.zone == "under" else []
        announce(
            state,
            "added-to-deck",
            hosts,
            out_of=origin.zone,
            cards=cards,
            player=cards[0].owner,
            cause=cause,
            to=to,
            on=on,
        )
    elif cards and to.startswith("security"):
        announce(state, "security-added", cards=cards, player=cards[0].owner, cause=cause, on=on)


def diversions(cards: Sequence[Card], to: Destination) -> Iterator[Step]:
    for card in cards:
        if card.definition.token:
            yield Step("CR 4-21-5", TokenVanished(card))
        else:
            rule = "CR 3-1-3-9-1" if to.startswith("deck") else "CR 3-1-3-9-2"
            yield Step(rule, EggReturned(card.owner, card))


def stack_under(host: Piece, cards: Sequence[Card], end: End, face_down: bool = False) -> None:
    """Cards that are nowhere else, top first."""
    if face_down:
        host.face_down |= set(cards)
    top, *beneath = host.cards
    host.restack((top, *cards, *beneath) if end == "top" else (top, *beneath, *cards))
