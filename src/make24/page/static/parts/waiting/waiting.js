// @ts-check
// Showing that slow work is going on, with a way to stop it.

import { $, action } from "../../platform/dom.js";

const PATIENCE_MS = 300;

/** @type {AbortController | null} */
let running = null;

export function stopWaiting() {
  running?.abort();
  running = null; // The next screen may have slow work of its own.
}

/**
 * An event handler for work that may be slow. A second tap while it runs does nothing.
 * @param {(signal: AbortSignal) => Promise<unknown>} work
 */
export function slowAction(work) {
  return action(async () => {
    if (running) return;
    const job = new AbortController();
    running = job;
    const { signal } = job;
    const timer = setTimeout(() => $("working").removeAttribute("hidden"), PATIENCE_MS);
    try {
      await work(signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      clearTimeout(timer);
      if (running === job) running = null;
      if (!running) $("working").hidden = true;
    }
  });
}

$("cancel").onclick = stopWaiting;
