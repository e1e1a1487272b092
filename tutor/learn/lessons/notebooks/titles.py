"""What to call a teacher's notebooks in a list."""

import json
import re
from collections import Counter
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

MOST_BYTES = 5_000_000
LONGEST = 80
_HEADING = re.compile(r"^#{1,6} +(.+?)[ #]*$", re.MULTILINE)


def titles(notebooks: Mapping[str, Path]) -> dict[str, str]:
    """By path. The path stands in for a missing title, and tells equal ones apart."""
    found = {name: _title(file) for name, file in notebooks.items()}
    counts = Counter(found.values())

    def shown(name: str, title: str) -> str:
        path = name.rpartition(".")[0]
        return path if not title else title if counts[title] == 1 else f"{title} ({path})"

    return {name: shown(name, title) for name, title in found.items()}


def _title(file: Path) -> str:
    try:
        stat = file.stat()
        return _first_heading(file, stat.st_mtime_ns) if stat.st_size <= MOST_BYTES else ""
    except (OSError, ValueError, LookupError, TypeError, RecursionError):
        return ""


@lru_cache(maxsize=256)
def _first_heading(file: Path, _changed: int) -> str:
    cells = json.loads(file.read_bytes())["cells"]
    texts = ("".join(cell["source"]) for cell in cells if cell["cell_type"] == "markdown")
    heading = next(filter(None, map(_HEADING.search, texts)), None)
    return re.sub(r"[*`\\]", "", heading[1]).strip()[:LONGEST] if heading else ""
