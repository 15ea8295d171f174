// @ts-check
// The pupils in the host's menu. Each keeps a row while it is open, so that none moves under a finger.

/** @import { Seat } from "../../seat.js" */
import { $, action, element, say } from "../../../platform/dom.js";
import { _ } from "../../../platform/language.js";

const TYPING_MS = 600;

/** @type {Map<string, HTMLFieldSetElement>} */
const rows = new Map();

export function clearRoster() {
  rows.clear();
  $("seated").replaceChildren();
  $("hand-over").elements.name.replaceChildren(new Option(_("Needs another device…"), ""));
  $("show-extra").checked = false; // The menu is on the projector, and who has longer is private.
  showExtraTime();
}

const showExtraTime = () => $("seated").classList.toggle("with-time", $("show-extra").checked);
$("show-extra").onchange = showExtraTime;

/** @param {Seat} seat */
export function drawRoster(seat) {
  const { players, offers_extra_time } = seat.state;
  const listed = players.filter(({ name }) => offers_extra_time || name !== seat.me.name);
  $("extra-time").hidden = !offers_extra_time;
  for (const player of listed.sort((a, b) => a.name.localeCompare(b.name))) {
    if (rows.has(player.name)) continue;
    const row = element("fieldset", "", remover(seat, player.name), offers_extra_time ? extraTime(seat, player) : "");
    rows.set(player.name, row);
    $("seated").append(row);
    if (player.name !== seat.me.name) $("hand-over").elements.name.add(new Option(player.name, player.name));
  }
  drawHandingOver(seat);
  for (const [name, row] of rows) row.disabled = !seat.playerNamed(name);
}

/** @param {Seat} seat */
function drawHandingOver(seat) {
  const form = $("hand-over");
  const names = seat.state.players.filter((player) => player.handed_over).map(({ name }) => name);
  const advice = _("{name} can now join on another device, with that name, and keeps the score.", {
    name: names.join(", "),
  });
  say($("handed-over"), names.length ? advice : "");
  form.onsubmit = action(() => {
    form.scrollIntoView({ block: "center" }); // so that the advice below it is seen
    return seat.move("hand_over", { name: form.elements.name.value });
  });
}

/**
 * @param {Seat} seat
 * @param {string} name
 */
function remover(seat, name) {
  const button = element("button", "", "⊖ ", element("bdi", "", name));
  button.setAttribute("aria-label", _("Remove {name}", { name }));
  button.disabled = name === seat.me.name;
  button.onclick = () => confirm(_("Remove {name}", { name })) && seat.move("remove", { name });
  return button;
}

/**
 * @param {Seat} seat
 * @param {PlayerView} player
 */
function extraTime(seat, { name, extra_seconds }) {
  const field = $("extra-field").content.firstElementChild.cloneNode();
  field.value = extra_seconds ?? "";
  field.setAttribute("aria-label", _("Extra seconds for {name}", { name }));
  // Not on "change", which never comes if Escape closes the menu.
  let waiting = 0;
  const give = () => field.reportValidity() && seat.move("extra_time", { name, seconds: Number(field.value) });
  field.oninput = () => {
    clearTimeout(waiting);
    waiting = window.setTimeout(give, TYPING_MS); // "30" must not be 3 on its way.
  };
  return field;
}
