// Draws a panel's HTML, and fills its slots.

/** @import { Modules, Send, Surface } from "./host.d.ts" */

const LONGEST_STILL_MS = 3000;
const STEADY_SLOT = "[data-steady] > [data-slot]";

/**
 * Shows the copy of what was there until `holder` is drawn, with all panels inside it.
 * @type {(still: NodeList, slot: HTMLElement, holder: HTMLElement) => void}
 */
function standIn(still, slot, holder) {
  slot.append(...still);
  slot.inert = true;
  const until = performance.now() + LONGEST_STILL_MS;
  const swap = () => {
    const slots = [holder, ...holder.querySelectorAll("[data-slot]")];
    const isDrawn = slots.every((one) => one.querySelector(".dt-panel"));
    if (!isDrawn && performance.now() < until) return void requestAnimationFrame(swap);
    slot.inert = false;
    slot.replaceChildren(holder);
  };
  swap();
}

/** @type {(surface: Surface, modules: Modules) => void} */
export function render(surface, modules) {
  const { morph, actions, services, script } = modules;
  const { el, signal } = surface;
  el.classList.add("dt-panel");
  /** @type {Send} */
  const send = (action, value = "", fields = {}, buffers = []) =>
    surface.send({ action, value: String(value), fields }, buffers);
  /** @param {Element} node */
  const owns = (node) => node.closest(".dt-panel") === el;
  /** @param {string} selector */
  const own = (selector) => [...el.querySelectorAll(selector)].filter(owns);
  const hooks = script?.default({ el, send, signal, surface, modules }) ?? {};
  /** @type {Map<HTMLElement, Promise<() => void>>} */
  const children = new Map();
  const seen = new WeakSet();

  /** @param {Map<HTMLElement | null, NodeList>} stills */
  function fillSlots(stills) {
    const slots = own("[data-slot]");
    for (const [slot, filled] of children) {
      if (slots.includes(slot)) continue;
      children.delete(slot);
      filled.then((remove) => remove());
    }
    for (const slot of slots) {
      if (children.has(slot)) continue;
      // Morphing may have turned the steady parent into something else.
      const still = slot.matches(STEADY_SLOT) && stills.get(slot.parentElement);
      const holder = still ? document.createElement("div") : slot;
      children.set(slot, surface.fill(holder, slot.dataset.slot ?? ""));
      if (still) standIn(still, slot, holder);
    }
  }

  /** Copies of the slots that `html` replaces, by their `data-steady` parent. @param {string} html */
  function stillsBefore(html) {
    const going = own(STEADY_SLOT).filter(
      (slot) => !html.includes(`data-slot="${slot.dataset.slot}"`),
    );
    return new Map(going.map((slot) => [slot.parentElement, slot.cloneNode(true).childNodes]));
  }

  // Dialogs, focus and timers wait until the panel is in the document.
  function startNewElements() {
    if (signal.aborted) return;
    if (!el.isConnected) return void requestAnimationFrame(startNewElements);
    el.dispatchEvent(new Event("dt-drawn", { bubbles: true }));
    for (const node of own("dialog[data-close], [data-autofocus], [data-after]")) {
      if (seen.has(node)) continue;
      seen.add(node);
      if (node instanceof HTMLDialogElement) node.showModal();
      // In a notebook, focus stays with the cell that is being typed in.
      if (node.matches("[data-autofocus]") && (surface.ownsPage || hadFocus)) node.focus();
      if (node.matches("[data-after]")) {
        const fire = () => node.isConnected && send(node.dataset.action ?? "", node.dataset.value);
        setTimeout(fire, Number(node.dataset.after));
      }
    }
  }

  let hadFocus = false;
  function draw() {
    hadFocus = el.contains(document.activeElement);
    hooks.before?.();
    // Setting it, even to the same value, would restyle and repaint the whole panel.
    if (el.lang !== surface.get("lang")) el.lang = surface.get("lang");
    const stills = stillsBefore(surface.get("html"));
    morph.morph(el, surface.get("html"));
    fillSlots(stills);
    // When the focused control goes, the keyboard must not fall back to the top of the page.
    if (hadFocus && !el.contains(document.activeElement)) {
      el.tabIndex = -1;
      (own("[data-autofocus]")[0] ?? el).focus({ preventScroll: true });
    }
    startNewElements();
    hooks.after?.();
  }

  actions.listen({ el, send, signal, owns, services });
  surface.onChange("html", draw);
  /** @type {import("./host.d.ts").Hooks} */
  const told = { notify: services.notify, download: services.download, ...hooks };
  surface.onMessage((message, buffers) => {
    told[message.do]?.(message, buffers);
  });
  signal.addEventListener("abort", () => {
    for (const filled of children.values()) filled.then((remove) => remove());
  });
  draw();
}
