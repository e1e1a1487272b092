// Says on each card and place why it stands out, and lights the graph.

/** @import { Choice, Find, Frame } from "./scene.d.ts" */

const MARKED = "[data-tap], [data-drop=lanes]";

/** @param {Find} find A search of the whole table would go through every stroke of every card. */
const markable = (find) => [
  ...find(".dt-board-places").querySelectorAll(MARKED),
  .../** @type {HTMLElement[]} */ ([...find(".dt-board-cards").children]).filter(
    ({ inert }) => !inert,
  ),
  ...find(".dt-board-tray").querySelectorAll(MARKED),
];

/**
 * @param {Find} find
 * @param {{ choice: Choice, lit: string[], hinted: string[], aimed: string[] }} reasons
 */
export function mark(find, { choice, lit, hinted, aimed }) {
  const [pick, picked, targets] = [choice.pick(), choice.picked(), choice.targets()];
  const candidates = pick?.candidates ?? [];
  const acting = choice.own() ? [] : (choice.offers()?.ready ?? []);
  const ready = pick ? candidates.map(({ key }) => key) : acting;
  const pointed = [...hinted, ...candidates.filter((one) => one.isHinted).map(({ key }) => key)];
  for (const node of markable(find)) {
    const { tap, drop, number, name } = node.dataset;
    const key = tap ?? drop ?? "";
    const flags = {
      ready: ready.includes(key),
      target: targets.includes(key),
      aimed: aimed.includes(key),
      lit: lit.includes(key) || key === choice.source(),
      selected: key === choice.selected(),
      hinted: !!tap && [key, number, name].some((one) => one && pointed.includes(one)),
      drags: choice.canDrag(key),
    };
    const place = picked.indexOf(key) + 1;
    for (const [flag, isSet] of Object.entries(flags)) node.toggleAttribute(`data-${flag}`, isSet);
    if (place) node.dataset.picked = pick?.isOrdered && pick.most > 1 ? String(place) : "✓";
    else delete node.dataset.picked;
    if (!(node instanceof HTMLButtonElement)) continue;
    const isPressed =
      pick && flags.ready ? place > 0 : flags.selected || (flags.ready ? false : null);
    if (node.ariaPressed !== (isPressed?.toString() ?? null)) {
      node.ariaPressed = isPressed?.toString() ?? null;
    }
  }
}

/** @type {(board: HTMLElement, flow: Frame["flow"]) => void} Redrawing it would take too long. */
export function lightGraph(board, [shows, now]) {
  for (const graph of board.querySelectorAll(".dt-board-graph")) {
    if (!graph.toggleAttribute("data-shown", graph.dataset.flow === shows)) continue;
    for (const node of graph.querySelectorAll(`.now, [data-node="${now}"]`)) {
      const isNow = node.dataset.node === now;
      if (node.classList.contains("now") === isNow) continue;
      node.ariaCurrent = node.classList.toggle("now", isNow) ? "step" : null;
    }
  }
}
