"""Short ways to write down a card. docs/changing/architecture.md shows how to add one."""

from typing import Any, Literal

from tutor.dcg.definitions import Definition, Requirement, from_level
from tutor.dcg.terms import Color, Duration, KeywordName, Pile, Side
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.abilities import (
    ON_PLAY,
    SECURITY,
    WHEN_DIGIVOLVING,
    Ability,
    Effect,
    Keyword,
    Persistent,
    When,
)
from tutor.dcg.trees.conditions import Condition, Has
from tutor.dcg.trees.grants import Gains, Grant
from tutor.dcg.trees.kinship import Different
from tutor.dcg.trees.targets import (
    DIGIMON,
    OPTION,
    TAMER,
    THIS_CARD,
    Amount,
    Bound,
    Cards,
    Choose,
    FromEnd,
    Group,
    Like,
    Per,
    Pieces,
    Player,
    Ref,
    Result,
    Target,
    exactly,
)

Colors = Color | tuple[Color, ...]


def _all(colors: Colors) -> tuple[Color, ...]:
    return (colors,) if isinstance(colors, str) else colors


def _split(traits: str) -> tuple[str, ...]:
    return tuple(filter(None, traits.split("/")))


def digimon(
    number: str,
    name: str,
    colors: Colors,
    numbers: tuple[int, int | None, int, int | None],
    traits: str,
    *abilities: Ability,
    also_from: tuple[Requirement, ...] = (),
    **more: Any,
) -> Definition:
    """`numbers` are its level, play cost, DP, and the cost from a level below in its colours."""
    level, cost, dp, step = numbers
    usual = [from_level(color, level - 1, step) for color in _all(colors) if step is not None]
    values = level, cost, dp, _split(traits), (*usual, *also_from)
    return Definition(number, name, DIGIMON, _all(colors), *values, abilities, **more)


def egg(number: str, name: str, color: Color, traits: str, *inherited: Ability) -> Definition:
    return Definition(
        number, name, ("egg",), (color,), 2, traits=_split(traits), inherited=inherited
    )


def tamer(
    number: str, name: str, color: Color, cost: int, *abilities: Ability, **more: Any
) -> Definition:
    """Each of our Tamers is played for free when it is checked."""
    abilities += (on(SECURITY, do.Play(THIS_CARD)),)
    return Definition(number, name, TAMER, (color,), cost=cost, abilities=abilities, **more)


def option(
    number: str, name: str, color: Color, cost: int, *abilities: Ability, **more: Any
) -> Definition:
    return Definition(number, name, OPTION, (color,), cost=cost, abilities=abilities, **more)


def token(name: str, color: Color, dp: int, **more: Any) -> Definition:
    number = "-".join(["TOKEN", *name.split()])
    return Definition(number, name, DIGIMON, (color,), dp=dp, token=True, **more)


def level(number: int, *colors: Color) -> Like:
    return Like(DIGIMON, colors, exactly(number))


def named(*names: str) -> Like:
    return Like(names=names)


def trait(*traits: str) -> Like:
    return Like(traits=traits)


def on(timings: When | tuple[When, ...], *actions: do.Action, **more: Any) -> Effect:
    return Effect(timings if isinstance(timings, tuple) else (timings,), actions, **more)


def always(during: Side, target: Ref | Pieces | Player, *grants: Grant, **more: Any) -> Persistent:
    return Persistent(target, grants, during, **more)


def may(*then: do.Action) -> do.May:
    return do.May(then)


def by(cost: do.Action, *then: do.Action) -> do.By:
    return do.By((cost,), then)


def if_(condition: Condition, *then: do.Action) -> do.If:
    return do.If(condition, then)


def give(target: Target | Player, *grants: Grant, until: Duration = "turn") -> do.Give:
    return do.Give(target, grants, until)


def gains(name: KeywordName, amount: int = 0) -> Gains:
    return Gains(Keyword(name, amount))


def yours(**like: Any) -> Pieces:
    return Pieces("you", Like(**{"kinds": DIGIMON, **like}))


def theirs(**like: Any) -> Pieces:
    return Pieces("opponent", Like(**{"kinds": DIGIMON, **like}))


def one_from(*piles: Pile, **like: Any) -> Choose:
    return Choose(Cards(piles, Like(**like)))


def top_of(pile: Pile, side: Side = "you", count: Amount = 1) -> FromEnd:
    return FromEnd(Cards((pile,), side=side), count=count)


def trash(target: Target) -> do.Send:
    return do.Send(target, "trash")


def to_hand(target: Target) -> do.Send:
    return do.Send(target, "hand")


def security_cards(count: Bound) -> Has:
    return Has(Cards(("security",)), count)


def one_or_other(first: do.Action, second: do.Action) -> do.OneOf:
    return do.OneOf(((first,), (second,)), possible_first=True)


ONE_OF_YOURS = Choose(yours())
ONE_OF_THEIRS = Choose(theirs())
BLOCKER = Keyword("Blocker")
ONE_MORE_CHECK = Keyword("Security A.", 1)


def different(what: Literal["name", "level", "color", "number"], **like: Any) -> Like:
    return Like(also=(Different(what),), **like)


def colors_of(group: Group, each: int = 1, **more: Any) -> Per:
    return Per(group, each, colors=True, **more)


def pieces(side: Side, **like: Any) -> Pieces:
    """Digimon and Tamers."""
    return Pieces(side, Like(DIGIMON + TAMER, **like))


def tamers(side: Side = "you", **like: Any) -> Pieces:
    return Pieces(side, Like(TAMER, **like))


A = Result("a")
B = Result("b")
ARRIVING = ON_PLAY, WHEN_DIGIVOLVING
WOULD_BE_PLAYED = When("would-play", THIS_CARD)
