// The selected thing in words. On a phone they lie over the table, but only where that is free.

/** @import { Choice, Find, Frame, Rewind, Supply } from "./scene.d.ts" */

const MARGIN = 6;
const MARKER = "[data-previews] ~ *";
const NEEDED = `[data-selected], [data-target], [data-ready][aria-pressed], [data-previews] > *,
  .dt-board-arrow:not([hidden])`;

/** @param {{ find: Find, supply: Supply, choice: Choice, rewind: Rewind }} board */
export function createDetails({ find, supply, choice, rewind }) {
  const sheet = find(".dt-board-details");
  let isBeside = false;

  /** @param {string} selector What must stay in sight, besides the marker. */
  function freeBand(selector) {
    const mat = find(".dt-board-mat");
    const boxes = [...mat.querySelectorAll(`${selector}, ${MARKER}`)].map((node) =>
      node.getBoundingClientRect(),
    );
    const { top, bottom } = mat.getBoundingClientRect();
    const above = Math.min(bottom, ...boxes.map((box) => box.top)) - top;
    const below = bottom - Math.max(top, ...boxes.map((box) => box.bottom));
    return { side: above >= below ? "top" : "bottom", room: Math.max(above, below) - MARGIN };
  }

  /** @type {(selector: string, sizes: string[]) => boolean} */
  function fitsBeside(selector, sizes) {
    const { side, room } = freeBand(selector);
    sheet.dataset.side = side;
    return sizes.some((size) => {
      sheet.dataset.size = size;
      return sheet.scrollHeight + MARGIN <= room;
    });
  }

  /** All of it if that fits, or else the card's text alone. Otherwise it waits to be asked for. */
  function fit() {
    const isDeciding = !!(choice.own() || choice.pick());
    if (fitsBeside(isDeciding ? NEEDED : "[data-selected]", ["whole", "brief"])) return;
    if (isDeciding) sheet.dataset.size = "none";
    else if (!fitsBeside(MARKER, ["whole"])) sheet.dataset.size = "open";
  }

  return {
    /** The table has a new size, or its first. */
    measure() {
      isBeside = find(".dt-board-mat").offsetWidth < find(".dt-board").offsetWidth * 0.9;
    },

    /** @type {(frame: Frame, isAskedFor: boolean, isDragging: boolean) => void} */
    show(frame, isAskedFor, isDragging) {
      const [key, things] = [choice.selected(), supply.things(frame)];
      const thing = key ? things.find((one) => one.key === key || one.id === key) : undefined;
      /** @type {Record<string, string | undefined>} */
      const others = supply.data(frame.abouts);
      const about = thing?.about ?? others[key];
      sheet.toggleAttribute("hidden", !about);
      // Beside the table, only a card that lies out of sight needs its face once more.
      const needsFace = thing?.about && !(isBeside && thing.key);
      supply.fill(find(".dt-board-portrait"), needsFace ? thing.face : null);
      if (supply.fill(find(".dt-board-about"), about ?? null)) rewind(sheet);
      // Only now, so that a hidden card leaves nothing behind for the next player.
      if (!about) return;
      for (const card of sheet.querySelectorAll(".dt-board-spread [data-tap]")) {
        supply.fill(card, things.find(({ id }) => id === card.dataset.tap)?.face ?? null);
      }
      if (isAskedFor || isBeside) sheet.dataset.size = "open";
      else if (isDragging) sheet.dataset.size = "none";
      else fit();
    },
  };
}
