"""A piece of screen: a template, the state that it shows, and handlers for its actions."""

import inspect
import logging
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar, Literal

from jinja2 import Template
from markupsafe import Markup

from tutor.core.errors import InputError
from tutor.language.catalogue import say, system_language
from tutor.language.narration import tell_error
from tutor.scenarios.games import GameKinds, installed_kinds
from tutor.ui.host import Assets, Host, Surface
from tutor.ui.storage import Storage
from tutor.ui.templating import environment

if TYPE_CHECKING:
    from tutor.cards.catalogue import Catalogue

MAX_INPUT_BYTES = 1_000_000

log = logging.getLogger("tutor.ui")
# A kernel's own stderr goes to the browser, and a traceback is not for learners.
log.addHandler(logging.StreamHandler(sys.__stderr__))
log.propagate = False


@dataclass(frozen=True)
class Event:
    """What the learner did. It comes from the browser, so trust none of it."""

    value: str = ""
    fields: Mapping[str, str] = field(default_factory=dict)
    content: bytes = b""


class Panel:
    """`data-action="pick"` calls `on_pick(event)`, and then the panel is drawn again.

    The template, stylesheets and script lie beside the module of the class that names them.
    """

    template: ClassVar[str]
    styles: ClassVar[tuple[str, ...]] = ()
    script: ClassVar[str | None] = None
    modules: ClassVar[tuple[str, ...]] = ()
    """More ES modules, which the script is handed by their names."""

    def __init__(self, parent: "Panel | None" = None, *, lang: str | None = None) -> None:
        self.parent = parent
        self._lang = lang or system_language()
        self._storage = Storage()
        self._host: Host | None = None
        self.surface: Surface | None = None

    def context(self) -> Mapping[str, object]:
        """The template's variables, besides `panel`, `lang`, `t` and `slot`."""
        return {}

    @property
    def lang(self) -> str:
        return self.parent.lang if self.parent else self._lang

    @property
    def storage(self) -> Storage:
        return self.parent.storage if self.parent else self._storage

    @property
    def kinds(self) -> GameKinds:
        """The outermost panel is where the app or a notebook's cell starts."""
        return self.parent.kinds if self.parent else installed_kinds()

    @property
    def catalogue(self) -> "Catalogue":
        return self.kinds.catalogue

    def t(self, message: str, /, **values: object) -> str:
        return say(self.lang, message, **values)

    @classmethod
    def compiled_template(cls) -> Template:
        file = _beside(cls, "template")[0]
        return environment(file.parent).get_template(file.name)

    def html(self) -> str:
        given = {"panel": self, "lang": self.lang, "t": self.t, "slot": self._slot}
        return self.compiled_template().render({**given, **self.context()})

    def mount(self, host: Host) -> Surface:
        """Shows the panel through `host`, unless it is shown. Those in its slots follow."""
        if self.surface is None:
            script = next(iter(_beside(type(self), "script")), None)
            styles, modules = _beside(type(self), "styles")[::-1], _beside(type(self), "modules")
            assets = Assets.around(styles, script, modules)
            self._host = host
            self.surface = host.mount(assets, self.html(), self.lang, self._receive)
        return self.surface

    def refresh(self) -> None:
        """Draws this panel and those in its slots again. Unchanged HTML is not sent."""
        if self.surface is not None:
            self.surface.draw(self.html(), self.lang)

    def act(self, action: str, value: str = "", content: bytes = b"", /, **fields: str) -> None:
        """Does what a click does, but lets exceptions through. Tests use it."""
        handler = getattr(self, "on_" + action.replace("-", "_"), None)
        if handler is not None:
            handler(Event(value, fields, content))

    def dispose(self) -> None:
        """Frees the surface of a panel that won't be shown again."""
        if self.surface is not None:
            self.surface.close()
            self._host = self.surface = None

    def go(self, /, **query: str) -> None:
        """Opens a page, as a link to `href(**query)` would."""
        if self.parent:
            self.parent.go(**query)

    def set_address(self, /, **query: str) -> None:
        """Says where a reload should return to. It opens nothing and adds no history entry."""
        if self.parent:
            self.parent.set_address(**query)

    def on_language(self, event: Event) -> None:
        self.switch_language(event.value)

    def switch_language(self, lang: str) -> None:
        if self.parent:
            self.parent.switch_language(lang)

    def notify(self, text: str, kind: Literal["info", "error", "failure"] = "info") -> None:
        if self.parent:
            self.parent.notify(text, kind)
        else:
            self.tell("notify", text=text, kind=kind)

    def download(self, name: str, content: str | bytes, media_type: str = "text/plain") -> None:
        data = content.encode() if isinstance(content, str) else content
        if self.surface is not None:
            self.surface.send({"do": "download", "name": name, "type": media_type}, [data])

    def tell(self, hook: str, **facts: object) -> None:
        """Calls a hook of the panel's script, if the panel is on screen."""
        if self.surface is not None:
            self.surface.send({"do": hook, **facts}, [])

    @contextmanager
    def politely(self) -> Iterator[None]:
        """Turns an exception into a notice: its own for bad input, an apology for our faults."""
        try:
            try:
                yield
            except InputError as error:
                self.notify(tell_error(error, self.lang), "error")
            except ConnectionError:  # The static site fetches some files when they are opened.
                self.notify(self.t("site-incomplete"), "error")
        except Exception:
            log.exception("%s failed", type(self).__name__)
            self.notify(self.t("app-failure"), "failure")

    def _receive(self, message: Any, content: bytes) -> None:
        with self.politely():
            value = str(message["value"])
            fields = {str(key): str(text) for key, text in message["fields"].items()}
            self._check_size(str(message["action"]), [value, content, *fields.values()])
            self.act(str(message["action"]), value, content, **fields)
        with self.politely():
            if self._redraws_after(str(message["action"])):
                self.refresh()

    def _redraws_after(self, action: str) -> bool:
        return True

    def _check_size(self, action: str, inputs: list[str | bytes]) -> None:
        if any(len(part) > MAX_INPUT_BYTES for part in inputs):
            raise InputError("app-too-big", kilobytes=MAX_INPUT_BYTES // 1000)

    def _slot(self, child: object) -> Markup:
        """The place of a child: another panel, or something of the host's own."""
        name = ""
        if isinstance(child, Panel):
            child.parent = self
            child.refresh()
            if self._host:
                name = child.mount(self._host).id
            else:
                child.html()  # Nothing shows it, but its faults must come up.
        elif self._host:
            name = self._host.embed(child, self.lang)
        return Markup('<div class="dt-slot" data-slot="{}"></div>').format(name)


def _beside(kind: type, attribute: str) -> list[Path]:
    """The files that `attribute` names in a class and its bases, the subclass's first."""
    files: list[Path] = []
    for base in kind.__mro__:
        named = vars(base).get(attribute) or ()
        names = [named] if isinstance(named, str) else reversed(named)
        files += [Path(inspect.getfile(base)).parent / name for name in names]
    return files
