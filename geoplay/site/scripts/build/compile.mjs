// Replaces each .py file under a folder with its compiled form. It has no docstrings or columns.

import { given, require } from "./tools.mjs";

const [folder] = given;
const pyodide = await require("pyodide").loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/tree", folder);
pyodide.runPython(`
import py_compile, warnings
from pathlib import Path

warnings.simplefilter("ignore")
for source in sorted(Path("/tree").rglob("*.py")):
    py_compile.compile(
        source,
        source.with_suffix(".pyc"),
        str(source).removeprefix("/tree"),
        doraise=True,
        optimize=2,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
    source.unlink()
`);
