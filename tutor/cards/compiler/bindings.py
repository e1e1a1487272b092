"""Gives a name to each action that a later one speaks of, and makes "it" say that name."""

from dataclasses import fields, replace
from string import ascii_lowercase
from typing import Any

from tutor.cards.compiler.drafts import (
    DID,
    IT,
    PICKED,
    Actions,
    UnclearError,
    nodes_of,
    rewritten,
)
from tutor.cards.compiler.verbs import unnamed, verbs_of
from tutor.dcg.trees import actions as do
from tutor.dcg.trees import walk
from tutor.dcg.trees.conditions import Did
from tutor.dcg.trees.targets import Choose, Chosen, Pieces, Player, Ref, Result

_MAKE_PIECES = (
    do.Play, do.PlayToken, do.Digivolve, do.DnaDigivolve, do.BlastDnaDigivolve,
    do.PlaceInBattleArea,
)  # fmt: skip
_MOVE_CARDS = do.Delete, do.Send, do.PlaceUnder, do.DigiBurst
_BRANCHES = "usually", "otherwise"

_Latest = dict[object, str]
"""For IT, PICKED, DID and each `unnamed` verb, the action that is meant."""
_SEVERAL = ""


def named(actions: Actions) -> Actions:
    wanted = {node.of for node in nodes_of(actions, Result)}
    wanted |= {node.of for node in nodes_of(actions, Chosen)}
    wanted |= {node.of for node in nodes_of(actions, Did)}
    if not wanted:
        return actions
    naming = _Naming(wanted)
    return naming.tidied(naming.in_turn(actions, {}))


class _Naming:
    def __init__(self, wanted: set[str]) -> None:
        self._wanted = wanted
        self._same_as: dict[str, str] = {}
        """Every action gets a name at first. Alternatives come to share one."""

    def in_turn(self, actions: Actions, latest: _Latest) -> Actions:
        return tuple(self._one(action, latest) for action in actions)

    def _one(self, action: Any, latest: _Latest) -> do.Action:
        name = str(len(self._same_as))
        self._same_as[name] = name
        names = {field.name for field in fields(action)}
        inner = names & {"costs", "then", "options", *_BRANCHES}
        parts: dict[str, Any] = {
            field: rewritten(getattr(action, field), lambda node: _meant(node, latest))
            for field in names - inner
        }
        latest.update(dict.fromkeys(_settled_by(action), name))
        for verb in self._wanted.intersection(map(unnamed, verbs_of(action))):
            latest[verb] = _SEVERAL if verb in latest else name
        branches = []
        for field in inner.intersection(_BRANCHES):
            branches.append(dict(latest))
            parts[field] = self.in_turn(getattr(action, field), branches[-1])
        branches = [one for one in branches if any(parts.get(field) for field in _BRANCHES)]
        if "options" in inner:
            branches = [dict(latest) for _ in action.options]
            parts["options"] = tuple(map(self.in_turn, action.options, branches))
            latest.update(branches[0])
        for field in ("costs", "then"):
            if field in inner:
                parts[field] = self.in_turn(getattr(action, field), latest)
        for branch in branches:
            for word in branch.keys() - {DID}:
                if _SEVERAL in (branch[word], latest.setdefault(word, branch[word])):
                    latest[word] = _SEVERAL
                else:
                    self._same_as[self._root(branch[word])] = self._root(latest[word])
        latest[DID] = name
        done: do.Action = replace(action, **parts | {"binds": name})
        return done

    def _root(self, name: str) -> str:
        return name if self._same_as[name] == name else self._root(self._same_as[name])

    def tidied(self, actions: Actions) -> Actions:
        """Only the names that are used stay, as a, b, c."""
        used: list[str] = []

        def letter(node: object) -> object:
            if not isinstance(node, Result | Chosen | Did):
                return node
            root = self._root(node.of)
            used.extend({root} - {*used})
            return replace(node, of=ascii_lowercase[used.index(root)])

        def bind(node: object) -> object:
            if not (isinstance(node, do.Action) and node.binds):
                return node
            root = self._root(node.binds)
            return replace(node, binds=ascii_lowercase[used.index(root)] if root in used else None)

        return rewritten(rewritten(actions, letter), bind)


def _meant(node: object, latest: _Latest) -> object:
    if not isinstance(node, Result | Chosen | Did):
        return node
    name = latest.get(node.of or node)
    if not name:
        raise UnclearError
    return replace(node, of=name)


def _settled_by(action: do.Action) -> tuple[Ref, ...]:
    aims = [getattr(action, field, None) for field in ("target", "host", "card")]
    if isinstance(action, do.Give) and isinstance(action.target, Pieces):
        return ()
    chooses_a_piece = any(isinstance(aim, Pieces) for aim in aims) or any(
        isinstance(node, Choose) and isinstance(node.among, Pieces | Ref)
        for node in walk(tuple(aims))
    )
    if chooses_a_piece or isinstance(action, _MAKE_PIECES):
        return IT, PICKED
    chooses = any(not isinstance(aim, Ref | Player | None) for aim in aims)
    return (IT,) if chooses or isinstance(action, _MOVE_CARDS) else ()
