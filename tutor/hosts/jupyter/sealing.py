"""Seals a kept game with a secret that stays on this computer, so that no browser can read it."""

import base64
import os
import secrets
import zlib
from contextlib import suppress
from functools import lru_cache
from hashlib import sha256
from typing import TYPE_CHECKING

from tutor.core.files.data_folder import data_folder

if TYPE_CHECKING:
    from cryptography.fernet import MultiFernet

MARK = "sealed-1:"
SECRET_FILE = "seal.key"
MOST_BYTES = 5_000_000
"""About all that a browser stores."""


class FolderSeal:
    def close(self, text: str) -> str:
        if text.startswith(MARK) or f'": "{MARK}' in text:
            return text  # Another secret's, maybe set aside. It must open with that one again.
        packed = zlib.compress(text.encode(errors="surrogatepass"))
        return MARK + _cipher(_secret()).encrypt(packed).decode()

    def open(self, stored: str) -> str:
        return _opened(stored, _secret()) if stored.startswith(MARK) else stored


def _secret() -> bytes:
    """Empty where none can be kept: a game must outlive this kernel, even with a known key."""
    file = data_folder() / SECRET_FILE
    with suppress(OSError):
        if not file.exists():
            file.parent.mkdir(parents=True, exist_ok=True)
            with open(file, "x", opener=lambda path, flags: os.open(path, flags, 0o600)) as new:
                new.write(secrets.token_hex(32))
    try:
        return file.read_bytes().strip()
    except OSError:
        return b""


@lru_cache(maxsize=2)
def _cipher(secret: bytes) -> "MultiFernet":
    from cryptography.fernet import Fernet, MultiFernet  # Most visitors keep no game.

    keys = (base64.urlsafe_b64encode(sha256(one).digest()) for one in (secret, b""))
    return MultiFernet(map(Fernet, keys))


@lru_cache(maxsize=32)
def _opened(stored: str, secret: bytes) -> str:
    from cryptography.fernet import InvalidToken

    try:
        packed = _cipher(secret).decrypt(stored.removeprefix(MARK))
        text = zlib.decompressobj().decompress(packed, MOST_BYTES)
        return text.decode(errors="surrogatepass")
    except (InvalidToken, ValueError, zlib.error):
        return stored
