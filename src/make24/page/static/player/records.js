// @ts-check
// A player's best scores and lessons, and the one try at the daily puzzle that counts.

/** @import { Player } from "./players.js" */
/** @import { Seat } from "../room/seat.js" */

/** The player's own date and time, in ISO 8601. */
export function localTime() {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 19);
}

export const today = () => localTime().slice(0, 10);

/**
 * Where the best score for some settings is kept. The usual game's key has no tail.
 * @param {Message} settings
 */
export function bestKey({ seconds, daily, unsolvable, ...others }) {
  const tail = Object.entries(others)
    .sort()
    .map(([name, value]) => `.${name}=${value}`);
  return `best.${daily ? "daily" : (unsolvable ?? "skip")}.${seconds}${tail.join("")}`;
}

/**
 * As `counts` in game/coaching/first_try.py. One file of cases runs against both.
 * @param {{day: string, code?: string} | null} first
 * @param {string} day
 * @param {string} game
 * @param {string} now today's date
 */
export function isFirstTry(first, day, game, now) {
  if (first?.day === day) return first.code === game;
  return !first || first.day < day || first.day > now;
}

/** @param {Seat} seat */
export const counts = ({ state: { day, match }, code, owner }) =>
  !day || (match === 1 && isFirstTry(owner.stored("daily"), day, code, today()));

/** @param {Seat} seat */
export function keepScore(seat) {
  const { owner, code } = seat;
  const { day, marks, result, time_taken } = seat.state;
  const { best } = seat.kept;
  const score = seat.player?.score ?? 0;
  if (!best || !counts(seat)) return;
  if (day) owner.store("daily", { day, code, score, marks, result, time_taken });
  if (score > owner.stored(best)) owner.store(best, score);
}

/**
 * Keep a rival that she has beaten, her best sprint, or what she has done of a homework.
 * @param {Seat} seat
 */
export function keepRun({ owner, state: { race, result, homework } }) {
  if (homework) keepTheGreater(owner, homework.key, homework.done, homework.code);
  if (!race?.won) return;
  if (race.rival) owner.store("rivals", [...new Set([...beatenRivals(owner), race.rival])]);
  if (race.key) keepTheGreater(owner, race.key, race.yours, result);
}

/**
 * @param {Player} player
 * @param {string} key
 * @param {number} score
 * @param {string} [code]
 */
function keepTheGreater(player, key, score, code) {
  const runs = player.stored("runs") ?? {};
  if (!(runs[key]?.score >= score)) player.store("runs", { ...runs, [key]: { score, code } });
}

/**
 * @param {Player} player
 * @returns {{key: string, code: string}[]} the earliest first
 */
export function homeworkOf(player) {
  const runs = Object.entries(player.stored("runs") ?? {});
  return runs.filter(([key]) => key.startsWith("homework ")).map(([key, run]) => ({ key, code: run?.code }));
}

/**
 * @param {Player} player
 * @returns {number[]}
 */
export const beatenRivals = (player) => player.stored("rivals") ?? [];

/**
 * @param {Player} player
 * @returns {string[]} the names of the lessons that she has passed
 */
export function passedLessons(player) {
  const names = player.stored("lessons");
  return Array.isArray(names) ? names : [];
}

/**
 * @param {Player} player
 * @param {string[]} lessons
 */
export function keepPassed(player, lessons) {
  const all = [...new Set([...passedLessons(player), ...lessons])];
  if (all.length > passedLessons(player).length) player.store("lessons", all);
}

const MOST_SHOWN = 200;

/** @param {HandView} hand */
const keyOf = ({ cards }) => [...cards].sort().join(" ");

/**
 * Note that she has looked up a hand's solution, in case she meets it in a game.
 * @param {Player} player
 * @param {HandView} hand
 */
export const keepShown = (player, hand) =>
  player.store("shown", [...(player.stored("shown") ?? []), `${today()} ${keyOf(hand)}`].slice(-MOST_SHOWN));

/**
 * @param {Player} player
 * @param {HandView} hand
 */
export const wasShown = (player, hand) => Boolean(player.stored("shown")?.includes(`${today()} ${keyOf(hand)}`));
