"""What a position holds besides cards: effects that last, are pending, or were used this turn.

An effect is named by the card that prints it and by its place, `part`, among its kind there.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, TypeVar, cast, get_args

from tutor.core.dialect import SEATS
from tutor.core.files.documents import Node
from tutor.dcg.catalogue import Catalogue
from tutor.dcg.definitions import Definition
from tutor.dcg.notation.cards import definition_of
from tutor.dcg.rules.by_hand_grants import GRANTS_BY_HAND, RESTRICTIONS_BY_HAND
from tutor.dcg.rules.by_hand_lasting import HOLDER
from tutor.dcg.rules.lookup import grant_keys
from tutor.dcg.rules.special_digivolution import BURST_ENDS
from tutor.dcg.state import Card, Lasting, Piece, Scheduled, Source, State
from tutor.dcg.terms import NO_TURN, Kind
from tutor.dcg.trees import walk
from tutor.dcg.trees.abilities import Effect
from tutor.dcg.trees.actions import Give, Later
from tutor.dcg.trees.grants import Grant
from tutor.dcg.trees.targets import THIS, Pieces, Player

KEYS = ("attacks", "digivolved", "lasting", "pending", "used")
MOST_ENTRIES = 500

_SOURCE_KEYS = ("card", "by", "of", "kinds", "printed_on", "part")
_Node = TypeVar("_Node")


def write(state: State) -> dict[str, Any]:
    places = {
        piece.id: f"{SEATS[seat]} {number}"
        for seat in (0, 1)
        for number, piece in enumerate(_pieces(state, seat), 1)
    }
    entries = {
        "attacks": state.attacks,
        "digivolved": int(_matters_that_one_digivolved(state)),
        "lasting": [_write_lasting(state, one, places) for one in state.lasting],
        "pending": [_write_pending(state, one, places) for one in state.scheduled],
        "used": [
            _write_use(state, key, times, places)
            for key, times in state.uses.items()
            if key[0] is None or key[0] in places
        ],
    }
    return {key: value for key, value in entries.items() if value}


def read(catalogue: Catalogue, state: State, fields: dict[str, Node]) -> None:
    def entries(key: str, *more: str) -> list[Node]:
        nodes = fields[key].items(MOST_ENTRIES) if key in fields else []
        return [replace(node, value=node.fields((*_SOURCE_KEYS, *more))) for node in nodes]

    state.attacks = fields["attacks"].integer(0, 10**6) if "attacks" in fields else 0
    if "digivolved" in fields and fields["digivolved"].integer(0, 1):
        state.digivolved_in = state.turn
    state.lasting = [
        _read_lasting(catalogue, state, n) for n in entries("lasting", "on", "until", "amount")
    ]
    state.scheduled = [
        _read_pending(catalogue, state, n) for n in entries("pending", "until", "it")
    ]
    for node in entries("used", "copy", "times"):
        source = _read_source(catalogue, state, node)
        piece = state.find(source.piece_id)
        stack = piece.cards + piece.links if isinstance(piece, Piece) else ()
        copies = [card for card in stack if card.number == source.card.number] or [source.card]
        card = _nth(node, "copy", copies) if "copy" in node.fields() else copies[0]
        effect = _nth(node, "part", effects_of(card.definition))
        state.uses[source.piece_id, card, effect.id] = node.required("times").integer(1, 100)


def _matters_that_one_digivolved(state: State) -> bool:
    cards = {card.definition for card in state.cards.values()}
    asked = ("digivolved-this-turn" in card.text for card in cards)
    return state.digivolved_in == state.turn and any(asked)


def _write_lasting(state: State, lasting: Lasting, places: dict[int, str]) -> dict[str, Any]:
    on = lasting.on
    parts = (
        (card, part)
        for card in _definitions(state, lasting.source)
        for part, (give, grant) in enumerate(gifts_of(card), 1)
        if grant == lasting.grant and (isinstance(on, int) or give.target == on)
    )
    # Only what is done by hand has a source of no kind.
    hand_made = (name for name, grant in GRANTS_BY_HAND.items() if grant == lasting.grant)
    by_hand = None if lasting.source.kinds else next(hand_made, None)
    printed_on, part = (lasting.source.card.definition, by_hand) if by_hand else next(parts)
    entry = _write_source(lasting.source, places, printed_on) | {"part": part}
    entry |= {"on": places[on]} if isinstance(on, int) else {}
    return entry | {"until": lasting.until, "amount": lasting.amount}


def _read_lasting(catalogue: Catalogue, state: State, node: Node) -> Lasting:
    source = _read_source(catalogue, state, node)
    if grant := GRANTS_BY_HAND.get(node.required("part").text()):
        give = Give(HOLDER if grant in RESTRICTIONS_BY_HAND.values() else THIS, (grant,))
    else:
        give, grant = _nth(node, "part", gifts_of(_printed_on(catalogue, node, source)))
    on: int | Pieces | Player
    if isinstance(give.target, Pieces | Player) and "on" not in node.fields():
        on = give.target
    else:
        on = _piece_at(state, node.required("on")).id
    amount = node.required("amount").integer(-(10**7), 10**7)
    if not -100 <= amount <= 100 and "Gains" in grant_keys(grant):
        raise node.required("amount").error("expected-number", lowest=0, highest=100)
    is_endless = node.required("until").integer(NO_TURN, state.turn + 2) == NO_TURN
    until = NO_TURN if is_endless else _until(state, node)
    return Lasting(grant, grant_keys(grant), amount, on, until, source)


def _write_pending(state: State, pending: Scheduled, places: dict[int, str]) -> dict[str, Any]:
    part: int | str = "burst"
    printed_on = pending.source.card.definition
    if pending.later != BURST_ENDS:
        definitions = _definitions(state, pending.source)
        printed_on = next(card for card in definitions if pending.later in laters_of(card))
        part = laters_of(printed_on).index(pending.later) + 1
    entry = _write_source(pending.source, places, printed_on) | {"part": part, "until": pending.due}
    it = [places[piece_id] for piece_id in pending.it if piece_id in places]
    return entry | ({"it": it} if it else {})


def _read_pending(catalogue: Catalogue, state: State, node: Node) -> Scheduled:
    source, fields = _read_source(catalogue, state, node), node.fields()
    is_burst = node.required("part").text() == "burst"
    later = (
        BURST_ENDS
        if is_burst
        else _nth(node, "part", laters_of(_printed_on(catalogue, node, source)))
    )
    it = tuple(_piece_at(state, one).id for one in fields["it"].items()) if "it" in fields else ()
    return Scheduled(later, _until(state, node), source, it)


def _write_use(
    state: State, key: tuple[int | None, Card, int], times: int, places: dict[int, str]
) -> dict[str, Any]:
    piece_id, card, effect_id = key
    entry = _write_source(Source(card, card.owner, piece_id, ()), places, card.definition)
    entry["part"] = [effect.id for effect in effects_of(card.definition)].index(effect_id) + 1
    piece = state.find(piece_id)
    stack = piece.cards + piece.links if isinstance(piece, Piece) else ()
    if card in (copies := [one for one in stack if one.number == card.number])[1:]:
        entry["copy"] = copies.index(card) + 1
    return entry | {"times": times}


def _write_source(source: Source, places: dict[int, str], printed_on: Definition) -> dict[str, Any]:
    entry: dict[str, Any] = {"card": source.card.number, "by": SEATS[source.player]}
    if source.piece_id in places:
        entry["of"] = places[source.piece_id]
    if source.kinds:
        entry["kinds"] = sorted(set(source.kinds))
    if printed_on is not source.card.definition:
        entry["printed_on"] = printed_on.number
    return entry


def _read_source(catalogue: Catalogue, state: State, node: Node) -> Source:
    fields, named = node.fields(), node.required("card")
    definition = definition_of(catalogue, named.text(), named.line)
    player = SEATS.index(node.required("by").one_of(SEATS))
    copies = [card for card in state.cards.values() if card.definition is definition]
    copies.sort(key=lambda card: card.owner != player)
    card = copies[0] if copies else state.new_card(definition, player)
    piece_id = _piece_at(state, fields["of"]).id if "of" in fields else None
    kinds = (
        [one.one_of(get_args(Kind)) for one in fields["kinds"].items()] if "kinds" in fields else []
    )
    return Source(card, player, piece_id, cast(tuple[Kind, ...], tuple(kinds)))


def _printed_on(catalogue: Catalogue, node: Node, source: Source) -> Definition:
    named = node.fields().get("printed_on")
    return definition_of(catalogue, named.text(), named.line) if named else source.card.definition


def _until(state: State, node: Node) -> int:
    return node.required("until").integer(state.turn, state.turn + 2)


def _piece_at(state: State, node: Node) -> Piece:
    """`you 2` is your second piece, counting the battle area and then the breeding area."""
    seat, _, number = node.text().lower().partition(" ")
    pieces = _pieces(state, SEATS.index(seat)) if seat in SEATS else []
    if number not in [str(place) for place in range(1, len(pieces) + 1)]:
        raise node.error("no-piece-there", place=node.text()[:40])
    return pieces[int(number) - 1]


def _pieces(state: State, seat: int) -> list[Piece]:
    return state.areas[seat].battle + state.areas[seat].breeding


def _definitions(state: State, source: Source) -> list[Definition]:
    """An effect that activates another card's effect leaves the text of that one in force."""
    return [source.card.definition, *dict.fromkeys(c.definition for c in state.cards.values())]


def gifts_of(card: Definition) -> list[tuple[Give, Grant]]:
    gifts = [(give, grant) for give in _nodes(card, Give) for grant in give.grants]
    return _in_order(gifts, card.gift_order)


def effects_of(card: Definition) -> list[Effect]:
    return _in_order(_nodes(card, Effect), card.effect_order)


def laters_of(card: Definition) -> list[Later]:
    return _nodes(card, Later)


def _in_order(parts: list[_Node], order: tuple[int, ...]) -> list[_Node]:
    return [parts[place] for place in order if place < len(parts)] or parts


def _nodes(card: Definition, kind: type[_Node]) -> list[_Node]:
    return [node for node in walk(card) if isinstance(node, kind)]


def _nth(node: Node, key: str, options: Sequence[_Node]) -> _Node:
    if not options:
        raise node.error("no-such-effect")
    return options[node.required(key).integer(1, len(options)) - 1]
