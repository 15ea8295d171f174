// @ts-check
// The end of a match.

/** @import { Seat } from "../seat.js" */
import { $, action, download } from "../dom.js";
import { _ } from "../language.js";
import { link } from "../link.js";
import { shareDay } from "../sharing.js";
import { drawPodium } from "../standings.js";
import { stored } from "../storage.js";

/** @param {Seat} seat */
export function open(seat) {
  const { settings, winner, players } = seat.state;
  const title = winner ? _("{name} wins!", { name: winner }) : _("Game over.");
  $("final").textContent = settings.solo ? _("Score: {score}", seat.player) : title;
  $("record").textContent = seat.kept.best ? _("Best score: {score}", { score: stored(seat.kept.best) ?? 0 }) : "";
  $("share-day").hidden = !settings.daily;
  $("share-day").onclick = () => shareDay(seat.state);
  drawPodium(settings.solo ? [] : players);
  $("again").onclick = () => seat.move("start");
  $("download").onclick = action(async () => {
    const response = await link.request(`rooms/${seat.code}/results.csv`, { token: seat.me.token });
    download(await response.blob(), `make24-${seat.code}.csv`);
  });
  if (settings.solo) $("again").focus();
}
