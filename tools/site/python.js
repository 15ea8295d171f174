// @ts-check
// Starting Python with the game imported: from a snapshot of its memory, or else the slow way.
// Snapshots are private to Pyodide. tests/page/test_opening.py holds them to one version.

/** @import { PyodideAPI } from "pyodide" */
import "./classic.js";
import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lock from "pyodide/pyodide-lock.json";
import { filesIn, release, unpacked, unpacking } from "./packing.js";
import { bytesOf, snapshotIn } from "./snapshot.js";

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

const LIBRARY = "/make24";
const BEFORE_PACKING_MS = 1000; // The first hand comes first.
const IMPORT_THE_GAME = `
import encodings, gc, importlib, sys
sys.path.append("${LIBRARY}")
for package in encodings, importlib:  # compile.py puts parts of these in the desk.
    package.__path__.append(f"${LIBRARY}/{package.__name__}")
gc.disable()  # Nothing that is imported is garbage.
import make24.page.worker
gc.freeze()
gc.enable()
`;

/**
 * @param {PyodideAPI} python
 * @param {Bytes} archive
 */
export function install(python, archive) {
  for (const [path, bytes] of filesIn(archive)) {
    python.FS.mkdirTree(`${LIBRARY}/${path}`.replace(/\/[^/]*$/, ""));
    python.FS.writeFile(`${LIBRARY}/${path}`, bytes, { canOwn: true });
  }
  python.pyimport("sys").path_importer_cache.clear();
}

/**
 * Emscripten grows a file by an eighth, and a large workbook's copies then outrun the collector.
 * @param {PyodideAPI} python
 */
function growFilesByDoubling(python) {
  const files = /** @type {any} */ (python.FS).filesystems.MEMFS;
  const expand = files.expandFileStorage;
  files.expandFileStorage = (/** @type {any} */ file, /** @type {number} */ size) => {
    const had = file.contents?.length ?? 0;
    if (size > had) expand(file, Math.max(size, 2 * had));
  };
}

/**
 * @param {Promise<WebAssembly.Module>} compiled
 * @param {Record<"stdlib" | "game", Bytes | Promise<Bytes>>} files
 * @param {object} options
 */
async function load(compiled, { stdlib, game }, options) {
  /** @type {PyodideAPI} */
  const python = await new Promise((resolve, reject) => {
    // Pyodide fetches its two files, and gets them from us.
    self.fetch = async (address) => new Response(`${address}`.endsWith(".wasm") ? null : await stdlib);
    WebAssembly.instantiateStreaming = async (_source, imports) => {
      const instance = compiled.then((module) => WebAssembly.instantiate(module, imports));
      instance.catch(reject); // as on a phone short of memory. Pyodide would wait for ever.
      return { module: await compiled, instance: await instance };
    };
    Promise.all([stdlib, game]).catch(reject);
    const lockFileContents = /** @type {any} */ ({ info: lock.info, packages: {} });
    loadPyodide({ indexURL: "file:///", createPyodideModule, lockFileContents, ...options }).then(resolve, reject);
  });
  growFilesByDoubling(python);
  install(python, await game);
  return python;
}

/** @param {ArrayBuffer} kept */
export async function restorePython(kept) {
  const { memory, wasm, ...files } = snapshotIn(kept);
  const compiled = WebAssembly.compile(wasm);
  release(wasm);
  return load(compiled, files, { _loadSnapshot: memory }).finally(() => release(memory));
}

/**
 * @param {Record<string, Promise<string | ArrayBuffer>>} parts each is unpacked as soon as it comes
 * @param {(snapshot: ArrayBuffer) => void} keep
 */
export async function startPython(parts, keep) {
  const [stdlib, game] = [parts.stdlib.then(unpacked), parts.game.then(unpacked)];
  const compiled = WebAssembly.compileStreaming(parts.wasm.then(unpacking));
  const python = await load(compiled, { stdlib, game }, { _makeSnapshot: true });
  python.runPython(IMPORT_THE_GAME);

  // The memory is copied at once: before Python has heard of any player, or dealt any hand.
  async function takeSnapshot() {
    const memory = /** @type {any} */ (python).makeMemorySnapshot();
    await new Promise((go) => setTimeout(go, BEFORE_PACKING_MS));
    const bytes = bytesOf({ memory, wasm: await parts.wasm.then(unpacked), stdlib: await stdlib, game: await game });
    release(memory);
    return bytes;
  }

  takeSnapshot().then(keep, () => {});
  return python;
}
