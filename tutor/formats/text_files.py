"""Text from the files that people save, whatever their editor made of it."""

import codecs
from pathlib import Path

from tutor.core.errors import InputError

_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)
_INVISIBLE = {0xA0: " ", 0x202F: " ", 0x2009: " ", 0x200B: None, 0xFEFF: None, 0x1A: None}


def read_file(path: Path, limit: int) -> str:
    """The text of a file of at most `limit` bytes."""
    try:
        with path.open("rb") as file:
            return decode(file.read(limit + 1), limit)
    except FileNotFoundError:
        raise InputError("no-file") from None
    except IsADirectoryError:
        raise InputError("is-folder") from None
    except OSError as error:
        raise InputError("unreadable-file", cause=error.strerror) from None


def decode(content: bytes | str, limit: int) -> str:
    """UTF-8, UTF-16 or Windows-1252 as text with plain spaces and line ends."""
    if len(content) > limit:
        raise InputError("too-large", kilobytes=limit // 1000)
    text = content if isinstance(content, str) else _decoded(content)
    if "\0" in text:
        raise InputError("not-text")
    return text.replace("\r\n", "\n").replace("\r", "\n").translate(_INVISIBLE)


def _decoded(content: bytes) -> str:
    encodings = [encoding for mark, encoding in _MARKS if content.startswith(mark)][:1]
    if not encodings and content.count(0) > len(content) // 3:
        encodings = ["utf-16-le" if content[0] else "utf-16-be"]
    for encoding in encodings or ["utf-8", "cp1252"]:
        try:
            return content.decode(encoding)
        except UnicodeDecodeError:
            continue
    raise InputError("not-text")
