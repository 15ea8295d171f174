// @ts-check
// Text to pass on: a hand to try, or a result to race. Neither gives an answer away.

import { $, action } from "../../platform/dom.js";
import { _ } from "../../platform/language.js";
import { json } from "../../platform/link.js";

/** Empty where the address opens on no other device. A file's would give away her user name too. */
export function home() {
  const onlyHere = location.protocol === "file:" || ["localhost", "127.0.0.1", "[::1]"].includes(location.hostname);
  return onlyHere ? "" : location.href.split("#")[0];
}

/** @param {string} text */
export async function share(text) {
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
  const cards = hand.replace(/(^| )0(?= |$)/g, (_zero, space) => `${space}0/1`); // A lone 0 would be read as a ten.
  const query = new URLSearchParams({ ...puzzle, cards, rules, ...(deck && { deck }) });
  const how = home() ? "" : _("In make24, tap Can it be done?, and paste this.");
  share([_("Can you make {target} from {cards}?", puzzle), how, `${home()}#hand?${query}`].filter(Boolean).join("\n"));
}

/**
 * @param {string} code of her run
 * @param {string} name
 */
export const shareResult = (code, name) =>
  action(async () => {
    const { line, code: named } = await json("result-line", { body: JSON.stringify({ code, name }) });
    const how = _("To race me, open make24, tap Play, then A friend's challenge, and paste this.");
    await share(home() ? line.replace(named, `${home()}#challenge?${named}`) : `${line}\n${how}`);
  })();

/**
 * @param {string} code of her homework
 * @param {string} name
 */
export const shareHomework = (code, name) =>
  action(async () => share((await json("result-line", { body: JSON.stringify({ code, name }) })).line))();

/**
 * A try from a release that had no codes gives only its squares.
 * @param {{day?: string, marks?: string, score: number, result?: string}} first
 * @param {string} name
 */
export function shareDay({ day, marks = "", score, result }, name) {
  return result ? shareResult(result, name) : share(`make24 ${day} ${marks} ★ ${score}\n${home()}`.trim());
}
