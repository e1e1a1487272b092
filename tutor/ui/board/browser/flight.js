// How one card's element lies on a spot, and how it gets there.

/** @import { Spot } from "./scene.d.ts" */

/** It starts a frame early, so that the first frame already shows it under way. */
const FLIGHT = { duration: 420, delay: -17, easing: "cubic-bezier(.25, .8, .3, 1)" };
/** From these widths on, a card's badges have room beside its printed cost, and for words. */
const [WIDE, ROOMY] = [72, 84];
export const ON_TOP = 300;

/** @type {WeakMap<HTMLElement, { animation: Animation, from: Spot }>} */
const flights = new WeakMap();

/** @type {(spot: Spot, from?: Spot) => Keyframe} */
const pose = (spot, from = spot) => ({
  translate: `${from.x + (from.width - spot.width) / 2}px ${from.y + (from.width - spot.width) * 0.7}px`,
  scale: from.width / spot.width,
});

/** @type {(node: HTMLElement, spot: Spot) => void} */
export function settle(node, spot) {
  flights.get(node)?.animation.cancel();
  flights.delete(node);
  // Between two pixels, a card's layer would blur.
  const [x, y] = [spot.x, spot.y].map((n) => Math.round(n * devicePixelRatio) / devicePixelRatio);
  const translate = `${x}px ${y}px`;
  Object.assign(node.style, { translate, width: `${spot.width}px`, zIndex: spot.z });
  node.toggleAttribute("data-turned", spot.isTurned);
  node.toggleAttribute("data-covers", !!spot.coversOthers);
  node.toggleAttribute("data-wide", spot.width >= WIDE);
  node.toggleAttribute("data-roomy", spot.width >= ROOMY);
}

/** @type {(node: HTMLElement, spot: Spot) => Spot} Where it is now, on its way to that spot. */
export function whereIs(node, spot) {
  const flight = flights.get(node);
  const progress = flight?.animation.effect?.getComputedTiming().progress ?? 1;
  /** @param {"x" | "y" | "width"} name */
  const now = (name) => spot[name] + ((flight?.from ?? spot)[name] - spot[name]) * (1 - progress);
  return { ...spot, x: now("x"), y: now("y"), width: now("width") };
}

/** @type {(node: HTMLElement, from: Spot, to: Spot) => void} It is settled on `to` already. */
export function fly(node, from, to) {
  const way = Math.hypot(from.x - to.x, from.y - to.y) + Math.abs(from.width - to.width);
  if (way < 1) return;
  const animation = node.animate([pose(to, from), pose(to)], FLIGHT);
  flights.set(node, { animation, from });
  if (way < to.width * 1.2) return;
  // In the keyframes, it would make the main thread draw each frame of the flight.
  node.style.zIndex = String(to.z + ON_TOP);
  animation.onfinish = () => node.style.setProperty("z-index", String(to.z));
}

/** @type {(node: HTMLElement, spot: Spot, to: Spot | undefined) => void} */
export function leave(node, spot, to) {
  const from = whereIs(node, spot);
  const path = [pose(spot, from), { ...pose(spot, to ?? from), opacity: to ? 0.6 : 0 }];
  node.animate(path, to ? FLIGHT : 150).onfinish = () => node.remove();
}

/** @type {(node: HTMLElement, hasFlown: boolean) => void} */
export function turnUp(node, hasFlown) {
  node.children[0].animate({ scale: ["0.2 1", "1 1"] }, hasFlown ? 380 : 150);
}
