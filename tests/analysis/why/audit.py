"""Holds the accounts of a whole game against its steps and the engine's own lists."""

import json
import random
from collections import Counter

from tests.catalogues import kinds_with
from tests.dcg.invariants import play_random
from tutor.analysis.why_not import accounts
from tutor.analysis.why_not.abilities import Owned, is_seen
from tutor.analysis.why_not.inquiry import Inquiry
from tutor.analysis.why_not.misses import UNEXPLAINED
from tutor.analysis.why_not.wording import entry
from tutor.core.steps import Step
from tutor.dcg.effects import activation, queries
from tutor.dcg.events import effects as events
from tutor.dcg.rules.lookup import grant_keys
from tutor.dcg.trees.abilities import MAIN, Persistent
from tutor.rulebook.explanations import explain
from tutor.scenarios.table import Table

KINDS = kinds_with()
ALL_CARDS_EVERY = 10
"""After the other actions, only the cards are asked about that something happened to."""


def tournament_decks(shared):
    """Those whose cards all exist."""
    lists = json.loads((shared / "cards/tournament-decks.json").read_bytes())
    decks = [
        {KINDS.catalogue.card(n): copies for n, copies in one["cards"].items()} for one in lists
    ]
    return [deck for deck in decks if None not in deck]


def audit_random_game(decks, seed, worded):
    """With open cards, or from either seat, by turns."""
    pair = tuple(random.Random(seed).choices(decks, k=2))
    match = play_random(pair, seed, check=lambda match: None)
    return audit(KINDS.named("dcg"), match, (None, 0, 1)[seed % 3], worded)


def everything(card):
    return True


def audit(kind, match, viewer, worded):
    """After each action. Returns how often each reason was given. `worded` outlasts a game."""
    inquiry, counts = Inquiry(viewer), Counter()
    queued, count = set(), 0
    tables = [Table(kind, match, lang, viewer or 0, viewer is None) for lang in ("en", "de")]

    def check(state, decision):
        is_meant = everything
        if decision and inquiry.action % ALL_CARDS_EVERY:
            latest = (one[-1] for one in inquiry.records.values())
            stirred = [one for one in latest if one.action == inquiry.action and one.is_notable]
            is_meant = {
                card for one in stirred for card in (one.ability.card, one.top)
            }.__contains__
        now = accounts.standings(inquiry, is_meant)
        found = [a for _, each in accounts.concluded(inquiry, now, is_meant) for a in each]
        for account in found:
            assert account.reasons
            assert UNEXPLAINED not in account.reasons, account
            reasons = [getattr(one, "reason", None) or one.event.key for one in account.reasons]
            counts.update(["abilities", *reasons])
            if (
                kept := (account.ability.card.number, account.ability.key[1], *reasons)
            ) not in worded:
                worded.add(kept)
                assert all(entry(account, table).text for table in tables)
                assert explain(account.rule, "en").text
            check_secrets(account, state, viewer)
        check_triggers(found, inquiry, queued, counts)
        for ability, standing in (one for each in now.values() for one in each):
            check_standing(ability, standing, state, decision)

    for item, state in match.replay(0, inquiry.watch):
        action = inquiry.action
        inquiry.follow(item)
        if inquiry.action != action:
            queued.clear()
        count += isinstance(item, Step)
        # The engine's queues hold what triggered without a step: in a hand, or as the game ends.
        for context in (*state.triggered, *(one for group in state.waiting for one in group)):
            queued.add(Owned.of(context.at_hand).key)
        if not isinstance(item, Step) and item.checkpoint:
            check(state, item)
    assert count == len(match.steps)
    check(state, None)
    return counts


def check_triggers(found, inquiry, queued, counts):
    said = {one.ability.key: one.ability for one in found if one.status == "triggered"}
    told = [step.event for step in inquiry.steps if isinstance(step.event, events.EffectEvent)]
    did = {
        Owned.of(event.effect).key
        for event in told
        if isinstance(event, events.Triggered | events.Interrupts) and event.effect
    }
    assert did <= said.keys(), did - said.keys()
    counts["triggered, as the steps say"] += len(did)
    named = {Owned.of(event.effect).key for event in told if event.effect}
    for key in said.keys() - did:
        is_immediate = any(one.event.startswith("would-") for one in said[key].effect.timings)
        if key in queued or (is_immediate and key in named):
            counts["triggered, as the queue or a later step says"] += 1
        else:
            # A "would" effect leaves no step where another has already done its job.
            assert is_immediate, said[key]
            counts["triggered, with nothing to hold it against"] += 1


def check_standing(ability, standing, state, decision):
    piece, tree = ability.piece(state), ability.tree
    if isinstance(tree, Persistent) and piece and ability.origin != "gained":
        key = grant_keys(tree.grants[0])[-1]
        in_force = any(
            (context.card, context.origin, effect) == (ability.card, ability.origin, tree)
            for context, effect in queries.in_force(state, key, piece)
        )
        reason = standing.reasons[0].reason
        is_in_place = standing.status == "active" or reason in ("unmet", "reaches-nothing")
        assert in_force == is_in_place or "ignore-color" in key, (ability, standing)
    if decision and standing.status in ("usable", "off") and piece and ability.effect:
        offered = {
            Owned.of(activation.find(state, decision.player, move).at_hand).key
            for move in decision.moves
            if move.verb == "activate"
        }
        if MAIN in ability.effect.timings:
            assert (ability.key in offered) == (standing.status == "usable"), (ability, standing)


def check_secrets(account, state, viewer):
    """A printed ability is listed only for a card that is in sight, or acted in sight."""
    card = account.ability.card
    if account.ability.origin in ("own", "inherited", "link") and not is_seen(state, card, viewer):
        assert account.status in ("triggered", "activated", "missed"), account
