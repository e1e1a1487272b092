// What the page, the worker and the service worker tell each other.

import type { State } from "../../../ui/frame/host.d.ts";

/** Written into index.html by building/documents.py. */
export interface Settings {
  /** Of the files that the worker needs before Python can start. */
  bytes: number;
  sizes: Record<PackName, number>;
  env: Record<string, string>;
  lockFileContents: object;
  texts: Record<string, Record<string, string>>;
}

export type PackName = "boot" | "first" | "later";

/** A part of a pack that is unpacked whole. building/in_pyodide.py lists them in index.bin. */
export interface Frame {
  pack: PackName;
  start: number;
  end: number;
  /** Each one's size, in their order. */
  files: Record<string, number>;
}

export interface Mounted {
  state: State;
  styles: string[];
  modules: Record<string, string>;
}

/** From host.py. */
export type News = { id: string } & (
  | ({ kind: "mount" } & Mounted)
  | { kind: "change"; state: Partial<State> }
  | { kind: "message"; message: { do: string }; buffers: string[] }
  | { kind: "show" | "close" }
);

export type ToWorker =
  | { kind: "start"; settings: Settings; isStored: boolean }
  | { kind: "action"; id: string; action: string; content: Blob | null }
  | { kind: "idle"; isStartPage: boolean };

export type FromWorker =
  | { kind: "progress"; bytes: number }
  | { kind: "news"; news: string }
  | { kind: "complete" }
  | { kind: "not-kept" }
  | { kind: "failed"; why: "download" | "crash" };

/** The DOM's types and a service worker's can't be loaded together. */
export interface ServiceScope {
  registration: ServiceWorkerRegistration;
  clients: {
    claim(): Promise<void>;
    matchAll(options: object): Promise<{ url: string }[]>;
  };
  addEventListener(
    type: string,
    listener: (event: {
      request: Request;
      data: unknown;
      ports: MessagePort[];
      waitUntil(work: Promise<unknown>): void;
      respondWith(response: Promise<Response>): void;
    }) => void,
  ): void;
}
