// @ts-check
// Two players face to face, each with a half of the screen.

/** @import { Seat } from "./seat.js" */
import { $, copyOf, element, say, settle } from "../dom.js";
import { _ } from "../language.js";
import { outcome } from "./over.js";
import { whoWon } from "./result.js";
import { lay, showRules, waitText } from "./table.js";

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
    const name = settings.teams[place];
    lay(half, seat.state, {
      send: (text) => seat.move("answer", { text, name }),
      say: (text, tone) => seat.tell(text, tone, name),
    });
    showRules(half.querySelector(".rules"), seat.state, false);
    const button = half.querySelector(".cover button");
    button.textContent = phase === "over" ? _("Play again") : seat.state.last ? _("Finish") : _("Next hand");
    button.hidden = phase === "round";
    button.onclick = () => seat.move(phase === "over" ? "start" : "next");
    settle(button);
    const skip = half.querySelector(".pass");
    skip.classList.toggle("unseen", phase !== "round");
    skip.onclick = () => seat.move("pass", { name, on: !seat.state.passed?.includes(name) });
    settle(skip);
  });
}

/** @param {Seat} seat */
export function draw(seat) {
  const { settings, passed = [] } = seat.state;
  halves.forEach((half, place) => {
    const name = settings.teams[place];
    const score = element("span", "", ` ★ ${seat.playerNamed(name)?.score}`);
    half.querySelector(".who").replaceChildren(element("bdi", "", name), score);
    half.querySelector(".pass").setAttribute("aria-pressed", passed.includes(name));
  });
  tick(seat);
}

/**
 * @param {Seat} seat
 * @param {string} name
 */
function remarkTo(seat, name) {
  const { passed = [] } = seat.state;
  const told = [seat.toldTo(name), seat.told].find(({ text }) => text);
  const [other] = passed.filter((one) => one !== name);
  if (other) return { text: _("{name} wants to skip. Tap Skip if you do too.", { name: other }), tone: "hint" };
  if (told) return told;
  if (passed.length) return { text: _("A hand is skipped when you both tap Skip."), tone: "hint" };
  return { text: seat.playerNamed(name)?.outcome === "near" ? _("Close!") : "", tone: "hint" };
}

/**
 * A heading and a line to cover a player's cards with, if she may not play.
 * @param {Seat} seat
 * @param {string} name
 */
function coverFor(seat, name) {
  const { phase, answer, solutions } = seat.state;
  if (phase === "over") return [outcome(seat.state), ""];
  if (phase === "result") return [whoWon(seat.state), answer ?? solutions?.[0] ?? ""];
  return [waitText(seat.waitOf(name)), seat.toldTo(name).text];
}

/** @param {Seat} seat */
export function tick(seat) {
  halves.forEach((half, place) => {
    const name = seat.state.settings.teams[place];
    const [heading, line] = coverFor(seat, name);
    const { text, tone } = remarkTo(seat, name);
    half.querySelector(".cover").hidden = !heading;
    say(half.querySelector(".cover h2"), heading);
    say(half.querySelector(".cover p"), line);
    say(half.querySelector(".feedback"), heading ? "" : text);
    half.querySelector(".feedback").className = `feedback ${tone}`;
    half.querySelector(".controls").disabled = Boolean(heading);
  });
}
