// @ts-check
// The end of a match.

import { shareDay } from "../../parts/sharing/sharing.js";
/** @import { Seat } from "../seat.js" */
import { $, settle } from "../../platform/dom.js";
import { _ } from "../../platform/language.js";
import { counts } from "../../player/records.js";
import { drawStreak } from "../../screens/daily/daily.js";
import { drawDownloads } from "../panels/host/host.js";
import { drawPodium } from "../panels/standings/standings.js";

let drawn = "";

/** @param {State} state */
export function outcome({ winners = [] }) {
  if (winners.length > 4) return _("{count} joint winners!", { count: winners.length });
  if (winners.length > 1)
    return _("A tie: {names}", { names: winners.map((name) => name.replaceAll(" ", "\u00a0")).join(" · ") });
  return winners.length ? _("{name} wins!", { name: winners[0] }) : _("Game over.");
}

/**
 * The try that counted, if this is a daily puzzle.
 * @param {Seat} seat
 */
function firstTry({ state, owner }) {
  const first = owner.stored("daily");
  return state.day && first?.day === state.day ? first : null;
}

/** @param {Seat} seat */
function onlyTheFirst(seat) {
  const first = firstTry(seat);
  return `${_("Only the first try counts.")} ${first ? `${first.marks ?? ""} ★ ${first.score}` : ""}`;
}

/** @param {Seat} seat */
export function open(seat) {
  drawn = "";
  $("share-day").hidden = !firstTry(seat);
  $("share-day").onclick = () => shareDay(firstTry(seat), seat.owner.name);
  if (seat.state.day) drawStreak($("streak"), seat.owner);
  else $("streak").textContent = "";
  $("rematch").onclick = () => seat.move("start");
  $("break-tie").onclick = () => seat.move("break_tie");
  settle($("break-tie"));
  $("reopen").onclick = () => seat.move("back");
  settle($("rematch"), () => seat.state.seating === "alone" && $("rematch").focus());
}

/** @param {Seat} seat */
export function draw(seat) {
  const { players, day } = seat.state;
  const alone = seat.state.seating === "alone";
  const score = seat.kept.best && seat.owner.stored(seat.kept.best);
  const best = score ? _("Best score: {score}", { score }) : "";
  $("final").textContent = alone ? _("Score: {score}", { score: seat.player?.score ?? 0 }) : outcome(seat.state);
  const solved = seat.state.solved ? _("You solved {solved} of {round}.", seat.state) : _("Those were hard!");
  const time = seat.state.time_taken === undefined ? "" : _("Time: {n} s", { n: seat.state.time_taken });
  $("solved-count").textContent = alone ? `${solved} ${time}`.trim() : (seat.state.order ?? "");
  $("break-tie").hidden = !seat.state.tied;
  $("rematch").className = seat.state.tied ? "" : "primary big";
  $("go-learn").hidden = !alone || Boolean(seat.state.solved);
  $("record").textContent = `${day ?? ""} ${counts(seat) ? best : onlyTheFirst(seat)}`.trim();
  const podium = JSON.stringify(players.map(({ name, score, place }) => [name, score, place]));
  if (podium !== drawn) drawPodium(alone ? [] : players);
  drawn = podium;
  drawDownloads($("downloads"), seat);
}
