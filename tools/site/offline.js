// @ts-check
// The page in the edition with nothing to install.

import { start } from "../../src/make24/page/static/app.js";
import { edition, startEngine, workerLink } from "./worker-link.js";

// Until this class is set, the page shows only that it cannot run.
const { classList } = document.documentElement;

if (typeof WebAssembly === "object" && typeof DecompressionStream === "function") {
  startEngine(() => classList.remove("standalone"));
  start(workerLink);
  classList.add("standalone");
  if (edition.parts) navigator.serviceWorker?.register("service-worker.js").catch(() => {});
}
