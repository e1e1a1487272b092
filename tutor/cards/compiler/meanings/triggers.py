"""The meanings of triggers.lark. An event is a `When` that has no subject yet."""

from dataclasses import replace

from tutor.cards.compiler.drafts import UnclearError, mentions, need
from tutor.cards.compiler.events import (
    Origin,
    card_of,
    coming_from,
    hosts_of,
    owned_by,
    with_subject,
)
from tutor.cards.compiler.nouns import Item, Noun, Phrase, ref_of, whole_group, with_noun
from tutor.dcg.terms import Pile, Side
from tutor.dcg.trees.abilities import CausedBy, Event, When
from tutor.dcg.trees.agents import PlayedAlone, WentTo
from tutor.dcg.trees.circumstances import CameFrom
from tutor.dcg.trees.conditions import Condition, Fact, Is
from tutor.dcg.trees.predicates import HasEffect
from tutor.dcg.trees.targets import (
    DIGIMON,
    THIS,
    THIS_CARD,
    Cards,
    Choose,
    Like,
    Pieces,
    Target,
    Under,
    exactly,
)

Timings = tuple[When, ...]

FIXED = {
    "any_effect": "effect",
    "your_effect": "your-effect",
    "opponents_effect": "opponent-effect",
    "in_battle": "battle",
    "by_zero_dp": "zero-dp",
    "not_in_battle": "not-battle",
    "not_your_effect": "not-your-effect",
    "neither": "not-your-effect-or-battle",
    "main_phase": Fact("main-phase"),
    "unsuspend_phase": Fact("unsuspend-phase"),
    "out_of_stack": "under",
    "blocks": (When("blocks"),),
    "checks": (When("checks"),),
    "is_blocked": (When("blocked"),),
    "moves": (When("moved"),),
    "gets_linked": (When("linked"),),
    "leaves": (When("leaves"),),
    "is_used": (When("option-used"),),
    "returned_to_hand": (When("returned", given=WentTo("hand")),),
    "would_digivolve_or_leave": (When("would-digivolve"), When("would-leave")),
    "would_arrive": (When("would-play"), When("would-digivolve", THIS_CARD)),
    "being_played": (When("played"),),
    "being_digivolved": (When("digivolved"),),
    "being_deleted": (When("deleted"),),
    "adding_to_decks": (When("added-to-deck"),),
    "bursts": (When("digi-burst"),),
    "would_be_used": (When("would-use"),),
    "switched": (When("target-changed"),),
    "hatches": (When("hatched", whose="you"),),
    "trashed_for_burst": (When("digi-burst", THIS_CARD),),
    "digisorbing": (When("would-digisorb", whose="you"),),
}


def all_timings(first: Timings, rest: Timings) -> Timings:
    return first + rest


def happens_to(phrase: Phrase, events: Timings) -> Timings:
    need(all(item.count in (None, 1) and not item.bound for item in phrase.items))
    return tuple(one for event in events for one in with_subject(event, phrase))


def happens_except(phrase: Phrase, events: Timings, names: tuple[str, ...]) -> Timings:
    return happens_to(with_noun(phrase, Noun(Like(unless=Like(names=names)))), events)


def caused_by(cause: CausedBy, timings: Timings) -> Timings:
    return tuple(replace(one, cause=cause) for one in timings)


def changing(events: Timings, phrase: Phrase) -> Timings:
    return happens_to(phrase, events)


def playing_from(phrase: Phrase, origin: Origin) -> Timings:
    return happens_to(phrase, is_played(origin, None))


def trashing(phrase: Phrase, origin: Origin | None) -> Timings:
    return happens_to(phrase, is_trashed(origin, None))


def trashing_from_either(phrase: Phrase, first: Origin, second: Cards) -> Timings:
    need(ref_of(phrase) == THIS_CARD)
    return trashing(phrase, first) + trashing(phrase, second)


def you_trash(phrase: Phrase, origin: Origin | None) -> Timings:
    return caused_by("your-effect", trashing(phrase, origin))


def returning(phrase: Phrase) -> Timings:
    return happens_to(phrase, is_returned(None))


def placed_under(cards: Phrase, piece: Item) -> Timings:
    need(not ref_of(cards))
    return happens_to(Phrase((piece,)), (When("placed-under", card=card_of(cards, ())),))


def adding_under(piece: Item) -> Timings:
    return happens_to(Phrase((piece,)), (When("placed-under"),))


def sinking(piece: Target) -> Timings:
    return (When("placed-under", hosts_of(piece), given=CameFrom("top")),)


def top_card_trashed(piece: Target) -> Timings:
    """Afterwards, what the Digimon was like can't be asked any more."""
    subject = hosts_of(piece)
    need(isinstance(subject, Pieces) and subject.like == Like(DIGIMON))
    return (When("card-trashed", subject, out_of="top"),)


def would_delete(phrase: Phrase) -> Timings:
    return happens_to(phrase, would_be_deleted(None))


def would_remove(phrase: Phrase) -> Timings:
    return happens_to(phrase, would_be_removed(None))


def would_take_away(phrase: Phrase) -> Timings:
    return happens_to(phrase, would_leave(None))


def plays(side: Side, phrase: Phrase, origin: Origin | None, cause: CausedBy | None) -> Timings:
    return happens_to(owned_by(phrase, side), is_played(origin, cause))


def would_play(side: Side, phrase: Phrase) -> Timings:
    """What helps the DigiXros of "1 Digimon" doesn't where several are played at once."""
    (timing,) = happens_to(phrase, (When("would-play", whose=side),))
    is_for_one = phrase.items[0].count == 1 and mentions(timing, HasEffect("xros"))
    return (replace(timing, given=PlayedAlone()) if is_for_one else timing,)


def playing(phrase: Phrase) -> Timings:
    need(ref_of(phrase) == THIS_CARD)
    return would_play("you", phrase)


def uses(side: Side, phrase: Phrase) -> Timings:
    return happens_to(phrase, (When("option-used", whose=side),))


def uses_or_plays(side: Side, used: Phrase, played: Phrase) -> Timings:
    return uses(side, used) + plays(side, played, None, None)


def plays_or_uses(side: Side, played: Phrase, used: Phrase) -> Timings:
    return plays(side, played, None, None) + uses(side, used)


def would_use(side: Side, phrase: Phrase) -> Timings:
    return happens_to(phrase, (When("would-use", whose=side),))


def would_digivolve_into(base: Phrase, into: Phrase) -> Timings:
    return happens_to(base, would_digivolve(into))


def attacks_with(phrase: Phrase) -> Timings:
    return happens_to(owned_by(phrase, "you"), attacks(None))


def this_attacks(foe: Condition) -> Timings:
    return tuple(replace(one, subject=THIS) for one in attacks(foe))


def blocks_with(phrase: Phrase) -> Timings:
    return happens_to(phrase, (When("blocks"),))


def trashed_from(side: Side | None, name: Pile) -> Timings:
    need(name in ("hand", "deck"))
    return is_trashed(Cards((name,), side=side or "any"), None)


def trashed_from_either(name: Pile) -> Timings:
    return trashed_from(None, name)


def target_changes(phrase: Phrase) -> Timings:
    return happens_to(phrase, (When("target-changed"),))


def would_be_removed(cause: CausedBy | None) -> Timings:
    return When("would-be-deleted", cause=cause), When("would-be-returned", cause=cause)


def added_to(pile: Cards) -> Timings:
    need(pile.piles in (("hand",), ("security",)))
    event: Event = "added-to-hand" if pile.piles == ("hand",) else "security-added"
    return (When(event, whose=pile.side),)


def added_by(pile: Cards, cause: CausedBy) -> Timings:
    return caused_by(cause, added_to(pile))


def security_removed(side: Side, cause: CausedBy | None) -> Timings:
    return (When("security-removed", whose=side, cause=cause),)


def digivolves_levels(base: Phrase, lower: int, higher: int) -> Timings:
    event = When("would-digivolve", card=Like(level=exactly(higher)))
    return happens_to(with_noun(base, Noun(Like(level=exactly(lower)))), (event,))


def digivolves(into: Phrase | None) -> Timings:
    return tuple(replace(one, event="digivolved") for one in would_digivolve(into))


def would_digivolve(into: Phrase | None) -> Timings:
    if into is None:
        return (When("would-digivolve"),)
    if ref_of(into):
        need(ref_of(into) == THIS_CARD)
        return (When("would-digivolve", THIS_CARD, out_of=into.items[0].pile),)
    sources = into.items[-1].nouns[-1].sources
    event = When("would-digivolve", card=card_of(into, sources))
    return (coming_from(event, sources[0]) if sources else event,)


def attacks(foe: Condition | None) -> Timings:
    if isinstance(foe, Is):
        return (When("attacks", other=foe.like),)
    return (When("attacks", given=foe),)


def wins(loser: Phrase, survives: str | None) -> Timings:
    group = whole_group(loser)
    if not isinstance(group, Pieces):
        raise UnclearError
    need(group.side != "you" and not (group.highest or group.lowest))
    like = None if group.like == Like(DIGIMON) else group.like
    return (When("deletes-in-battle" if survives else "fells-in-battle", other=like),)


def would_be_deleted(cause: CausedBy | None) -> Timings:
    return (When("would-be-deleted", cause=cause),)


def would_leave(cause: CausedBy | None) -> Timings:
    return (When("would-leave", cause=cause),)


def would_be_played(origin: Origin | None) -> Timings:
    return (coming_from(When("would-play"), origin),)


def is_played(origin: Origin | None, cause: CausedBy | None) -> Timings:
    if isinstance(origin, Under):
        need(origin == Under(Choose(Pieces("you"))))
        origin = "under"
    return (replace(coming_from(When("played", cause=cause), origin), whose="any"),)


def is_suspended(cause: CausedBy | None = None) -> Timings:
    return (When("suspended", cause=cause),)


def is_unsuspended(cause: CausedBy | None = None) -> Timings:
    return (When("unsuspended", cause=cause),)


def unsuspended_in(phase: Fact) -> Timings:
    return (When("unsuspended", given=phase),)


def is_deleted(cause: CausedBy | None) -> Timings:
    return (When("deleted", cause=cause),)


def is_trashed(origin: Origin | None, cause: CausedBy | None) -> Timings:
    return (coming_from(When("card-trashed", cause=cause), origin),)


def this_while(like: Like, events: Timings) -> Timings:
    return happens_to(Phrase((Item((Noun(like),), ref=THIS),)), events)


def removing_while(like: Like, cause: CausedBy) -> Timings:
    return this_while(like, would_be_removed(cause))


def happens_or_placed_under(phrase: Phrase, events: Timings, cause: CausedBy) -> Timings:
    return happens_to(phrase, (*events, When("placed-under", cause=cause)))


def plays_or_places(side: Side, played: Phrase, placed: Phrase) -> Timings:
    placing = happens_to(owned_by(placed, side), (When("placed-in-battle-area"),))
    return plays(side, played, None, None) + placing


def moves_someone(side: Side, phrase: Phrase) -> Timings:
    return happens_to(owned_by(phrase, side), (When("moved"),))


def deck_top(side: Side | None) -> Cards:
    return Cards(("deck",), side=side or "you")


def deleted_either_way(first: CausedBy, second: CausedBy) -> Timings:
    need(not any(cause.startswith("not-") for cause in (first, second)))
    return is_deleted(first) + is_deleted(second)


def would_dna_digivolve(into: Phrase | None) -> Timings:
    return tuple(replace(one, given=Fact("dna")) for one in would_digivolve(into))


def dna_digivolves(into: Phrase | None) -> Timings:
    return tuple(replace(one, given=Fact("dna")) for one in digivolves(into))


def is_returned(cause: CausedBy | None) -> Timings:
    return (When("returned", cause=cause),)
