"""CR chapter 13: security checks."""

from tutor.core.causes import following
from tutor.core.decisions import Procedure
from tutor.core.steps import Step
from tutor.dcg.effects import queries
from tutor.dcg.effects.context import Context
from tutor.dcg.effects.running import activate
from tutor.dcg.effects.triggers import announce
from tutor.dcg.effects.waiting import anything_to_resolve, put_in_line, resolve_waiting
from tutor.dcg.events.attacks import CheckCount, Checked, ChecksStop, CheckTrashed
from tutor.dcg.events.effects import Forbidden
from tutor.dcg.rules import zones
from tutor.dcg.rules.battle import battle
from tutor.dcg.rules.lookup import entries
from tutor.dcg.state import AttackInProgress, Card, Piece, State
from tutor.dcg.trees.abilities import Effect
from tutor.dcg.trees.grants import Banned


def checks_of(state: State, piece: Piece) -> int:
    """4-3-8, 16-4-3, 16-4-4."""
    changes = queries.keyword_amounts(state, piece, "Security A.")
    if changes and queries.granted(state, piece, "ChecksReversed"):
        return 1 + sum(map(abs, changes))
    return max(1 + sum(changes), 0)


def is_fighting_fit(state: State, piece: Piece) -> bool:
    return piece.area == "battle" and queries.is_digimon(state, piece)


def check_security(state: State, attack: AttackInProgress) -> Procedure[None]:
    """13-1-8. The number of checks is looked up afresh before each card (16-4-2)."""
    attacker = attack.attacker
    stack = state.areas[1 - attacker.owner].security
    done, planned = 0, 1
    while stack and not attack.ended:
        if not is_fighting_fit(state, attacker):
            if done < planned:
                yield Step("CR 13-1-5", ChecksStop(attacker.face), attacker.departure)
            return
        checks = checks_of(state, attacker)
        if checks != planned:
            rule = "CR 16-4-2" if done else "CR 16-4-1" if checks else "CR 16-4-4"
            yield Step(rule, CheckCount(attacker.face, checks, done))
            planned = checks
        elif not done and queries.has(state, attacker, "Security A."):
            yield Step("CR 16-4-3", CheckCount(attacker.face, checks, done))
        if done >= checks:
            return
        yield from _check(state, attack, stack.pop(0), done)
        done += 1


def _check(state: State, attack: AttackInProgress, card: Card, done: int) -> Procedure[None]:
    attacker, defender = attack.attacker, card.owner
    attack.checked_face_up = card in state.face_up
    zones.become_new(state, card)
    state.aside.append(card)
    attack.checked = card
    checked = Step(
        "CR 13-1-8-5" if done else "CR 13-1-8-1-1",
        Checked(defender, attacker.face, card, nth=done + 1),
    )
    yield checked
    announce(state, "security-removed", cards=(card,), player=defender, on=checked)
    announce(state, "checks", (attacker,), cards=(card,), player=attacker.owner, on=checked)
    yield from following(checked, _resolve(state, attack, card))


def _resolve(state: State, attack: AttackInProgress, card: Card) -> Procedure[None]:
    attacker = attack.attacker
    yield from _security_effects(state, attacker, card)
    if state.waiting or anything_to_resolve(state):
        yield from resolve_waiting(state)
    is_digimon = "digimon" in card.definition.kinds and card in state.aside
    if is_digimon and not attack.ended and is_fighting_fit(state, attacker):
        yield from battle(state, attacker, card)
    if state.scheduled:
        state.scheduled = [one for one in state.scheduled if one.due != "battle"]
    attack.checked = None
    if card in state.aside:
        state.aside.remove(card)
        zones.put(state, (card,), "trash")
        yield Step("CR 13-1-8-4", CheckTrashed(card.owner, card))


def _security_effects(state: State, attacker: Piece, card: Card) -> Procedure[None]:
    """They don't wait (15-16-10-2), and need no colour (4-22-5)."""
    own, option = entries(card.definition).own, card.definition.option_side
    for key, effect, _ in own + entries(option).own if option else own:
        if key == "security" and isinstance(effect, Effect):
            if banning := queries.ban(state, attacker, "activate-checked-cards", card):
                what: Banned = "activate-checked-cards"
                yield Step("CR 15-1-3", Forbidden(attacker.face, what, banning))
                return
            if state.triggered:
                # These triggered with it, so what it sets off in turn goes before them.
                yield from put_in_line(state)
            yield from activate(Context(state, card.owner, card, None, effect), "CR 15-16-10-2")
