"""Opening the app, beside an empty notebook on stock Voilà: `python -m benchmarks.page_load`."""

import json
import shutil
import statistics
import sys
import tempfile
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import nbformat
from playwright.sync_api import sync_playwright

from tests.browser.servers import ByteCounter, free_port, running, running_tutor

ROUNDS = 5
# Long enough for the server to have the next kernel waiting.
REST_SECONDS = 3
STOCK_IS_READY = "window.jupyterapp?.restored.then(() => true)"


def visit(browser, url, is_ready):
    """Seconds and bytes for a first visit in a new profile, and bytes for a reload."""
    with ByteCounter(url) as counter, browser.new_context() as context:
        page = context.new_page()
        start = time.perf_counter()
        page.goto(counter.url, wait_until="commit")
        # This looks at every frame. Waiting for a selector looks only twice a second.
        page.wait_for_function(is_ready)
        seconds = time.perf_counter() - start
        page.wait_for_timeout(REST_SECONDS * 1000)
        first = counter.sent
        page.reload(wait_until="commit")
        page.wait_for_function(is_ready)
        page.wait_for_timeout(1000)
        again = counter.sent - first
        page.goto("about:blank")
    time.sleep(REST_SECONDS)
    return seconds, first, again


@contextmanager
def stock_voila(folder):
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    nbformat.write(nbformat.v4.new_notebook(metadata={"kernelspec": kernel}), folder / "e.ipynb")
    options = ["--no-browser", "--Voila.ip=127.0.0.1", f"--port={free_port()}"]
    with running(["-m", "voila", "e.ipynb", *options], folder) as server:
        yield server


def measure(query, selector):
    """The medians of `visit` for the baseline, and for the app until `selector` shows."""
    # The baseline asks a CDN for stylesheets. That fails at once, in the baseline's favour.
    offline = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]
    is_shown = f"document.querySelector({json.dumps(selector)})?.offsetHeight"
    with ExitStack() as stack:
        playwright = stack.enter_context(sync_playwright())
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=offline)

        def started(server, **settings):
            folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            return stack.enter_context(server(folder, **settings)).url

        pages = {
            "stock Voilà": (started(stock_voila), STOCK_IS_READY),
            "cold": (started(running_tutor, WAITING_KERNELS=0) + query, is_shown),
            "preheated": (started(running_tutor, WAITING_KERNELS=1) + query, is_shown),
        }
        time.sleep(REST_SECONDS)
        visits = {name: [] for name in pages}
        # They take turns, so that other load hits all alike.
        for _ in range(ROUNDS):
            for name, (url, is_ready) in pages.items():
                visits[name].append(visit(browser, url, is_ready))
    return {
        name: [statistics.median(column) for column in zip(*rows, strict=True)]
        for name, rows in visits.items()
    }


if __name__ == "__main__":
    results = measure(*(sys.argv[1:] or ["?lesson=table", ".dt-board[data-state]"]))
    base_seconds, base_bytes, _ = results["stock Voilà"]
    for name, (seconds, first, again) in results.items():
        print(
            f"{name:12} {seconds:.2f} s ({seconds / base_seconds:.2f}×), "
            f"{first / 1000:.0f} kB ({first / base_bytes:.2f}×), "
            f"reload {again / 1000:.0f} kB ({again / base_bytes:.3f}×)"
        )
