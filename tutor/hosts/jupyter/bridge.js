// Makes an anywidget's view into the surface that a panel draws on.

/** @import { Line, Surface } from "../../ui/frame/host.d.ts" */
/** @import { Kernel, View } from "./widgets.d.ts" */

/** @type {(kernel: () => Kernel) => Line} */
const lineTo = (kernel) => ({
  get id() {
    return kernel().id;
  },
  isUp: () => kernel().connectionStatus === "connected",
  knock() {
    const answer = kernel().requestKernelInfo();
    answer.catch(() => {});
  },
  on(event, listener) {
    const { statusChanged, connectionStatusChanged, anyMessage } = kernel();
    /** @param {typeof event | false} happened */
    const report = (happened) => happened === event && listener();
    statusChanged.connect((_, status) => report(/dead|restarting/.test(status) && "ended"));
    connectionStatusChanged.connect((_, status) => report(status === "connected" ? "up" : "down"));
    anyMessage.connect((_, { direction }) => report(direction === "send" ? "sent" : "heard"));
  },
});

/** @type {(view: View) => Surface} */
export function surfaceOf({ model, el, signal }) {
  const manager = model.widget_manager;
  // JupyterLab would take our keys for its own shortcuts.
  el.dataset.lmSuppressShortcuts = "true";
  return {
    el,
    signal,
    ownsPage: "voila" in document.body.dataset,
    line: lineTo(() => manager.kernel),
    get: (name) => model.get(name),
    onChange: (name, listener) => model.on(`change:${name}`, listener),
    send: (action, buffers) => model.send(action, undefined, buffers),
    onMessage: (listener) => model.on("msg:custom", listener),
    async fill(slot, id) {
      // A slow browser can get here after Python has closed it. The slot goes with the next HTML.
      const inner = await manager.get_model(id).catch(() => null);
      if (!inner) return () => {};
      const view = await manager.create_view(inner);
      slot.append(view.el);
      view.trigger("displayed");
      return () => view.remove();
    },
  };
}
