"""The meanings of flipping.lark."""

from dataclasses import replace

from tutor.cards.compiler.drafts import Actions, need
from tutor.cards.compiler.meanings.moving import send, send_top_card, to_security
from tutor.cards.compiler.nouns import Phrase, like_of
from tutor.cards.compiler.targeting import target
from tutor.dcg.terms import Side
from tutor.dcg.trees.abilities import When
from tutor.dcg.trees.actions import Send
from tutor.dcg.trees.conditions import Has
from tutor.dcg.trees.flipping import Flip, WasFaceUp
from tutor.dcg.trees.targets import Cards, End, FromEnd, Like, Target

FIXED = {"was_face_up": WasFaceUp(), "checks_face_up": (When("checks", given=WasFaceUp()),)}


def flip(phrase: Phrase, facing: str) -> Actions:
    cards = target(phrase)
    need(isinstance(cards, FromEnd) and getattr(cards.of, "piles", ()) == ("security",))
    return (Flip(cards, facing == "face-up"),)


def send_top_card_face_up(piece: Target, places: tuple[str, ...]) -> Actions:
    (send,) = send_top_card(piece, places)
    assert isinstance(send, Send)
    need(send.to.startswith("security"))
    return (replace(send, face_up=True),)


def face_up_security(side: Side) -> Cards:
    return Cards(("security",), Like(face_down=False), side)


def lies_face_up(names: tuple[str, ...], side: Side) -> Has:
    return Has(Cards(("security",), Like(names=names, face_down=False), side))


def added_face_up(phrase: Phrase, side: Side) -> tuple[When]:
    like = like_of(phrase)
    need(like.face_down is False)
    return (When("security-added", whose=side, card=like),)


def any_added_face_up(side: Side) -> tuple[When]:
    return (When("security-added", whose=side, card=Like(face_down=False)),)


def place_facing(phrase: Phrase, facing: str, ends: tuple[End, ...]) -> Actions:
    return send(phrase, facing, to_security(ends), None)
