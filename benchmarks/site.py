"""The static site, beside bare Pyodide: `python -m benchmarks.site [ROUNDS]`. Linux only."""

import gzip
import io
import json
import shutil
import statistics
import sys
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright

from tests.browser.hands import HURRY, Taps, play_to_the_end
from tests.browser.static import PATH, Files, FileServer, build_site
from tutor.hosts.browser.building import pyodide

BARE_PAGE = """<script>
new Worker("bare.js", { type: "module" }).onmessage = () => (window.isReady = true);
</script>"""
BARE_WORKER = f"""import {{ loadPyodide }} from "./pyodide.mjs";
const python = await loadPyodide({{ lockFileContents: {json.dumps(pyodide.LOCK)} }});
postMessage(python.runPython("1 + 1"));"""
LESSON_IS_USABLE = "() => document.querySelector('#app .dt-board')?.offsetHeight"
# The longest that any action waited for the worker. The bot moves within the learner's action.
TIME_ANSWERS = """{
  const post = Worker.prototype.postMessage, asked = [];
  window.waits = [];
  Worker.prototype.postMessage = function (message) {
    if (message.kind === "start") this.addEventListener("message", ({ data }) => {
      if (data.kind === "news" && asked.length) waits.push(performance.now() - asked.shift());
    });
    if (message.kind === "action") asked.push(performance.now());
    post.call(this, message);
  };
}"""
sent = []


class CountedFiles(Files):
    """Notes each file's size as it is, and as it would be from a host that gzips text."""

    def copyfile(self, source, target):
        content = source.read()
        sent.append((self.path, content))
        super().copyfile(io.BytesIO(content), target)


def gzipped(content):
    return min(len(content), len(gzip.compress(content, 6)))


def chromium_processes(kind=""):
    children = psutil.Process().children(recursive=True)
    return [one for one in children if "chrom" in one.name() and kind in " ".join(one.cmdline())]


def cpu_seconds():
    return sum(sum(one.cpu_times()[:2]) for one in chromium_processes())


def tab_memory():
    """What its process shares with no other. Another Chromium on the machine lowers that."""
    return max(one.memory_full_info().uss for one in chromium_processes("--type=renderer"))


@contextmanager
def new_tab(playwright):
    """In a browser of its own, so that no compiled code is left from an earlier round."""
    path = shutil.which("chromium")
    with playwright.chromium.launch(executable_path=path, args=["--no-proxy-server"]) as browser:
        page = browser.new_page(reduced_motion="reduce", has_touch=True)
        page.set_default_timeout(180_000)
        page.wait_for_timeout(1000)
        yield page


def visit(playwright, url, is_ready):
    """Seconds on the clock and of CPU time, the files sent, and the tab's memory."""
    with new_tab(playwright) as page:
        sent.clear()
        cpu, start = cpu_seconds(), time.perf_counter()
        page.goto(url, wait_until="commit")
        page.wait_for_function(is_ready, polling=50)
        return time.perf_counter() - start, cpu_seconds() - cpu, list(sent), tab_memory()


def play(playwright, url):
    """The slowest answer in a game against the stronger bot, and then the tab's memory."""
    with new_tab(playwright) as page:
        page.add_init_script(TIME_ANSWERS + HURRY)
        page.goto(url + "?page=lessons")
        page.locator('#app .dt-nav a[href="?page=play"]').click()
        page.locator("[data-action=opponent]:not([data-value=person])").last.click()
        page.locator("[data-action=start]").click()
        page.locator(".dt-board").wait_for()
        page.evaluate("waits.length = 0")
        play_to_the_end(Taps(page))
        waits, at_once = page.evaluate("waits"), tab_memory()
        # Moves without a pause leave the browser no idle time to collect its garbage.
        page.context.new_cdp_session(page).send("HeapProfiler.collectGarbage")
        page.wait_for_timeout(2000)
        return waits, at_once, tab_memory()


def main(rounds):
    with tempfile.TemporaryDirectory() as root, sync_playwright() as playwright:
        site, bare = Path(root, PATH), Path(root, PATH + "-bare")
        build_site(site)
        shutil.copytree(pyodide.cache_folder(), bare, ignore=shutil.ignore_patterns("bytecode"))
        (bare / "index.html").write_text(BARE_PAGE)
        (bare / "bare.js").write_text(BARE_WORKER)
        whole = sum(gzipped(file.read_bytes()) for file in site.rglob("*") if file.is_file())
        print(f"the whole site, each file gzipped: {whole / 1e6:.2f} MB")
        with FileServer(root, CountedFiles) as files:
            pairs = [
                (
                    visit(playwright, files.url + "?lesson=table", LESSON_IS_USABLE),
                    visit(playwright, files.url[:-1] + "-bare/", "() => window.isReady"),
                )
                for _ in range(rounds)
            ]
            for index, name in enumerate(("on the clock", "of CPU time")):
                ours, theirs = (
                    statistics.median(one[index] for one in side)
                    for side in zip(*pairs, strict=True)
                )
                print(
                    f"first lesson {ours:.2f} s, bare {theirs:.2f} s {name}: {ours / theirs:.2f}×"
                )
            contents = [content for _, content in pairs[0][0][2]]
            plain, packed = sum(map(len, contents)), sum(map(gzipped, contents))
            print(f"until then: {packed / 1e6:.2f} MB, or {plain / 1e6:.2f} MB with no gzip")
            ours, theirs = (visited[3] / 1e6 for visited in pairs[0])
            print(f"the tab then: {ours:.0f} MB, bare {theirs:.0f} MB")
            waits, memory, kept = play(playwright, files.url)
        median, slowest = statistics.median(waits), max(waits)
        print(f"{len(waits)} answers: median {median:.0f} ms, slowest {slowest:.0f} ms")
        print(
            f"the tab after that game: {memory / 1e6:.0f} MB, {kept / 1e6:.0f} MB without garbage"
        )


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 5)
