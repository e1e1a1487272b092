"""Compiles what is in /app, tries it, and packs it with the standard library. It runs in Pyodide.

It writes the three packs into /app, and index.bin, which says where each file is in them.
"""

import sys

AT_START = set(sys.modules)
"""What Pyodide itself needs."""

# ruff: noqa: E402
import gzip
import hashlib
import json
import marshal
import zipfile
from collections import defaultdict
from collections.abc import Callable
from fnmatch import fnmatch
from functools import cache, partial
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from typing import Any

from compression import zstd  # type: ignore[import-not-found]  # Pyodide has Python 3.14.

STANDARD_LIBRARY = next(path for path in sys.path if path.endswith(".zip"))
NO_USE = {
    *("_pyrepl", "bdb", "doctest", "ftplib", "imaplib", "mailbox", "pdb", "pickletools", "poplib"),
    *("pydoc", "smtplib", "unittest", "wsgiref", "xmlrpc"),
    *("cProfile", "compileall", "modulefinder", "profile", "pstats", "socketserver", "trace"),
    *("optparse", "plistlib", "wave"),
}
"""Of the standard library, without a terminal or a socket."""
WHEN_OPENED = (
    *("tutor/cards/compiler/*", "tutor/cards/shipped/*", "tutor/rulebook/texts/index.json"),
    *("tutor/rulebook/texts/questions/*", "tutor/learn/drills/*", "tutor/learn/puzzles/*"),
    *("tutor/learn/worksheets/*", "tutor/classroom/*", "tutor/sandbox/*", "tutor/ultimate/*"),
    *(f"tutor/ui/pages/{page}/*" for page in ("cards", "deck", "drills", "paper", "puzzles")),
    *(f"tutor/ui/pages/{page}/*" for page in ("play", "rules", "sandbox", "table")),
)
"""Like a library's files, these come first only if a lesson opens them. The rest of ours does."""
APP, CACHE = Path("/app"), Path("/cache")


def remembered(key: bytes, make: Callable[[], bytes]) -> bytes:
    kept = CACHE / hashlib.blake2b(key, digest_size=16).hexdigest()
    if not kept.exists():
        draft = kept.with_suffix(f".{id(key)}")
        draft.write_bytes(make())
        draft.replace(kept)
    return kept.read_bytes()


def replace_by_bytecode(file: Path) -> None:
    # Our own asserts and docstrings stay. A library's are a third of its size.
    level = 0 if file.is_relative_to(APP / "tutor") else 2
    source = file.read_bytes()
    code = remembered(
        f"{file} {level}".encode() + source,
        lambda: marshal.dumps(
            compile(source, str(file), "exec", dont_inherit=True, optimize=level)
        ),
    )
    file.with_suffix(".pyc").write_bytes(MAGIC_NUMBER + bytes(12) + code)
    file.unlink()


def seal_templates() -> None:
    import jinja2

    from tutor.core.files.parsed import seal
    from tutor.ui import templating

    maker = jinja2.__version__.encode() + Path(templating.__file__).read_bytes()
    for file in templating.UI.rglob("*.html"):
        key = maker + bytes(file) + file.read_bytes()
        seal(file, templating.code_in, remembered(key, partial(templating.code_in, file)))
        file.write_bytes(b"")


def open_a_lesson() -> None:
    from tutor.hosts.browser.host import WorkerHost
    from tutor.language.catalogue import LANGUAGES
    from tutor.learn.course import course
    from tutor.ui.app import App

    lesson = next(iter(course().lessons.values()))
    for lang in LANGUAGES:
        app = App()
        app.mount(WorkerHost())
        app.act("hello", f"?lang={lang}")
        for screen in range(len(lesson.screens)):
            app.go(lesson=lesson.id, screen=str(screen + 1))


def open_every_page() -> None:
    """A library that Pyodide can't run fails the build, and not a learner."""
    from tutor.ui.app import App
    from tutor.ui.routes import routes

    for name in routes():
        App().show({"page": name})


def add_standard_library() -> None:
    """What no page has imported stays source, which is smaller."""
    with zipfile.ZipFile(STANDARD_LIBRARY) as library:
        library.extractall(APP)
    for file in list(APP.rglob("*.py")):
        name = ".".join(file.relative_to(APP).with_suffix("").parts).removesuffix(".__init__")
        if name in sys.modules:
            replace_by_bytecode(file)


def write_packs(for_lessons: set[str], opened: set[str]) -> None:
    """A pack is a row of Zstandard frames, and a frame a row of files."""
    groups: dict[tuple[str, str], list[str]] = defaultdict(list)
    for file in sorted(APP.rglob("*"), key=lambda file: (file.suffix, file)):
        name = file.relative_to(APP).as_posix()
        if file.is_file() and (pack := pack_of(name, for_lessons, opened)):
            groups[pack, room_of(name) if pack == "later" else ""].append(name)
    packs: dict[str, bytes] = defaultdict(bytes)
    index = []
    for (pack, _), names in groups.items():
        files = {name: (APP / name).read_bytes() for name in names}
        content, start = b"".join(files.values()), len(packs[pack])
        compress = partial(compressed, content)
        packs[pack] += compress() if pack == "first" else remembered(content, compress)
        sizes = {name: len(one) for name, one in files.items()}
        index.append({"pack": pack, "start": start, "end": len(packs[pack]), "files": sizes})
    for pack, content in packs.items():
        (APP / f"{pack}.bin").write_bytes(content)
    (APP / "index.bin").write_bytes(gzip.compress(json.dumps(index).encode(), mtime=0))


def pack_of(name: str, for_lessons: set[str], opened: set[str]) -> str | None:
    modules = modules_of(name)
    is_code = name.endswith((".py", ".pyc"))
    if is_code and AT_START.issuperset(modules):
        return "boot"
    if f"{APP}/{name}" in opened or (is_code and for_lessons.issuperset(modules)):
        return "first"
    if name.startswith("tutor/"):
        return "later" if any(fnmatch(name, mask) for mask in WHEN_OPENED) else "first"
    is_useless = modules and modules[0] in NO_USE and modules[0] not in sys.modules
    return None if is_useless else "later"


def room_of(name: str) -> str:
    """Files that are opened together share a frame, since a frame is unpacked whole."""
    parts = name.split("/")
    if parts[0] == "tutor":
        return "cards" if parts[1] == "cards" else "tutor"
    return "source" if name.endswith(".py") else "networkx" if parts[0] == "networkx" else "other"


def modules_of(name: str) -> list[str]:
    """Those that are imported before this file is used, from the outside in."""
    path = Path(name)
    modules = [folder for folder in path.parents[-2::-1] if is_package(folder)]
    if path.suffix in (".py", ".pyc") and path.stem != "__init__":
        modules.append(path.with_suffix(""))
    return [".".join(module.parts) for module in modules]


@cache
def is_package(folder: Path) -> bool:
    return any((APP / folder).glob("__init__.py*"))


def compressed(pack: bytes) -> bytes:
    setting = zstd.CompressionParameter
    return bytes(
        zstd.compress(pack, options={setting.compression_level: 17, setting.checksum_flag: 1})
    )


def main() -> None:
    for file in list(APP.rglob("*.py")):
        replace_by_bytecode(file)
    sys.path.insert(0, str(APP))
    noted: dict[str, set[str]] = {"import": set(), "open": set()}

    def note(event: str, facts: tuple[Any, ...]) -> None:
        if event in noted:
            noted[event].add(str(facts[0]))

    sys.addaudithook(note)
    seal_templates()
    noted["open"].clear()
    open_a_lesson()
    # An import that fails counts too: PyYAML tries its C parser.
    for_lessons, opened = {*sys.modules, *noted["import"]}, set(noted["open"])
    open_every_page()
    add_standard_library()
    write_packs(for_lessons, opened)


if __name__ == "__main__":
    main()
