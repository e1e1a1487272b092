"""Puts the site together. docs/changing/site.md says what is in it."""

import base64
import gzip
import hashlib
import json
import re
import shutil
import subprocess
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from tutor.core.errors import InputError
from tutor.core.files.data_folder import HOME_VARIABLE
from tutor.hosts.browser.building import contents, pyodide
from tutor.hosts.browser.building.documents import PAGES, Documents
from tutor.language.catalogue import FALLBACK, LANGUAGES, say
from tutor.learn.course import FOLDER_VARIABLE
from tutor.ui.host import FRAME

HERE = Path(__file__).parent
WEB = HERE.parent / "web"
SERVICE_WORKER = "service-worker.js"
ICON_SIZES = (192, 512)

_APP_FOLDER = re.compile(r"app-[0-9a-f]{10}")
_ENV = {HOME_VARIABLE: "/data", FOLDER_VARIABLE: f"/app/{contents.OWN_LESSONS}"}
_OPTIONS = {"env": _ENV, "lockFileContents": pyodide.LOCK}
_ABOUT_PYODIDE = (
    f"Pyodide {pyodide.VERSION}: MPL-2.0, with CPython under the PSF License. "
    "Sources and licences: https://github.com/pyodide/pyodide"
)

Files = dict[str, bytes]


def write_site(folder: Path, lessons: Path | None, pyodide_copy: Path | None) -> None:
    """An earlier site in `folder` is replaced once the new one is ready. Other files stay."""
    _check(folder)
    node = pyodide.program("node")
    runtime = pyodide.pyodide_folder(pyodide_copy)
    with tempfile.TemporaryDirectory() as scratch:
        stage = Path(scratch)
        licences = contents.licences(contents.gather(stage, lessons))
        app = _files_in(stage, "tutor/ui/**/*.js", "tutor/ui/**/*.css")
        for name in app:
            (stage / name).unlink()
        _compile(node, runtime, stage)
        app |= _files_in(stage, "*.bin")
    documents = Documents()
    app |= _files_in(WEB, "*.js", "*.css", "*.png")
    worker = app.pop(SERVICE_WORKER)
    app |= {
        "python.bin": gzip.compress((runtime / "pyodide.asm.wasm").read_bytes(), mtime=0),
        # Not every host knows that .mjs is JavaScript.
        "pyodide.js": (runtime / "pyodide.mjs").read_bytes(),
        "pyodide.asm.js": (runtime / "pyodide.asm.mjs").read_bytes(),
        "pages.css": documents.stylesheet().encode() + app["site.css"],
        "icon.svg": (FRAME / "mascot.svg").read_bytes(),
    }
    sizes = {Path(name).stem: len(app[name]) for name in app if name.endswith(".bin")}
    settings = {"sizes": sizes, "bytes": sum(sizes.values()) - sizes["later"], **_OPTIONS}
    version = _version([*app.values(), worker, documents.index("", settings).encode()])
    site = {name: html.encode() for name, html in documents.all(version)}
    site |= {f"{version}/{name}": content for name, content in app.items()}
    site["licences.txt"] = "\n\n".join([_ABOUT_PYODIDE, *licences]).encode()
    site["manifest.json"] = _manifest(version)
    site[".nojekyll"] = b""
    site["index.html"] = documents.index(version, settings).encode()
    site[SERVICE_WORKER] = _listing(version, app) + worker
    _replace(folder, site, version)


def _check(folder: Path) -> None:
    visible = [entry.name for entry in folder.glob("*") if not entry.name.startswith(".")]
    if set(visible) - {"CNAME"} and not any(map(_APP_FOLDER.fullmatch, visible)):
        raise InputError("site-folder-in-use", folder=str(folder))
    folder.mkdir(parents=True, exist_ok=True)


def _compile(node: str, runtime: Path, stage: Path) -> None:
    cache = pyodide.cache_folder() / "bytecode"
    cache.mkdir(parents=True, exist_ok=True)
    script = HERE / "in_pyodide.mjs"
    command = [node, *map(str, (script, runtime.resolve(), stage, cache)), json.dumps(_OPTIONS)]
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        raise InputError("site-node-failed", cause=done.stderr.strip()[-1500:])


def _files_in(folder: Path, *masks: str) -> Files:
    found = sorted(file for mask in masks for file in folder.glob(mask) if file.is_file())
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in found}


def _version(parts: Iterable[bytes]) -> str:
    return f"app-{hashlib.sha256(b''.join(parts)).hexdigest()[:10]}"


def _manifest(version: str) -> bytes:
    icons = [
        {"src": f"{version}/icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in ICON_SIZES
    ]
    colours = dict.fromkeys(("background_color", "theme_color"), "#171a45")
    about = {"name": say(FALLBACK, "app-name"), "start_url": ".", "display": "standalone"}
    return json.dumps({**about, **colours, "icons": icons}).encode()


def _listing(version: str, app: Mapping[str, bytes]) -> bytes:
    """What the service worker keeps, each with its hash."""
    documents = [f"{lang}/{name}.html" for lang in LANGUAGES for name in (*PAGES, "summary")]
    files = dict.fromkeys(["", "manifest.json", *documents], "") | {
        f"{version}/{name}": f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"
        for name, content in app.items()
    }
    return f"Object.assign(self, {json.dumps({'VERSION': version, 'FILES': files})});\n".encode()


def _replace(folder: Path, site: Files, version: str) -> None:
    """In the order of `site`, which ends with the files that lead to the new version."""
    for name, content in site.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    for old in folder.iterdir():
        if _APP_FOLDER.fullmatch(old.name) and old.name != version:
            shutil.rmtree(old)
