// @ts-check
// Text to pass on: a hand to try, or the day's result. Neither gives an answer away.

import { $ } from "./dom.js";
import { _ } from "./language.js";

const home = () => location.href.split("#")[0];

/** @param {string} text */
async function share(text) {
  const box = $("shared");
  box.value = text;
  $("copied").textContent = "";
  $("share").showModal();
  box.select();
  // A page from the local network has no clipboard object.
  const copied = await navigator.clipboard?.writeText(text).then(
    () => true,
    () => false,
  );
  $("copied").textContent = copied || document.execCommand("copy") ? _("Copied.") : _("Copy this text.");
}

/**
 * @param {{hand: string, target: number | string | null, deck?: string}} puzzle
 * @param {string} rules
 */
export function shareHand({ hand, target, deck }, rules) {
  const puzzle = { cards: hand, target: `${target}` };
  const query = new URLSearchParams({ ...puzzle, rules, ...(deck && { deck }) });
  share(`${_("Can you make {target} from {cards}?", puzzle)}\n${home()}#hand?${query}`);
}

/** @param {{day?: string, marks?: string, score: number}} result */
export function shareDay({ day, marks = "", score }) {
  const address = location.protocol === "file:" ? "" : `\n${home()}`;
  share(`make24 ${day} ${marks} ★ ${score}${address}`);
}
