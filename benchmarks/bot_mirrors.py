"""The bot against `random`, both with the same tournament deck: see docs/changing/opponent.md."""

import time
from collections import Counter

import click

from tests.dcg.decks import tournament_decks
from tutor.analysis.opponent import Bot
from tutor.core.match import Match
from tutor.dcg.events.pieces import Digivolved, DnaDigivolved, Linked, MaterialsPlaced
from tutor.dcg.moves import Play
from tutor.dcg.rules.game import RULES
from tutor.dcg.rules.setup import new_game


def ways_taken(steps):
    """By the bot, as a move or through an effect."""
    for step in steps:
        match step.event:
            case DnaDigivolved(player=0):
                yield "dna"
            case MaterialsPlaced(player=0, xros=xros):
                yield "xros" if xros else "assembly"
            case Linked(player=0):
                yield "link"
            case Digivolved(player=0) if step.rule.startswith(("CR 8-3-", "CR 8-4-")):
                yield "burst" if step.rule.startswith("CR 8-3-") else "fusion"


def ways_open(match):
    """Among the moves of the main phase."""
    for move in match.decision.moves:
        if isinstance(move, Play) and move.materials:
            yield "xros" if match.state.cards[move.card].definition.xros else "assembly"
        elif move.verb in ("dna", "link", "burst", "fuse"):
            yield move.verb.replace("fuse", "fusion")


@click.command()
@click.option("--games", default=10, help="For each deck of 2026.")
@click.option("--seed", default=0)
def main(games, seed):
    wins, waits, turns = 0, [], []
    possible, taken, games_with = Counter(), Counter(), Counter()
    for deck in tournament_decks(2026):
        for _ in range(games):
            seed += 1
            match = Match(RULES, new_game((deck.cards, deck.cards), seed, first=seed % 2))
            bots = Bot("real", seed), Bot("random", seed)
            chances = set()
            while decision := match.decision:
                started = time.process_time()
                move = bots[decision.player].choose(match).move
                if decision.player == 0:
                    waits.append(time.process_time() - started)
                    chances.update(ways_open(match))
                match.play(move)
            wins += match.state.winner == 0
            turns.append(match.state.turn)
            ways = Counter(ways_taken(match.steps))
            taken += ways
            games_with.update(ways.keys())
            possible.update(chances | ways.keys())
    waits.sort()
    click.echo(f"{wins} wins in {len(turns)} games, of {sum(turns) / len(turns):.1f} turns each")
    for way, count in possible.items():
        click.echo(
            f"{way}: {taken[way]} times, in {games_with[way]} of {count} games that gave a chance"
        )
    click.echo(f"CPU seconds a move: median {waits[len(waits) // 2]:.3f}, most {waits[-1]:.2f}")


if __name__ == "__main__":
    main()
