"""Which actions "this effect deleted" and "the returned card" can mean."""

from tutor.dcg.trees import actions as do
from tutor.dcg.trees.flipping import Flip
from tutor.dcg.trees.lending import Invoke

_VERBS: dict[type, str] = {
    do.Delete: "delete", do.Play: "play", do.PlayToken: "play", do.Use: "use", do.Link: "link",
    do.Digivolve: "digivolve", do.DnaDigivolve: "digivolve", do.Suspend: "suspend",
    do.Unsuspend: "unsuspend", do.PlaceUnder: "place", do.PlaceInBattleArea: "place",
    do.DigiBurst: "trash", Flip: "flip", Invoke: "activate", do.ActivateOther: "activate",
    do.Pick: "choose",
}  # fmt: skip
_SENDING = {
    "trash": {"trash"},
    "hand": {"return", "add"},
    "deck": {"return", "place"},
    "security": {"place", "add"},
}


def verbs_of(action: do.Action) -> set[str]:
    if isinstance(action, do.Send):
        return _SENDING[action.to.partition("-")[0]]
    return {_VERBS[type(action)]} if type(action) in _VERBS else set()


def unnamed(verb: str) -> str:
    """Stands for the name of the one earlier action with this verb, until `bindings` gives it."""
    return f"?{verb}"
