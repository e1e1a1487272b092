"""The effects and keywords that a piece has, printed or gained (CR 15-13)."""

from collections.abc import Sequence
from dataclasses import replace

from tutor.dcg.effects import queries
from tutor.dcg.effects.queries.grants import Granted
from tutor.dcg.rules.lookup import entries_of
from tutor.dcg.state import Held, Piece, Source, State
from tutor.dcg.terms import KeywordName
from tutor.dcg.trees.abilities import END_OF_ATTACK, ON_DELETION, Effect, Keyword
from tutor.dcg.trees.grants import Gains
from tutor.dcg.trees.overrides import AlsoAtAttackEnd


def held(state: State, piece: Piece, key: str) -> Sequence[Held]:
    """The abilities that it has under a key, printed or gained."""
    found: Sequence[Held] = piece.abilities.get(key, ())
    if found and found[-1].origin != "own" and not queries.is_digimon(state, piece):
        # Only a Digimon inherits (4-3-3). A piece's own abilities are filed first.
        found = [one for one in found if one.origin == "own"]
    if key in state.vocabulary.gained and (gifts := queries.granted(state, piece, "Gains " + key)):
        return [*found, *_gained(state, piece, key, gifts)]
    return found


def _gained(state: State, piece: Piece, key: str, gifts: list[Granted]) -> list[Held]:
    found = []
    for grant, times, card in gifts:
        entries = entries_of(grant.ability) if isinstance(grant, Gains) else ()
        found += [
            Held(e.ability, card, "gained", e.keyword) for e in entries if e.key == key
        ] * times
    if any(isinstance(one.grant, AlsoAtAttackEnd) for one in gifts):
        found += _on_deletion_at_attack_end(state, piece)
    return found


def _on_deletion_at_attack_end(state: State, piece: Piece) -> list[Held]:
    return [
        one._replace(ability=replace(effect, timings=(*effect.timings, END_OF_ATTACK)))
        for one in held(state, piece, "deleted")
        if isinstance(effect := one.ability, Effect) and not one.keyword
        if ON_DELETION in effect.timings and END_OF_ATTACK not in effect.timings
    ]


def keyword_sources(state: State, piece: Piece, name: KeywordName) -> Sequence[Held]:
    if piece.area == "breeding":
        return ()
    found = held(state, piece, name) if name in state.vocabulary.keys else ()
    attack = state.attack if name == "Blocker" and "Collision" in state.vocabulary.keys else None
    if attack and attack.attacker.owner != piece.owner:
        # <Collision> lends it to the defender's Digimon (16-30-1).
        for one in keyword_sources(state, attack.attacker, "Collision")[:1]:
            source = Source(one.card, attack.attacker.owner, attack.attacker.id, ("digimon",))
            lends = attack.attacker.area == "battle" and queries.is_digimon(state, piece)
            if lends and not queries.shield(state, piece, source):
                found = [*found, Held(Keyword("Blocker"), one.card, "gained", None)]
    return found
