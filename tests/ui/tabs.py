"""Tabs that share one localStorage, with no browser. `sync` does what frame.js does."""

from tests.ui.host import PlainHost
from tutor.ui.app import App
from tutor.ui.storage import checksum


class Browser:
    def __init__(self, stored=()):
        self.stored, self._saved = dict(stored), set()

    def tab(self, search="", lang="en", seal=None):
        """An app, which notes its notices in `notices`."""
        app = App()
        app.mount(PlainHost(seal))
        app.notices = []
        app.notify = lambda text, kind="info": app.notices.append(text)
        self.sync(app)
        app.act("hello", search, languages=lang)
        self.sync(app)
        return app

    def sync(self, *tabs):
        """Each in turn saves what it has written, and hears of what the others have."""
        for tab in tabs:
            self._report(tab)
            while tab.surface.unsaved:
                self._report(tab)

    def save(self, tab):
        """Makes the tab's writes, but doesn't tell it."""
        for key, change in tab.surface.unsaved.items():
            expected = change["base"]
            for name, value in change["writes"]:
                if name not in self._saved:
                    if checksum(self.stored.get(key)) != expected:
                        break
                    self.stored.pop(key, None)
                    if value is not None:
                        self.stored[key] = value
                    self._saved.add(name)
                expected = checksum(value)

    def _report(self, tab):
        self.save(tab)
        tab.act("storage", " ".join(self._saved), **self.stored)
