// @ts-check
// The host's controls. Each button keeps its place in every phase, and a pupil keeps a row.

/** @import { Seat } from "./seat.js" */
import { $, action, download, element } from "../dom.js";
import { _ } from "../language.js";
import { json, link } from "../link.js";

/** @type {Map<string, HTMLButtonElement>} the Remove button of each name since the menu was opened */
const removers = new Map();

/** @param {Seat} seat */
export function attach(seat) {
  $("pause").onclick = () => seat.move(seat.state.paused ? "start" : "pause");
  $("end-round").onclick = $("next-hand").onclick = () => seat.move("next");
  $("end-match").onclick = () => {
    if (confirm(_("End the match?"))) seat.move("end");
    $("menu").close();
  };
  $("lock").onchange = () => seat.move("lock", { on: $("lock").checked });
  $("open-menu").onclick = () => {
    removers.clear();
    $("seated").replaceChildren();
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
  const { phase, paused, locked, players } = seat.state;
  const underWay = phase === "round" || phase === "result";
  $("pause").textContent = paused && underWay ? _("Resume") : _("Pause");
  $("pause").disabled = $("end-match").disabled = !underWay;
  $("end-round").disabled = phase !== "round";
  $("next-hand").disabled = phase !== "result";
  $("lock").checked = seat.moves.latest(({ type }) => type === "lock")?.message.on ?? locked;
  if (!$("menu").open) return;
  const names = players.map(({ name }) => name).filter((name) => name !== seat.me.name);
  for (const name of names.sort((a, b) => a.localeCompare(b))) {
    if (!removers.has(name)) addRemover(seat, name);
  }
  for (const [name, button] of removers) button.disabled = !names.includes(name);
  drawDownloads($("menu-downloads"), seat);
}

/**
 * @param {Seat} seat
 * @param {string} name
 */
function addRemover(seat, name) {
  const button = element("button", "", "⊖ ", element("bdi", "", name));
  button.setAttribute("aria-label", _("Remove {name}", { name }));
  button.onclick = () => confirm(_("Remove {name}", { name })) && seat.move("remove", { name });
  removers.set(name, button);
  $("seated").append(button);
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
