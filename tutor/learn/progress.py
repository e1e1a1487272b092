"""What a learner has done and missed, rule by rule. It lives in a mapping such as localStorage."""

import json
from collections.abc import Callable, Iterable, MutableMapping
from dataclasses import replace
from datetime import UTC, datetime
from hashlib import sha256
from typing import Literal, get_args

from tutor.core.errors import InputError
from tutor.core.files.text_files import decode, unfenced
from tutor.learn.progress_record import (
    UNANSWERED,
    Kind,
    Record,
    Review,
    Standing,
    merged,
    read,
    stored,
    written,
)

KEY = "progress"
DAMAGED_KEY = "progress-damaged"
"""It, and each key that begins with it, holds one text that couldn't be read."""
STREAK_KEY = "drills-best-streak-1"
ROUND_KEY = "drills-round"
_SCREEN_KEYS = "lesson-screen-1-"
MAX_BYTES = 500_000
MAX_FILE_BYTES = 1_000_000
"""A file also carries what couldn't be read."""

Outcome = Literal["right", "passed", "missed"]
"""Of a lesson's screen: right at the first try, got through after a miss, or still to solve."""


class Progress:
    """Cheap to make. It reads the storage at each call, since another tab may have written."""

    def __init__(
        self,
        storage: MutableMapping[str, str],
        now: Callable[[], datetime] = lambda: datetime.now(UTC),
    ) -> None:
        self._storage, self._now = storage, now

    def record(self, rules: Iterable[str], *, right: bool, met: Iterable[str] = ()) -> None:
        """One answer. A rule enters the review schedule when it is first missed.

        Those in `met` only came up, and the answer counts neither for nor against them.
        """
        record = self._load()
        record.rules = dict.fromkeys(met, UNANSWERED) | record.rules
        for rule in dict.fromkeys(rules):
            was = record.rules.get(rule, UNANSWERED)
            review = _reviewed(was.review, right, self._now()) if was.review or not right else None
            record.rules[rule] = Standing(was.right + right, was.wrong + (not right), review)
        self._store(record)

    def finish(self, kind: Kind, name: str, stars: int | None = None) -> None:
        """A second go can only add stars."""
        record = self._load()
        record.done[kind].add(name)
        record.add(Record(stars={f"{kind}/{name}": stars} if stars else {}))
        self._store(record)

    def done(self, kind: Kind) -> set[str]:
        return self._load().done[kind]

    def stars(self, kind: Kind) -> dict[str, int]:
        kept, prefix = self._load().stars, f"{kind}/"
        return {key.removeprefix(prefix): kept[key] for key in kept if key.startswith(prefix)}

    def outcomes(self, lesson: str, screens: int) -> dict[int, Outcome]:
        """By screen, of a lesson that is begun and not finished."""
        kept = {n: self._storage.get(_screen_key(lesson, n)) for n in range(screens)}
        return {n: one for n in kept for one in get_args(Outcome) if kept[n] == one}

    def begun(self) -> set[str]:
        """The lessons that are begun and not finished."""
        keys = (key for key in self._storage if key.startswith(_SCREEN_KEYS))
        return {key.removeprefix(_SCREEN_KEYS).partition("/")[0] for key in keys}

    def keep_outcome(self, lesson: str, screen: int, outcome: Outcome) -> None:
        self._storage[_screen_key(lesson, screen)] = outcome

    def forget_outcomes(self, lesson: str, screens: int) -> None:
        for screen in range(screens):
            self._storage.pop(_screen_key(lesson, screen), None)

    def standings(self) -> dict[str, Standing]:
        return self._load().rules

    def due(self) -> list[str]:
        """The missed rules to review now, the longest overdue first."""
        now = self._now().timestamp()
        times = {rule: one.review.due for rule, one in self.standings().items() if one.review}
        return sorted((rule for rule in times if times[rule] <= now), key=times.__getitem__)

    @property
    def kept_round(self) -> str:
        """An unfinished round of drills, as `tutor.learn.drills.rounds` writes it."""
        return self._storage.get(ROUND_KEY, "")

    @kept_round.setter
    def kept_round(self, text: str) -> None:
        if text:
            self._storage[ROUND_KEY] = text
        else:
            self._storage.pop(ROUND_KEY, None)

    def best_streak(self) -> int:
        return _streak(self._storage.get(STREAK_KEY))

    def note_streak(self, length: int) -> None:
        self._storage[STREAK_KEY] = str(max(length, self.best_streak()))

    def unread(self) -> list[str]:
        """Stored progress that is damaged, or of a newer release. It is kept and exported."""
        return sorted(self._load().unread)

    def exported(self) -> str:
        return written(self._load())

    def take_in(self, content: bytes | str) -> None:
        """Adds a file to what is here."""
        record = self._load()
        record.add(read(unfenced(decode(content, MAX_FILE_BYTES))))
        self._store(record)

    def _load(self) -> Record:
        record = stored(self._storage.get(KEY))
        # Each is tried again: an older release may have set aside what this one reads.
        texts, record.unread = record.unread | self._set_aside(), set()
        for text in sorted(texts):
            record.add(stored(text))
        return record

    def _set_aside(self) -> set[str]:
        return {self._storage[key] for key in self._storage if key.startswith(DAMAGED_KEY)}

    def _store(self, record: Record) -> None:
        text = written(replace(record, unread=set()))
        if len(text) > MAX_BYTES:
            raise InputError("too-large", kilobytes=MAX_BYTES // 1000)
        for unread in sorted(record.unread - self._set_aside()):
            suffix = f"-{fingerprint([unread])}" if DAMAGED_KEY in self._storage else ""
            self._storage[DAMAGED_KEY + suffix] = unread
        self._storage[KEY] = text


def _streak(text: str | None) -> int:
    return int(text) if text and text.isdecimal() and len(text) < 10 else 0


def _longer_streak(_base: str | None, ours: str | None, theirs: str | None) -> str:
    return str(max(_streak(ours), _streak(theirs)))


MERGES = {KEY: merged, STREAK_KEY: _longer_streak}
"""By key, what to keep when two tabs wrote at once."""


def fingerprint(texts: list[str]) -> str:
    return sha256(json.dumps(texts).encode()).hexdigest()[:16]


def _screen_key(lesson: str, screen: int) -> str:
    """A key for each screen, so that two tabs in one lesson don't write over each other."""
    return f"{_SCREEN_KEYS}{lesson}/{screen}"


def _reviewed(was: Review | None, right: bool, now: datetime) -> Review:
    from fsrs import Card, Rating, Scheduler, State

    card = Card(card_id=0)
    if was:
        last, due = (datetime.fromtimestamp(time, UTC) for time in (was.last, was.due))
        card = Card(0, State(was.state), was.step, was.stability, was.difficulty, due, last)
        now = max(now, last)
    rating = Rating.Good if right else Rating.Again
    card, _ = Scheduler(maximum_interval=365, enable_fuzzing=False).review_card(card, rating, now)
    stability, difficulty = round(card.stability or 0, 4), round(card.difficulty or 0, 4)
    times = int(now.timestamp()), int(card.due.timestamp())
    return Review(card.state.value, card.step, stability, difficulty, *times)
