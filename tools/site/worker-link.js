// @ts-check
// The link to the game in this page's own worker.

import { $ } from "../../src/make24/page/static/platform/dom.js";
import { _, language } from "../../src/make24/page/static/platform/language.js";
import { isOurs, keep, nameNewWorker, takeOver } from "./kept-rooms.js";
import { keepSnapshot, keptSnapshot } from "./kept-start.js";

/** What build.py wrote for this edition. Only the site has addresses for its parts. */
export const edition = JSON.parse($("edition").textContent);

const FIRST_PARTS = ["wasm", "stdlib", "game"];
const NEEDS_THE_DESK = new RegExp(edition.deskPaths);
const IDLE_MS = 20_000;
const STAGES = FIRST_PARTS.length + 2;

/** @type {Promise<Worker>} */
let engine;
/** @type {Map<number, (reply: Message) => void>} */
const waiting = new Map();
/** @type {Map<number, {code: string, listener: Listener}>} */
const lines = new Map();
let lastNumber = 0;

/**
 * An element of the one file, as soon as it is whole. The browser takes a while to read them all.
 * @param {string} id
 */
async function parsed(id) {
  while (document.readyState === "loading" && !$(id)?.nextSibling) await new Promise((go) => setTimeout(go, 10));
  return $(id);
}

/** @param {string} name */
async function part(name) {
  if (!edition.parts) return (await parsed(`part-${name}`)).textContent;
  const response = await fetch(edition.parts[name]).catch(() => null);
  if (response?.ok) return response.arrayBuffer();
  throw new Error(_("The game could not be downloaded. Check the network, and reload."));
}

/** Close the lines to any room that another tab has taken over. */
function giveWay() {
  for (const { code, listener } of [...lines.values()]) {
    if (!isOurs(code)) listener.received({ type: "error", message: "", final: true, elsewhere: true });
  }
}

addEventListener("storage", giveWay);

/** @type {Promise<void> | null} */
let desk = null;

async function installDesk() {
  await engine;
  await post({ install: await part("desk") });
}

function stageDone() {
  $("starting").querySelector("progress").value += 1;
}

/** The site has the worker's script gzipped, as a host may compress nothing. */
async function workersAddress() {
  const unpacked = async () =>
    new Response(new Response(await part("worker")).body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  return URL.createObjectURL(new Blob([edition.worker ?? (await unpacked())], { type: "text/javascript" }));
}

/** @param {MessageEvent} event */
function hear({ data }) {
  if (data.ready) $("starting").hidden = true;
  else if (data.slowly) stageDone();
  else if (data.snapshot) keepSnapshot(edition.build, data.snapshot);
  else if (data.id) waiting.get(data.id)?.(data);
  else if (data.lines) for (const line of data.lines) lines.get(line)?.listener.received(data.message);
  else if (isOurs(data.code)) keep(data.code, data.parts);
  if (data.ready) setTimeout(whenIdle, IDLE_MS);
  if (data.message?.round) whenIdle();
}

let whenIdle = () => {};

/**
 * @param {() => void} failed called if this browser turns out not to run the engine
 * @param {() => void} idle called when a hand has been dealt, or none is being waited for
 * @returns {Promise<unknown>} for when there is a worker
 */
export function startEngine(failed, idle) {
  const bar = $("starting").querySelector("progress");
  bar.max = STAGES;
  bar.removeAttribute("value"); // A quick start has no stages.
  $("starting").hidden = false;
  desk = null;
  whenIdle = idle;
  nameNewWorker();
  const started = workersAddress().then((address) => {
    const worker = new Worker(address);
    worker.onerror = () => $("starting").hidden || failed();
    worker.onmessage = hear;
    worker.addEventListener("message", () => URL.revokeObjectURL(address), { once: true });
    return worker;
  });
  engine = handOver(started);
  restart = () => {
    started.then((worker) => worker.terminate());
    startEngine(failed, idle);
  };
  return started;
}

/**
 * Give the worker its snapshot; or, if that is missing or of no use, the parts for a slow start.
 * @param {Promise<Worker>} started
 */
async function handOver(started) {
  const snapshot = await keptSnapshot(edition.build);
  const coming = snapshot ? null : fetchFirstParts();
  const worker = await started;
  worker.postMessage({ part: "snapshot", content: snapshot }, snapshot ? [snapshot] : []);
  const firstNews = new Promise((go) => worker.addEventListener("message", go, { once: true }));
  if (snapshot && !(await firstNews).data.slowly) return worker;
  const handed = (coming ?? fetchFirstParts()).map(async (content, place) => {
    worker.postMessage({ part: FIRST_PARTS[place], content: await content });
  });
  await Promise.all(handed);
  return worker;
}

const fetchFirstParts = () => FIRST_PARTS.map((name) => part(name).finally(stageDone));

/** The only way to stop Python in mid-job. */
let restart = () => {};

/** @param {Message} order */
async function post(order) {
  (await engine).postMessage({ ...order, lang: language });
}

/** @type {Link} */
export const workerLink = {
  async request(path, { query, body = "", signal } = {}) {
    const known = edition.replies[language][path];
    if (known) return new Response(JSON.stringify(known));
    const id = ++lastNumber;
    if (NEEDS_THE_DESK.test(path)) {
      desk ??= installDesk();
      await desk.catch((error) => {
        desk = null;
        throw error;
      });
    }
    const bytes = await new Blob([body]).arrayBuffer();
    /** @type {Message} */
    const reply = await new Promise((resolve, reject) => {
      waiting.set(id, resolve);
      signal?.addEventListener("abort", () => {
        if (waiting.has(id) && $("starting").hidden) restart(); // While it starts, it is in no job.
        reject(signal.reason);
      });
      post({ id, path, query: Object.fromEntries(new URLSearchParams(query)), body: bytes }).catch(reject);
    }).finally(() => waiting.delete(id));
    if (reply.status === 200) return new Response(reply.body);
    throw new Error(
      reply.body ? JSON.parse(new TextDecoder().decode(reply.body)).message : _("That is too much for this device."),
    );
  },
  connect(code, listener) {
    const line = ++lastNumber;
    const saved = takeOver(code);
    lines.set(line, { code, listener });
    queueMicrotask(() => listener.opened());
    return {
      send(message) {
        if (isOurs(code)) post({ line, code, message, saved: message.type === "join" ? saved : null });
        else giveWay(); // A tab that was asleep may have missed the news.
      },
      close: () => lines.delete(line) && post({ line, code }),
    };
  },
};
