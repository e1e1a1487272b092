"""Short runs that are directed at one ability each, from positions that its own tree suggests."""

import random
from pathlib import Path

from tests.dcg import invariants
from tests.dcg.directed.casting import NoSuchCardError
from tests.dcg.directed.cues import Scene, cue
from tests.dcg.directed.probes import probe
from tests.dcg.rules.collection import KINDS, cases, read_yaml
from tutor.core.match import Match
from tutor.dcg.moves import things_of
from tutor.dcg.rules.game import RULES
from tutor.dcg.rules.keywords.effects import effect_of
from tutor.dcg.trees.abilities import Effect, Keyword
from tutor.dcg.trees.grants import Gains
from tutor.dcg.trees.targets import THIS
from tutor.scenarios.scenario import read_scenario

MOST_ATTEMPTS, MOST_DECISIONS, MOST_ACTIONS = 300, 40, 2
EXCUSED = Path(__file__).with_name("never_at_work.yaml")


def excuses():
    """The abilities that no run can put to work, each with its reason."""
    return {name: why for why, names in read_yaml(EXCUSED).items() for name in names}


def play_rare_positions(use):
    for name, case in cases().items():
        if name.startswith("cards-rare-positions"):
            use.note_steps(read_scenario(case.document, KINDS).play().match.steps)


def put_to_work(card, printed, use):
    """Returns the number of runs that it took. `use` must be watching the rules."""

    def is_done(match):
        use.note_steps(match.steps)
        return use.was_used(card, printed)

    for attempt in range(MOST_ATTEMPTS):
        if use.was_used(card, printed):
            return attempt
        trial(card, printed, attempt, is_done)
    return MOST_ATTEMPTS


def staged(card, printed, rng):
    ability = printed.ability
    tree = (effect_of(ability) or ability) if isinstance(ability, Keyword) else ability
    scene = Scene(card, printed.part, tree, rng)
    if isinstance(tree, Effect):
        timing = rng.choice(tree.timings)
        cue(scene, timing)
        scene.furnish((timing.given, tree.actions))
    elif isinstance(tree, Keyword):
        probe(scene, THIS, Gains(tree))
    else:
        probe(scene, tree.target, rng.choice(tree.grants))
        scene.furnish((tree.condition, tree.grants))
    return scene


def trial(card, printed, attempt, is_done):
    """The match of that attempt, or None where it finds no cards for its position."""
    rng = random.Random(f"{card.number} {printed.part} {printed.place} {attempt}")
    try:
        scene = staged(card, printed, rng)
    except NoSuchCardError:
        return None
    match = Match(RULES, scene.finish())
    favoured, actions = {thing.id for thing in scene.favoured}, 0

    def promise(move):
        is_wanted = move.verb in scene.verbs or move.verb in ("yes", "choose", "skip")
        about = sum(one in favoured for one in things_of(move))
        return 2 * is_wanted + about + rng.random() * (1.1 if scene.mostly() else 3)

    for _ in range(MOST_DECISIONS):
        invariants.check_table(match.state)
        if is_done(match) or match.decision is None:
            break
        if (actions := actions + match.decision.checkpoint) > MOST_ACTIONS:
            break
        match.play(max(match.decision.moves, key=promise))
    return match
