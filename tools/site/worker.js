// @ts-check
// The worker that runs our Python. worker-link.js is at the other end, and page/worker.py inside.

import { unpacked } from "./packing.js";
import { install, restorePython, startPython } from "./python.js";

/** @type {import("pyodide").PyodideAPI} */
let python;
/** @type {any} */
let host;
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
/** @type {Record<string, (content: unknown) => void>} */
const arrive = {};
/** @type {Record<string, Promise<any>>} */
const parts = Object.fromEntries(
  ["snapshot", "wasm", "stdlib", "game"].map((name) => [name, new Promise((resolve) => (arrive[name] = resolve))]),
);

function startSlowly() {
  postMessage({ slowly: true });
  return startPython(parts, (snapshot) => postMessage({ snapshot }, { transfer: [snapshot] }));
}

async function start() {
  const kept = await parts.snapshot;
  python = await (kept ? restorePython(kept).catch(startSlowly) : startSlowly());
  host = python.pyimport("make24.page.worker").Host((/** @type {string} */ text) => postMessage(JSON.parse(text)));
  postMessage({ ready: true });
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
  if (order.install) install(python, await unpacked(order.install));
  else if (order.path) answer(order);
  else host.receive(JSON.stringify(order));
  tick();
}

// Orders wait their turn, and so wait for the start.
let queue = start().catch(reportError);
self.onmessage = ({ data }) => {
  if (data.part) arrive[data.part](data.content);
  else queue = queue.then(() => obey(data)).catch(reportError);
};
