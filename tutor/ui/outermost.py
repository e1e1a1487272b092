"""What the app and a notebook cell have in common: they face the browser."""

from tutor.learn.progress import MERGES
from tutor.ui.host import Host, Surface
from tutor.ui.panel import Event, Panel
from tutor.ui.routes import Page, Query, parse_query, route_for
from tutor.ui.storage import Storage


class Outermost(Panel):
    """Holds the language, the storage and the visited pages for all panels inside it."""

    script = "frame/frame.js"

    def __init__(self, *, lang: str | None = None) -> None:
        super().__init__(lang=lang)
        self._storage = Storage(self._offer)
        self._storage.merges.update(MERGES)
        self._visited: dict[str, Page] = {}
        self._storage_works = True
        self.page: Page | None = None
        self.page_name = ""

    def mount(self, host: Host) -> Surface:
        self._storage.seal = host.seal
        return super().mount(host)

    def show(self, query: Query) -> None:
        route = route_for(query)
        if route.name not in self._visited:
            self._visited[route.name] = route.load()(self)
        page = self._visited[route.name]
        page.open(query)
        # Drawn here, so that a page that fails to draw never becomes the current one.
        self._slot(page)
        self.page, self.page_name = page, route.name

    def on_follow(self, event: Event) -> None:
        self.go(**parse_query(event.value))

    def on_storage(self, event: Event) -> None:
        before = dict(self.storage)
        self.storage.load(event.fields, saved=event.value.split())
        if self.page and dict(self.storage) != before:
            self.page.catch_up()

    def on_storage_saved(self, event: Event) -> None:
        self.storage.confirm(event.value.split())

    def on_storage_failed(self, event: Event) -> None:
        self.storage.shorten()
        if self._storage_works:
            self._storage_works = False
            self.notify(self.t("app-storage-failed"), "error")

    def _offer(self, unsaved: dict[str, object]) -> None:
        if self.surface is not None:
            self.surface.offer(unsaved)

    def _redraws_after(self, action: str) -> bool:
        return action != "storage-saved"

    def _check_size(self, action: str, inputs: list[str | bytes]) -> None:
        # The browser limits its storage, and refusing it would lose the learner's progress.
        if action != "storage":
            super()._check_size(action, inputs)
