"""Choosing a main-phase move: each gets a gain and a price in memory, and the best goes first."""

from functools import cached_property
from itertools import takewhile
from typing import NamedTuple

from tutor.core.chance import Chance
from tutor.core.decisions import Decision, Move
from tutor.core.match import Match
from tutor.core.steps import Step
from tutor.dcg.bot import attacks, prospects, worth
from tutor.dcg.bot.looking_ahead import judge_outcome, played_out
from tutor.dcg.bot.shortlist import shortlist
from tutor.dcg.events.attacks import Attacked
from tutor.dcg.events.turns import TurnBegan
from tutor.dcg.moves import PASS, Attack, Burst, Digivolve, Dna, Fuse, Link, Play, things_of
from tutor.dcg.rules.choices import judge
from tutor.dcg.rules.main_phase import PASSING_GIVES
from tutor.dcg.rules.redeal import redeal
from tutor.dcg.state import State
from tutor.dcg.view import View, view
from tutor.language.reasons import Choice, because

MOST_STEPS_A_TURN = 600
"""No honest turn is that long, so the bot passes: it never goes round in circles."""
_GENTLE_FIELD = 2
_GIFT = 1.0
"""The extra price of each memory that the opponent gets beyond what passing would give."""
_DIGIVOLVING = 1.3
"""Unlike a played card, this one needn't wait a turn to attack."""
_RAISED_SAFELY = 0.5
_NEXT_STEP_IN_HAND = 0.6
_FRESH_ATTACK = 2.0
"""A DNA digivolved Digimon can attack, whatever its materials have done."""


class Rated(NamedTuple):
    choice: Choice
    gain: float
    cost: int

    @property
    def net(self) -> float:
        return self.gain - worth.MEMORY * self.cost

    @property
    def verb(self) -> str:
        return self.choice.move.verb


class MainPhase:
    """The state serves only for prices and to be dealt afresh. All else comes from the view."""

    def __init__(self, match: Match[State], decision: Decision, chance: Chance) -> None:
        self._match, self._decision, self._chance = match, decision, chance
        self.seat = decision.player
        self.view: View = view(match.state, self.seat)
        self.own, self.theirs = self.view.sides[self.seat], self.view.sides[1 - self.seat]
        self.memory = worth.memory_of(self.view, self.seat)
        self.pieces = {piece.id: piece for piece in worth.pieces_of(self.view)}
        self.hand = {card.id: card.definition for card in self.own.hand if card}

    def best_move(self) -> Choice:
        if self._turn_is_endless():
            return self._passing().choice
        if winning := self._winning_attack():
            return winning
        tried = shortlist(self.view, self._decision.moves)
        rated = [one for move in self._decision.moves if (one := self._rate(move, move in tried))]
        joinings = [one for one in rated if one.verb == "dna" and self._merit(one) > 0]
        if joining := max(joinings, key=self._merit, default=None):
            rated = [one for one in rated if not self._spoils(one, joining)]
        # Attacks are mostly free, so first make the attackers stronger, and end the turn last.
        keeping = [one for one in rated if one.cost <= self.memory and one.net > 0]
        preparing = [one for one in keeping if self._prepares(one)]
        attacking = [one for one in keeping if one.verb == "attack"]
        return max(preparing or attacking or keeping or rated, key=self._merit).choice

    def gentle_move(self) -> Choice:
        """Sound moves in no clever order, a small field, and one attack a turn at most."""
        if self._turn_is_endless():
            return self._passing().choice
        attacked = any(isinstance(step.event, Attacked) for step in self._this_turn())
        holds_back = attacked or self._chance.below(2) == 0
        verbs = {"digivolve"} | (set() if holds_back else {"attack"})
        if sum(piece.definition.is_digimon for piece in self.own.battle) < _GENTLE_FIELD:
            verbs |= {"play"}
        rated = [self._rate(move, False) for move in self._decision.moves if move.verb in verbs]
        sound = [one for one in rated if one and one.gain > 0 and one.cost <= self.memory + 5]
        sound = [one for one in sound if one.verb == "attack"] or sound
        return sound[self._chance.below(len(sound))].choice if sound else because(PASS, "gentle")

    def _merit(self, rated: Rated) -> float:
        beyond_passing = max(rated.cost - self.memory - PASSING_GIVES, 0)
        return rated.net - _GIFT * beyond_passing

    def _this_turn(self) -> list[Step]:
        return list(
            takewhile(
                lambda step: not isinstance(step.event, TurnBegan), reversed(self._match.steps)
            )
        )

    def _turn_is_endless(self) -> bool:
        return len(self._this_turn()) > MOST_STEPS_A_TURN

    def _prepares(self, rated: Rated) -> bool:
        if isinstance(move := rated.choice.move, Digivolve):
            return not self.pieces[move.piece].suspended
        if isinstance(move, Dna):
            # The new Digimon can attack anyway, so its materials go first.
            return not self._can_attack(move.piece, move.partner)
        if isinstance(move, Play):
            return prospects.completes_a_pair(self.own, self.hand[move.card])
        return rated.verb != "attack"

    def _spoils(self, rated: Rated, joining: Rated) -> bool:
        """Whether the move risks or uses up a part of that DNA digivolution, and is worth less."""
        move, stake = rated.choice.move, self._merit(joining)
        if rated is joining or set(things_of(move)).isdisjoint(things_of(joining.choice.move)):
            return False
        if isinstance(move, Attack):
            is_checking = move.target not in self.pieces
            stake *= is_checking * attacks.security_risk(self.view, self.pieces[move.attacker])
        return self._merit(rated) < stake

    def _can_attack(self, *piece_ids: int) -> bool:
        return any(piece.id in piece_ids for piece in worth.attackers_now(self.own))

    def _winning_attack(self) -> Choice | None:
        run = attacks.winning_run(self.view, self._decision)
        if not run:
            return None
        is_open = not self.theirs.security and not any(map(worth.can_block, self.theirs.battle))
        name = self.pieces[run[0].attacker].definition.name
        return because(run[0], "no-security-left" if is_open else "enough-attackers", piece=name)

    def _rate(self, move: Move, tries_it: bool) -> Rated | None:
        if move == PASS:
            return self._passing()
        if isinstance(move, Attack):
            attacker, target = self.pieces[move.attacker], self.pieces.get(move.target)
            gain, choice = attacks.judge_attack(self.view, move, attacker, target)
            return Rated(choice, gain, attacks.memory_for_attacking(attacker)) if gain > 0 else None
        if isinstance(move, Digivolve):
            if self.own.deck <= 1:
                return None
            rated = self._digivolving(move, self._cost(move))
        elif isinstance(move, Play) and not move.materials:
            rated = self._playing(move, self._cost(move))
        else:
            return self._looking_ahead(move, self._cost(move)) if tries_it else None
        return self._with_its_effects(rated, move) if tries_it else rated

    def _cost(self, move: Move) -> int:
        return judge(self._match.state, self._decision, move).cost or 0

    def _with_its_effects(self, rated: Rated, move: Digivolve | Play) -> Rated:
        """Adds what trying it out shows beyond the card's printed values."""
        if (after := played_out(self._dealt_afresh, move)) is None:
            return rated
        card = self.hand[move.card]
        if isinstance(move, Play):
            plain = worth.card_worth(card) - worth.last_card_worth(self.own)
        else:
            plain = worth.growth(self.pieces[move.piece], card)
        gained = worth.standing(after.view, self.seat) - worth.standing(self.view, self.seat)
        gained += after.bonus
        return rated._replace(gain=rated.gain + gained + worth.MEMORY * rated.cost - plain)

    def _passing(self) -> Rated:
        return Rated(because(PASS, "pass", memory=PASSING_GIVES), 0, self.memory + PASSING_GIVES)

    def _digivolving(self, move: Digivolve, cost: int) -> Rated:
        piece, card = self.pieces[move.piece], self.hand[move.card]
        gain = worth.growth(piece, card) + _DIGIVOLVING
        if card.level and any(other.level == card.level + 1 for other in self.hand.values()):
            gain += _NEXT_STEP_IN_HAND
        breeding = piece is self.own.breeding
        if breeding:
            gain += _RAISED_SAFELY + (worth.card_worth(card) if piece.dp is None else 0)
        elif not piece.suspended:
            gain += self._guarding(worth.is_blocker(card) - worth.can_block(piece))
        gain += prospects.for_joining(self.own, card, piece)
        names = {"piece": piece.definition.name, "card": card.name}
        return Rated(because(move, "raises" if breeding else "digivolves", **names), gain, cost)

    def _playing(self, move: Play, cost: int) -> Rated:
        card = self.hand[move.card]
        guarding = self._guarding(worth.is_blocker(card))
        why = "plays-blocker" if guarding else "plays-digimon" if card.is_digimon else "plays-tamer"
        gain = worth.card_worth(card) - worth.last_card_worth(self.own) + guarding
        gain += prospects.for_joining(self.own, card)
        return Rated(because(move, why, card=card.name), gain, cost)

    def _guarding(self, more_blockers: int) -> float:
        if not more_blockers:
            return 0
        then = worth.lacking_against(self.view, self.seat, blockers_less=-more_blockers)
        return worth.danger(worth.lacking_against(self.view, self.seat)) - worth.danger(then)

    def _looking_ahead(self, move: Move, cost: int) -> Rated | None:
        after = played_out(self._dealt_afresh, move)
        if after is None:
            return None
        net, choice = judge_outcome(self.view, after, move)
        gain = net + worth.MEMORY * cost
        if isinstance(move, Dna | Burst | Fuse):
            gain += _DIGIVOLVING
        if isinstance(move, Dna):
            gain += _FRESH_ATTACK
        if isinstance(move, Link) and move.thing in self.hand:
            gain += prospects.for_fusing(self.own, self.pieces[move.host], self.hand[move.thing])
        return Rated(choice, gain, cost) if gain > 0.01 else None

    @cached_property
    def _dealt_afresh(self) -> State:
        return redeal(self._match.state, self.seat, self._chance)
