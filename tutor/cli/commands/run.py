"""`digimon-tutor run`: play scenario files and explain each step."""

import json
from pathlib import Path
from typing import Any

import click

from tutor.cli import options
from tutor.core.errors import InputError
from tutor.core.files.documents import MAX_BYTES, read_document
from tutor.core.files.text_files import read_file
from tutor.language.catalogue import say
from tutor.language.narration import sentence, tell_error
from tutor.rulebook.articles import short_origins
from tutor.scenarios.expectations import misses
from tutor.scenarios.games import installed_kinds
from tutor.scenarios.saves import open_game
from tutor.scenarios.scenario import MAX_MOVES
from tutor.scenarios.script import Outcome, Written, left_open
from tutor.scenarios.table import Table, checkpoint_notice


@click.command()
@click.argument("files", nargs=-1, required=True)
@options.as_json
@options.language
def command(files: tuple[str, ...], as_json: bool, lang: str) -> None:
    """Play scenario FILES, and print each step with its rule.

    Exits with 1 where `expect` fails or a move is refused unexpectedly, and with 2 where a file
    can't be read.
    """
    status = 0
    for file in files:
        try:
            result = {"file": file, **_run(Path(file), lang)}
            status = max(status, 1 if result["misses"] else 0)
        except InputError as error:
            result, status = {"file": file, "error": tell_error(error, lang)}, 2
        if as_json:
            click.echo(json.dumps(result))
        else:
            _print(result, lang)
    raise SystemExit(status)


def _run(path: Path, lang: str) -> dict[str, Any]:
    document = read_document(read_file(path, MAX_BYTES))
    kind, match, refused, from_checkpoint, derailed_by = open_game(document, installed_kinds())
    if not refused and (written := document.get("moves")):
        refused = left_open(match, [Written(move.text()) for move in written.items(MAX_MOVES)])
    table = Table(kind, match, lang, open_cards=True)
    expect = document.get("expect")
    state = kind.report(match.state, match.decision)
    missed = misses(expect, Outcome(kind, match, refused), state)
    notices = [checkpoint_notice(derailed_by, lang)] if from_checkpoint else []
    if not refused:
        notices += [sentence(*doubt, lang, 0) for doubt in kind.doubts(match.state)]
    return {
        "state": state,
        "steps": [{"rule": step.rule, "text": table.tell(step).text} for step in match.steps],
        "refused": refused
        and {
            "move": refused.move.text,
            "rule": refused.refusal.rule,
            "text": table.tell(refused.refusal).text,
        },
        "notices": notices,
        "misses": [sentence(f"miss-{miss.kind}", miss.facts, lang, 0) for miss in missed]
        if missed or expect
        else None,
    }


def _sourced(told: dict[str, str], lang: str) -> str:
    """An Ultimate Battle rule says where it comes from."""
    origins = short_origins(told["rule"], lang)
    return f"{told['text']} [{' + '.join(origins)}]" if origins else told["text"]


def _print(result: dict[str, Any], lang: str) -> None:
    if "error" in result:
        click.secho(f"{result['file']}: {result['error']}", fg="red", err=True)
        return
    click.secho(result["file"], bold=True)
    for notice in result["notices"]:
        click.secho(f"  {notice}", fg="yellow")
    for step in result["steps"]:
        click.echo(f"  {click.style(step['rule'].ljust(15), fg='cyan')} {_sourced(step, lang)}")
    if refused := result["refused"]:
        text = say(lang, "run-refused", move=refused["move"], text=_sourced(refused, lang))
        click.secho(f"  {refused['rule']:<15} {text}", fg="yellow")
    for miss in result["misses"] or ():
        click.secho(f"  {miss}", fg="red")
    if result["misses"] == []:
        click.secho(f"  {say(lang, 'run-held')}", fg="green")
