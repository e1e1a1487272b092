// Keeps one whole version of the site. The build puts `VERSION` and `FILES` before this line.

/** @type {{ VERSION: string, FILES: Record<string, string> }} */
const { VERSION, FILES } = /** @type {any} */ (self);
const scope = /** @type {import("./site.d.ts").ServiceScope} */ (/** @type {unknown} */ (self));
const HOME = scope.registration.scope;
// One host may have several sites.
const PREFIX = `digimon-tutor ${HOME} `;
const CACHE = PREFIX + VERSION;

/** @param {string} address */
const isHome = (address) => [HOME, `${HOME}index.html`].includes(address.split(/[?#]/)[0]);

// Some hosts add to HTML, so a document has no hash. It names its version instead.
/** @type {(file: [string, string]) => Promise<[string, Response]>} */
async function checked([name, integrity]) {
  const response = await fetch(HOME + name, { integrity, cache: "no-cache" });
  if (!response.ok || !(integrity || (await response.clone().text()).includes(VERSION))) {
    throw new Error(`${name} is not of ${VERSION}`);
  }
  return [HOME + name, new Response(await response.blob(), response)];
}

async function install() {
  const files = await Promise.all(Object.entries(FILES).map(checked));
  const cache = await caches.open(CACHE);
  await Promise.all(files.map(([address, response]) => cache.put(address, response)));
}

// The oldest is the one in use, whichever worker answers.
const versions = async () => (await caches.keys()).filter((name) => name.startsWith(PREFIX));

async function dropOlderVersions() {
  const names = await versions();
  const older = names.slice(0, Math.max(names.indexOf(CACHE), 0));
  // The one in use goes last, so that no version between the two is ever in use.
  for (const name of older.reverse()) await caches.delete(name);
}

async function activate() {
  await dropOlderVersions();
  await scope.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const [cacheName = CACHE] = await versions();
  const kept = await caches.match(isHome(request.url) ? HOME : request.url, { cacheName });
  if (kept) return kept;
  // Only the rules' own documents aren't kept. Offline, the app shows the rule.
  const rule = request.url.match(/\/(\w+)\/(cr|ub)-([\d-]+)\.html$/);
  if (!rule) return fetch(request);
  const [, lang, book, number] = rule;
  return fetch(request).catch(() =>
    request.mode === "navigate"
      ? Response.redirect(`${HOME}?rule=${book.toUpperCase()}+${number}&lang=${lang}`)
      : new Response(""),
  );
}

// Another tab may be in the middle of a game, and needs its version's files.
async function takeOver() {
  const tabs = await scope.clients.matchAll({ type: "window", includeUncontrolled: true });
  if (tabs.filter(({ url }) => isHome(url)).length > 1) return false;
  // No `skipWaiting`: in Chromium, a reload during the change of workers can hang for minutes.
  await dropOlderVersions();
  return true;
}

scope.addEventListener("install", (event) => event.waitUntil(install()));
scope.addEventListener("activate", (event) => event.waitUntil(activate()));
scope.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
scope.addEventListener("message", (event) => {
  const reply = event.data === "take-over" ? takeOver() : Promise.resolve(VERSION);
  event.waitUntil(reply.then((content) => event.ports[0]?.postMessage(content)));
});
