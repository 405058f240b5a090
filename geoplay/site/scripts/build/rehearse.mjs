// Compiles the templates into the tree. Then plays, and prints the first screen and the files that were opened.

import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

import { put, putOff } from "../files.js";
import { EMPTY_ZIP, ENVIRONMENT, prepare } from "../python.js";
import { given, require } from "./tools.mjs";

const [tree] = given;
const emptyZip = join(tree, "..", "empty.zip");
writeFileSync(emptyZip, EMPTY_ZIP);

const namesUnder = (folder) => readdirSync(join(tree, folder), { withFileTypes: true })
  .flatMap((entry) => (entry.isDirectory() ? namesUnder(`${folder}${entry.name}/`) : folder + entry.name));

async function start(opened) {
  const pyodide = await require("pyodide").loadPyodide({
    env: { ...ENVIRONMENT, PYTHONHASHSEED: "0" },
    stdLibURL: emptyZip,
    stdout: console.error,
    fsInit: async (FS) => {
      put(FS, "own.json", "[]");
      putOff(FS, namesUnder(""), (name) => (opened.push(name), new Uint8Array(readFileSync(join(tree, name)))));
    },
  });
  prepare(pyodide);
  return pyodide;
}

const compiler = await start([]);
const folder = compiler.runPython(`
from geoplay.site.runtime.kernel import COMPILED_TEMPLATES
from geoplay.widgets.rendering import compile_templates
import os

os.mkdir(COMPILED_TEMPLATES)
Kernel()
compile_templates()
COMPILED_TEMPLATES
`);
mkdirSync(join(tree, folder));
for (const name of compiler.FS.readdir(folder).filter((name) => !name.startsWith("."))) {
  writeFileSync(join(tree, folder, name), compiler.FS.readFile(`${folder}/${name}`));
}

const opened = [];
const screen = (await start(opened)).runPython("from geoplay.site.runtime.rehearsal import rehearse; rehearse()");
console.log(JSON.stringify({ opened, screen: JSON.parse(screen) }));
