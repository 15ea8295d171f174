// @ts-check
// Run compile.py on a folder, in the very Python that the browser will have: node compile.js FOLDER

import { readFileSync } from "node:fs";
import { loadPyodide } from "pyodide";

const python = await loadPyodide();
python.mountNodeFS("/archives", process.argv[2]);
python.runPython(readFileSync(new URL("compile.py", import.meta.url), "utf-8"));
