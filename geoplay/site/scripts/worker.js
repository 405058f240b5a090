// Runs geoplay's Python. Nothing that it draws goes to the page until what it did has been stored.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";

import { forgetMemory, keepMemory, recallMemory } from "./memory.js";
import { here, Packs } from "./packs.js";
import { EMPTY_ZIP, ENVIRONMENT, prepare, STORE } from "./python.js";
import { Storage } from "./storage.js";

// The rest of the site is fetched after the first move, or after this long without one.
const QUIET_MS = 10_000;
const WASM_PAGE = 65_536;
const PAINTING_MS = 150;
const fail = (problem) => postMessage({ failed: String(problem?.message ?? problem) });
const packs = new Packs(SITE.first);
packs.first.catch(fail);
let moved, newMemory, keptBytes;
const firstMove = new Promise((resolve) => (moved = resolve));

// Not every host says what a .wasm file is, and Pyodide would wait for ever for one that fails.
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (coming, imports) => {
  try {
    let response = await coming;
    if (!response.ok) throw new Error(`Python did not load: ${response.status}`);
    if (response.headers.get("content-type") !== "application/wasm") {
      response = new Response(response.body, { headers: { "content-type": "application/wasm" } });
    }
    const python = await instantiate(response, imports);
    // Pyodide does not make room for a kept memory that is larger than a new one.
    const { memory } = python.instance.exports;
    memory.grow(Math.max(0, Math.ceil((keptBytes - memory.buffer.byteLength) / WASM_PAGE)));
    return python;
  } catch (problem) {
    fail(problem);
    throw problem;
  }
};

async function boot(memory) {
  keptBytes = memory?.byteLength ?? 0;
  const pyodide = await loadPyodide({
    createPyodideModule,
    indexURL: here(SITE.pyodide),
    lockFileContents: SITE.lock,
    packageBaseUrl: here(SITE.pyodide),
    stdLibURL: URL.createObjectURL(new Blob([EMPTY_ZIP])),
    env: ENVIRONMENT,
    fsInit: (FS) => packs.fill(FS),
    _loadSnapshot: memory,
    _makeSnapshot: !memory,
  });
  if (!memory) {
    prepare(pyodide);
    newMemory = attempt(() => pyodide.makeMemorySnapshot());
  }
  // Every visit from one memory would otherwise roll the same dice.
  const turns = new Turns(pyodide.FS, pyodide.runPython("import random; random.seed(); Kernel()"));
  await packs.languagesRecalled;
  await turns.start();
  return turns;
}

class Turns {
  constructor(FS, kernel) {
    Object.assign(this, { kernel, waiting: [], trouble: "" });
    const onDiverged = (path) => attempt(() => kernel.move_to(path));
    this.storage = new Storage(`geoplay ${new URL(here("")).pathname}`, FS, STORE, onDiverged);
  }

  async start() {
    const { kernel, storage } = this;
    let failure;
    const trouble = await storage.takeTurn(() => {
      try {
        const { own = "[]", format = 0 } = storage.about.notes ?? {};
        storage.notes = { own: kernel.start(own, navigator.languages.join()), format: Math.max(format, kernel.format) };
        this.format = storage.notes.format;
      } catch (problem) {
        failure = problem;
      }
    });
    if (failure) throw failure;
    this.finish(trouble, { shown: JSON.parse(kernel.shown()) });
  }

  add(work) {
    this.waiting.push(work);
    this.running ??= this.run().catch(fail);
  }

  async run() {
    while (this.waiting.length) {
      const work = this.waiting.shift();
      let isOutdated = false;
      const trouble = await this.storage.takeTurn(() => {
        // A newer release, in another tab, has changed how games are kept.
        isOutdated = this.storage.about.notes?.format > this.format;
        if (!isOutdated) attempt(work);
      });
      if (isOutdated) return postMessage({ outdated: true });
      this.finish(trouble, { stored: !trouble && this.storage.hasWritten });
    }
    this.running = null;
    this.warmUp();
  }

  finish(trouble, news) {
    const { kernel } = this;
    if (trouble === "full") forgetMemory();
    if (trouble !== this.trouble) attempt(() => kernel.storage_is((this.trouble = trouble)));
    postMessage({ messages: kernel.take_messages(), ...news });
    if (news.stored && kernel.has_a_move()) moved();
    clearTimeout(this.alarm);
    const seconds = kernel.clock.until_next();
    if (seconds !== undefined) this.alarm = setTimeout(() => this.add(() => kernel.clock.ring_next()), seconds * 1000 + 1);
  }

  // Between turns, so that a press never waits for more than one step. What a turn drew is painted first.
  warmUp(wait = PAINTING_MS) {
    clearTimeout(this.warming);
    this.warming = setTimeout(() => this.running || (attempt(() => this.kernel.warm_up()) && this.warmUp(0)), wait);
  }
}

// One fault in Python does not end the visit. One that has ended Python itself does.
function attempt(work) {
  try {
    return work();
  } catch (problem) {
    if (problem.pyodide_fatal_error) fail(problem);
    console.error(problem);
  }
}

const ready = recallMemory().then((memory) => boot(memory).catch(async (problem) => {
  if (!memory) throw problem;
  console.warn(problem);
  await forgetMemory();
  postMessage({ outdated: true });
  return new Promise(() => {});
}));
ready.catch(fail);

onmessage = async ({ data }) => {
  const turns = await ready;
  await packs.recalled;
  const { kernel } = turns;
  if (data.comm) turns.add(() => kernel.receive(data.comm, data.data, data.piece && new Uint8Array(data.piece)));
  else if ("lasts" in data) turns.add(() => kernel.storage_lasts(data.lasts));
  else if (data.idle) {
    setTimeout(moved, data.isReturn ? 0 : QUIET_MS);
    await firstMove.then(() => packs.fetchTheRest());
    if (newMemory) await keepMemory(newMemory);
    newMemory = null;
    postMessage({ fetchedAll: true });
  }
};
