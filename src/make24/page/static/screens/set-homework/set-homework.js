// @ts-check
// Setting homework: a message for the class's chat, with a QR code where there is a site.

/** @import { Homework } from "./kept.js" */
import { eitherOf, given, inFieldsOf, listedFile, save } from "../../parts/files/files.js";
import { fillIn, settingsIn } from "../../parts/options/options.js";
import { home, share } from "../../parts/sharing/sharing.js";
import { slowAction, stopWaiting } from "../../parts/waiting/waiting.js";
import { $, element, fields, showLines } from "../../platform/dom.js";
import { _ } from "../../platform/language.js";
import { json } from "../../platform/link.js";
import { askToKeep } from "../../platform/storage.js";
import { today } from "../../player/records.js";
import { forget, keep, keptCodes, keptHomework } from "./kept.js";

const form = $("set-homework-form");

/** @param {URLSearchParams} query may name the lesson that she has just shown */
export function open(query) {
  $("homework-made").hidden = true;
  form.site.value ||= keptHomework().at(-1)?.choices?.site || home();
  if (query.has("lesson")) form.lesson.value = query.get("lesson");
  drawKept();
}

function drawKept() {
  const rows = keptHomework().map((homework) => {
    const row = listedFile(homework.title, () => {
      forget(homework);
      drawKept();
    });
    const again = Object.assign(element("button", "", _("Show")), {
      onclick: slowAction((signal) => show(homework, [], signal)),
    });
    const next = Object.assign(element("button", "", _("Another like it")), { onclick: () => makeAnother(homework) });
    row.lastElementChild?.before(again, next);
    return row;
  });
  $("set-before").replaceChildren(...rows.reverse());
  $("homework-kept").hidden = !rows.length;
}

/**
 * With the same choices and new hands. Her own hands cannot be dealt anew, so she changes those first.
 * @param {Homework} homework
 */
function makeAnother({ choices }) {
  form.reset();
  fillIn(form, choices);
  $("homework-made").hidden = true;
  if (!("hands" in choices)) return form.requestSubmit();
  form.querySelector("details").open = true;
  form.hands.focus();
}

/**
 * @param {Homework} homework
 * @param {string[]} notes
 * @param {AbortSignal} signal
 */
async function show({ message, link }, notes, signal) {
  const { png } = link ? await json("qr", { body: link, signal }) : { png: null };
  signal.throwIfAborted();
  $("homework-message").value = message;
  showLines($("homework-notes"), notes);
  $("copy-message").onclick = () => share(message);
  $("homework-qr").hidden = $("save-qr").hidden = !png;
  if (png) $("homework-qr").src = `data:image/png;base64,${png}`;
  $("save-qr").onclick = () => save(png, "make24.png");
  $("homework-made").hidden = false;
  $("copy-message").focus({ preventScroll: true });
  $("homework-made").scrollIntoView();
}

eitherOf($("homework-hands"), form.hands);

// A message that is shown, or is still being made, is of the form as it was.
form.addEventListener("input", () => {
  stopWaiting();
  $("homework-made").hidden = true;
});

form.onsubmit = slowAction(async (signal) => {
  const { title, site, hands: typed } = fields(form);
  const hands = await given($("homework-hands"), form.hands, "hands.txt");
  const choices = { ...settingsIn(form), site };
  const query = { ...choices, title, today: today(), count: form.count.value };
  const body = JSON.stringify({ hands, homework: keptCodes() });
  const { notes, ...homework } = await json("new-homework", { query, body, signal }).catch(inFieldsOf(form));
  signal.throwIfAborted();
  keep({ ...homework, choices: hands ? { ...choices, hands: typed } : choices });
  askToKeep();
  drawKept();
  await show(homework, notes, signal);
});
