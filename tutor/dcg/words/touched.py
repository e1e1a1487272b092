"""The rules that a reader of an effect may want to look up."""

from collections.abc import Iterator

from tutor.dcg.rules.keywords import KEYWORD_RULES
from tutor.dcg.trees import actions as do
from tutor.dcg.trees import grants as get
from tutor.dcg.trees import walk
from tutor.dcg.trees.abilities import PLACE_RULES, TIMING_RULES, Effect, Keyword, Persistent, When
from tutor.dcg.trees.diverting import LoseSourcesInstead
from tutor.dcg.trees.fighting import Battle
from tutor.dcg.trees.flipping import Flip
from tutor.dcg.trees.fusing import AppFuse
from tutor.dcg.trees.kinship import Different
from tutor.dcg.trees.lending import Borrows, Invoke
from tutor.dcg.trees.targets import Per

_NODE_RULES: dict[type, str] = {
    Persistent: "CR 15-8-2-1",
    Per: "CR 4-27-1",
    do.By: "CR 15-7-1",
    do.Spend: "CR 15-7-1",
    do.Instead: "CR 18-2-1",
    LoseSourcesInstead: "CR 18-2-4",
    do.Later: "CR 18-1-1",
    do.OneOf: "CR 15-15-7-2",
    do.ActivateOther: "CR 15-15-7-1",
    do.GainMemory: "CR 4-1-4",
    do.SetMemory: "CR 4-1-4",
    do.ReduceCost: "CR 4-2-3-1",
    do.Win: "CR 1-2-6",
    do.Delete: "CR 4-15-1",
    do.Suspend: "CR 4-13-1-2-1",
    do.Unsuspend: "CR 4-13-1-1-1",
    do.PlaceUnder: "CR 4-7-5",
    do.PlaceInBattleArea: "CR 4-28-1",
    do.Reveal: "CR 15-15-3-8-1",
    do.Search: "CR 15-15-3-9-1",
    do.PlayToken: "CR 4-21-1",
    do.DnaDigivolve: "CR 8-2-1",
    do.Link: "CR 10-1-1",
    do.Redirect: "CR 11-2-7-2",
    do.EndAttack: "CR 15-15-1-1",
    Battle: "CR 14-1",
    AppFuse: "CR 8-4-2-2",
    Borrows: "CR 15-15-2-1",
    Invoke: "CR 15-15-7-1",
    Flip: "CR 3-7-4",
    Different: "CR 4-25-1",
    get.SecurityDp: "CR 15-1-8",
    get.DeletionLimit: "CR 15-15-4-1",
    get.Ban: "CR 15-1-3",
    get.Immune: "CR 15-15-5-1",
}


def rules_in(tree: object) -> Iterator[str]:
    for node in walk(tree):
        yield from filter(None, _rules_of(node))


def _rules_of(node: object) -> Iterator[str | None]:
    yield _NODE_RULES.get(type(node))
    match node:
        case Keyword(name):
            yield KEYWORD_RULES[name]
        case do.Action(keyword=name) if name:
            yield KEYWORD_RULES[name]
        case When(event):
            usual = "CR 15-8-5-1" if event.startswith("would-") else "CR 15-8-3-1"
            yield TIMING_RULES.get(node, usual)
        case get.TreatAs():
            yield "CR 15-12-2-1" if node.changes else "CR 15-12-1-1"
        case Effect() | Persistent():
            yield PLACE_RULES.get(node.place)
            yield None if node.during == "any" else "CR 15-16-8-1"
            yield "CR 15-14-1-1" if getattr(node, "per_turn", None) else None
