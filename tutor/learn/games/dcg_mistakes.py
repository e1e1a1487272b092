"""What decides a wrong move in the Digimon Card Game, the weightiest first."""

from collections.abc import Iterator, Sequence
from itertools import takewhile
from typing import TypeVar

from tutor.core.steps import Event, Step
from tutor.dcg.events.attacks import Attacked, Battled, Blocked, Checked, StageBegan, WonByAttack
from tutor.dcg.events.costs import MarkerMoved, Paid, Passed
from tutor.dcg.events.effects import Activated, Declared, GoesNext, NotTaken, Triggered
from tutor.dcg.events.pieces import Deleted, Digivolved, DnaDigivolved, LeftField, Played, Turned
from tutor.dcg.events.turns import DeckedOut, PhaseBegan, TurnBegan, TurnEnding
from tutor.language.reasons import Reason
from tutor.learn.games.parts import Fact

_Event = TypeVar("_Event", bound=Event)
_PRELIMINARY = (Paid, PhaseBegan, StageBegan, Triggered, Declared)


def deciding_fact(steps: Sequence[Step], right: Sequence[Step], about_life: bool) -> Fact | None:
    turn = list(takewhile(lambda step: not isinstance(step.event, TurnBegan), steps))
    attack = list(takewhile(lambda step: not isinstance(step.event, Attacked), turn))
    battles, others = (_lost_battles,), (_played_instead, _turn_ends, _blocks)
    weightiest = (*others, *battles) if about_life else (*battles, *others)
    finders = (*weightiest, _attacks, _losses, _payments)
    found = (fact for finder in finders for fact in finder(turn, right))
    told = (
        Fact(step, only_names_move=True)
        for step in turn
        if not isinstance(step.event, _PRELIMINARY)
    )
    beaten = (
        _fact(step, "beaten", piece=won.piece)
        for step, won in _of(WonByAttack, attack)
        if won.player
    )
    return next(beaten, None) or next(found, None) or next(told, None)


def obstacle(steps: Sequence[Step], right: Sequence[Step], lack: str) -> Reason | None:
    if lack == "survive":
        return next(_defeats(steps), None)
    turn = list(takewhile(lambda step: not isinstance(step.event, TurnBegan), steps))
    if lack == "win" and (stopped := next(_stops(turn, right), None)):
        return stopped
    last_move = next((event for _, event in reversed(_of(MarkerMoved, turn))), None)
    if isinstance(last_move, Paid) and last_move.player == 0 and last_move.memory < 0:
        had = last_move.memory + last_move.cost
        return Reason("obstacle.dear", {"card": last_move.card, "cost": last_move.cost, "had": had})
    if not _of(Passed, turn):
        return Reason("obstacle.marker", {}) if _of(TurnEnding, turn) else None
    return Reason("obstacle.attackers", {}) if lack == "win" else None


def forgone(steps: Sequence[Step], right: Sequence[Step]) -> Reason | None:
    """An opposing Digimon that stays, and why."""
    gone = {event.piece.id for _, event in _of(Deleted, steps)}
    for _, meant in _of(Deleted, right):
        if meant.player == 1 and meant.piece.id not in gone:
            for _, battle in reversed(_of(Battled, steps)):
                if battle.defender.id == meant.piece.id and battle.power < battle.defence:
                    return Reason("obstacle.too-weak", battle.facts)
            return Reason("obstacle.stays", {"piece": meant.piece, "cause": meant.cause})
    return None


def _of(kind: type[_Event], steps: Sequence[Step]) -> list[tuple[Step, _Event]]:
    return [(step, step.event) for step in steps if isinstance(step.event, kind)]


def _fact(step: Step, message: str, **facts: object) -> Fact:
    return Fact(step, Reason(f"went-wrong.{message}", facts))


def _stops(steps: Sequence[Step], right: Sequence[Step]) -> Iterator[Reason]:
    """What the opponent does to the learner's attackers, and wouldn't on the right way."""
    theirs = None
    for step in steps:
        match step.event:
            case Activated(player=player, effect=effect):
                theirs = effect.card if player else None
            case Blocked(player=1, piece=piece) if step not in right:
                yield Reason("obstacle.blocked", {"piece": piece})
            case LeftField(player=0) | Deleted(player=0, cause="effect") as gone:
                if theirs and step not in right:
                    yield Reason("obstacle.removed", {"card": theirs, "piece": gone.piece})


def _defeats(steps: Sequence[Step]) -> Iterator[Reason]:
    for step in steps:
        match step.event:
            case WonByAttack(player=1, piece=piece):
                yield Reason("obstacle.beaten", {"piece": piece})
            case DeckedOut(player=0):
                yield Reason("obstacle.no-card", {})


def _lost_battles(steps: Sequence[Step], right: Sequence[Step]) -> Iterator[Fact]:
    gone = {event.piece.id for _, event in _of(Deleted, steps) if event.player == 0}
    gone -= {event.piece.id for _, event in _of(Deleted, right) if event.cause == "battle"}
    for step, battle in _of(Battled, steps):
        sides = [(battle.attacker, battle.power), (battle.defender, battle.defence)]
        (own, power), (other, against) = sides[::-1] if battle.player else sides
        if own.id in gone and power <= against and step not in right:
            facts = {"own": own, "other": other, "power": power, "against": against}
            facts["security"] = any(one.card.id == other.id for _, one in _of(Checked, steps))
            message = "tie" if battle.outcome == "tied" else "battle"
            yield _fact(step, message, **facts) if battle.counted == "dp" else Fact(step)


def _played_instead(steps: Sequence[Step], right: Sequence[Step]) -> Iterator[Fact]:
    grown = (*_of(Digivolved, right), *_of(DnaDigivolved, right))
    numbers = {event.piece.number for _, event in grown}
    for step, paid in _of(Paid, steps)[:1]:
        is_played = any(event.piece.number == paid.card.number for _, event in _of(Played, steps))
        if is_played and paid.card.number in numbers:
            ends = bool(_of(TurnEnding, steps))
            yield _fact(step, "played-instead", card=paid.card, cost=paid.cost, ends=ends)


def _turn_ends(steps: Sequence[Step], right: Sequence[Step]) -> Iterator[Fact]:
    # What the right move would have cost too doesn't tell the two apart.
    rightly = [event.memory for _, event in _of(Paid, right)[:1]]
    for ending, event in _of(TurnEnding, steps):
        if event.player == 0:
            for step, moved in _of(MarkerMoved, steps)[-1:]:
                if isinstance(moved, Passed):
                    yield _fact(step, "passed")
                elif not isinstance(moved, Paid):
                    yield _fact(ending, "pushed")
                elif moved.memory not in rightly:
                    facts = {"had": moved.memory + moved.cost, "given": -moved.memory}
                    yield _fact(ending, "overpaid", card=moved.card, cost=moved.cost, **facts)


def _blocks(steps: Sequence[Step], right: Sequence[Step]) -> Iterator[Fact]:
    for step, block in _of(Blocked, steps)[:1]:
        message = "blocked" if block.player else "blocks"
        if block.player or step not in right:
            yield _fact(step, message, piece=block.piece, attacker=block.attacker)


def _attacks(steps: Sequence[Step], right: Sequence[Step]) -> Iterator[Fact]:
    guards = {event.piece.id for _, event in _of(Blocked, right)}
    for step, attack in _of(Attacked, steps)[:1]:
        stands_again = any(
            turned.piece.id == attack.piece.id and not turned.suspended
            for _, turned in _of(Turned, steps)
        )
        if attack.player == 0 and attack.suspends and not stands_again:
            facts = {"checks": len(_of(Checked, steps)), "guard": attack.piece.id in guards}
            yield _fact(step, "attacked", piece=attack.piece, target=attack.target, **facts)


def _losses(steps: Sequence[Step], right: Sequence[Step]) -> Iterator[Fact]:
    lost = [
        event.piece
        for _, event in (*_of(Deleted, steps), *_of(LeftField, steps))
        if not event.player
    ]
    for step, event in _of(NotTaken, steps):
        if event.player == 0 and step not in right:
            itself = bool(lost) and lost[0].number == event.card.number
            facts = {"lost": next(iter(lost), None), "ends": bool(_of(TurnEnding, steps))}
            yield _fact(step, "declined", card=event.card, itself=itself, **facts)
    for step, check in _of(Checked, steps):
        if check.player == 0:
            yield _fact(step, "unblocked", piece=check.piece)
    if _of(GoesNext, steps[:1]):
        yield from (Fact(step) for step, _ in _of(MarkerMoved, steps)[-1:])
        yield from (Fact(step) for step, _ in _of(Activated, steps))


def _payments(steps: Sequence[Step], right: Sequence[Step]) -> Iterator[Fact]:
    for step, joined in _of(DnaDigivolved, steps):
        if joined.player == 0:
            yield _fact(step, "joined", cards=joined.cards, piece=joined.piece)
    for step, paid in _of(Paid, steps):
        if paid.player == 0 and paid.cost and paid.memory >= 0:
            base = next((event.base for _, event in _of(Digivolved, steps)), None)
            yield _fact(step, "spent", card=paid.card, cost=paid.cost, left=paid.memory, base=base)
