// @ts-check
// Another try at a hand that has ended. It is judged, and scores nothing.

import { announce, focusOn } from "../../platform/announcing.js";
import { $, action, copyOf } from "../../platform/dom.js";
import { _ } from "../../platform/language.js";
import { json } from "../../platform/link.js";
import { PASSING_MS } from "../../room/remarks.js";
import { cardToFocus } from "../table/keys.js";
import { cardsText, goalText } from "../table/narrating.js";
import { lay } from "../table/table.js";

let passing = 0;

$("retry-said").before(copyOf("table"));

/**
 * @param {string} text
 * @param {string} tone
 */
function say(text, tone) {
  $("retry-said").textContent = text;
  $("retry-said").className = `reserved ${tone}`;
  clearTimeout(passing);
  if (tone === "passing") passing = window.setTimeout(() => say("", ""), PASSING_MS);
}

/** @param {import("../../room/seat.js").Seat} seat */
export function tryAgain({ state, worksItOut }) {
  const puzzle = { cards: state.hand, target: `${state.target}`, rules: state.settings.rules, deck: state.deck ?? "" };
  /** @param {string} answer */
  const judge = async (answer) => {
    const { correct, message } = await json("check", { query: { ...puzzle, answer } });
    say(correct ? `✓ ${_("You did it!")}` : message, correct ? "good" : "bad");
  };
  const board = lay($("retry"), state, {
    send: (text) => action(() => judge(text))(),
    say: (text, tone = "bad") => say(text, tone),
    workItOut: worksItOut,
  });
  say(_("This try is just for you. It scores nothing."), "");
  $("retry").showModal();
  focusOn(cardToFocus(board));
  announce(goalText(state), cardsText(board));
}
