"""Buttons for carrying out the text of a card that the engine doesn't know."""

from collections.abc import Iterator
from functools import partial
from typing import Literal, cast, get_args

from tutor.core.decisions import Decision, Move, Pick
from tutor.core.steps import Card
from tutor.dcg.catalogue import Catalogue
from tutor.dcg.definitions import Definition
from tutor.dcg.moves import (
    ChangeDp,
    ChangeMemory,
    Delete,
    Ending,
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
    TuckUnder,
    Turn,
)
from tutor.dcg.notation.cards import definition_of
from tutor.dcg.notation.tokens import PLAIN_TOKEN, tokens_in
from tutor.dcg.rules.by_hand import PLACES, TOP_CARDS
from tutor.dcg.rules.by_hand_grants import BANS_BY_HAND, KEYWORDS_BY_HAND, RESTRICTIONS_BY_HAND
from tutor.dcg.terms import PLAYER
from tutor.dcg.view import PieceView, View
from tutor.dcg.words.cards import keyword_label
from tutor.dcg.words.trees import tree_text
from tutor.language.catalogue import say
from tutor.scenarios.table import Table
from tutor.ui.board.dcg.things import Loose, find, pieces_of
from tutor.ui.board.folding import FEW
from tutor.ui.board.player import number_in
from tutor.ui.board.rendering import say_once
from tutor.ui.board.scene import Action

_DP_STEP = 1000
_FROM_THEIR_HAND: tuple[PutPlace, ...] = ("trash", "deck-bottom", "security-top")
_SIDES: tuple[Literal["opponent", "you"], ...] = ("opponent", "you")
_WithHost = StackOn | TuckUnder | Plug
_GROUPS: dict[type, str] = {
    **dict.fromkeys((Put, Peel, StackOn, TuckUnder, Plug), "place"),
    **dict.fromkeys((Extend, Spare, MakeToken), "other"),
    GainKeyword: "keyword",
    Forbid: "ban",
    Take: "take",
}


def asks_about_public_text(table: Table) -> bool:
    """Whether the question is about the unknown text of a card that the viewer can see."""
    decision = table.match.decision
    if decision is None or decision.kind != "by-hand":
        return False
    return find(cast(View, table.view()), cast(Card, decision.facts["card"]).id) is not None


def by_hand_actions(
    key: str, decision: Decision, view: View, lang: str, catalogue: Catalogue
) -> list[Action]:
    """Only the legal ones: there are too many to show the others as well."""
    is_own = view.viewer in (None, decision.player)
    buttons = _legal(key, decision, view, lang, catalogue)
    note = say(lang, "board-dcg-by-hand" if is_own else "board-dcg-by-hand.for-opponent")
    if is_own and decision.kind == "by-hand":
        return buttons  # The question says so.
    if decision.kind == "by-hand" or len(buttons) <= FEW:
        return [one._replace(note=note) for one in buttons]
    return [one._replace(group=(note[0].upper() + note[1:], *one.group)) for one in buttons]


def _legal(
    key: str, decision: Decision, view: View, lang: str, catalogue: Catalogue
) -> list[Action]:
    def button(words: str, move: Move, **values: str) -> Action:
        return labelled(say(lang, f"board-dcg-by-hand.{words}", **values), move)

    def labelled(label: str, move: Move) -> Action:
        name = f"restrict-{move.side}" if isinstance(move, Restrict) else _GROUPS.get(type(move))
        group = (say_once(lang, f"board-dcg-group.{name}"),) if name else ()
        return Action(label, move, icon="pencil", group=group)

    if key == f"{1 - decision.player}.hand":
        takes = [Take(place, one) for place in _FROM_THEIR_HAND for one in get_args(Picker)]
        buttons = [
            button("take", move, place=move.place, picker=move.picker)
            for move in (*takes, Take("battle", "opponent"))
        ]
        buttons += [button(f"until-{one}", Extend(PLAYER, one)) for one in get_args(Ending)[:2]]
        for side in _SIDES:
            for word, ban in RESTRICTIONS_BY_HAND.items():
                buttons.append(labelled(tree_text(ban, lang), Restrict(word, side)))
        return [one for one in buttons if decision.check(one.move) is None]
    thing = _thing_at(key, decision.player, view)
    found = None if thing is None else find(view, thing)
    buttons = [button(words, move) for words, move in _moves(key, thing, found)]
    if thing is not None:
        starts: dict[str, _WithHost] = {
            "tuck": TuckUnder(thing),
            "tuck-top": TuckUnder(thing, spot="top"),
            "tuck-face-down": TuckUnder(thing, spot="face-down"),
        }
        # Whether these two are legal would tell what a hidden card is.
        starts = {"stack": StackOn(thing), "plug": Plug(thing), **starts} if found else starts
        for words, start in starts.items():
            if hosts := _hosts(start, decision, view):
                pick, onto = Pick(hosts, 1, 1, ordered=False), partial(_onto, start)
                advice = say(lang, f"board-dcg-by-hand.{start.verb}-where")
                one = button(words, start)._replace(pick=pick, with_picked=onto, advice=advice)
                buttons.append(one)
    for token in _tokens_of(found, catalogue) if found else ():
        values = {"name": token.name, "dp": str(token.dp)}
        buttons.append(button("token", MakeToken(token), **values))
        buttons.append(button("token-theirs", MakeToken(token, for_opponent=True), **values))
    if isinstance(found, PieceView):
        for word, keyword in KEYWORDS_BY_HAND.items():
            buttons.append(labelled(keyword_label(keyword), GainKeyword(found.id, word)))
        for word, ban in BANS_BY_HAND.items():
            buttons.append(labelled(tree_text(ban, lang), Forbid(found.id, word)))
    return [one for one in buttons if one.pick or decision.check(one.move) is None]


def _onto(start: _WithHost, picked: tuple[int, ...]) -> Move:
    return start._replace(host=picked[0]) if picked else start


def _hosts(start: _WithHost, decision: Decision, view: View) -> tuple[int, ...]:
    pieces = (piece.id for side in view.sides for piece in pieces_of(side))
    return tuple(one for one in pieces if not decision.check(start._replace(host=one)))


def _tokens_of(found: PieceView | Loose, catalogue: Catalogue) -> list[Definition]:
    """Those that its unknown lines name. Where the tutor can't tell, a plain one."""
    cards = (*found.cards, *found.links) if isinstance(found, PieceView) else (found.card,)
    texts = [line.text for card in cards if card for line in card.definition.unknown]
    named = dict.fromkeys(token for text in texts for token in tokens_in(text, catalogue))
    return list(named or ([definition_of(catalogue, PLAIN_TOKEN)] if texts else []))


def _thing_at(key: str, player: int, view: View) -> int | None:
    """A pile stands for its top card."""
    seat, _, area = key.partition(".")
    pile = area if seat == str(player) else f"opponent-{area}"
    if (thing := number_in(key)) is not None:
        return thing if find(view, thing) else None
    return next((top for top, name in TOP_CARDS.items() if name == pile), None)


def _moves(
    key: str, thing: int | None, found: PieceView | Loose | None
) -> Iterator[tuple[str, Move]]:
    if key == "memory":
        yield "gain", ChangeMemory(1)
        yield "lose", ChangeMemory(-1)
    if thing is None:
        return
    if isinstance(found, PieceView):
        yield "stronger", ChangeDp(thing, _DP_STEP)
        yield "weaker", ChangeDp(thing, -_DP_STEP)
        yield "unsuspend" if found.suspended else "suspend", Turn(thing)
        yield "delete", Delete(thing)
    yield from ((place, Put(thing, place)) for place in PLACES)
    if isinstance(found, PieceView):
        yield "peel", Peel(thing)
        yield "spare", Spare(thing)
        yield from ((f"until-{one}", Extend(thing, one)) for one in get_args(Ending))
