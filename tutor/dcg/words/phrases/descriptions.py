"""What a card or piece must be like: its noun, and all that stands around that."""

from dataclasses import replace
from typing import get_args

from tutor.dcg.terms import KeywordName
from tutor.dcg.trees import targets as of
from tutor.dcg.trees.agents import Among, JustSuspended
from tutor.dcg.trees.kinship import Shares
from tutor.dcg.trees.measuring import Highest
from tutor.dcg.trees.predicates import Besides
from tutor.dcg.trees.restraints import LyingIn
from tutor.dcg.trees.targets import ANYTHING, Bound, Like
from tutor.dcg.words.phrases import amounts, things, wordings
from tutor.dcg.words.phrases.likes import alternatives, is_only_features
from tutor.dcg.words.phrases.nouns import (
    NONE,
    ONE,
    SOME,
    Quantity,
    bracketed,
    counted,
    noun_for,
    quantified,
    size_of,
)
from tutor.dcg.words.phrases.scope import Scope
from tutor.language.grammar import Part, Phrase, beside, chained, joined

_KEYWORDS = frozenset(get_args(KeywordName))


_ASIDES = Besides, Among, JustSuspended, LyingIn
"""The predicates that are nothing to have."""


def described(like: Like, scope: Scope, quantity: Quantity = SOME, *, on_field: bool) -> Part:
    options = [nouns_for(one, scope, on_field=on_field) for one in each_alone(like, quantity)]
    return joined([quantified(noun, head, quantity) for noun, head in options], "list-or")


def each_alone(like: Like, quantity: Quantity) -> list[Like]:
    """Alternatives that get an article each, so that none seems to go on describing another."""
    return alternatives(like) if quantity in (SOME, ONE) else [like]


def held(like: Like, scope: Scope, quantity: Quantity, links: bool) -> Part:
    """What a Digimon "has" under it, or linked to it."""
    noun = "link" if links else "source"
    if all(map(is_only_features, (like, *like.either))):
        return beside(counted(noun, quantity), details(like, scope, False))
    cards = described(like, scope, quantity, on_field=False)
    return Phrase("text-held-as", cards=cards, head=noun, size=size_of(quantity.many))


def nouns_for(
    like: Like, scope: Scope, *, on_field: bool, other: bool = False, joint: str = "list-or"
) -> tuple[Part, str]:
    """The description without an article, and the noun that an article must agree with."""
    options = alternatives(like)
    if len(options) > 1:
        options.sort(key=lambda one: not one.names)  # After a trait, a name would read as one.
        found = [nouns_for(one, scope, on_field=on_field, other=other) for one in options]
        nouns, heads = zip(*found, strict=True)
        return joined(nouns, joint), "mixed" if on_field and len(set(heads)) > 1 else heads[0]
    like = options[0]
    noun, head = _head(like, on_field, joint)
    state = {None: "", True: "suspended", False: "unsuspended"}[like.suspended]
    face = {None: "", True: "face-down", False: "face-up"}[like.face_down]
    words = filter(None, ["other" if other else "", state, face])
    colors = [Phrase("text-adjective", word=color, head=head) for color in like.colors]
    adjectives = [Phrase("text-adjective", word=word, head=head) for word in words]
    if color := _unwanted_color(like):
        unwanted = Phrase("text-adjective", word=color, head=head)
        adjectives.append(Phrase("text-not-of-color", color=unwanted))
        like = replace(like, unless=None)
    return Phrase(
        "text-description",
        adjectives=beside(*adjectives, joined(colors, "list-or")),
        noun=noun,
        details=details(like, scope, on_field),
    ), head


def _unwanted_color(like: Like) -> str:
    match like.unless:
        case Like(colors=[color]) if like.unless == Like(colors=(color,)):
            return color
    return ""


def _head(like: Like, on_field: bool, joint: str) -> tuple[Part, str]:
    if like.names:
        return bracketed(like.names), "tamer" if like.kinds == of.TAMER else "digimon"
    if like.token:
        return noun_for("token"), "token"
    if not like.kinds:
        return noun_for("card"), "card"
    if on_field:
        head = "mixed" if len(like.kinds) > 1 else like.kinds[0]
        return joined(map(noun_for, like.kinds), joint), head
    return joined([noun_for(f"{kind}-card") for kind in like.kinds], "list-or"), "card"


def details(like: Like, scope: Scope, on_field: bool) -> Part:
    """All that follows the noun."""
    had, lacking = features(like, scope), _lacks(like)
    ways = [only_feature(replace(one, kinds=()), scope) for one in like.either]
    if had and ways and all(ways) and all(map(is_only_features, like.either)):
        either = joined(ways, "text-or-else")
        had.append(Phrase("text-one-or-other", ways=either) if ways[1:] else either)
        like = replace(like, either=())
    having = joined(had)
    parts: list[Part] = [Phrase("text-with", features=having) if having else ""]
    aside: list[Part] = [Phrase("text-no-token") if like.token is False else ""]
    if color := _unwanted_color(like):
        lacking.append(Phrase("text-the-color", color=Phrase("text-color-name", color=color)))
    elif like.unless and (measure := _highest_only(like.unless)):
        aside.append(Phrase("text-except-highest", measure=measure))
    elif like.unless == Like(holding=ANYTHING):
        lacking.append(Phrase("text-has-any-underneath"))
    elif like.unless and (feature := only_feature(like.unless, scope)):
        if any(isinstance(one, Shares) for one in like.unless.also):
            aside.append(Phrase("text-but-not-with", feature=feature))
        else:
            lacking.append(feature)
    elif like.unless:
        aside.append(_exception(like, like.unless, scope, on_field))
    aside += [wordings.of_predicate(one, scope) for one in like.also if isinstance(one, _ASIDES)]
    if like.either and all(map(is_only_features, like.either)):
        options = [details(replace(one, kinds=like.kinds), scope, on_field) for one in like.either]
        either = joined(options, "list-or")
        parts.append(Phrase("text-in-addition", what=either) if any(parts) else either)
    elif color := _second_color(like):
        aside.append(Phrase("text-second-color", color=Phrase("text-color-name", color=color)))
    elif like.either:
        options = [described(one, scope, on_field=on_field) for one in like.either]
        aside.append(Phrase("text-also", what=joined(options, "list-or")))
    parts += [Phrase("text-without", feature=feature) for feature in lacking]
    return beside(joined(parts), *aside)


def _second_color(like: Like) -> str:
    match like:
        case Like(colors=[_], color_count=of.Bound(2, 2), either=[Like(colors=[color]) as other]):
            return color if other == Like(colors=(color,)) else ""
    return ""


def _highest_only(like: Like) -> str:
    match like.also:
        case [Highest(measure)] if like == Like(also=like.also):
            return measure
    return ""


def only_features(like: Like, scope: Scope) -> list[Part]:
    """What a card must "have" to fit, where that is all that the description asks."""
    has_more = like.either or like.unless or any(isinstance(one, _ASIDES) for one in like.also)
    is_plain = is_only_features(like) and not (has_more or _lacks(like))
    return features(like, scope) if is_plain else []


def only_feature(like: Like, scope: Scope) -> Part:
    found = only_features(like, scope)
    return found[0] if len(found) == 1 else ""


def _lacks(like: Like) -> list[Part]:
    return [Phrase("text-has-any-sources")] if like.sources and like.sources.high == 0 else []


def _exception(like: Like, unless: Like, scope: Scope, on_field: bool) -> Part:
    match unless.also:
        case [Besides(thing)] if unless == Like(also=unless.also):
            return Phrase("text-only-among", things=things.target(thing, scope))
    if unless == Like(names=unless.names) and unless.names:
        return Phrase("text-except-names", names=bracketed(unless.names))
    if unless == Like(("egg",)):
        return Phrase("text-no-eggs")
    excepted = replace(unless, kinds=unless.kinds or like.kinds)
    return Phrase("text-except", what=described(excepted, scope, NONE, on_field=on_field))


def features(like: Like, scope: Scope) -> list[Part]:
    cost = "use-cost" if like.kinds == of.OPTION else "cost"
    if (scope.plays_or_uses and not like.kinds) or ("option" in like.kinds and len(like.kinds) > 1):
        cost = "either-cost"
    measures = {"level": like.level, cost: like.cost, "dp": like.dp, "colors": like.color_count}
    if like.sources and like.sources.high != 0:
        measures["underneath" if "tamer" in like.kinds else "sources"] = like.sources
    found = [_measured(name, bound, scope) for name, bound in measures.items() if bound]
    for name in ("in_name", "traits", "in_traits", "in_text"):
        if words := getattr(like, name):
            is_icon = name == "in_text" and _KEYWORDS.issuperset(words)
            said = joined([f"<{one}>" for one in words], "list-or") if is_icon else bracketed(words)
            found.append(Phrase(f"text-has-{name.replace('_', '-')}", words=said))
            if name == "in_traits" and "Animal" in words:
                but = Phrase("text-except-names", names=bracketed(("Sea Animal",)))
                found[-1] = beside(found[-1], but)
    if like.keywords:
        found.append(joined([f"<{name}>" for name in like.keywords], "list-or"))
    found += [
        wordings.of_predicate(one, scope) for one in like.also if not isinstance(one, _ASIDES)
    ]
    if like.holding:
        found.append(Phrase("text-has-under", card=described(like.holding, scope, on_field=False)))
    return found


def _measured(measure: str, bound: Bound, scope: Scope) -> Part:
    limit, shape = bound.low if bound.high is None else bound.high, amounts.shape_of(bound)
    if isinstance(limit, of.ValueOf) and limit.measure == measure and shape != "between":
        thing = things.target(limit.thing, scope)
        return Phrase("text-compared", measure=measure, shape=shape, thing=thing)
    match limit:
        case of.Per(of.Under(of.Ref() as host)) if (
            measure in ("sources", "underneath")
            and limit == of.Per(of.Under(host))
            and shape != "between"
        ):
            than = things.target(host, scope)
            return Phrase("text-compared", measure="sources", shape=shape, thing=than)
    is_cost = measure.endswith("cost")
    style = (
        "text-level-bound" if measure == "level" else "text-cost-bound" if is_cost else "text-bound"
    )
    limits, tail = amounts.bounded(bound, scope, style)
    count = limit if isinstance(limit, int) else "X"
    return beside(Phrase(f"text-has-{measure}", bound=limits, count=count), tail)


def brief(like: Like) -> Part:
    """The short form of a requirement: "red Lv.3", "[Agumon]"."""
    options = alternatives(like)
    if len(options) > 1:
        return joined(map(brief, options), "list-or")
    like = options[0]
    level = like.level.low if like.level and like.level.low == like.level.high else None
    rest = replace(like, level=None) if isinstance(level, int) else like
    short = beside(
        chained("text-slash", [Phrase("text-color-name", color=color) for color in like.colors]),
        f"Lv.{level}" if isinstance(level, int) else "",
        bracketed(like.names),
    )
    if (like.names or rest != like) and like.kinds in ((), of.DIGIMON):
        return beside(short, details(rest, Scope(), True))
    return described(like, Scope(), on_field=True)
