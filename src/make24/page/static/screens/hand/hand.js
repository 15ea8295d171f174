// @ts-check
// A hand that someone sent: as a link, or as text to paste.

import { MOST_DEALT } from "../../parts/options/options.js";
import { slowAction } from "../../parts/waiting/waiting.js";
import { $ } from "../../platform/dom.js";
import { _ } from "../../platform/language.js";
import { json } from "../../platform/link.js";
import { playAlone } from "../../player/entering.js";

const form = $("hand-form");

/** @param {URLSearchParams} query */
export function open(query) {
  form.reset();
  if (!query.has("cards")) return;
  history.replaceState(null, "", "#home"); // so that Back does not deal it again
  form.elements.text.value = `#hand?${query}`; // If it cannot be played, she sees what was refused.
  form.requestSubmit();
}

form.onsubmit = slowAction(async (signal) => {
  const text = form.elements.text.value;
  const [, shared] = text.match(/#\w+\?(\S+)/) ?? [];
  const query = new URLSearchParams(shared ?? { cards: text });
  const [target, deck, rules] = ["target", "deck", "rules"].map((name) => query.get(name) || null);
  const body = query.get("cards") ?? "";
  const { hands } = await json("hands", { query: { ...Object.fromEntries(query), most: MOST_DEALT }, body, signal });
  if (hands.length > 1) throw new Error(_("Paste one hand at a time."));
  const unsolvable = "call"; // Even if it has a solution, or the button would tell.
  await playAlone({ hands, target, deck, rules, seconds: 0, lives: 0, unsolvable }, { hand: `${query}` }, signal);
});
