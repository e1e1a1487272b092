"""What a phrase means as the target of an action: all of a group, or a choice among it."""

from collections.abc import Callable
from dataclasses import replace
from typing import Literal, cast

from tutor.cards.compiler.drafts import (
    IT_OR_THEY,
    THAT_PIECE,
    Actions,
    UnclearError,
    Unplaced,
    is_this,
    need,
)
from tutor.cards.compiler.nouns import (
    Item,
    Phrase,
    completed,
    group_of,
    groups_of,
    union,
    whole_group,
)
from tutor.dcg.trees import actions as do
from tutor.dcg.trees.kinship import kinship_of
from tutor.dcg.trees.targets import (
    ANYTHING,
    THIS,
    THIS_CARD,
    Amount,
    Cards,
    Choose,
    Either,
    FromEnd,
    Group,
    Like,
    OneEach,
    Per,
    Pieces,
    Ref,
    Target,
    Under,
)

Bare = Literal["all", "one"] | None
"""How many a phrase without a number means, where it may stand."""


def targets(phrase: Phrase, bare: Bare = None) -> tuple[Target, ...]:
    """One, unless the parts of "A and B" can't be settled together."""
    items = completed(phrase)
    each = [_target(item, bare) for item in items]
    if len(each) == 1:
        return (each[0],)
    # "This card or 1 card in your hand", and "it and 1 of their Digimon", are settled together.
    pointers = (THIS, THIS_CARD) if phrase.joiner == "or" else (IT_OR_THEY, THAT_PIECE)
    each = [Choose(one) if isinstance(one, Ref) and one in pointers else one for one in each]
    singles = [one.among for one in each if isinstance(one, Choose) and one == Choose(one.among)]
    if len(singles) == len(each):
        return (OneEach(tuple(singles)) if phrase.joiner == "and" else Choose(union(singles)),)
    need(phrase.joiner == "and")
    if all(isinstance(one, Pieces) for one in each):
        return (whole_group(phrase),)
    return tuple(each)


def either_way(phrase: Phrase, act: Callable[[Phrase], Actions]) -> Actions:
    """For "2 A or 1 B", which no single choice can ask for."""
    items = completed(phrase)
    if phrase.joiner == "or" and any(item.count != 1 and not item.ref for item in items):
        need(not any(item.count is None for item in items))
        return (do.OneOf(tuple(act(Phrase((item,))) for item in items), possible_first=True),)
    return act(phrase)


def target(phrase: Phrase, bare: Bare = None) -> Target:
    found = targets(phrase, bare)
    need(len(found) == 1)
    return found[0]


def choice_among(group: Group, count: Amount, up_to: bool) -> Choose:
    group = _any_own_host(group) if count == 1 else group
    need(not _has_chosen_host(group) or isinstance(group, Under))
    return Choose(group, count, up_to)


def names_as_cards(things: Target) -> Target:
    """A bare name, with no owner and no place, may be a card whose place is yet to come."""

    def change(node: object) -> object:
        is_bare = isinstance(node, Pieces) and node == Pieces("any", node.like) and node.like.names
        return (
            Unplaced((), node.like)
            if isinstance(node, Pieces) and is_bare and not node.like.kinds
            else node
        )

    match things:
        case Choose(among):
            return replace(things, among=cast(Group, change(among)))
        case OneEach(groups):
            return OneEach(tuple(cast(Group, change(group)) for group in groups))
    return things


def is_on_field(group: Target) -> bool:
    """True for what the text points at, too."""
    match group:
        case Choose(among):
            return is_on_field(among)
        case Either(groups) | OneEach(groups):
            return all(map(is_on_field, groups))
    return isinstance(group, Pieces | Ref)


def pair_of(phrase: Phrase) -> tuple[Group, Group]:
    """The two partners of a DNA digivolution."""
    need(phrase.joiner == "and")
    groups = [
        group_of(item)
        for item in completed(phrase)
        for _ in range(min(item.count, 3) if isinstance(item.count, int) else 1)
    ]
    need(len(groups) == 2)
    first, second = groups
    # "Other" than its partner, which the engine sees to.
    return first, replace(second, other=False) if isinstance(second, Pieces) and not is_this(
        first
    ) else second


def _target(item: Item, bare: Bare) -> Target:
    need(item.bound is None)
    if any(noun.end for noun in item.nouns):
        return _from_end(item)
    if _is_one_of_each(item):
        groups = (_any_own_host(group_of(Item((noun,)))) for noun in item.nouns)
        return OneEach(tuple(groups))
    group = group_of(item)
    if isinstance(group, Ref):
        return Choose(group) if item.count == 1 else group
    if isinstance(group, Cards) and "in-security" in item.nouns[0].marks and group.like == ANYTHING:
        # Cards leave the security stack from the top.
        need(not item.freely)
        return _from_end(replace(item, nouns=(item.nouns[0]._replace(end="top"),)))
    if item.total:
        return Choose(group, total=item.total)
    count = item.count
    if count is None:
        is_name = all("named" in noun.marks and noun.sources for noun in item.nouns)
        need(bare or is_name)
        count = 1 if is_name or bare == "one" else "all"
    if count == "each":
        # As many as can be, of "1 of each Digimon with different names".
        need(kinship_of(group))
    if count in ("all", "each"):
        need(not _has_chosen_host(group) or isinstance(group, Under))
        return group
    need(not any("and" in noun.marks for noun in item.nouns))
    if count == "any":
        return Choose(group, Per(group), up_to=True)
    return choice_among(group, count, item.up_to)


def _is_one_of_each(item: Item) -> bool:
    """ "1 [A] and [B]" is one of each, too."""
    is_list = len(item.nouns) > 1 and "and" in item.nouns[-1].marks
    are_names = all(noun.like == Like(names=noun.like.names[:1]) != ANYTHING for noun in item.nouns)
    return is_list and (item.count == "each" or (item.count == 1 and are_names))


def _from_end(item: Item) -> Target:
    need(len(item.nouns) == 1)
    noun = item.nouns[0]
    groups = groups_of(noun._replace(end=None, size=None, marks=noun.marks | {"from-end"}))
    need(len(groups) == 1 and noun.like in (ANYTHING, Like(face_down=True), Like(face_down=False)))
    need(not (noun.size and item.count))
    group, count = groups[0], noun.size or item.count or 1
    if not (isinstance(group, Cards | Under) and isinstance(count, int) and noun.end):
        raise UnclearError
    if (
        item.count
        and "possessed" in noun.marks
        and isinstance(group, Under)
        and isinstance(group.host, Pieces)
    ):
        # "1 of your Digimon's bottom card" is that of one Digimon.
        need(item.count == 1)
        group = replace(group, host=Choose(group.host))
    return FromEnd(group, noun.end, count)


def _any_own_host(group: Group) -> Group:
    """For one card from under one's own pieces, no piece needs to be chosen first."""
    match group:
        case Either(groups):
            return Either(tuple(map(_any_own_host, groups)))
        case Under(Choose(Pieces("you") as hosts, 1)):
            return replace(group, host=hosts)
    return group


def _has_chosen_host(group: Group) -> bool:
    if isinstance(group, Either):
        return any(map(_has_chosen_host, group.groups))
    return isinstance(group, Under) and isinstance(group.host, Choose)
