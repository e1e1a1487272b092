"""The words for `tutor.dcg.trees.lending`."""

from tutor.dcg.terms import Side
from tutor.dcg.trees.abilities import ON_USE
from tutor.dcg.trees.lending import Borrows, Invoke
from tutor.dcg.words.phrases import descriptions, nouns, things
from tutor.dcg.words.phrases.conditions import ICONS, happening
from tutor.dcg.words.phrases.scope import Scope
from tutor.dcg.words.phrases.wordings import Predicate, of_action, of_status
from tutor.language.grammar import Part, Phrase, chained

_ICONS = {"all": "none", "main": "[Main]", "all-turns": "[All Turns]"}


@of_status.register
def _(status: Borrows, scope: Scope, side: Side) -> Predicate:
    cards = descriptions.described(status.like, scope, nouns.ALL, on_field=False)
    return Predicate("get", Phrase("text-borrows", icon=_ICONS[status.only], cards=cards))


@of_action.register
def _(action: Invoke, scope: Scope) -> Part:
    if action.timings == (ON_USE,):
        return Phrase("text-do-activate-option-side", owner=things.owner(action.target, scope))
    icons = [
        ICONS.get(one) or Phrase("text-when-quoted", clause=happening(one, scope))
        for one in action.timings
    ]
    return Phrase(
        "text-do-activate-each" if action.each else "text-do-activate",
        timing=chained("text-slash", icons),
        owner=things.owner(action.target, scope),
    )
