"""Settles what "it" and "that Digimon" point at. Where two things could be meant, it gives up."""

from dataclasses import dataclass, replace
from typing import TypeVar

from tutor.cards.compiler.drafts import (
    DID,
    IT,
    IT_OR_THEY,
    ITS,
    PICKED,
    SOME_OF_THEM,
    SOME_PIECES,
    THAT_CARD,
    THAT_PIECE,
    THE_REVEALED,
    Actions,
    Pronoun,
    UnclearError,
    mentions,
    need,
    nodes_of,
    rewritten,
)
from tutor.cards.compiler.targeting import is_on_field
from tutor.cards.compiler.verbs import unnamed, verbs_of
from tutor.dcg.trees import actions as do
from tutor.dcg.trees import walk
from tutor.dcg.trees.abilities import When
from tutor.dcg.trees.conditions import Fact, Has, Is, Not
from tutor.dcg.trees.lending import Invoke
from tutor.dcg.trees.predicates import Besides
from tutor.dcg.trees.targets import (
    FOE,
    THAT,
    THIS,
    THIS_CARD,
    Cards,
    Choose,
    Chosen,
    Group,
    OneEach,
    Pieces,
    Player,
    Ref,
    Result,
    Target,
    TopCard,
    Under,
    ValueOf,
    at_least,
)

T = TypeVar("T")
_REVEALED = Cards(("revealed",))
_ABOUT_A_CARD = ("would-play", "would-use", "option-used", "card-trashed", "security-added")
LEAVING = ("would-be-deleted", "would-be-returned", "would-leave")
_DONE_TO_PIECES = (
    do.Give, do.Suspend, do.Unsuspend, do.Delete, do.Attack, do.Digivolve, do.DeDigivolve,
    do.Redirect, do.MoveOut,
)  # fmt: skip

_SETTING_PICKED = Pieces, do.Play, do.PlayToken, do.DnaDigivolve, do.Digivolve
_SETTING_IT = Choose, do.Send, do.Delete
_HAPPENED = {
    "played": "play", "deleted": "delete", "digivolved": "digivolve", "card-trashed": "trash",
    "suspended": "suspend",
}  # fmt: skip
_GONE = {Result(unnamed(verb)) for verb in ("delete", "return")}
_BOTH = frozenset({IT, PICKED})


@dataclass
class _Mentions:
    """What the text has spoken of so far."""

    topic: Group | None = None
    """The piece that "it" would mean."""
    trigger: Ref | None = None
    """The piece, other than this one, that set the effect off."""
    piece: Group | None = None
    """The piece that the effect last chose or played."""
    card: Group | None = None
    """The loose card that was last spoken of, if no piece was since."""
    acted: bool = False
    """Whether IT stands for anything."""
    is_gone: bool = False
    """IT is a piece that has left the field, and with that the changes to its DP."""
    verbs: frozenset[str] = frozenset()
    """What the effect has done so far."""
    trigger_verb: str | None = None
    """What happened to THAT."""
    had: Pieces | None = None
    """The pieces that an "if you have" asked about."""
    excluded: Ref | None = None
    """What "other" sets a piece apart from, where that is not this one."""
    doubtful: frozenset[Ref] = frozenset()
    """The last choice may have been skipped, which leaves an older one in these."""


def resolved(actions: Actions, timings: tuple[When, ...]) -> Actions:
    found = [_set_off_by(timing) for timing in timings]
    said = found[0] if found and all(one == found[0] for one in found) else _Mentions()
    verbs = {_HAPPENED.get(timing.event) for timing in timings}
    if len(verbs) == 1 and THAT in (said.trigger, said.card):
        said.trigger_verb = verbs.pop()
    return _all(actions, said)


def _set_off_by(timing: When) -> _Mentions:
    if timing.subject == THIS_CARD:
        return _Mentions(card=None if timing.event == "would-digivolve" else THIS_CARD)
    if timing.event in _ABOUT_A_CARD and isinstance(timing.subject, Pieces):
        return _Mentions(trigger=THAT)
    if timing.event in _ABOUT_A_CARD:
        return _Mentions(card=None if timing.subject else THAT)
    has_foe = timing.other is not None or timing.given == Fact("attacking-digimon")
    if isinstance(timing.subject, Pieces) and timing.event in LEAVING:
        return _Mentions(THAT, THAT, excluded=THAT)
    if isinstance(timing.subject, Pieces):
        return _Mentions() if has_foe else _Mentions(THAT, THAT)
    return _Mentions(timing.subject, FOE if has_foe else None)


def _all(actions: Actions, said: _Mentions) -> Actions:
    return tuple(_one(action, said) for action in actions)


def _one(action: do.Action, said: _Mentions) -> do.Action:
    match action:
        case do.If():
            return _conditional(action, said)
        case do.May(then):
            return replace(action, then=_perhaps(then, said))
        case do.By(costs, then):
            topic = said.topic
            paid = _all(costs, said)
            chose_none = not any(nodes_of(costs, Pieces))
            if topic == IT and said.topic == PICKED and chose_none:
                said.card = said.card if mentions(then, THAT_CARD) else None
            elif topic and said.topic != topic:
                # A sentence is not about the piece that is suspended or deleted as its cost.
                is_rival = said.topic in (IT, PICKED)
                said.topic = None if is_rival else topic
            return do.By(paid, _all(then, said))
        case do.Instead(usually, condition, then):
            condition, then = _filled(condition, said), _all(then, replace(said))
            return replace(action, usually=_all(usually, said), condition=condition, then=then)
        case do.OneOf(options):
            need(not mentions(options[1:], IT_OR_THEY))
            afterwards = [replace(said) for _ in options]
            options = tuple(map(_all, options, afterwards))
            verbs = frozenset().union(*(one.verbs for one in afterwards))
            agreed = all(
                replace(one, verbs=verbs) == replace(afterwards[0], verbs=verbs)
                for one in afterwards
            )
            unsure = _Mentions(trigger=said.trigger, acted=True, doubtful=_BOTH)
            vars(said).update(vars(afterwards[0] if agreed else unsure), verbs=verbs)
            return replace(action, options=options)
        case do.Reveal(count, then):
            count = _filled(count, said)
            need(count == 1 or not mentions(then[:1], THE_REVEALED, THAT_CARD, IT_OR_THEY))
            said.card, said.acted = _REVEALED, False
            return replace(action, count=count, then=_all(then, said))
        case do.Later(_, then):
            then = _all(then, replace(said, card=None))
            # The engine remembers only one of these until then.
            need(not mentions(then, FOE))
            results = {*nodes_of(then, Result), *nodes_of(then, Chosen)}
            need(not (results and mentions(then, THAT)))
            need(len(results) < 2 or results == _BOTH)
            return replace(action, then=then)
        case do.Repeat(times, then):
            return do.Repeat(_filled(times, said), _all(then, said))
        case do.DigiBurst(_, then):
            _moved_cards(said)
            said.verbs |= verbs_of(action)
            return replace(action, then=_all(then, said))
        case do.Delay(then) | do.Search(then):
            return replace(action, then=_all(then, said))
        case do.Prevent(target):
            meant = target.among if isinstance(target, Choose) else target
            need(meant in (THIS, THAT) or isinstance(meant, Pronoun))
            return do.Prevent(Choose(THAT) if isinstance(target, Choose) else THAT)
    return _plain(action, said)


def _conditional(action: do.If, said: _Mentions) -> do.If:
    doubtful = said.doubtful
    if mentions(action.condition, DID) and not isinstance(action.condition, Not):
        said.doubtful = frozenset()
    condition = _filled(action.condition, said)
    if mentions(condition, THIS) and not (
        mentions(condition, THAT, PICKED) or nodes_of(condition, Result)
    ):
        said.topic, said.card = THIS, None
    if isinstance(condition, Is) and condition.thing == FOE:
        said.trigger = FOE
    if isinstance(condition, Has) and isinstance(condition.group, Pieces):
        said.had = condition.group
        # After "if they have 3 or more Digimon", "1 of them" may be one of those.
        need(condition.count == at_least(1) or not mentions(action.then, SOME_OF_THEM))
    other = _all(action.otherwise, replace(said))
    then = _perhaps(action.then, said)
    said.doubtful |= _BOTH if other else doubtful
    return do.If(condition, then, other)


def _perhaps(actions: Actions, said: _Mentions) -> Actions:
    had_acted = said.acted
    done = _all(actions, said)
    nodes = list(walk(actions)) if had_acted else []
    if any(isinstance(node, _SETTING_PICKED) for node in nodes):
        said.doubtful = _BOTH
    elif any(isinstance(node, _SETTING_IT) for node in nodes):
        said.doubtful |= {IT}
    return done


def _plain(action: do.Action, said: _Mentions) -> do.Action:
    target = getattr(action, "target", None)
    if isinstance(action, do.PlaceUnder):
        action = replace(action, host=_host(action, said))
    if target == THIS and not isinstance(getattr(action, "host", None), Pronoun):
        said.topic, said.card = THIS, None
    elif isinstance(target, Choose | Pieces) and is_on_field(target):
        # "1 Digimon gets … for each of its …" would need the choice before the count.
        need(
            not any(
                isinstance(node, Pronoun) and node.word not in ("result", "done")
                for node in walk(getattr(action, "grants", ()))
            )
        )
    if isinstance(action, _DONE_TO_PIECES) and isinstance(getattr(target, "among", target), Ref):
        said.card = None
    action = _filled(action, said)
    if isinstance(action, Invoke) and action.target == THAT:
        action = replace(action, target=Choose(THAT))
    _note(action, said)
    said.verbs |= verbs_of(action)
    if isinstance(action, do.Pick) and is_on_field(action.target):
        said.excluded = IT
    return action


def _host(action: do.PlaceUnder, said: _Mentions) -> Target:
    """Nothing can go under itself, nor under more than one."""
    host = action.host.among if isinstance(action.host, Choose) else action.host
    if not isinstance(host, Pronoun) or host.verb:
        return action.host
    if (
        said.piece is None
        and said.trigger == THAT
        and (host != ITS or said.topic == THAT or action.target == THIS)
    ):
        return Choose(THAT) if host != IT_OR_THEY or said.card is None else action.host
    if said.piece is None and said.had and host in (THAT_PIECE, SOME_PIECES):
        return Choose(said.had)
    need(action.target != THIS or (host == THAT_PIECE and said.trigger is None))
    return action.host


def _note(action: do.Action, said: _Mentions) -> None:
    target = getattr(action, "target", None)
    if isinstance(action, do.Play | do.PlayToken | do.DnaDigivolve):
        _chose_piece(said)
    elif isinstance(action, do.Give) and isinstance(target, Pieces):
        said.topic, said.piece, said.card = target, target, None
    elif isinstance(action, do.Digivolve):
        _chose_piece(said)
    elif isinstance(action, do.Delete | do.Send | do.PlaceUnder | do.Link):
        _moved(action, said)
    elif target is None or isinstance(target, Player) or target == THIS_CARD:
        return
    elif isinstance(target, Ref):
        said.topic = target
    elif is_on_field(target):
        _chose_piece(said)
    else:
        _moved_cards(said)


def _moved(action: do.Targeted, said: _Mentions) -> None:
    target, host = action.target, getattr(action, "host", None)
    was_piece = is_on_field(target) and target not in (said.card, THIS_CARD)
    _moved_cards(said)
    if was_piece:
        said.piece, said.card, said.is_gone = None, None, True
        said.topic = (
            None
            if said.topic in (PICKED, target) or isinstance(target, Choose | OneEach)
            else said.topic
        )
    hosts = [node.host for node in walk(target) if isinstance(node, Under | TopCard)]
    if host == Choose(THAT):
        said.trigger = None
    if isinstance(host, Choose) or any(isinstance(one, Choose) for one in hosts):
        said.topic, said.piece, said.doubtful = PICKED, PICKED, frozenset()
        said.card = said.card if host else None
    if isinstance(action, do.Link):
        said.card, said.acted = None, False


def _chose_piece(said: _Mentions) -> None:
    said.topic, said.piece, said.card = IT, IT, None
    said.acted, said.doubtful, said.is_gone = True, frozenset(), False


def _moved_cards(said: _Mentions) -> None:
    said.topic = PICKED if said.topic == IT else said.topic
    said.piece = PICKED if said.piece == IT else said.piece
    said.card, said.acted, said.doubtful = IT, True, said.doubtful - {IT}


def _filled(tree: T, said: _Mentions) -> T:
    if mentions(tree, THIS) and said.topic is None and not said.acted:
        said.topic = THIS

    def meant(pronoun: Pronoun) -> Group:
        if pronoun.verb and (pronoun.verb != "choose" or "choose" in said.verbs):
            return _done_to(pronoun, said)
        candidates: dict[str, set[Group | None]] = {
            "it": {said.card or said.topic},
            "some": {said.piece, said.trigger},
            "its": {said.topic},
            "piece": {said.piece, said.trigger},
            "card": {said.card},
            "result": {IT if said.acted else None},
        }
        found = [one for one in candidates.get(pronoun.word, ()) if one is not None]
        if len(found) != 1 or found[0] in said.doubtful:
            raise UnclearError
        return found[0]

    def change(node: object) -> object:
        if isinstance(node, Pronoun):
            return meant(node)
        if isinstance(node, Pieces) and node.other and said.excluded:
            like = replace(node.like, also=(*node.like.also, Besides(said.excluded)))
            return replace(node, like=like, other=False)
        if isinstance(node, Is) and mentions(node, _REVEALED):
            return Has(replace(_REVEALED, like=node.like))
        if isinstance(node, ValueOf) and node.measure == "dp":
            need(not (said.is_gone and node.thing == IT) and node.thing not in _GONE)
        holder = getattr(node, "thing", None)
        need(holder is None or isinstance(holder, Ref))
        return node

    return rewritten(tree, change)


def _done_to(pronoun: Pronoun, said: _Mentions) -> Ref:
    assert pronoun.verb
    by_trigger = pronoun.word == "done" and pronoun.verb == said.trigger_verb
    need(by_trigger != (pronoun.verb in said.verbs))
    return THAT if by_trigger else Result(unnamed(pronoun.verb))
