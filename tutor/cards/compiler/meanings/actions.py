"""The meanings of actions.lark, apart from those in `moving` and `utilizing`."""

from dataclasses import replace
from typing import cast

from tutor.cards.compiler import drafts
from tutor.cards.compiler.drafts import IT, SUBJECT, Actions, UnclearError, need
from tutor.cards.compiler.effects import TIMINGS
from tutor.cards.compiler.giving import as_piece
from tutor.cards.compiler.nouns import Phrase, ref_of, whole_group
from tutor.cards.compiler.targeting import either_way, target, targets
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import ON_USE, SECURITY
from tutor.dcg.trees.conditions import Condition, Fact
from tutor.dcg.trees.lending import Invoke
from tutor.dcg.trees.targets import (
    THIS,
    THIS_CARD,
    Choose,
    Either,
    Like,
    Measure,
    OneEach,
    Per,
    Pieces,
    Player,
    Ref,
)

FIXED = {
    "blitz": (do.Blitz(),),
    "save": (do.Save(),),
    "blast_digivolve": (do.BlastDigivolve(),),
    "hatch": (do.Hatch(),),
    "win": (do.Win(),),
    "end_attack": (do.EndAttack(),),
    "prevent_that": (do.Prevent(),),
    "activate_main": (do.ActivateOther(ON_USE, THIS_CARD),),
    "activate_security": (do.ActivateOther(SECURITY, THIS_CARD),),
    "redirect_to_player": (do.Redirect(Player("any")),),
    "silence": (drafts.Silencing(),),
    "unsuspends": (do.Unsuspend(SUBJECT),),
    "suspends": (do.Suspend(SUBJECT),),
    "moves_out": (do.MoveOut(SUBJECT),),
    "digisorb_instead": (do.DigisorbInstead(Choose(Pieces("opponent"))),),
    "stays": (do.Prevent(SUBJECT),),
}


def gain_memory(amount: int) -> Actions:
    return (do.GainMemory(amount),)


def lose_memory(amount: int) -> Actions:
    return (do.GainMemory(-abs(amount)),)


def set_memory(amount: int) -> Actions:
    return (do.SetMemory(amount),)


def pay_memory(amount: int) -> Actions:
    return (do.PayMemory(amount),)


def draw(count: int) -> Actions:
    return (do.Draw(count),)


def recovery(count: int) -> Actions:
    return (do.Recovery(count),)


def delete(phrase: Phrase) -> Actions:
    return either_way(phrase, _deleted_together)


def suspend(phrase: Phrase) -> Actions:
    return _done_to_pieces(do.Suspend, phrase)


def unsuspend(phrase: Phrase) -> Actions:
    return _done_to_pieces(do.Unsuspend, phrase)


def de_digivolve(count: int, phrase: Phrase) -> Actions:
    return (do.DeDigivolve(as_piece(target(phrase)), count),)


def de_digivolve_for_each(phrase: Phrase, count: int, per: Per) -> Actions:
    return *pick(phrase), do.Repeat(per, (do.DeDigivolve(IT, count),))


def both_draw(count: int) -> Actions:
    return (do.Draw(count, "any"),)


def attack_with(foe: Condition | None, phrase: Phrase) -> Actions:
    attacker = as_piece(target(phrase))
    need(isinstance(attacker, Ref) or getattr(attacker, "count", None) == 1)
    return (replace(_attack(foe), target=attacker),)


def pick(phrase: Phrase) -> Actions:
    chosen = target(phrase)
    need(isinstance(chosen, Choose))
    group = getattr(chosen, "among", None)
    if isinstance(group, Pieces) and any(noun.side == "any" for noun in phrase.items[0].nouns):
        # "1 of each player's".
        need(chosen == Choose(group))
        chosen = OneEach((replace(group, side="you"), replace(group, side="opponent")))
    return (do.Pick(chosen),)


def move_out(phrase: Phrase) -> Actions:
    if ref_of(phrase):
        return (do.MoveOut(target(phrase)),)
    group = whole_group(phrase)
    if not (isinstance(group, Pieces) and group.side != "opponent"):
        raise UnclearError
    return (do.MoveOut(Choose(replace(group, side="you", areas=("breeding",)))),)


def reduce_cost(amount: int) -> Actions:
    return (do.ReduceCost(abs(amount)),)


def raise_cost(amount: int) -> Actions:
    return (do.ReduceCost(-abs(amount)),)


def redirect(phrase: Phrase) -> Actions:
    return (do.Redirect(as_piece(target(phrase))),)


def redirect_to_either(phrase: Phrase) -> Actions:
    return (do.OneOf((redirect(phrase), (do.Redirect(Player("any")),)), possible_first=True),)


def prevent(phrase: Phrase) -> Actions:
    return (do.Prevent(as_piece(target(phrase))),)


def activate_other(card: Ref, icon: str, borrowed: str | None) -> Actions:
    """The engine always activates it as an effect of this card."""
    need(borrowed or card in (THIS, THIS_CARD))
    if card == THIS:  # A Digimon's effects include those that it inherits or has gained.
        return (Invoke(THIS, (TIMINGS[icon],)),)
    return (do.ActivateOther(TIMINGS[icon], card),)


def raise_limit(first: int | Measure, second: int | Measure) -> Actions:
    amount, what = (first, second) if isinstance(first, int) else (second, first)
    return (drafts.Raising(cast(Measure, what), cast(int, amount)),)


def raise_dp_change(amount: int) -> Actions:
    return (drafts.Raising("dp-change", amount),)


def raise_discount(amount: int) -> Actions:
    return (drafts.Raising("discount", amount),)


def blast_dna_digivolve(first: Like, second: Like) -> Actions:
    return (do.BlastDnaDigivolve((first, second)),)


def mind_link(phrase: Phrase) -> Actions:
    match target(phrase):
        case Choose(Pieces() as hosts, 1):
            return (do.MindLink(hosts),)
    raise UnclearError


def makes_attack(foe: Condition | None, unsuspending: str | None) -> Actions:
    return (replace(_attack(foe), without_suspending=bool(unsuspending)),)


def attacks_any(foe: Condition) -> Actions:
    return (replace(_attack(foe), unsuspended_too=True),)


def _attack(foe: Condition | None) -> do.Attack:
    if foe is None:
        return do.Attack(SUBJECT)
    need(isinstance(foe, Fact))
    return do.Attack(SUBJECT, "player" if foe == Fact("attacking-player") else "digimon")


def _done_to_pieces(action: type[do.Targeted], phrase: Phrase) -> Actions:
    return either_way(phrase, lambda way: tuple(action(as_piece(one)) for one in targets(way)))


def _deleted_together(phrase: Phrase) -> Actions:
    """ "A and B" go at the same time, so B can't react to A's leaving."""
    match tuple(map(as_piece, targets(phrase))):
        case [Ref() as first, Choose(second) as one] if one == Choose(second):
            return (do.Delete(OneEach((first, second))),)
        case [Choose() as some, Pieces() as others]:
            return do.Pick(some), do.Delete(Either((drafts.result_of("choose"), others)))
        case pieces:
            return tuple(map(do.Delete, pieces))
