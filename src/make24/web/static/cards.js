// Drawing cards.

import { element } from "./page.js";

const SUITS = ["♠", "♥", "♣", "♦"];
const NAMES = { 1: "A", 11: "J", 12: "Q", 13: "K" };
const FIGURES = { 11: "♞", 12: "♛", 13: "♚" };

// Where the pips of each number go, in percent across and down.
const sides = (...rows) => rows.flatMap((y) => [[0, y], [100, y]]);
const middle = (...rows) => rows.map((y) => [50, y]);
const PIPS = {
  1: middle(50),
  2: middle(0, 100),
  3: middle(0, 50, 100),
  4: sides(0, 100),
  5: [...sides(0, 100), ...middle(50)],
  6: sides(0, 50, 100),
  7: [...sides(0, 50, 100), ...middle(25)],
  8: [...sides(0, 50, 100), ...middle(25, 75)],
  9: [...sides(0, 33, 67, 100), ...middle(50)],
  10: [...sides(0, 33, 67, 100), ...middle(17, 83)],
};

/** A face for each card of a hand. Equal cards that lie side by side differ in suit. */
export function cardFaces(cards) {
  const total = cards.reduce((sum, card) => sum + card);
  return cards.map((card, place) => cardFace(card, (total + place) % 4));
}

function cardFace(card, suitNumber) {
  const suit = `${SUITS[suitNumber]}\ufe0e`; // as text, never as an emoji
  const corner = (which) => element("b", `corner ${which}`, card > 13 ? suit : (NAMES[card] ?? card));
  const centre = PIPS[card]
    ? element("span", `pips of-${card}`, ...PIPS[card].map((spot) => pip(suit, spot)))
    : FIGURES[card]
      ? element("span", "figure", element("span", "", FIGURES[card]), element("b", "", suit, card))
      : bigNumber(`${card}`);
  const face = element("span", suitNumber % 2 ? "card red" : "card", corner("top"), centre, corner("bottom"));
  return labelled(face, card);
}

function pip(suit, [x, y]) {
  const made = element("i", y > 50 ? "turned" : "", suit);
  Object.assign(made.style, { left: `${x}%`, top: `${y}%` });
  return made;
}

/** The card that a step makes: its exact value, such as "8/3", above how it was made. */
export function resultFace(value, working) {
  return labelled(element("span", "card made", bigNumber(...value.split("/")), element("small", "", working)), value);
}

function bigNumber(...lines) {
  const made = element("span", "number", ...lines.map((line) => element("b", "", line)));
  made.style.setProperty("--digits", Math.max(lines.length + 1, ...lines.map((line) => line.length)));
  return made;
}

function labelled(face, label) {
  face.setAttribute("role", "img");
  face.setAttribute("aria-label", label);
  return face;
}
