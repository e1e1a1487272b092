"""docs/api.md names all that is public."""

import re
from pathlib import Path

import click

import tutor
from tutor.cli import main
from tutor.ui.routes import routes

ROOT = Path(__file__).parents[2]
PAGE = (ROOT / "docs/api.md").read_text("utf-8")


def quoted(text):
    return {
        word for code in re.findall("`([^`\n]+)`", text) for word in re.findall(r"[\w-]+", code)
    }


def commands(group, path=()):
    context = click.Context(group)
    for name in group.list_commands(context):
        command = group.get_command(context, name)
        if isinstance(command, click.Group):
            yield from commands(command, (*path, name))
        else:
            yield " ".join((*path, name)), command


def test_every_name_and_member_of_a_game():
    members = {name for name in dir(tutor.Game.from_text("memory: 0")) if name[0] != "_"}
    assert (set(tutor.__all__) | members) - quoted(PAGE) == set()


def test_every_command_with_its_options():
    for name, command in commands(main):
        row = re.search(rf"(?m)^\| [^|]*`{name}[ `].*", PAGE.partition("## Commands")[2])
        options = {flag for one in command.params for flag in one.opts if flag.startswith("--")}
        assert row and options - quoted(row[0]) <= {"--lang"}, name


def test_every_page():
    assert (
        set(routes()) - set(re.findall(r"(?m)^\| `(\w+)`", PAGE.partition("## Addr")[2])) == set()
    )


def test_every_stored_sample():
    listed = set(re.findall(r"`([\w-]+-v?\d+\.\w+)`", PAGE.partition("## Stored formats")[2]))
    assert listed == {file.name for file in (ROOT / "tests/samples").iterdir()}
