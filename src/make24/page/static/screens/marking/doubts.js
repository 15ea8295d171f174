// @ts-check
// Our questions about her files, each with a button for every answer.

import { element } from "../../platform/dom.js";

/**
 * @typedef {[subject: string, name: string, what: string]} Reply
 * @typedef {{message: string, weight: string, choices: [label: string, replies: Reply[]][]}} Doubt
 */

/**
 * @param {HTMLElement} place
 * @param {Doubt[]} doubts
 * @param {(replies: Reply[]) => void} choose
 */
export function drawDoubts(place, doubts, choose) {
  const drawn = doubts.map(({ message, weight, choices }) => {
    const buttons = choices.map(([label, replies]) =>
      Object.assign(element("button", "", label), { type: "button", onclick: () => choose(replies) }),
    );
    return element("div", "", element("p", weight === "offer" ? "" : "bad", message), ...buttons);
  });
  place.replaceChildren(...drawn);
}
