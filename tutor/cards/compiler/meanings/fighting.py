"""The meanings of fighting.lark."""

from dataclasses import replace

from tutor.cards.compiler.drafts import SUBJECT, Actions, need
from tutor.cards.compiler.giving import as_piece
from tutor.cards.compiler.nouns import Phrase
from tutor.cards.compiler.targeting import target
from tutor.dcg.trees.abilities import When
from tutor.dcg.trees.fighting import Battle, Compel
from tutor.dcg.trees.targets import Choose, Ref, Target

FIXED = {"wins_battle": (When("wins-battle"),)}


def battles(foe: Phrase) -> Actions:
    return (Battle(SUBJECT, _one(foe)),)


def compel(phrase: Phrase) -> Actions:
    """Unless the text has chosen the attacker, the opponent does."""
    piece = _one(phrase)
    return (Compel(replace(piece, chooser="opponent") if isinstance(piece, Choose) else piece),)


def _one(phrase: Phrase) -> Target:
    piece = as_piece(target(phrase))
    need(isinstance(piece, Ref) or getattr(piece, "count", None) == 1)
    return piece
