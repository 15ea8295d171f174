// @ts-check
// The class list, which she gives once. It stays on this device until she removes it.

import { eitherOf, given, listedFile } from "../../parts/files/files.js";
import { slowAction } from "../../parts/waiting/waiting.js";
import { $, notify } from "../../platform/dom.js";
import { _ } from "../../platform/language.js";
import { json } from "../../platform/link.js";
import { askToKeep, store, stored } from "../../platform/storage.js";
import { drawDoubts } from "./doubts.js";

const KEY = "class-list";
const NAMES_SHOWN = 3;

let changed = () => {};

/** @param {() => void} then called when the list is given or removed, here or in another tab */
export function watchClassList(then) {
  changed = () => {
    drawClassList();
    then();
  };
  addEventListener("storage", ({ key }) => key === `make24.${KEY}` && changed());
}

/** As the files that the service takes: one, or none. */
export function classList() {
  const text = stored(KEY)?.text;
  return text ? [{ name: "class.csv", text }] : [];
}

export function drawClassList() {
  /** @type {string[]} */
  const names = stored(KEY)?.names ?? [];
  const remove = () => {
    store(KEY, null);
    changed();
  };
  const shown = names.slice(0, NAMES_SHOWN).join(_(", ")) + (names.length > NAMES_SHOWN ? "…" : "");
  const label = _("Class list of {count}: {names}", { count: names.length, names: shown });
  $("kept-class-list").replaceChildren(...(names.length ? [listedFile(label, remove)] : []));
  $("new-class-list").hidden = names.length > 0;
}

/** @param {import("./doubts.js").Reply[]} replies */
async function keep(replies = []) {
  let isKept = false;
  await slowAction(async (signal) => {
    const file = await given($("class-list-file"), $("class-list-names"), "class.txt");
    if (!file) throw new Error(_("Choose a file, or paste the names."));
    const query = { encoding: $("marking-form").encoding.value };
    const body = JSON.stringify({ class_list: [file], replies });
    const { doubts, ...list } = await json("class-list", { query, body, signal });
    drawDoubts($("class-list-doubts"), doubts, keep);
    isKept = !doubts.length;
    if (isKept && !store(KEY, list)) notify(_("This browser cannot keep the list after you close the page."));
  })();
  if (!isKept) return;
  askToKeep();
  $("class-list-file").value = $("class-list-names").value = "";
  changed();
}

eitherOf($("class-list-file"), $("class-list-names"));
$("class-list-file").addEventListener("change", () => keep());
$("keep-class-list").onclick = () => keep();
