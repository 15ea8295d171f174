// @ts-check
// Two players face to face, each with a half of the screen.

import { isPlain, labelKeys, press } from "../../parts/table/keys.js";
import { cardsText, goalText, sentence } from "../../parts/table/narrating.js";
import { lay, showRules, waitText } from "../../parts/table/table.js";
/** @import { Seat } from "../seat.js" */
import { announce, focusOn, rescueFocus } from "../../platform/announcing.js";
import { $, copyOf, element, say, settle } from "../../platform/dom.js";
import { _ } from "../../platform/language.js";
import { outcome } from "../over/over.js";
import { whoWon } from "../result/result.js";

/** @type {any[]} */
const halves = [];

// Each has a side of the keyboard. They go by where a key is, whatever is printed on it.
const KEYS = [
  { cards: "QWER1234", signs: "ASDF", undo: "Z", skip: "X" },
  { cards: "UIOP7890", signs: "JKL;", undo: "M", skip: "N" },
];

/**
 * @param {ReturnType<typeof lay>[]} boards
 * @param {KeyboardEvent} event
 */
function takeKey(boards, event) {
  if (!isPlain(event) || event.repeat) return;
  const key = event.code === "Semicolon" ? ";" : event.code.replace(/^(Key|Digit)/, "");
  KEYS.forEach((keys, place) => {
    if (key === keys.skip) halves[place].querySelector(".pass:not(.unseen)")?.click();
    else if (press(boards[place], keys, key)) event.preventDefault();
  });
}

/** @param {Seat} seat */
export function open(seat) {
  const { phase, settings } = seat.state;
  if (!halves.length) {
    halves.push(copyOf("half"), copyOf("half"));
    for (const half of halves) half.querySelector(".feedback").after(copyOf("table"));
    $("facing").append(...halves);
  }
  const boards = halves.map((half, place) => {
    const name = settings.teams[place];
    const board = lay(half, seat.state, {
      send: (text) => seat.move("answer", { text, name }),
      say: (text, tone) => seat.tell(text, tone, name),
      whose: name,
    });
    labelKeys(board, KEYS[place]);
    half.setAttribute("aria-label", name);
    showRules(half.querySelector(".rules"), seat.state, false);
    const button = half.querySelector(".cover button");
    button.textContent = phase === "over" ? _("Play again") : seat.state.last ? _("Finish") : _("Next hand");
    button.hidden = phase === "round";
    button.onclick = () => seat.move(phase === "over" ? "start" : "next");
    settle(button, () => place || button.focus({ preventScroll: true }));
    const skip = half.querySelector(".pass");
    skip.classList.toggle("unseen", phase !== "round");
    skip.onclick = () => seat.move("pass", { name, on: !seat.state.passed?.includes(name) });
    skip.setAttribute("aria-keyshortcuts", KEYS[place].skip);
    settle(skip);
    return board;
  });
  $("facing").onkeydown = (/** @type {KeyboardEvent} */ event) => takeKey(boards, event);
  focusOn($("facing"));
  if (phase !== "round") return announce(...coverFor(seat, settings.teams[0]));
  announce(
    goalText(seat.state),
    ...boards.map((board, place) => `${sentence(settings.teams[place])} ${cardsText(board)}`),
  );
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
    const lockedOut = heading && half.querySelector(".cover").hidden && seat.state.phase === "round";
    if (lockedOut) announce(sentence(name), line, heading);
    half.querySelector(".cover").hidden = !heading;
    say(half.querySelector(".cover h2"), heading);
    say(half.querySelector(".cover p"), line);
    say(half.querySelector(".feedback"), heading ? "" : text);
    half.querySelector(".feedback").className = `feedback reserved ${tone}`;
    half.querySelector(".controls").disabled = Boolean(heading);
    for (const part of half.querySelectorAll(".table, .rules")) part.classList.toggle("unseen", Boolean(heading));
  });
  rescueFocus($("facing"), $("facing"));
}
