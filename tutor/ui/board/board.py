"""The part of a board that knows no game: the scene that it sends, and the moves that come back."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping
from typing import Any, ClassVar

from markupsafe import Markup

from tutor.core.decisions import Concede, Decision, Move
from tutor.core.errors import InputError
from tutor.core.match import DRAW
from tutor.core.steps import Refusal, Step
from tutor.pictures import flows
from tutor.rulebook.articles import article
from tutor.scenarios.table import Table, Told
from tutor.ui.board import pace
from tutor.ui.board.drawing import Drawing
from tutor.ui.board.offers import Offers
from tutor.ui.board.options import Options
from tutor.ui.board.player import StepPlayer, number_in
from tutor.ui.board.reel import Reel
from tutor.ui.board.rendering import render_once
from tutor.ui.board.scene import Action, Picture, Sight, named_in
from tutor.ui.board.scenes import scene_of
from tutor.ui.board.supply import Part, Supply, markup_part
from tutor.ui.board.why import Asking
from tutor.ui.panel import Event, Panel

_DIALOGS = ("menu", "timeline", "concede")
_LONG_ANSWER, _LONG_QUESTION = 70, 130
_LAYER = (
    *("supply", "layout", "flight", "layer", "reel", "marks"),
    *("choice", "tries", "drag", "keys", "dock", "details"),
)


class Board(StepPlayer, ABC):
    """A game's subclass draws the table and names the moves. `board_for` picks it."""

    template = "board.html"
    styles: ClassVar[tuple[str, ...]] = ("board.css", "cards.css", "why.css")
    script = "browser/board.js"
    modules = tuple(f"browser/{name}.js" for name in _LAYER)
    is_quick: ClassVar[bool] = False
    """Whether a move's steps share a few seconds between them."""

    def __init__(
        self, table: Table, parent: Panel | None = None, options: Options | None = None
    ) -> None:
        super().__init__(table, parent, options)
        self.dialog = ""
        self.rule = ""
        self.doubt: Told | None = None
        """The latest refusal, if it only says that the tutor can't tell."""
        self.tried: Action | None = None
        """The latest that the learner has tried, legal or not."""
        self.tries = 0
        """By this the browser knows that its latest try has been answered."""
        self.graphs_in_front = False
        self.ending_closed = False
        self.reel = Reel(self.playback, self.privacy, self._picture, self._sentence)
        self.why = Asking(self)
        self._supply = Supply()
        self._offers: tuple[object, Offers] | None = None
        self._then: Callable[[Decision], Move | None] | None = None
        self._graphs = Drawing(self)

    @abstractmethod
    def draw(self, sight: Sight) -> Picture:
        """From `sight.view` alone."""

    @abstractmethod
    def answers(self, decision: Decision, view: Any) -> list[Action]:
        """The buttons under the question while nothing is selected."""

    @abstractmethod
    def actions_for(self, key: str, decision: Decision, view: Any) -> list[Action]:
        """Those of a tapped thing, the forbidden ones too."""

    @abstractmethod
    def candidate_name(self, thing: int, view: Any) -> str:
        """What a thing that can be picked is called, without giving a hidden card away."""

    @abstractmethod
    def key_of(self, thing: int, view: Any) -> str | None:
        """None for a hidden card, whose id would give it away."""

    @abstractmethod
    def things_of(self, move: Move) -> tuple[int, ...]:
        """What it names on the table."""

    @abstractmethod
    def turn_begun(self, step: Step) -> int | None:
        """The number of the turn or round that starts with this step, for the timeline."""

    @abstractmethod
    def time_for(self, step: Step) -> int:
        """One of the times in `pace`."""

    def completed(self, move: Move, decision: Decision, view: Any) -> Move:
        """The move that a pick stands for."""
        return move

    def strays(
        self, key: str, taken: Collection[str], decision: Decision, view: Any
    ) -> Mapping[str, Action | Told]:
        """What a drop means on a key that no action has taken: a forbidden move, or a reason."""
        return {}

    def candidate_caption(self, thing: int, view: Any) -> str:
        """Where it lies. In the tray, it heads all that lie there."""
        return ""

    def question_text(self, decision: Decision) -> str:
        return question.text if (question := self.table.question) else ""

    def no_target(self, decision: Decision) -> Told:
        return Told(decision.rule, self.t("board-no-target"), self.lang)

    def tap_advice(self, decision: Decision) -> str:
        """With the question, where there are moves that only the table brings up."""
        return self.t("board-tip")

    def is_doubt(self, refusal: Refusal) -> bool:
        """Whether the move is held back for text that the tutor doesn't know, and not forbidden."""
        return False

    @property
    def names(self) -> tuple[str, str]:
        if self.options.names:
            return self.options.names
        if len(self.options.seats) == 2 and not self.table.open_cards:
            return self.t("board-player", number=1), self.t("board-player", number=2)
        you, other = self.t("board-you"), self.t("board-opponent")
        return (other, you) if self.table.viewer else (you, other)

    @property
    def offers(self) -> Offers | None:
        decision, table = self.asking, self.table
        if decision is None:
            return None
        setting = self._wind()
        if not self._offers or self._offers[0] != setting or self._offers[1][0] is not decision:
            frame = self.reel.frames[self.playback.shown]
            view, picture = frame.view, frame.picture
            keys = [one.key or one.id for one in picture.things if one.about] + [*picture.abouts]
            table.lang = self.lang
            found = Offers.collect(
                decision,
                self.answers(decision, view),
                dict.fromkeys(keys),
                lambda key: self.actions_for(key, decision, view),
                lambda key, taken: self.strays(key, taken, decision, view),
            )
            self._offers = setting, found
        return self._offers[1]

    @property
    def state(self) -> str:
        if self.hands_over_to is not None:
            return "hand-over"
        if self.asking:
            return "asking"
        return "over" if self.outcome else "steps" if self.playback.has_more else "waiting"

    @property
    def outcome(self) -> str:
        """Which end screen is due: "won", "lost", "drawn", "named", or none."""
        winner, seats = self.table.match.state.winner, self.options.seats
        if winner is None or self.playback.has_more:
            return ""
        if winner == DRAW:
            return "drawn"
        if len(seats) == 1:
            return "won" if winner in seats else "lost"
        return "won" if self.names[winner] == self.t("board-you") else "named"

    @property
    def hinted_move(self) -> Move | None:
        decision, text = self.asking, self.options.hint
        if decision is None or text is None:
            return None
        try:
            move = self.table.kind.move_for(text, self.table.match.state, decision)
        except InputError:
            return None
        return None if isinstance(move, Refusal) else move

    @property
    def can_concede(self) -> bool:
        """While the cards are covered, nobody has said who they are."""
        options, is_open = self.options, self.table.match.decision is not None
        allowed = options.concede and bool(options.seats) and not options.locked
        return allowed and is_open and not self.privacy.is_covered

    def holds(self) -> list[int | None]:
        """For each frame, how many milliseconds it stays. None where the board stops."""
        options, match, frames = self.options, self.table.match, self.reel.frames
        times = pace.holds(match, frames, self.time_for, is_quick=self.is_quick)
        is_for_reading = options.reading_pace and not options.seats

        def hold(number: int) -> int | None:
            if not number:
                return times[number]
            step = match.steps[number - 1]
            if self.stops_at_every_step or self.is_stop(step):
                return None
            is_read = is_for_reading and self.time_for(step) > pace.ROUTINE_MS
            return pace.reading_time(frames[number].letters) if is_read else times[number]

        return [hold(number) for number in frames]

    def is_stop(self, step: Step) -> bool:
        stops_at = self.options.stops_at
        return self.privacy.has_one_reader(step) or bool(stops_at and stops_at(step))

    def leave_moment(self) -> None:
        super().leave_moment()
        self.ending_closed = False

    def context(self) -> Mapping[str, object]:
        self._wind()
        offers, view = self.offers, self.reel.frames[self.playback.shown].view
        if self.options.graphs and flows.is_prepared():
            self._graphs.markup = _graphs(flows.flows_of(view), self.lang)
        wants_a_tap = offers and (offers.wants_a_tap or offers.decision.open_ended)
        question = self.question_text(offers.decision) if offers else ""
        return {
            "scene": self._supply.pack(scene_of(self)),
            "options": self.options,
            "playback": self.playback,
            "decision": offers and offers.decision,
            "question": question,
            "long": offers and _what_is_long(question, offers),
            "advice": self.tap_advice(offers.decision) if offers and wants_a_tap else "",
            "graphs": self._graphs if self.options.graphs else None,
            "graphs_are_ready": flows.is_prepared(),
            "answer": self.why.answer(),
            "near_miss": self.why.near_miss(),
            "article": article(self.rule, self.lang) if self.rule else None,
        }

    def timeline(self) -> tuple[dict[int, int | None], int, list[tuple[int, Told]]]:
        """The turns by their first step, the one on the board, and its steps by their number."""
        steps = self.table.match.steps[: self.playback.seen]
        turns: dict[int, int | None] = {0: None}
        turns |= {n: turn for n, step in enumerate(steps) if (turn := self.turn_begun(step))}
        starts = list(turns)
        part = max(0, sum(start < self.playback.shown for start in starts) - 1)
        end = [*starts, len(steps)][part + 1]
        return turns, part, [(n + 1, self.tell_step(steps[n])) for n in range(starts[part], end)]

    def dispose(self) -> None:
        self._graphs.dispose()
        super().dispose()

    def act(self, action: str, value: str = "", content: bytes = b"", /, **fields: str) -> None:
        self._supply.confirm(fields.get("has", ""))
        super().act(action, value, content, **fields)

    def on_lacks_parts(self, event: Event) -> None:
        self._supply.forget()

    def on_seen(self, event: Event) -> None:
        shown = number_in(event.value)
        self._wind()
        if shown in self.reel.frames and event.fields.get("cue") == str(self.playback.cue):
            assert shown is not None
            self.follow(shown)

    def on_tap(self, event: Event) -> None:
        if self.options.tapped:
            self.options.tapped(event.value[:40])

    def on_act(self, event: Event) -> None:
        offers, index = self._offers_for(event), number_in(event.value)
        if offers is None or index is None or index >= len(offers.actions):
            return
        action = offers.actions[index]
        if action.pick and not action.refusal:
            # By their places in the list, since a hidden card's id would give it away.
            places = map(number_in, event.fields.get("picked", "").split())
            by_place: dict[int | None, int] = dict(enumerate(action.pick.candidates))
            picked = tuple(dict.fromkeys(by_place[one] for one in places if one in by_place))
            move = self.completed(action.with_picked(picked), offers.decision, self.privacy.view())
            action = Action("", move, offers.decision.check(move))
        self._try(action, offers.decision)

    def on_drop(self, event: Event) -> None:
        """On something that is no target of any of the thing's actions."""
        offers, key, onto = self._offers_for(event), event.value, event.fields.get("onto", "")
        if offers is None or key not in offers.by_key:
            return
        meant = offers.strays.get(key, {}).get(onto) or self.no_target(offers.decision)
        if isinstance(meant, Action):
            self._try(meant, offers.decision)
        else:
            self.refusal = meant

    def on_concede(self, event: Event) -> None:
        match, seats = self.table.match, self.options.seats
        self.dialog = ""
        if self.can_concede and match.decision:
            move = Concede(self.table.viewer if self.table.viewer in seats else seats[0])
            self._try(Action("", move), match.decision)
            self.show_all()

    def on_rule(self, event: Event) -> None:
        self.rule = article(event.value[:40], self.lang).rule

    def on_close_rule(self, event: Event) -> None:
        self.rule = ""

    def on_why(self, event: Event) -> None:
        self.why.ask(event.value)

    def on_close_why(self, event: Event) -> None:
        self.why.question = None

    def on_open(self, event: Event) -> None:
        if event.value in _DIALOGS:
            self.dialog = event.value

    def on_close(self, event: Event) -> None:
        self.dialog = ""

    def on_jump(self, event: Event) -> None:
        self.dialog = ""
        self.on_seek(event)

    def on_replay(self, event: Event) -> None:
        self.on_jump(event)
        self.playing = True

    def on_other_line(self, event: Event) -> None:
        self.dialog = ""
        super().on_other_line(event)

    def on_language(self, event: Event) -> None:
        self.dialog = ""
        super().on_language(event)

    def on_load_graphs(self, event: Event) -> None:
        flows.prepare()

    def on_graphs(self, event: Event) -> None:
        self.dialog, self.graphs_in_front = "", not self.graphs_in_front

    def on_close_ending(self, event: Event) -> None:
        self.ending_closed = True

    def _offers_for(self, event: Event) -> Offers | None:
        """None for a tap on an outdated picture."""
        self.tries += 1
        return self.offers if event.fields.get("for") == str(self.moment) else None

    def _try(self, action: Action, decision: Decision) -> None:
        self.table.lang, self.tried, self.refusal = self.lang, action, None
        self._then = action.then
        text = self.table.kind.text_for(action.move, self.table.match.state, decision)
        if action.refusal:
            why = self.table.tell(action.refusal)
            self.doubt = why if self.is_doubt(action.refusal) else None
            self.refuse(text, why)
        elif self.options.allows(text):
            self.play(text)

    def _after_rewind(self) -> None:
        self._then = None
        super()._after_rewind()

    def _announce(self) -> None:
        if self._then and (decision := self.asking):
            move, self._then = self._then(decision), None
            if move and not decision.check(move):
                self.tried = Action("", move)
                text = self.table.kind.text_for(move, self.table.match.state, decision)
                if self.options.allows(text):
                    self._make(text)
                    self.leave_moment()
        super()._announce()

    def _wind(self) -> object:
        table = self.table
        table.lang = self.lang
        self.playback.keep_within_game()
        self.privacy.cover_if_due()
        seen_by = table.viewer, table.open_cards, self.privacy.is_covered
        setting = self.lang, self.names, self.options.locked, seen_by
        self.reel.wind(setting)
        return setting

    def _picture(self, view: Any, step: Step | None) -> Picture:
        table, step = self.table, step and self.privacy.step(step)
        facts = tuple(step.event.facts.values()) if step else ()
        named = frozenset(named_in(facts, None if table.open_cards else table.viewer))
        return self.draw(Sight(view, step, table.viewer, self.names, self.lang, named))

    def _sentence(self, step: Step | None, number: int) -> tuple[Part | None, int]:
        if step is None:
            return None, 0
        told = self.tell_step(step)
        said = render_once("said.html", self.lang, text=told.text, rule=told.rule, number=number)
        return markup_part(said), len(told.text)


def _what_is_long(question: str, offers: Offers) -> str:
    """On a phone it gets the console's whole width."""
    if offers.decision.open_ended:
        return ""
    answers = (offers.actions[number] for number in offers.answers)
    if any(len(one.label + one.note) > _LONG_ANSWER for one in answers):
        return "answers"
    return "question" if len(question) > _LONG_QUESTION else ""


def _graphs(names: Iterable[str], lang: str) -> Markup:
    """All of the game's graphs, unlit: the script shows and lights the one that is due."""
    holder = Markup('<div class="dt-board-graph" data-flow="{}">{}</div>')
    return Markup().join(holder.format(flow, flows.flow_svg(flow, lang, "rule")) for flow in names)
