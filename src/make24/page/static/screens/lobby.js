// @ts-check
// Waiting for the match to start.

/** @import { Seat } from "../seat.js" */
import { $, action } from "../dom.js";
import { json } from "../link.js";

/** @param {Seat} seat */
export function open(seat) {
  if (seat.state.settings.solo) return seat.move("start");
  $("rules").textContent = seat.state.rules.join(" ");
  $("start").onclick = () => seat.move("start");
  if (seat.me.host) action(() => invite(seat.code))();
}

/** @param {string} code */
async function invite(code) {
  const { link, reachable, qr } = await json(`rooms/${code}/invitation`);
  $("link").textContent = link;
  $("qr").src = qr;
  $("unreachable").hidden = reachable;
}
