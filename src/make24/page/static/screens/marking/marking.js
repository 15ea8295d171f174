// @ts-check
// Marking a class's answers: her files, and her replies to our questions about them.

import { contentsOf, inFieldsOf, listedFile, save } from "../../parts/files/files.js";
import { settingsIn } from "../../parts/options/options.js";
import { slowAction, stopWaiting } from "../../parts/waiting/waiting.js";
import { $, fields, notify, showLines } from "../../platform/dom.js";
import { _ } from "../../platform/language.js";
import { json } from "../../platform/link.js";
import { keptCodes } from "../set-homework/kept.js";
import { classList, drawClassList, watchClassList } from "./class-list.js";
import { drawDoubts } from "./doubts.js";
import { drawGradebook } from "./gradebook.js";
import { drawLayout } from "./layout.js";

const form = $("marking-form");

/** @type {Map<string, {file: File, role: "sheets" | "hands"}>} by name, so a mended file replaces itself */
const chosen = new Map();
/** The files as they were when she last pressed the button. */
let files = {};
/** @type {import("./doubts.js").Reply[]} */
let replies = [];
let anyway = false;

export function open() {
  drawClassList();
  $("reading").hidden = $("marked").hidden = true;
}

/** Whatever is shown, or is still being marked, is of what she gave before. */
function forget() {
  stopWaiting();
  open();
  notify("");
  anyway = false;
}

/** Her replies were about other files. */
function startAgain() {
  forget();
  replies = [];
  const listed = [...chosen.keys()].map((name) => listedFile(name, () => chosen.delete(name) && startAgain()));
  $("given-files").replaceChildren(...listed);
  if (chosen.size || $("answers-cells").value.trim()) form.requestSubmit();
}

/**
 * @param {Iterable<File>} added
 * @param {"sheets" | "hands"} role
 */
function add(added, role) {
  for (const file of added) chosen.set(file.name, { file, role });
  startAgain();
}

/**
 * @param {Record<string, string>} besides
 * @param {AbortSignal} signal
 */
async function ask(besides, signal) {
  const query = { ...settingsIn(form), prizes: fields(form).prizes, anyway: anyway ? "yes" : "", ...besides };
  const body = JSON.stringify({ ...files, class_list: classList(), homework: keptCodes(), replies });
  const reply = await json("mark", { query, body, signal }).catch(inFieldsOf(form));
  signal.throwIfAborted();
  return reply;
}

/** @param {AbortSignal} signal */
async function review(signal) {
  $("marked").hidden = true;
  $("account").textContent = "";
  $("forget-replies").hidden = !replies.length;
  const reply = await ask({}, signal);
  drawDoubts($("doubts"), reply.doubts, choose);
  drawLayout(reply, (names, what) => choose(names.map((name) => ["column", name, what])));
  showLines($("marking-notes"), reply.notes);
  showLines($("passed-over"), reply.reasons);
  $("read-as").hidden = !reply.columns.length && !reply.reasons.length;
  $("account").textContent = reply.account ?? "";
  $("mark-anyway").hidden = Boolean(reply.pupils) || !reply.may_go_on;
  $("reading").hidden = false;
  if (reply.pupils) drawGradebook(reply);
  $("marked").hidden = !reply.pupils;
}

/** @param {import("./doubts.js").Reply[]} more */
function choose(more) {
  stopWaiting();
  replies.push(...more);
  anyway = false;
  slowAction(review)();
}

for (const [id, role] of /** @type {const} */ ([
  ["answers-file", "sheets"],
  ["marking-hands", "hands"],
])) {
  $(id).onchange = () => {
    const added = [...$(id).files];
    $(id).value = ""; // so that choosing the same file again, once it is mended, is a change
    add(added, role);
  };
}
watchClassList(() => $("marking").hidden || startAgain());
form.addEventListener("input", (/** @type {Event} */ { target }) => {
  if (target === $("answers-cells")) replies = [];
  if (!$("new-class-list").contains(target)) forget();
});

$("marking").ondragover = (/** @type {DragEvent} */ event) => event.preventDefault();
$("marking").ondrop = (/** @type {DragEvent} */ event) => {
  const dropped = event.dataTransfer?.files;
  if (!dropped?.length) return;
  event.preventDefault();
  if (!$("new-class-list").contains(event.target)) {
    return add(dropped, event.target === $("marking-hands") ? "hands" : "sheets");
  }
  $("class-list-file").files = dropped;
  $("class-list-file").dispatchEvent(new Event("change"));
};

form.onsubmit = slowAction(async (signal) => {
  open();
  const pasted = { sheets: $("answers-cells").value, hands: form.hands.value };
  /** @type {Record<string, object[]>} */
  const read = { sheets: [], hands: [] };
  for (const { file, role } of chosen.values()) read[role].push(await contentsOf(file));
  for (const [role, text] of Object.entries(pasted)) {
    if (text.trim()) read[role].push({ name: `${_("what you pasted")}.txt`, text });
  }
  signal.throwIfAborted();
  files = read;
  await review(signal);
  $("reading").scrollIntoView();
});

$("mark-anyway").onclick = slowAction((signal) => {
  anyway = true;
  return review(signal);
});

$("forget-replies").onclick = startAgain;

$("save-gradebook").onclick = slowAction(async (signal) =>
  save((await ask({ workbook: "yes" }, signal)).workbook, `${_("marked")}.xlsx`),
);
