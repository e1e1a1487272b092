"""From a position with the cards of an earlier release to the same one with today's."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from typing import Any

from tutor.core.errors import InputError
from tutor.dcg.definitions import Definition
from tutor.dcg.effects import queries
from tutor.dcg.notation.ongoing import effects_of, gifts_of, laters_of
from tutor.dcg.state import Piece, State
from tutor.dcg.trees.abilities import Keyword
from tutor.dcg.trees.grants import Dp, Gains

_Position = dict[str, Any]
_PARTS: dict[str, Callable[[Definition], Sequence[object]]] = {
    "lasting": gifts_of,
    "pending": laters_of,
    "used": effects_of,
}
"""What a position has in force, and what the `part` of each entry counts."""


def renewed(then: State, written: _Position, read: Callable[[_Position], State]) -> State:
    """`written` is `then` as a file has it, and `read` takes today's cards."""
    bare = {key: value for key, value in written.items() if key not in _PARTS}
    old_cards, new_cards = _definitions(then), _definitions(read(bare))

    def today(key: str, place: int, entry: dict[str, Any]) -> Iterator[dict[str, Any]]:
        """A corrected card may have lost that part, or give its own piece what it gave all."""
        number = entry.get("printed_on", entry["card"])
        if isinstance(entry["part"], int) and number in old_cards and number in new_cards:
            parts = (_PARTS[key](cards[number]) for cards in (old_cards, new_cards))
            entry = entry | {"part": _renumbered(entry["part"], *parts)}
        for reading in (entry, {"on": entry.get("of"), **entry}):
            with suppress(InputError):
                alone = read(bare | {key: [reading]}).lasting
                if not alone or type(alone[0].grant) is type(then.lasting[place].grant):
                    yield reading
                return

    kept = {
        key: [one for place, entry in enumerate(written[key]) for one in today(key, place, entry)]
        for key in _PARTS
        if key in written
    }
    now = read(bare | kept)
    for old, new in zip(then.pieces(), now.pieces(), strict=True):
        _count_dp_once(now, new, _dp(now, new) - _dp(then, old))
        _count_keywords_once(then, old, now, new)
    return now


def _definitions(state: State) -> dict[str, Definition]:
    return {card.number: card.definition for card in state.cards.values()}


def _renumbered(part: int, then: Sequence[object], now: Sequence[object]) -> int:
    """A line that is read today brings parts of its own, which may stand before this one."""
    places = [place for place, one in enumerate(now, 1) if one == then[part - 1]]
    return places[0] if places and part not in places else part


def _dp(state: State, piece: Piece) -> int:
    return sum(part.amount for part in queries.dp_parts(state, piece))


def _by_hand(state: State, piece: Piece) -> list[int]:
    """Places in `state.lasting`, the last first. Only these have a source of no kind."""
    places = enumerate(state.lasting)
    return [place for place, one in places if one.on == piece.id and not one.source.kinds][::-1]


def _count_dp_once(state: State, piece: Piece, surplus: int) -> None:
    """What the engine now adds by itself comes off what was added by hand."""
    for place in _by_hand(state, piece):
        change = state.lasting[place]
        if isinstance(change.grant, Dp) and change.amount * surplus > 0:
            twice = min(change.amount, surplus, key=abs)
            surplus -= twice
            rest = change._replace(amount=change.amount - twice)
            state.lasting[place : place + 1] = [rest] if rest.amount else []


def _count_keywords_once(then: State, old: Piece, now: State, new: Piece) -> None:
    def instances(state: State, piece: Piece, keyword: Keyword) -> int:
        """By hand, +2 is given as +1 twice."""
        amounts = queries.keyword_amounts(state, piece, keyword.name)
        return sum(abs(amount) or 1 for amount in amounts if amount * keyword.amount >= 0)

    for place in _by_hand(now, new):
        match now.lasting[place].grant:
            case Gains(Keyword() as one) if instances(now, new, one) > instances(then, old, one):
                del now.lasting[place]
