"""`digimon-tutor cards build`: for those who change the tutor's own cards."""

import json
import re
from pathlib import Path

import click

from tutor.cards.lists.known_faults import marked_by_circles
from tutor.cards.lists.reading import MAX_BYTES, read_card_list
from tutor.cards.lists.rows import Row
from tutor.cards.shipped import BUILT_IN
from tutor.cards.shipped.record import Change
from tutor.cli import options
from tutor.cli.progress import with_bar
from tutor.core.errors import InputError
from tutor.core.files.text_files import read_file
from tutor.dcg.definitions import Definition
from tutor.dcg.words.cards import card_text
from tutor.language.catalogue import say
from tutor.language.narration import tell_error

_UNKNOWN = "UNKNOWN"


@click.command()
@click.argument("file")
@click.option(
    "--only",
    metavar="NAMES",
    default="",
    help="Card numbers and sets, with commas. `unknown` names the cards that aren't automated.",
)
@click.option("--show", is_flag=True, help="Show each card's printed lines, and our words for it.")
@options.language
def build(file: str, only: str, show: bool, lang: str) -> None:
    """Add the cards in FILE to those that the tutor ships, or refresh them. For developers.

    It writes into the package, and lists what changed. Exits with 2 where FILE can't be read.
    """
    from tutor.cards.shipped import building  # Loading the grammar takes a while.

    rows = _chosen_rows(file, set(re.findall(r"[^,\s]+", only.upper())), lang)
    cards = [building.built(row) for row in with_bar(rows, message="cards-compiling", lang=lang)]
    changes = BUILT_IN.write(map(building.without_text, cards))
    for row, card in zip(rows, cards, strict=True) if show else ():
        _show(row, card, lang)
    for change in changes:
        click.echo(f"{change.number} {_described(change, lang)}")
    added = sum(change.before is None for change in changes)
    whole = [row for row, card in zip(rows, cards, strict=True) if card.automated]
    compiled = sum(not building.written_lines(row) for row in whole)
    counts = {"added": added, "changed": len(changes) - added, "compiled": compiled}
    click.echo(say(lang, "cards-built", count=len(rows), automated=len(whole), **counts))


def _chosen_rows(file: str, names: set[str], lang: str) -> list[Row]:
    def is_wanted(row: Row) -> bool:
        if _UNKNOWN in names and (known := BUILT_IN.summaries.get(row.number)):
            return not known.automated or bool({row.number, row.card_set} & names)
        return not names or bool({row.number, row.card_set} & names)

    try:
        source, rows, skipped = read_card_list(read_file(Path(file), MAX_BYTES), is_wanted)
        if skipped:
            raise InputError("card-list-entry", place=skipped[0].place, field=skipped[0].field)
    except InputError as error:
        click.secho(f"{file}: {tell_error(error, lang)}", fg="red", err=True)
        raise SystemExit(2) from None
    if unlisted := names - {_UNKNOWN, *(one for row in rows for one in (row.number, row.card_set))}:
        click.secho(say(lang, "cards-build-unlisted", names=", ".join(sorted(unlisted))), err=True)
        raise SystemExit(2)
    # The Aegis list that the shipped cards come from was checked for this.
    return rows if source == "Aegis" else marked_by_circles(rows, {})


def _described(change: Change, lang: str) -> str:
    if change.before is None:
        return say(lang, "cards-build-change.new")
    before, after = json.loads(change.before), json.loads(change.after)
    was, now = before.get("automated", True), after.get("automated", True)
    if was != now:
        return say(lang, "cards-build-change.gained" if now else "cards-build-change.lost")
    fields = (name for name in before | after if before.get(name) != after.get(name))
    return f"{say(lang, 'cards-build-change.changed')}: {', '.join(fields)}"


def _show(row: Row, card: Definition, lang: str) -> None:
    from tutor.cards.compiler.cards import numbered_lines

    click.echo(f"{card.number} {card.name}")
    unknown = {line.text for line in card.unknown}
    for section, place, text in numbered_lines(row):
        click.echo(f"  {'?' if text in unknown else ' '} {section} {place}: {text}")
    for line in card_text(card, lang):
        click.echo(f"  = {line.section}: {line.text}")
