// Starts Python, and carries messages between the page and host.py.

/** @import { FromWorker, Settings, ToWorker } from "./site.d.ts" */

import { dataFolder } from "./data-folder.js";
import { beside, DownloadError, downloader } from "./downloads.js";
import { HOME, mountFrames } from "./files.js";

const EMPTY_ZIP = new Uint8Array([80, 75, 5, 6, ...Array(18).fill(0)]);
const START = `
from tutor.hosts.browser.host import WorkerHost
host = WorkerHost()
host, lambda id, action, content: host.deliver(id, action, content.to_bytes())
`;

/** @param {FromWorker} message */
const post = (message) => postMessage(message);

/**
 * @param {Settings} settings
 * @param {boolean} isStored
 */
async function startPython(settings, isStored) {
  const downloads = downloader(settings.sizes, (bytes) => post({ kind: "progress", bytes }));
  const [wasm, index] = ["python", "index"].map(downloads.gzipped);
  const [boot, first] = [downloads.fetchPack("boot"), downloads.fetchPack("first")];
  const modules = ["pyodide.js", "pyodide.asm.js"].map((name) =>
    import(beside(name)).catch(() => Promise.reject(new DownloadError(name))),
  );
  let free = () => {};

  async function load() {
    const [{ loadPyodide }, { default: createModule }] = await Promise.all(modules);
    const frames = await new Response(index.stream).json().catch(() => index.arrived);
    await boot;
    // Pyodide fetches these two itself. Its standard library is in our packs, compiled.
    globalThis.fetch = async (address) =>
      new Response(String(address).endsWith(".wasm") ? wasm.stream : EMPTY_ZIP, {
        headers: { "Content-Type": "application/wasm" },
      });
    return loadPyodide({
      indexURL: beside("."),
      /** @param {any} runtime */
      createPyodideModule(runtime) {
        runtime.preRun.push(() => {
          free = mountFrames(runtime, frames, downloads.packAtOnce);
        });
        return createModule(runtime);
      },
      lockFileContents: settings.lockFileContents,
      env: { ...settings.env, PYTHONPATH: HOME },
    });
  }

  // Python starts while the first pack arrives. Pyodide would wait for ever for a failed download.
  const later = isStored && downloads.fetchPack("later");
  const [pyodide] = await Promise.all([load(), wasm.arrived, index.arrived, boot, first, later]);
  free();
  const started = pyodide.runPython(START);
  const data = dataFolder(pyodide.FS, settings.env.DIGIMON_TUTOR_HOME);
  return { host: started.get(0), deliver: started.get(1), data, downloads, free };
}

/** @type {Awaited<ReturnType<typeof startPython>>} */
let python;
/** @param {ToWorker} message */
async function handle(message) {
  if (message.kind === "start") {
    python = await startPython(message.settings, message.isStored);
    post({ kind: "news", news: python.host.start() });
    return; // The first page needs what is unpacked.
  }
  if (message.kind === "action") {
    const content = new Uint8Array((await message.content?.arrayBuffer()) ?? []);
    await python.data.read();
    const news = python.deliver(message.id, message.action, content);
    if (!(await python.data.write())) post({ kind: "not-kept" });
    post({ kind: "news", news });
  } else {
    // The service worker reports it if this fails, since it needs the same file.
    python.downloads
      .fetchPack("later")
      .catch(() => {})
      .then(() => post({ kind: "complete" }));
    if (message.isStartPage) python.host.warm_up();
  }
  python.free();
}

let queue = Promise.resolve();
addEventListener("message", ({ data }) => {
  queue = queue
    .then(() => handle(data))
    .catch((error) => {
      const why = error instanceof DownloadError ? "download" : "crash";
      if (why === "crash") console.error(error);
      post({ kind: "failed", why });
    });
});
