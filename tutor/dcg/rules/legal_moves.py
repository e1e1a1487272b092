"""Listing the legal moves of the main phase.

The check has the last word. Where nothing on the table can bend a cost, a requirement or a target,
the printed values give its answer much faster. A test holds the two together.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, lru_cache
from itertools import combinations, filterfalse, groupby, islice

from tutor.core.decisions import Move
from tutor.core.steps import Refusal
from tutor.dcg.definitions import Definition
from tutor.dcg.effects import queries
from tutor.dcg.effects.context import seen_from
from tutor.dcg.moves import Attack, Burst, Digivolve, Dna, Fuse, Link, Play, Use
from tutor.dcg.rules import attack, digivolution, linking, materials, options, paying, playing
from tutor.dcg.rules.choosing import answers
from tutor.dcg.rules.lookup import ANY_BASE, INFORMATION_CHANGES, RAISED_COSTS
from tutor.dcg.rules.special_digivolution import dna_materials
from tutor.dcg.state import Card, Piece, State, Thing
from tutor.dcg.terms import MEMORY_LIMIT, PLAYER, Color

MOST_RECIPES_LISTED = 60


_BENDING = attack.BENT_BY | digivolution.BENT_BY | {INFORMATION_CHANGES}

Check = Callable[[Move], Refusal | None]


def card_and_attack_moves(state: State, check: Check) -> list[Move]:
    """One move for all copies of a card in the hand."""
    in_force, singled_out = state.earshot.keys, []
    for lasting in state.lasting:
        if not isinstance(lasting.on, int) or RAISED_COSTS in lasting.keys:
            in_force |= frozenset(lasting.keys)
        elif not _BENDING.isdisjoint(lasting.keys):
            singled_out.append(lasting.on)
    moves = _with_the_hand(state, in_force, singled_out, check)
    _add_those_of_pieces(moves, state, in_force, singled_out)
    return moves


def plausible(state: State) -> Iterator[Move]:
    """Every legal move with a card or an attacker, and few others."""
    own, theirs = state.areas[state.active], state.areas[1 - state.active]
    for card in _distinct(own.hand):
        yield from moves_with_card(state, card, own.battle + own.breeding)
    for piece in own.battle:
        if piece.definition.link:
            yield from (Link(piece.id, host.id) for host in own.battle)
        if not attack.attacker_problem(state, piece):
            yield Attack(piece.id, PLAYER)
            yield from (Attack(piece.id, target.id) for target in theirs.battle)


def moves_with_card(state: State, card: Card, pieces: list[Piece]) -> Iterator[Move]:
    """What a card in the hand might do with these pieces."""
    printed = card.definition
    if printed.is_playable:
        yield Play(card.id)
        yield from _with_materials(state, card)
    if printed.as_option:
        yield Use(card.id)
    for piece in pieces:
        for cost in digivolution.costs(state, piece, card):
            yield Digivolve(piece.id, card.id, cost)
        yield from _special_ways(card, piece, pieces)
    yield from _joinings(card, pieces)


def _with_materials(state: State, card: Card) -> Iterator[Play]:
    for method in materials.methods(card):
        choice = materials.choice_of(state, card, method)
        recipes = answers(state, choice, choice.fewest, choice.most)
        for chosen in islice(recipes, MOST_RECIPES_LISTED):
            yield Play(card.id, tuple(thing.id for thing in chosen))


def _special_ways(card: Card, piece: Piece, pieces: list[Piece]) -> Iterator[Move]:
    if card.definition.link:
        yield Link(card.id, piece.id)
    if card.definition.burst:
        yield from (Burst(piece.id, card.id, tamer.id) for tamer in pieces)
    if card.definition.fusion:
        yield from (Fuse(piece.id, card.id, link.id) for link in piece.links)


def _joinings(card: Card, pieces: list[Piece]) -> list[Move]:
    if not card.definition.dna:
        return []
    return [Dna(one.id, two.id, card.id) for one, two in combinations(pieces, 2)]


def _with_the_hand(
    state: State, in_force: frozenset[str], singled_out: list[int], check: Check
) -> list[Move]:
    own = state.areas[state.active]
    bases = _bases(state, in_force, singled_out)
    # Up to this cost, a card can be paid for whatever effects would do to it.
    budget = -1 if RAISED_COSTS in in_force else MEMORY_LIMIT + state.memory_of(state.active)
    may_play, may_use = "Ban play" not in in_force, "Ban use-options" not in in_force
    raising, seen = state.vocabulary.raising_costs, set()
    colors: set[Color] | None = None
    moves: list[Move] = []
    for card in own.hand:
        printed = card.definition
        if printed in seen:
            continue
        seen.add(printed)
        sure = -1 if printed in raising else budget
        if printed.is_playable:
            is_easy = may_play and (printed.cost or 0) <= sure
            if is_easy or not playing.problem(state, card):
                moves.append(_playing(card.id))
            if printed.xros or printed.assembly:
                moves += _recipes(state, card, is_easy)
        if option := printed.as_option:
            colors = colors or options.colors_on_field(state, state.active)
            if colors.issuperset(option.colors) or options.own_waiver(state, card, option):
                is_easy = may_use and (option.cost or 0) <= sure
                if is_easy or not options.problem(state, options.would_use(state, card)):
                    moves.append(_using(card.id))
        if printed.has_special_ways:
            for piece, plain in bases:
                moves += _digivolutions(state, piece, card) if plain[printed] else ()
                moves += _special_moves(state, card, piece, check)
            if printed.dna:
                moves += filterfalse(check, _joinings(card, dna_materials(state, card, own.battle)))
        elif "digimon" in printed.kinds:
            for piece, plain in bases:
                if not (costs := plain[printed]):
                    continue
                if costs[-1] > sure:
                    moves += _digivolutions(state, piece, card)
                else:
                    for cost in costs:
                        moves.append(_digivolving(piece.id, card.id, cost))
    return moves


def _bases(
    state: State, in_force: frozenset[str], singled_out: list[int]
) -> list[tuple[Piece, Mapping[Definition, Sequence[int]]]]:
    """Each piece with what cards cost on it."""
    own = state.areas[state.active]
    is_calm = not singled_out and in_force.isdisjoint(_BENDING)
    any_base = ANY_BASE in state.vocabulary.keys
    bases = []
    for piece in own.battle + own.breeding:
        card = piece.definition
        if not is_calm or card.token or not _BENDING.isdisjoint(piece.abilities):
            bases.append((piece, digivolution.plain_costs_unless_bent(state, piece)))
        elif card.is_digimon or any_base:
            bases.append((piece, digivolution.plain_costs(card, piece.area == "battle")))
    return bases


def _digivolutions(state: State, piece: Piece, card: Card) -> list[Move]:
    costs = digivolution.costs(state, piece, card)
    if not costs or digivolution.ability_problem(state, piece, card):
        return []
    return [
        _digivolving(piece.id, card.id, cost)
        for cost in costs
        if paying.is_surely_payable(state, card, cost)
        or not digivolution.problem(state, piece, card, cost)
    ]


def _recipes(state: State, card: Card, is_easy: bool) -> list[Move]:
    """They are legal but for their cost, which depends only on their size."""
    if is_easy and len(materials.methods(card)) == 1:
        return list(_with_materials(state, card))
    moves: list[Move] = []
    for _, recipes in groupby(_with_materials(state, card), lambda move: len(move.materials)):
        alike = list(recipes)
        chosen = [thing for thing in map(state.find, alike[0].materials) if thing]
        moves += [] if playing.problem(state, card, chosen) else alike
    return moves


def _special_moves(state: State, card: Card, piece: Piece, check: Check) -> list[Move]:
    printed, own = card.definition, state.areas[card.owner]
    moves: list[Move] = []
    if printed.link and _can_link(state, card, piece):
        moves.append(Link(card.id, piece.id))
    if printed.burst and queries.fits(piece, printed.burst.base, seen_from(state, card)):
        moves += filterfalse(check, [Burst(piece.id, card.id, one.id) for one in own.battle])
    if printed.fusion and piece.links:
        moves += filterfalse(check, [Fuse(piece.id, card.id, one.id) for one in piece.links])
    return moves


def _can_link(state: State, thing: Thing, host: Piece) -> bool:
    if host.area != "battle" or not queries.is_digimon(state, host):
        return False
    return not linking.problem(state, linking.would_link(state, thing, host))


def _add_those_of_pieces(
    moves: list[Move], state: State, in_force: frozenset[str], singled_out: list[int]
) -> None:
    own, theirs = state.areas[state.active].battle, state.areas[1 - state.active].battle
    targets = None
    for piece in own:
        card = piece.definition
        if card.link:
            moves += [Link(piece.id, host.id) for host in own if _can_link(state, piece, host)]
        if piece.suspended or not (card.is_digimon or queries.is_digimon(state, piece)):
            continue
        if piece.arrived == state.turn and not queries.has(state, piece, "Rush"):
            continue
        if targets is None:
            is_calm = in_force.isdisjoint(attack.BENT_BY)
            targets = _plain_targets(state, theirs, singled_out) if is_calm else []
        if targets and piece.id not in singled_out and attack.BENT_BY.isdisjoint(piece.abilities):
            for target in targets:
                moves.append(_attacking(piece.id, target))
        elif not attack.attacker_problem(state, piece):
            for foe in (None, *theirs):
                if not attack.target_problem(state, piece, foe):
                    moves.append(_attacking(piece.id, foe.id if foe else PLAYER))


def _plain_targets(state: State, foes: list[Piece], singled_out: list[int]) -> list[int]:
    """None at all where one of them has a say in it."""
    targets = [PLAYER]
    for foe in foes:
        if foe.suspended and queries.is_digimon(state, foe):
            if foe.id in singled_out or not attack.BENT_BY.isdisjoint(foe.abilities):
                return []
            targets.append(foe.id)
    return targets


# The same moves are listed again and again, and finding one is faster than making it.
_attacking = lru_cache(maxsize=4096)(Attack)
_digivolving = lru_cache(maxsize=4096)(Digivolve)
_using = cache(Use)
_playing = cache(Play)


def _distinct(hand: list[Card]) -> Iterable[Card]:
    first_copies: dict[Definition, Card] = {}
    for card in hand:
        if card.definition not in first_copies:
            first_copies[card.definition] = card
    return first_copies.values()
