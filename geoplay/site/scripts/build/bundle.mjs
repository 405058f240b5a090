// Prints the page's scripts, each with all that it imports, and the npm packages that went into them.

import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { require, toolchain } from "./tools.mjs";

const FORMATS = { start: "iife", notices: "iife", offline: "iife", widgets: "esm", worker: "esm" };
const bundles = { packages: new Set() };

for (const [name, format] of Object.entries(FORMATS)) {
  const { outputFiles, metafile } = await require("esbuild").build({
    entryPoints: [fileURLToPath(new URL(`../${name}.js`, import.meta.url))],
    nodePaths: [join(toolchain, "node_modules")],
    absWorkingDir: toolchain,
    target: ["safari16", "ios16", "chrome105", "firefox121"],
    // Pyodide imports these only under Node.
    external: ["node:*", "ws"],
    format,
    bundle: true,
    minify: true,
    metafile: true,
    write: false,
    logLevel: "error",
  });
  bundles[name] = outputFiles[0].text;
  for (const path of Object.keys(Object.values(metafile.outputs)[0].inputs)) {
    const found = path.match(/node_modules\/(.*node_modules\/)?(@[^/]+\/)?[^/]+/);
    if (found) bundles.packages.add(found[0].slice("node_modules/".length));
  }
}
console.log(JSON.stringify({ ...bundles, packages: [...bundles.packages] }));
