// @ts-check
// The end of a homework: her line to send, and the hands that she missed.

/** @import { Seat } from "../seat.js" */
import { cardFaces } from "../../parts/cards/cards.js";
import { showHow } from "../../parts/how/how.js";
import { shareHomework } from "../../parts/sharing/sharing.js";
import { $, element, settle } from "../../platform/dom.js";
import { _ } from "../../platform/language.js";

/** @param {Seat} seat */
export function open({ state, owner }) {
  const { title, solved, count, code, missed = [] } = /** @type {HomeworkView} */ (state.homework);
  $("homework-score").textContent = _("You solved {solved} of {round}.", { solved, round: count });
  $("homework-title").textContent = `${title} · ${owner.label}`;
  $("copy-homework").onclick = () => shareHomework(code, owner.name);
  const rows = missed.map((hand) => {
    const button = element("button", "", element("span", "hand", ...cardFaces(hand.faces, hand.tiles)));
    button.onclick = () => showHow(hand);
    return element("li", "", button);
  });
  $("homework-missed").replaceChildren(...rows);
  $("homework-review").hidden = !rows.length;
  for (const button of $("homework-over").querySelectorAll("button")) settle(button);
}

export function draw() {}
