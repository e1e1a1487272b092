"""Where crawls begin: every page, and the states that lie too deep to be found from there."""

import json
from typing import NamedTuple

from tests.ui.crawl.screen import SAMPLES
from tutor.learn.drills.rounds import LENGTH
from tutor.scenarios.links import scenario_in
from tutor.ui.routes import routes


class Scene(NamedTuple):
    address: str
    presses: tuple[str, ...] = ()
    stored: tuple[tuple[str, str], ...] = ()
    whole_board: bool = False
    """Whether a board's menus, dialogs and timeline are pressed too, or only its moves."""
    depth: int = 2
    """Of the quick crawl. One is enough where the next press leads into another scene."""


def sample(name):
    return (SAMPLES / name).read_text(encoding="utf-8").strip()


_PROGRESS = (("progress", sample("progress-v1.json")), ("progress-damaged", "{"))
_GAME = (("play-game", sample("play-game-1.json")),)
_ANSWER = ("answer", "go-on")
_CLIMB = (*(f"climb ST4-{card}" for card in ("01", "03", "08", "09", "12")), "go-on")
_CONCEDE = ("open menu", "open concede", "concede")

SCENES = {name: Scene(f"page={name}", stored=_PROGRESS) for name in routes()} | {
    "a lesson's task": Scene("lesson=battles&screen=5", whole_board=True),
    "a lesson with tasks left open": Scene("lesson=turn&screen=7", _ANSWER, depth=1),
    "a question on a deck's graph": Scene("lesson=decks&screen=7", depth=1),
    "a finished lesson": Scene("lesson=decks", (*_ANSWER * 6, *_CLIMB), depth=1),
    "a finished round": Scene("page=drills&rules=", _ANSWER * LENGTH, depth=1),
    "a puzzle": Scene("puzzle=last-hit"),
    "a failed puzzle": Scene("puzzle=last-hit", ("act", "last"), depth=1),
    "a failed task": Scene("lesson=battles&screen=5", ("act", "last"), depth=1),
    "a guided game": Scene("page=guided", ("start ST1",), depth=1),
    "the placement quiz": Scene("page=lessons", ("quiz",)),
    "a conceded game": Scene("page=play", _CONCEDE, stored=_GAME, depth=1),
    "a game's review": Scene("page=play", (*_CONCEDE, "review"), stored=_GAME, depth=1),
    "a link with two branches": Scene(sample("link-branches-1.txt").removeprefix("?"), depth=1),
    "answers beside a card": Scene("page=rules&q=may Agumon block", depth=1),
    "a rule's example": Scene("rule=11-2"),
    "a kept game": Scene("page=play", stored=_GAME, whole_board=True),
    "an earlier game": Scene(
        "page=play", stored=tuple(json.loads(sample("earlier-1.json")).items()), depth=1
    ),
    "a deck that is being changed": Scene(
        "page=deck&change=1", stored=(("deck", sample("own-deck-v2.json")),), depth=1
    ),
    "cards noted at the table": Scene("page=table", stored=(("table", sample("table-2.json")),)),
    "two at one screen": Scene("page=play", ("opponent person", "start")),
    "Ultimate Battle": Scene("page=play&deck=UB", whole_board=True),
    "a link to a position": Scene(sample("link-1.txt").removeprefix("?"), depth=1),
}


def _reveal(stages):
    stages.lead("memory", 1)
    stages.reveal(stages.current().id)


CLASS_STAGES = {
    "the lobby": lambda stages: None,
    "a led question": lambda stages: stages.lead("memory", 1),
    "a led task": lambda stages: stages.lead("memory", 0),
    "a revealed answer": _reveal,
    "a position": lambda stages: stages.begin(
        "position", scenario=scenario_in(sample("link-1.txt"))
    ),
    "a lesson alone": lambda stages: stages.begin("alone", lesson="memory"),
    "working alone": lambda stages: stages.begin("alone"),
    "games": lambda stages: stages.begin("games"),
}
DEEPER_IN_CLASS = {("the lobby", "desk"), ("a position", "desk"), ("games", "desk")}
"""The quick crawl opens the teacher's dialogs only here, since other stages have the same."""
