"""The few words that the table itself carries. They are asked for at every step, so are cached."""

from functools import lru_cache
from typing import NamedTuple

from tutor.dcg.definitions import Definition
from tutor.dcg.view import PieceView, View
from tutor.dcg.words.cards import color_name, keyword_label, kind_name, phase_name
from tutor.language.catalogue import say
from tutor.ui.board.rendering import say_once

_LOCK = "M7 11V8a5 5 0 0110 0v3M5 11h14v10H5z"


@lru_cache(maxsize=2048)
def summary(card: Definition, lang: str) -> str:
    """Its colours, kind, level and cost."""
    facts = [
        "/".join(color_name(colour, lang) for colour in card.colors),
        kind_name(card.kinds[0], lang),
        f"Lv.{card.level}" if card.level else "",
        "" if card.cost is None else say(lang, "board-dcg-cost", cost=card.cost),
    ]
    return " · ".join(filter(None, facts))


def spoken(card: Definition, dp: int | None, lang: str) -> str:
    return f"{card.name}, {summary(card, lang)}" + ("" if dp is None else f", {dp} DP")


class Badge(NamedTuple):
    """On a small card, only its sign shows: an icon's name or path, or a few letters."""

    word: str
    icon: str = ""
    letters: str = ""


def badges(piece: PieceView, may_attack: bool, lang: str) -> list[Badge]:
    """`may_attack` is whether a piece in its place could, in this turn."""
    found = []
    if piece.is_banned("attack") or piece.is_banned("block"):
        found.append(Badge(say(lang, "board-dcg-badge.held"), _LOCK))
    if piece.checks != 1 and piece.definition.is_digimon:
        checks = say(lang, "board-dcg-badge.checks", count=piece.checks)
        found.append(Badge(checks, letters=f"{piece.checks}×"))
    labels = dict.fromkeys(keyword_label(one.keyword).strip("<>") for one in piece.keywords)
    found += [
        Badge(label, "shield" if label == "Blocker" else "star")
        for label in labels
        if not label.startswith("Security A.")
    ]
    if piece.definition.token:
        found.append(Badge("Token", letters="T"))
    if piece.new and piece.dp and may_attack:
        new = say(lang, "board-dcg-badge.new")
        found.append(Badge(new, letters=new))
    return found


def place(view: View, lang: str) -> str:
    """The turn and its phase."""
    if view.phase == "setup":
        return say(lang, "board-dcg-place.setup")
    phase = say(lang, "board-dcg-place.ending") if view.ending else phase_name(view.phase, lang)
    return say_once(lang, "board-dcg-place", turn=view.turn, phase=phase)


def memory_in_words(view: View, names: tuple[str, str], lang: str) -> str:
    name = names[view.memory < 0]
    return say_once(lang, "board-dcg-memory", memory=abs(view.memory), name=name)
