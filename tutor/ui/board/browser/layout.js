// Where the cards of one place lie. It touches no element.

/** @import { Box, Spot, Thing } from "./scene.d.ts" */

const TALL = 1.4;
const GAP = 0.07;
const MOST_UNDER = 4;
/** By so much of its host's width, a link card sticks out. */
const LINK = 0.24;
/** A row's cards shrink to the first width, in a crowd to the second, and then overlap. */
const [READABLE, CROWDED] = [56, 48];
/** Two lines of cards are this many widths high. The lower hides the upper's level, but no name. */
const TWO_LINES = 2.62;

/** @param {Thing[]} things */
export function stacksOf(things) {
  /** @type {Thing[][]} */
  const stacks = [];
  for (const thing of things) {
    if (thing.pose === "under" || thing.pose === "link") stacks.at(-1)?.push(thing);
    else stacks.push([thing]);
  }
  return stacks;
}

/** @type {(things: Thing[], box: Box, lay: string | undefined, widest: number) => Map<string, Spot>} */
export function layOut(things, box, lay, widest) {
  const stacks = stacksOf(things);
  const tops = stacks.map(([top]) => top);
  const spots = lay === "row" ? row(stacks, box, widest) : (lay === "fan" ? fan : pile)(tops, box);
  return new Map(spots.flatMap((spot, n) => [...stacked(stacks[n], spot)]));
}

/** @type {(stack: Thing[], spot: Spot) => Generator<[string, Spot]>} */
export function* stacked([thing, ...others], spot) {
  const step = spot.width * 0.05;
  const unders = others.filter(({ pose }) => pose === "under").slice(0, MOST_UNDER);
  const depth = step * Math.min(2.2 * unders.length, MOST_UNDER);
  const top = spot.isTurned ? spot : { ...spot, y: spot.y - depth * 0.4 };
  yield [thing.id, { ...top, coversOthers: unders.length > 0 }];
  for (const [n, { id }] of unders.entries()) {
    const by = (depth * (n + 1)) / unders.length;
    const moved = top.isTurned ? { x: top.x - by } : { x: top.x + by / 4, y: top.y + by };
    yield [id, { ...top, ...moved, z: top.z - 1 - n }];
  }
  for (const [n, { id }] of others.filter(({ pose }) => pose === "link").entries()) {
    // It lies across its host, and sticks out at the side or, under a turned one, below.
    const [right, down] = top.isTurned ? [0.15 + 0.15 * n, 0.46] : [0.16 + LINK, 0.2 + 0.15 * n];
    const moved = { x: top.x + top.width * right, y: top.y + top.width * down };
    const z = top.z - MOST_UNDER - 1;
    yield [id, { ...moved, width: top.width * 0.7, z, isTurned: !top.isTurned }];
  }
}

/** @type {(tops: Thing[], box: Box) => Spot[]} Only the first two show. */
function pile(tops, box) {
  const { x, y, width } = centred(box);
  return tops
    .slice(0, 2)
    .map((_, n) => ({ x: x + 2 * n, y: y - 2 * n, width, z: 20 - 10 * n, isTurned: false }));
}

/** @type {(tops: Thing[], box: Box) => Spot[]} */
function fan(tops, box) {
  const width = box.height / TALL;
  const step = Math.min(width * 0.6, (box.width - width) / Math.max(tops.length - 1, 1));
  const x = box.x + (box.width - width - step * (tops.length - 1)) / 2;
  return tops.map((_, n) => ({ x: x + step * n, y: box.y, width, z: 10 + n, isTurned: false }));
}

/** @param {Thing[]} stack */
function spanOf(stack) {
  if (stack[0].pose === "sideways") return TALL;
  return stack.some(({ pose }) => pose === "link") ? 1 + LINK : 1;
}
/** @param {Thing[][]} stacks How many card widths they take, side by side. */
const lengthOf = (stacks) => stacks.reduce((sum, stack) => sum + spanOf(stack) + GAP, -GAP);

/** @type {(stacks: Thing[][], box: Box, widest: number) => Spot[]} A crowd takes two lines. */
function row(stacks, box, widest) {
  const [room, height] = [box.width - 6, box.height - 6];
  const tallest = (box.height - 2) / TWO_LINES;
  const fitting = room / lengthOf(stacks);
  const halves = [
    stacks.slice(0, Math.ceil(stacks.length / 2)),
    stacks.slice(Math.ceil(stacks.length / 2)),
  ];
  const halved = Math.min(widest, tallest, room / Math.max(...halves.map(lengthOf)));
  if (stacks.length > 5 && fitting < halved * 0.9 && tallest > 40) {
    const width = Math.max(halved, Math.min(CROWDED, tallest));
    const ys = [box.y + 1, box.y + box.height - 1 - width * TALL];
    return halves.flatMap((half, n) => line(half, box, width, ys[n], 100 * n));
  }
  const smallest = stacks.length > 5 ? CROWDED : READABLE;
  const width = Math.min(widest, height / TALL, room, Math.max(smallest, fitting));
  return line(stacks, box, width, box.y + (box.height - width * TALL) / 2, 0);
}

/** @type {(stacks: Thing[][], box: Box, width: number, y: number, z: number) => Spot[]} */
function line(stacks, box, width, y, z) {
  const [room, whole] = [box.width - 6, lengthOf(stacks) * width];
  const overlap = Math.max(0, whole - room) / Math.max(stacks.length - 1, 1);
  let left = box.x + (box.width - Math.min(whole, room)) / 2;
  return stacks.map(spanOf).map((span, n) => {
    const isTurned = stacks[n][0].pose === "sideways";
    const x = isTurned ? left + ((span - 1) * width) / 2 : left;
    left += (span + GAP) * width - overlap;
    return { x, y, width, z: z + 6 * (n + 1), isTurned };
  });
}

/** @type {(box: Box, width?: number) => Spot} By default, as large as fits. */
export function centred(box, width = Math.min(box.width, box.height / TALL)) {
  const [x, y] = [box.x + (box.width - width) / 2, box.y + (box.height - width * TALL) / 2];
  return { x, y, width, z: 0, isTurned: false };
}

/** @type {(a: Spot, b: Spot) => boolean} */
export const isSame = (a, b) =>
  a.x === b.x &&
  a.y === b.y &&
  a.width === b.width &&
  a.z === b.z &&
  a.isTurned === b.isTurned &&
  a.coversOthers === b.coversOthers;

/** @type {(numbers: number[]) => Set<number>} Where its longest rising part is, without any -1. */
export function longestRise(numbers) {
  /** @type {number[][]} For each length, the rise that ends lowest. */
  const rises = [[]];
  for (const [n, number] of numbers.entries()) {
    if (number < 0) continue;
    const length = rises.findLastIndex((rise) => (numbers[rise.at(-1) ?? -1] ?? -1) < number);
    rises[length + 1] = [...rises[length], n];
  }
  return new Set(rises.at(-1));
}
