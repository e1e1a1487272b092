"""`serve --lessons` with a teacher's notebooks."""

from urllib.error import HTTPError
from urllib.request import Request, urlopen

import nbformat
import pytest

from tests.browser.servers import running_tutor
from tests.classroom.client import running_class
from tutor.learn.course import NOTEBOOKS_VARIABLE
from tutor.ui.pages.lessons.page import LessonsPage
from tutor.ui.panel import Panel

NAME = "%C3%9Cbung%201.ipynb"


@pytest.fixture
def folder(tmp_path):
    cells = [nbformat.v4.new_code_cell("secret = open('beside.txt').read()\nprint(secret)")]
    (tmp_path / "own" / ".hidden").mkdir(parents=True)
    for name in ("own/Übung 1.ipynb", "own/.hidden/a.ipynb", "outside.ipynb"):
        nbformat.write(nbformat.v4.new_notebook(cells=cells), tmp_path / name)
    (tmp_path / "own/beside.txt").write_text("42666")
    return tmp_path / "own"


def fetch(server, name):
    url = f"{server.url.partition('?')[0]}notebooks/{name}"
    try:
        with urlopen(Request(url, headers={"Accept": "text/html"})) as reply:
            return reply.read().decode()
    except HTTPError as error:
        return error.code


def test_a_listed_notebook_is_run_and_shown_without_its_code(folder):
    with running_tutor(folder.parent, "--lessons", str(folder)) as server:
        page = fetch(server, NAME)
        assert ("42666" in page, "secret" in page) == (True, False)
        assert {fetch(server, name) for name in (".hidden/a.ipynb", "..%2Foutside.ipynb")} == {404}


def test_a_class_gets_none(folder, monkeypatch):
    monkeypatch.setenv(NOTEBOOKS_VARIABLE, str(folder))
    with running_class(folder.parent, "--lessons", str(folder)) as server:
        assert fetch(server, NAME) == 404


def test_the_lessons_page_lists_them(folder, monkeypatch):
    monkeypatch.setenv(NOTEBOOKS_VARIABLE, str(folder))
    page = LessonsPage(Panel(lang="en"))
    page.open({})
    assert f'href="notebooks/{NAME}"' in page.html()


def test_they_are_listed_by_their_first_heading(folder, monkeypatch):
    texts = {"a": "Hello\n\n## **Eggs** <b>\n# Later", "b": "# Twin", "c": "# Twin"}
    for name, text in texts.items():
        cells = [nbformat.v4.new_code_cell("# no title"), nbformat.v4.new_markdown_cell(text)]
        nbformat.write(nbformat.v4.new_notebook(cells=cells), folder / f"{name}.ipynb")
    (folder / "damaged.ipynb").write_text('{"cells": [3]}')
    monkeypatch.setenv(NOTEBOOKS_VARIABLE, str(folder))
    page = LessonsPage(Panel(lang="en"))
    page.open({})
    for title in "Eggs &lt;b&gt;", "Twin (b)", "Twin (c)", "damaged", "Übung 1":
        assert f">{title}</a>" in page.html()
