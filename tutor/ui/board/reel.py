"""The steps around the present one, as frames that the browser plays by itself."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache
from typing import Any, NamedTuple

from tutor.core.steps import Step
from tutor.pictures import flows
from tutor.ui.board.motions import motions
from tutor.ui.board.playback import Playback
from tutor.ui.board.privacy import NOBODY, Privacy
from tutor.ui.board.scene import Picture, Thing
from tutor.ui.board.supply import Part, data_part, markup_part

STEPS_BACK, STEPS_AHEAD = 8, 40


class Frame(NamedTuple):
    source: tuple[object, ...]
    """The step and, at the game's end, the question. It holds while they are the same objects."""
    view: Any
    picture: Picture
    part: Part
    letters: int


class Reel:
    """`draw` gives a step's picture, and `say` its sentence with its rule, and how long that is."""

    def __init__(
        self,
        playback: Playback,
        privacy: Privacy,
        draw: Callable[[Any, Step | None], Picture],
        say: Callable[[Step | None, int], tuple[Part | None, int]],
    ) -> None:
        self._playback, self._privacy, self._draw, self._say = playback, privacy, draw, say
        self._setting: object = None
        self._kept: dict[int, Frame] = {}
        self.frames: dict[int, Frame] = {}
        """By how many steps are shown."""

    def wind(self, setting: object) -> None:
        """`setting` is all else that the frames depend on, such as the language."""
        playback, privacy = self._playback, self._privacy
        if setting != self._setting:
            self._setting, self._kept = setting, {}
        shown = playback.shown
        first = shown if privacy.is_uncovered else max(0, shown - STEPS_BACK)
        self.frames = {}
        for number, frame in self._frames(first, min(playback.total, shown + STEPS_AHEAD)):
            if number > shown and privacy.covers_at(frame.view):
                break
            self.frames[number] = frame
            if number > shown and privacy.has_one_reader(self._step(number)):
                break
        self._kept = dict(self.frames)

    def _frames(self, first: int, last: int) -> Iterator[tuple[int, Frame]]:
        playback = self._playback
        views: Iterator[Any] | None = None
        before: Frame | None = None
        for number in range(first, last + 1):
            is_end = number == playback.total
            source = self._step(number), is_end and playback.table.match.decision
            frame = self._kept.get(number)
            if frame and all(a is b for a, b in zip(frame.source, source, strict=True)):
                views = None
            else:
                views = views or self._views(number)
                frame = self._frame(source, next(views), number, before)
            yield number, frame
            before = frame

    def _views(self, first: int) -> Iterator[Any]:
        table = self._playback.table
        table = replace(table, viewer=NOBODY) if self._privacy.is_covered else table
        return self._playback.views(table, first)

    def _step(self, number: int) -> Step | None:
        return self._playback.table.match.steps[number - 1] if number else None

    def _frame(
        self, source: tuple[object, ...], view: Any, number: int, before: Frame | None
    ) -> Frame:
        step = self._step(number)
        picture, (said, letters) = self._draw(view, step), self._say(step, number)
        flow = flows.current_flow(view)
        content = {
            "mat": markup_part(picture.mat),
            "things": data_part([_thing_part(thing) for thing in picture.things]),
            "abouts": data_part({key: markup_part(one) for key, one in picture.abouts.items()}),
            "lit": sorted(picture.lit),
            "arrow": picture.arrow,
            "clash": picture.clash,
            "splash": markup_part(picture.splash),
            "motions": motions(before.picture, picture) if before else [],
            "said": said,
            "flow": (flow, flows.current_node(flow, view)),
        }
        return Frame(source, view, picture, data_part(content), letters)


@lru_cache(maxsize=1024)
def _thing_part(thing: Thing) -> Part:
    drawn = {name: markup_part(getattr(thing, name)) for name in ("face", "badges", "about")}
    return data_part(thing._asdict() | drawn)
