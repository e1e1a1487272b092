"""Gathers what Python finds in the browser: the package, and the libraries that it imports."""

import ast
import shutil
from collections.abc import Iterable, Iterator
from fnmatch import fnmatch
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

from tutor.core.files.documents import document_in
from tutor.core.files.parsed import seal
from tutor.core.files.resources import shipped
from tutor.language.catalogue import LANGUAGES, messages_in
from tutor.learn.course import yaml_files
from tutor.rulebook.explanations import texts_in

PACKAGE = Path(__file__).parents[3]
OWN_LESSONS = "own-lessons"

_NOT_FOR_BROWSERS = ("cli/*", "api/*", "hosts/*", "ui/pages/classroom/*", "_shipped/*", "*.d.ts")
_HOST = ("hosts/__init__.py", "hosts/browser/__init__.py", "hosts/browser/host.py")
_SERVER_LIBRARIES = {"anywidget", "IPython", "ipywidgets", "lunr", "nbformat", "psutil"}
_NOT_RUN = (
    *(
        "../*",
        "*.dist-info/*",
        "*/tests/*",
        "*/__pyinstaller/*",
        "pytz/zoneinfo/*",
        "babel/messages/*",
    ),
    *("*.pyc", "*.pyi", "*.so", "*.pyd", "*.dll", "*.dylib", "*.c", "*.h", "*.pxd", "*.libs/*"),
)
_PARSERS = {
    "_shipped/lessons/*.yaml": document_in,
    "scenarios/*.yaml": document_in,
    "rulebook/texts/*.yaml": texts_in,
    "learn/*.yaml": texts_in,
    "*.ftl": messages_in,
}


def gather(stage: Path, own_lessons: Path | None) -> list[metadata.Distribution]:
    """Fills `stage`, and gives the libraries that are in it."""
    files = dict(_own_files())
    for name, file in files.items():
        copy = _copy(file, stage / "tutor" / name)
        if parse := next((one for mask, one in _PARSERS.items() if fnmatch(name, mask)), None):
            seal(copy, parse, parse(file))
        if _matches(name, ("*.ftl", "_shipped/*", "rulebook/texts/*.yaml")):
            copy.write_bytes(b"")  # It is still listed, but no longer read.
    for file in yaml_files(own_lessons) if own_lessons else ():
        if own_lessons and file.is_file():
            _copy(file, stage / OWN_LESSONS / file.relative_to(own_lessons))
    libraries = _libraries(file for file in files.values() if file.suffix == ".py")
    for library in libraries:
        for path in library.files or ():
            if _is_run(path.as_posix()):
                _copy(Path(path.locate()), stage / path)
    return libraries


def licences(libraries: Iterable[metadata.Distribution]) -> Iterator[str]:
    for library in libraries:
        about = library.metadata
        terms = about.get_all("License-Expression") or about.get_all("License") or []
        yield " ".join([library.name, library.version, *terms])
        for path in library.files or ():
            if path.name.upper().startswith(("LICEN", "COPYING", "NOTICE")):
                yield path.read_text(encoding="utf-8")


def _own_files() -> Iterator[tuple[str, Path]]:
    for file in sorted(PACKAGE.rglob("*")):
        name = file.relative_to(PACKAGE).as_posix()
        is_wanted = name in _HOST or not _matches(name, (*_NOT_FOR_BROWSERS, "*__pycache__*"))
        if is_wanted and file.is_file():
            yield name, file
    for file in yaml_files(shipped("lessons")):
        yield f"_shipped/lessons/{file.relative_to(shipped('lessons')).as_posix()}", file


def _libraries(sources: Iterable[Path]) -> list[metadata.Distribution]:
    """Those that the sources import, and all that they require."""
    imported = {name for file in sources for name in _imports(file)} - {"tutor"}
    providers = metadata.packages_distributions()
    wanted = [
        one for name in sorted(imported - _SERVER_LIBRARIES) for one in providers.get(name, ())
    ]
    found: dict[str, metadata.Distribution] = {}
    for name in wanted:
        library = metadata.distribution(name)
        if library.name not in found:
            found[library.name] = library
            needs = map(Requirement, library.requires or ())
            wanted += [one.name for one in needs if not one.marker or one.marker.evaluate(_BROWSER)]
    return list(found.values())


_BROWSER = {"extra": "", "sys_platform": "emscripten", "platform_system": "Emscripten"}


def _imports(file: Path) -> Iterator[str]:
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
            yield node.module.partition(".")[0]


def _is_run(name: str) -> bool:
    if name.startswith("babel/locale-data/"):  # 30 MB, for a thousand languages.
        return Path(name).stem in ("root", *LANGUAGES)
    return not _matches(name, _NOT_RUN)


def _matches(name: str, masks: Iterable[str]) -> bool:
    return any(fnmatch(name, mask) for mask in masks)


def _copy(file: Path, copy: Path) -> Path:
    copy.parent.mkdir(parents=True, exist_ok=True)
    return Path(shutil.copyfile(file, copy))
