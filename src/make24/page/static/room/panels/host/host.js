// @ts-check
// The host's controls. Each button keeps its place in every phase.

import { download } from "../../../parts/files/downloading.js";
/** @import { Seat } from "../../seat.js" */
import { $, action, element } from "../../../platform/dom.js";
import { _ } from "../../../platform/language.js";
import { json, link } from "../../../platform/link.js";
import { toggleFullScreen } from "../../full-screen.js";
import { clearRoster, drawRoster } from "./roster.js";

/** @param {Seat} seat */
export function attach(seat) {
  $("pause").onclick = () => seat.move(seat.state.paused ? "start" : "pause");
  $("end-round").onclick = $("next-hand").onclick = () => seat.move("next");
  $("end-match").onclick = () => {
    if (confirm(_("End the match?"))) seat.move("end");
    $("menu").close();
  };
  $("lock").onchange = () => seat.move("lock", { on: $("lock").checked });
  $("hold-results").onchange = () => seat.move("hold_results", { on: $("hold-results").checked });
  $("fill-screen").onclick = toggleFullScreen;
  $("open-menu").onclick = () => {
    clearRoster();
    $("menu").showModal();
    draw(seat);
  };
  action(() => invite(seat.code))();
}

/** @param {string} code */
async function invite(code) {
  /** @type {{links: string[], reachable: boolean, qr: string}} */
  const { links, reachable, qr } = await json(`rooms/${code}/invitation`);
  const choice = $("address");
  choice.replaceChildren(...links.map((address) => new Option(new URL(address).host)));
  choice.parentElement.hidden = links.length < 2;
  choice.onchange = () => {
    for (const place of document.querySelectorAll(".link")) place.textContent = links[choice.selectedIndex];
    for (const picture of document.querySelectorAll(".qr")) {
      picture.setAttribute("src", `${qr}?link=${choice.selectedIndex}`);
    }
  };
  choice.onchange();
  $("unreachable").hidden = reachable;
}

/** @param {Seat} seat */
export function draw(seat) {
  const { phase, paused, locked, results_wait = false } = seat.state;
  const underWay = phase === "round" || phase === "result";
  $("pause").textContent = paused && underWay ? _("Resume") : _("Pause");
  $("pause").disabled = $("end-match").disabled = !underWay;
  $("end-round").disabled = phase !== "round";
  $("next-hand").disabled = phase !== "result";
  /** @param {MoveName} name */
  const wanted = (name) => seat.moves.latest(({ type }) => type === name)?.message.on;
  $("lock").checked = wanted("lock") ?? locked;
  $("hold-results").checked = wanted("hold_results") ?? results_wait;
  if (!$("menu").open) return;
  drawRoster(seat);
  drawDownloads($("menu-downloads"), seat);
}

/**
 * A choice of the room's matches, and a button for each format.
 * @param {HTMLElement} place
 * @param {Seat} seat
 */
export function drawDownloads(place, { state, code, me }) {
  if (place.dataset.drawn === `${code} ${state.match}`) return;
  place.dataset.drawn = `${code} ${state.match}`;
  const numbers = Array.from({ length: state.match }, (_item, place) => state.match - place);
  const choice = element(
    "select",
    "",
    ...numbers.map((number) => new Option(_("Match {number}", { number }), `${number}`)),
  );
  choice.setAttribute("aria-label", _("The match"));
  choice.hidden = state.match === 1;
  const buttons = Object.entries({ xlsx: _("Download results"), csv: "CSV" }).map(([format, label]) => {
    const save = action(async () => {
      const ask = { token: me.token, query: { match: choice.value } };
      const response = await link.request(`rooms/${code}/results.${format}`, ask);
      download(await response.blob(), `make24-${code}-${choice.value}.${format}`);
    });
    return Object.assign(element("button", format, label), { onclick: save });
  });
  place.replaceChildren(choice, ...buttons);
}
