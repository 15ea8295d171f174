// @ts-check
// The worker that runs our Python. worker-link.js is at the other end, and page/worker.py inside.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import lock from "pyodide/pyodide-lock.json";

const LIBRARY = "/make24";

/** @type {import("pyodide").PyodideAPI} */
let python;
/** @type {any} */
let host;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
let queue = Promise.resolve();

/** @param {string | ArrayBuffer} part gzipped, and in base64 if it is text */
function unpacked(part, type = "application/zip") {
  const bytes = typeof part === "string" ? fromBase64(part) : part;
  // Not through a Blob, which WebKit cannot read in a worker that was started from a data: address.
  const stream = new Response(bytes).body?.pipeThrough(new DecompressionStream("gzip"));
  return new Response(stream, { headers: { "Content-Type": type } });
}

/** @param {string} text */
function fromBase64(text) {
  const characters = atob(text);
  const bytes = new Uint8Array(characters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = characters.charCodeAt(at);
  return bytes;
}

/** @param {string | ArrayBuffer} part */
async function install(part) {
  python.unpackArchive(await unpacked(part).arrayBuffer(), "zip", { extractDir: LIBRARY });
  python.runPython(`
import encodings, importlib, sys
sys.path.append("${LIBRARY}")
for package in encodings, importlib:  # compile.py puts parts of these in the desk.
    package.__path__.append(f"${LIBRARY}/{package.__name__}")
sys.path_importer_cache.clear()
`);
}

/** Emscripten grows a file by an eighth, and a large workbook's copies then outrun the collector. */
function growFilesByDoubling() {
  const files = /** @type {any} */ (python.FS).filesystems.MEMFS;
  const expand = files.expandFileStorage;
  files.expandFileStorage = (/** @type {any} */ file, /** @type {number} */ size) => {
    const had = file.contents?.length ?? 0;
    if (size > had) expand(file, Math.max(size, 2 * had));
  };
}

/** @param {Record<string, string | ArrayBuffer>} parts */
async function start({ wasm, stdlib, game }) {
  // Pyodide fetches these two files, and gets them from us.
  self.fetch = async (address) =>
    `${address}`.endsWith(".wasm") ? unpacked(wasm, "application/wasm") : unpacked(stdlib);
  // Pyodide only logs a failure here, as on a phone short of memory, and would then wait for ever.
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = (...given) =>
    instantiate(...given).catch((error) => {
      reportError(error);
      throw error;
    });
  const lockFileContents = /** @type {any} */ ({ info: lock.info, packages: {} });
  python = await loadPyodide({ indexURL: "file:///", createPyodideModule, lockFileContents });
  growFilesByDoubling();
  postMessage({ stage: "python" });
  await install(game);
  host = python.pyimport("make24.page.worker").Host((/** @type {string} */ text) => postMessage(JSON.parse(text)));
  postMessage({ stage: "ready" });
}

/** @param {Message} ask */
function answer({ id, body, ...asked }) {
  try {
    const reply = host.request(JSON.stringify(asked), new Uint8Array(body));
    const [status, bytes] = reply.toJs();
    reply.destroy();
    postMessage({ id, status, body: bytes });
  } catch (error) {
    console.error(error);
    postMessage({ id, status: 500 });
  }
}

function tick() {
  clearTimeout(timer);
  const seconds = host.tick();
  if (seconds !== undefined) timer = setTimeout(tick, 1000 * seconds);
}

/** @param {Message} order */
async function obey(order) {
  if (order.parts) await start(order.parts);
  else if (order.install) await install(order.install);
  else if (order.path) answer(order);
  else host.receive(JSON.stringify(order));
  tick();
}

// Orders wait their turn, and so wait for the start.
self.onmessage = ({ data }) => {
  queue = queue.then(() => obey(data)).catch(reportError);
};
