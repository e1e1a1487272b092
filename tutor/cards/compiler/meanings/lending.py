"""The meanings of lending.lark."""

from typing import Literal

from tutor.cards.compiler.drafts import ITS, Actions, UnclearError, need
from tutor.cards.compiler.effects import TIMINGS, Icons
from tutor.cards.compiler.giving import as_piece
from tutor.cards.compiler.nouns import Phrase, whole_group
from tutor.cards.compiler.targeting import target
from tutor.dcg.trees.abilities import ON_USE, Persistent
from tutor.dcg.trees.actions import ActivateOther
from tutor.dcg.trees.lending import Borrows, Invoke
from tutor.dcg.trees.targets import THIS, THIS_CARD, Choose, Pieces, Ref, Target, Under

FIXED = {"option_side": (Invoke(THIS, (ON_USE,)),)}
_ONLY: dict[str | None, Literal["all", "main", "all-turns"]] = {
    None: "all",
    "[Main]": "main",
    "[All Turns]": "all-turns",
}


def borrows(icons: Icons, icon: str | None, phrase: Phrase) -> tuple[Persistent]:
    """The engine lends in every turn, which is all the same to a [Main] effect."""
    need(icons == Icons(during="any") or (icons == Icons(during="you") and icon == "[Main]"))
    cards = whole_group(phrase)
    if not (isinstance(cards, Under) and cards.host in (THIS, ITS) and not cards.links):
        raise UnclearError
    return (Persistent(THIS, (Borrows(cards.like, _ONLY[icon]),), icons.during or "any"),)


def activate_on(icons: tuple[str, ...], phrase: Phrase, borrowed: str | None) -> Actions:
    holder = target(phrase, "one")
    if not borrowed:
        return invoke(as_piece(holder), icons)
    need(len(icons) == 1)
    return (ActivateOther(TIMINGS[icons[0]], holder),)


def invoke(piece: Target, icons: tuple[str, ...]) -> Actions:
    need(piece not in (THIS, THIS_CARD))
    piece = Choose(piece) if isinstance(piece, Pieces) else piece
    return (Invoke(piece, tuple(TIMINGS[icon] for icon in icons)),)


def invoke_each(icon: str, piece: Ref) -> Actions:
    need(piece not in (THIS, THIS_CARD))
    return (Invoke(piece, (TIMINGS[icon],), each=True),)
