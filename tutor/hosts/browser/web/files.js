// Python's files stay compressed, and each is unpacked when it is opened.

/** @import { Frame, PackName } from "./site.d.ts" */

export const HOME = "/app";
const FILE = 0o100444;
const ECONNRESET = 15; // As Emscripten counts. Python raises a ConnectionError.
const NOTHING = new Uint8Array();

/**
 * Lists the frames' files in Pyodide's file system. Gives the way to free what has been unpacked.
 * @param {any} runtime Emscripten's module, which holds the Zstandard of Python's library
 * @param {Frame[]} frames
 * @param {(name: PackName) => Uint8Array | undefined} packOf
 */
export function mountFrames(runtime, frames, packOf) {
  const { FS } = runtime;
  /** Where each lies in Python's memory. @type {Map<Frame, number>} */
  const unpacked = new Map();

  /** @param {Frame} frame */
  function unpack(frame) {
    const packed = packOf(frame.pack)?.subarray(frame.start, frame.end);
    if (!packed) throw new FS.ErrnoError(ECONNRESET);
    const size = Object.values(frame.files).reduce((sum, one) => sum + one);
    const [target, source] = [size, packed.length].map((bytes) => runtime._malloc(bytes) >>> 0);
    if (!target || !source) throw new RangeError("out of memory");
    runtime.HEAPU8.set(packed, source);
    const written = runtime._ZSTD_decompress(target, size, source, packed.length);
    runtime._free(source);
    if (written !== size) throw new Error(`${frame.pack}.bin is damaged`);
    unpacked.set(frame, target);
    return target;
  }

  /** @type {Map<string, any>} */
  const folders = new Map();
  /** @param {string} path */
  function create(path) {
    const cut = path.lastIndexOf("/");
    const folder = path.slice(0, cut);
    if (!folders.has(folder)) {
      FS.mkdirTree(folder);
      folders.set(folder, FS.lookupPath(folder).node);
    }
    const parent = folders.get(folder);
    return parent.node_ops.mknod(parent, path.slice(cut + 1), FILE, 0);
  }

  const whenOpened = {
    /** @param {any} stream */
    open({ node, fd }) {
      try {
        const start = (unpacked.get(node.frame) ?? unpack(node.frame)) + node.start;
        node.contents = runtime.HEAPU8.slice(start, start + node.usedBytes);
        node.readers += 1;
      } catch (error) {
        FS.closeStream(fd);
        throw error;
      }
    },
    /** @param {any} stream */
    dup: ({ node }) => node.readers++,
    /** @param {any} stream */
    close({ node }) {
      if (--node.readers === 0) node.contents = NOTHING;
    },
  };

  let operations;
  for (const frame of frames) {
    let start = 0;
    for (const [name, usedBytes] of Object.entries(frame.files)) {
      const node = create(`${HOME}/${name}`);
      operations ??= { ...node.stream_ops, ...whenOpened };
      if (usedBytes) {
        Object.assign(node, { frame, start, usedBytes, readers: 0, stream_ops: operations });
      }
      start += usedBytes;
    }
  }

  return () => {
    for (const address of unpacked.values()) runtime._free(address);
    unpacked.clear();
  };
}
