// @ts-check
// A hand that someone sent as a link.

import { playAlone } from "../entering.js";
import { json } from "../link.js";
import { slowAction } from "../waiting.js";

/** @param {URLSearchParams} query */
export function open(query) {
  const [target, deck, rules] = ["target", "deck", "rules"].map((name) => query.get(name) || null);
  const body = query.get("cards") ?? "";
  history.replaceState(null, "", "#home"); // so that Back does not deal it again
  slowAction(async (signal) => {
    const { all_solvable } = await json("hands", { query: Object.fromEntries(query), body, signal });
    const unsolvable = all_solvable ? "skip" : "call";
    await playAlone({ hands: [body], target, deck, rules, seconds: 0, lives: 0, unsolvable }, {}, signal);
  })();
}
