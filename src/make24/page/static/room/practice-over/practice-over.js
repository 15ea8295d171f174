// @ts-check
// The end of a sitting of practice.

/** @import { Seat } from "../seat.js" */
import { $, settle, showLines } from "../../platform/dom.js";
import { drawHands, startPractice } from "../../screens/practice/practice.js";

/** @param {Seat} seat */
export function open({ state: { report = [], missed = [] }, owner }) {
  $("went-well").textContent = report[0] ?? "";
  showLines($("report"), report.slice(1));
  $("just-missed").hidden = !missed.length;
  drawHands($("missed-hands"), missed);
  $("more-practice").onclick = startPractice("practice", () => owner);
  $("stop-practice").onclick = () => location.assign("#home");
  for (const button of $("practice-over").querySelectorAll("button")) settle(button);
}

export function draw() {}
