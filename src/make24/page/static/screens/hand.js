// @ts-check
// A hand that someone sent as a link.

import { playAlone } from "../entering.js";
import { slowAction } from "../waiting.js";

/** @param {URLSearchParams} query */
export function open(query) {
  const puzzle = {
    hands: [query.get("cards")],
    target: query.get("target"),
    deck: query.get("deck"),
    rules: query.get("rules") || null,
  };
  const settings = { ...puzzle, seconds: 0, lives: 0, unsolvable: "call" };
  history.replaceState(null, "", "#home"); // so that Back does not deal it again
  slowAction((signal) => playAlone(settings, {}, signal))();
}
