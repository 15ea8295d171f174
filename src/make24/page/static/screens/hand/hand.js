// @ts-check
// At the table: whether a hand can be done, and then only as much more as she asks for.

/** @import { Made, Solved } from "./solutions.js" */
import { cardFaces, signed } from "../../parts/cards/cards.js";
import { MOST_DEALT } from "../../parts/options/options.js";
import { shareHand } from "../../parts/sharing/sharing.js";
import { slowAction, stopWaiting } from "../../parts/waiting/waiting.js";
import { Walkthrough } from "../../parts/walkthrough/walkthrough.js";
import { announce, focusOn, rescueFocus } from "../../platform/announcing.js";
import { $, element, fields } from "../../platform/dom.js";
import { _ } from "../../platform/language.js";
import { json } from "../../platform/link.js";
import { playAlone } from "../../player/entering.js";
import { currentPlayer } from "../../player/players.js";
import { keepShown } from "../../player/records.js";
import { solutionList, targetList } from "./solutions.js";

/** @typedef {HandView & Solved & {note: string, hints: string[], explanation: LineView[], targets?: Made[]}} Found */

const USUAL_SIZE = 4;
const SUITS = "♠♥♣♦";
const WORTH = { A: 1, J: 11, Q: 12, K: 13 };
const [form, checker] = [$("hand-form"), $("checker-form")];
const typed = form.elements.cards;
const parts = { cards: $("entered"), lines: $("solved-way"), button: $("watch-solved") };
/** @type {string[]} the ranks that she has tapped */
let tapped = [];

/** @param {URLSearchParams} query a hand that was sent as a link, which is played at once */
export function open(query) {
  startAfresh();
  if (!query.has("cards")) return;
  history.replaceState(null, "", "#home"); // so that Back does not deal it again
  typed.value = `#hand?${query}`; // If it cannot be played, she sees what was refused.
  form.requestSubmit();
}

function startAfresh() {
  tapped = [];
  typed.value = "";
  checker.reset();
  drawEntering();
}

function drawEntering() {
  stopWaiting();
  const faces = tapped.map((name, place) => {
    const value = `${Reflect.get(WORTH, name) ?? name}`;
    return { value, name, suit: SUITS[place], red: place % 2 === 1 };
  });
  const gaps = Array.from({ length: USUAL_SIZE - faces.length }, () => element("span", "card empty"));
  $("entered").classList.remove("many");
  $("entered").replaceChildren(...cardFaces(faces), ...gaps);
  for (const id of ["can-it", "table-hints", "checked"]) $(id).textContent = "";
  for (const id of ["asked", "solved", "share-solved"]) $(id).hidden = true;
  checker.hidden = true;
  $("ranks").hidden = false;
}

/** @param {Found} found */
function verdictOn({ target, targets, solutions, note }) {
  if (targets) {
    const count = targets.filter(({ text }) => text).length;
    return [_("Targets made: {count} of {total}", { count, total: targets.length })];
  }
  const goal = { target: signed(`${target}`) };
  const verdict = solutions.length
    ? `✓ ${_("Yes, it can make {target}.", goal)}`
    : `✗ ${_("No, it cannot make {target}.", goal)}`;
  const guessed = target === 24 && form.target.placeholder !== "24" && !form.target.value.trim();
  const remark = guessed ? _("No target was given, so it is 24. Type this hand's own under Target.") : note;
  return [verdict, element("small", "", remark)];
}

/** @param {Found} found */
function drawVerdict(found) {
  const { targets, solutions = [], hints = [], hand, target, deck = "" } = found;
  const { rules } = fields(form);
  new Walkthrough(parts, found, []);
  $("can-it").replaceChildren(...verdictOn(found));
  $("can-it").className = targets || solutions.length ? "good" : "bad";
  $("ranks").hidden = true;
  $("asked").hidden = checker.hidden = false;
  $("table-hint").hidden = !hints.length;
  $("table-solutions").hidden = !targets && !solutions.length;
  $("play-hand").hidden = !solutions.length;
  $("share-solved").hidden = Boolean(targets);
  $("table-hint").disabled = $("table-solutions").disabled = false;
  rescueFocus($("ranks"), $("can-it"));
  let given = 0;
  $("table-hint").onclick = () => {
    keepShown(currentPlayer(), found);
    given += 1;
    $("table-hints").textContent = signed(hints.slice(0, given).join(" · "));
    $("table-hint").disabled = given === hints.length;
    rescueFocus($("asked"), $("table-solutions"));
  };
  $("table-solutions").onclick = () => showSolutions(found);
  $("play-hand").onclick = slowAction((signal) => play({ cards: hand, target: `${target}`, deck, rules }, signal));
  $("share-solved").onclick = () => shareHand(found, rules);
}

/** @param {Found} found */
function showSolutions(found) {
  keepShown(currentPlayer(), found);
  new Walkthrough(parts, found, found.explanation ?? []);
  $("solved").replaceChildren(...(found.targets ? targetList(found.targets) : solutionList(found)));
  $("solved").hidden = false;
  $("table-solutions").disabled = true;
  focusOn($("solved").firstChild);
  (parts.lines.hidden ? $("solved") : parts.lines).scrollIntoView({ block: "nearest" });
  announce(...(found.explanation ?? []).map(({ text }) => signed(text)));
}

/**
 * @param {Record<string, string>} puzzle its cards, and any target, deck and rules
 * @param {AbortSignal} signal
 */
async function play(puzzle, signal) {
  const [target, deck, rules] = ["target", "deck", "rules"].map((name) => puzzle[name] || null);
  const { hands } = await json("hands", { query: { ...puzzle, most: MOST_DEALT }, body: puzzle.cards ?? "", signal });
  if (hands.length > 1) throw new Error(_("Paste one hand at a time."));
  const unsolvable = "call"; // Even if it has a solution, or the button would tell.
  const seat = { hand: `${new URLSearchParams(puzzle)}` };
  await playAlone({ hands, target, deck, rules, seconds: 0, lives: 0, unsolvable }, seat, signal);
}

const ask = slowAction(async (signal) => {
  const [, shared] = typed.value.match(/#hand\?(\S+)/) ?? [];
  const [code] = typed.value.match(/M24[A-Z]\w{9,}/i) ?? [];
  if (shared) return play(Object.fromEntries(new URLSearchParams(shared)), signal);
  if (code) return location.assign(`#challenge?${code}`);
  const found = await json("solve", { query: fields(form), signal }).catch((error) => {
    checker.hidden = false; // An answer can be checked for more cards than can be solved.
    throw error;
  });
  signal.throwIfAborted();
  drawVerdict(found);
});

$("ranks").onclick = (/** @type {MouseEvent} */ { target }) => {
  if (!(target instanceof HTMLButtonElement)) return;
  tapped = target === $("rub-out") ? tapped.slice(0, -1) : [...tapped, target.textContent ?? ""].slice(0, USUAL_SIZE);
  typed.value = tapped.join(" ");
  drawEntering();
  if (tapped.length === USUAL_SIZE) ask();
};
$("another-hand").onclick = () => {
  startAfresh();
  focusOn($("ranks").firstElementChild);
};
typed.oninput = () => {
  tapped = [];
  drawEntering();
};
form.querySelector("details").oninput = drawEntering;
form.onsubmit = ask;

checker.oninput = () => $("checked").replaceChildren();
checker.onsubmit = slowAction(async (signal) => {
  const { correct, message, points } = await json("check", { query: { ...fields(form), ...fields(checker) }, signal });
  $("checked").textContent = `${correct ? "✓" : "✗"} ${message}${points ? ` +${points}` : ""}`;
  $("checked").className = correct ? "good" : "bad";
  $("checked").scrollIntoView({ block: "nearest" });
});
