"""Every node of an effect tree has words, and two nodes that differ never read the same.

The samples come from the trees' type annotations, so a new node, field or value is tested at once.
"""

import re
import types
import typing
from dataclasses import MISSING, fields, is_dataclass, replace

import pytest

from tests.catalogues import TEACHING_POOL
from tutor.core.modules import modules_of
from tutor.dcg import definitions, terms
from tutor.dcg.definitions import Definition, Slot
from tutor.dcg.trees import actions, conditions, grants, targets
from tutor.dcg.trees.abilities import Effect, Keyword, Persistent, When
from tutor.dcg.trees.actions import Action
from tutor.dcg.trees.targets import THIS, Bound, Like
from tutor.dcg.words import cards
from tutor.language.catalogue import LANGUAGES

MODULES = (*modules_of("tutor.dcg.trees"), definitions)
NAMES = {name: value for module in MODULES for name, value in vars(module).items()}
WORDLESS = (
    Action,
    actions.Targeted,
    actions.Gate,
    actions.Shorthand,
    targets.Result,
    targets.Chosen,
    Definition,
    actions.ByHand,
    actions.UnknownLine,
)
"""Unknown text is shown as it is printed."""
NODES = [
    node
    for node in NAMES.values()
    if isinstance(node, type) and is_dataclass(node) and node not in WORDLESS
]
RED, BLUE = Like(colors=("red",)), Like(colors=("blue",))
DRAW, GAIN = actions.Draw(1), actions.GainMemory(1)
FACTS = (conditions.Fact("dna"), conditions.Fact("attacking"))
PILES = (targets.Cards(("hand",)), targets.Cards(("trash",)))
CARD = Definition("X-1", "Testmon", ("digimon",), ("red",), dp=1000)
TWO_OF = {
    int: [2, 3],
    bool: [False, True],
    str: ["Alpha", "Beta"],
    type(None): [None],
    targets.Predicate: [NAMES["HasEffect"]("inherited"), NAMES["Shares"]("name", THIS)],
    targets.Count: [],
    conditions.Check: [],
    grants.Status: [],
    Like: [RED, BLUE],
    Bound: [Bound(high=2), Bound(low=3)],
    Action: [DRAW, GAIN],
    Slot: [Slot(RED), Slot(RED, 2)],
    Definition: [CARD, replace(CARD, name="Othermon")],
    When: [When("deleted", THIS), When("attacks", THIS)],
    targets.Ref: [THIS, targets.FOE],
}
BASES = {
    When: When("card-trashed"),
    Bound: Bound(1, 5),
    Keyword: Keyword("Fragment", 1),
    conditions.Has: conditions.Has(targets.Pieces("you")),
    conditions.AllOf: conditions.AllOf(FACTS),
    conditions.AnyOf: conditions.AnyOf(FACTS),
    targets.Choose: targets.Choose(targets.Pieces("you")),
    targets.Per: targets.Per(targets.Pieces("you")),
    targets.Either: targets.Either(PILES),
    targets.OneEach: targets.OneEach(PILES),
}
UNSPOKEN = {"binds", "nth", "shared"}
"""Names and ids. The words say what they stand for."""
SAME_IN_PLAY = {
    (targets.Ref, "name", "result"),
    (targets.Ref, "name", "chosen"),
    (When, "event", "use"),  # An Option prints it as [Main].
    (When, "in_words", True),  # It shows only on a timing that has an icon.
    (actions.Attack, "blitz", True),  # Only that keyword sets it, and its icon says so.
    (conditions.Memory, "side", "any"),
    (targets.Choose, "chooser", "any"),
}


def values_of(hint):
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if hint in TWO_OF:
        return TWO_OF[hint]
    if origin is typing.Literal:
        return list(arguments)
    if origin in (typing.Union, types.UnionType):
        return list(dict.fromkeys(value for one in arguments for value in values_of(one)))
    if origin is tuple:
        rest = () if arguments[1] is ... else (first_value(arguments[1]),)
        return [(item, *rest) for item in values_of(arguments[0])]
    return [sample(hint)]


def first_value(hint):
    """Without descending into every member of a union, since the trees are recursive."""
    origin, arguments = typing.get_origin(hint), typing.get_args(hint)
    if origin in (typing.Union, types.UnionType):
        return first_value(arguments[0])
    if origin is tuple:
        return (first_value(arguments[0]),) * (1 if arguments[1] is ... else 2)
    return values_of(hint)[0]


def sample(node):
    hints = typing.get_type_hints(node, NAMES)
    needed = [field.name for field in fields(node) if field.default is MISSING]
    return BASES.get(node) or node(**{name: first_value(hints[name]) for name in needed})


def printed_with(node):
    """A card that prints the node."""
    match node:
        case definitions.Requirement():
            return replace(CARD, requirements=(node,))
        case definitions.Dna():
            return replace(CARD, dna=(node,))
        case definitions.Burst():
            return replace(CARD, burst=node)
        case definitions.Fusion():
            return replace(CARD, fusion=node)
        case definitions.Recipe():
            return replace(CARD, xros=node, assembly=node)
        case definitions.LinkSide():
            return replace(CARD, link=node)
        case Effect() | Persistent() | Keyword():
            return replace(CARD, abilities=(node,))
    return printed_with(enclosing(node))


def enclosing(node):
    match node:
        case Action():
            return Effect((When("would-leave", targets.Pieces("you", Like(("tamer",)))),), (node,))
        case When():
            return Effect((node,), (DRAW,))
        case Like():
            return targets.Pieces("you", node)
        case Bound():
            return Like(dp=node)
        case targets.Predicate():
            return Like(also=(node,))
        case targets.Per() | targets.ValueOf() | targets.Count():
            return actions.GainMemory(node)
        case targets.Player():
            return Persistent(node, (grants.Ban("use-options"),))
        case _ if isinstance(node, conditions.Condition):
            return actions.If(node, (DRAW,))
        case _ if isinstance(node, grants.Grant):
            return Persistent(THIS, (node,))
    return actions.Send(node, "trash")


def text_of(node, lang):
    return "\n".join(line.text for line in cards.card_text(printed_with(node), lang))


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize("node", NODES, ids=lambda node: node.__name__)
def test_every_value_of_every_field_changes_the_words(node, lang):
    base, hints = sample(node), typing.get_type_hints(node, NAMES)
    assert text_of(base, lang)
    alike = []
    for field in (
        one
        for one in fields(node)
        if (node, one.name) != (conditions.Did, "of") and one.name not in UNSPOKEN
    ):
        seen = {}
        for value in values_of(hints[field.name]):
            text = text_of(replace(base, **{field.name: value}), lang)
            if (
                seen.setdefault(text, value) != value
                and (node, field.name, value) not in SAME_IN_PLAY
            ):
                alike.append((field.name, seen[text], value, text))
    assert alike == []


@pytest.mark.parametrize("lang", LANGUAGES)
@pytest.mark.parametrize(
    ("name_of", "words"),
    [
        (cards.color_name, terms.Color),
        (cards.kind_name, terms.Kind),
        (cards.phase_name, terms.Phase),
        (cards.section_name, cards.Section),
    ],
)
def test_each_fixed_word_has_a_name_of_its_own(name_of, words, lang):
    values = typing.get_args(words)
    assert len({name_of(value, lang) for value in values}) == len(values)


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_line_of_a_built_in_card_is_a_tidy_sentence(lang):
    lines = {line.text for card in TEACHING_POOL.values() for line in cards.card_text(card, lang)}
    tidy = re.compile(r"[A-Z\[<{].*\.")
    assert [
        text for text in lines if not tidy.fullmatch(text) or re.search(r" [ ,.]|\. [a-z]", text)
    ] == []
