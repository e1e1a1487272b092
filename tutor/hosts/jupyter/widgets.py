"""The host in JupyterLab and Voilà: each panel is an anywidget."""

from pathlib import Path
from typing import Any

import anywidget
import ipywidgets
import traitlets

from tutor.hosts.jupyter.sealing import FolderSeal
from tutor.ui.cell import Cell
from tutor.ui.host import Assets, Receiver, Surface
from tutor.ui.panel import Panel

HERE = Path(__file__).parent


class Asset(ipywidgets.Widget):  # type: ignore[misc]
    """A script or stylesheet. It is a widget of its own so that it travels once per kernel."""

    text = traitlets.Unicode().tag(sync=True)


_assets: dict[Path, Asset] = {}


def asset_id(file: Path) -> str:
    file = file.resolve()
    if file not in _assets or _assets[file].comm is None:
        _assets[file] = Asset(text=file.read_text(encoding="utf-8"))
    return str(_assets[file].model_id)


class PanelWidget(anywidget.AnyWidget):
    """Shows HTML from the kernel, and reports what the learner does with it."""

    _esm = (HERE / "loader.js").read_text(encoding="utf-8")

    html = traitlets.Unicode().tag(sync=True)
    lang = traitlets.Unicode().tag(sync=True)
    unsaved = traitlets.Dict().tag(sync=True)
    modules = traitlets.Dict().tag(sync=True)
    styles = traitlets.List(traitlets.Unicode()).tag(sync=True)

    @property
    def id(self) -> str:
        return str(self.model_id)

    def draw(self, html: str, lang: str) -> None:
        self.lang = lang
        self.html = html

    def offer(self, unsaved: dict[str, object]) -> None:
        self.unsaved = unsaved

    def close(self) -> None:
        if self.comm is not None:
            self.layout.close()
        super().close()


class WidgetHost:
    seal = FolderSeal()

    def mount(self, assets: Assets, html: str, lang: str, receive: Receiver) -> PanelWidget:
        modules = {**assets.modules, "bridge": HERE / "bridge.js"}
        widget = PanelWidget(
            html=html,
            lang=lang,
            modules={name: asset_id(file) for name, file in modules.items()},
            styles=[asset_id(file) for file in (HERE / "lab.css", *assets.styles)],
        )
        widget.on_msg(lambda _, message, buffers: receive(message, b"".join(buffers)))
        return widget

    def embed(self, guest: Any, lang: str) -> str:
        if guest.has_trait("lang"):
            guest.lang = lang
        return str(guest.model_id)


def in_cell(panel: Panel) -> Surface:
    """An ipywidget to display or to compose, with the theme and the storage around the panel."""
    return Cell(panel).mount(WidgetHost())
