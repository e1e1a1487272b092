"""Kinds of question that are answered on a graph."""

from itertools import groupby, pairwise

from tutor.learn.graphs import deck_graph, flow_named
from tutor.learn.questions.both_games import a_number
from tutor.learn.questions.posing import MOST_OPTIONS, Found, Phrase, Played
from tutor.pictures import flows
from tutor.pictures.games import Flow
from tutor.scenarios.table import Table

PAYING_TO_DIGIVOLVE = "CR 8-1-3-2"


def next_node(played: Played) -> Found:
    """Where the moves lead from the node that `of` names."""
    from tutor.analysis.graphs.flow_graphs import flow_graph

    flow = flow_named(played.ask.graph, played.game_kind)
    if flow is None:
        raise played.error("question-needs-flow")
    graph, start = flow_graph(flow), played.subject.lower()
    if start not in graph:
        raise played.error("question-unknown-node", found=start[:40], known=", ".join(graph))
    right = next((b for a, b in pairwise(_walked(played, flow)) if a == start), None)
    if right is None:
        raise played.error("question-nothing-happens")
    others = [node for node in graph if node not in (start, right, "setup")]
    if not graph.has_edge(start, right):
        right = "same phase"  # The view names the phase itself, which goes on.
    played.chance.shuffle(others)
    offered = list(dict.fromkeys([right, *graph.succ[start], *others]))[:MOST_OPTIONS]
    options = {
        node: Phrase(graph.nodes[node]["message"], {"node": node})
        for node in graph
        if node in offered
    }
    facts = {"after": Phrase(graph.nodes[start]["message"])}
    rule = graph.edges[start, right]["rule"]
    return Found(facts, list(options.values()), options[right], None, rule)


def cheapest(played: Played) -> Found:
    """What the cheapest climb costs, from the deck's lowest level to the one that `of` names."""
    name = played.ask.graph
    if name is None or flow_named(name, played.game_kind):
        raise played.error("question-needs-deck")
    graph = deck_graph(name, played.game_kind)
    levels = {str(level): level for one in graph.graph if (level := graph.level(one))}
    level = levels.get(played.subject)
    line = graph.cheapest_climb(level) if level else None
    if line is None:
        raise played.error("question-no-climb", level=played.subject[:10])
    options = played.numbers(line.cost, [line.cost + 1], 1, range(100))
    return a_number(options, line.cost, None, PAYING_TO_DIGIVOLVE, level=level, deck=name)


def _walked(played: Played, flow: Flow) -> list[str]:
    """The nodes that the game passes through. Without moves, on its way to the first decision."""
    kind, first = played.game_kind, len(played.before.steps) if played.ask.moves else 0
    start = played.before.state if first else played.before.checkpoints[0].restore()
    views = [kind.view(start, 0), *(one.view for one in Table(kind, played.after).frames(first))]
    return [node for node, _ in groupby(flows.current_node(flow, view) for view in views) if node]
