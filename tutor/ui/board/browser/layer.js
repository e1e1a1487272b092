// The cards. Each is one element for as long as it is in sight, and flies from spot to spot.

/** @import { BoardModules, Box, Find, Frame, Spot, Supply, Thing } from "./scene.d.ts" */

const WIDEST = 132;

/** @param {{ find: Find, supply: Supply, modules: BoardModules }} board */
export function createLayer({ find, supply, modules }) {
  const [places, layer, splash] = ["places", "cards", "splash"].map((n) => find(`.dt-board-${n}`));
  const { flight, layout } = modules;
  const calm = matchMedia("(prefers-reduced-motion: reduce)");
  /** @type {Map<string, { node: HTMLElement, spot: Spot, thing: Thing }>} */
  let cards = new Map();
  /** @type {Map<string, { box: Box, node: HTMLElement }>} */
  let boxes = new Map();
  /** @type {{ thing: Thing, to: string, spots: Map<string, Spot> } | null} */
  let ahead = null;
  let [mat, widest, arrowStyle] = ["", 0, ""];
  let origin = new DOMRect();

  /** @type {(node: Element, from?: DOMRect) => Box} */
  function boxOf(node, from = layer.getBoundingClientRect()) {
    const box = node.getBoundingClientRect();
    return { x: box.x - from.x, y: box.y - from.y, width: box.width, height: box.height };
  }

  function measure() {
    origin = layer.getBoundingClientRect();
    widest = Math.min(Math.max(WIDEST, origin.width / 8), origin.width * 0.21);
    boxes = new Map();
    for (const node of places.querySelectorAll("[data-place]")) {
      boxes.set(node.dataset.place ?? "", { node, box: boxOf(node, origin) });
    }
  }

  /** @type {(place: string | undefined) => Spot | undefined} */
  function middleOf(place) {
    const box = boxes.get(place ?? "")?.box;
    return box?.width ? layout.centred(box) : undefined;
  }

  /** @param {Thing[]} things */
  function spotsOf(things) {
    /** @type {Map<string, Spot>} */
    const spots = new Map();
    for (const [place, { box, node }] of boxes) {
      const here = box.width ? things.filter((thing) => thing.place === place) : [];
      const raised = "onTop" in node.dataset ? flight.ON_TOP : 0;
      for (const [id, spot] of layout.layOut(here, box, node.dataset.lay, widest)) {
        spots.set(id, { ...spot, z: spot.z + raised });
      }
    }
    return new Map([...spots, ...(ahead?.spots ?? [])]);
  }

  /** @type {(node: HTMLElement, thing: Thing) => void} */
  function dress(node, thing) {
    supply.fill(node.children[0], thing.face);
    supply.fill(node.children[1], thing.key ? thing.badges : null);
    if (!thing.key) putAside(node);
    node.inert = !thing.key;
    node.ariaLabel = thing.label;
    const { key: tap, number, name, pose, place } = thing;
    const data = { tap, number: tap && number, name, pose, in: place };
    for (const [attribute, value] of Object.entries(data)) {
      if (value) node.dataset[attribute] = value;
      else delete node.dataset[attribute];
    }
  }

  /** @param {string} key */
  const cardAt = (key) => [...cards.values()].find(({ thing }) => thing.key === key);

  /** @type {(key: string) => Box | undefined} Where it rests, even while it flies. */
  function boxAt(key) {
    const spot = cardAt(key)?.spot;
    return spot ? { ...spot, height: spot.width * 1.4 } : boxes.get(key)?.box;
  }

  /** @type {(keys: string[]) => { x: number, y: number }[] | null} */
  function centres(keys) {
    const found = keys.flatMap((key) => boxAt(key) ?? []);
    if (found.length < 2) return null;
    return found.map((box) => ({ x: box.x + box.width / 2, y: box.y + box.height / 2 }));
  }

  /** @param {string[]} keys */
  function aim(keys) {
    const [arrow, ends] = [find(".dt-board-arrow"), centres(keys)];
    arrow.toggleAttribute("hidden", !ends);
    if (!ends) return;
    const [x, y] = [ends[1].x - ends[0].x, ends[1].y - ends[0].y];
    const style = `left:${ends[0].x}px;top:${ends[0].y}px;width:${Math.hypot(x, y)}px;rotate:${Math.atan2(y, x)}rad`;
    if (style !== arrowStyle) arrow.style.cssText = style;
    arrowStyle = style;
  }

  /** @param {string[]} keys */
  function clash(keys) {
    const ends = centres(keys);
    for (const [n, own] of ends?.entries() ?? []) {
      const other = ends?.[1 - n] ?? own;
      const lunge = `translate(${(other.x - own.x) * 0.3}px, ${(other.y - own.y) * 0.3}px)`;
      const path = { transform: ["none", lunge, "none"], offset: [0, 0.35, 1] };
      cardAt(keys[n])?.node.animate(path, 450);
    }
  }

  /** @param {HTMLElement[]} all The keyboard follows their order. A moved one is drawn anew. */
  function arrange(all) {
    layer.append(...all.filter((node) => node.inert && !node.parentNode));
    const nodes = all.filter((node) => !node.inert);
    const now = new Map([...layer.children].map((node, n) => [node, n]));
    const steady = layout.longestRise(nodes.map((node) => now.get(node) ?? -1));
    for (const [n, node] of nodes.entries()) {
      // Moving the focused card would take its focus away.
      if (steady.has(n) || node === document.activeElement) continue;
      layer.insertBefore(node, n ? nodes[n - 1].nextSibling : layer.firstChild);
    }
  }

  /** @type {(frame: Frame, how: "still" | "jump" | "onward") => void} */
  function show(frame, how) {
    const things = supply.things(frame);
    if (mat !== frame.mat) modules.morph.morphChildren(places, supply.copy(frame.mat));
    const filled = new Set(things.map(({ place }) => place));
    for (const node of places.querySelectorAll("[data-place]")) {
      node.toggleAttribute("data-filled", filled.has(node.dataset.place ?? ""));
    }
    if (mat !== frame.mat || how === "still") measure();
    mat = frame.mat;
    const moves = how !== "still" && !calm.matches;
    const motions = new Map(how === "onward" ? frame.motions.map((one) => [one[0], one]) : []);
    const waiting = things.find(({ id }) => id === ahead?.thing.id);
    if (how === "jump" || waiting?.place !== ahead?.thing.place) ahead = null;
    const [spots, before] = [spotsOf(things), cards];
    cards = new Map();
    for (const thing of things) {
      const [spot, old] = [spots.get(thing.id), before.get(thing.id)];
      if (!spot) continue;
      const node = old?.node ?? newCard();
      cards.set(thing.id, { node, spot, thing });
      if (old?.thing !== thing) dress(node, thing);
      const accent = boxes.get(thing.place)?.node.dataset.accent ?? "";
      if ((node.dataset.accent ?? "") !== accent) node.dataset.accent = accent;
      if (old && layout.isSame(old.spot, spot)) continue;
      const from = old ? flight.whereIs(node, old.spot) : middleOf(motions.get(thing.id)?.[1]);
      flight.settle(node, spot);
      const wasFlying = old && from && !layout.isSame(from, old.spot);
      if (from && (moves || wasFlying)) flight.fly(node, from, spot);
      if (moves && !old) flight.turnUp(node, !!from);
    }
    for (const [id, { node, spot }] of before) {
      if (cards.has(id)) continue;
      putAside(node);
      if (moves) flight.leave(node, spot, middleOf(motions.get(id)?.[2]));
      else node.remove();
    }
    arrange([...cards.values()].map(({ node }) => node));
    aim(frame.arrow);
    if (moves && how === "onward") clash(frame.clash);
    if (how !== "still") supply.fill(splash, frame.splash);
  }

  /** @type {(thing: Thing, width: number, onto: string) => Spot | undefined} */
  function landing(thing, width, onto) {
    const [card, place] = [cardAt(onto), boxes.get(onto)];
    if (card) return card.spot;
    if (place?.node.dataset.lay === "row") {
      const there = [...cards.values()].map((one) => one.thing).filter((t) => t.place === onto);
      return layout.layOut([...there, thing], place.box, "row", widest).get(thing.id);
    }
    const node = place?.node ?? places.querySelector(`[data-tap="${onto}"], [data-drop="${onto}"]`);
    return node ? layout.centred(boxOf(node), width) : undefined;
  }

  return {
    show,

    /** @param {DOMRectReadOnly} table */
    isLaidOutFor: ({ width, height }) =>
      Math.hypot(width - origin.width, height - origin.height) < 0.5,

    /** The milliseconds until the marker and the other gauges stand still. */
    restsIn() {
      const moving = places
        .getAnimations({ subtree: true })
        .filter((one) => one instanceof CSSTransition);
      const times = moving.map(({ effect }) => effect?.getComputedTiming());
      return Math.max(0, ...times.map((one) => Number(one?.endTime) - Number(one?.localTime)));
    },

    /** @param {HTMLElement} node A card stays where it was let go, and flies on from there. */
    putDown(node) {
      const { e: x, f: y } = new DOMMatrix(node.style.transform);
      const card = [...cards.values()].find((one) => one.node === node);
      node.style.transform = "";
      if (!card) return;
      card.spot = { ...card.spot, x: card.spot.x + x, y: card.spot.y + y };
      flight.settle(node, card.spot);
    },

    /** @type {(key: string, onto: string) => void} It sets off before any frame says so. */
    sendAhead(key, onto) {
      const top = cardAt(key);
      const to = top && !calm.matches && landing(top.thing, top.spot.width, onto);
      if (!to) return;
      const things = [...cards.values()].map(({ thing }) => thing);
      const stack = layout.stacksOf(things).find(([one]) => one === top.thing) ?? [];
      const raised = { ...to, z: flight.ON_TOP, isTurned: top.spot.isTurned };
      const spots = new Map(layout.stacked(stack, raised));
      ahead = { thing: top.thing, to: cardAt(onto)?.thing.place ?? onto, spots };
      for (const [id, spot] of spots) {
        const card = cards.get(id);
        if (!card) continue;
        const from = flight.whereIs(card.node, card.spot);
        card.spot = spot;
        flight.settle(card.node, spot);
        flight.fly(card.node, from, spot);
      }
    },

    /** @param {Frame[]} coming The card that is ahead waits only if these bring it there. */
    recall(coming) {
      const { thing, to } = ahead ?? {};
      const way = coming.map((frame) => supply.things(frame).find(({ id }) => id === thing?.id));
      const next = way.find((one) => one?.place !== thing?.place);
      if (!(to && next?.place.startsWith(to))) ahead = null;
    },
  };
}

/** @param {HTMLElement} node It can't be tapped any more, so it loses its marks. */
function putAside(node) {
  node.inert = true;
  const looks = ["turned", "wide", "roomy"];
  for (const name of Object.keys(node.dataset))
    if (!looks.includes(name)) delete node.dataset[name];
}

function newCard() {
  const node = document.createElement("button");
  node.className = "dt-card";
  node.innerHTML = ["face", "badges", "grip"]
    .map((n) => `<span class="dt-card-${n}"></span>`)
    .join("");
  return node;
}
