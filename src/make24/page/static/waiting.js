// @ts-check
// Showing that slow work is going on, with a way to stop it.

import { $, action } from "./dom.js";

const PATIENCE_MS = 300;

/** @type {AbortController | null} */
let running = null;

export function stopWaiting() {
  running?.abort();
}

/**
 * An event handler for work that may be slow. A second tap while it runs does nothing.
 * @param {(signal: AbortSignal) => Promise<unknown>} work
 */
export function slowAction(work) {
  return action(async () => {
    if (running) return;
    running = new AbortController();
    const { signal } = running;
    const timer = setTimeout(() => $("working").removeAttribute("hidden"), PATIENCE_MS);
    try {
      await work(signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      clearTimeout(timer);
      $("working").hidden = true;
      running = null;
    }
  });
}

$("cancel").onclick = stopWaiting;
