// The keyboard's commands, and where its focus goes on.

/** @import { Find } from "./scene.d.ts" */

/** @type {Record<string, string>} */
const KEYS = { ArrowRight: "next", ArrowLeft: "back", Escape: "cancel" };
/** @type {Record<string, string>} Where the keyboard goes on in each state. */
const FOCUS = {
  steps: ".dt-board-next",
  asking: ".dt-board-mat button[data-ready]:not([inert])",
  "hand-over": ".dt-board-hand-over h2",
};

/**
 * @param {{ el: HTMLElement, find: Find, signal: AbortSignal, ownsPage: boolean,
 *   run: (command: string) => void }} board
 */
export function createKeys({ el, find, signal, ownsPage, run }) {
  let isUsed = false;

  /** @param {Element} target A page's only board also takes the keys that go to the page itself. */
  function isForUs(target) {
    if (el.contains(target)) return true;
    const isAround = ownsPage && target.contains(el) && el.checkVisibility();
    return isAround && document.querySelectorAll(".dt-board").length === 1;
  }

  /** @param {KeyboardEvent} event */
  function press(event) {
    const { target } = event;
    if (!(target instanceof Element && isForUs(target))) return;
    isUsed = true;
    if (target.closest("input, textarea, select, dialog")) return;
    if (event.altKey || event.ctrlKey || event.metaKey || !KEYS[event.key]) return;
    event.preventDefault();
    if (!el.contains(target)) find(".dt-board-console").focus({ preventScroll: true });
    run(KEYS[event.key]);
  }

  function point() {
    isUsed = false;
  }

  (ownsPage ? document.body : el).addEventListener("keydown", press, { signal });
  el.addEventListener("pointerdown", point, { signal });

  return {
    isUsed: () => isUsed,

    /** @type {(focused: Element, newState: string) => void} It must not fall out of the board. */
    keepFocus(focused, newState) {
      const isThere = focused.checkVisibility() && !focused.closest("[inert]");
      const isElsewhere =
        focused.closest("dialog, .dt-board-back") || focused.closest(".dt-panel") !== el;
      const leads = isUsed && newState && !(isThere && isElsewhere);
      const wanted = leads ? el.querySelector(FOCUS[newState] ?? ".dt-board-console") : null;
      if (wanted?.checkVisibility()) wanted.focus({ preventScroll: true });
      else if (!isThere) find(".dt-board-console").focus({ preventScroll: true });
    },
  };
}
