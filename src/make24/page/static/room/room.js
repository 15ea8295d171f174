// @ts-check
// Being in a room: the screen for its phase, the status line and the standings.

import { $, notify, show } from "../dom.js";
import { remember } from "../entering.js";
import { _ } from "../language.js";
import { keepScore } from "../records.js";
import * as home from "../screens/home.js";
import { askToJoin } from "../screens/join.js";
import * as classBoard from "./class-board.js";
import * as duel from "./duel.js";
import * as host from "./host.js";
import * as lobby from "./lobby.js";
import * as over from "./over.js";
import * as result from "./result.js";
import * as round from "./round.js";
import { Seat } from "./seat.js";
import { drawStandings, hearts } from "./standings.js";

const PHASES = { lobby, round, result, over };

/** @type {() => void} */
export let leave = () => {};

/**
 * Join with the stored seat.
 * @param {string} place
 */
export function enter(place) {
  let arrived = false;
  const seat = new Seat(place, {
    changed(fresh) {
      if (!arrived) arrive(seat);
      arrived = true;
      draw(seat, fresh);
    },
    refused(why, gone) {
      leave();
      remember(place, null);
      history.replaceState(null, "", gone ? "#" : "#join");
      if (gone) {
        show("home");
        home.open();
      } else askToJoin(seat.code);
      if (!seat.kept.best) notify(why); // Someone who played alone knows of no room.
    },
  });
  const ticker = setInterval(() => seat.state.phase === "round" && screenFor(seat.state).tick?.(seat), 100);
  leave = () => {
    seat.line.close();
    clearInterval(ticker);
    $("menu").close();
    document.onkeydown = null;
  };
}

/** @param {State} state */
function kindOf({ settings, day }) {
  if (settings.mode === "board") return "board";
  if (settings.solo) return day ? "daily" : "solo";
  return settings.teams.length ? "duel" : "room";
}

/**
 * @param {State} state
 * @returns {{open(seat: Seat): void, draw(seat: Seat): void, tick?(seat: Seat): void}}
 */
function screenFor(state) {
  const kind = kindOf(state);
  if (kind === "duel" && state.phase !== "lobby") return duel;
  return kind === "board" && state.phase === "round" ? classBoard : PHASES[state.phase];
}

/** @param {Seat} seat */
function arrive(seat) {
  const kind = kindOf(seat.state);
  if (kind === "board") document.onkeydown = (event) => classBoard.takeKey(seat, event);
  else if (kind === "room" && seat.me.host) host.attach(seat);
}

/**
 * @param {Seat} seat
 * @param {boolean} fresh
 */
function draw(seat, fresh) {
  const { me, state } = seat;
  const [kind, screen] = [kindOf(state), screenFor(state)];
  const alone = state.settings.solo;
  const role = me.host ? (me.name ? "host" : "host projector") : "guest";
  const phase = screen === classBoard ? "class-board" : screen === duel ? "facing" : state.phase;
  $("room").className =
    `${phase} ${role} ${alone ? "solo" : kind === "room" ? "group" : kind} ${state.paused ? "paused" : ""}`;
  keepScore(seat);
  if (fresh) {
    remember(seat.place, state.phase === "over" && (alone || kind === "duel" || !me.host) ? null : kind);
    for (const place of document.querySelectorAll(".code")) place.textContent = seat.code;
    show("room");
    screen.open(seat);
  }
  // A game that nobody else is in goes on by itself after a restart.
  if (state.paused && (alone || kind === "duel") && /round|result/.test(state.phase)) seat.move("start");
  screen.draw(seat);
  drawStatus(seat);
  drawStandings(state, me);
  if (kind === "room" && me.host) host.draw(seat);
}

/** @param {Seat} seat */
function drawStatus({ state: { round, settings, phase, day }, player }) {
  const endless = settings.solo && !settings.daily && !settings.hands;
  $("status").hidden = phase === "lobby" || phase === "over";
  $("round").textContent = _("Round {round}", { round: endless ? round : `${round}/${settings.rounds}` });
  $("lives").textContent = day ?? (player ? hearts(player.lives, settings.lives) : "");
  $("lives").setAttribute("aria-label", day ?? (player && settings.lives ? _("Lives: {lives}", player) : ""));
  $("score").textContent = player ? `★ ${player.score}` : "";
}
