"""The meanings of the statements of sentences.lark: costs, conditions and options."""

from dataclasses import replace

from tutor.cards.compiler import drafts
from tutor.cards.compiler.drafts import (
    Actions,
    UnclearError,
    Undated,
    Unplaced,
    mentions,
    need,
    nodes_of,
)
from tutor.cards.compiler.effects import Icons, triggered
from tutor.cards.compiler.giving import lasting
from tutor.cards.compiler.meanings.clauses import conditional
from tutor.cards.compiler.meanings.fronting import place_first
from tutor.cards.compiler.nouns import Phrase, whole_group
from tutor.dcg.terms import Destination, Duration, Moment
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import When
from tutor.dcg.trees.conditions import Battling, Condition, Has
from tutor.dcg.trees.flipping import Flip
from tutor.dcg.trees.grants import Ban, Dp, Gains
from tutor.dcg.trees.idioms import paid_by_the_leader
from tutor.dcg.trees.targets import (
    DIGIMON,
    THAT,
    THIS,
    Cards,
    Choose,
    FromEnd,
    Per,
    Pieces,
    Player,
    Ref,
    Under,
    at_least,
)

_COSTS = (
    do.Send, do.Suspend, do.Unsuspend, do.Delete, do.PlaceUnder, do.PayMemory, do.Play, do.Link,
    do.MoveOut, do.OneOf, do.Digivolve, do.PlaceInBattleArea, do.Attack, Flip,
)  # fmt: skip


def all_actions(first: Actions, rest: Actions) -> Actions:
    # The last of "the effects below" runs to the end of the text.
    need(not nodes_of(first, drafts.Options))
    return first + rest


def cheaper_by_this(first: Actions, amount: int) -> Actions:
    return *first, drafts.Raising("discount", amount)


def paying(costs: Actions, then: Actions) -> Actions:
    need(all(isinstance(cost, _COSTS) for cost in costs))
    paid: do.Action = do.By(costs, then)
    match costs:
        case [do.OneOf([first, second])] if enough := _enough_for(first) or _enough_for(second):
            need(not (_enough_for(first) and _enough_for(second)))
            paid = do.If(enough, (paid,), (do.By(second if _enough_for(first) else first, then),))
        case _ if enough := _enough_for(costs):
            paid = do.If(enough, (paid,))
    return (paid,)


def paying_instead(costs: Actions, then: Actions) -> Actions:
    need(paying(costs, then) == (do.By(costs, then),))
    return (drafts.PayingInstead(costs, then),)


def leader_pays(then: Actions) -> Actions:
    return (paid_by_the_leader(then),)


def paying_after(then: Actions, costs: Actions) -> Actions:
    if len(then) == 1 and isinstance(then[0], do.May):
        then = then[0].then
    return paying(costs, then)


def one_or_other(first: Actions, second: Actions) -> Actions:
    """In "add 1 card to the hand or trash it", both ways have the same target."""
    match first, second:
        case [do.Targeted(same)], [do.Targeted(drafts.IT_OR_THEY) as other]:
            second = (replace(other, target=same),)
    match first, second:
        case [(do.Play(_, 0) | do.Use(_, 0)) as one], [do.Play(_, terms) | do.Use(_, terms)]:
            # The terms at the end are meant for both.
            first = (replace(one, discount=terms),)
    match second:
        case [do.Targeted(Choose(Cards(piles, _, side)))] if piles and nodes_of(first, Unplaced):
            # So is the place.
            first = place_first((Cards(piles, side=side),), first)
    return (do.OneOf((first, second), possible_first=True),)


def one_or_perhaps_other(first: Actions, second: Actions) -> Actions:
    return one_or_other(first, optional(second))


def condition_last(then: Actions, condition: Condition) -> Actions:
    need(len(then) == 1)
    return conditional(condition, then)


def when_battling(then: Actions, foes: Phrase) -> Actions:
    group = whole_group(foes)
    if not (isinstance(group, Pieces) and group.like.kinds == DIGIMON):
        raise UnclearError
    return conditional(Battling(group.like), then)


def optional(then: Actions) -> Actions:
    """Paying a cost is optional already, and so is a DigiXros."""
    first = then[0]
    if len(then) == 1 and isinstance(first, do.By | do.MoreMaterials):
        return then
    if (
        len(then) == 1
        and isinstance(first, do.If)
        and isinstance(first.condition, Has)
        and not first.otherwise
        and isinstance(first.then[0], do.By | do.Repeat)
    ):
        # It only asks whether there is anything to offer.
        return (replace(first, then=optional(first.then)),)
    need(not isinstance(first, do.Gate) or isinstance(first, do.Shorthand))
    is_allowance = isinstance(first, Undated) and len(then) == 1
    need(not is_allowance)
    return (do.May(then),)


def opponent_may(then: Actions) -> Actions:
    match then:
        case [do.Send(FromEnd(Cards(side="opponent")))]:
            return (do.May(then, "opponent"),)
        case [do.Targeted(Choose(Cards(side="opponent") | Pieces("opponent")) as chosen) as action]:
            need(isinstance(action, do.Play | do.Pick | do.Send | do.Delete))
            theirs = replace(action, target=replace(chosen, chooser="opponent"))
            return (do.May((theirs,), "opponent"),)
    raise UnclearError


def delay(then: Actions) -> Actions:
    return (do.Delay(then),)


def digi_burst(up_to: str | None, count: int, then: Actions) -> Actions:
    return (do.DigiBurst(count, then, bool(up_to)),)


def otherwise(then: Actions) -> Actions:
    return (drafts.Otherwise(then),)


def instead(condition: Condition, then: Actions) -> Actions:
    return (drafts.Replacing(condition, then),)


def perhaps_instead(condition: Condition, then: Actions) -> Actions:
    return (drafts.Replacing(condition, then, optional=True),)


def one_of(count: int, *options: Actions) -> Actions:
    need(len(options) > 1)
    return (drafts.Options(options, count),)


def one_or_all_of(count: int, condition: Condition, *options: Actions) -> Actions:
    return (do.Instead(one_of(count, *options), condition, one_of(len(options), *options)),)


def two_times(then: Actions) -> Actions:
    return (do.Repeat(2, then),)


def each_time(per: Per, then: Actions) -> Actions:
    return (do.Repeat(per, then),)


def whenever(until: Duration, timings: tuple[When, ...], then: Actions) -> Actions:
    """An effect that the player gets for a while."""
    need(all(isinstance(timing.subject, Pieces) for timing in timings))
    need(not mentions(then, THIS))
    return (do.Give(Player("you"), (Gains(triggered(Icons(), timings, then)),), until),)


def next_time(timings: tuple[When, ...], then: Actions) -> Actions:
    need(all(isinstance(timing.subject, Pieces) for timing in timings))
    effect = triggered(Icons(per_turn=1), timings, then)
    return (do.Give(Player("you"), (Gains(effect),)),)


def next_time_only(
    timings: tuple[When, ...], then: Actions, moment: Moment, ends: tuple[Destination, ...]
) -> Actions:
    """The Digimon that gains from it leaves again."""
    need(len(ends) == 1 and all(timing.event == "would-digivolve" for timing in timings))
    return next_time(timings, (*then, do.Later(moment, (do.Send(THAT, ends[0]),))))


def for_memory(most: int, then: Actions) -> Actions:
    need(most <= 20)
    return (do.May((do.Spend("memory", most, _repeatable(then)),)),)


def for_security(left: int, then: Actions) -> Actions:
    return (do.May((do.Spend("security", left, _repeatable(then)),)),)


def _repeatable(then: Actions) -> Actions:
    """Doing it again and again must come to the same as a multiple of it (CR 4-27-2)."""
    match then:
        case [do.GainMemory(int())] | [do.Give(Ref("this"), [Dp(int())])]:
            return then
    raise UnclearError


def next_time_in(until: Duration, timings: tuple[When, ...], then: Actions) -> Actions:
    need(until == "turn")
    return next_time(timings, then)


def duration_first(until: Duration, then: Actions) -> Actions:
    dated = lasting(then, until)
    need(dated != then)
    return dated


def in_next_phase(then: Actions) -> Actions:
    match then:
        case [Undated(who, [Ban("unsuspend")])]:
            return (do.Give(who, (Ban("unsuspend-in-phase"),), "opponent-next-turn"),)
    raise UnclearError


def _enough_for(costs: Actions) -> Condition | None:
    """Where several costs could each be paid with the same card."""
    match costs:
        case [do.Send(FromEnd(Under(Choose(hosts)) as under)), *more] if costs[0] in more:
            return Has(replace(under, host=hosts), at_least(costs.count(costs[0])))
    return None
