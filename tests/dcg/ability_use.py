"""Which of the cards' abilities have been at work in some game."""

from contextlib import ExitStack, contextmanager
from functools import partial
from typing import NamedTuple
from unittest.mock import patch

from tutor.dcg.effects import queries
from tutor.dcg.effects.queries import descriptions
from tutor.dcg.events import effects as told
from tutor.dcg.rules import materials, options
from tutor.dcg.rules.keywords.effects import effect_of
from tutor.dcg.trees import walk
from tutor.dcg.trees.abilities import Ability, Effect, Keyword, Persistent
from tutor.dcg.trees.grants import Allow, Immune
from tutor.dcg.trees.guises import MaterialName, WhileRevealed
from tutor.dcg.trees.lending import Borrows
from tutor.dcg.trees.partnering import CountsFor

_IDLE = (
    told.EffectEvent, told.UseCounted, told.Quoting, told.CostFailed, told.Instead,
    told.OptionPicked, told.Unaffected, told.Forbidden, told.ForbiddenToPlayer,
)  # fmt: skip


class Printed(NamedTuple):
    part: str
    place: int
    ability: Ability

    def __str__(self):
        ability = self.ability
        if isinstance(ability, Effect):
            what = "/".join(timing.event for timing in ability.timings)
        elif isinstance(ability, Persistent):
            what = "+".join(type(grant).__name__ for grant in ability.grants)
        else:
            what = f"<{ability.name}>"
        return f"{self.part} {self.place} ({what})"


def abilities_of(card):
    parts = {
        "own": card.abilities,
        "inherited": card.inherited,
        "link": card.link.abilities if card.link else (),
        "option": card.option_side.abilities if card.option_side else (),
    }
    return [Printed(part, *one) for part, all_ in parts.items() for one in enumerate(all_, 1)]


class AbilityUse:
    """An effect counts once it has activated and changed something. Any other ability counts once
    a rule finds it in force: a ban or an immunity must stop something, and an amount not be 0."""

    def __init__(self):
        self._effects, self._keywords, self._grants, self._words = set(), set(), set(), set()
        self._lenders = set()

    def note_steps(self, steps):
        at_work = {}
        for step in steps:
            effects = at_work.get(id(step.cause), ())
            if isinstance(step.event, told.Activated):
                is_invoked = step.cause and isinstance(step.cause.event, told.ActivatesOther)
                at_work[id(step)] = (*(effects if is_invoked else ()), step.event.effect)
            elif isinstance(step.event, _IDLE):
                at_work[id(step)] = effects
            else:
                for effect in effects:
                    self._note_effect(*effect)

    def _note_effect(self, card, host, effect, keyword, origin):
        if origin in ("borrowed", "succession"):
            self._lenders.add((host.number, origin))
        elif keyword:
            self._keywords.add((card.number, origin, keyword))
        elif origin != "gained":
            self._effects.add((card.number, effect.id))

    @contextmanager
    def watching_rules(self):
        """Lasting abilities leave no step. Take no view meanwhile: it asks for them all."""
        notes = {
            (queries, "granted"): self._note_grants,
            (queries, "keyword_sources"): self._note_keywords,
            (queries, "ban"): self._note_word,
            (queries, "allowance"): self._note_word,
            (queries, "shield"): lambda found, *_: self._words.add((found[1].number, "immune")),
            # These are read from a card that is not on the field.
            (descriptions, "as_revealed"): partial(self._note_guise, WhileRevealed),
            (materials, "as_material"): partial(self._note_guise, MaterialName),
            (materials, "as_counted_for"): partial(self._note_guise, CountsFor),
            (options, "_waiver"): self._note_waiver,
        }
        with ExitStack() as patches:
            for (module, name), note in notes.items():
                patches.enter_context(
                    patch.object(module, name, _noted(getattr(module, name), note))
                )
            yield

    def _note_guise(self, kind, guise, card, *_):
        self._grants.update(id(node) for node in walk(card.abilities) if isinstance(node, kind))

    def _note_waiver(self, rule, state, happening, option):
        number = happening.cards[0].number
        for one in () if happening.any_color else walk(option.abilities):
            if rule == "CR 16-42-1" and isinstance(one, Keyword) and one.name == "Use Req.":
                self._keywords.update((number, part, one) for part in ("own", "option"))
            elif rule != "CR 16-42-1" and one == Allow("ignore-color"):
                self._grants.add(id(one))
                self._words.add((number, one.what))

    def _note_grants(self, found, *_):
        # By identity, since one card may print the same grant twice.
        self._grants.update(id(one.grant) for one in found if one.amount)

    def _note_keywords(self, found, *_):
        plain = (
            one for one in found if isinstance(one.ability, Keyword) and not effect_of(one.ability)
        )
        self._keywords.update((one.card.number, one.origin, one.ability) for one in plain)

    def _note_word(self, card, state, on, what, other=None):
        self._words.add((card.number, what))

    def unused(self, card):
        return [one for one in abilities_of(card) if not self.was_used(card, one)]

    def was_used(self, card, printed):
        ability = printed.ability
        if isinstance(ability, Effect):
            return (card.number, ability.id) in self._effects
        if isinstance(ability, Persistent):
            return any(self._applied(card.number, grant) for grant in ability.grants)
        if ability.name == "Succession":
            return (card.number, "succession") in self._lenders
        return (card.number, printed.part, ability) in self._keywords

    def _applied(self, number, grant):
        if isinstance(grant, Borrows):
            return (number, "borrowed") in self._lenders
        word = "immune" if isinstance(grant, Immune) else getattr(grant, "what", None)
        return id(grant) in self._grants and (word is None or (number, word) in self._words)


def _noted(query, note):
    def noting(*question):
        if found := query(*question):
            note(found, *question)
        return found

    return noting
