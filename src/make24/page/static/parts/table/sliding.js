// @ts-check
// Two cards slide into one.

/** @import { Board } from "./board.js" */

const SLIDE_MS = 160;
const calm = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * The step has been made already, so no tap waits for this.
 * @param {Board} board
 */
export function slideLastStep({ taps, places }) {
  if (calm.matches) return;
  const [from, , to] = taps[taps.length - 1];
  const [across, down] = [
    places[to].offsetLeft - places[from].offsetLeft,
    places[to].offsetTop - places[from].offsetTop,
  ];
  const start = { visibility: "visible", pointerEvents: "none" };
  const end = { ...start, transform: `translate(${across}px, ${down}px)`, opacity: 0.3 };
  places[from].firstChild.animate([{ ...start, transform: "none" }, end], { duration: SLIDE_MS, easing: "ease-in" });
}
