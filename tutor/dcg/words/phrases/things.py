"""Noun phrases: descriptions, groups, choices and amounts."""

from dataclasses import replace
from typing import NamedTuple, assert_never, get_args

from tutor.dcg.terms import KeywordName, Side
from tutor.dcg.trees import targets as of
from tutor.dcg.trees.agents import Among, JustSuspended
from tutor.dcg.trees.kinship import LevelsAddUp, Shares, kinship_of
from tutor.dcg.trees.measuring import Highest
from tutor.dcg.trees.predicates import Besides
from tutor.dcg.trees.restraints import LyingIn
from tutor.dcg.trees.targets import ANYTHING, Amount, Bound, Like
from tutor.dcg.words.phrases import wordings
from tutor.dcg.words.phrases.likes import alternatives, is_only_features
from tutor.dcg.words.phrases.scope import Scope, head_of, referent
from tutor.language.grammar import Part, Phrase, beside, chained, joined


class Quantity(NamedTuple):
    """How many of a group are meant. Each kind has a message `text-quantity-<kind>`."""

    kind: str
    figure: Part | int = 1
    """A count, or a phrase such as "at least 2"."""
    many: bool = False


ALL, SOME, EACH, NONE = Quantity("all"), Quantity("some"), Quantity("each"), Quantity("none")
_KEYWORDS = frozenset(get_args(KeywordName))
_COUNTED_TOGETHER = ("trash",), ("security",), ("hand",)
PLURAL, ONE = Quantity("plural"), Quantity("count")
_ASIDES = Besides, Among, JustSuspended, LyingIn
"""The predicates that are nothing to have."""


def bracketed(names: tuple[str, ...], joint: str = "list-or") -> Part:
    return joined([f"[{name}]" for name in names], joint)


def figure(amount: Amount, scope: Scope, *, is_limit: bool = False) -> tuple[int | str, Part]:
    """The number to print, and what must follow: "for each …", or what X stands for."""
    if isinstance(amount, int):
        return amount, ""
    if isinstance(amount, of.Per):
        every = EACH if amount.every == 1 else Quantity("count", amount.every, many=True)
        each = (
            colors_among(amount.group, scope, every)
            if amount.colors
            else group(amount.group, scope, every, "in")
        )
        per = Phrase("text-per", every=amount.every, things=each)
        return stepped(amount.plus, amount.each, per, is_limit=is_limit)
    if isinstance(amount, of.Count):
        return wordings.of_count(amount, scope)
    return "X", Phrase("text-x-is", measure=amount.measure, thing=target(amount.thing, scope))


def stepped(base: int, each: int, per: Part, *, is_limit: bool = False) -> tuple[int, Part]:
    """Like `figure`, for a number that starts from `base` and changes by `each`."""
    if not base:
        return each, per
    message = "text-limit-changes" if is_limit else "text-number-changes"
    return base, Phrase(message, by=abs(each), sign="minus" if each < 0 else "plus", per=per)


def colors_among(things: of.Group, scope: Scope, quantity: Quantity) -> Part:
    if isinstance(things, of.Ref | of.Pieces):
        return Phrase("text-of", things=counted("color", quantity), owner=owner(things, scope))
    if isinstance(things, of.Cards | of.Under) and things.like == ANYTHING:
        return beside(counted("color", quantity), place(things, scope, "in"))
    among = group(things, scope, PLURAL, "in")
    return Phrase("text-colors-among", colors=counted("color", quantity), things=among)


def bounded(bound: Bound, scope: Scope, style: str = "text-bound") -> tuple[Part, Part]:
    """Like `figure`, for "at most 3"."""
    low, high = (_limit(end or 0, scope) for end in (bound.low, bound.high))
    shape = _shape(bound)
    tail = high[1] if shape == "exactly" else beside(low[1], high[1])
    return Phrase(style, shape=shape, low=low[0], high=high[0]), tail


def _limit(amount: Amount, scope: Scope) -> tuple[int | str, Part]:
    """A limit that is nothing but a count would read as "at most 1 for each …"."""
    if isinstance(amount, of.Per) and not amount.plus:
        return "X", x_is(amount, scope)
    return figure(amount, scope, is_limit=True)


def x_is(amount: of.Per, scope: Scope) -> Part:
    if amount == of.Per(amount.group):
        return Phrase("text-x-is-number", things=group(amount.group, scope, PLURAL, "in"))
    each, per = figure(amount, scope)
    return Phrase("text-x-is-per", each=each, per=per)


def _shape(bound: Bound) -> str:
    if bound.high is None:
        return "at-least"
    if bound.low is None:
        return "at-most"
    return "exactly" if bound.low == bound.high else "between"


def target(aim: of.Target | of.Player, scope: Scope) -> Part:
    match aim:
        case of.Player(side):
            return Phrase("text-player", side=scope.seen(side))
        case of.Choose():
            return _choice(aim, scope)
        case of.OneEach(groups):
            return _several(groups, scope, ONE, "from", "list-and")
        case of.Either(groups):
            return joined([target(one, scope) for one in groups])
    if kinship := kinship_of(aim):
        count = (
            "text-any-number" if isinstance(kinship, LevelsAddUp) else "text-as-many-as-possible"
        )
        return group(aim, scope, Quantity("count", Phrase(count), many=True))
    return group(aim, scope, ALL)


def _kept(amount: Amount, among: of.Group) -> int:
    """How many are left, where the amount means all the others."""
    is_rest = isinstance(amount, of.Per) and amount == of.Per(among, plus=amount.plus)
    return max(-amount.plus, 0) if isinstance(amount, of.Per) and is_rest else 0


def _choice(choice: of.Choose, scope: Scope) -> Part:
    if choice == of.Choose(of.THAT) and scope.that.word != "this":
        that = target(of.THAT, scope)
        is_alone = scope.event in ("attacks", "would-digivolve")
        return that if is_alone else Phrase("text-one-of-them", thing=that)
    count, tail = figure(choice.count, scope)
    quantity = Quantity("count", count, count != 1)
    if kept := _kept(choice.count, choice.among):
        quantity, tail = Quantity("count", Phrase("text-all-but", count=kept), kept != 1), ""
    if choice.total:
        measure, limit = choice.total
        most, more = figure(limit, scope, is_limit=True)
        quantity = Quantity("count", Phrase("text-any-number"), many=True)
        tail = Phrase("text-total", measure=measure, most=most)
        tail = Phrase("text-two-asides", start=tail, last=more) if more else tail
    elif choice.up_to:
        quantity = quantity._replace(figure=Phrase("text-up-to", count=count))
        if isinstance(amount := choice.count, of.Per) and amount.plus > 0:
            per = figure(replace(amount, plus=0), scope)[1]
            how_many = Phrase("text-at-most-so-many", base=amount.plus, each=amount.each, per=per)
            return beside(group(choice.among, scope, Quantity("count", "", many=True)), how_many)
    chooser = Phrase("text-opponent-chooses") if choice.chooser == "opponent" != scope.doer else ""
    return beside(group(choice.among, scope, quantity), tail, chooser)


def group(things: of.Group, scope: Scope, quantity: Quantity, relation: str = "from") -> Part:
    """Cards are taken "from" a place, or counted "in" it: "in-own" after its owner was named."""
    match things:
        case of.Ref():
            return _pointed_at(things, scope, quantity)
        case of.Pieces():
            return pieces(things, scope, quantity, things.side)
        case of.Cards(("revealed",), of.ANYTHING) if quantity == ALL and not scope.reveals_one:
            return Phrase("text-all-revealed")
        case of.Cards(("revealed",), like) if scope.reveals_one and quantity in (ALL, ONE):
            card = Phrase("text-that", head="card", noun=_noun("card"), size="one", word="revealed")
            fits = Phrase("text-only-if-it-is", what=described(like, scope, on_field=False))
            return card if like == ANYTHING else beside(card, fits)
        case of.Cards(_, Like(also=[Among(thing)]) as like) if (
            quantity == ONE and like == Like(also=like.also) and not referent(thing, scope).many
        ):
            return beside(target(thing, scope), place(things, scope, relation))
        case of.Cards(_, like):
            nouns = described(like, scope, quantity, on_field=False)
            return beside(nouns, place(things, scope, relation))
        case of.Under(host, like, links):
            if like != ANYTHING or not (links or _has_sources(host, scope)):
                nouns = described(like, scope, quantity, on_field=False)
                return beside(nouns, place(things, scope, relation))
            nouns = counted("link" if links else "source", quantity)
            return Phrase("text-of", things=nouns, owner=owner(host, scope))
        case of.FromEnd(pile, end, amount) if kept := _kept(amount, pile):
            others = from_end(pile, "bottom" if end == "top" else "top", kept, scope)
            return Phrase("text-all-but", count=others)
        case of.FromEnd(pile, end, amount):
            count, tail = figure(amount, scope)
            return beside(from_end(pile, end, count, scope), tail)
        case of.TopCard(host, count):
            message = "text-top-card" if count == 1 else "text-top-cards"
            return Phrase(message, count=count, owner=owner(host, scope, EACH))
        case of.Either(groups):
            joint = "list-and" if quantity in (ALL, EACH) else "list-or"
            return _several(groups, scope, quantity, relation, joint)
    assert_never(things)


def _several(
    groups: tuple[of.Group, ...], scope: Scope, quantity: Quantity, relation: str, joint: str
) -> Part:
    """What the groups have in common, their description or their place, is said once."""
    cards = [one for one in groups if isinstance(one, of.Cards | of.Under)]
    if len(cards) == len(groups):
        if joint == "list-or" and len({one.like for one in cards}) == 1:
            places = joined([place(one, scope, relation) for one in cards], joint)
            return beside(described(cards[0].like, scope, quantity, on_field=False), places)
        if len({replace(one, like=ANYTHING) for one in cards}) == 1:
            nouns = [described(one.like, scope, quantity, on_field=False) for one in cards]
            if joint == "list-and" and any(len(alternatives(one.like)) > 1 for one in cards):
                joint = "text-as-well-as"
            return beside(joined(nouns, joint), place(cards[0], scope, relation))
    if joint == "list-or" and quantity.kind == "count" and quantity.many:
        return _in_all(groups, scope, quantity, relation)
    each = [
        group(one, scope, ALL if isinstance(one, of.Ref) else quantity, relation) for one in groups
    ]
    return joined(each, joint)


def _in_all(groups: tuple[of.Group, ...], scope: Scope, quantity: Quantity, relation: str) -> Part:
    """Several cards, of which some may come from one place and some from another."""
    placed = [one for one in groups if isinstance(one, of.Cards | of.Under | of.Pieces)]
    shared = tuple(
        p for one in placed[:1] for p in one.like.also if all(p in o.like.also for o in placed)
    )
    likes = {replace(one.like, also=shared) for one in placed}
    if len(placed) == len(groups) and len(likes) == 1:
        places = joined([_origin(one, shared, scope, relation) for one in placed], "list-or")
        cards = described(likes.pop(), scope, quantity, on_field=False)
        return Phrase("text-in-all-from", cards=cards, places=places)
    sources = joined([group(one, scope, PLURAL, relation) for one in groups])
    return Phrase("text-in-all", cards=counted("card", quantity), sources=sources)


def _origin(
    things: of.Cards | of.Under | of.Pieces,
    said: tuple[of.Predicate, ...],
    scope: Scope,
    relation: str,
) -> Part:
    unsaid = tuple(one for one in things.like.also if one not in said)
    narrowing = details(Like(also=unsaid), scope, False)
    if isinstance(things, of.Pieces):
        side = scope.whose(things.side)
        return beside(Phrase("text-pile-battle", side=side, relation=relation), narrowing)
    return beside(place(things, scope, relation), narrowing)


def place(cards: of.Cards | of.Under, scope: Scope, relation: str) -> Part:
    if isinstance(cards, of.Cards):
        is_named = relation == "in-own" or scope.names_opponent
        side = scope._replace(names_opponent=is_named).whose(cards.side)
        relation = relation.removesuffix("-own")
        if cards.side == "any" and relation == "in" and cards.piles in _COUNTED_TOGETHER:
            return Phrase("text-in-both", pile=cards.piles[0])
        piles = [Phrase(f"text-pile-{pile}", side=side, relation=relation) for pile in cards.piles]
        return joined(piles, "list-or")
    if cards.links or _has_sources(cards.host, scope):
        what = "links" if cards.links else "sources"
        return Phrase("text-among", what=what, relation=relation, owner=owner(cards.host, scope))
    hosts = EACH if relation == "of" else PLURAL
    host = group(cards.host, scope, hosts) if isinstance(cards.host, of.Pieces) else ""
    return Phrase("text-under", relation=relation, host=host or target(cards.host, scope))


def owner(host: of.Target, scope: Scope, quantity: Quantity = PLURAL) -> Part:
    """Whose cards they are: "of this Digimon"."""
    meant = referent(host, scope)
    if meant.word == "this":
        return Phrase("text-of-this", head=meant.head)
    whose = group(host, scope, quantity) if isinstance(host, of.Pieces) else target(host, scope)
    is_definite = isinstance(host, of.Ref) or (isinstance(host, of.Pieces) and quantity == PLURAL)
    return Phrase("text-of-definite" if is_definite else "text-of-other", owner=whose)


def _has_sources(host: of.Target, scope: Scope) -> bool:
    """The cards under a Tamer are no digivolution cards (4-8-1)."""
    pieces = host.among if isinstance(host, of.Choose) else host
    may_be_a_tamer = isinstance(pieces, of.Pieces) and "tamer" in pieces.like.kinds
    return referent(host, scope).head != "tamer" and not may_be_a_tamer


def from_end(pile: of.Cards | of.Under, end: of.End, count: int | str, scope: Scope) -> Part:
    if isinstance(pile, of.Under) and pile.like == ANYTHING and _has_sources(pile.host, scope):
        noun = _noun("link" if pile.links else "source")
        cards = Phrase("text-end-cards", end=end, count=count, noun=noun)
        return Phrase("text-of", things=cards, owner=owner(pile.host, scope, EACH))
    noun = nouns_for(pile.like, scope, on_field=False)[0]
    cards = Phrase("text-end-cards", end=end, count=count, noun=noun)
    return beside(cards, place(pile, scope, "of"))


def _pointed_at(ref: of.Ref, scope: Scope, quantity: Quantity) -> Part:
    if ref == of.FOE and scope.event == "attacks" and scope.that.word == "this":
        return Phrase(
            "text-that", head="digimon", noun=_noun("digimon"), size="one", word="attacked"
        )
    if ref.name in ("foe", "attacker"):
        return Phrase(f"text-{ref.name}")
    if ref == of.INTO:
        return Phrase("text-new-card")
    meant = referent(ref, scope)
    noun = _noun(meant.head)
    if quantity not in (ALL, PLURAL) and meant.word != "this":
        return Phrase(
            "text-of-those",
            kind=quantity.kind,
            count=quantity.figure,
            noun=noun,
            head=meant.head,
            done=meant.done or "nothing",
        )
    message, size = "text-this" if meant.word == "this" else "text-that", _size(meant.many)
    return Phrase(message, head=meant.head, noun=noun, size=size, word=meant.word)


def _size(many: bool) -> str:
    return "many" if many else "one"


def pieces(things: of.Pieces, scope: Scope, quantity: Quantity, side: Side) -> Part:
    """`side` is "any" where the sentence has named the owner already."""
    like, whose = things.like, scope.whose(side)
    measure = things.highest or things.lowest
    area = things.areas[0] if len(things.areas) == 1 else "field"
    # A bare "card" or "Option" could be in the hand too.
    is_ambiguous = like in (ANYTHING, Like(of.OPTION))
    extreme = "text-highest" if things.highest else "text-lowest"
    tail = beside(
        Phrase(extreme, measure=measure) if measure else "",
        Phrase("text-in-area", area=area) if area != "battle" or is_ambiguous else "",
    )

    def some(like: Like) -> Part:
        joint = "list-and" if quantity in (ALL, PLURAL) else "list-or"
        is_unsure = like.names and head_of(like) == "card"
        if is_unsure and whose != "any" and quantity in (SOME, EACH):
            # A name doesn't tell a Tamer from a Digimon, and "one of your" must agree with it.
            bare = replace(like, names=(), kinds=())
            noun = nouns_for(bare, scope, on_field=True, other=things.other)[0]
            named = Phrase("text-named", noun=noun, names=bracketed(like.names))
            return _quantified(named, "card", quantity, whose)
        noun, head = nouns_for(like, scope, on_field=True, other=things.other, joint=joint)
        return _quantified(noun, head, quantity, whose)

    if len(like.kinds) > 1 and whose != "you" and quantity in (SOME, ONE, EACH) and not measure:
        first, *others = (replace(like, kinds=(kind,)) for kind in like.kinds)
        is_short = like == Like(like.kinds, like.colors, suspended=like.suspended)
        if is_short or (whose == "any" and not like.names):
            such = [some(one) if is_short else _such(head_of(one), quantity) for one in others]
            apart = joined([some(first), *such], "list-and" if quantity == EACH else "list-or")
            return beside(Phrase("text-of-two-kinds", apart=apart, together=some(like)), tail)
    if tail:
        return beside(some(like), tail)
    return joined(map(some, _each_alone(like, quantity)), "list-or")


def _such(head: str, quantity: Quantity) -> Part:
    such = Phrase("text-adjective", word="such", head=head)
    return _quantified(beside(such, _noun(head)), head, quantity)


def described(like: Like, scope: Scope, quantity: Quantity = SOME, *, on_field: bool) -> Part:
    options = [nouns_for(one, scope, on_field=on_field) for one in _each_alone(like, quantity)]
    return joined([_quantified(noun, head, quantity) for noun, head in options], "list-or")


def _each_alone(like: Like, quantity: Quantity) -> list[Like]:
    """Alternatives that get an article each, so that none seems to go on describing another."""
    return alternatives(like) if quantity in (SOME, ONE) else [like]


def held(like: Like, scope: Scope, quantity: Quantity, links: bool) -> Part:
    """What a Digimon "has" under it, or linked to it."""
    noun = "link" if links else "source"
    if all(map(is_only_features, (like, *like.either))):
        return beside(counted(noun, quantity), details(like, scope, False))
    cards = described(like, scope, quantity, on_field=False)
    return Phrase("text-held-as", cards=cards, head=noun, size=_size(quantity.many))


def counted(head: str, quantity: Quantity, side: str = "any") -> Part:
    agreeing = head if head in ("digimon", "tamer") else "card"
    return _quantified(_noun(head), agreeing, quantity, side)


def _quantified(noun: Part, head: str, quantity: Quantity, side: str = "any") -> Part:
    return Phrase(
        f"text-quantity-{quantity.kind}",
        noun=noun,
        head=head,
        side=side,
        count=quantity.figure,
        size=_size(quantity.many),
    )


def _noun(head: str) -> Part:
    return Phrase("text-noun", head=head)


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
        return _noun("token"), "token"
    if not like.kinds:
        return _noun("card"), "card"
    if on_field:
        head = "mixed" if len(like.kinds) > 1 else like.kinds[0]
        return joined(map(_noun, like.kinds), joint), head
    return joined([_noun(f"{kind}-card") for kind in like.kinds], "list-or"), "card"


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
            return Phrase("text-only-among", things=target(thing, scope))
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
    limit, shape = bound.low if bound.high is None else bound.high, _shape(bound)
    if isinstance(limit, of.ValueOf) and limit.measure == measure and shape != "between":
        thing = target(limit.thing, scope)
        return Phrase("text-compared", measure=measure, shape=shape, thing=thing)
    match limit:
        case of.Per(of.Under(of.Ref() as host)) if (
            measure in ("sources", "underneath")
            and limit == of.Per(of.Under(host))
            and shape != "between"
        ):
            than = target(host, scope)
            return Phrase("text-compared", measure="sources", shape=shape, thing=than)
    is_cost = measure.endswith("cost")
    style = (
        "text-level-bound" if measure == "level" else "text-cost-bound" if is_cost else "text-bound"
    )
    limits, tail = bounded(bound, scope, style)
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
