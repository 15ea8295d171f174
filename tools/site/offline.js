// @ts-check
// The page in the edition with nothing to install.

import { start } from "../../src/make24/page/static/app.js";
import { edition, startEngine, workerLink } from "./worker-link.js";

const HEAD_START_MS = 100;

let isKept = false;

/** Not before the first hand, as it fetches the desk too. */
function keepForOffline() {
  if (!edition.parts || isKept) return;
  isKept = true;
  navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}

// Until this class is set, the page shows only that it cannot run.
const { classList } = document.documentElement;

if (typeof WebAssembly === "object" && typeof DecompressionStream === "function") {
  classList.add("standalone");
  const started = startEngine(() => classList.remove("standalone"), keepForOffline);
  // Drawing the first page would hold the worker up, but that is not worth a long wait.
  const tooLong = new Promise((go) => setTimeout(go, HEAD_START_MS));
  Promise.race([started, tooLong]).finally(() => start(workerLink));
}
