// Copies the game's data folder to IndexedDB, all of a change or none of it.
// The tab that opened it last owns it, and no other can write.

// One host may have several copies of the site.
const NAME = `voicegame ${new URL(".", location.href).pathname}`;
const OWNER = "owner"; // Every other key is a path, and begins with a slash.

export class TakenOver extends Error {}

export class Folder {
  /** @type {IDBDatabase | null} */ #database = null;
  /** @type {Map<string, string>} */ #stored = new Map(); // each file's stamp, when it was last copied
  #id = crypto.getRandomValues(new Uint32Array(2)).join("-");
  #tabs = new BroadcastChannel(NAME);
  #isLoaded = false;
  #fs;
  #home;
  #onTakenOver;

  /** @param {any} fs Emscripten's @param {string} home @param {() => void} onTakenOver */
  constructor(fs, home, onTakenOver) {
    this.#fs = fs;
    this.#home = home;
    this.#onTakenOver = onTakenOver;
    fs.mkdirTree(home);
  }

  async load() {
    try {
      // The claim comes first, so that all that the last owner stored is read.
      const isClaimed = await this.#change((files) => files.put(this.#id, OWNER)).then(() => true, () => false);
      if (!isClaimed) await this.#change((files) => files.delete(OWNER)); // A full store still takes this.
      const files = (await this.#open()).transaction("files").objectStore("files");
      for (const { path, data, written } of await result(files.getAll(IDBKeyRange.bound("/", "0")))) {
        this.#fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
        this.#fs.writeFile(path, data);
        this.#fs.utime(path, written, written);
      }
    } catch {
      return; // What could not be read must not be written over.
    }
    this.#stored = this.#stamps(this.#home);
    this.#isLoaded = true;
    // Two tabs may start at once, so the store says which has won.
    this.#tabs.onmessage = () => this.#write(new Map(this.#stored)).catch((error) => this.#notice(error));
    this.#tabs.postMessage("opened");
  }

  /** Why it could not be done, or nothing. */
  async store() {
    if (!this.#isLoaded) return "refused";
    const now = this.#stamps(this.#home);
    const isSame = [...now].every(([path, stamp]) => this.#stored.get(path) === stamp);
    if (isSame && now.size === this.#stored.size) return "";
    try {
      await this.#write(now);
      this.#stored = now;
      return "";
    } catch (error) {
      if (error instanceof TakenOver) throw error;
      return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "refused";
    }
  }

  /** @param {unknown} error */
  #notice(error) {
    if (error instanceof TakenOver) this.#onTakenOver();
  }

  /** @param {Map<string, string>} now */
  #write(now) {
    return this.#change(async (files) => {
      const owner = await result(files.get(OWNER));
      if (owner && owner !== this.#id) throw new TakenOver();
      // With no owner, the browser may have cleared the store in mid-game.
      if (!owner) files.put(this.#id, OWNER);
      for (const path of this.#stored.keys()) if (!now.has(path)) files.delete(path);
      for (const [path, stamp] of now) {
        if (owner && this.#stored.get(path) === stamp) continue;
        files.put({ path, data: this.#fs.readFile(path), written: Number(this.#fs.stat(path).mtime) }, path);
      }
    });
  }

  /** @param {(files: IDBObjectStore) => unknown} work */
  async #change(work) {
    const transaction = (await this.#open()).transaction("files", "readwrite", { durability: "strict" });
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    try {
      await Promise.all([ended, work(transaction.objectStore("files"))]);
    } catch (error) {
      // Safari can lose a connection without a word, so the next try makes a new one.
      this.#database?.close();
      this.#database = null;
      throw error;
    }
  }

  async #open() {
    if (this.#database) return this.#database;
    const request = indexedDB.open(NAME);
    request.onupgradeneeded = () => request.result.createObjectStore("files");
    const database = (this.#database = await result(request));
    database.onclose = () => (this.#database = null);
    return database;
  }

  /** A lock is left out, since a closed tab would leave it behind. @param {string} folder */
  #stamps(folder, found = new Map()) {
    for (const name of this.#fs.readdir(folder)) {
      if (name === "." || name === ".." || name.endsWith(".lock")) continue;
      const path = `${folder}/${name}`;
      const { mode, ino, size, mtime } = this.#fs.stat(path);
      if (this.#fs.isDir(mode)) this.#stamps(path, found);
      else found.set(path, `${ino} ${size} ${Number(mtime)}`);
    }
    return found;
  }
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}
