// Starting geoplay's Python, alike in the browser and in the build's rehearsal.

// Pyodide wants its standard library as a zip. Ours is compiled, and lies among the other files.
export const EMPTY_ZIP = Uint8Array.of(80, 75, 5, 6, ...Array(18).fill(0));
export const STORE = "/games.db";
export const ENVIRONMENT = { GEOPLAY_DB: `sqlite:///${STORE}`, PYTHONPATH: "/lib/python3.14:/lib/packages" };

export function prepare(pyodide) {
  pyodide.runPython(`
import gc
gc.disable()
from geoplay.site.runtime.stand_ins import stand_in
stand_in()
from geoplay.site.runtime.kernel import Kernel
gc.freeze()
gc.enable()
`);
}
