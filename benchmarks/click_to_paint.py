"""A full board, beside a bare anywidget round trip: `python -m benchmarks.click_to_paint`."""

import shutil
import statistics
import tempfile
from contextlib import contextmanager
from pathlib import Path

import nbformat
from playwright.sync_api import sync_playwright

from tests.browser.servers import free_port, running, running_tutor

ROUNDS, BARE_CLICKS = 12, 16
BARE_WIDGET = """
import anywidget, traitlets
class Counter(anywidget.AnyWidget):
    _esm = '''export default { render({ model, el }) {
      el.innerHTML = '<button id="bare">0</button>';
      el.firstChild.onclick = () => model.send({});
      model.on("change:count", () => (el.firstChild.textContent = model.get("count")));
    } }'''
    count = traitlets.Int().tag(sync=True)
counter = Counter()
counter.on_msg(lambda *_: setattr(counter, "count", counter.count + 1))
counter
"""
FULL_BOARD = """
memory: 5
you:
  hand: [ST1-02, ST1-03, ST1-06, ST1-08, ST1-09, ST1-11, ST1-16]
  breeding: ST1-04/ST1-01
  trash: [ST1-13]
  battle: [ST1-07/ST1-03/ST1-01, ST1-05/ST1-02, ST1-06, ST1-10/ST1-08, ST1-12]
opponent:
  hand: [ST2-03, ST2-04, ST2-05, ST2-06, ST2-13]
  breeding: ST2-02/ST2-01
  trash: [ST2-16]
  battle: [ST2-08/ST2-06/ST2-03, ST2-05/ST2-02, ST2-04, ST2-10/ST2-09, ST2-12]
moves:
  - attack ST1-10 -> player
"""
CLICKS_BY_KIND = {
    "selecting": ["[data-number=ST1-08]", "[data-number=ST1-11]"] * 4,
    "stepping": [".dt-board-back"] * 4 + [".dt-board-next"] * 4,
}
# A new move each time would change the board, so each is taken back.
MOVES = [("ST1-02", "play"), ("ST1-07", "attack"), ("ST1-08", "digivolve")]
TARGETS = {"selecting": 1.5, "stepping": 1.5, "a move's motion": 2}
WITHOUT_TARGET = ("stepping in haste", "its first step")
# While anything moves, a click waits up to 17 ms for the next frame. The bare page never moves.
AT_REST = "Promise.allSettled(document.getAnimations().map((one) => one.finished)).then(() => {})"
# From the click until the frame with the change has been handed to the screen.
TIMED_CLICK = """async ([selector, watched]) => {
  await new Promise((resolve) => setTimeout(resolve, 150 + 17 * Math.random()));
  const everything = { subtree: true, attributes: true, childList: true, characterData: true };
  const root = document.querySelector(watched);
  const changed = new Promise((resolve, reject) => {
    const look = (_, observer) => resolve(observer.disconnect());
    new MutationObserver(look).observe(root, everything);
    setTimeout(reject, 10000);
  });
  const start = performance.now();
  document.querySelector(selector).click();
  await changed;
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return performance.now() - start;
}"""
# Until the first frame in which the card has left its place, and until the first step is shown.
TIMED_MOVE = """async ([button, card]) => {
  await new Promise((resolve) => setTimeout(resolve, 150 + 17 * Math.random()));
  const [root, node] = [".dt-board", card].map((one) => document.querySelector(one));
  const home = node.getBoundingClientRect();
  const painted = (look) => new Promise((resolve) => requestAnimationFrame(() => {
    const seen = look();
    setTimeout(() => resolve([seen, performance.now() - start]));
  }));
  async function motion() {
    const away = ({ x, y }) => Math.hypot(x - home.x, y - home.y) > 2;
    const [isAway, took] = await painted(() => away(node.getBoundingClientRect()));
    if (took > 10000) throw new Error("The card stays where it is");
    return isAway ? took : motion();
  }
  const step = new Promise((resolve) => {
    const look = (_, observer) => root.dataset.state === "steps" && resolve(observer.disconnect());
    new MutationObserver(look).observe(root, { attributes: true });
  }).then(async () => (await painted(() => {}))[1]);
  const start = performance.now();
  document.querySelector(button).click();
  return Promise.all([motion(), step]);
}"""


@contextmanager
def bare_widget(folder):
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    cells = [nbformat.v4.new_code_cell(BARE_WIDGET)]
    notebook = nbformat.v4.new_notebook(cells=cells, metadata={"kernelspec": kernel})
    nbformat.write(notebook, folder / "bare.ipynb")
    options = ["--no-browser", "--Voila.ip=127.0.0.1", f"--port={free_port()}"]
    with running(["-m", "voila", "bare.ipynb", *options], folder) as server:
        yield server


def timed_move(board, number, verb):
    card = f".dt-card[data-number={number}][data-tap]"
    board.click(f"{card}[data-ready]")
    board.evaluate(AT_REST)
    button = f"[data-verb={verb}]:not([data-refused])"
    took = board.evaluate(TIMED_MOVE, [button, f"{card}[data-selected]"])
    board.click(".dt-board-undo")
    board.wait_for_selector(".dt-board[data-state=asking]")
    return took


def measure():
    """Milliseconds for each click. The two take turns, so that other load hits both alike."""
    offline = ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"]
    times = {name: [] for name in ("bare anywidget", *TARGETS, *WITHOUT_TARGET)}
    with (
        tempfile.TemporaryDirectory() as folder,
        sync_playwright() as playwright,
        bare_widget(Path(folder)) as stock,
        running_tutor(Path(folder)) as tutor,
    ):
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=offline)
        bare, board = browser.new_page(), browser.new_page()
        bare.goto(stock.url)
        bare.wait_for_selector("#bare")
        board.goto(tutor.url + "?page=play")
        board.evaluate("localStorage['digimon-tutor:coach-warnings-1'] = 'no'")
        board.reload()
        file = {"name": "full.yaml", "mimeType": "text/plain", "buffer": FULL_BOARD.encode()}
        board.locator("input[type=file]").set_input_files(file)
        board.wait_for_selector(".dt-flow")
        for _ in range(ROUNDS):
            for _ in range(BARE_CLICKS):
                times["bare anywidget"].append(bare.evaluate(TIMED_CLICK, ["#bare", "#bare"]))
            for kind, selectors in CLICKS_BY_KIND.items():
                for selector in selectors:
                    board.evaluate(AT_REST)
                    times[kind].append(board.evaluate(TIMED_CLICK, [selector, ".dt-board"]))
            for selector in CLICKS_BY_KIND["stepping"]:
                took = board.evaluate(TIMED_CLICK, [selector, ".dt-board"])
                times["stepping in haste"].append(took)
            for number, verb in MOVES:
                motion, step = timed_move(board, number, verb)
                times["a move's motion"].append(motion)
                times["its first step"].append(step)
    return times


if __name__ == "__main__":
    results = {name: statistics.quantiles(times, n=20) for name, times in measure().items()}
    for name, cuts in results.items():
        ratio = cuts[-1] / results["bare anywidget"][-1]
        target = f", at most {TARGETS[name]}×" if name in TARGETS else ""
        times = f"median {cuts[9]:.0f} ms, 95th percentile {cuts[-1]:.0f} ms"
        print(f"{name:17} {times} ({ratio:.2f}×{target})")
