// Fetching the packs of Python's files: the first at once, and the others when wanted or when there is time.

import { unzlibSync } from "fflate";

import { filesIn, put, putOff } from "./files.js";

const IO_ERROR = 29;
const RETRY_MS = 10_000;
export const here = (address) => new URL(`../${address}`, location).href;
// A language's files are fetched only when it is spoken. The service worker leaves them to us to keep.
const isOnDemand = (address) => address.includes("/language-");
const LANGUAGES = `geoplay-languages ${here("")}`;
const bytesOf = async (response) => new Uint8Array(await response.arrayBuffer());

async function download(address) {
  const response = await fetch(here(address));
  if (!response.ok) throw new Error(`${address} did not load: ${response.status}`);
  return bytesOf(response);
}

// Python cannot wait for a promise.
function downloadNow(address) {
  const request = new XMLHttpRequest();
  request.open("GET", here(address), false);
  request.responseType = "arraybuffer";
  request.send();
  if (request.status !== 200) throw new Error(`${address} did not load: ${request.status}`);
  return new Uint8Array(request.response);
}

async function inflate(bytes) {
  if (!self.DecompressionStream) return unzlibSync(bytes);
  return bytesOf(new Response(new Response(bytes).body.pipeThrough(new DecompressionStream("deflate"))));
}

export class Packs {
  constructor(first) {
    Object.assign(this, { fetched: new Map(), opened: new Map() });
    this.first = Promise.all(first.map((address) => download(address).then(inflate).then(filesIn))).then((packs) => {
      const files = Object.assign(...packs);
      this.later = JSON.parse(new TextDecoder().decode(files["later.json"]));
      const recall = (addresses) => Promise.all(addresses.map((address) => this.recall(address)));
      this.languagesRecalled = recall(Object.keys(this.later).filter(isOnDemand));
      this.recalled = recall(Object.keys(this.later).filter((address) => !isOnDemand(address)));
      return files;
    });
  }

  // What an earlier visit kept. With no network, not every browser would find it for `downloadNow`.
  async recall(address) {
    const response = await self.caches?.match(here(address), { ignoreVary: true }).catch(() => null);
    if (response) this.fetched.set(address, await bytesOf(response));
  }

  async fill(FS) {
    for (const [name, content] of Object.entries(await this.first)) put(FS, name, content);
    const packOf = new Map(Object.entries(this.later).flatMap(([address, names]) => names.map((name) => [name, address])));
    putOff(FS, [...packOf.keys()], (name) => {
      try {
        return this.open(packOf.get(name))[name];
      } catch (problem) {
        console.warn(problem);
        throw new FS.ErrnoError(IO_ERROR);
      }
    });
  }

  open(address) {
    if (!this.opened.has(address)) {
      const bytes = this.fetched.get(address) ?? downloadNow(address);
      this.opened.set(address, filesIn(unzlibSync(bytes)));
      if (isOnDemand(address) && !this.fetched.has(address)) this.keep(address, bytes).catch(console.warn);
    }
    return this.opened.get(address);
  }

  // It takes the place of the same pack of an earlier release.
  async keep(address, bytes) {
    const cache = await self.caches?.open(LANGUAGES);
    const unmarked = (url) => url.replace(/-\w+\.pack$/, "");
    for (const { url } of (await cache?.keys()) ?? []) if (unmarked(url) === unmarked(here(address))) await cache.delete(url);
    await cache?.put(here(address), new Response(bytes));
  }

  async fetchTheRest() {
    for (const address of Object.keys(this.later).filter((address) => !isOnDemand(address))) {
      while (!this.fetched.has(address) && !this.opened.has(address)) {
        await download(address).then(
          (bytes) => this.fetched.set(address, bytes),
          () => new Promise((resolve) => setTimeout(resolve, RETRY_MS)));
      }
    }
  }
}
