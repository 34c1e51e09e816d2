// Compiles a folder's sources with Pyodide itself, since bytecode suits only one version of Python.
// Arguments: Pyodide's folder, the standard library to start with, and the folder.

import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodide, stdLibURL, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(pyodide, "pyodide.mjs")).href);
const python = await loadPyodide({ stdLibURL });
python.mountNodeFS("/sources", folder);
python.runPython(`
import pathlib, py_compile
for source in list(pathlib.Path("/sources").rglob("*.py")):
    name = str(source.relative_to("/sources"))
    # The game runs just as it does on a computer, and Pyodide reads its own docstrings.
    is_whole = name.startswith(("voicegame", "pyodide", "_pyodide"))
    py_compile.compile(
        source, f"{source}c", name, doraise=True, optimize=0 if is_whole else 2,
        invalidation_mode=py_compile.PycInvalidationMode.UNCHECKED_HASH,
    )
    source.unlink()
`);
