// Fetches the worker's files. We compress them ourselves, since a static host may not.

/** @import { PackName, Settings } from "./site.d.ts" */

export class DownloadError extends Error {}

/** @param {string} name */
export const beside = (name) => new URL(name, import.meta.url).href;
const fromNetwork = fetch.bind(globalThis);

/**
 * @param {Settings["sizes"]} sizes
 * @param {(bytes: number) => void} report how much of what the start needs has arrived
 */
export function downloader(sizes, report) {
  /** @type {Map<PackName, Uint8Array>} */
  const packs = new Map();
  let received = 0;

  /** @param {string} name */
  async function body(name) {
    const { body, ok } = await fromNetwork(beside(`${name}.bin`));
    if (!ok || !body) throw new DownloadError(name);
    if (name === "later") return body;
    const counting = new TransformStream({
      transform(chunk, next) {
        received += chunk.length;
        report(received);
        next.enqueue(chunk);
      },
    });
    return body.pipeThrough(counting);
  }

  /** @type {(name: PackName, content: ArrayBuffer | null) => boolean} */
  function keep(name, content) {
    // A hotel's network answers with its own page.
    if (content?.byteLength === sizes[name]) packs.set(name, new Uint8Array(content));
    return packs.has(name);
  }

  const failed = () => Promise.reject(new DownloadError());
  const downloads = {
    /** The stream can be read while it arrives. @param {string} name */
    gzipped(name) {
      const { readable, writable } = new DecompressionStream("gzip");
      // The download goes on while nothing reads yet.
      const held = readable.pipeThrough(new TransformStream({}, {}, { highWaterMark: Infinity }));
      const arrived = body(name).then((stream) => stream.pipeTo(writable));
      return { stream: held, arrived: arrived.catch(failed) };
    },
    /** @param {PackName} name */
    async fetchPack(name) {
      if (packs.has(name)) return;
      const content = body(name).then((stream) => new Response(stream).arrayBuffer());
      if (!keep(name, await content.catch(failed))) await failed();
    },
    /** Python can't wait for a promise. @param {PackName} name */
    packAtOnce(name) {
      if (!packs.has(name)) {
        const request = new XMLHttpRequest();
        request.open("GET", beside(`${name}.bin`), false);
        request.responseType = "arraybuffer";
        try {
          request.send();
          keep(name, request.response);
        } catch {}
      }
      return packs.get(name);
    },
  };
  return downloads;
}
