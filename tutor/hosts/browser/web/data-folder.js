// Keeps the files of Python's data folder, such as a card list, in IndexedDB, for all tabs.

const NAME = "digimon-tutor";
const FILES = "data-folder";

/** @type {<T>(mode: IDBTransactionMode, use: (files: IDBObjectStore) => T) => Promise<T>} */
function withFiles(mode, use) {
  return new Promise((resolve, reject) => {
    const opening = indexedDB.open(NAME);
    opening.onerror = () => reject(opening.error);
    opening.onupgradeneeded = () => opening.result.createObjectStore(FILES, { keyPath: "name" });
    opening.onsuccess = () => {
      const transaction = opening.result.transaction(FILES, mode);
      const result = use(transaction.objectStore(FILES));
      transaction.oncomplete = () => resolve(result);
      transaction.onabort = () => reject(transaction.error);
      opening.result.close();
    };
  });
}

/**
 * Folders inside it are caches, and last for one visit.
 * @param {any} FS
 * @param {string} folder
 */
export function dataFolder(FS, folder) {
  FS.mkdirTree(folder);
  const otherTabs = new BroadcastChannel(`${NAME} ${FILES}`);
  let isStale = true;
  otherTabs.onmessage = () => {
    isStale = true;
  };
  /** Python replaces a file to change it, so a change shows as a new inode. */
  const inodes = new Map();
  /** @param {string} name */
  const status = (name) => FS.stat(`${folder}/${name}`);

  return {
    async read() {
      if (!isStale) return;
      isStale = false;
      const stored = await withFiles("readonly", (files) => files.getAll()).catch(() => null);
      for (const { name, content } of stored?.result ?? []) {
        FS.writeFile(`${folder}/${name}`, content, { canOwn: true });
        inodes.set(name, status(name).ino);
      }
    },
    /** Whether the browser has taken all that changed. */
    async write() {
      /** @type {string[]} */
      const names = FS.readdir(folder).filter(
        (/** @type {string} */ name) =>
          FS.isFile(status(name).mode) && status(name).ino !== inodes.get(name),
      );
      if (!names.length) return true;
      for (const name of names) inodes.set(name, status(name).ino);
      const changed = names.map((name) => ({ name, content: FS.readFile(`${folder}/${name}`) }));
      try {
        await withFiles("readwrite", (files) => changed.map((file) => files.put(file)));
      } catch {
        return false;
      }
      otherTabs.postMessage("changed");
      return true;
    },
  };
}
