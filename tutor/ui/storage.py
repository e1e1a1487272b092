"""The browser's localStorage, as a dictionary in the kernel."""

import secrets
import zlib
from collections.abc import Callable, Collection, Iterator, Mapping, MutableMapping
from dataclasses import dataclass, field

from tutor.ui.host import Seal

SEALED_KEYS = ("play-game",)
"""How the keys begin whose values hold hidden cards."""

Merge = Callable[[str | None, str | None, str | None], str | None]
"""From the value that two tabs began with, ours and theirs, the one to keep. None is no value."""


@dataclass
class _Unsaved:
    """The browser makes each write only if the key holds the value before it."""

    base: str | None
    writes: list[tuple[str, str | None]] = field(default_factory=list)
    """Each has an id and a value."""


class Storage(MutableMapping[str, str]):
    """Reads come from a copy. A write is on offer to the browser until the browser confirms it.

    Its values are users' input. Without `offer` there is no browser, and nothing to confirm.
    Inside, each value is as the browser holds it, and so may be sealed.
    """

    def __init__(self, offer: Callable[[dict[str, object]], None] | None = None) -> None:
        self.merges: dict[str, Merge] = {}
        """By key, for when another tab wrote first. Without one, our value replaces theirs."""
        self.seal: Seal | None = None
        self._offer = offer
        self._copy: dict[str, str] = {}
        self._unsaved: dict[str, _Unsaved] = {}

    def load(self, values: Mapping[str, str], saved: Collection[str] = ()) -> None:
        """Takes over what the browser holds, after the writes with the ids in `saved`."""
        self._forget(saved)
        ours, self._copy = self._copy, dict(values)
        overtaken = {
            key: self._unsaved.pop(key).base
            for key in list(self._unsaved)
            if self._unsaved[key].base != values.get(key)
        }
        for key in self._unsaved:
            self._hold(key, ours.get(key))
        for key, base in overtaken.items():
            three = [self._opened(key, one) for one in (base, ours.get(key), values.get(key))]
            merge = self.merges.get(key)
            self._write(key, merge(*three) if merge else three[1])
        self._publish()

    def confirm(self, saved: Collection[str]) -> None:
        self._forget(saved)
        self._publish()

    def shorten(self) -> None:
        """Offers only each key's last value, so that writes don't pile up before a full browser."""
        for unsaved in self._unsaved.values():
            del unsaved.writes[:-1]
        self._publish()

    def __getitem__(self, key: str) -> str:
        seal = self._seal_of(key)
        return seal.open(self._copy[key]) if seal else self._copy[key]

    def __setitem__(self, key: str, value: str) -> None:
        self._write(key, value)

    def __delitem__(self, key: str) -> None:
        if key not in self._copy:
            raise KeyError(key)
        self._write(key, None)

    def __iter__(self) -> Iterator[str]:
        return iter(self._copy)

    def __len__(self) -> int:
        return len(self._copy)

    def _write(self, key: str, value: str | None) -> None:
        if value == self.get(key):
            return
        before, seal = self._copy.get(key), self._seal_of(key)
        value = seal.close(value) if seal and value is not None else value
        self._hold(key, value)
        if self._offer:
            unsaved = self._unsaved.setdefault(key, _Unsaved(before))
            unsaved.writes.append((secrets.token_hex(8), value))
            self._publish()

    def _seal_of(self, key: str) -> Seal | None:
        return self.seal if key.startswith(SEALED_KEYS) else None

    def _opened(self, key: str, stored: str | None) -> str | None:
        seal = self._seal_of(key)
        return seal.open(stored) if seal and stored else stored

    def _hold(self, key: str, value: str | None) -> None:
        if value is None:
            self._copy.pop(key, None)
        else:
            self._copy[key] = value

    def _forget(self, saved: Collection[str]) -> None:
        for key, unsaved in list(self._unsaved.items()):
            while unsaved.writes and unsaved.writes[0][0] in saved:
                unsaved.base = unsaved.writes.pop(0)[1]
            if not unsaved.writes:
                del self._unsaved[key]

    def _publish(self) -> None:
        if self._offer:
            self._offer(
                {
                    key: {"base": checksum(unsaved.base), "writes": [*unsaved.writes]}
                    for key, unsaved in self._unsaved.items()
                }
            )


def checksum(value: str | None) -> int | None:
    """Names the value that a write replaces, which may be long and may not be sealed."""
    return None if value is None else zlib.crc32(value.encode("utf-16-le", "surrogatepass"))
