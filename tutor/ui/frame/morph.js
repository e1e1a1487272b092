// Changes only what differs, so that focus, caret, scroll and running transitions survive.

/** @type {(element: Element, html: string) => void} */
export function morph(element, html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  morphChildren(element, template.content);
}

/** @param {Node} node */
function keyOf(node) {
  if (!(node instanceof Element)) return null;
  return node.getAttribute("data-key") ?? node.getAttribute("id") ?? node.getAttribute("data-slot");
}

// Elements of one kind are matched in their order, so a new sibling of another kind displaces none.
/** @param {Node} node */
const kindOf = (node) => `${node.nodeName} ${keyOf(node) ?? ""}`;

/** @type {(parent: Node, wanted: Node) => void} It takes what is new out of `wanted`. */
export function morphChildren(parent, wanted) {
  /** @type {Map<string, ChildNode[]>} */
  const spare = new Map();
  for (const node of parent.childNodes) {
    const kind = kindOf(node);
    if (!spare.has(kind)) spare.set(kind, []);
    spare.get(kind)?.push(node);
  }
  const pairs = [...wanted.childNodes].map((next) => ({
    old: spare.get(kindOf(next))?.shift(),
    next,
  }));
  for (const node of [...spare.values()].flat()) node.remove();

  let cursor = parent.firstChild;
  for (const { old, next } of pairs) {
    // Moving an element would take its focus away, so its siblings move around it.
    if (old && (old === cursor || old.contains(document.activeElement))) cursor = old.nextSibling;
    else parent.insertBefore(old ?? next, cursor);
    if (old) morphNode(old, next);
  }
}

/** @type {(old: Node, next: Node) => void} */
function morphNode(old, next) {
  if (!(old instanceof Element && next instanceof Element)) {
    if (old.nodeValue !== next.nodeValue) old.nodeValue = next.nodeValue;
    return;
  }
  if (old.matches("[data-slot], [data-scripted]") || old.isEqualNode(next)) return;
  const isField = old.matches("input:not([type=file]), textarea, select");
  const field = isField && /** @type {HTMLInputElement} */ (old);
  const before = field && givenValue(field);
  morphAttributes(old, next);
  morphChildren(old, next);
  if (field && givenValue(field) !== before) showGivenValue(field);
}

/** @type {(old: Element, next: Element) => void} */
function morphAttributes(old, next) {
  /** @param {string} name */
  const isLearners = (name) => name === "open" && old.matches("details, dialog");
  for (const { name } of [...old.attributes]) {
    if (!next.hasAttribute(name) && !isLearners(name)) old.removeAttribute(name);
  }
  for (const { name, value } of next.attributes) {
    if (old.getAttribute(name) !== value && !isLearners(name)) old.setAttribute(name, value);
  }
}

/** @param {HTMLInputElement} field Or a textarea or select. */
function givenValue(field) {
  if (field instanceof HTMLSelectElement) {
    return [...field.options].find((option) => option.defaultSelected)?.value;
  }
  return field.matches("[type=checkbox], [type=radio]") ? field.defaultChecked : field.defaultValue;
}

/** @param {HTMLInputElement} field */
function showGivenValue(field) {
  if (field.matches("[type=checkbox], [type=radio]")) field.checked = field.defaultChecked;
  // Python's echo of a live field lags behind the typing.
  else if (!field.matches(":focus[data-action]:not(select)"))
    field.value = String(givenValue(field) ?? "");
}
