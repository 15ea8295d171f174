// @ts-check
// Making a worksheet.

import { eitherOf, given, inFieldsOf, save } from "../../parts/files/files.js";
import { settingsIn } from "../../parts/options/options.js";
import { slowAction, stopWaiting } from "../../parts/waiting/waiting.js";
import { $, fields, showLines } from "../../platform/dom.js";
import { _ } from "../../platform/language.js";
import { json } from "../../platform/link.js";

const SHARPNESS = 2; // dots for each point of the page
const form = $("worksheet-form");

export function open() {
  $("made").hidden = true;
}

eitherOf($("sheet-hands"), form.hands);

// A sheet that is shown, or is still being made, is of the form as it was.
form.addEventListener("input", () => {
  stopWaiting();
  open();
});

form.onsubmit = slowAction(async (signal) => {
  open();
  const typed = fields(form); // The seed 007 is not the seed 7.
  const query = { ...settingsIn(form), title: typed.title, seed: typed.seed };
  const body = JSON.stringify({ hands: await given($("sheet-hands"), form.hands, "hands.txt") });
  const { pdf, for_pupils, table, web_page, preview, seed, notes } = await json("worksheet", {
    query,
    body,
    signal,
  }).catch(inFieldsOf(form));
  signal.throwIfAborted();
  drawPreview(preview);
  $("sheet-seed").textContent = _("Seed {seed}", { seed });
  showLines($("sheet-notes"), notes);
  $("save-pdf").onclick = () => save(pdf, `make24-${seed}.pdf`);
  $("save-for-pupils").onclick = () => save(for_pupils, `make24-${seed}-${_("pupils")}.pdf`);
  $("save-hands").onclick = () => save(table, `make24-${seed}.csv`);
  $("save-web-page").onclick = () => save(web_page, `make24-${seed}.html`);
  $("made").hidden = false;
  $("save-pdf").focus({ preventScroll: true });
  $("made").scrollIntoView();
});

/**
 * The first page, from the marks that were made on it, as a phone cannot show a PDF in a page.
 * @param {{size: number[], marks: any[][]}} sketch
 */
function drawPreview({ size: [width, height], marks }) {
  const pen = Object.assign($("preview"), { width: width * SHARPNESS, height: height * SHARPNESS }).getContext("2d");
  pen.scale(SHARPNESS, SHARPNESS);
  pen.lineWidth = 0.6;
  for (const [kind, x, y, across, tall, detail, red] of marks) {
    if (kind === "text") {
      Object.assign(pen, { font: `${tall}px sans-serif`, fillStyle: red ? "#c00" : "#000" });
      pen.fillText(detail, x, height - y, across);
    } else {
      pen.beginPath();
      pen.roundRect(x, height - y - tall, across, tall, detail);
      pen.stroke();
    }
  }
}
