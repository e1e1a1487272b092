"""A host with no widgets and no browser. A view is what a browser would hold of one panel."""

from dataclasses import dataclass, field
from itertools import count

_ids = count()


@dataclass(eq=False)
class View:
    host: "PlainHost"
    html: str
    """As last sent, so a panel that nobody drew again shows its old state."""
    receive: object
    id: str = field(default_factory=lambda: f"view-{next(_ids)}-")
    unsaved: dict = field(default_factory=dict)
    messages: list = field(default_factory=list)

    def draw(self, html, lang):
        self.html = html

    def offer(self, unsaved):
        self.unsaved = unsaved

    def send(self, message, buffers):
        self.messages.append((message, buffers))

    def close(self):
        del self.host.views[self.id]

    def press(self, action, value, fields, content=b""):
        self.receive({"action": action, "value": value, "fields": fields}, content)

    def child(self, slot):
        assert slot in self.host.views, "a slot is blank: its view is closed"
        return self.host.views[slot]


class PlainHost:
    def __init__(self, seal=None):
        self.views, self.seal = {}, seal

    def mount(self, assets, html, lang, receive):
        missing = [file for file in (*assets.styles, *assets.modules.values()) if not file.exists()]
        assert not missing
        view = View(self, html, receive)
        self.views[view.id] = view
        return view

    def embed(self, guest, lang):
        raise TypeError(f"{guest!r} is no panel")
