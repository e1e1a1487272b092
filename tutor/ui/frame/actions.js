// Turns clicks, submits and typing on `data-action` elements into messages to Python.

/** @import { Action, Modules, Send } from "./host.d.ts" */

const TYPING_PAUSE_MS = 200;
const CHOICES = "select, [type=checkbox], [type=radio], [type=file]";

/**
 * A busy page hears of a tap late, when the shield that it met has gone.
 * @type {(el: HTMLElement, click: MouseEvent) => boolean}
 */
function wasShielded(el, { detail, timeStamp }) {
  const shield = el.querySelector("[data-shield]")?.getAnimations()[0];
  if (!detail || !shield?.startTime) return false;
  return timeStamp < Number(shield.startTime) + Number(shield.effect?.getTiming().duration);
}

/**
 * @param {{ el: HTMLElement, send: Send, signal: AbortSignal, owns: (node: Element) => boolean,
 *   services: Modules["services"] }} panel
 */
export function listen({ el, send, signal, owns, services }) {
  /**
   * @template {keyof HTMLElementEventMap} Type
   * @param {Type} type
   * @param {string} selector
   * @param {(node: any, event: HTMLElementEventMap[Type]) => unknown} handle
   *   The selector decides which kind of element it gets.
   */
  function on(type, selector, handle, capture = false) {
    /** @param {HTMLElementEventMap[Type]} event */
    const listener = (event) => {
      const node = event.target instanceof Element && event.target.closest(selector);
      if (node && owns(node)) handle(node, event);
    };
    el.addEventListener(type, listener, { signal, capture });
  }
  /**
   * @param {HTMLElement} node
   * @param {Action["fields"]} more
   * @param {ArrayBuffer[]} buffers
   */
  function report(node, value = node.dataset.value, more = {}, buffers = []) {
    send(node.dataset.action ?? "", value, { ...node.dataset, ...more }, buffers);
  }

  const pressable = "[data-action]:not(form, input, textarea, select, [data-after])";
  on("click", pressable, (node, event) => {
    event.preventDefault();
    if (!wasShielded(el, event)) report(node);
  });
  on("keydown", "[role=button][data-action]:not(button)", (node, event) => {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    report(node);
  });

  on("submit", "form", (/** @type {HTMLFormElement} */ form, event) => {
    event.preventDefault();
    if (!form.dataset.action) return;
    const entries = [...new FormData(form, event.submitter)];
    const fields = Object.fromEntries(
      entries.flatMap(([name, value]) => (typeof value === "string" ? [[name, value]] : [])),
    );
    report(form, event.submitter?.getAttribute("value") || form.dataset.value, fields);
    if ("reset" in form.dataset) form.reset();
  });

  const typing = new WeakMap();
  on(
    "input",
    `:is(input, textarea)[data-action]:not(${CHOICES})`,
    (/** @type {HTMLInputElement} */ field) => {
      clearTimeout(typing.get(field));
      typing.set(
        field,
        setTimeout(() => report(field, field.value), TYPING_PAUSE_MS),
      );
    },
  );

  on("change", `:is(${CHOICES})[data-action]`, async (/** @type {HTMLInputElement} */ field) => {
    if (field.type === "checkbox") return report(field, field.checked ? field.value : "");
    if (field.type !== "file") return report(field, field.value);
    const file = field.files?.[0];
    if (!file) return;
    if (file.size > Number(field.dataset.limit)) {
      services.notify({ text: field.dataset.tooBig ?? "", kind: "error" });
    } else report(field, file.name, {}, [await file.arrayBuffer()]);
    field.value = "";
  });

  on("click", "[data-copy]", (button) => services.copy(button));

  on("close", "dialog[data-close]", (dialog) => send(dialog.dataset.close), true);
  on("click", "dialog[data-close]", (dialog, { target, clientX: x, clientY: y }) => {
    const box = dialog.getBoundingClientRect();
    const outside = x < box.left || x > box.right || y < box.top || y > box.bottom;
    if (target === dialog && outside) dialog.close();
  });
}
