// @ts-check
// The end of a race or a sprint: the result, what to play next, and each hand.

/** @import { Seat } from "../seat.js" */
import { cardFaces, signed } from "../../parts/cards/cards.js";
import { faceOf } from "../../parts/faces/faces.js";
import { showHow } from "../../parts/how/how.js";
import { shareResult } from "../../parts/sharing/sharing.js";
import { $, action, element, settle } from "../../platform/dom.js";
import { _ } from "../../platform/language.js";
import { reckon } from "../../player/history.js";
import { nameOfRival, startRival, startSprint } from "../../screens/games/starting.js";
import { scoreText } from "../panels/race/race.js";

/** @param {Seat} seat */
export function open(seat) {
  const { state, owner } = seat;
  const race = /** @type {RaceView} */ (state.race);
  const { yours, verdict = "", won, rival, key } = race;
  $("winners-face").replaceChildren(...(rival ? [faceOf(rival)] : []));
  $("race-verdict").textContent = key ? _("Score: {score}", { score: yours }) : verdict;
  $("race-verdict").className = won ? "good" : "";
  $("race-score").textContent = key ? verdict : scoreText(race);
  $("race-share").textContent = rival || key ? _("Challenge a friend") : _("Send one back");
  $("race-share").onclick = () => shareResult(state.result ?? "", owner.name);
  $("race-done").onclick = () => location.assign("#home");
  $("race-next").hidden = !rival && !key;
  $("race-share").className = $("race-next").hidden ? "primary" : "";
  $("race-next").replaceChildren(key && (yours || race.opponent) ? _("Race your best") : _("Play again"));
  $("race-next").onclick = key ? startSprint(() => owner) : startRival(rival, () => owner);
  if (rival) action(() => offerTheNext(seat, rival))();
  drawHands(race);
  for (const button of $("race-over").querySelectorAll("button")) settle(button);
}

/**
 * @param {Seat} seat
 * @param {number} played the rival of this match
 */
async function offerTheNext({ owner, state }, played) {
  const { rival } = (await reckon(owner)).progress;
  // Nobody wants a slower rival for winning, or a quicker one for losing.
  const suits = state.race?.won ? rival > played : rival < played;
  if (!suits) return;
  $("race-next").replaceChildren(faceOf(rival), _("Race {name}", { name: await nameOfRival(rival) }));
  $("race-next").onclick = startRival(rival, () => owner);
}

/**
 * @param {string} who
 * @param {number | null} seconds
 * @param {boolean} wasFirst
 * @param {string} colour if so
 */
function timeOf(who, seconds, wasFirst, colour) {
  const time = seconds === null ? "–" : _("{n} s", { n: seconds });
  const cell = element("span", wasFirst ? `time ${colour}` : "time", `${wasFirst ? "✓ " : ""}${time}`);
  cell.setAttribute("role", "img");
  cell.setAttribute("aria-label", `${who}: ${seconds === null ? _("No answer") : time}`);
  return cell;
}

/**
 * Of a sprint of her own, only those that she missed.
 * @param {RaceView} race
 */
function drawHands({ hands = [], times = [], opponent, key }) {
  const rows = hands.flatMap((hand, place) => {
    if (key && hand.answer) return [];
    const [hers, theirs] = [hand.answer ? hand.seconds : null, times[place] ?? null];
    const target = hand.target === 24 && !key ? "" : element("b", "", signed(`→ ${hand.target}`));
    const button = element("button", "", element("span", "hand", ...cardFaces(hand.faces, hand.tiles), target));
    const sheWasFirst = hers !== null && hers <= (theirs ?? Infinity);
    if (key) button.append(element("span", "time", _("How?")));
    else
      button.append(
        timeOf(_("You"), hers, sheWasFirst, "good"),
        timeOf(opponent, theirs, theirs !== null && !sheWasFirst, "bad"),
      );
    button.onclick = () => showHow(hand);
    return element("li", "", button);
  });
  $("race-hands").replaceChildren(...rows);
  $("race-review").hidden = !rows.length;
  const columns = key ? _("The hands that you missed.") : _("Your time comes first.");
  $("race-columns").textContent = `${columns} ${_("Tap one to see how it is found.")}`;
}

export function draw() {}
