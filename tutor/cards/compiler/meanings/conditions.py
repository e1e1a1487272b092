"""The meanings of conditions.lark."""

from dataclasses import replace

from tutor.cards.compiler.drafts import UnclearError, need
from tutor.cards.compiler.likes import both, without_kinds
from tutor.cards.compiler.nouns import (
    Item,
    Noun,
    Phrase,
    Source,
    completed,
    group_of,
    like_of,
    ref_of,
    whole_group,
    with_noun,
)
from tutor.dcg.terms import Pile, Side
from tutor.dcg.trees.circumstances import CameFrom
from tutor.dcg.trees.conditions import (
    AllOf,
    AnyOf,
    Condition,
    DigiXrosing,
    Fact,
    Has,
    Is,
    Memory,
    Not,
    Owned,
)
from tutor.dcg.trees.targets import (
    ANYTHING,
    ATTACKER,
    DIGIMON,
    FOE,
    THIS,
    THIS_CARD,
    Bound,
    Cards,
    Like,
    Measure,
    Pieces,
    Ref,
    ValueOf,
    at_least,
    at_most,
    exactly,
)

_SECURITY = Cards(("security",))
_THEIR_SECURITY = Cards(("security",), side="opponent")

FIXED = {
    "your_turn": Fact("your-turn"),
    "opponents_turn": Fact("opponent-turn"),
    "by_effect": Fact("by-effect"),
    "played_from_stack": CameFrom("under", "played"),
    "they_attack": Owned(ATTACKER, "opponent"),
    "by_dna": Fact("dna"),
    "nothing_breeding": Not(Has(Pieces("you", ANYTHING, areas=("breeding",)))),
    "is_attacking": Fact("attacking"),
    "at_player": Fact("attacking-player"),
    "digivolved_this_turn": Fact("digivolved-this-turn"),
    "no_attack_this_turn": Not(Fact("attack-this-turn")),
}


def any_condition(first: Condition, rest: Condition) -> Condition:
    need(not isinstance(rest, AllOf))
    return AnyOf((first, *(rest.conditions if isinstance(rest, AnyOf) else (rest,))))


def all_conditions(first: Condition, rest: Condition) -> Condition:
    need(not isinstance(rest, AnyOf))
    return AllOf((first, *(rest.conditions if isinstance(rest, AllOf) else (rest,))))


def there_is(phrase: Phrase) -> Condition:
    items = completed(phrase)
    if phrase.joiner == "or" and all(item.count == 1 for item in items):
        return Has(whole_group(phrase))
    each = tuple(map(_exists, items))
    return each[0] if len(each) == 1 else AllOf(each) if phrase.joiner == "and" else AnyOf(each)


def all_security(bound: Bound) -> Condition:
    return Has(replace(_SECURITY, side="any"), bound)


def is_in_place(phrase: Phrase, sources: tuple[Source, ...]) -> Condition:
    return there_is(with_noun(phrase, Noun(sources=sources)))


def pile_has(side: Side, name: Pile, phrase: Phrase) -> Condition:
    return is_in_place(phrase, (Cards((name,), side=side),))


def player_has(side: Side, phrase: Phrase) -> Condition:
    def theirs(noun: Noun) -> Noun:
        need(noun.side in (None, side))
        if noun.sources:
            piles = (replace(s, side=side) if isinstance(s, Cards) else s for s in noun.sources)
            return noun._replace(sources=tuple(piles))
        return noun._replace(side=side)

    items = (replace(item, nouns=tuple(map(theirs, item.nouns))) for item in completed(phrase))
    return there_is(replace(phrase, items=tuple(items)))


def player_lacks(side: Side, phrase: Phrase) -> Condition:
    return Not(player_has(side, phrase))


def few_security_cards(side: Side, most: int) -> Condition:
    return Has(replace(_SECURITY, side=side), at_most(most))


def memory_is(side: Side, bound: Bound) -> Condition:
    return Memory(side, bound)


def has_quality(phrase: Phrase, like: Like) -> Condition:
    if ref := ref_of(phrase):
        need(phrase.items[0] == Item(ref=ref))
        return Is(THIS if ref == THIS_CARD and like.sources else ref, like)
    need(all(item.count == 1 for item in phrase.items))
    return there_is(with_noun(phrase, Noun(like)))


def lacks_feature(phrase: Phrase, like: Like) -> Condition:
    return has_quality(phrase, Like(unless=like))


def is_so(phrase: Phrase, like: Like) -> Condition:
    return has_quality(phrase, like)


def is_not_so(phrase: Phrase, like: Like) -> Condition:
    return lacks_feature(phrase, like)


def described_as(phrase: Phrase) -> Like:
    return like_of(phrase)


def includes(piece: Ref, like: Like) -> Condition:
    return Is(piece, Like(holding=like))


def measure_is(thing: Ref, what: Measure, bound: Bound) -> Condition:
    likes = {"dp": Like(dp=bound), "level": Like(level=bound), "cost": Like(cost=bound)}
    return Is(thing, likes[what])


def total_colors(phrase: Phrase, bound: Bound) -> Condition:
    return Has(whole_group(phrase), bound, colors=True)


def attacking(foe: Condition) -> Condition:
    return foe


def at_digimon(phrase: Phrase) -> Condition:
    group = whole_group(phrase)
    if not (isinstance(group, Pieces) and group.like.kinds == DIGIMON):
        raise UnclearError
    need(phrase.items[0].count in (None, 1) and not (group.other or group.lowest))
    like = without_kinds(group.like)
    if group.highest == "dp" and like == ANYTHING:
        stronger = Like(DIGIMON, unless=Like(dp=at_most(ValueOf(FOE, "dp"))))
        return AllOf((Fact("attacking-digimon"), Not(Has(Pieces(group.side, stronger)))))
    need(not group.highest)
    return Fact("attacking-digimon") if like == ANYTHING else Is(FOE, group.like)


def all_revealed(like: Like) -> Condition:
    return Not(Has(Cards(("revealed",), Like(unless=like))))


def by_digixros(cards: int | None) -> Condition:
    return DigiXrosing(cards or 1)


def is_like(thing: Ref, like: Like) -> Condition:
    return Is(thing, like)


def is_and_has(thing: Ref, first: Like, second: Like) -> Condition:
    return Is(thing, both(first, second))


def either_has(phrase: Phrase) -> Condition:
    return AnyOf((player_has("you", phrase), player_has("opponent", phrase)))


def total_in_both(name: Pile, bound: Bound) -> Condition:
    return Has(Cards((name,), side="any"), bound)


def _exists(item: Item) -> Condition:
    need(not (item.ref or item.up_to or item.total) and item.count not in ("all", "any", "each"))
    *first, last = item.nouns
    if first and "and" in last.marks:
        need("named" in last.marks)
        return all_conditions(_exists(replace(item, nouns=tuple(first))), _exists(Item((last,))))
    group = group_of(item)
    if "either" in last.marks and isinstance(group, Cards) and len(group.piles) > 1:
        each = (
            last._replace(sources=(replace(group, piles=(one,), like=ANYTHING),))
            for one in group.piles
        )
        need(not first)
        return AnyOf(tuple(_exists(replace(item, nouns=(noun,))) for noun in each))
    is_counted = item.bound not in (None, exactly(0)) or item.count not in (None, 1)
    need(is_counted or "and" not in last.marks or len(last.like.kinds) < 2 or item.bound)
    need(not (is_counted and any("in-security" in noun.marks for noun in first)))
    if item.bound:
        return Not(Has(group)) if item.bound == exactly(0) else Has(group, item.bound)
    if not isinstance(item.count, int):
        return Has(group)
    if item.count == 0 or group in (_SECURITY, _THEIR_SECURITY):
        return Has(group, exactly(item.count))
    # CR 4-26-1 reads a bare number as "or more", but cards that count the hand mean it exactly.
    need(item.count == 1 or not isinstance(group, Cards))
    return Has(group, at_least(item.count))
