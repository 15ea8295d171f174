// Drawing cards.

import { element } from "../../platform/dom.js";

const FIGURES = { J: "♞", Q: "♛", K: "♚" };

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

/** Arithmetic from Python, with the minus sign that the page's buttons have. */
export const signed = (text) => text.replace(/-(?=[\d( ])/g, "−");

export function cardFaces(faces, tiles = false) {
  return faces.map((face) => (face.suit ? cardFace(face) : numberFace(face, tiles)));
}

export function numberFace({ value, red }, tile) {
  const face = element("span", `card ${red ? "red" : ""} ${tile ? "square" : ""}`, bigNumber(...value.replace("-", "−").split("/")));
  return labelled(face, value);
}

function cardFace({ value: card, name: signedName, suit: sign, red }) {
  const suit = `${sign}\ufe0e`; // as text, never as an emoji
  const [name, size] = [signedName.replace("-", ""), Math.abs(card)];
  const [label, worth] = [signedName, card].map((text) => text.replace("-", "−"));
  const corner = element("b", "corner", PIPS[size] || FIGURES[name] ? label : suit);
  const centre = FIGURES[name]
    ? element("span", "figure", element("span", "", FIGURES[name]), element("b", "", suit, worth))
    : PIPS[size]
      ? element("span", `pips of-${size}`, ...PIPS[size].map((spot) => pip(suit, spot)))
      : bigNumber(worth);
  const face = element("span", red ? "card red" : "card", corner, centre);
  if (name === "A") face.append(element("b", "worth", worth));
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
