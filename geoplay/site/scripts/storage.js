// Keeps the SQLite file in IndexedDB, page by page.
//
// Python runs only inside a turn: one transaction, which first takes in what other tabs have stored, and then
// stores what has changed. The browser gives one tab its turn at a time, and keeps all of a turn or none.

const PAGE = 4096;
// SQLite counts its transactions in the file's header.
const HEADER = 100;

const settled = (request) => new Promise((resolve, reject) => {
  request.onsuccess = () => resolve(request.result);
  request.onerror = () => reject(request.error);
});

export class Storage {
  // `onDiverged` is told of a new file with the other tabs' work, if ours holds some that they lack.
  constructor(name, FS, path, onDiverged) {
    Object.assign(this, { name, FS, path, onDiverged, stored: new Uint8Array(), about: { version: 0 } });
    FS.writeFile(path, "");
  }

  // Runs `work` once, whatever happens. Gives "full" or "refused" if its changes are not stored yet.
  async takeTurn(work) {
    let hasRun = false;
    const once = () => hasRun || ((hasRun = true), work());
    for (const isLastTry of [false, true]) {
      try {
        this.database ??= await this.open();
        await this.transact(once);
        return "";
      } catch (problem) {
        // Safari drops the connection of a tab that has slept.
        this.database?.close();
        this.database = null;
        const isFull = problem?.name === "QuotaExceededError";
        if (!(isFull || isLastTry)) continue;
        once();
        return isFull ? "full" : "refused";
      }
    }
  }

  async open() {
    const request = indexedDB.open(this.name, 1);
    request.onupgradeneeded = () => {
      request.result.createObjectStore("pages", { keyPath: "number" }).createIndex("version", "version");
      request.result.createObjectStore("about");
    };
    const database = await settled(request);
    database.onversionchange = () => database.close();
    return database;
  }

  transact(work) {
    return new Promise((resolve, reject) => {
      const transaction = this.database.transaction(["pages", "about"], "readwrite");
      const [pages, abouts] = ["pages", "about"].map((name) => transaction.objectStore(name));
      let written = null;
      const run = () => {
        work();
        written = this.write(pages, abouts);
      };
      abouts.get("file").onsuccess = ({ target: { result: about } }) => {
        // The player has cleared the site's data, and this tab has the only copy.
        if (!about) Object.assign(this, { stored: new Uint8Array(), about: { ...this.about, version: 0 } });
        if (!about || (about.id === this.about.id && about.version === this.about.version)) return run();
        const known = about.id === this.about.id ? this.about.version : 0;
        pages.index("version").getAll(IDBKeyRange.lowerBound(known, true)).onsuccess = ({ target }) => {
          this.takeIn(about, target.result);
          run();
        };
      };
      transaction.oncomplete = () => {
        Object.assign(this, written);
        this.hasWritten = Boolean(written);
        resolve();
      };
      transaction.onabort = () => reject(transaction.error);
    });
  }

  takeIn(about, pages) {
    const isApart = this.hasChanged() || (this.about.id && about.id !== this.about.id);
    const file = new Uint8Array(about.size);
    file.set(this.stored.subarray(0, about.size));
    for (const { number, bytes } of pages) file.set(bytes, number * PAGE);
    Object.assign(this, { stored: file, about });
    if (isApart) this.path += "+";
    this.FS.writeFile(this.path, file);
    if (isApart) this.onDiverged(this.path);
  }

  // `notes` are kept beside the file, for the next visit and for other tabs.
  write(pages, abouts) {
    const notes = { ...this.about.notes, ...this.notes };
    this.notes = null;
    if (!this.hasChanged() && JSON.stringify(notes) === JSON.stringify(this.about.notes ?? {})) return null;
    const file = this.FS.readFile(this.path);
    const id = this.about.version ? this.about.id : Math.random().toString(36).slice(2);
    const about = { id, version: this.about.version + 1, size: file.length, notes };
    const [now, before] = [file, this.stored].map(({ buffer, length }) => new Int32Array(buffer, 0, length / 4));
    for (let number = 0; number * PAGE < file.length; number++) {
      if (!differ(now, before, (number * PAGE) / 4, PAGE / 4)) continue;
      pages.put({ number, version: about.version, bytes: file.slice(number * PAGE, (number + 1) * PAGE) });
    }
    if (file.length < this.stored.length) pages.delete(IDBKeyRange.lowerBound(file.length / PAGE));
    abouts.put(about, "file");
    return { stored: file, about };
  }

  hasChanged() {
    if (this.FS.stat(this.path).size !== this.stored.length) return true;
    const header = new Uint8Array(Math.min(HEADER, this.stored.length));
    const stream = this.FS.open(this.path, "r");
    this.FS.read(stream, header, 0, header.length, 0);
    this.FS.close(stream);
    return differ(header, this.stored, 0, header.length);
  }
}

function differ(one, other, start, length) {
  for (let at = start; at < start + length; at++) if (one[at] !== other[at]) return true;
  return false;
}
