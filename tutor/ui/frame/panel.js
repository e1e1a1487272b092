// Draws a panel's HTML, and hosts the widgets in its slots.

export function render({ model, el, signal }, { morph, actions, services, script }) {
  el.classList.add("dt-panel");
  const send = (action, value = "", fields = {}, buffers = []) =>
    model.send({ action, value: String(value), fields }, undefined, buffers);
  const owns = (node) => node.closest(".dt-panel") === el;
  const own = (selector) => [...el.querySelectorAll(selector)].filter(owns);
  const hooks = script?.default({ el, send, signal, model }) ?? {};
  const children = new Map();
  const seen = new WeakSet();

  async function childView(slot) {
    const manager = model.widget_manager;
    const view = await manager.create_view(await manager.get_model(slot.dataset.slot));
    slot.append(view.el);
    view.trigger("displayed");
    return view;
  }

  function fillSlots() {
    const slots = own("[data-slot]");
    for (const [slot, view] of children) {
      if (slots.includes(slot)) continue;
      children.delete(slot);
      view.then((shown) => shown.remove());
    }
    for (const slot of slots) if (!children.has(slot)) children.set(slot, childView(slot));
  }

  // Dialogs, focus and timers wait until the panel is in the document.
  function startNewElements() {
    if (signal.aborted) return;
    if (!el.isConnected) return void requestAnimationFrame(startNewElements);
    el.dispatchEvent(new Event("dt-drawn", { bubbles: true }));
    for (const node of own("dialog[data-close], [data-autofocus], [data-after]")) {
      if (seen.has(node)) continue;
      seen.add(node);
      if (node.matches("dialog")) node.showModal();
      // In a notebook, focus stays with the cell that is being typed in.
      if (node.matches("[data-autofocus]") && (document.body.dataset.voila || hadFocus)) node.focus();
      if (node.matches("[data-after]")) {
        const fire = () => node.isConnected && send(node.dataset.action, node.dataset.value);
        setTimeout(fire, Number(node.dataset.after));
      }
    }
  }

  let hadFocus = false;
  function draw() {
    hadFocus = el.contains(document.activeElement);
    hooks.before?.();
    // Setting it, even to the same value, would restyle and repaint the whole panel.
    if (el.lang !== model.get("lang")) el.lang = model.get("lang");
    morph.morph(el, model.get("html"));
    fillSlots();
    // When the focused control goes, the keyboard must not fall back to the top of the page.
    if (hadFocus && !el.contains(document.activeElement)) {
      el.tabIndex = -1;
      (own("[data-autofocus]")[0] ?? el).focus({ preventScroll: true });
    }
    startNewElements();
    hooks.after?.();
  }

  actions.listen({ el, send, signal, owns, services });
  model.on("change:html", draw);
  model.on("msg:custom", (message, buffers) => {
    (hooks[message.do] ?? services[message.do])?.(message, buffers);
  });
  signal.addEventListener("abort", () => {
    for (const view of children.values()) view.then((shown) => shown.remove());
  });
  draw();
}
