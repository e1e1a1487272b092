"""The offer to load a card list, by download or from a file."""

from collections.abc import Callable, Mapping

from tutor.cards.lists.download import ADDRESSES, CAN_DOWNLOAD, download_card_list
from tutor.cards.lists.importing import import_list
from tutor.cards.lists.reading import MAX_BYTES, CardList, read_card_list
from tutor.core.errors import InputError
from tutor.core.files.data_folder import is_shared
from tutor.language.narration import tell_error
from tutor.ui.panel import Event, Panel


class CardListOffer(Panel):
    """`loaded` is called once the new cards are stored. A failure leaves the list as it was."""

    template = "card_list.html"
    script = "card_list.js"

    def __init__(self, parent: Panel, loaded: Callable[[], None]) -> None:
        super().__init__(parent)
        self.loaded = loaded
        self.downloading: str | None = None
        self.failed_source: str | None = None
        self.error: InputError | None = None
        self._received = bytearray()

    def context(self) -> Mapping[str, object]:
        return {
            "problem": self.error and tell_error(self.error, self.lang),
            "source": next(name for name in ADDRESSES if name != self.failed_source),
            "limit": MAX_BYTES,
            "shared": is_shared(),
            "can_download": CAN_DOWNLOAD,
            "addresses": ADDRESSES,
        }

    def on_download(self, event: Event) -> None:
        """Only announces it: the page can't change while the kernel waits for the server."""
        if CAN_DOWNLOAD and event.value in ADDRESSES:
            self.downloading, self.error = event.value, None

    def on_fetch(self, event: Event) -> None:
        if source := self.downloading:
            self.downloading = None
            self._store(lambda: download_card_list(source))
            self.failed_source = source if self.error else None

    def on_part(self, event: Event) -> None:
        """A file comes in parts, since one message may hold only 1 MB."""
        if event.value == "first":
            self._received = bytearray()
        if len(self._received) <= MAX_BYTES:
            self._received += event.content

    def on_whole(self, event: Event) -> None:
        content, self._received = bytes(self._received), bytearray()
        self._store(lambda: read_card_list(content))

    def on_too_large(self, event: Event) -> None:
        self.error = InputError("too-large", kilobytes=MAX_BYTES // 1000)

    def _store(self, read: Callable[[], CardList]) -> None:
        if is_shared():
            return
        try:
            card_list = read()
            rows, added, updated, total, set_aside = import_list(card_list)
        except InputError as error:
            self.error = error
            return
        self.error = None
        loaded = self.t("card-list-loaded", count=len(rows), skipped=len(card_list.skipped))
        news = [f"{loaded}.", self.t("cards-merged", added=added, updated=updated, total=total)]
        if set_aside:
            news.append(self.t("cards-set-aside", path=str(set_aside)))
        self.notify(" ".join(news))
        self.loaded()
