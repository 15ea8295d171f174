// @ts-check
// The end of a sitting of practice.

/** @import { Seat } from "../seat.js" */
import { $, settle, showLines } from "../../platform/dom.js";
import { _ } from "../../platform/language.js";
import { drawHands, startPractice } from "../../screens/practice/practice.js";

/** @param {Seat} seat */
export function open({ state: { kind, report = [], missed = [], waiting }, owner }) {
  $("went-well").textContent = report[0] ?? "";
  showLines($("report"), report.slice(1));
  $("just-missed").hidden = !missed.length;
  drawHands($("missed-hands"), missed, () => owner);
  const next = kind === "again" && waiting ? "again" : "practice";
  const afterTryingAgain = waiting ? _("Try more again ({count})", { count: waiting }) : _("Go on to Practice");
  $("more-practice").textContent = kind === "again" ? afterTryingAgain : _("Ten more");
  $("more-practice").onclick = startPractice(next, () => owner);
  $("stop-practice").onclick = () => location.assign("#home");
  for (const button of $("practice-over").querySelectorAll("button")) settle(button);
}

export function draw() {}
