"""The meanings of outcomes.lark."""

from dataclasses import replace
from typing import cast

from tutor.cards.compiler.drafts import RESULT, Doing, Pronoun, need, result_of
from tutor.cards.compiler.meanings.descriptions import Yardstick
from tutor.cards.compiler.nouns import Item, Phrase, like_of
from tutor.dcg.trees.conditions import AllOf, Condition, Has, Is, Not, Owned
from tutor.dcg.trees.targets import ANYTHING, DIGIMON, OPTION, Like, Ref, at_least, exactly

FIXED = {"did_activate": Doing("activate"), "each_one": RESULT, "added_ones": result_of("add")}
_PRESENT = {"deleted": "delete", "placed": "place", "used": "use", "flipped": "flip"}


def past_verb(word: str) -> str:
    return "digivolve" if "digivolved" in word else _PRESENT.get(word, word.removesuffix("ed"))


def done(word: str) -> str:
    return past_verb(word)


def result(verb: str) -> Ref:
    return result_of(verb)


def done_to(verb: str) -> Ref:
    return Pronoun("result", "done", verb)


def did(verb: str | None = None) -> Condition:
    return Doing(verb)


def did_not(verb: str | None = None) -> Condition:
    return Not(did(verb))


def did_to(verb: str, phrase: Phrase) -> Condition:
    (item, *more), those = phrase.items, result_of(verb)
    need(
        not more and not (item.ref or item.up_to or item.total) and not isinstance(item.count, str)
    )
    sides = {noun.side for noun in item.nouns}
    like = like_of(Phrase((Item(tuple(noun._replace(side=None) for noun in item.nouns)),)))
    # A piece that has left has lost its stack, and the changes to its DP.
    need(len(sides) == 1 and not (like.dp or like.sources or like.holding or like.either))
    side, is_plain = sides.pop(), like in (ANYTHING, Like(OPTION if verb == "use" else DIGIMON))
    if item.bound == exactly(0):
        return Not(did_to(verb, Phrase((replace(item, bound=None),))))
    if item.bound or (isinstance(item.count, int) and item.count > 1):
        need(is_plain and not side)
        return Has(those, item.bound or at_least(cast(int, item.count)))
    if is_plain:
        return AllOf((did(verb), Owned(those, side))) if side else did(verb)
    # What it chose to suspend or unsuspend may have been so already.
    need(not side and "suspend" not in verb)
    return Is(those, like)


def did_not_to(verb: str, phrase: Phrase) -> Condition:
    return Not(did_to(verb, phrase))


def was_done_to(phrase: Phrase, verb: str) -> Condition:
    return did_to(verb, phrase)


def was_not_done_to(phrase: Phrase, verb: str) -> Condition:
    return did_not_to(verb, phrase)


def the_suspended() -> Yardstick:
    return Yardstick(done_to("suspend"))
