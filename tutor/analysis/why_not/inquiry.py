"""Following a replay, and noting what becomes of each ability in sight."""

from dataclasses import dataclass, field, replace
from itertools import takewhile

from tutor.analysis.why.remarks import Said, remark
from tutor.analysis.why_not import misfits, shortfalls
from tutor.analysis.why_not.abilities import PRINTED, Key, Owned, is_seen, printed_on
from tutor.analysis.why_not.misses import Miss, miss_of
from tutor.analysis.why_not.obstacles import obstacles
from tutor.core.causes import chain
from tutor.core.decisions import Decision
from tutor.core.steps import Step
from tutor.dcg.effects import triggers
from tutor.dcg.effects.context import Context, Happening
from tutor.dcg.effects.interrupts import WAYS_TO_LEAVE
from tutor.dcg.events import effects as events
from tutor.dcg.events import pieces
from tutor.dcg.events.attacks import HasBlocker
from tutor.dcg.moves import YES, Block
from tutor.dcg.state import Card, Piece, State
from tutor.dcg.trees.abilities import SECURITY, Effect, Keyword
from tutor.dcg.trees.actions import Gate

_SETBACKS = (
    events.Unaffected,
    events.NothingToDo,
    events.CostFailed,
    events.Forbidden,
    events.ForbiddenToPlayer,
    events.Prevented,
    pieces.AlreadySo,
)


@dataclass
class Record:
    """What became of one ability in one action."""

    ability: Owned
    action: int
    turn: int
    host: int | None
    """The id of the piece that had it."""
    top: Card | None = None
    triggers: list[Step | None] = field(default_factory=list)
    """What set it off, each time."""
    activation: Step | None = None
    setbacks: list[Said] = field(default_factory=list)
    notes: list[Said] = field(default_factory=list)
    """On its timing, and on what went on regardless."""
    miss: Miss | None = None
    missed_on: Step | None = None

    @property
    def has_run(self) -> bool:
        return bool(self.triggers or self.activation or self.setbacks)

    @property
    def is_notable(self) -> bool:
        return self.has_run or (self.miss is not None and self.miss.is_near)


def is_interrupting(effect: Effect) -> bool:
    return any(timing.event.startswith("would-") for timing in effect.timings)


class Inquiry:
    """Hand `watch` to `Match.replay`, and each of its items to `follow`.

    An action is a move in the main phase, and all that follows up to the next such move.
    """

    def __init__(self, viewer: int | None) -> None:
        self.viewer = viewer
        self.records: dict[Key, list[Record]] = {}
        self.action = 0
        self.steps: list[Step] = []
        """Of the latest action."""
        self.tops: dict[tuple[int, str], Card] = {}
        """The card that a step means by a piece's id and number."""
        self.departures: dict[Card, tuple[Step, tuple[Card, ...]]] = {}
        """Of the latest action: how each card left the field, and in which stack."""
        self.only_told = False
        """Leaves out the happenings whose step is yet to come."""
        self._is_between_actions = False
        self._waiting_for: dict[str, list[Owned]] = {}
        self._known: set[int] = set()
        self._stacks: dict[int, tuple[Card, ...]] = {}

    def watch(self, state: State) -> None:
        self.state, self.turn = state, state.turn
        state.witness = self._hear

    def follow(self, item: Step | Decision) -> None:
        self.state.witness = self._hear  # A save of an earlier release renews the state.
        self.tops.update({(one.id, one.top.number): one.top for one in self.state.pieces()})
        self._stacks.update({one.id: tuple(one.cards) for one in self.state.pieces()})
        if isinstance(item, Step):
            self._begin()
            self.steps.append(item)
            self._note(item)
        elif item.checkpoint:
            self._is_between_actions = True
        elif item.kind == "block":
            self._note_blockers(item)
        elif item.kind == "offer" and self.viewer in (None, item.player):
            self._note_offer(item)

    def has_twin(self, record: Record) -> bool:
        """The same effect on another copy of its card triggered in that action too."""
        card, *rest = record.ability.key[:3]
        return any(
            other.action == record.action and other.triggers
            for key, others in self.records.items()
            if key[0] != card and list(key[1:3]) == rest
            for other in others
            if other.ability.card.definition is record.ability.card.definition
            and other.ability.card.owner == record.ability.card.owner
        )

    def _begin(self) -> None:
        if self._is_between_actions:
            self._is_between_actions, self.steps, self.turn = False, [], self.state.turn
            self.action += 1
            self.departures = {}

    def _record(self, ability: Owned, context: Context | None = None) -> Record:
        records = self.records.setdefault(ability.key, [])
        if not records or records[-1].action != self.action:
            piece = context.piece if context else ability.piece(self.state)
            host, top = (piece.id, piece.top) if piece else (None, None)
            records.append(Record(ability, self.action, self.state.turn, host, top))
        return records[-1]

    def _hear(self, happening: Happening, triggered: list[Context]) -> None:
        told = happening.step_for(happening.pieces)
        if self.only_told and not any(step is told for step in self.steps):
            return
        self._begin()
        done = set()
        for context in triggered:
            ability = Owned.of(context.at_hand)
            done.add(ability.key)
            if self._is_seen(ability):
                record = self._record(ability, context)
                record.triggers.append(context.because)
                if not is_interrupting(context.effect):
                    record.notes += self._wait()
        self._note_misses(happening, done)
        if happening.event in WAYS_TO_LEAVE:
            self._note_misses(replace(happening, event="would-leave"), done)

    def _wait(self) -> list[Said]:
        running = self.state.at_work
        if running and is_seen(self.state, running.card, self.viewer):
            return [remark("CR 15-8-3-2", "had-to-wait", card=running.card)]
        return []

    def _note_misses(self, happening: Happening, done: set[Key]) -> None:
        state = self.state
        if happening.event not in state.vocabulary.keys:
            return
        near = [(Owned.of(one.at_hand), one) for one in triggers.within_earshot(state, happening)]
        heard = {ability.key: context for ability, context in near}
        lent = [ability for ability, _ in near if ability.origin not in PRINTED]
        for ability in (*self._printed_for(happening.event), *lent):
            if ability.key in done or ability.unknown or not self._is_seen(ability):
                continue
            context = heard.get(ability.key) or ability.context(state)
            context.happening = happening
            for timing in (one for one in context.effect.timings if one.event == happening.event):
                if miss := miss_of(ability, heard.get(ability.key), context, timing, self.viewer):
                    self._missed(ability, miss, happening.step_for(context.that))

    def _missed(self, ability: Owned, miss: Miss, on: Step | None) -> None:
        record = self._record(ability)
        if miss.is_near or not (record.miss and record.miss.is_near):
            record.miss, record.missed_on = miss, on

    def _printed_for(self, event: str) -> list[Owned]:
        cards = self.state.cards
        for number in sorted(cards.keys() - self._known) if len(cards) > len(self._known) else ():
            self._known.add(number)
            for ability in printed_on(cards[number]):
                timings = ability.effect.timings if ability.effect else ()
                for awaited in {timing.event for timing in timings}:
                    self._waiting_for.setdefault(awaited, []).append(ability)
        return self._waiting_for.get(event, [])

    def _is_seen(self, ability: Owned) -> bool:
        return ability.origin not in PRINTED or is_seen(self.state, ability.card, self.viewer)

    def _note(self, step: Step) -> None:
        event, attack = step.event, self.state.attack
        match event:
            case events.Triggered(effect=effect, timing=timing):
                record = self._record(Owned.of(effect))
                if timing is None or not record.triggers:
                    record.triggers.append(step.cause)
                elif None in record.triggers:
                    record.triggers[record.triggers.index(None)] = step.cause
            case events.Interrupts(effect=effect):
                # One in the other player's hand was out of sight when it triggered.
                record = self._record(Owned.of(effect))
                record.triggers = record.triggers or [None]
            case events.Activated(effect=effect):
                record = self._record(Owned.of(effect))
                record.activation = step
                left_out = record.setbacks[-1] if record.setbacks else None
                if isinstance(left_out, Step) and getattr(left_out.event, "is_a_part", False):
                    record.notes.append(remark(left_out.rule, "rest-goes-on"))
            case HasBlocker(piece=face) if isinstance(piece := self.state.find(face.id), Piece):
                for ability in _blockers_of(piece):
                    self._record(ability).activation = step
            case pieces.Deleted(piece=face) | pieces.LeftField(piece=face):
                stack = self._stacks.get(face.id, ())
                self.departures.update(dict.fromkeys(stack, (step, stack)))
            case events.Lapsed(effect=effect) | events.NotTaken(effect=effect) if effect:
                self._record(Owned.of(effect)).setbacks.append(step)
            case events.ConditionUnmet(effect=effect, condition=condition):
                record = self._record(Owned.of(effect))
                gaps = shortfalls.gaps(step.rule, condition, self._at_work(record), self.viewer)
                record.setbacks += [step, *gaps]
            case events.Forbidden(what="activate-checked-cards") if attack and attack.checked:
                for ability in printed_on(attack.checked):
                    if ability.effect and SECURITY in ability.effect.timings:
                        self._missed(ability, Miss([step], True), step.cause)
            case _ if isinstance(event, _SETBACKS):
                self._note_setback(step)

    def _note_setback(self, step: Step) -> None:
        # An attack is no longer the doing of the effect that declared it.
        declared = self.state.attack and self.state.attack.declared
        causes = (link.event for link in takewhile(lambda link: link is not declared, chain(step)))
        effects = [one.effect for one in causes if isinstance(one, events.Activated)]
        # What prevents something does its job. The setback is for the effect that it cut in on.
        for effect in effects[isinstance(step.event, events.Prevented) :][:1]:
            record = self._record(Owned.of(effect))
            record.setbacks += [step, *self._no_targets(step, record)]

    def _no_targets(self, step: Step, record: Record) -> list[Said]:
        if not isinstance(step.event, events.NothingToDo):
            return []
        context = self._at_work(record)
        return [*obstacles(step.rule, [step.event.action], context, self.viewer, whole=False)]

    def _at_work(self, record: Record) -> Context:
        """The engine's own context knows what "it" and "that Digimon" are."""
        return self.state.at_work or record.ability.context(self.state)

    def _note_offer(self, decision: Decision) -> None:
        """Only for the player who is asked, since the reason may lie in their hand."""
        refusal, context = decision.check(YES), self.state.at_work
        if not (refusal and context and self._is_seen(Owned.of(context.at_hand))):
            return
        said: list[Said] = []
        if costs := refusal.facts.get("costs"):
            said = [remark(refusal.rule, "cannot-pay", costs=costs, **misfits.scope(context))]
        if isinstance(gate := decision.facts["action"], Gate):
            said += obstacles(refusal.rule, [gate], context, self.viewer, whole=False)
        if said:
            self._record(Owned.of(context.at_hand), context).setbacks += said

    def _note_blockers(self, decision: Decision) -> None:
        areas = self.state.areas[decision.player]
        declared = self.state.attack.declared if self.state.attack else None
        for piece in areas.battle + areas.breeding:
            for ability in _blockers_of(piece):
                # The question comes once more after a block, only to refuse a second one.
                has_blocked = any(one.activation for one in self._in_this_action(ability))
                if not has_blocked and (refusal := decision.check(Block(piece.id))):
                    self._missed(ability, Miss([refusal], True), declared)

    def _in_this_action(self, ability: Owned) -> list[Record]:
        return [one for one in self.records.get(ability.key, ()) if one.action == self.action]


def _blockers_of(piece: Piece) -> list[Owned]:
    return [
        Owned(keyword, card, origin, None if origin in PRINTED else piece.id)
        for keyword, card, origin, _ in piece.abilities.get("Blocker", ())
        if isinstance(keyword, Keyword)
    ]
