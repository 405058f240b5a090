// Python's memory as it is once geoplay has been imported, and before any saved game is read. A return visit
// starts from it, and is spared the imports. It is only a convenience: it gives way when room is short.

const NAME = `geoplay-memory ${new URL("..", location).pathname}`;
// The worker's address changes with anything that it loads.
const KEY = location.href;
const ROOM_TO_LEAVE = 300e6;

export async function recallMemory() {
  try {
    return await (await caches.match(KEY, { cacheName: NAME }))?.arrayBuffer();
  } catch {
    return undefined;
  }
}

export const forgetMemory = async () => self.caches?.delete(NAME).catch(() => {});

export async function keepMemory(bytes) {
  try {
    await forgetMemory();
    const { quota = Infinity, usage = 0 } = (await navigator.storage?.estimate?.()) ?? {};
    if (quota - usage > ROOM_TO_LEAVE) await (await caches.open(NAME)).put(KEY, new Response(bytes));
  } catch (problem) {
    console.warn(problem);
  }
}
