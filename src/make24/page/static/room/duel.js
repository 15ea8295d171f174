// @ts-check
// Two players face to face, each with a half of the screen.

/** @import { Seat } from "./seat.js" */
import { $, copyOf, settle } from "../dom.js";
import { _ } from "../language.js";
import { outcome } from "./over.js";
import { secondsUntil } from "./seat.js";
import { lay } from "./table.js";

/** @type {any[]} */
const halves = [];

/** @param {Seat} seat */
export function open(seat) {
  const { phase, settings } = seat.state;
  if (!halves.length) {
    halves.push(copyOf("half"), copyOf("half"));
    for (const half of halves) half.querySelector(".feedback").after(copyOf("table"));
    $("facing").append(...halves);
  }
  halves.forEach((half, place) => {
    const say = (/** @type {string} */ text) => half.querySelector(".feedback").replaceChildren(text);
    const send = (/** @type {string} */ text) => seat.move("answer", { text, name: settings.teams[place] });
    if (phase === "round") lay(half, seat.state, { send, say });
    say("");
    const button = half.querySelector(".cover button");
    button.textContent = phase === "over" ? _("Play again") : seat.state.last ? _("Finish") : _("Next hand");
    button.hidden = phase === "round";
    button.onclick = () => seat.move(phase === "over" ? "start" : "next");
    settle(button);
    const skip = half.querySelector(".pass");
    skip.onclick = () => phase === "round" && seat.move("next");
    settle(skip);
  });
}

/** @param {Seat} seat */
export function draw(seat) {
  const { settings, players, answer, solutions, phase } = seat.state;
  halves.forEach((half, place) => {
    const { name, score, outcome: how } = players.find((player) => player.name === settings.teams[place]) ?? {};
    half.querySelector(".who").textContent = `${name} ★ ${score}`;
    half.querySelector(".cover p").textContent = phase === "result" ? (answer ?? solutions?.[0] ?? "") : "";
    if (how === "near" && phase === "round") half.querySelector(".feedback").textContent = _("Close!");
  });
  tick(seat);
}

/** @param {Seat} seat */
export function tick({ state, headStartEnds }) {
  const { phase, winner } = state;
  const seconds = Math.ceil(secondsUntil(headStartEnds));
  halves.forEach((half, place) => {
    let text = place && seconds ? _("Wait {seconds} seconds.", { seconds }) : "";
    if (phase === "result") text = winner ? _("{name} was first!", { name: winner }) : _("Nobody got it.");
    if (phase === "over") text = outcome(state);
    half.querySelector(".cover").hidden = !text;
    half.querySelector(".cover h2").textContent = text;
    half.querySelector(".controls").disabled = Boolean(text);
  });
}
