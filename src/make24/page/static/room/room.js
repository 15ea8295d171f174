// @ts-check
// Being in a room: the screen for its phase, the status line and the standings.

import { introduce } from "../platform/announcing.js";
import { $, mergeDoubleTaps, notify, say, show } from "../platform/dom.js";
import { _ } from "../platform/language.js";
import { askToKeep } from "../platform/storage.js";
import { remember } from "../player/entering.js";
import { keepAttempts } from "../player/history.js";
import { currentPlayer } from "../player/players.js";
import { keepPassed, keepRun, keepScore } from "../player/records.js";
import * as home from "../screens/home/home.js";
import { askToJoin } from "../screens/join/join.js";
import * as classBoard from "./class-board/class-board.js";
import * as duel from "./duel/duel.js";
import { react } from "./feel.js";
import * as homeworkOver from "./homework-over/homework-over.js";
import * as lessonOver from "./lesson-over/lesson-over.js";
import * as lobby from "./lobby/lobby.js";
import { drawNotes } from "./notes.js";
import * as over from "./over/over.js";
import * as host from "./panels/host/host.js";
import { drawRace } from "./panels/race/race.js";
import { offerRenaming } from "./panels/standings/renaming.js";
import { drawStandings, hearts } from "./panels/standings/standings.js";
import * as practiceOver from "./practice-over/practice-over.js";
import * as raceOver from "./race-over/race-over.js";
import * as result from "./result/result.js";
import * as round from "./round/round.js";
import { Seat } from "./seat.js";

/** @typedef {{open(seat: Seat): void, draw(seat: Seat): void, tick?(seat: Seat): void}} Screen */

const LONGEST_RUN = 8; // after which its badge grows no more
const RACES = ["rival", "sprint", "challenge", "sprint-challenge"];
const PHASES = { lobby, round, result, over };

/**
 * What a kind of game has in place of the usual screens.
 * @type {Record<string, {name: string, screen: Screen, phases: string[], listen?(seat: Seat): void}>}
 */
const OWN_SCREENS = {
  board: { name: "class-board", screen: classBoard, phases: ["round"], listen: classBoard.listen },
  lesson: { name: "lesson-over", screen: lessonOver, phases: ["over"] },
  homework: { name: "homework-over", screen: homeworkOver, phases: ["over"] },
  practice: { name: "practice-over", screen: practiceOver, phases: ["over"] },
  again: { name: "practice-over", screen: practiceOver, phases: ["over"] },
  ...Object.fromEntries(RACES.map((kind) => [kind, { name: "race-over", screen: raceOver, phases: ["over"] }])),
  duel: { name: "facing", screen: duel, phases: ["round", "result", "over"] },
};

/** @type {() => void} */
export let leave = () => {};

/**
 * Join with the stored seat.
 * @param {string} place
 */
export function enter(place) {
  let arrived = false;
  /** @type {State | undefined} */
  let before;
  const seat = new Seat(place, {
    changed(fresh) {
      // Back may lead to a brother's game, and another tab may erase a player.
      const anothersGame = seat.state.seating === "alone" && seat.owner.id !== currentPlayer().id;
      if (anothersGame) return location.replace("#home");
      if (!arrived) arrive(seat);
      arrived = true;
      draw(seat, fresh);
      react(before, seat.state);
      before = seat.state;
    },
    refused(why, gone) {
      leave();
      remember(place, null);
      history.replaceState(null, "", gone ? "#" : "#join");
      if (gone) {
        show("home");
        home.open();
        introduce($("home"));
      } else askToJoin(seat.code);
      if (!seat.kept.best && seat.kept.player === undefined) notify(why); // Someone who played alone knows of no room.
    },
    delayed: notify,
    displaced() {
      leave();
      show("elsewhere");
      introduce($("elsewhere"));
    },
  });
  const ticker = setInterval(() => {
    if (!arrived) return;
    seat.sendMoves();
    drawNotes(seat);
    drawRace(seat);
    screenFor(seat.state).screen.tick?.(seat);
  }, 100);
  // Someone who plays alone may go to another app or tab, and the clock waits for her.
  const onVisibility = () => {
    if (seat.state.seating !== "alone") return;
    if (document.hidden) seat.move("pause");
    else seat.goOnIfBack();
  };
  document.addEventListener("visibilitychange", onVisibility);
  leave = () => {
    document.removeEventListener("visibilitychange", onVisibility);
    seat.line.close();
    clearInterval(ticker);
    for (const id of ["menu", "keypad", "retry", "renaming", "how"]) $(id).close();
    $("room-note").textContent = $("delay").textContent = "";
    $("race").hidden = true;
    $("how").onclose = null;
    document.body.classList.remove("alone");
    document.onkeydown = document.onmouseup = null;
  };
}

$("play-here").onclick = () => dispatchEvent(new HashChangeEvent("hashchange"));
mergeDoubleTaps($("room"), ".tile, .operations *, .undo, #watch");

/**
 * @param {State} state
 * @returns {{name: string, screen: Screen}}
 */
function screenFor({ kind, phase }) {
  const own = OWN_SCREENS[kind];
  return own?.phases.includes(phase) ? own : { name: phase, screen: PHASES[phase] };
}

/** @param {Seat} seat */
const hostsAGroup = ({ state, me }) => state.seating === "devices" && me.host;

/** @param {Seat} seat */
function arrive(seat) {
  OWN_SCREENS[seat.state.kind]?.listen?.(seat);
  offerRenaming(seat);
  $("how").onclose = () => seat.goOnIfBack();
  if (hostsAGroup(seat)) host.attach(seat);
}

/**
 * @param {Seat} seat
 * @param {boolean} fresh
 */
function draw(seat, fresh) {
  const { me, state } = seat;
  const { name, screen } = screenFor(state);
  const company = { alone: "solo", devices: "group", one_screen: state.kind }[state.seating];
  const hostsRole = me.name ? "host" : "host projector";
  $("room").className = `${name} ${me.host ? hostsRole : "guest"} ${company} ${state.paused ? "paused" : ""}`;
  document.body.classList.toggle("hosting", hostsAGroup(seat));
  document.body.classList.toggle("alone", state.seating === "alone");
  $("room").classList.toggle("brief", result.isBrief(seat));
  $("room").classList.toggle("coached", state.settings.coached);
  $("room").classList.toggle("signed", state.settings.negatives);
  $("room").classList.toggle("watching", state.lesson?.stage === "watch");
  keepRecords(seat);
  if (fresh) {
    for (const id of ["keypad", "retry"]) $(id).close();
    document.querySelector("main")?.scrollTo(0, 0);
    keepWayBack(seat);
    for (const place of document.querySelectorAll(".code")) place.textContent = seat.code;
    show("room");
    screen.open(seat);
  }
  screen.draw(seat);
  drawStatus(seat);
  drawRace(seat);
  drawStandings(state, me);
  drawNotes(seat);
  $("rename").hidden = !me.name || state.seating !== "devices";
  if (hostsAGroup(seat)) host.draw(seat);
  if (fresh) introduce($(name === "round" ? "play" : name));
}

/** @param {Seat} seat */
function keepRecords(seat) {
  const { owner, state, kept } = seat;
  const { attempts, day, lesson, match, marks } = state;
  keepScore(seat);
  keepRun(seat);
  if (lesson?.passed) keepPassed(owner, [lesson.name]);
  if (attempts) keepAttempts(owner, `${kept.token.slice(0, 7)}${match}`, attempts, day);
  if (marks) askToKeep();
}

/**
 * Whoever presides over a game may come back for its results.
 * @param {Seat} seat
 */
function keepWayBack({ place, me, state }) {
  const { phase, settings, lesson, homework } = state;
  const round = homework?.number ?? state.round;
  const over = phase === "over";
  const finished = (over && !(state.presided && me.host)) || state.marks !== undefined;
  const label = state.seating === "devices" ? "room" : state.kind;
  const teams = settings.teams.slice(0, 2).join(", ");
  remember(place, finished ? null : label, { teams, round, over, lesson: lesson?.name, homework: homework?.key });
}

/** @param {Seat} seat */
function drawStatus({ state: { round, settings, phase, day, lesson, race, homework, run = 0 }, player }) {
  $("status").hidden = phase === "lobby" || phase === "over";
  say($("run"), run > 1 && !lesson ? _("{count} in a row", { count: run }) : "");
  $("run").style.setProperty("--run", Math.min(run, LONGEST_RUN));
  if (lesson) return drawLessonStatus(lesson);
  if (race) return drawRaceStatus(race, round, settings.rounds);
  const reached = homework ? `${homework.number}/${homework.count}` : `${round}/${settings.rounds}`;
  $("round").textContent = _("Round {round}", { round: settings.endless ? round : reached });
  $("lives").textContent = day ?? (player ? hearts(player.lives, settings.lives) : "");
  $("lives").setAttribute("aria-label", day ?? (player ? _("Lives: {lives}", player) : ""));
  $("lives").className = day ? "day" : "";
  $("score").textContent = player && !settings.coached ? `★ ${player.score}` : "";
}

/**
 * @param {RaceView} race
 * @param {number} round
 * @param {number} rounds
 */
function drawRaceStatus({ opponent, yours, to_win, pace }, round, rounds) {
  const reached = to_win
    ? _("First to {count}", { count: to_win })
    : _("Round {round}", { round: `${round}/${rounds}` });
  $("round").textContent = pace ? _("Sprint") : reached;
  $("lives").textContent = "";
  $("score").textContent = opponent ? "" : `✓ ${yours}`;
}

/** @param {LessonView} lesson */
function drawLessonStatus({ stage, solved, to_pass }) {
  $("round").textContent = { watch: _("Watch"), guided: _("With help"), own: _("On your own") }[stage];
  $("lives").textContent = "";
  $("score").textContent = stage === "own" ? `✓ ${solved}/${to_pass}` : "";
}
