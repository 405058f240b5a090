// The toolchain's packages lie in a cache, whose folder is each script's first argument.

import { createRequire } from "node:module";
import { join } from "node:path";

export const [toolchain, ...given] = process.argv.slice(2);
export const require = createRequire(join(toolchain, "package.json"));

// Node would print all of Pyodide's source before the error.
process.on("uncaughtException", (problem) => {
  console.error(problem.message ?? problem);
  process.exit(1);
});
