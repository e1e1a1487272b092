"""Fetches a public card list."""

import sys
import time
from http import HTTPStatus
from http.client import HTTPException, HTTPResponse, IncompleteRead, InvalidURL
from importlib.metadata import version
from urllib.error import HTTPError, URLError
from urllib.request import Request, urlopen

from tutor.cards.lists.reading import MAX_BYTES, CardList, read_card_list
from tutor.core.errors import InputError

_GITHUB = "https://raw.githubusercontent.com"
ADDRESSES = {
    "takaotaku": f"{_GITHUB}/TakaOtaku/Digimon-Card-App/main"
    "/src/assets/cardlists/DigimonCards.json",
    # Pinned, because the file is internal to that project.
    "aegis": f"{_GITHUB}/vinicius3333/aegis-digimon-tcg/c5c186fa"
    "/packages/shared/src/cards/data/cards.json",
}
CAN_DOWNLOAD = sys.platform != "emscripten"
"""The static site asks no other host for anything."""
SILENCE_SECONDS = 20.0
TOTAL_SECONDS = 300.0


def download_card_list(source: str) -> CardList:
    """The list that has this name in `ADDRESSES`, or this address. Nothing is stored."""
    address = ADDRESSES.get(source.lower(), source)
    if not address.lower().startswith(("http://", "https://")):
        raise InputError("download-source", known=", ".join(ADDRESSES))
    body = _fetch(address)
    try:
        return read_card_list(body)
    except InputError:
        raise InputError("download-wrong-body") from None


def _fetch(address: str) -> bytes:
    try:
        agent = f"digimon-tutor/{version('digimon-tutor')}"
        request = Request(address, headers={"User-Agent": agent})
        with urlopen(request, timeout=SILENCE_SECONDS) as response:
            return _body(response)
    except InputError:
        raise
    except HTTPError as error:
        error.close()
        busy = error.code == HTTPStatus.TOO_MANY_REQUESTS
        raise InputError("download-busy" if busy else "download-status", code=error.code) from None
    except (ValueError, InvalidURL):
        raise InputError("download-source", known=", ".join(ADDRESSES)) from None
    except (OSError, HTTPException) as error:
        cause = error.reason if isinstance(error, URLError) else error
        if isinstance(cause, TimeoutError):
            raise InputError("download-timeout") from None
        if isinstance(cause, IncompleteRead | ConnectionResetError):
            raise InputError("download-cut-off") from None
        raise InputError("download-unreachable", cause=str(cause)[:100]) from None


def _body(response: HTTPResponse) -> bytes:
    deadline = time.monotonic() + TOTAL_SECONDS
    body = bytearray()
    while chunk := response.read1(1 << 16):
        body += chunk
        if len(body) > MAX_BYTES:
            raise InputError("too-large", kilobytes=MAX_BYTES // 1000)
        if time.monotonic() > deadline:
            raise InputError("download-timeout")
    if response.length:
        raise InputError("download-cut-off")
    return bytes(body)
