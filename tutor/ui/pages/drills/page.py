"""Drills: a choice of what to practise, the standings, and the rounds."""

from collections.abc import Mapping

from tutor.learn.course import course
from tutor.learn.drills import rounds
from tutor.learn.drills.choosing import (
    MAX_FILTER_LENGTH,
    TOPICS,
    fresh_seed,
    patterns_for,
    read_rules,
)
from tutor.learn.progress import Progress
from tutor.learn.progress_record import UNANSWERED
from tutor.rulebook.articles import article
from tutor.rulebook.explanations import exists, keywords
from tutor.ui.pages.drills.panel import RoundPanel
from tutor.ui.panel import Event, Panel
from tutor.ui.parts.lessons.unread import UnreadNotice
from tutor.ui.routes import Page, Query

_LOOKS = {
    "turn": ("undo", "blue"),
    "breeding": ("M12 3c4 0 7 7 7 11a7 7 0 01-14 0c0-4 3-11 7-11z", "green"),
    "digivolving": ("upload", "yellow"),
    "options": ("cards", "purple"),
    "attacks": ("shield", "red"),
    "effects": ("star", "blue"),
    "keywords": ("book", "black"),
    "ultimate": ("flag", "green"),
}


class DrillsPage(Page):
    styles = ("../../parts/lessons/lesson.css", "page.css")
    inside: RoundPanel | None = None

    def __init__(self, parent: Panel | None = None, *, lang: str | None = None) -> None:
        super().__init__(parent, lang=lang)
        self.unread = UnreadNotice(self)

    def open(self, query: Query) -> None:
        progress, rules = Progress(self.storage), read_rules(query.get("rules", ""))
        kept = rounds.unfinished(progress)
        played = None
        if kept and _leads_to(kept, query, rules):
            played = kept
        elif "review" in query:
            played = rounds.review(progress.due(), fresh_seed(), progress)
        elif "drill" in query or "rules" in query:
            played = rounds.practice(rules, fresh_seed(), progress, query.get("drill"))
        self._show(played)

    def context(self) -> Mapping[str, object]:
        if self.inside:
            return {}
        progress = Progress(self.storage)
        standings = {
            rule: one
            for rule, one in progress.standings().items()
            if exists(rule) and one != UNANSWERED
        }
        due = [rule for rule in progress.due() if rule in standings]
        drilled = rounds.reviewable(due, progress)
        weakest_first = sorted(
            standings,
            key=lambda rule: (rule not in due, standings[rule].right - standings[rule].wrong),
        )
        return {
            "length": rounds.LENGTH,
            "best": progress.best_streak(),
            "topics": [(topic, rules, *_LOOKS[topic]) for topic, rules in TOPICS.items()],
            "keywords": sorted(name for name, rule in keywords().items() if patterns_for([rule])),
            "longest_filter": MAX_FILTER_LENGTH,
            "due": due,
            "drilled": drilled,
            "review_length": rounds.review_length(drilled),
            "kept": rounds.unfinished(progress),
            "standings": [
                (
                    article(rule, self.lang),
                    standings[rule],
                    self._way_to(rule, rule not in due or rule in drilled),
                )
                for rule in weakest_first
            ],
        }

    def on_start(self, event: Event) -> None:
        self.go(page="drills", rules=",".join(read_rules(event.fields.get("rules", ""))))

    def on_again(self, event: Event) -> None:
        if self.inside:
            last = self.inside.round
            played = rounds.practice(
                read_rules(",".join(last.plan.rules)), fresh_seed(), last.progress
            )
            played.plan.streak = last.plan.streak
            self._show(played)

    def on_review(self, event: Event) -> None:
        if self.inside:
            last = self.inside.round
            self._show(rounds.review(last.missed_rules, fresh_seed(), last.progress))

    def _way_to(self, rule: str, may_drill: bool) -> tuple[str, dict[str, str]]:
        """The best place to practise a rule, and its address."""
        if may_drill and patterns_for([rule]):
            return "drill", {"page": "drills", "rules": rule}
        lesson = course().lesson_for(rule)
        return ("lesson", {"lesson": lesson.id}) if lesson else ("rule", {"rule": rule})

    def _show(self, played: rounds.Round | None) -> None:
        old, self.inside = self.inside, RoundPanel(self, played) if played else None
        if old:
            self.refresh()  # First, or the page would be blank in between.
            old.dispose()


def _leads_to(kept: rounds.Round, query: Query, rules: tuple[str, ...]) -> bool:
    if "review" in query or kept.plan.reviewed:
        return "review" in query and bool(kept.plan.reviewed)
    if "drill" in query:
        return query["drill"] == kept.drill.seed
    return "rules" in query and list(rules) == kept.plan.rules
