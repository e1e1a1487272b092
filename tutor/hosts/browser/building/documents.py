"""The site's real HTML, drawn by the app's own pages: the start, the course map and each rule."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from html import unescape
from pathlib import Path
from typing import Any

from markupsafe import Markup

from tutor.hosts.browser.host import WorkerHost
from tutor.language.catalogue import FALLBACK, LANGUAGES, say
from tutor.learn import worksheets
from tutor.rulebook import explanations
from tutor.scenarios.games import DEFAULT_GAME, GAMES
from tutor.ui.app import App
from tutor.ui.host import Assets, Receiver
from tutor.ui.pages.rules.page import RulesPage
from tutor.ui.routes import Query, parse_query
from tutor.ui.templating import environment, href

PAGES: dict[str, Query] = {
    "start": {},
    "lessons": {"page": "lessons"},
    **{f"lessons-{game}": {"page": "lessons", "game": game} for game in GAMES[1:]},
    "rules": {"page": "rules"},
}
"""By the name of their document. web/preview.js finds the name for an address."""

_NOTICES = ("loading", "starting", "stored", "not-kept", "close")
_OFFERS = ("download", "crash", "not-stored", "update", "other-tabs")
_SLOT = re.compile(r'<div class="dt-slot" data-slot="(\d+)"></div>')
_CONTROL = re.compile(
    r"<(form|button)\b.*?</\1>|<label[^>]*>(?:(?!</label>).)*<input.*?</label>", re.S
)
_LINK = re.compile(r'href="(\?[^"]*)"')
_CLASSES = re.compile(r'<a [^>]*href="\?page=classroom".*?</a>', re.S)
# What a rule's document can do without.
_TRIMMINGS = re.compile(
    r'<svg.*?</svg>|<section class="dt-rules-top">.*?</section>| data-key="[^"]*"', re.S
)


@dataclass
class _Recorder(WorkerHost):
    """Keeps each panel's HTML, and the stylesheets of all."""

    surfaces: dict[str, Any] = field(default_factory=dict)
    styles: dict[Path, None] = field(default_factory=dict)

    def mount(self, assets: Assets, html: str, lang: str, receive: Receiver) -> Any:
        self.styles |= dict.fromkeys(file.resolve() for file in assets.styles)
        surface = super().mount(assets, html, lang, receive)
        self.surfaces[surface.id] = surface
        return surface

    def filled(self, html: str) -> str:
        return _SLOT.sub(lambda slot: self.filled(self.surfaces[slot[1]].drawn[0]), html)


class Documents:
    """`app` is the folder with this version's files."""

    def __init__(self) -> None:
        self._host = _Recorder()
        self._bodies = {
            (lang, name): (query, body)
            for lang in LANGUAGES
            for name, query, body in self._draw(lang)
        }

    def stylesheet(self) -> str:
        return "\n".join(file.read_text(encoding="utf-8") for file in self._host.styles)

    def all(self, app: str) -> Iterator[tuple[str, str]]:
        for lang, name in self._bodies:
            yield f"{lang}/{name}.html", self._document(lang, name, app, None)

    def index(self, app: str, settings: Mapping[str, object]) -> str:
        texts = {lang: _notices(lang) for lang in LANGUAGES}
        return self._document(FALLBACK, "start", app, {**settings, "texts": texts})

    def _draw(self, lang: str) -> Iterator[tuple[str, Query, str]]:
        app = App()
        app.mount(self._host)
        app.act("language", lang)
        for name, query in PAGES.items():
            app.go(**query)
            assert app.page
            yield name, query, _CLASSES.sub("", self._host.filled(app.page.html()))
        yield "summary", {}, _summary(lang)
        page = RulesPage(app)
        for book in explanations.BOOKS:
            for page.rule in explanations.rules(book):
                yield _name_of(page.rule), {"rule": page.rule}, _TRIMMINGS.sub("", page.html())

    def _document(self, lang: str, name: str, app: str, settings: object) -> str:
        query, body = self._bodies[lang, name]
        body = _LINK.sub(partial(self._link, lang), _CONTROL.sub("", body))
        heading = re.search(r"<h1.*?</h1>", body, re.S)
        title = [query.get("rule"), heading and Markup(heading[0]).striptags()]
        return _render(
            "document.html",
            lang,
            name=name,
            app=app,
            settings=settings,
            languages=LANGUAGES,
            address=href(**query, lang=lang),
            title=" · ".join(filter(None, [*title, say(lang, "app-name")])),
            body=Markup(re.sub(r"\n\s+", "\n", body)),
        )

    def _link(self, lang: str, link: re.Match[str]) -> str:
        """To a document where there is one, so that a search engine finds them all."""
        query = parse_query(unescape(link[1]))
        if query.get("game") == DEFAULT_GAME:
            del query["game"]
        pages = (name for name, one in PAGES.items() if one == query)
        name = _name_of(query["rule"]) if "rule" in query else next(pages, "")
        if (lang, name) in self._bodies:
            return f'href="{lang}/{name}.html"'
        return f'href="{link[1]}&amp;lang={lang}"'


def _name_of(rule: str) -> str:
    return rule.lower().replace(" ", "-")


def _summary(lang: str) -> str:
    sections = explanations.read_texts(Path(worksheets.__file__).with_name("summary-dcg.yaml"))
    text = partial(explanations.in_language, lang=lang)
    return _render("summary.html", lang, sections=sections, text=text)


def _notices(lang: str) -> dict[str, str]:
    buttons = {f"{name}-button": say(lang, f"site-{name}.button") for name in _OFFERS}
    return {name: say(lang, f"site-{name}") for name in (*_NOTICES, *_OFFERS)} | buttons


def _render(template: str, lang: str, /, **variables: object) -> str:
    found = environment(Path(__file__).parent).get_template(template)
    return found.render(lang=lang, t=partial(say, lang), **variables)
