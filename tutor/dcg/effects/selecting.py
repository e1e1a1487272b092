"""Settling what an action is done to (CR 15-10-2, 15-11)."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import combinations

from tutor.core.decisions import Procedure
from tutor.core.steps import Step
from tutor.dcg.definitions import Definition
from tutor.dcg.effects import queries
from tutor.dcg.effects.context import Context
from tutor.dcg.effects.running import works_on
from tutor.dcg.events.effects import NothingToDo, Unaffected
from tutor.dcg.rules import kin
from tutor.dcg.rules.choosing import Choice, choose
from tutor.dcg.rules.matching import all_fit, can_fill, masks_of, most_that_fit
from tutor.dcg.state import Piece, Thing
from tutor.dcg.trees import targets as of
from tutor.dcg.trees.actions import Action
from tutor.dcg.trees.kinship import Kinship, LevelsAddUp, OnePerLevel, kinship_of

Filter = Callable[[Thing], bool]
_HOST = of.Result("host at hand")
_BY_CHOICE = of.Choose, of.OneEach


def select(
    target: of.Target,
    action: Action,
    context: Context,
    *,
    only: Filter | None = None,
    ordered: bool = False,
    purpose: str = "target",
) -> Procedure[list[Thing]]:
    """Where the player may choose anything that fits, a cost must choose what it works on."""
    if _chooses_a_host(target):
        target = yield from _with_host_chosen(target, action, context)
    if only is None and context.paying:
        only = _usable(action, context)
    found = []
    for thing in queries.members(target, context):
        if getattr(thing, "area", True) and (not only or only(thing)):
            found.append(thing)
    if isinstance(target, of.Ref):
        piece, choice = context.piece, None
        if target.name == "this-card" and piece and piece.area and piece.top in found:
            found = [piece]
    else:
        choice = _choice(target, found, context, ordered)
    if choice:
        chooser = context.seats(target.chooser if isinstance(target, of.Choose) else "you")[0]
        facts = {
            "effect": context.at_hand,
            "card": context.card,
            "action": action,
            "holder": context.player,
        }
        rule = "CR 15-11-1-3-1" if isinstance(target, _BY_CHOICE) else "CR 3-1-3-4"
        found = yield from choose(context.state, chooser, choice, rule, purpose, **facts)
    if not found:
        yield Step("CR 1-3-2", NothingToDo(context.card, action, holder=context.player))
    if context.binding and not isinstance(target, of.Ref):
        context.acted_on(found)
    return found


def select_usable(target: of.Target, action: Action, context: Context) -> Procedure[list[Thing]]:
    """For playing and the like, where nothing can be chosen that it doesn't work on."""
    return select(target, action, context, only=_usable(action, context))


def _usable(action: Action, context: Context) -> Filter:
    does_work_on = works_on.dispatch(type(action))
    return lambda thing: does_work_on(action, thing, context)


def affected(things: Sequence[Thing], context: Context) -> Procedure[list[Piece]]:
    """The pieces among them that the effect affects, with a step for each that it doesn't."""
    pieces = []
    for piece in things:
        if isinstance(piece, Piece):
            if shield := queries.shield_against(context, piece):
                rule, card = shield
                yield Step(rule, Unaffected(piece.face, context.card, by=card))
            else:
                pieces.append(piece)
    return pieces


def _chooses_a_host(target: of.Target) -> bool:
    if isinstance(target, of.Choose):
        target = target.among
    elif isinstance(target, of.FromEnd):
        target = target.of
    return isinstance(getattr(target, "host", None), of.Choose)


def _with_host_chosen(target: of.Target, action: Action, context: Context) -> Procedure[of.Target]:
    """For "… of 1 of your opponent's Digimon", that Digimon is chosen first."""
    match target:
        case of.Under(of.Choose() as host) | of.TopCard(of.Choose() as host):

            def has_cards(thing: Thing) -> bool:
                rest = replace(target, host=_HOST)
                return bool(
                    queries.members(rest, replace(context, bound={**context.bound, _HOST: [thing]}))
                )

            only = has_cards if context.paying else lambda thing: True
            hosts = yield from select(host, action, context, only=only, purpose="stack")
            context.bound[_HOST] = yield from affected(hosts, context)
            return replace(target, host=_HOST)
        case of.FromEnd(of.Under() as under):
            pinned = yield from _with_host_chosen(under, action, context)
            assert isinstance(pinned, of.Under)
            return replace(target, of=pinned)
        case of.Choose(of.Under() as under):
            pinned = yield from _with_host_chosen(under, action, context)
            assert isinstance(pinned, of.Under)
            return replace(target, among=pinned)
    return target


def _choice(
    target: of.Target, found: list[Thing], context: Context, ordered: bool
) -> Choice[Thing] | None:
    if kinship := kinship_of(target):
        return _choice_of_kin(target, kinship, found, context, ordered)
    match target:
        case of.Choose() if not target.total:
            most = max(queries.amount(target.count, context), 0)
            return Choice(found, min(most, 1) if target.up_to else most, most, ordered)
        case of.Choose(total=(what, amount)):
            limit = queries.amount(amount, context)
            sizes = {thing: queries.measure(thing, what, context) for thing in found}
            small = {thing: n for thing, n in sizes.items() if n is not None and n <= limit}
            return Choice(
                list(small),
                1,
                len(small),
                ordered,
                lambda all_: sum(small[t] for t in all_) <= limit,
            )
        case of.OneEach(groups):
            places = [queries.members(group, context).__contains__ for group in groups]
            return _one_each(found, places, ordered, context.paying)
        case of.Pieces() | of.Cards() | of.Under() | of.TopCard() | of.Either() if (
            ordered and len(found) > 1
        ):
            return Choice(found, len(found), len(found), ordered=True)
    return None


def _one_each(
    found: list[Thing], places: Sequence[Filter], ordered: bool, paying: bool
) -> Choice[Thing]:
    """A card that fits two places may take either, even if the other then stays empty."""
    masks = dict(zip(found, masks_of(found, places), strict=True))

    def is_complete(chosen: Sequence[Thing]) -> bool:
        """They have a place each, and can fill all those that another card could."""
        wanted = 0
        for thing in found:
            wanted |= 0 if thing in chosen else masks[thing]
        own = tuple(map(masks.__getitem__, chosen))
        return all_fit(own) and can_fill(wanted, own)

    most = fewest = len(most_that_fit(masks))
    while not paying and fewest > 1 and any(map(is_complete, combinations(found, fewest - 1))):
        fewest -= 1
    return Choice(found, fewest, most, ordered, is_complete, in_parts=True)


def _choice_of_kin(
    target: of.Target, kinship: Kinship, found: list[Thing], context: Context, ordered: bool
) -> Choice[Thing]:
    cards = {thing: queries.information_of(thing, context) for thing in found}
    if isinstance(kinship, LevelsAddUp):
        return _adding_up(kinship.total, cards, ordered)
    if isinstance(kinship, OnePerLevel):
        levels = [model.definition.level for model in queries.members(kinship.of, context)]
        places = [{one for one in found if cards[one].level == level} for level in levels]
        return _one_each(found, [place.__contains__ for place in places], ordered, context.paying)

    def together(things: Sequence[Thing]) -> bool:
        return kin.are_kin(kinship, [cards[thing] for thing in things])

    fewest = most = kin.largest(kinship, list(cards.values()))
    if isinstance(target, of.Choose):
        most = min(most, max(queries.amount(target.count, context), 0))
        fewest = min(most, 1) if target.up_to else most
    usable = [thing for thing in found if together([thing])]
    return Choice(usable, fewest, most, ordered, together, in_parts=True, in_any_part=True)


def _adding_up(total: int, cards: dict[Thing, Definition], ordered: bool) -> Choice[Thing]:
    sums = kin.level_sums(total, list(cards.values()))
    usable = [thing for thing, card in cards.items() if any(card.level in one for one in sums)]
    sizes = [len(one) for one in sums] or [0]

    def together(things: Sequence[Thing]) -> bool:
        return not sums or sum(cards[thing].level or 0 for thing in things) == total

    return Choice(usable, min(sizes), max(sizes), ordered, together)
