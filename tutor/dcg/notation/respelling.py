"""Where card text leaves open how its choices are written, each natural way is read."""

from collections.abc import Iterator, Sequence
from typing import cast

from tutor.core.decisions import Decision, Move
from tutor.core.dialect import Respelling
from tutor.dcg.catalogue import Catalogue
from tutor.dcg.effects.context import EffectAtHand
from tutor.dcg.moves import YES, First
from tutor.dcg.notation.scopes import is_named, scope
from tutor.dcg.notation.spelling import parse
from tutor.dcg.notation.writing_moves import write
from tutor.dcg.rules import zones
from tutor.dcg.state import Card, Piece, State
from tutor.dcg.trees import walk
from tutor.dcg.trees.abilities import ON_USE
from tutor.dcg.trees.actions import Action, By, Repeat, Send
from tutor.dcg.trees.targets import Choose, FromEnd, Under


def respellings(
    catalogue: Catalogue, texts: Sequence[str], state: State, decision: Decision
) -> Iterator[Respelling]:
    """For two moves of which one was refused, at a question that the first came to."""
    text = texts[0]
    verb = text.partition(" ")[0].lower()
    if verb not in ("choose", "yes", "no"):
        return
    for move in _left_unsaid(verb, decision):
        yield Respelling((write(move, state, decision), text))
    if verb == "choose" and decision.kind == "choose":
        yield from _regrouped(catalogue, texts, state, decision)
    if verb == "choose" and decision.facts.get("purpose") == "option":
        yield from _bottom_cards(catalogue, texts, state, decision)


def _left_unsaid(verb: str, decision: Decision) -> Sequence[Move]:
    """Answers that the move itself may settle."""
    facts = decision.facts
    if decision.kind == "order":
        # A number doesn't tell the effects of one card apart.
        cards = [effect.card.number for effect in cast(tuple[EffectAtHand, ...], facts["effects"])]
        firsts = (move for move in decision.moves if isinstance(move, First))
        return [move for move in firsts if cards.count(cards[move.effect]) > 1]
    if verb != "choose":
        return ()
    if decision.kind == "offer":
        # Early Options print their cost with neither "may" nor "by".
        effect = cast(EffectAtHand | None, facts["effect"])
        is_used = effect is not None and ON_USE in effect.effect.timings
        return [YES] if is_used and isinstance(facts["action"], By) else ()
    if facts.get("purpose") == "dna-partner" and decision.default:
        return [decision.default]
    # "This or that" is settled by what is chosen, and so is the stack that a card lies in.
    return decision.moves if facts.get("purpose") in ("option", "stack") else ()


def _regrouped(
    catalogue: Catalogue, texts: Sequence[str], state: State, decision: Decision
) -> Iterator[Respelling]:
    text, after = texts[0], texts[1] if len(texts) > 1 else ""
    names = text.partition(" ")[2].split(", ")
    if after.lower().startswith("choose "):
        yield Respelling((f"{text}, {after.partition(' ')[2]}",), 2)
        if decision.facts["purpose"] == "dna-partner":
            yield Respelling((after, text), 2)
        if _names_their_stack(catalogue, text, state, decision):
            yield Respelling((after,), 2)
    if decision.facts["purpose"] in ("stack", "dna-partner") or _is_repeated(decision):
        yield Respelling(tuple(f"choose {name}" for name in names))


def _bottom_cards(
    catalogue: Catalogue, texts: Sequence[str], state: State, decision: Decision
) -> Iterator[Respelling]:
    """ "Up to 2 from the bottom" as a `choose` of those cards, after their Digimon or alone."""
    options = cast(tuple[tuple[Action, ...], ...], decision.facts["options"])
    for count, text in enumerate(texts, 1):
        words = parse(catalogue, text)
        numbers = sorted(name.word for name in words.names)
        for nth, option in enumerate(options if words.verb == "choose" else (), 1):
            match option:
                case [Send(FromEnd(Under(Choose()), "bottom", size))] if size == len(numbers):
                    for host in _lying_on(numbers, state, 1 - decision.player):
                        if count == 1 or any(
                            is_named(host, n) for n in parse(catalogue, texts[0]).names
                        ):
                            name = host.label or host.top.number
                            yield Respelling((f"declare {nth}", f"choose {name}"), count)


def _lying_on(numbers: list[str], state: State, seat: int) -> Iterator[Piece]:
    for piece in state.areas[seat].battle:
        if sorted(card.number for card in piece.cards[1:][-len(numbers) :]) == numbers:
            yield piece


def _names_their_stack(catalogue: Catalogue, text: str, state: State, decision: Decision) -> bool:
    cards = [one for one in scope("choose", 0, state, decision) if isinstance(one, Card)]
    hosts = [host for card in cards if (host := zones.where(state, card)[1])]
    names = parse(catalogue, text).names
    return len(names) == 1 and any(is_named(host, names[0]) for host in hosts)


def _is_repeated(decision: Decision) -> bool:
    effect = cast(EffectAtHand | None, decision.facts.get("effect"))
    return effect is not None and any(isinstance(node, Repeat) for node in walk(effect.effect))
