"""Numbers that depend on the game, and bounds."""

from tutor.dcg.trees import targets as of
from tutor.dcg.trees.targets import ANYTHING, Amount, Bound
from tutor.dcg.words.phrases import things, wordings
from tutor.dcg.words.phrases.nouns import EACH, PLURAL, Quantity, counted
from tutor.dcg.words.phrases.scope import Scope
from tutor.language.grammar import Part, Phrase, beside


def figure(amount: Amount, scope: Scope, *, is_limit: bool = False) -> tuple[int | str, Part]:
    """The number to print, and what must follow: "for each …", or what X stands for."""
    if isinstance(amount, int):
        return amount, ""
    if isinstance(amount, of.Per):
        every = EACH if amount.every == 1 else Quantity("count", amount.every, many=True)
        each = (
            colors_among(amount.group, scope, every)
            if amount.colors
            else things.group(amount.group, scope, every, "in")
        )
        per = Phrase("text-per", every=amount.every, things=each)
        return stepped(amount.plus, amount.each, per, is_limit=is_limit)
    if isinstance(amount, of.Count):
        return wordings.of_count(amount, scope)
    return "X", Phrase(
        "text-x-is", measure=amount.measure, thing=things.target(amount.thing, scope)
    )


def stepped(base: int, each: int, per: Part, *, is_limit: bool = False) -> tuple[int, Part]:
    """Like `figure`, for a number that starts from `base` and changes by `each`."""
    if not base:
        return each, per
    message = "text-limit-changes" if is_limit else "text-number-changes"
    return base, Phrase(message, by=abs(each), sign="minus" if each < 0 else "plus", per=per)


def colors_among(group: of.Group, scope: Scope, quantity: Quantity) -> Part:
    if isinstance(group, of.Ref | of.Pieces):
        return Phrase(
            "text-of", things=counted("color", quantity), owner=things.owner(group, scope)
        )
    if isinstance(group, of.Cards | of.Under) and group.like == ANYTHING:
        return beside(counted("color", quantity), things.place(group, scope, "in"))
    among = things.group(group, scope, PLURAL, "in")
    return Phrase("text-colors-among", colors=counted("color", quantity), things=among)


def bounded(bound: Bound, scope: Scope, style: str = "text-bound") -> tuple[Part, Part]:
    """Like `figure`, for "at most 3"."""
    low, high = (_limit(end or 0, scope) for end in (bound.low, bound.high))
    shape = shape_of(bound)
    tail = high[1] if shape == "exactly" else beside(low[1], high[1])
    return Phrase(style, shape=shape, low=low[0], high=high[0]), tail


def _limit(amount: Amount, scope: Scope) -> tuple[int | str, Part]:
    """A limit that is nothing but a count would read as "at most 1 for each …"."""
    if isinstance(amount, of.Per) and not amount.plus:
        return "X", x_is(amount, scope)
    return figure(amount, scope, is_limit=True)


def x_is(amount: of.Per, scope: Scope) -> Part:
    if amount == of.Per(amount.group):
        return Phrase("text-x-is-number", things=things.group(amount.group, scope, PLURAL, "in"))
    each, per = figure(amount, scope)
    return Phrase("text-x-is-per", each=each, per=per)


def shape_of(bound: Bound) -> str:
    if bound.high is None:
        return "at-least"
    if bound.low is None:
        return "at-most"
    return "exactly" if bound.low == bound.high else "between"
