"""The small values that a browser keeps, each under a key with its version."""

import json
from pathlib import Path

from bs4 import BeautifulSoup

from tutor.learn.progress import Progress
from tutor.ui.app import App
from tutor.ui.pages.play import first_times
from tutor.ui.pages.play.coach.panel import WARNINGS_KEY

SAMPLE = Path(__file__).parents[1] / "samples/settings-1.json"


def test_the_stored_sample_still_counts():
    app = App()
    app.storage.update(json.loads(SAMPLE.read_text()))
    app.act("hello", "?page=play")
    assert app.lang == "de"
    assert BeautifulSoup(app.page.html(), "html.parser").select("[data-action=every-step][checked]")
    assert Progress(app.storage).best_streak() == 7
    assert {WARNINGS_KEY, first_times.KEY} < set(app.storage)
