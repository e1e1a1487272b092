"""Positions: read from a scenario, written to one, and reported."""

import re
from functools import partial
from itertools import chain
from typing import Any, cast, get_args

from tutor.core.card_numbers import DASHES
from tutor.core.chance import Chance
from tutor.core.dialect import EARLIER_CARDS, SEATS, WINNERS
from tutor.core.files.documents import Node, read_document, write_document
from tutor.dcg.catalogue import EARLIER_LISTS, Catalogue
from tutor.dcg.effects import queries
from tutor.dcg.notation import ongoing, renewing
from tutor.dcg.notation.cards import definition_of, is_card_name
from tutor.dcg.notation.spelling import RESERVED
from tutor.dcg.rules.keywords import KEYWORD_RULES
from tutor.dcg.state import Areas, Card, Earlier, Piece, State
from tutor.dcg.terms import MEMORY_LIMIT, Area, Phase, Pile
from tutor.dcg.trees.abilities import Keyword
from tutor.dcg.trees.grants import Ban

KEYS = ("turn", "active", "phase", "memory", "seed", *SEATS, *ongoing.KEYS, EARLIER_CARDS)
MOST_IN_AN_AREA = 200
MOST_IN_A_STACK = 60
MOST_CARDS = 1000
"""Of one player. Five full piles have no more."""
MOST_TURNS = 100_000

FILLER = "ST1-02"
_PILES: dict[Pile, int] = {"hand": 0, "deck": 10, "eggs": 0, "security": 5, "trash": 0}
"""With how many cards each is filled by default."""
_PIECE_KEYS = ("cards", "as", "suspended", "new", "links")


def read(catalogue: Catalogue, fields: dict[str, Node]) -> State:
    if EARLIER_CARDS not in fields:
        return _read(catalogue, fields)
    card_list = fields[EARLIER_CARDS].one_of(tuple(chain(*EARLIER_LISTS.values())))
    state = _read(catalogue.as_it_was(card_list), fields)
    state.earlier = Earlier(card_list, partial(renewed, catalogue))
    return state


def renewed(catalogue: Catalogue, state: State) -> State:
    def reread(position: dict[str, Any]) -> State:
        return _read(catalogue, read_document(write_document(position)).fields())

    return renewing.renewed(state, write(state), reread)


def _read(catalogue: Catalogue, fields: dict[str, Node]) -> State:
    def number(key: str, default: int, lowest: int, highest: int) -> int:
        return fields[key].integer(lowest, highest) if key in fields else default

    phase = cast(Phase, fields["phase"].one_of(get_args(Phase))) if "phase" in fields else "main"
    state = State((Areas(), Areas()), {}, Chance(number("seed", 0, 0, 2**64 - 1)), phase=phase)
    state.turn = number("turn", 1 if phase == "setup" else 3, 1, MOST_TURNS)
    state.memory = number("memory", 0, -MEMORY_LIMIT, MEMORY_LIMIT)
    state.active = SEATS.index(fields["active"].one_of(SEATS)) if "active" in fields else 0
    state.first_undecided = phase == "setup" and "active" not in fields
    for seat, name in enumerate(SEATS):
        _read_areas(catalogue, state, seat, fields.get(name, Node(None, 1, name)))
    ongoing.read(catalogue, state, fields)
    state.learn_vocabulary()
    return state


def write(state: State) -> dict[str, Any]:
    position: dict[str, Any] = {"turn": state.turn}
    if not state.first_undecided:
        position["active"] = SEATS[state.active]
    position |= {"phase": state.phase, "memory": state.memory, "seed": state.chance.seed}
    for name, areas in zip(SEATS, state.areas, strict=True):
        piles = {pile: _written_pile(state, areas.pile(pile)) for pile in _PILES}
        side: dict[str, Any] = {
            pile: cards for pile, cards in piles.items() if cards or _PILES[pile]
        }
        if areas.breeding:
            side["breeding"] = _written_piece(state, areas.breeding[0])
        if areas.battle:
            side["battle"] = [_written_piece(state, piece) for piece in areas.battle]
        position[name] = side
    if state.earlier:
        position[EARLIER_CARDS] = state.earlier.card_list
    return position | ongoing.write(state)


def report(state: State, *, in_detail: bool = False) -> dict[str, Any]:
    def piece_report(piece: Piece) -> dict[str, Any]:
        return {
            "cards": _stack(piece),
            "suspended": piece.suspended,
            "dp": queries.dp(state, piece),
            "links": [card.number for card in piece.links],
        } | (_keywords_and_bans(state, piece) if in_detail else {})

    sides = {
        name: {
            **{pile: _written_pile(state, areas.pile(pile)) for pile in _PILES},
            "deck": _written_pile(state, areas.revealed + areas.deck),
            "breeding": next(map(piece_report, areas.breeding), None),
            "battle": [piece_report(piece) for piece in areas.battle],
        }
        for name, areas in zip(SEATS, state.areas, strict=True)
    }
    turn = {"turn": state.turn, "active": SEATS[state.active], "phase": state.phase}
    return {**turn, "memory": state.memory, "winner": WINNERS[state.winner], **sides}


def _keywords_and_bans(state: State, piece: Piece) -> dict[str, Any]:
    held = (one for name in KEYWORD_RULES for one in queries.keyword_sources(state, piece, name))
    keywords = [one.ability for one in held if isinstance(one.ability, Keyword)]
    bans = (one.grant for one in queries.granted(state, piece, "Ban"))
    return {
        "keywords": [_written_keyword(keyword) for keyword in keywords],
        "bans": sorted({ban.what for ban in bans if isinstance(ban, Ban)}),
    }


def _written_keyword(keyword: Keyword) -> str:
    sign = "+" if keyword.name == "Security A." else ""
    return f"{keyword.name} {keyword.amount:{sign}}" if keyword.amount else keyword.name


def _read_areas(catalogue: Catalogue, state: State, seat: int, side: Node) -> None:
    fields, others = side.fields((*_PILES, "breeding", "battle")), len(state.cards)
    for pile, default in _PILES.items():
        node = fields.get(pile)
        cards = state.areas[seat].pile(pile)
        if node is None or node.is_integer():
            usual = 0 if pile == "security" and state.phase == "setup" else default
            count = node.integer(0, MOST_IN_AN_AREA) if node else usual
            filler = definition_of(catalogue, FILLER)
            cards += [state.new_card(filler, seat) for _ in range(count)]
            continue
        for item in node.items(MOST_IN_AN_AREA):
            face_up = pile == "security" and item.text().endswith("!")
            cards.append(
                _loose_card(catalogue, state, seat, item, item.text()[: -1 if face_up else None])
            )
            if face_up:
                state.face_up.add(cards[-1])
    areas: tuple[tuple[Area, int], ...] = ("battle", MOST_IN_AN_AREA), ("breeding", 1)
    for area, most in areas:
        for node in fields[area].items(most) if area in fields else ():
            _read_piece(catalogue, state, seat, node, area)
            if len(state.cards) - others > MOST_CARDS:
                raise side.error("too-many-cards", most=MOST_CARDS)


def _loose_card(catalogue: Catalogue, state: State, seat: int, node: Node, text: str) -> Card:
    definition = definition_of(catalogue, text.strip().translate(DASHES), node.line)
    if definition.token:
        raise node.error("token-off-field", card=definition.number)
    return state.new_card(definition, seat)


def _read_piece(catalogue: Catalogue, state: State, seat: int, node: Node, area: Area) -> None:
    fields = node.fields(_PIECE_KEYS) if isinstance(node.value, dict) else {}
    stack = node.required("cards") if isinstance(node.value, dict) else node
    names = [name.strip() for name in stack.text().translate(DASHES).split("/")]
    if len(names) > MOST_IN_A_STACK:
        raise stack.error("stack-too-high", most=MOST_IN_A_STACK)
    if len(names) == 1 and names[0].lower().startswith("token-"):
        cards = [state.new_card(definition_of(catalogue, names[0], stack.line), seat)]
    else:
        cards = [_loose_card(catalogue, state, seat, stack, name.strip("()")) for name in names]
    piece = state.new_piece(tuple(cards), area)
    piece.placed_by_effect = piece.top
    piece.face_down = frozenset(c for c, name in zip(cards, names, strict=True) if name[0] == "(")
    if "links" in fields:
        links = fields["links"].items(MOST_IN_A_STACK)
        piece.links = tuple(
            _loose_card(catalogue, state, seat, link, link.text()) for link in links
        )
    piece.restack(piece.cards)
    piece.suspended = "suspended" in fields and fields["suspended"].flag()
    piece.arrived = state.turn if "new" in fields and fields["new"].flag() else 0
    if "as" in fields:
        piece.label = _label(state, fields["as"])


def _label(state: State, node: Node) -> str:
    label = node.text()
    well_formed = re.fullmatch(r"[^\W\d_][\w-]{0,29}", label)
    if not well_formed or label.lower() in RESERVED or is_card_name(label):
        raise node.error("bad-label", label=label[:40])
    if any(piece.label and piece.label.lower() == label.lower() for piece in state.pieces()):
        raise node.error("doubled-label", label=label)
    return label


def _written_pile(state: State, cards: list[Card]) -> list[str]:
    return [card.number + ("!" if card in state.face_up else "") for card in cards]


def _stack(piece: Piece) -> str:
    return "/".join(f"({c.number})" if c in piece.face_down else c.number for c in piece.cards)


def _written_piece(state: State, piece: Piece) -> str | dict[str, Any]:
    details = {
        "as": piece.label,
        "suspended": piece.suspended,
        "new": piece.arrived == state.turn,
        "links": [card.number for card in piece.links],
    }
    given = {key: value for key, value in details.items() if value}
    return {"cards": _stack(piece), **given} if given else _stack(piece)
