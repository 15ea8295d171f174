// @ts-check
// The licences of what the edition with nothing to install has inside it.

import { $, action } from "../../platform/dom.js";

/** The one file has them inside it, after this script. The site has them beside it. */
async function texts() {
  if (document.readyState === "loading") await new Promise((go) => addEventListener("DOMContentLoaded", go));
  return $("licence-texts")?.textContent ?? (await fetch("licences.txt")).text();
}

export const open = () => action(async () => $("licences").replaceChildren(await texts()))();
