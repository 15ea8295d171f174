// @ts-check
// A round in play.

/** @import { Seat } from "../seat.js" */
import { Board } from "../board.js";
import { $, action, element } from "../dom.js";
import { _ } from "../language.js";

const input = $("typed").elements.text;

/** @param {string} text */
export function say(text, tone = "bad") {
  $("feedback").replaceChildren(element("span", tone, text));
}

/** @param {Seat} seat */
export function open(seat) {
  const { faces, settings, level, round, hint_cost } = seat.state;
  const send = (/** @type {string} */ text) => seat.move("answer", { text });
  new Board(faces, { ...settings, target: seat.state.target }, { send, say });
  $("goal").replaceChildren(_("Make {target}", seat.state), level ? element("small", "", _(level)) : "");
  $("clock").hidden = !settings.seconds;
  $("hint").hidden = !settings.hints;
  $("hint").textContent = _("Hint −{cost}", { cost: hint_cost });
  $("hint").onclick = () => seat.move("hint");
  $("none").hidden = settings.unsolvable !== "call";
  $("none").onclick = () => send(_("No solution"));
  $("skip").onclick = () => seat.move("next");
  $("typed").reset();
  $("typed").onsubmit = action(() => {
    if (!/^[?？]$/.test(input.value.trim())) return send(input.value.trim());
    $("typed").reset();
    seat.move("hint");
  });
  if (seat.me.name && seat.isOut) say(_("You are out of lives, but you can watch."), "hint");
  else say(seat.me.name && round === 1 ? _("Tap a card, an operation, then a card.") : "", "");
  draw(seat);
  if (matchMedia("(pointer: fine)").matches) input.focus();
}

/** @param {Seat} seat */
export function draw({ secondsLeft, state, player, isOut, lockedUntil }) {
  $("seconds").textContent = Math.ceil(secondsLeft);
  $("time-bar").style.width = `${(100 * secondsLeft) / state.settings.seconds}%`;
  $("clock").classList.toggle("urgent", secondsLeft <= 3);
  const wasBarred = $("controls").disabled;
  $("controls").disabled = Boolean(!player || player.outcome || isOut || performance.now() < lockedUntil);
  if (wasBarred && input.value) input.focus();
}
