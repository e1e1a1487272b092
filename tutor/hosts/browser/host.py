"""The host's half in Pyodide. web/worker.js calls it, and web/surfaces.js is the other half."""

import base64
import json
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

from tutor.ui.app import App
from tutor.ui.host import Assets, Receiver
from tutor.ui.routes import routes

_ROOT = Path(__file__).parents[3]


@dataclass
class WorkerSurface:
    host: "WorkerHost"
    id: str
    drawn: tuple[str, str]

    def draw(self, html: str, lang: str) -> None:
        if (html, lang) != self.drawn:
            self.drawn = html, lang
            self._post("change", state={"html": html, "lang": lang})

    def offer(self, unsaved: dict[str, object]) -> None:
        self._post("change", state={"unsaved": unsaved})

    def send(self, message: dict[str, object], buffers: list[bytes]) -> None:
        encoded = [base64.b64encode(buffer).decode() for buffer in buffers]
        self._post("message", message=message, buffers=encoded)

    def close(self) -> None:
        self.host.receivers.pop(self.id, None)
        self._post("close")

    def _post(self, kind: str, **facts: object) -> None:
        self.host.outbox.append({"kind": kind, "id": self.id, **facts})


@dataclass
class WorkerHost:
    """Each call gives all that came of it, as JSON, so that the page changes at once."""

    receivers: dict[str, Receiver] = field(default_factory=dict)
    outbox: list[dict[str, object]] = field(default_factory=list)
    _ids: "count[int]" = field(default_factory=count)
    seal: None = None
    """The whole game is in the browser anyway."""

    def start(self) -> str:
        surface = App().mount(self)
        self.outbox.append({"kind": "show", "id": surface.id})
        return self._news()

    def deliver(self, surface: str, action: str, content: bytes = b"") -> str:
        if surface in self.receivers:
            self.receivers[surface](json.loads(action), content)
        return self._news()

    def warm_up(self) -> None:
        """While the learner reads the start page, for the page that its big button leads to."""
        routes()["lessons"].load().prepare()

    def mount(self, assets: Assets, html: str, lang: str, receive: Receiver) -> WorkerSurface:
        surface = WorkerSurface(self, str(next(self._ids)), (html, lang))
        self.receivers[surface.id] = receive
        self.outbox.append(
            {
                "kind": "mount",
                "id": surface.id,
                "state": {"html": html, "lang": lang, "unsaved": {}},
                "styles": [_address(file) for file in assets.styles],
                "modules": {name: _address(file) for name, file in assets.modules.items()},
            }
        )
        return surface

    def embed(self, guest: Any, lang: str) -> str:
        raise TypeError(f"{guest!r} is no panel, and the site has nothing else to show")

    def _news(self) -> str:
        news, self.outbox = self.outbox, []
        return json.dumps(news, ensure_ascii=False)


def _address(file: Path) -> str:
    return file.resolve().relative_to(_ROOT).as_posix()
