// @ts-check
// A round in play.

/** @import { Seat } from "./seat.js" */
import { $, action, element, settle } from "../dom.js";
import { _ } from "../language.js";
import { secondsUntil } from "./seat.js";
import { drawClock, lay } from "./table.js";

const input = $("typed").elements.text;
/** @type {object | undefined} */
let shown;

/** @param {Seat} seat */
export function open(seat) {
  const { settings, hint_cost, rules, legend } = seat.state;
  const send = (/** @type {string} */ text) => seat.move("answer", { text });
  const hint = () => seat.move("hint", { have: seat.hints.length });
  lay($("play"), seat.state, send, (text) => seat.tell(text));
  $("rules-in-force").textContent = [...rules, legend].join(" ");
  $("hint").hidden = !settings.hints;
  $("hint").textContent = _("Hint −{cost}", { cost: hint_cost });
  $("hint").onclick = () => {
    settle($("hint"));
    hint();
  };
  $("none").hidden = settings.unsolvable !== "call";
  $("none").onclick = () => send(_("No solution"));
  $("skip").onclick = () => seat.move("next");
  for (const button of [$("skip"), $("hint"), $("none")]) settle(button);
  $("typed").reset();
  $("typed").onsubmit = action(() => {
    if (!/^[?？]$/.test(input.value.trim())) return send(input.value.trim());
    $("typed").reset();
    hint();
  });
  shown = undefined;
  tick(seat);
  if (matchMedia("(pointer: fine)").matches) input.focus();
}

/** @param {Seat} seat */
export function draw(seat) {
  if (shown !== seat.told) {
    shown = seat.told;
    const { text, tone } = seat.told.text ? seat.told : { text: advice(seat), tone: "" };
    $("feedback").replaceChildren(element("span", "hint", seat.hints.join(" · ")), element("span", tone, text));
  }
  tick(seat);
}

/** @param {Seat} seat */
function advice({ me, player, hints, state }) {
  if (player?.out) return _("You are out of lives, but you can watch.");
  return me.name && state.round === 1 && !hints.length ? _("Tap a card, an operation, then a card.") : "";
}

/** @param {Seat} seat */
export function tick(seat) {
  const { state, player } = seat;
  const seconds = Math.ceil(secondsUntil(seat.lockedUntil));
  drawClock($("clock"), seat);
  $("barred").textContent = state.paused ? _("Paused") : seconds ? _("Wait {seconds} seconds.", { seconds }) : "";
  const wasBarred = $("controls").disabled;
  $("controls").disabled = !player?.may_answer || seconds > 0;
  if (wasBarred && input.value) input.focus();
}
