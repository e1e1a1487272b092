"""How the scope changes along an effect: what its timing and its actions give names to."""

from collections.abc import Iterator, Sequence

from tutor.dcg.trees import actions as do
from tutor.dcg.trees import targets as of
from tutor.dcg.trees import walk
from tutor.dcg.trees.abilities import Effect
from tutor.dcg.trees.flipping import Flip
from tutor.dcg.trees.showing import Show
from tutor.dcg.words.phrases.likes import alternatives
from tutor.dcg.words.phrases.scope import Referent, Scope, head_of, referent, side_of

_KNOWN_BY = {"played": "played", "digivolved": "digivolved", "attacks": "attacking"}
_DONE: dict[type[do.Action], str] = {
    do.Delete: "deleted",
    do.Suspend: "suspended",
    do.Unsuspend: "unsuspended",
    do.Play: "played",
    do.PlayToken: "played",
    do.Use: "used",
    do.Digivolve: "digivolved",
    do.DnaDigivolve: "digivolved",
    do.PlaceUnder: "placed",
    do.Link: "linked",
    do.Draw: "drawn",
    do.DigiBurst: "trash",
    Flip: "flipped",
}


def scope_in(tree: Effect, scope: Scope) -> Scope:
    if not tree.timings:
        return scope
    scope = scope._replace(events=tuple(dict.fromkeys(timing.event for timing in tree.timings)))
    subject = tree.timings[0].subject
    that = referent(subject, scope)._replace(many=False) if subject else Referent()
    if isinstance(subject, of.Pieces):
        sides = {getattr(timing.subject, "side", "any") for timing in tree.timings}
        side = that.side if len(sides) == 1 else "any"
        that = that._replace(word=_KNOWN_BY.get(scope.event, "that"), side=side)
    return scope._replace(that=that)


def scope_for_parts(tree: Effect, scope: Scope) -> Scope:
    """For a part that is quoted alone, and may speak of any action before it."""
    scope = scope_in(tree, scope)
    return scope._replace(bound=after(tree.actions, scope).bound)


def in_turn(actions: Sequence[do.Action], scope: Scope) -> Iterator[tuple[do.Action, Scope]]:
    for action in actions:
        yield action, scope
        scope = after([action], scope)


def after(actions: Sequence[do.Action], scope: Scope) -> Scope:
    """With the names that these actions bind."""
    for action in actions:
        for inner in _parts(action):
            scope = after(inner, scope)
        if isinstance(action, do.May | do.By):
            scope = scope._replace(actor=getattr(action, "who", "you"))
        if isinstance(action, do.Digivolve) and action.target == of.THAT:
            # Of several that would leave, the one that digivolves is the one that is saved.
            is_one_of_several = scope.event.startswith("would-") and scope.that.word != "this"
            scope = (
                scope._replace(that=scope.that._replace(word="chosen"))
                if is_one_of_several
                else scope
            )
        if action.binds:
            scope = scope._replace(bound=(*scope.bound, *_bound(action, action.binds, scope)))
        scope = scope._replace(offered=_offered(action))
    return scope


def _parts(action: do.Action) -> list[Sequence[do.Action]]:
    parts = [getattr(action, name, ()) for name in ("costs", "usually", "then", "otherwise")]
    return [part for part in (*parts, *getattr(action, "options", ())) if part]


def _offered(action: do.Action) -> tuple[str, ...]:
    match action:
        case do.May([do.Delete()]):  # The offer can be taken, and the Digimon stay all the same.
            return ()
        case do.May([offer]) if isinstance(offer, do.OneOf) or not _parts(offer):
            return tuple(filter(None, (action.binds, offer.binds)))
    return ()


def _bound(action: do.Action, name: str, scope: Scope) -> Iterator[tuple[of.Ref, Referent]]:
    while type(action) not in _DONE and (parts := _parts(action)):
        action = parts[0][0]
    aim = getattr(action, "target", of.THAT)
    done = action.to.partition("-")[0] if isinstance(action, do.Send) else _DONE.get(type(action))
    if done in ("played", "digivolved"):
        many = isinstance(action, do.Play) and referent(aim, scope).many
        side = action.side if isinstance(action, do.PlayToken) else side_of(aim, scope)
        side = "you" if isinstance(action, do.DnaDigivolve) else side
        head = _played_head(aim) if done == "played" else "digimon"
        yield of.Result(name), Referent(head, many, done, side, done)
    elif isinstance(action, do.DigiBurst | do.Draw):
        yield of.Result(name), Referent("card", action.count != 1, "chosen", done=done or "")
    elif isinstance(action, do.Look | Show):
        word = "seen" if isinstance(action, do.Look) else "revealed"
        yield of.Result(name), referent(aim, scope)._replace(word=word)
    elif not isinstance(aim, of.Player):
        yield of.Result(name), referent(aim, scope)._replace(done=done or "")
    for node in walk((aim, getattr(action, "host", None))):
        if isinstance(node, of.Choose) and isinstance(node.among, of.Pieces):
            yield of.Chosen(name), referent(node, scope)


def _played_head(aim: of.Target) -> str:
    cards = aim.among if isinstance(aim, of.Choose) else aim
    cards = cards.groups[0] if isinstance(cards, of.Either) else cards
    if not isinstance(cards, of.Cards | of.Under):
        return "digimon"
    heads = set(map(head_of, alternatives(cards.like)))
    return heads.pop() if len(heads) == 1 else "card"
