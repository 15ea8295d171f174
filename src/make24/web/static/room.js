// Being in a room: send the player's moves, and draw each state that the server sends.

import { Board } from "./board.js";
import { cardFaces } from "./cards.js";
import { Link } from "./link.js";
import { $, _, action, apiUrl, element, notify, request, show, store, stored } from "./page.js";
import { drawPodium, drawStandings, hearts } from "./standings.js";

let code, link, me, state, verdict, deadline, lockedUntil, ticker;

export function bestKey({ seconds, daily, unsolvable }) {
  return `best.${daily ? "daily" : (unsolvable ?? "skip")}.${seconds}`;
}

/** Join with the stored seat. `refused` is called if that seat is no good. */
export function enterRoom(roomCode, refused) {
  code = roomCode;
  me = state = null;
  ticker = setInterval(tick, 100);
  link = new Link(code, {
    opened: () => link.send({ type: "join", ...(me ? { token: me.token } : stored(`seat.${code}`)) }),
    received(message) {
      if (message.type === "error" && (message.final || !me)) {
        leaveRoom();
        store(`seat.${code}`, null);
        if (message.final) {
          history.replaceState(null, "", "#");
          show("home");
        } else refused(code);
        notify(message.message);
      } else HANDLERS[message.type](message);
    },
  });
}

export function leaveRoom() {
  link?.close();
  clearInterval(ticker);
}

const HANDLERS = {
  welcome(message) {
    me = message;
    store(`seat.${code}`, { token: me.token });
    notify("");
  },
  state(message) {
    const fresh = message.phase !== state?.phase || message.round !== state.round;
    state = message;
    deadline = performance.now() + 1000 * state.seconds_left;
    if (fresh) openPhase();
    drawStatus();
    tick();
  },
  verdict(message) {
    verdict = message;
    lockedUntil = performance.now() + 1000 * message.wait;
    say(message.message, message.correct ? "good" : "bad");
    tick();
  },
  hint: ({ message }) => say(message, "hint"),
  error: ({ message }) => (state?.phase === "round" ? say(message) : notify(message)),
};

const mine = () => state.players.find((player) => player.name === me.name);
const isOut = () => state.settings.lives && !mine()?.lives;
const move = (type, fields) => link.send({ type, round: state.round, ...fields });
const send = (text) => move("answer", { text });

function say(text, tone = "bad") {
  $("feedback").replaceChildren(element("span", tone, text));
}

function openPhase() {
  const { phase, settings } = state;
  const role = me.host ? (me.name ? "host" : "host projector") : "guest";
  $("room").className = `${phase} ${role} ${settings.solo ? "solo" : "group"}`;
  for (const place of document.querySelectorAll(".code")) place.textContent = code;
  show("room");
  notify("");
  ({ lobby: openLobby, round: openRound, result: openResult, over: openOver })[phase]();
}

function openLobby() {
  const { solo, mode, target, whole, every_card } = state.settings;
  if (solo) return move("start");
  $("rules").textContent = [
    every_card
      ? _("Use each card once with + - × ÷ to make {target}.", { target })
      : _("Use each card at most once with + - × ÷ to make {target}.", { target }),
    whole ? _("No step may give a fraction or a negative number.") : "",
    mode === "race" ? _("The first right answer takes the round.") : _("You have one try in each round."),
  ].join(" ");
  if (me.host) action(invite)();
}

async function invite() {
  const { link: address, reachable } = await (await request(`rooms/${code}/invitation`)).json();
  $("link").textContent = address;
  $("qr").src = apiUrl(`rooms/${code}/qr.svg`);
  $("unreachable").hidden = reachable;
}

function openRound() {
  const { cards, settings, level } = state;
  verdict = null;
  lockedUntil = 0;
  new Board(cards, settings, { send, say });
  $("goal").replaceChildren(_("Make {target}", settings), level ? element("small", "", _(level)) : "");
  $("clock").hidden = !settings.seconds;
  $("hint").hidden = !settings.hints;
  $("none").hidden = settings.unsolvable !== "call";
  $("typed").reset();
  if (me.name && isOut()) say(_("You are out of lives, but you can watch."), "hint");
  else say(me.name && state.round === 1 ? _("Tap a card, an operation, then a card.") : "", "");
  tick();
  if (matchMedia("(pointer: fine)").matches) $("typed").elements.text.focus();
}

function openResult() {
  const { cards, solutions, winner, answer, settings, last } = state;
  const { outcome, points } = mine() ?? {};
  let headline = winner ? _("{name} was first!", { name: winner }) : _("Nobody got it.");
  if (settings.solo) headline = outcome === "wrong" ? _("Not quite.") : _("Time is up!");
  if (settings.solo && outcome === "missed" && !settings.seconds) headline = _("Not this time.");
  if (points) headline = `${_("Correct!")} +${points}`;
  const remark = settings.solo && outcome === "wrong" ? verdict?.message : answer;
  $("result-cards").replaceChildren(...cardFaces(cards));
  $("headline").textContent = headline;
  $("headline").className = points ? "cheer" : "";
  $("remark").textContent = points && winner !== me.name ? `${winner}: ${answer}` : (remark ?? "");
  $("solution-count").textContent = solutions.length
    ? _("Solutions: {count}", { count: solutions.length })
    : _("No solution");
  $("solutions").replaceChildren(...solutions.map((text) => element("li", "", text)));
  $("next").textContent = last ? _("Finish") : _("Next hand");
  // Not at once: the Enter of a late answer must not skip the solutions.
  if (settings.solo) setTimeout(() => $("next").focus({ preventScroll: true }), 700);
  if (settings.solo && mine().score > stored(bestKey(settings))) store(bestKey(settings), mine().score);
}

function openOver() {
  const { settings, winner, players } = state;
  const title = winner ? _("{name} wins!", { name: winner }) : _("Game over.");
  $("final").textContent = settings.solo ? _("Score: {score}", mine()) : title;
  $("record").textContent = settings.solo ? _("Best score: {score}", { score: stored(bestKey(settings)) ?? 0 }) : "";
  drawPodium(settings.solo ? [] : players);
  if (settings.solo) $("again").focus();
}

function drawStatus() {
  const { round, settings, phase, players } = state;
  const player = mine();
  const endless = settings.solo && !settings.daily;
  $("status").hidden = phase === "lobby" || phase === "over";
  $("round").textContent = _("Round {round}", { round: endless ? round : `${round}/${settings.rounds}` });
  $("lives").textContent = player ? hearts(player.lives, settings.lives) : "";
  $("lives").setAttribute("aria-label", player && settings.lives ? _("Lives: {lives}", player) : "");
  $("score").textContent = player ? `★ ${player.score}` : "";
  $("start").disabled = !players.length;
  drawStandings(state, me, (name) => move("remove", { name }));
}

function tick() {
  if (state?.phase !== "round") return;
  const now = performance.now();
  const left = Math.max(0, (deadline - now) / 1000);
  $("seconds").textContent = Math.ceil(left);
  $("time-bar").style.width = `${(100 * left) / state.settings.seconds}%`;
  $("clock").classList.toggle("urgent", left <= 3);
  const wasBarred = $("controls").disabled;
  $("controls").disabled = Boolean(!mine() || mine().outcome || isOut() || now < lockedUntil);
  if (wasBarred && $("typed").elements.text.value) $("typed").elements.text.focus();
}

async function download() {
  const headers = { Authorization: `Bearer ${me.token}` };
  const table = await (await request(`rooms/${code}/results.csv`, { headers })).blob();
  Object.assign(element("a", ""), { href: URL.createObjectURL(table), download: `make24-${code}.csv` }).click();
}

$("start").onclick = $("again").onclick = () => move("start");
$("skip").onclick = $("next").onclick = () => move("next", { phase: state.phase });
$("hint").onclick = () => move("hint");
$("none").onclick = () => send(_("No solution"));
$("download").onclick = action(download);
$("typed").onsubmit = action(() => {
  const text = $("typed").elements.text.value.trim();
  if (!/^[?？]$/.test(text)) return send(text);
  $("typed").reset();
  move("hint");
});
