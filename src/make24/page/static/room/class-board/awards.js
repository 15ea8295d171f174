// @ts-check
// The teams on the class board, and what a tap on one is worth.

/** @import { Seat } from "../seat.js" */
import { announce } from "../../platform/announcing.js";
import { $, element } from "../../platform/dom.js";
import { measure } from "../../platform/measuring.js";

const IN_A_ROW = 8;
const COLOURS = 8;

/** @param {number} points */
const withSign = (points) => (points < 0 ? `−${-points}` : `+${points}`);

/**
 * Give a team what is chosen, in place of what it has in this round; or, if that is the same, undo it.
 * @param {Seat} seat
 * @param {string} name
 * @returns {() => void} the way back
 */
export function award(seat, name) {
  const { worth = 0, fines = {} } = seat.state.board ?? {};
  const points = seat.moves.latest(({ type }) => type === "worth")?.message.points ?? worth;
  const held = points < 0 ? -fines[name] : seat.playerNamed(name)?.points;
  const takesBack = Boolean(held) && (held === points || !points);
  seat.move("award", { name, points, on: !takesBack });
  return () => seat.move("award", { name, points: held || points, on: Boolean(held) });
}

/** @param {Seat} seat */
export function layTeams(seat) {
  const { teams } = seat.state.settings;
  const rows = Math.ceil(teams.length / IN_A_ROW);
  $("teams").dataset.rows = rows;
  measure($("teams"));
  $("teams").style.setProperty("--across", Math.ceil(teams.length / rows));
  $("teams").replaceChildren(...teams.map((name, place) => teamButton(seat, name, place)));
  const choices = (seat.state.board?.worths ?? []).map((points) => {
    const button = element("button", points < 0 ? "bad" : "", withSign(points));
    button.value = `${points}`;
    button.onclick = () => seat.move("worth", { points });
    return button;
  });
  $("worths").replaceChildren(...choices);
}

/**
 * @param {Seat} seat
 * @param {string} name
 * @param {number} place
 */
function teamButton(seat, name, place) {
  const button = element("button", `team-${place % COLOURS}`, element("bdi", "", name), element("b", ""));
  button.style.setProperty("--letters", `${new Blob([name]).size}`);
  button.disabled = !seat.state.board?.playing.includes(name);
  button.onclick = () => award(seat, name);
  return button;
}

/**
 * @param {Seat} seat
 * @param {BoardView} board
 */
export function drawTeams(seat, { worth, fines }) {
  const fined = new Map(Object.entries(fines));
  seat.state.settings.teams.forEach((name, place) => {
    const { score = 0, points = 0 } = seat.playerNamed(name) ?? {};
    const button = $("teams").children[place];
    const total = `${points ? "✓ " : ""}${score}`.replace("-", "−");
    if (button.lastChild.textContent && button.lastChild.textContent !== total) announce(name, total);
    button.lastChild.textContent = total;
    button.lastChild.dataset.gain = [points, -(fined.get(name) ?? 0)].filter(Boolean).map(withSign).join(" ");
    button.setAttribute("aria-pressed", Boolean(points));
  });
  for (const button of $("worths").children) button.setAttribute("aria-pressed", Number(button.value) === worth);
}
