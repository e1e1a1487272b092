"""Puts an effect together from its icons, its trigger and its sentences, and checks the whole."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from tutor.cards.compiler.bindings import named
from tutor.cards.compiler.drafts import (
    THEIRS,
    Actions,
    Draft,
    UnclearError,
    Undated,
    mentions,
    need,
    nodes_of,
    result_of,
    rewritten,
    swapped,
)
from tutor.cards.compiler.giving import continued
from tutor.cards.compiler.kinship import settled
from tutor.cards.compiler.pronouns import LEAVING, resolved
from tutor.cards.compiler.scopes import nested
from tutor.cards.compiler.unpacking import with_models
from tutor.dcg.definitions import Requirement
from tutor.dcg.terms import Side
from tutor.dcg.trees import abilities as at
from tutor.dcg.trees import actions as do
from tutor.dcg.trees import walk
from tutor.dcg.trees.abilities import Effect, Event, Persistent, Place, When
from tutor.dcg.trees.agents import PlayedAlone
from tutor.dcg.trees.blind import PickBlind
from tutor.dcg.trees.circumstances import DeletedOutsideBattle, InBattle, PlayedByEffect
from tutor.dcg.trees.conditions import AllOf, Battling, Condition, Did, DigiXrosing, Fact, Is
from tutor.dcg.trees.grants import Shortcut
from tutor.dcg.trees.kinship import Kinship
from tutor.dcg.trees.targets import (
    DIGIMON,
    FOE,
    THAT,
    THIS,
    THIS_CARD,
    Cards,
    Choose,
    Chosen,
    Like,
    Pieces,
    Player,
    Ref,
    Result,
)
from tutor.dcg.trees.underlaying import Underlay

MOST_ACTIONS = 20
"""In one effect, so that its wording stays within the size of a message."""

TIMINGS = {
    "[On Play]": at.ON_PLAY,
    "[When Digivolving]": at.WHEN_DIGIVOLVING,
    "[On Deletion]": at.ON_DELETION,
    "[When Attacking]": at.WHEN_ATTACKING,
    "[When Linking]": at.WHEN_LINKING,
    "[When Moving]": at.WHEN_MOVING,
    "[End of Attack]": at.END_OF_ATTACK,
    "[Main]": at.MAIN,
    "[Counter]": at.COUNTER,
    "[Security]": at.SECURITY,
    "[Start of Your Turn]": at.START_OF_YOUR_TURN,
    "[Start of Opponent's Turn]": at.START_OF_OPPONENTS_TURN,
    "[Start of Your Main Phase]": at.START_OF_YOUR_MAIN_PHASE,
    "[Start of Opponent's Main Phase]": at.START_OF_OPPONENTS_MAIN_PHASE,
    "[End of Your Turn]": at.END_OF_YOUR_TURN,
    "[End of Opponent's Turn]": at.END_OF_OPPONENTS_TURN,
    "[End of All Turns]": at.END_OF_ALL_TURNS,
}
TURNS: dict[str, Side] = {
    "[Your Turn]": "you",
    "[Opponent's Turn]": "opponent",
    "[All Turns]": "any",
}
PLACES: dict[str, Place] = {
    "[Hand]": "hand",
    "[Trash]": "trash",
    "[Breeding]": "breeding",
    "{Security}": "security",
}
_LIMITS = {"[Once Per Turn]": 1, "[Twice Per Turn]": 2}
_ANY_BASE = Like(DIGIMON), Like((*DIGIMON, "tamer"))
_BEFOREHAND: dict[Event, Event] = {
    "digivolved": "would-digivolve",
    "played": "would-play",
    "option-used": "would-use",
}
"""Early cards lack the "would" where they reduce a cost."""
_CAUSES: dict[str, Condition] = {
    "battle": InBattle(),
    "not-battle": DeletedOutsideBattle(),
    "effect": Fact("by-effect"),
}


class Icons(NamedTuple):
    timings: tuple[When, ...] = ()
    during: Side | None = None
    per_turn: int | None = None
    place: Place = "battle"


def icons_of(printed: Sequence[str]) -> Icons:
    turns, limits, places = (
        [table[icon] for icon in printed if icon in table] for table in (TURNS, _LIMITS, PLACES)
    )
    need(max(len(turns), len(limits), len(places)) < 2)
    return Icons(
        tuple(TIMINGS[icon] for icon in printed if icon in TIMINGS),
        next((TURNS[icon] for icon in printed if icon in TURNS), None),
        next((_LIMITS[icon] for icon in printed if icon in _LIMITS), None),
        next((PLACES[icon] for icon in printed if icon in PLACES), "battle"),
    )


def untriggered(icons: Icons, actions: Actions) -> tuple[Effect | Persistent | Requirement, ...]:
    """For a line with no "when" of its own."""
    if icons.timings:
        need(icons.during is None)
        return (_effect(icons, icons.timings, actions),)
    need(icons.per_turn is None)
    parts = tuple(
        _standing(icons, settled(resolved(nested(tuple(map(_each_its_own, actions))), ())), ())
    )
    _check(parts, ())
    return parts


def triggered(icons: Icons, timings: tuple[When, ...], actions: Actions) -> Effect:
    reduces = any(isinstance(node, do.ReduceCost) for node in walk(actions))
    if reduces:
        timings = tuple(replace(t, event=_BEFOREHAND.get(t.event, t.event)) for t in timings)
        timings = tuple(map(_of_your_own, timings))
    if icons.timings == (at.WHEN_ATTACKING,):
        # The icon is the trigger, and the "when" only narrows it.
        need(len(timings) == 1 and replace(timings[0], given=None, other=None) == at.WHEN_ATTACKING)
        other, given = timings[0].other, timings[0].given
        narrower = Is(FOE, other) if other else given
        return _effect(icons, icons.timings, (do.If(narrower, actions),) if narrower else actions)
    if icons.timings == (at.ON_DELETION,):
        need([replace(one, cause=None) for one in timings] == [at.ON_DELETION])
        # It stays an [On Deletion] effect, for the cards that ask for one.
        if cause := timings[0].cause:
            need(cause in _CAUSES)
            return _effect(icons, icons.timings, (do.If(_CAUSES[cause], actions),))
    elif icons.timings:
        # A few early Tamers print [Main] for [Your Turn].
        need(icons.timings == (at.MAIN,) and reduces)
        icons = icons._replace(during="you")
    if any(isinstance(node, do.MoreMaterials) for node in walk(actions)):
        timings = tuple(map(_for_one_digixros, timings))
    for timing in timings:
        # Afterwards, what it was before it digivolved can't be asked any more.
        base = timing.subject.like if isinstance(timing.subject, Pieces) else Like(DIGIMON)
        need(timing.event != "digivolved" or (base in _ANY_BASE and not timing.out_of))
        need(timing.event != "digivolved" or timing.subject != THIS_CARD)
        # It has left before it could hear of that.
        need(timing.event not in ("returned", "leaves") or timing.subject != THIS)
        # A DNA digivolution makes a new Digimon, which is not "this" any more.
        need(
            not (
                timing.event == "digivolved"
                and timing.subject == THIS
                and timing.given == Fact("dna")
            )
        )
        need(timing.event not in ("would-play", "would-use") or timing.subject in (None, THIS_CARD))
    in_hand = [one.subject == THIS_CARD and one.out_of == "hand" for one in timings]
    if all(in_hand) and reduces and icons.place == "battle":
        icons = icons._replace(place="hand")
        timings = tuple(replace(one, out_of=None, whose="any") for one in timings)
    return _effect(icons, timings, actions)


def _effect(icons: Icons, timings: tuple[When, ...], actions: Actions) -> Effect:
    if timings == (at.SECURITY,) and do.Play(THIS_CARD) in nodes_of(actions, do.Play):
        actions = swapped(actions, THIS, result_of("play"))
    actions = named(settled(resolved(nested(continued(with_models(actions))), timings)))
    if all(one.event == "would-play" and one.subject == THIS_CARD for one in timings):
        actions = rewritten(actions, _underlaid)
    if timings == (at.ON_DELETION,):
        actions = rewritten(actions, _from_the_trash)
    _check(actions, timings)
    need(not any(isinstance(node, Kinship) for node in walk(timings)))
    need(icons.place in ("battle", "breeding") or not mentions((timings, actions), THIS))
    return Effect(timings, actions, icons.during or "any", icons.per_turn, icons.place)


def _from_the_trash(node: object) -> object:
    """What a deleted Digimon says of "this Digimon" going somewhere is meant for its card."""
    return (
        replace(node, target=THIS_CARD)
        if isinstance(node, do.Send) and node.target == THIS
        else node
    )


def _each_its_own(action: do.Action) -> do.Action:
    """In "all of your Digimon get … for each of their …", the engine calls each one THAT."""
    if isinstance(action, Undated) and isinstance(action.target, Pieces):
        return replace(action, grants=swapped(action.grants, THEIRS, THAT))
    return action


def _of_your_own(timing: When) -> When:
    """Nobody lowers the cost of the opponent's cards, though the text may not say so."""
    is_anyones = timing.event in ("would-play", "would-use") and timing.whose == "any"
    return replace(timing, whose="you") if is_anyones and not timing.subject else timing


def _for_one_digixros(timing: When) -> When:
    """Early Tamers lack the "would"."""
    if timing.event == "played" and isinstance(timing.subject, Pieces) and not timing.subject.other:
        return When(
            "would-play", None, timing.subject.side, card=timing.subject.like, given=PlayedAlone()
        )
    return timing


def _underlaid(node: object) -> object:
    """A card that would be played is no piece yet."""
    if isinstance(node, do.PlaceUnder) and node.host in (THIS, THIS_CARD) and not node.face_down:
        return Underlay(node.target, binds=node.binds)
    return node


def _standing(
    icons: Icons, actions: Actions, conditions: tuple[Condition, ...]
) -> Iterator[Persistent | Requirement]:
    condition = AllOf(conditions) if len(conditions) > 1 else next(iter(conditions), None)
    during = icons.during or "any"
    for action in actions:
        match action:
            case do.If(more, then, ()):
                yield from _standing(icons, then, (*conditions, more))
            case Undated(Ref() | Pieces() | Player() as target, grants):
                yield Persistent(target, grants, during, condition, icons.place)
            case do.May([do.Digivolve(base, into, None, int(cost), True)]):
                if base == THIS and isinstance(into, Cards) and into.piles in (("hand",), ()):
                    shortcut = Shortcut(into.like, cost)
                    yield Persistent(THIS, (shortcut,), during, condition, icons.place)
                elif into == THIS_CARD and isinstance(base, Choose) and icons == Icons():
                    if not isinstance(base.among, Pieces):
                        raise UnclearError
                    yield Requirement(base.among.like, cost, condition, is_effect=True)
                else:
                    raise UnclearError
            case _:
                raise UnclearError


def _check(tree: object, timings: tuple[When, ...]) -> None:
    """Refuses what the engine would carry out wrongly with these timings."""
    need(sum(isinstance(node, do.Action) for node in walk(tree)) <= MOST_ACTIONS)
    events = {timing.event for timing in timings}
    is_gone = at.ON_DELETION in [replace(one, cause=None) for one in timings]
    has_no_piece = "security" in events or any(
        one.subject == THIS_CARD and one.event != "linked" for one in timings
    )
    is_searching = any(isinstance(node, do.Search) for node in walk(tree))

    unseen = [one.target for one in nodes_of(tree, PickBlind)]

    def check(node: object) -> object:
        need(not isinstance(node, Draft))
        if isinstance(node, do.ReduceCost):
            need(events and events <= {"would-play", "would-digivolve", "would-use", "would-link"})
        elif isinstance(node, do.MoreMaterials):
            need(events == {"would-play"})
        elif isinstance(node, do.Prevent):
            need(events and events <= {*LEAVING})
        elif isinstance(node, do.Targeted | do.Give):
            need(not (node.target == THIS and is_gone and len(timings) == 1))
            need(
                not (
                    node.target in (THAT, FOE)
                    and events & {"deleted", "returned", "leaves", "deletes-in-battle"}
                )
            )
            need(not (isinstance(node, do.Play) and node.target == THIS))
        if node == THIS:
            need(not has_no_piece)
        elif node == FOE or isinstance(node, Result | Chosen | Did):
            need(timings)
        elif node == Fact("dna"):
            need(events & {"digivolved", "would-digivolve"})
        elif node == Fact("by-effect") or isinstance(node, DigiXrosing | PlayedByEffect):
            need(events and "main" not in events)
        elif isinstance(node, Battling):
            need(not timings)
        elif isinstance(node, Cards) and "revealed" in node.piles:
            need(any(isinstance(other, do.Reveal) for other in walk(tree)))
        elif isinstance(node, Cards) and "security" in node.piles and node.like != Like():
            need(is_searching or node.like.face_down is False or node.like == Like(face_down=True))
        elif isinstance(node, Choose) and getattr(node.among, "piles", ()) == ("security",):
            need(is_searching or getattr(node.among, "like", None) != Like() or node in unseen)
        elif isinstance(node, do.DigisorbInstead):
            need(events == {"would-digisorb"})
        return node

    rewritten(tree, check)
