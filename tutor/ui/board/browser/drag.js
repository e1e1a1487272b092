// Carries a card with a finger or the mouse. A press that hardly moves stays a tap.

const SLACK = 8;
const DOUBLE_TAP_MS = 500;

/** Such cards follow their top card. */
const STACKED = "[data-pose=under], [data-pose=link]";

/**
 * @param {{ mat: HTMLElement, signal: AbortSignal, canDrag: (key: string) => boolean,
 *   lifted: (key: string) => void, moved: (key: string, under: string[]) => void,
 *   dropped: (key: string, under: string[], nodes: HTMLElement[]) => void }} board
 */
export function listen({ mat, signal, canDrag, lifted, moved, dropped }) {
  /** @type {{ nodes: HTMLElement[], key: string, home: string[], start: PointerEvent } | null} */
  let held = null;
  let isDragging = false;
  /** When the table was last tapped at a question. */
  let askedAt = -Infinity;

  /** @type {(event: PointerEvent) => string[]} Nothing, while the card is over its own place. */
  function under({ clientX, clientY }) {
    const keys = document.elementsFromPoint(clientX, clientY).flatMap((node) => {
      if (!(node instanceof HTMLElement) || held?.nodes.includes(node) || !mat.contains(node))
        return [];
      return [node.dataset.tap ?? node.dataset.drop ?? []].flat();
    });
    const isHome = keys.some((key) => held?.home.includes(key));
    const isFromHand = held?.home.some((key) => key.endsWith(".hand"));
    return isHome && (isFromHand || held?.home.includes(keys[0])) ? [] : keys;
  }

  /** @param {PointerEvent} event */
  function press(event) {
    const source = event.target instanceof Element && event.target.closest("[data-tap]");
    const key = source ? (source.dataset.tap ?? "") : "";
    isDragging = false;
    if (!source || !event.isPrimary || event.button || !canDrag(key)) return;
    const nodes = [source.querySelector("[data-place]") ?? source];
    let next = source.nextElementSibling;
    for (; next instanceof HTMLElement && next.matches(STACKED); next = next.nextElementSibling) {
      nodes.push(next);
    }
    held = { nodes, key, home: [key, source.dataset.in ?? key], start: event };
  }

  /** @param {PointerEvent} event */
  function move(event) {
    if (event.pointerId !== held?.start.pointerId) return;
    const [x, y] = [event.clientX - held.start.clientX, event.clientY - held.start.clientY];
    if (!isDragging && Math.hypot(x, y) < SLACK) return;
    if (!isDragging) {
      isDragging = true;
      held.nodes[0].classList.add("dt-board-carried");
      lifted(held.key);
    }
    for (const node of held.nodes) node.style.transform = `translate(${x}px, ${y}px)`;
    moved(held.key, under(event));
  }

  /** @param {PointerEvent} event */
  function release(event) {
    if (event.pointerId !== held?.start.pointerId) return;
    const [{ nodes, key }, keys] = [held, event.type === "pointerup" ? under(event) : []];
    held = null;
    if (!isDragging) return;
    nodes[0].classList.remove("dt-board-carried");
    dropped(key, keys, nodes);
  }

  /** @param {MouseEvent} event A mouse ends a drag with a click. The keyboard's has no detail. */
  function swallow(event) {
    if (!event.detail) return;
    // The second half of a double tap on a target would open its details, and so hold the move up.
    const isLate = event.timeStamp - askedAt < DOUBLE_TAP_MS && mat.closest("[data-state=steps]");
    if (isDragging || isLate) event.stopPropagation();
    else if (mat.closest("[data-state=asking]:not([data-sent])")) askedAt = event.timeStamp;
  }

  mat.addEventListener("pointerdown", press, { signal });
  mat.addEventListener("click", swallow, { signal, capture: true });
  addEventListener("pointermove", move, { signal });
  addEventListener("pointerup", release, { signal });
  addEventListener("pointercancel", release, { signal });
}
