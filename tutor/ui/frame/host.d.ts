// What a host gives a panel in the browser, and what a panel gives its script.
// tutor/ui/host.py is the same for Python's side.

/** The browser makes each write, an id and a value, only if the key holds the value before it. */
export interface Unsaved {
  /** The checksum of the value before the first. */
  base: number | null;
  writes: [string, string | null][];
}

export interface State {
  html: string;
  lang: string;
  unsaved: Record<string, Unsaved>;
}

export interface Action {
  action: string;
  value: string;
  fields: Record<string, string | undefined>;
}

/** The connection to Python. Once it has "ended", it doesn't come back. */
export interface Line {
  readonly id: string;
  isUp(): boolean;
  /** Asks for an answer that changes nothing. */
  knock(): void;
  on(event: "up" | "down" | "ended" | "sent" | "heard", listener: () => void): void;
}

/** One view of a mounted panel. */
export interface Surface {
  el: HTMLElement;
  /** Aborts when the view goes. */
  signal: AbortSignal;
  /** False where the address, the title and the focus are another program's, as in a notebook. */
  ownsPage: boolean;
  line: Line;
  get<Name extends keyof State>(name: Name): State[Name];
  onChange(name: keyof State, listener: () => void): void;
  send(action: Action, buffers: ArrayBuffer[]): void;
  onMessage(listener: (message: { do: string }, buffers: BufferSource[]) => void): void;
  /** Shows the surface with that id inside `slot`. It gives the way to remove it again. */
  fill(slot: HTMLElement, id: string): Promise<() => void>;
}

export interface Modules {
  panel: typeof import("./panel.js");
  morph: typeof import("./morph.js");
  actions: typeof import("./actions.js");
  services: typeof import("./services.js");
  script?: { default: Script };
}

export type Send = (
  action: string,
  value?: string,
  fields?: Action["fields"],
  buffers?: ArrayBuffer[],
) => void;

/** By the name that `panel.tell` calls. */
// biome-ignore lint/suspicious/noExplicitAny: each hook has facts of its own, from Python.
export type Hooks = Record<string, ((facts: any, buffers: BufferSource[]) => unknown) | undefined>;

export type Script = (given: {
  el: HTMLElement;
  send: Send;
  signal: AbortSignal;
  surface: Surface;
  /** With those that the panel names. */
  modules: Modules;
}) => Hooks & { before?(): void; after?(): void };
