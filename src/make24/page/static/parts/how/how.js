// @ts-check
// How a hand that has been played is found, starting from her own way if she had one.

import { announce } from "../../platform/announcing.js";
import { $, action } from "../../platform/dom.js";
import { _ } from "../../platform/language.js";
import { json } from "../../platform/link.js";
import { signed } from "../cards/cards.js";
import { Walkthrough } from "../walkthrough/walkthrough.js";

const parts = { cards: $("how-cards"), lines: $("how-lines"), button: $("how-watch") };
/** @type {PlayedView | undefined} */
let latest;

/**
 * It opens at once, so that the game can wait for it.
 * @param {PlayedView} played
 */
export function showHow(played) {
  const { cards, target, rules, deck = "", answer } = played;
  latest = played;
  $("how-title").textContent = _("Make {target}", { target: signed(`${target}`) });
  new Walkthrough(parts, played, []);
  $("how").showModal();
  const query = { cards: cards.map((card) => card || "0/1").join(" "), target: `${target}`, rules, deck, answer };
  action(async () => {
    /** @type {{lines: LineView[]}} */
    const { lines } = await json("explain", { query });
    if (latest !== played) return;
    new Walkthrough(parts, played, lines.length ? lines : [{ text: _("No solution"), places: [] }]);
    announce(...lines.map(({ text }) => signed(text)));
  })();
}
