// @ts-check
// The licences of what the edition with nothing to install has inside it.

import { $ } from "../dom.js";

export function open() {
  $("licences").textContent = $("licence-texts")?.textContent;
}
