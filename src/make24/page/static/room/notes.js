// @ts-check
// Lines that say why nothing is happening.

/** @import { Seat } from "./seat.js" */
import { $, say } from "../platform/dom.js";
import { _ } from "../platform/language.js";

/** @param {Seat} seat */
function noteFor({ state, me, player }) {
  if (state.seating !== "devices") return "";
  if (state.restarted) {
    const next = me.host ? _("Go on when everyone is back.") : _("Wait for the host.");
    return `${_("The server was restarted. Finished rounds still count. One that was cut short is played again.")} ${next}`;
  }
  if (player && !player.place) return _("You will play in the next match.");
  if (state.phase === "over" && !me.host) return _("Stay here: the host may start another match.");
  if (state.phase === "result" && state.results_wait && !me.host) return _("Wait for the host.");
  return state.locked && me.host ? _("The room is locked, so nobody new can join.") : "";
}

/** @param {Seat} seat */
export function drawNotes(seat) {
  say($("room-note"), noteFor(seat));
  say($("delay"), seat.delay);
}
