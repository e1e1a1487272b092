"""CR chapter 9: using an Option card, with its colour requirements (4-22)."""

from tutor.core.causes import following
from tutor.core.decisions import Procedure
from tutor.core.steps import Refusal, Step, refusal
from tutor.dcg.definitions import Definition
from tutor.dcg.effects import queries
from tutor.dcg.effects.context import BY_RULE, Cause, Context, Happening, seen_from
from tutor.dcg.effects.offers import offer
from tutor.dcg.effects.running import activate
from tutor.dcg.effects.triggers import announce
from tutor.dcg.events.cards import Used
from tutor.dcg.events.costs import ColorWaived
from tutor.dcg.events.pieces import Arts
from tutor.dcg.rules import digivolution, moving, paying, zones
from tutor.dcg.rules.choosing import Choice, choose
from tutor.dcg.rules.lookup import INFORMATION_CHANGES, entries
from tutor.dcg.state import Card, State
from tutor.dcg.terms import Color
from tutor.dcg.trees import once_per_node
from tutor.dcg.trees.abilities import Effect, Keyword, Persistent
from tutor.dcg.trees.targets import DIGIMON, TAMER, Like, Pieces


def problem(state: State, happening: Happening) -> Refusal | None:
    card = happening.cards[0]
    option = card.definition.as_option
    if option is None:
        return refusal("CR 9-1-1", "not-an-option", card=card)
    if banning := queries.ban(state, card.owner, "use-options", card):
        return refusal("CR 15-1-3", "forbidden-to-player", what="use-options", card=banning)
    missing = missing_colors(state, card.owner, option)
    if missing and not _waiver(state, happening, option):
        rule = "CR 4-22-2" if len(option.colors) == 1 else "CR 4-22-3"
        return refusal(rule, "color-missing", card=card, colors=Like(colors=missing))
    return paying.cost_problem(state, happening)


def missing_colors(state: State, player: int, option: Definition) -> tuple[Color, ...]:
    present = colors_on_field(state, player)
    if present.issuperset(option.colors):
        return ()
    return tuple([color for color in option.colors if color not in present])


def colors_on_field(state: State, player: int) -> set[Color]:
    """The whole field counts, the breeding area too (4-22-2)."""
    areas = state.areas[player]
    may_differ = INFORMATION_CHANGES in state.vocabulary.keys
    present: set[Color] = set()
    for piece in areas.battle + areas.breeding:
        card = queries.information(state, piece) if may_differ else piece.definition
        if "option" not in card.kinds:
            present.update(card.colors)
    return present


def would_use(state: State, card: Card, cause: Cause = BY_RULE) -> Happening:
    cost = (card.definition.as_option or card.definition).cost
    zone = zones.where(state, card).zone
    return Happening("would-use", (), (card,), card.owner, cause, out_of=zone, cost=cost)


def use(state: State, happening: Happening) -> Procedure[bool]:
    """9-1-9. Nothing comes between using it, its effect and its way to the trash (9-1-2, 9-1-5)."""
    card = happening.cards[0]
    option = card.definition.as_option
    assert option
    if missing_colors(state, card.owner, option) and (rule := _waiver(state, happening, option)):
        yield Step(rule, ColorWaived(card.owner, card))
    if not (yield from paying.declare(state, happening, "CR 9-1-8")):
        return False
    if not (yield from paying.pay(state, happening, "CR 9-1-9-2", "CR 9-1-8")):
        return False
    used = Step("CR 9-1-9-1", Used(card.owner, card))
    # Triggers see the cost that it has in the hand.
    announce(state, "option-used", cards=[card], player=card.owner, cause=happening.cause, on=used)
    moving.left(state, [card], zones.take(state, card).zone, happening.cause)
    state.aside.append(card)
    yield used
    yield from following(used, _resolve(state, happening, option))
    return True


def _resolve(state: State, happening: Happening, option: Definition) -> Procedure[None]:
    card = happening.cards[0]
    for key, effect, _ in entries(option).own:
        if key == "use" and isinstance(effect, Effect):
            yield from activate(Context(state, card.owner, card, None, effect), "CR 9-1-9-3")
    if card in state.aside and option is not card.definition:
        yield from _arts_digivolve(state, card)
    if card in state.aside and happening.to:
        yield from moving.send(state, [card], happening.to, happening.cause, "CR 1-3-1")
    elif card in state.aside:
        yield from moving.send(state, [card], "trash", BY_RULE, "CR 9-1-5")


def _waiver(state: State, happening: Happening, option: Definition) -> str | None:
    """The rule by which its colour requirements may be ignored."""
    return "CR 1-3-1" if happening.any_color else own_waiver(state, happening.cards[0], option)


def own_waiver(state: State, card: Card, option: Definition) -> str | None:
    for key, ability, _ in entries(option).own:
        if key == "Use Req." and isinstance(ability, Keyword):
            if queries.members(_enablers(ability), seen_from(state, card)):
                return "CR 16-42-1"
        elif key == "Allow ignore-color" and isinstance(ability, Persistent):
            condition = ability.condition
            if not condition or queries.holds(condition, seen_from(state, card)):
                return "CR 1-3-1"
    return None


@once_per_node
def _enablers(requirement: Keyword) -> Pieces:
    like = Like(DIGIMON + TAMER, either=requirement.specified)
    return Pieces("you", like, areas=("battle", "breeding"))


def _arts_digivolve(state: State, card: Card) -> Procedure[None]:
    """4-20."""
    player = card.owner
    bases = [
        piece
        for piece in state.pieces()
        if piece.owner == player
        and digivolution.costs(state, piece, card)
        and not digivolution.ability_problem(state, piece, card)
    ]
    no_base = None if bases else refusal("CR 4-20-1", "no-base", card=card)
    if (yield from offer(state, player, card, "CR 4-20-1", "arts", not_yes=no_base)):
        base = yield from choose(state, player, Choice(bases), "CR 8-1-3-1", "base", card=card)
        yield Step("CR 4-20-1", Arts(player, card))
        yield from digivolution.digivolve(
            state, digivolution.would_digivolve(state, base, card, None)
        )
