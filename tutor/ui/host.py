"""All that a panel asks of what shows it. frame/host.d.ts is the same for the browser's side."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

FRAME = Path(__file__).parent / "frame"

Receiver = Callable[[Any, bytes], None]
"""Takes a browser's message, unchecked, and the bytes that came with it."""


@dataclass(frozen=True)
class Assets:
    """The files that the browser needs before it draws a panel. Many panels name the same ones."""

    styles: Sequence[Path]
    """In the order of the cascade."""
    modules: Mapping[str, Path]
    """ES modules with no imports. The host hands them all, by name, to `panel`'s `render`."""

    @staticmethod
    def around(styles: Sequence[Path], script: Path | None, more: Sequence[Path]) -> "Assets":
        """A panel's own, with the frame's."""
        modules = {name: FRAME / f"{name}.js" for name in ("panel", "morph", "actions", "services")}
        own = {file.stem: file for file in more} | ({"script": script} if script else {})
        return Assets([FRAME / "theme.css", *styles], modules | own)


class Surface(Protocol):
    """A mounted panel. Its HTML and its offer are state, so they outlive a dead line."""

    @property
    def id(self) -> str:
        """What a slot names it by. It is never used again."""

    def draw(self, html: str, lang: str) -> None:
        """Unchanged HTML is not sent."""

    def offer(self, unsaved: dict[str, object]) -> None:
        """The writes that the browser's storage has yet to confirm."""

    def send(self, message: dict[str, object], buffers: list[bytes]) -> None:
        """It is lost where nothing shows the surface."""

    def close(self) -> None:
        """Afterwards no message reaches the panel."""


class Seal(Protocol):
    """Makes a stored value unreadable for the browser that keeps it."""

    def close(self, text: str) -> str: ...

    def open(self, stored: str) -> str:
        """What isn't sealed, or not by this seal, comes back as it is."""


class Host(Protocol):
    @property
    def seal(self) -> Seal | None: ...

    def mount(self, assets: Assets, html: str, lang: str, receive: Receiver) -> Surface: ...

    def embed(self, guest: Any, lang: str) -> str:
        """The id for a slot that holds something of the host's own, such as an ipywidget."""
