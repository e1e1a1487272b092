// Starts the worker, and shows something to read until it has drawn a page.

/** @import { FromWorker, News, ToWorker } from "./site.d.ts" */

import { notice, progress, settings } from "./notices.js";
import { isStored, store, useWaitingUpdate } from "./offline.js";
import { isStartPage, startPreview } from "./preview.js";
import { surfaces } from "./surfaces.js";

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
/** @param {ToWorker} message */
const post = (message) => worker.postMessage(message);
/** @param {string} why */
const fail = (why) => notice(why, () => location.reload());
post({ kind: "start", settings, isStored: isStored() });

function language() {
  const wishes = [new URLSearchParams(location.search).get("lang")];
  try {
    wishes.push(localStorage.getItem("digimon-tutor:lang"));
  } catch {}
  wishes.push(...navigator.languages.map((tag) => tag.slice(0, 2).toLowerCase()));
  return wishes.find((wish) => wish && Object.hasOwn(settings.texts, wish)) ?? "en";
}

document.documentElement.lang = language();
notice("loading");
progress.max = settings.bytes;
const endPreview = startPreview(document.documentElement.lang);
useWaitingUpdate();

let unanswered = 1;
/** @param {number} more */
function count(more) {
  unanswered += more;
  document.body.toggleAttribute("data-busy", unanswered > 0);
}

let hasPage = false;
const show = surfaces({
  root: /** @type {HTMLElement} */ (document.getElementById("app")),
  send(id, action, buffers) {
    count(1);
    const content = buffers.length ? new Blob(buffers) : null;
    post({ kind: "action", id, action: JSON.stringify(action), content });
  },
  beforePage() {
    if (hasPage) return;
    hasPage = true;
    notice("");
    endPreview();
    // The page's own files go first.
    setTimeout(() => post({ kind: "idle", isStartPage: isStartPage() }), 500);
  },
  failed: () => fail("download"),
});

worker.onerror = () => fail("download");
worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ { data }) => {
  if (data.kind === "failed") {
    worker.terminate();
    fail(data.why);
  } else if (data.kind === "complete") store();
  else if (data.kind === "not-kept") notice("not-kept");
  else if (data.kind === "news") {
    count(-1);
    for (const news of /** @type {News[]} */ (JSON.parse(data.news))) show(news);
  } else if (data.bytes < settings.bytes) progress.value = data.bytes;
  else {
    progress.removeAttribute("value");
    notice("starting");
  }
};
