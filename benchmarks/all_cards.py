"""`make all-cards`: every tournament deck, card and ability, in seeded runs with the invariants."""

import random
import sys
import traceback
from collections import Counter
from contextlib import contextmanager

import click

from tests.dcg import invariants
from tests.dcg.ability_use import AbilityUse, abilities_of
from tests.dcg.decks import deck_around, game_under_way, tournament_decks
from tests.dcg.directed.trials import EXCUSED, excuses, play_rare_positions, put_to_work
from tutor.cards.shipped import BUILT_IN
from tutor.dcg.events.by_hand import PassedOver
from tutor.dcg.rules.setup import new_game

THOROUGH_EVERY = 20
STARS = 4
"""How many cards a random deck is built around."""


class Run:
    def __init__(self):
        self.faults, self.by_hand, self.games = Counter(), Counter(), 0

    @contextmanager
    def noting_faults(self, name):
        try:
            yield
        except Exception as error:
            where = "".join(traceback.format_tb(error.__traceback__)[-3:])
            self.faults[where] += 1
            if self.faults[where] == 1:
                click.echo(f"{name}: {repr(error)[:300]}\n{where}")

    def play(self, name, start, seed):
        thorough = seed % THOROUGH_EVERY == 0
        check = invariants.check_all if thorough else lambda m: invariants.check_table(m.state)
        self.games += 1
        with self.noting_faults(f"{name}, seed {seed}"):
            match = invariants.play_on(start, seed, check=check, thorough=thorough)
            if thorough:
                invariants.check_words(match)
            events = (step.event for step in match.steps)
            self.by_hand.update(one.card.number for one in events if isinstance(one, PassedOver))

    def report(self, what):
        by_hand = f"{self.by_hand.total()} moves by hand {' '.join(sorted(self.by_hand))}"
        click.echo(f"{what}: {self.games} games, {self.faults.total()} faults, {by_hand}")


def tournament(games, first_seed):
    """Each deck's games are against different ones, and one in twenty of them is thorough."""
    run, decks = Run(), tournament_decks()
    for index, deck in enumerate(decks):
        for game in range(games):
            seed = first_seed + index * 1001 + game
            other = random.Random(seed).choice(decks)
            start = new_game((deck.cards, other.cards), seed)
            run.play(f"{deck.name} against {other.name}", start, seed)
    run.report("tournament decks")
    return not (run.faults or run.by_hand)


def random_decks(cards, seed):
    """In the order of their numbers, so that cards which are made for each other meet."""
    run = Run()
    for first in range(0, len(cards), 2 * STARS):
        stars, seed = cards[first : first + 2 * STARS], seed + 1
        rng = random.Random(seed)
        decks = deck_around(stars[:STARS], rng), deck_around(stars[-STARS:], rng)
        run.play(" ".join(card.number for card in stars), game_under_way(decks, seed, rng), seed)
    run.report("random decks")
    return not run.faults


def abilities(cards):
    run, use, excused = Run(), AbilityUse(), excuses()
    printed = [(card, one) for card in cards for one in abilities_of(card)]
    with use.watching_rules():
        play_rare_positions(use)
        for card, one in printed:
            with run.noting_faults(f"{card.number} {one}"):
                run.games += put_to_work(card, one, use)
    unused = {f"{card.number} {one}" for card, one in printed if not use.was_used(card, one)}
    click.echo(
        f"abilities: {len(printed) - len(unused)} of {len(printed)} were at work, "
        f"in {run.games} directed runs with {run.faults.total()} faults"
    )
    for name in sorted(unused - excused.keys()):
        click.echo(f"never at work, and no reason in {EXCUSED.name}: {name}")
    for name in sorted(excused.keys() - unused):
        click.echo(f"needs no reason in {EXCUSED.name}: {name}")
    return not run.faults and unused == excused.keys()


@click.command()
@click.argument("parts", nargs=-1, type=click.Choice(["abilities", "tournament", "random"]))
@click.option("--games", default=20, help="For each tournament deck.")
@click.option("--seed", default=0, help="Of the games. The directed runs have their own.")
def main(parts, games, seed):
    cards = [BUILT_IN[number] for number in sorted(BUILT_IN)]
    runs = {
        "abilities": lambda: abilities(cards),
        "tournament": lambda: tournament(games, seed),
        "random": lambda: random_decks(cards, seed + 10**6),
    }
    passed = [runs[part]() for part in parts or runs]
    sys.exit(not all(passed))


if __name__ == "__main__":
    main()
