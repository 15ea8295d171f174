// @ts-check
// The rivals' faces. Each is a robot, so that nobody takes it for a person.

const INK = "#12332c";
const EYES = {
  round: `<circle cx="24" cy="35" r="5" fill="#fff"/><circle cx="40" cy="35" r="5" fill="#fff"/><path d="M24 35h.1M40 35h.1" stroke-width="5"/>`,
  happy: `<path d="M19 37q5-8 10 0M35 37q5-8 10 0"/>`,
  odd: `<circle cx="23" cy="35" r="3.5" fill="#fff"/><circle cx="39" cy="34" r="6.5" fill="#fff"/><path d="M23 35h.1M39 34h.1" stroke-width="4"/>`,
  square: `<path d="M19 30h10v9H19zM35 30h10v9H35z" fill="#fff"/><path d="M24 35h.1M40 35h.1" stroke-width="4"/>`,
  keen: `<path d="M18 29l12 4v5H18zM46 29l-12 4v5h12z" fill="#fff"/><path d="M25 35h.1M39 35h.1" stroke-width="4"/>`,
  visor: `<rect x="16" y="30" width="32" height="9" rx="4.5" fill="${INK}"/><path d="M22 34.5h6M36 34.5h6" stroke="#7ff"/>`,
};
const MOUTHS = {
  smile: `<path d="M25 46q7 6 14 0"/>`,
  open: `<path d="M26 45h12q-1 7-6 7t-6-7z" fill="#fff"/>`,
  grille: `<path d="M22 45h20v6H22z" fill="#fff"/><path d="M29 45v6M35 45v6"/>`,
  smirk: `<path d="M25 48q9 2 15-3"/>`,
};
const TOPS = {
  bulb: `<path d="M32 20V11"/><circle cx="32" cy="8" r="4" fill="#ffd23f"/>`,
  feelers: `<path d="M24 20l-4-9M40 20l4-9"/><circle cx="19" cy="8" r="3" fill="#fff"/><circle cx="45" cy="8" r="3" fill="#fff"/>`,
  spring: `<path d="M32 20l-5-3 10-4-10-4 5-3"/>`,
  teeth: `<path d="M17 21v-8h7v7M29 20v-9h7v9M41 20v-7h7v8" fill="#d5dde5"/>`,
  flash: `<path d="M35 3l-9 11h6l-2 7 9-11h-6z" fill="#ffd23f"/>`,
  fins: `<path d="M15 24L8 8l17 12M49 24l7-16-17 12" fill="#fff"/>`,
  crown: `<path d="M19 20L16 6l9 7 7-9 7 9 9-7-3 14z" fill="#ffd23f"/>`,
};

/** @type {[colour: string, roundness: number, eyes: string, mouth: string, top: string][]} from rival 1 */
const FACES = [
  ["#a8e6a1", 19, EYES.round, MOUTHS.smile, TOPS.bulb],
  ["#ffb8d9", 19, EYES.happy, MOUTHS.open, TOPS.feelers],
  ["#ffd89c", 9, EYES.odd, MOUTHS.smile, TOPS.spring],
  ["#9fd8ff", 12, EYES.square, MOUTHS.open, TOPS.bulb],
  ["#c9d1d9", 4, EYES.round, MOUTHS.grille, TOPS.teeth],
  ["#8fe3d5", 7, EYES.odd, MOUTHS.grille, TOPS.feelers],
  ["#ffe066", 6, EYES.keen, MOUTHS.smirk, TOPS.flash],
  ["#ff9278", 14, EYES.visor, MOUTHS.smirk, TOPS.fins],
  ["#8fa8ff", 16, EYES.keen, MOUTHS.grille, TOPS.fins],
  ["#c69bff", 5, EYES.visor, MOUTHS.grille, TOPS.crown],
];
const PERSON = `<circle cx="32" cy="22" r="13" fill="#ffd23f"/><path d="M9 60q0-22 23-22t23 22z" fill="#9fd8ff"/>`;

/** @param {typeof FACES[0]} face */
function robot([colour, roundness, eyes, mouth, top]) {
  const ears = `<path d="M10 33H5v11h5M54 33h5v11h-5" fill="#d5dde5"/>`;
  const head = `<rect x="10" y="20" width="44" height="38" rx="${roundness}" fill="${colour}"/>`;
  return top + ears + head + eyes + mouth;
}

/** @param {number} rival its number, or 0 for a person */
export function faceOf(rival) {
  const holder = Object.assign(document.createElement("span"), { className: "face" });
  const pen = `fill="none" stroke="${INK}" stroke-width="2.5" stroke-linecap="round" stroke-linejoin="round"`;
  const drawing = FACES[rival - 1] ? robot(FACES[rival - 1]) : PERSON;
  holder.innerHTML = `<svg viewBox="0 0 64 64" aria-hidden="true" ${pen}>${drawing}</svg>`;
  return holder;
}
