"""A screen's graph: lit as its steps run, or as the place where its question is answered."""

from typing import TYPE_CHECKING, Any

from markupsafe import Markup

from tutor.learn.graphs import deck_graph, flow_named
from tutor.learn.lessons.running import Run
from tutor.learn.lessons.screens import Screen
from tutor.learn.questions import Phrase, Question
from tutor.pictures import flows
from tutor.ui.panel import Event, Panel

if TYPE_CHECKING:
    from tutor.analysis.graphs.deck_graph import DeckGraph
    from tutor.ui.parts.lessons.panel import ScreenPanel


def question_picture(screen: Screen, lang: str, *, revealed: bool, key: str = "") -> Markup:
    """Nothing unless the screen asks on its graph. With a `key`, a flow's options are buttons."""
    question = screen.question
    if not (question and question.is_on_graph and screen.graph):
        return Markup()
    subject = question.ask.of[0].lower()
    if flow := flow_named(screen.graph, screen.game_kind):
        nodes = [str(one.facts["node"]) for one in question.options if isinstance(one, Phrase)]
        if revealed:
            return Markup(flows.flow_svg(flow, lang, now=nodes[question.right]))
        return Markup(flows.quiz_svg(flow, lang, subject, nodes if key else (), key))
    from tutor.pictures.evolution import graph_svg

    graph = deck_graph(screen.graph, screen.game_kind)
    best = graph.cheapest_climb(int(subject)) if revealed else None
    return Markup(graph_svg(graph, lang, best and best.numbers[-1], lit=best.steps if best else ()))


class ScreenGraph:
    def __init__(self, run: Run, name: str) -> None:
        self.run, self.name = run, name
        self.flow = flow_named(name, run.screen.game_kind)
        self.is_open = False
        self.route: list[str] = []
        """The cards of the deck's graph that the learner has tapped."""
        self.problem = ""
        """The message that says why the last tap didn't count."""

    @property
    def question(self) -> Question | None:
        question = self.run.screen.question
        return question if question and question.is_on_graph else None

    @property
    def cost(self) -> int:
        return sum(way.cost for way in self._deck.along(self.route) or ())

    @property
    def route_names(self) -> list[str]:
        return [self._deck.name(number) for number in self.route]

    def strip(self, view: Any) -> list[tuple[str, bool]]:
        """The messages of the lit node and its neighbours, for where the picture has no room."""
        if not self.flow:
            return []
        now = flows.current_node(self.flow, view)
        return flows.around(self.flow, now) if now or view.winner is None else []

    def picture(self, view: Any, lang: str, key: str) -> Markup:
        if self.flow and not self.question:
            return Markup(flows.flow_svg(self.flow, lang, now=flows.current_node(self.flow, view)))
        if self.flow or self.run.status == "wrong":
            revealed = self.run.status != "open"
            return question_picture(self.run.screen, lang, revealed=revealed, key=key)
        from tutor.pictures.evolution import graph_svg

        graph, route = self._deck, self.route
        if not self.question:
            return Markup(graph_svg(graph, lang, next(iter(route), None), "climb"))
        action = "climb" if self.run.status == "open" else None
        picked = next(reversed(route), None)
        return Markup(graph_svg(graph, lang, picked, action, graph.along(route)))

    def climb(self, number: str) -> None:
        """Adds a card to the route, or swaps it in. The asked level answers the question."""
        if self.flow or number not in self._deck.graph:
            return
        graph, question, self.problem = self._deck, self.question, ""
        if question is None:
            self.route = [] if self.route == [number] else [number]
            return
        if self.run.status != "open":
            return
        level = graph.level(number) or 0
        route = [*(one for one in self.route if (graph.level(one) or 0) < level), number]
        if route[0] not in graph.lowest() or graph.along(route) is None:
            self.problem = "lesson-graph.no-arrow" if self.route else "lesson-graph.from-the-top"
            return
        self.route = route
        if str(level) == question.ask.of[0]:
            best = graph.cheapest_climb(level)
            is_right = best is not None and best.cost == self.cost
            self.run.answer(question.right if is_right else self._nearest_wrong(question))

    def _nearest_wrong(self, question: Question) -> int:
        costs = {n: int(text) for n, text in enumerate(question.option_texts("en"))}
        del costs[question.right]
        return min(costs, key=lambda option: abs(costs[option] - self.cost))

    @property
    def _deck(self) -> "DeckGraph":
        return deck_graph(self.name, self.run.screen.game_kind)


class GraphBeside(Panel):
    """The whole picture, on a screen that is wide enough for it and the board."""

    def __init__(self, host: "ScreenPanel") -> None:
        super().__init__(host)
        self.host = host

    def html(self) -> str:
        graph = self.host.graph
        if graph is None or graph.question:
            return ""
        return graph.picture(self.host.board.playback.view(), self.lang, "")

    def on_climb(self, event: Event) -> None:
        self.host.note.act("climb", event.value)
