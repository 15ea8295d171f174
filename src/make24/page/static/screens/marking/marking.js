// @ts-check
// Marking a class's answers: her files, and her corrections to how they were read.

import { eitherOf, given, inFieldsOf, save } from "../../parts/files/files.js";
import { settingsIn } from "../../parts/options/options.js";
import { slowAction, stopWaiting } from "../../parts/waiting/waiting.js";
import { $, fields, notify, showLines } from "../../platform/dom.js";
import { _ } from "../../platform/language.js";
import { json } from "../../platform/link.js";
import { drawGradebook } from "./gradebook.js";
import { drawLayout } from "./layout.js";

const form = $("marking-form");

/** The files as they were when she last pressed the button. */
let files = {};
/** @type {Map<string, string>} by column: a role, or a hand */
const corrections = new Map();
let anyway = false;

export function open() {
  $("reading").hidden = $("marked").hidden = true;
}

/** Whatever is shown, or is still being marked, is of what she gave before. */
function forget() {
  stopWaiting();
  open();
  notify("");
  anyway = false;
}

/**
 * @param {Record<string, string>} besides
 * @param {AbortSignal} signal
 */
async function ask(besides, signal) {
  const query = { ...settingsIn(form), prizes: fields(form).prizes, anyway: anyway ? "yes" : "", ...besides };
  const body = JSON.stringify({ ...files, corrections: Object.fromEntries(corrections) });
  const reply = await json("mark", { query, body, signal }).catch(inFieldsOf(form));
  signal.throwIfAborted();
  return reply;
}

/** @param {AbortSignal} signal */
async function review(signal) {
  $("marked").hidden = true;
  const reply = await ask({ review: "yes" }, signal);
  drawLayout(reply, correct);
  showLines($("marking-notes"), reply.notes);
  $("mark-anyway").hidden = Boolean(reply.pupils) || !reply.may_go_on;
  $("reading").hidden = false;
  if (reply.pupils) drawGradebook(reply);
  $("marked").hidden = !reply.pupils;
}

/**
 * @param {string} key
 * @param {string} choice
 */
function correct(key, choice) {
  stopWaiting();
  corrections.set(key, choice);
  anyway = false;
  slowAction(review)();
}

eitherOf($("answers-file"), $("answers-cells"));
eitherOf($("marking-hands"), form.hands);
form.addEventListener("input", forget);
$("answers-cells").addEventListener("input", () => corrections.clear());
$("answers-file").addEventListener("change", () => corrections.clear());
for (const chooser of [$("answers-file"), $("marking-hands")]) {
  chooser.addEventListener("change", () => {
    forget();
    if ($("answers-file").files.length || $("answers-cells").value.trim()) form.requestSubmit();
  });
}

$("marking").ondragover = (/** @type {DragEvent} */ event) => event.preventDefault();
$("marking").ondrop = (/** @type {DragEvent} */ event) => {
  if (!event.dataTransfer?.files.length) return;
  event.preventDefault();
  for (const file of event.dataTransfer.files) {
    const isHands = /\.pdf$/i.test(file.name) || event.target === $("marking-hands");
    const chooser = $(isHands ? "marking-hands" : "answers-file");
    const one = new DataTransfer();
    one.items.add(file);
    chooser.files = one.files;
    chooser.dispatchEvent(new Event("change"));
  }
};

form.onsubmit = slowAction(async (signal) => {
  open();
  const sheet = await given($("answers-file"), $("answers-cells"), "cells.txt");
  const hands = await given($("marking-hands"), form.hands, "hands.txt");
  signal.throwIfAborted();
  files = { sheet, hands };
  await review(signal);
  $("reading").scrollIntoView();
});

$("mark-anyway").onclick = slowAction((signal) => {
  anyway = true;
  return review(signal);
});

$("save-gradebook").onclick = slowAction(async (signal) =>
  save((await ask({ only: "workbook" }, signal)).workbook, `${_("marked")}.xlsx`),
);
