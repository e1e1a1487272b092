"""Effects that play, use, digivolve or link a card, by the rules of chapters 7 to 10."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from tutor.core.decisions import Procedure
from tutor.core.steps import Refusal, Step, refusal
from tutor.dcg.effects import queries
from tutor.dcg.effects.context import Context, Happening
from tutor.dcg.effects.interrupts import foreseen_materials, supplies
from tutor.dcg.effects.running import is_possible, objection, perform, works_on
from tutor.dcg.effects.selecting import select, select_usable
from tutor.dcg.effects.situation import treated
from tutor.dcg.events.effects import ForbiddenToPlayer, KeywordUsed, NothingToDo
from tutor.dcg.events.pieces import MoreMaterials, TokenPlayed
from tutor.dcg.rules import digivolution, linking, memory, options, paying, playing, zones
from tutor.dcg.rules import special_digivolution as special
from tutor.dcg.rules.choosing import Choice, choose, declare_cost
from tutor.dcg.state import Card, Piece, State, Supply, Thing
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.grants import Banned
from tutor.dcg.trees.targets import (
    DIGIMON,
    THAT,
    THIS_CARD,
    Amount,
    Cards,
    Choose,
    Like,
    Pieces,
    Ref,
)

Trio = tuple[Thing, Thing, Card]


def _priced(happening: Happening, discount: Amount | None, context: Context) -> Happening:
    if discount is None:
        happening.cost = None
        return happening
    return paying.with_discount(context.state, happening, queries.amount(discount, context))


def _would_play(action: do.Play, card: Card, context: Context) -> Happening:
    state = context.state
    is_paid = action.discount is not None or action.cost is not None
    if action.xros_from_trash:
        state.more_materials[card] = [*_from_trash(context), *foreseen_materials(state, card)]
    best = playing.best_materials(state, card) if is_paid else ()
    happening = playing.would_play(state, card, best, context.cause)
    if action.xros_from_trash:
        del state.more_materials[card]
    happening = _priced(happening, action.discount, context)
    if action.cost is not None:
        happening.cost = action.cost
    if memory.can_pay(state, card.owner, happening.cost or 0):
        happening.lacking = ()
    return happening


def _from_trash(context: Context) -> list[Supply]:
    return supplies(do.MoreMaterials(Cards(("trash",))), context)


def _play_ban(card: Card, context: Context) -> Card | None:
    state, player = context.state, context.player
    by_effect = queries.ban(state, player, "play-by-effect", card)
    return by_effect or queries.ban(state, player, "play", card)


def _would_use(action: do.Play | do.Use, card: Card, context: Context) -> Happening:
    happening = options.would_use(context.state, card, context.cause)
    if isinstance(action, do.Use):
        happening.any_color = action.any_color
        happening.to = "security-top" if action.to_security else None
    return _priced(happening, action.discount, context)


@perform.register
def _(action: do.Play, context: Context) -> Procedure[bool]:
    state = context.state
    played, used, out_of = [], False, None
    chosen = yield from select_usable(action.target, action, context)
    cards = [card for card in chosen if isinstance(card, Card)]
    for card in cards:
        if not card.definition.is_playable:
            used |= yield from _use(action, card, context)
        elif works_on(action, card, context):
            happening = _would_play(action, card, context)
            happening.with_others = [one for one in cards if one is not card]
            if action.xros_from_trash:
                state.more_materials[card] = _from_trash(context)
            # The cards under a Tamer are no digivolution cards (4-8-1).
            host = zones.where(state, card).piece
            is_named = host is None or queries.is_digimon(state, host)
            if piece := (yield from playing.play(state, happening, None, action.area)):
                piece.suspended = action.suspended
                piece.placed_by_effect = card
                played.append(piece)
                _withdraw(state, piece.cards)
                out_of = happening.out_of if is_named else None
    for card in cards:
        state.more_materials.pop(card, None)
    playing.announce_played(state, played, context.cause, action.silent, out_of)
    context.acted_on(played)
    return used or bool(played)


def _withdraw(state: State, placed: Sequence[Card]) -> None:
    """What went under one card is no material for the next that is played with it."""
    for offers in state.more_materials.values():
        offers[:] = [Supply([t for t in one.things if t not in placed], one.most) for one in offers]


@works_on.register
def _(action: do.Play, thing: Thing, context: Context) -> bool:
    state = context.state
    if not isinstance(thing, Card):
        return False
    if not thing.definition.is_playable:
        return action.or_use and not _against_playing(action, thing, context)
    zone, host = zones.where(state, thing)
    if zone in (None, "top") or (host and thing in host.face_down):
        return False
    if action.area == "breeding" and state.areas[thing.owner].breeding:
        return False
    return not _against_playing(action, thing, context)


@objection.register(do.Play)
@objection.register(do.Use)
def _against_playing(action: do.Play | do.Use, thing: Thing, context: Context) -> Refusal | None:
    if not isinstance(thing, Card):
        return None
    if isinstance(action, do.Use) or (action.or_use and not thing.definition.is_playable):
        return options.problem(context.state, _would_use(action, thing, context))
    if not thing.definition.is_playable:
        return None
    if banning := _play_ban(thing, context):
        return refusal("CR 15-1-3", "forbidden-to-player", what="play-by-effect", card=banning)
    return paying.cost_problem(context.state, _would_play(action, thing, context))


@perform.register
def _(action: do.MoreMaterials, context: Context) -> Procedure[bool]:
    state, happening = context.state, context.happening
    more = state.more_materials.get(happening.cards[0]) if happening and happening.cards else None
    if happening is None or more is None:
        yield Step("CR 1-3-2", NothingToDo(context.card, action, holder=context.player))
        return False
    more += supplies(action, context)
    # One activation serves each card that is played at the same time (Q3144).
    wanted = context.timing.card if context.timing else None
    for card in happening.with_others:
        if wanted and queries.fits(card, wanted, context):
            state.more_materials.setdefault(card, []).extend(supplies(action, context))
    yield Step("CR 1-3-11-4", MoreMaterials(context.card))
    return True


@perform.register
def _(action: do.Use, context: Context) -> Procedure[bool]:
    used = False
    for card in (yield from select_usable(action.target, action, context)):
        assert isinstance(card, Card)
        used |= yield from _use(action, card, context)
    return used


@works_on.register
def _(action: do.Use, thing: Thing, context: Context) -> bool:
    return isinstance(thing, Card) and not _against_playing(action, thing, context)


def _use(action: do.Play | do.Use, card: Card, context: Context) -> Procedure[bool]:
    return (yield from options.use(context.state, _would_use(action, card, context)))


@perform.register
def _(action: do.PlayToken, context: Context) -> Procedure[bool]:
    state, player = context.state, context.player
    pieces = []
    kinds = [action.token] * queries.amount(action.count, context)
    kinds += action.others
    if action.only_new_names:
        kinds = [
            kind
            for kind in kinds
            if not queries.members(Pieces("you", Like(DIGIMON, names=(kind.name,))), context)
        ]
    for kind in kinds:
        token = state.new_card(kind, context.seats(action.side)[0])
        if card := _play_ban(token, context):
            what: Banned = "play-by-effect"
            yield Step("CR 15-1-3", ForbiddenToPlayer(player, what, card))
            break
        pieces.append(state.new_piece((token,)))
        pieces[-1].suspended = action.suspended
        pieces[-1].arrival = Step("CR 4-21-1", TokenPlayed(token.owner, pieces[-1].face))
        yield pieces[-1].arrival
    playing.announce_played(state, pieces, context.cause)
    context.acted_on(pieces)
    return bool(pieces)


def _would_digivolve(
    action: do.Digivolve, piece: Thing, card: Thing, context: Context
) -> Happening | None:
    """The cheapest way. None where there is none."""
    return next((way for _, way in _ways_to_digivolve(action, piece, card, context)), None)


def _ways_to_digivolve(
    action: do.Digivolve, piece: Thing, card: Thing, context: Context
) -> Iterator[tuple[int, Happening]]:
    """Each digivolution cost that can be paid, the lowest first."""
    state = context.state
    if not (isinstance(piece, Piece) and piece.area and isinstance(card, Card)):
        return
    costs = digivolution.costs(state, piece, card)
    may_ignore = not queries.ban(state, piece.owner, "ignore-requirements")
    if action.ignore_requirements and may_ignore and not costs:
        # 8-1-2-2
        costs = [queries.amount(one.cost, context) for one in card.definition.requirements] or [0]
    if action.as_if:
        banned = digivolution.ban_as_digimon(state, piece, card, action.as_if.level)
        as_digimon = digivolution.printed_costs(
            card.definition, treated(piece.definition, action.as_if)
        )
        costs = [] if banned else as_digimon if action.cost is None else [action.cost]
    if action.ignore_level and may_ignore:
        ways = card.definition.requirements
        met = [one for one in ways if queries.fits(piece, replace(one.base, level=None), context)]
        costs = [queries.amount(one.cost, context) for one in met]
    if action.costing_at_most is not None:
        costs = [cost for cost in costs if cost <= action.costing_at_most]
    if not costs or card in piece.cards or digivolution.ability_problem(state, piece, card):
        return
    if action.cost is not None:
        costs = [action.cost]
    elif action.discount is None:
        costs = [min(costs)]
    for cost in sorted(set(costs)):
        happening = digivolution.would_digivolve(state, [piece], card, cost, context.cause)
        if action.as_if:
            happening.as_if, happening.as_tamer = action.as_if, False
        if action.as_if or (action.ignore_requirements and may_ignore):
            happening.way_is_closed = False
        happening = _priced(happening, action.discount if action.cost is None else 0, context)
        if paying.cost_problem(state, happening):
            return
        yield cost, happening


@perform.register
def _(action: do.Digivolve, context: Context) -> Procedure[bool]:
    # Of several that set the effect off, one digivolves, and the rest of it means that one (Q2890).
    one_of_those = action.target == THAT and len(context.that) > 1
    target = Choose(THAT) if one_of_those else action.target
    for piece in (yield from select_usable(target, action, context))[:1]:
        if one_of_those:
            context.that = [piece]

        def fits(card: Thing, piece: Thing = piece) -> bool:
            return _would_digivolve(action, piece, card, context) is not None

        into = action.into if isinstance(action.into, Ref) else Choose(action.into)
        for card in (yield from select(into, action, context, only=fits, purpose="into"))[:1]:
            ways = dict(_ways_to_digivolve(action, piece, card, context))
            cost = yield from declare_cost(context.state, context.player, card, tuple(ways))
            context.acted_on([piece])
            return (yield from digivolution.digivolve(context.state, ways[cost]))
    return False


@works_on.register
def _(action: do.Digivolve, thing: Thing, context: Context) -> bool:
    cards = queries.members(action.into, context)
    return any(_would_digivolve(action, thing, card, context) for card in cards)


@objection.register
def _(action: do.Digivolve, thing: Thing, context: Context) -> Refusal | None:
    cards = [card for card in queries.members(action.into, context) if isinstance(card, Card)]
    if not (cards and isinstance(thing, Piece)):
        return None
    problem = digivolution.ability_problem(context.state, thing, cards[0])
    is_plain = not (action.ignore_requirements or action.ignore_level or action.as_if)
    if is_plain and not digivolution.costs(context.state, thing, cards[0]):
        return digivolution.problem(context.state, thing, cards[0], None)
    return problem


def _trios(action: do.DnaDigivolve | do.BlastDnaDigivolve, context: Context) -> list[Trio]:
    """Each way to do it: two partners and the card."""
    if isinstance(action, do.BlastDnaDigivolve):
        ways = [
            do.DnaDigivolve((Pieces("you", on_field), Cards(("hand",), in_hand)), THIS_CARD, True)
            for on_field, in_hand in (action.pair, action.pair[::-1])
        ]
        return [trio for way in ways for trio in _trios(way, context)]
    return [
        (one, two, card)
        for card in queries.members(action.into, context)
        if isinstance(card, Card) and card.definition.dna
        for one in queries.members(action.pair[0], context)
        for two in queries.members(action.pair[1], context)
        if not special.dna_problem(context.state, (one, two), card, action.free)
    ]


@perform.register(do.DnaDigivolve)
@perform.register(do.BlastDnaDigivolve)
def _dna(action: do.DnaDigivolve | do.BlastDnaDigivolve, context: Context) -> Procedure[bool]:
    state = context.state
    trios = _trios(action, context)
    if not trios:
        yield Step("CR 1-3-2", NothingToDo(context.card, action, holder=context.player))
        return False
    if action.keyword:
        yield Step("CR 16-31-1", KeywordUsed(context.card, action, holder=context.player))
    facts = {"card": context.card, "effect": context.at_hand, "action": action}
    for index, purpose in enumerate(("dna-partner", "dna-partner", "into")):
        candidates: Sequence[Thing] = list(dict.fromkeys(trio[index] for trio in trios))
        is_one_pair = len({frozenset(trio[:2]) for trio in trios}) == 1
        choice = Choice(candidates, only_order=index == 0 and is_one_pair)
        picked = yield from choose(state, context.player, choice, "CR 8-2-3-1", purpose, **facts)
        trios = [trio for trio in trios if trio[index] is picked[0]]
    one, two, card = trios[0]
    if isinstance(action, do.BlastDnaDigivolve) and not queries.fits(one, action.pair[0], context):
        one, two = two, one
    free = isinstance(action, do.BlastDnaDigivolve) or action.free
    piece = yield from special.dna(state, (one, two), card, free, context.cause)
    context.acted_on([piece] if piece else [])
    return piece is not None


@is_possible.register(do.DnaDigivolve)
@is_possible.register(do.BlastDnaDigivolve)
def _can_dna(action: do.DnaDigivolve | do.BlastDnaDigivolve, context: Context, whole: bool) -> bool:
    return bool(_trios(action, context))


def _would_link(action: do.Link, thing: Thing, host: Thing, context: Context) -> Happening | None:
    if not (isinstance(host, Piece) and host.area):
        return None
    happening = linking.would_link(context.state, thing, host, context.cause)
    happening = _priced(happening, action.discount, context)
    return None if linking.problem(context.state, happening) else happening


@perform.register
def _(action: do.Link, context: Context) -> Procedure[bool]:
    steps: dict[Piece, Step] = {}
    cards: list[Card] = []
    for thing in (yield from select_usable(action.target, action, context)):

        def fits(host: Thing, thing: Thing = thing) -> bool:
            return _would_link(action, thing, host, context) is not None

        for host in (yield from select(action.host, action, context, only=fits, purpose="host")):
            happening = _would_link(action, thing, host, context)
            assert happening
            if step := (yield from linking.attach(context.state, thing, happening)):
                steps[happening.pieces[0]] = step
                cards += happening.cards
    if cards:
        linking.announce_linked(context.state, steps, cards, context.cause)
    return bool(cards)


@objection.register
def _(action: do.Link, thing: Thing, context: Context) -> Refusal | None:
    for host in queries.members(action.host, context):
        if isinstance(host, Piece) and host.area:
            happening = linking.would_link(context.state, thing, host, context.cause)
            return linking.problem(context.state, _priced(happening, action.discount, context))
    return None


@works_on.register
def _(action: do.Link, thing: Thing, context: Context) -> bool:
    if isinstance(thing, Card):
        zone, piece = zones.where(context.state, thing)
        if zone is None or (piece and thing in piece.face_down):
            return False
    hosts = queries.members(action.host, context)
    return any(_would_link(action, thing, host, context) for host in hosts)
