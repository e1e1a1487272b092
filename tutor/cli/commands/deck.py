"""`digimon-tutor deck`: check and convert deck lists."""

import json
from pathlib import Path
from typing import NoReturn

import click

from tutor.cards.catalogue import Catalogue
from tutor.cards.decks.exports import as_tabletop_array, as_text
from tutor.cards.decks.legality import Verdict, judge
from tutor.cards.decks.notes import notes_on
from tutor.cards.decks.reading import MAX_BYTES, read_list
from tutor.cards.decks.restriction_words import restrictions_verdict, tell_restriction
from tutor.cards.decks.restrictions import broken_restrictions, list_date
from tutor.cards.installed import installed_catalogue
from tutor.cli import options
from tutor.core.errors import InputError
from tutor.core.files.text_files import read_file
from tutor.language.catalogue import say
from tutor.language.narration import tell_error, tell_refusal

EXPORTS = {"text": as_text, "tts": as_tabletop_array}
VERDICTS = {
    True: ("deck-legal", "green"),
    False: ("deck-illegal", "red"),
    None: ("deck-open", "yellow"),
}


@click.group()
def command() -> None:
    """Check or convert a deck list, in any common format."""


@command.command()
@click.argument("file")
@options.as_json
@options.language
def check(file: str, as_json: bool, lang: str) -> None:
    """Check the deck in FILE against the rules and the restriction list.

    Exits with 0 where it follows the rules, with 1 where it doesn't or an unknown card leaves
    that open, and with 2 where it can't be read. The restriction list doesn't change the status.
    """
    catalogue = installed_catalogue()
    try:
        cards, lines = read_list(read_file(Path(file), MAX_BYTES))
        verdict, notes = judge(cards, catalogue), notes_on(lines, catalogue, lang)
    except InputError as error:
        if as_json:
            problem = {"rule": None, "text": tell_error(error, lang)}
            click.echo(json.dumps({"cards": {}, "legal": None, "problems": [problem]}))
        _fail(file, error, lang)
    if as_json:
        click.echo(json.dumps(_report(cards, verdict, catalogue, lang) | {"notes": notes}))
    else:
        _print(cards, verdict, catalogue, lang)
        for note in notes:
            click.secho(note, fg="yellow")
    raise SystemExit(0 if verdict.legal else 1)


@command.command()
@click.argument("file")
@click.option(
    "--to",
    type=click.Choice(tuple(EXPORTS)),
    default="text",
    show_default=True,
    help="Plain text, or the Tabletop Simulator array.",
)
@options.language
def export(file: str, to: str, lang: str) -> None:
    """Print the deck in FILE in another format."""
    catalogue = installed_catalogue()
    try:
        cards, lines = read_list(read_file(Path(file), MAX_BYTES))
        click.echo(EXPORTS[to](cards, catalogue), nl=False)
        for note in notes_on(lines, catalogue, lang):
            click.secho(f"{file}: {note}", fg="yellow", err=True)
    except InputError as error:
        _fail(file, error, lang)


def _fail(file: str, error: InputError, lang: str) -> NoReturn:
    click.secho(f"{file}: {tell_error(error, lang)}", fg="red", err=True)
    raise SystemExit(2)


def _report(
    cards: dict[str, int], verdict: Verdict, catalogue: Catalogue, lang: str
) -> dict[str, object]:
    broken = [
        {
            "kind": one.kind,
            "cards": one.numbers,
            "text": tell_restriction(one, cards, catalogue, lang),
        }
        for one in broken_restrictions(cards)
    ]
    return {
        "cards": cards,
        "legal": verdict.legal,
        "problems": [
            {"rule": problem.rule, "text": tell_refusal(problem, lang)}
            for problem in verdict.problems
        ],
        "restrictions": {"date": list_date().isoformat(), "broken": broken},
    }


def _print(cards: dict[str, int], verdict: Verdict, catalogue: Catalogue, lang: str) -> None:
    names = {card.number: card.name for card in verdict.known}
    for number, copies in cards.items():
        click.echo(f"{copies:>3} {number:<9} {names.get(number) or say(lang, 'deck-unknown-card')}")
    unknown = sum(verdict.unknown.values())
    click.echo(say(lang, "deck-counts", main=verdict.main, eggs=verdict.eggs, unknown=unknown))
    message, colour = VERDICTS[verdict.legal]
    click.secho(f"\n{say(lang, message)}", fg=colour, bold=True)
    for problem in verdict.problems:
        click.echo(f"  {problem.rule:<13} {tell_refusal(problem, lang)}")
    broken = broken_restrictions(cards)
    click.secho(restrictions_verdict(cards, lang), fg="yellow" if broken else None)
    for restriction in broken:
        click.echo(f"  {tell_restriction(restriction, cards, catalogue, lang)}")
