// The outermost panel's link to the browser: address, history, storage and connection.

/** @import { Script, Send, Surface, Unsaved } from "./host.d.ts" */

const PREFIX = "digimon-tutor:";
const STEADY_PAGE = ".dt-app > main > * > .dt-panel > [data-steady]";
const PATIENCE_SECONDS = 3;
const ANSWER_SECONDS = 15;

function stored() {
  try {
    const ours = Object.entries(localStorage).filter(([key]) => key.startsWith(PREFIX));
    return Object.fromEntries(ours.map(([key, value]) => [key.slice(PREFIX.length), value]));
  } catch {
    return {}; // Storage is switched off. Everything else still works.
  }
}

// Python offers each write until it hears of it, so it must be made only once, by any view.
const saved = new Set();

/** @param {string | null} value The CRC-32 of its UTF-16, as in storage.py. */
function checksum(value) {
  if (value === null) return null;
  let sum = -1;
  for (let n = 0; n < value.length; n++) {
    sum ^= value.charCodeAt(n);
    for (let bit = 0; bit < 16; bit++) sum = (sum >>> 1) ^ (-(sum & 1) & 0xedb88320);
  }
  return ~sum >>> 0;
}

// Makes the writes that start from what is stored. Returns false if another tab was first.
/** @type {(key: string, unsaved: Unsaved) => boolean} */
function save(key, { base, writes }) {
  let expected = base;
  for (const [id, value] of writes) {
    if (!saved.has(id)) {
      if (checksum(localStorage.getItem(PREFIX + key)) !== expected) return false;
      if (value === null) localStorage.removeItem(PREFIX + key);
      else localStorage.setItem(PREFIX + key, value);
      saved.add(id);
    }
    expected = checksum(value);
  }
  return true;
}

/** @type {(surface: Surface, send: Send, options: { whole: boolean }) => void} */
function syncStorage(surface, send, { whole }) {
  const unsaved = Object.entries(surface.get("unsaved"));
  let failed = false;
  for (const [key, change] of unsaved) {
    try {
      if (!save(key, change)) whole = true;
    } catch {
      failed = true;
    }
  }
  const ids = unsaved.flatMap(([, { writes }]) => writes.map(([id]) => id));
  const done = ids.filter((id) => saved.has(id)).join(" ");
  if (whole) send("storage", done, stored());
  else if (done) send("storage-saved", done);
  if (failed) send("storage-failed");
}

/** @param {Surface} surface */
function watchConnection({ el, line, signal }) {
  let secondsAway = 0;
  let gone = false;
  line.on("ended", () => {
    gone = true;
  });
  // When the Wi-Fi drops, the socket can look open for minutes. Only the silence gives it away.
  let isWaiting = false;
  let secondsUnanswered = 0;
  line.on("sent", () => {
    isWaiting = true;
  });
  line.on("heard", () => {
    isWaiting = false;
    secondsUnanswered = 0;
  });
  const timer = setInterval(() => {
    if (isWaiting) secondsUnanswered += 1;
    secondsAway = line.isUp() ? 0 : secondsAway + 1;
    const lost = gone || secondsAway >= PATIENCE_SECONDS || secondsUnanswered >= ANSWER_SECONDS;
    const dialog = el.querySelector("dialog.dt-lost");
    if (!(dialog instanceof HTMLDialogElement)) return;
    if (lost && !dialog.open) dialog.showModal();
    if (!lost && dialog.open) dialog.close();
  }, 1000);
  signal.addEventListener("abort", () => clearInterval(timer));
}

/** @type {Script} */
export default ({ el, send, signal, surface }) => {
  const ownsTab = () => surface.ownsPage && el.querySelector(".dt-app") !== null;
  const closeMenu = () => el.querySelector(".dt-menu")?.removeAttribute("open");
  /** @type {Listen} */
  const on = (type, listener) =>
    el.addEventListener(type, /** @type {EventListener} */ (listener), { signal });
  let started = false;
  // As a `:has()` rule, it would search the whole page at each step of a board.
  const fitHeader = () => el.toggleAttribute("data-headless", !!el.querySelector(STEADY_PAGE));
  on("dt-drawn", fitHeader);

  on("click", (event) => {
    if (event.target.closest("[data-reload]")) return location.reload();
    if (!event.target.closest("summary")) closeMenu();
    const link = event.target.closest("a[href^='?']:not([target])");
    if (!link || event.defaultPrevented) return;
    if (ownsTab() && (event.ctrlKey || event.metaKey || event.shiftKey)) return;
    event.preventDefault();
    send("follow", link.getAttribute("href") ?? "");
  });
  on("keydown", ({ key }) => {
    if (key === "Escape") closeMenu();
  });
  addEventListener("popstate", () => ownsTab() && send("return", location.search), { signal });
  const catchUp = () => syncStorage(surface, send, { whole: true });
  surface.onChange("unsaved", () => syncStorage(surface, send, { whole: false }));
  addEventListener("storage", catchUp, { signal });
  // A tab that was asleep or cut off has missed what the others wrote.
  document.addEventListener("visibilitychange", () => document.hidden || catchUp(), { signal });

  return {
    after() {
      if (ownsTab()) {
        document.getElementById("loading")?.remove();
        document.documentElement.lang = el.lang;
        document.title = el.querySelector(".dt-app")?.dataset.title ?? "";
      }
      if (started) return;
      started = true;
      catchUp();
      send("hello", ownsTab() ? location.search : "", { languages: navigator.languages.join() });
      if (!ownsTab()) return;
      watchConnection(surface);
      surface.line.on("up", catchUp);
    },
    address({ search, push }) {
      if (!ownsTab()) return;
      const address = location.pathname + search;
      if (!push) return history.replaceState(null, "", address);
      if (search !== location.search) history.pushState(null, "", address);
      scrollTo(0, 0);
      const main = el.querySelector("main");
      if (main && !main.contains(document.activeElement)) main.focus({ preventScroll: true });
    },
  };
};
