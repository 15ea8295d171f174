// @ts-check
// The page in the edition with nothing to install.

import { start } from "../../src/make24/page/static/app.js";
import { edition, startEngine, workerLink } from "./worker-link.js";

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
  startEngine(() => classList.remove("standalone"), keepForOffline);
  start(workerLink);
  classList.add("standalone");
}
