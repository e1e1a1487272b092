"""Groups, choices, and the places that cards are in."""

from dataclasses import replace
from typing import assert_never

from tutor.dcg.terms import Side
from tutor.dcg.trees import targets as of
from tutor.dcg.trees.agents import Among
from tutor.dcg.trees.kinship import LevelsAddUp, kinship_of
from tutor.dcg.trees.targets import ANYTHING, Amount, Like
from tutor.dcg.words.phrases import amounts, descriptions
from tutor.dcg.words.phrases.likes import alternatives
from tutor.dcg.words.phrases.nouns import (
    ALL,
    EACH,
    ONE,
    PLURAL,
    SOME,
    Quantity,
    bracketed,
    counted,
    noun_for,
    quantified,
    size_of,
)
from tutor.dcg.words.phrases.scope import Scope, head_of, referent
from tutor.language.grammar import Part, Phrase, beside, joined

_COUNTED_TOGETHER = ("trash",), ("security",), ("hand",)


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
    count, tail = amounts.figure(choice.count, scope)
    quantity = Quantity("count", count, count != 1)
    if kept := _kept(choice.count, choice.among):
        quantity, tail = Quantity("count", Phrase("text-all-but", count=kept), kept != 1), ""
    if choice.total:
        measure, limit = choice.total
        most, more = amounts.figure(limit, scope, is_limit=True)
        quantity = Quantity("count", Phrase("text-any-number"), many=True)
        tail = Phrase("text-total", measure=measure, most=most)
        tail = Phrase("text-two-asides", start=tail, last=more) if more else tail
    elif choice.up_to:
        quantity = quantity._replace(figure=Phrase("text-up-to", count=count))
        if isinstance(amount := choice.count, of.Per) and amount.plus > 0:
            per = amounts.figure(replace(amount, plus=0), scope)[1]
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
            card = Phrase(
                "text-that", head="card", noun=noun_for("card"), size="one", word="revealed"
            )
            fits = Phrase(
                "text-only-if-it-is", what=descriptions.described(like, scope, on_field=False)
            )
            return card if like == ANYTHING else beside(card, fits)
        case of.Cards(_, Like(also=[Among(thing)]) as like) if (
            quantity == ONE and like == Like(also=like.also) and not referent(thing, scope).many
        ):
            return beside(target(thing, scope), place(things, scope, relation))
        case of.Cards(_, like):
            nouns = descriptions.described(like, scope, quantity, on_field=False)
            return beside(nouns, place(things, scope, relation))
        case of.Under(host, like, links):
            if like != ANYTHING or not (links or _has_sources(host, scope)):
                nouns = descriptions.described(like, scope, quantity, on_field=False)
                return beside(nouns, place(things, scope, relation))
            nouns = counted("link" if links else "source", quantity)
            return Phrase("text-of", things=nouns, owner=owner(host, scope))
        case of.FromEnd(pile, end, amount) if kept := _kept(amount, pile):
            others = from_end(pile, "bottom" if end == "top" else "top", kept, scope)
            return Phrase("text-all-but", count=others)
        case of.FromEnd(pile, end, amount):
            count, tail = amounts.figure(amount, scope)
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
            return beside(
                descriptions.described(cards[0].like, scope, quantity, on_field=False), places
            )
        if len({replace(one, like=ANYTHING) for one in cards}) == 1:
            nouns = [
                descriptions.described(one.like, scope, quantity, on_field=False) for one in cards
            ]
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
        cards = descriptions.described(likes.pop(), scope, quantity, on_field=False)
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
    narrowing = descriptions.details(Like(also=unsaid), scope, False)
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
        noun = noun_for("link" if pile.links else "source")
        cards = Phrase("text-end-cards", end=end, count=count, noun=noun)
        return Phrase("text-of", things=cards, owner=owner(pile.host, scope, EACH))
    noun = descriptions.nouns_for(pile.like, scope, on_field=False)[0]
    cards = Phrase("text-end-cards", end=end, count=count, noun=noun)
    return beside(cards, place(pile, scope, "of"))


def _pointed_at(ref: of.Ref, scope: Scope, quantity: Quantity) -> Part:
    if ref == of.FOE and scope.event == "attacks" and scope.that.word == "this":
        return Phrase(
            "text-that", head="digimon", noun=noun_for("digimon"), size="one", word="attacked"
        )
    if ref.name in ("foe", "attacker"):
        return Phrase(f"text-{ref.name}")
    if ref == of.INTO:
        return Phrase("text-new-card")
    meant = referent(ref, scope)
    noun = noun_for(meant.head)
    if quantity not in (ALL, PLURAL) and meant.word != "this":
        return Phrase(
            "text-of-those",
            kind=quantity.kind,
            count=quantity.figure,
            noun=noun,
            head=meant.head,
            done=meant.done or "nothing",
        )
    message, size = "text-this" if meant.word == "this" else "text-that", size_of(meant.many)
    return Phrase(message, head=meant.head, noun=noun, size=size, word=meant.word)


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
            noun = descriptions.nouns_for(bare, scope, on_field=True, other=things.other)[0]
            named = Phrase("text-named", noun=noun, names=bracketed(like.names))
            return quantified(named, "card", quantity, whose)
        noun, head = descriptions.nouns_for(
            like, scope, on_field=True, other=things.other, joint=joint
        )
        return quantified(noun, head, quantity, whose)

    if len(like.kinds) > 1 and whose != "you" and quantity in (SOME, ONE, EACH) and not measure:
        first, *others = (replace(like, kinds=(kind,)) for kind in like.kinds)
        is_short = like == Like(like.kinds, like.colors, suspended=like.suspended)
        if is_short or (whose == "any" and not like.names):
            such = [some(one) if is_short else _such(head_of(one), quantity) for one in others]
            apart = joined([some(first), *such], "list-and" if quantity == EACH else "list-or")
            return beside(Phrase("text-of-two-kinds", apart=apart, together=some(like)), tail)
    if tail:
        return beside(some(like), tail)
    return joined(map(some, descriptions.each_alone(like, quantity)), "list-or")


def _such(head: str, quantity: Quantity) -> Part:
    such = Phrase("text-adjective", word="such", head=head)
    return quantified(beside(such, noun_for(head)), head, quantity)
