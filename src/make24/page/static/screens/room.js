// @ts-check
// Being in a room: the screen for its phase, the status line and the standings.

import { $, notify, show } from "../dom.js";
import { _ } from "../language.js";
import { Seat } from "../seat.js";
import { drawStandings, hearts } from "../standings.js";
import { askToJoin } from "./join.js";
import * as lobby from "./lobby.js";
import * as over from "./over.js";
import * as result from "./result.js";
import * as round from "./round.js";

const PHASES = { lobby, round, result, over };

/** @type {() => void} */
export let leave = () => {};

/**
 * Join with the stored seat.
 * @param {string} code
 */
export function enter(code) {
  const seat = new Seat(code, {
    changed: (fresh) => draw(seat, fresh),
    told: (text, tone) => (seat.state.phase === "round" ? round.say(text, tone) : notify(text)),
    refused(why, final) {
      leave();
      if (final) {
        history.replaceState(null, "", "#");
        show("home");
      } else askToJoin(code);
      notify(why);
    },
  });
  const ticker = setInterval(() => seat.state.phase === "round" && round.draw(seat), 100);
  leave = () => {
    seat.line.close();
    clearInterval(ticker);
  };
}

/**
 * @param {Seat} seat
 * @param {boolean} fresh
 */
function draw(seat, fresh) {
  const { me, state } = seat;
  notify("");
  if (fresh) {
    const role = me.host ? (me.name ? "host" : "host projector") : "guest";
    $("room").className = `${state.phase} ${role} ${state.settings.solo ? "solo" : "group"}`;
    for (const place of document.querySelectorAll(".code")) place.textContent = seat.code;
    show("room");
    PHASES[state.phase].open(seat);
  }
  drawStatus(seat);
  $("start").disabled = !state.players.length;
  drawStandings(state, me, (/** @type {string} */ name) => seat.move("remove", { name }));
}

/** @param {Seat} seat */
function drawStatus({ state: { round, settings, phase }, player }) {
  const endless = settings.solo && !settings.daily && !settings.hands;
  $("status").hidden = phase === "lobby" || phase === "over";
  $("round").textContent = _("Round {round}", { round: endless ? round : `${round}/${settings.rounds}` });
  $("lives").textContent = player ? hearts(player.lives, settings.lives) : "";
  $("lives").setAttribute("aria-label", player && settings.lives ? _("Lives: {lives}", player) : "");
  $("score").textContent = player ? `★ ${player.score}` : "";
}
