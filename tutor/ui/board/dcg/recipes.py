"""DigiXros and Assembly have too many ways to list, so their materials are picked."""

from collections.abc import Callable, Iterator
from functools import partial

from tutor.core.decisions import Decision, Pick
from tutor.dcg.moves import Play
from tutor.dcg.rules import materials
from tutor.dcg.rules.choices import Offer, judge
from tutor.dcg.rules.choosing import answers
from tutor.dcg.state import Card, State
from tutor.ui.board.rendering import say_once
from tutor.ui.board.scene import Action


def recipes(
    state: State, decision: Decision, card: Card, lang: str, button: Callable[[Offer], Action]
) -> Iterator[Action]:
    """`button` gives a whole move its price, and the marker's landing."""
    for method in materials.methods(card):
        choice = materials.choice_of(state, card, method)
        candidates = tuple(thing.id for thing in choice.candidates)
        by_count: dict[int, Action] = {}
        for count in range(choice.fewest, min(choice.most, len(candidates)) + 1):
            if not (chosen := next(answers(state, choice, count, count), None)):
                break
            move = Play(card.id, tuple(thing.id for thing in chosen))
            by_count[count] = button(judge(state, decision, move))
        name = "xros" if method.is_xros else "assembly"
        label = say_once(lang, f"board-dcg-do.{name}")
        if not by_count:
            if candidates:
                move = Play(card.id, candidates[: choice.most])
                yield Action(label, move, decision.check(move))
            continue
        fullest = by_count[most := max(by_count)]
        facts = {"card": card.name, "most": most, "discount": method.recipe.discount}
        yield fullest._replace(
            label=label,
            move=Play(card.id),
            icon="cards",
            pick=Pick(candidates, choice.fewest, most, ordered=True),
            with_picked=partial(Play, card.id),
            advice=say_once(lang, f"board-dcg-materials.{name}", **facts),
            previews={count: one.preview for count, one in by_count.items()},
        )
