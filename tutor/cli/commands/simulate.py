"""`digimon-tutor simulate`: let the computer play whole games against itself."""

import json
from functools import partial

import click

from tutor.analysis.simulation import PLAYERS, Tally, simulate
from tutor.cards.decks.notes import notes_on
from tutor.cli import options
from tutor.cli.progress import with_bar
from tutor.core.errors import InputError
from tutor.language.catalogue import say
from tutor.language.narration import tell_error
from tutor.scenarios.decks import find_deck, has_likely_counts, seated
from tutor.scenarios.games import installed_kinds

MOST_GAMES = 1_000_000


@click.command()
@click.argument("first")
@click.argument("second")
@click.option("--games", type=click.IntRange(1, MOST_GAMES), default=100, show_default=True)
@click.option(
    "--players",
    default="random,random",
    show_default=True,
    help=f"Who plays each deck: {', '.join(PLAYERS)}.",
)
@click.option("--seed", default=0, show_default=True, help="The same seed plays the same games.")
@options.as_json
@options.language
def command(
    first: str, second: str, games: int, players: str, seed: int, as_json: bool, lang: str
) -> None:
    """Play whole games between the decks FIRST and SECOND, such as ST1 ST2, UB UB or files.

    The decks take turns to start. Exits with 2 where a deck or a player is unknown.
    """
    try:
        names = _players(players)
        levels = PLAYERS[names[0]], PLAYERS[names[1]]
        bar = partial(with_bar, message="simulate-playing", lang=lang)
        found = {typed: find_deck(typed, installed_kinds()) for typed in (first, second)}
        for typed, one in found.items():
            for note in notes_on(one.lines, installed_kinds().catalogue, lang):
                click.secho(f"{typed}: {note}", fg="yellow", err=True)
        given = [found[first].deck, found[second].deck]
        decks, kinds = seated(given, installed_kinds())
        if any(has_likely_counts(one, kinds) for one in given):
            click.echo(say(lang, "notice-likely-counts"), err=True)
        tally = simulate(decks, levels, kinds, games, seed, bar)
    except InputError as error:
        click.secho(tell_error(error, lang), fg="red", err=True)
        raise SystemExit(2) from None
    if as_json:
        click.echo(json.dumps(tally._asdict()))
    else:
        _print(
            tally,
            [
                one if one in given else typed
                for one, typed in zip(decks, (first, second), strict=True)
            ],
            names,
            lang,
        )


def _players(text: str) -> list[str]:
    names = [name.strip().lower() for name in text.split(",")]
    if len(names) != 2 or not set(names) <= PLAYERS.keys():
        raise InputError("unknown-players", players=text[:40], known=", ".join(PLAYERS))
    return names


def _print(tally: Tally, decks: list[str], names: list[str], lang: str) -> None:
    click.echo(say(lang, "simulate-games", games=tally.games))
    for deck, name, wins in zip(decks, names, tally.wins, strict=True):
        percent = round(100 * wins / tally.games, 1)
        click.echo(say(lang, "simulate-wins", deck=deck, name=name, wins=wins, percent=percent))
    click.echo(say(lang, "simulate-draws", draws=tally.draws))
    milliseconds = round(1000 * tally.seconds)
    click.echo(say(lang, "simulate-work", decisions=tally.decisions, milliseconds=milliseconds))
