// Has the service worker store the site, and lets an update in only on the start page.

import { notice } from "./notices.js";
import { isStartPage } from "./preview.js";

// Plain HTTP and some private windows have none. The tutor then works, but only online.
const workers = navigator.serviceWorker;

/** @type {(worker: ServiceWorker, question: "version" | "take-over") => Promise<unknown>} */
function ask(worker, question) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(question, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

/** This page's own worker may still be waiting. @param {ServiceWorker} waiting */
const isAnotherVersion = async (waiting) =>
  !import.meta.url.includes(`/${await ask(waiting, "version")}/`);

/** @param {ServiceWorker} waiting */
async function takeOver(waiting) {
  if (await ask(waiting, "take-over")) location.reload();
  else notice("other-tabs", () => takeOver(waiting));
}

/** @param {ServiceWorker | null} arriving */
function watch(arriving) {
  if (!arriving) return;
  const isUpdate = workers.controller !== null;
  let isWhole = false;
  const report = async () => {
    if (arriving.state === "installed") isWhole = true;
    if (arriving.state === "activated" && !isUpdate) notice("stored");
    if (arriving.state === "redundant" && !isWhole) notice("not-stored", store);
    if (arriving.state === "installed" && isUpdate && (await isAnotherVersion(arriving))) {
      notice("update", () => takeOver(arriving));
    }
  };
  arriving.onstatechange = report;
  report();
}

export async function store() {
  if (!workers) return;
  notice("");
  navigator.storage?.persist?.();
  try {
    const registration = await workers.register("service-worker.js", { updateViaCache: "none" });
    registration.onupdatefound = () => watch(registration.installing);
    watch(registration.installing ?? registration.waiting);
    // A phone keeps a tab for weeks.
    document.onvisibilitychange = () => document.hidden || registration.update().catch(() => {});
    if (registration.active) await registration.update();
  } catch {
    if (!workers.controller) notice("not-stored", store);
  }
}

export const isStored = () => Boolean(workers?.controller);

export async function useWaitingUpdate() {
  const waiting = isStored() && (await workers.getRegistration())?.waiting;
  if (waiting && (await isAnotherVersion(waiting)) && isStartPage()) takeOver(waiting);
}
