// @ts-check
// Waiting for the match to start.

/** @import { Seat } from "../seat.js" */
import { $ } from "../../platform/dom.js";

/** @param {Seat} seat */
export function open(seat) {
  if (seat.state.seating !== "devices") seat.move("start");
  $("start").onclick = () => seat.move("start");
}

/** @param {Seat} seat */
export function draw({ state }) {
  $("rules").textContent = state.rules.join(" ");
  $("start").disabled = !state.players.length;
}
