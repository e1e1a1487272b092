"""Cards and pieces as things. Few change in a step, so each is made only once."""

from functools import lru_cache

from markupsafe import Markup

from tutor.dcg.state import Card
from tutor.dcg.view import PieceView
from tutor.dcg.words import cards, trees
from tutor.language.catalogue import say
from tutor.ui.board.dcg import reading, words
from tutor.ui.board.dcg.faces import face
from tutor.ui.board.rendering import render
from tutor.ui.board.scene import Thing

BACK = Markup('<i class="dt-dcg-back"></i>')


@lru_cache(maxsize=1024)
def loose(
    card: Card, place: str, zone: str, lang: str, *, is_tagged: bool = False, dp: int | None = None
) -> Thing:
    """`dp` is that of a checked Digimon."""
    printed = card.definition
    label = f"{words.spoken(printed, printed.dp, lang)}, {say(lang, f'board-dcg-zone.{zone}')}"
    tag = say(lang, f"board-dcg-shown.{zone}") if is_tagged else ""
    badges = render("dcg/badges.html", lang, piece=None, tag=tag, is_unknown=not printed.automated)
    key, about = str(card.id), _about(card, None, card.name, dp, lang)
    return Thing(key, place, face(printed), key, label, card.number, badges=badges, about=about)


@lru_cache(maxsize=512)
def stack(
    piece: PieceView, place: str, twin: int, turn_player: int, owner: str, lang: str
) -> tuple[Thing, ...]:
    """Its top card, then those under it, then its links."""
    top = piece.cards[0]
    badges = words.badges(piece, place == f"{turn_player}.battle", lang)
    assert top
    name = f"{piece.definition.name} #{twin}" if twin else piece.definition.name
    states = [
        words.spoken(piece.definition, piece.dp, lang) + (f" #{twin}" if twin else ""),
        *(badge.word for badge in badges),
        *([say(lang, "board-dcg-state.suspended")] if piece.suspended else []),
        f"{say(lang, 'board-dcg-zone.' + place[2:])} ({owner})",
    ]
    is_unknown = reading.has_unknown_text(piece)
    over = {"piece": piece, "badges": badges, "twin": twin, "is_unknown": is_unknown}
    things = [
        Thing(
            str(top.id),
            place,
            BACK if piece.face_down[0] else face(top.definition),
            str(piece.id),
            ", ".join(states),
            top.number,
            piece.label or "",
            "sideways" if piece.suspended else "upright",
            render("dcg/badges.html", lang, tag="", **over),
            _about(top, piece, name, None, lang),
        )
    ]
    for depth, card in enumerate(piece.cards[1:], 1):
        under = Thing(f"{piece.id}.{depth}", place, BACK)
        under = loose(card, place, place[2:], lang) if card else under
        shown = BACK if piece.face_down[depth] else under.face
        things.append(under._replace(key="", pose="under", face=shown))
    links = (loose(card, place, place[2:], lang) for card in piece.links)
    return *things, *(link._replace(key="", pose="link") for link in links)


@lru_cache(maxsize=1024)
def _about(card: Card, piece: PieceView | None, name: str, dp: int | None, lang: str) -> Markup:
    helpers = {"cards": cards, "words": words, "trees": trees, "reading": reading}
    return render(
        "dcg/card.html", lang, card=card, piece=piece, name=name, checked_dp=dp, **helpers
    )
