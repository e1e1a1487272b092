// The sentence, the running list, the buttons of a choice, and the tray of cards to pick from.

/** @import { Choice, Find, Frame, Offers, PartId, Refusal, Rewind, Scene, Supply } from "./scene.d.ts" */

const RECENT = 12;

/** @type {(tag: string, className: string, data?: Record<string, string | false>) => HTMLElement} */
function make(tag, className, data = {}) {
  const node = Object.assign(document.createElement(tag), { className });
  for (const [name, value] of Object.entries(data)) if (value !== false) node.dataset[name] = value;
  return node;
}

/** @param {{ find: Find, supply: Supply, choice: Choice, rewind: Rewind }} board */
export function createDock({ find, supply, choice, rewind }) {
  /** @type {Map<string, unknown[]>} */
  const drawn = new Map();
  /** @type {(name: string, ...facts: unknown[]) => boolean} */
  function isNew(name, ...facts) {
    const before = drawn.get(name);
    drawn.set(name, facts);
    return facts.some((fact, n) => fact !== before?.[n]);
  }

  /** @type {(node: HTMLElement, id: PartId | null) => HTMLElement} */
  function filled(node, id) {
    supply.fill(node, id);
    return node;
  }

  /** @type {(offers: Offers | null, numbers: number[]) => void} */
  function showButtons(offers, numbers) {
    const list = find(".dt-board-actions");
    // From card to card the elements stay. An answer never inherits the focus of another button.
    if (isNew("offers", offers) || !choice.own()) list.replaceChildren();
    const nodes = [...list.querySelectorAll("button")];
    for (const node of nodes.slice(numbers.length)) node.remove();
    for (const [n, number] of numbers.entries()) {
      const action = offers?.actions[number];
      if (!action) continue;
      const node = filled(nodes[n] ?? list.appendChild(make("button", "")), action.inside);
      const isRefused = action.refusal !== null;
      const look = action.tone && !isRefused ? ` dt-${action.tone}` : "";
      node.className = `dt-button dt-board-action${look}`;
      Object.assign(node.dataset, { act: number, verb: action.verb });
      node.toggleAttribute("data-refused", isRefused);
      node.toggleAttribute("data-hinted", action.isHinted);
      node.removeAttribute("data-sent");
    }
  }

  /** @param {Frame} frame Whatever can be picked, and doesn't lie open on the table. */
  function showTray(frame) {
    const [tray, things] = [find(".dt-board-tray"), supply.things(frame)];
    /** @param {string} key */
    const onTable = (key) => find(".dt-board-mat").querySelector(`[data-tap="${key}"]`);
    tray.replaceChildren();
    const candidates = choice.pick()?.candidates ?? [];
    const lying = candidates.flatMap(({ key }) => onTable(key) ?? []);
    /** @type {Map<string, HTMLElement>} */
    const groups = new Map();
    for (const { key, name, caption } of candidates.filter(({ key }) => !onTable(key))) {
      const group = groups.get(caption) ?? tray.appendChild(make("div", "dt-board-candidates"));
      if (!groups.has(caption)) group.appendChild(make("small", "")).textContent = caption;
      groups.set(caption, group);
      const thing = things.find(({ id }) => id === key);
      const card = make("button", "dt-board-candidate", {
        tap: key,
        number: thing?.number ?? false,
      });
      const face = filled(make("span", "dt-card-face"), thing?.face ?? null);
      card.ariaLabel = name;
      card.append(face);
      group.append(card);
    }
    tray.hidden = !tray.children.length;
    if (tray.hidden) return;
    const { top, bottom, height } = find(".dt-board-mat").getBoundingClientRect();
    const gauge = find(".dt-board-mat").querySelector("[data-previews]")?.parentElement;
    const band = gauge?.getBoundingClientRect();
    const free = band ? bottom - band.bottom - 10 : height * 0.72;
    tray.style.setProperty("--below-gauge", `${free}px`);
    const above = band ? band.top - top - 8 : height;
    tray.style.setProperty("--above-gauge", `${above}px`);
    const isTopNeeded = lying.some((node) => node.getBoundingClientRect().y < top + height * 0.3);
    tray.dataset.side = isTopNeeded ? "bottom" : lying.length ? "top" : "middle";
  }

  function markMore() {
    const { scrollTop, scrollHeight, clientHeight } = choices;
    hasMore = scrollHeight - scrollTop - clientHeight > 12;
    choices.toggleAttribute("data-more", hasMore);
  }
  const choices = find(".dt-board-choices");
  let hasMore = false;
  choices.onscroll = markMore;

  return {
    /** Last, since it lays the page out: a list that goes on below says so. */
    showMore() {
      if (isNew("more", drawn.get("buttons")) || hasMore) markMore();
    },
    /** What it holds, for the stylesheet. */
    looks: () => ({
      buttons: ["few", "few", "two"][choice.buttons().length] ?? "many",
      listing: choice.isUnfolded() && !choice.targets().length,
      advised: !!choice.pick()?.advice,
      refusing: !!drawn.get("refusal")?.[0],
    }),
    /** The table has a new size, or its first. */
    forget() {
      drawn.delete("pick");
      drawn.delete("more");
    },
    /** They come back as they were before one was pressed. */
    forgetButtons: () => drawn.delete("buttons"),

    /** @type {(refusal: Refusal | null, isAgain: boolean) => void} */
    refuse(refusal, isAgain) {
      if (!isNew("refusal", refusal?.text, refusal?.chip) && !isAgain) return;
      const holder = find(".dt-board-refusal");
      holder.replaceChildren();
      if (!refusal) return;
      const line = holder.appendChild(make("p", "dt-board-refused"));
      const heading = Object.assign(make("b", ""), { textContent: refusal.heading });
      line.append(heading, ` ${refusal.text} `, filled(make("span", ""), refusal.chip));
    },

    /** @type {(frame: Frame, isBrief: boolean) => void} */
    say(frame, isBrief) {
      filled(find(".dt-board-said"), frame.said).toggleAttribute("data-brief", isBrief);
    },

    /** @type {(scene: Scene, at: number) => void} The steps before it. */
    list(scene, at) {
      if (!isNew("list", scene, at)) return;
      /** @type {(step: number) => Frame} */
      const frameAt = (step) => supply.data(scene.frames[step - scene.first]);
      const [list, first] = [find(".dt-board-recent"), Math.max(scene.first, at - RECENT, 1)];
      const steps = Array.from({ length: Math.max(0, at - first) }, (_, n) => at - 1 - n);
      const lines = steps.map((step) => {
        const line = list.querySelector(`[data-step="${step}"]`);
        return filled(line ?? make("li", "", { step: String(step) }), frameAt(step).said);
      });
      for (const line of list.querySelectorAll("li")) if (!lines.includes(line)) line.remove();
      for (const [n, line] of lines.entries()) {
        if (list.children[n] !== line) list.insertBefore(line, list.children[n] ?? null);
      }
    },

    /** @type {(frame: Frame, aimed: number[]) => void} */
    offer(frame, aimed) {
      const [offers, numbers, pick] = [choice.offers(), choice.buttons(), choice.pick()];
      if (isNew("buttons", offers, numbers.join())) {
        showButtons(offers, numbers);
        rewind(choices);
      }
      if (isNew("pick", pick)) {
        showTray(frame);
        find(".dt-board-advice").textContent = pick?.advice ?? "";
      }
      const [done, count] = [find(".dt-board-done"), choice.picked().length];
      done.toggleAttribute("data-nothing", !count && !pick?.fewest);
      done.toggleAttribute("data-early", !pick || count < pick.fewest || count > pick.most);
      const tally = pick && pick.most > 1 && count ? `${count}/${pick.most}` : "";
      if (done.dataset.tally !== tally) done.dataset.tally = tally;

      const previews = find(".dt-board-mat").querySelector("[data-previews]");
      const atHand = aimed.length ? aimed : (choice.own() ?? []);
      const parts = new Set(atHand.flatMap((number) => offers?.actions[number].preview ?? []));
      const byCount = pick?.previews[count];
      if (byCount) parts.add(byCount);
      if (previews && isNew("previews", previews, [...parts].join())) {
        previews.replaceChildren(...[...parts].map(supply.copy));
      }
    },
  };
}
