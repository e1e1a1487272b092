// Keeps the parts of the latest scene, each of which Python sends only once.

/** @import { Frame, PartId, Scene, Thing } from "./scene.d.ts" */

export function createSupply() {
  /** @type {Map<PartId, { template: HTMLTemplateElement, data?: unknown }>} */
  let parts = new Map();
  /** @type {WeakMap<Element, PartId | null>} */
  const filled = new WeakMap();

  /** @param {PartId} id */
  function part(id) {
    const found = parts.get(id);
    if (!found) throw new Error(`The scene has no part ${id}`);
    return found;
  }

  /** @type {<Value>(id: PartId) => Value} */
  function data(id) {
    const found = part(id);
    found.data ??= JSON.parse(found.template.content.textContent ?? "");
    return /** @type {never} */ (found.data);
  }

  /** @param {PartId} id */
  const copy = (id) => part(id).template.content.cloneNode(true);

  return {
    data,
    copy,
    /** @type {(frame: Frame) => Thing[]} */
    things: (frame) => /** @type {PartId[]} */ (data(frame.things)).map((id) => data(id)),

    /** @type {(node: Element, id: PartId | null) => boolean} Whether that changed it. */
    fill(node, id) {
      if (filled.get(node) === id) return false;
      filled.set(node, id);
      node.replaceChildren(id ? copy(id) : "");
      return true;
    },

    /** @type {(holder: HTMLElement) => Scene | null} Null where a part is missing. */
    take(holder) {
      const all = new Map(parts);
      for (const template of holder.children) {
        const id = template.getAttribute("data-key") ?? "";
        if (template instanceof HTMLTemplateElement && !all.has(id)) all.set(id, { template });
      }
      const needed = new Set((holder.dataset.parts ?? "").split(" "));
      const kept = new Map([...all].filter(([id]) => needed.has(id)));
      if (kept.size < needed.size) return null;
      parts = kept;
      return data(holder.dataset.scene ?? "");
    },
  };
}
