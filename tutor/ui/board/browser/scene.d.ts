// What Python sends (scenes.py, reel.py), and the modules that show it.

/** The name of a part: markup, or JSON. */
export type PartId = string;

export interface Scene {
  /** How many steps the first frame shows. All numbers of steps count like this. */
  first: number;
  frames: PartId[];
  /** How many milliseconds each frame stays, or null where the board stops. */
  holds: (number | null)[];
  /** The steps that Python wants to hear of, besides the last. */
  reported: number[];
  /** Where Python thinks the board is. `state` and `offers` hold only there. */
  shown: number;
  seen: number;
  /** There are steps after the last frame. */
  hasMore: boolean;
  isOpponentDue: boolean;
  /** When it changes, the board goes to `shown`. */
  cue: number;
  /** A cue of the same kind, and whether to play. */
  playing: [number, boolean];
  moment: number;
  state: string;
  branchFrom: number | null;
  /** Keys, card numbers and names. */
  hinted: string[];
  reportsTaps: boolean;
  offers: PartId | null;
  /** How many actions and drops Python has heard of. */
  tries: number;
  refusal: Refusal | null;
}

export interface Refusal {
  heading: string;
  text: string;
  chip: PartId;
}

export interface Frame {
  mat: PartId;
  /** A list of parts, each a `Thing`. Many steps leave it as it is. */
  things: PartId;
  /** Parts by key. */
  abouts: PartId;
  lit: string[];
  arrow: string[];
  clash: string[];
  splash: PartId | null;
  /** A card, and the places that it leaves and reaches since the frame before. */
  motions: [string, string, string][];
  said: PartId | null;
  flow: [string, string | null];
}

export interface Thing {
  id: string;
  place: string;
  face: PartId;
  key: string;
  label: string;
  number: string;
  name: string;
  pose: string;
  badges: PartId | null;
  about: PartId | null;
}

export interface Pick {
  candidates: { key: string; name: string; caption: string; isHinted: boolean }[];
  advice: string;
  /** By how many are picked. */
  previews: Record<number, PartId | undefined>;
  fewest: number;
  most: number;
  isOrdered: boolean;
}

export interface Action {
  inside: PartId;
  verb: string;
  tone: string;
  /** Its place in `refusals`. */
  refusal: number | null;
  isHinted: boolean;
  onto: string[];
  /** The card that sets off, and its target. */
  way: [string, string] | null;
  preview: PartId | null;
  pick: Pick | null;
  /** It makes no move, but unfolds these buttons. With none, it leads back out of its fold. */
  members: number[] | null;
}

export interface Offers {
  actions: Action[];
  answers: number[];
  byKey: Record<string, number[] | undefined>;
  /** The buttons of a thing that has too many actions to show at once. */
  folded: Record<string, number[] | undefined>;
  ready: string[];
  /** The first is for a drop of which nothing better can be said. */
  refusals: Refusal[];
  /** For a card, and what it can't be dropped on, the place in `refusals`. */
  strays: Record<string, Record<string, number | undefined> | undefined>;
  /** The first action is a pick, which is under way from the start. */
  isPick: boolean;
  lit: string[];
}

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** A card's upright top left corner, and its width. */
export interface Spot {
  x: number;
  y: number;
  width: number;
  z: number;
  isTurned: boolean;
  coversOthers?: boolean;
}

export type Supply = ReturnType<typeof import("./supply.js").createSupply>;
export type Choice = ReturnType<typeof import("./choice.js").createChoice>;
export type Reel = ReturnType<typeof import("./reel.js").createReel>;
export type Layer = ReturnType<typeof import("./layer.js").createLayer>;
export type Dock = ReturnType<typeof import("./dock.js").createDock>;
export type Tries = ReturnType<typeof import("./tries.js").createTries>;
/** Scrolls it to its top. */
export type Rewind = (node: HTMLElement) => void;
export type Find = (selector: string) => HTMLElement;

export interface BoardModules {
  morph: typeof import("../../frame/morph.js");
  supply: typeof import("./supply.js");
  layout: typeof import("./layout.js");
  flight: typeof import("./flight.js");
  tries: typeof import("./tries.js");
  keys: typeof import("./keys.js");
  layer: typeof import("./layer.js");
  reel: typeof import("./reel.js");
  choice: typeof import("./choice.js");
  drag: typeof import("./drag.js");
  dock: typeof import("./dock.js");
  details: typeof import("./details.js");
  marks: typeof import("./marks.js");
}
