// Runs a line of Python in the site's own files, as its worker does. names_in_pyodide.py starts it.

import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { given, require } from "../geoplay/site/scripts/build/tools.mjs";
import { put } from "../geoplay/site/scripts/files.js";
import { EMPTY_ZIP, ENVIRONMENT, prepare } from "../geoplay/site/scripts/python.js";

const [tree, line] = given;
const stdLibURL = join(tree, "..", "empty.zip");
writeFileSync(stdLibURL, EMPTY_ZIP);

function copy(FS, folder) {
  for (const entry of readdirSync(join(tree, folder), { withFileTypes: true })) {
    const name = folder + entry.name;
    if (entry.isDirectory()) copy(FS, `${name}/`);
    else put(FS, name, new Uint8Array(readFileSync(join(tree, name))));
  }
}

const pyodide = await require("pyodide").loadPyodide({ env: ENVIRONMENT, stdLibURL, fsInit: async (FS) => copy(FS, "") });
prepare(pyodide);
pyodide.runPython(line);
