// @ts-check
// A player's best scores, and the one try at the daily puzzle that counts.

/** @import { Seat } from "./room/seat.js" */
import { store, stored } from "./storage.js";

/** The player's own date. */
export function today() {
  const now = new Date();
  return new Date(now.getTime() - 60_000 * now.getTimezoneOffset()).toISOString().slice(0, 10);
}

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

/** @param {Seat} seat */
export function counts({ state: { day, match }, code }) {
  const first = stored("daily");
  return !day || (match === 1 && (first?.day === day ? first.code === code : !(first?.day > day)));
}

/** @param {Seat} seat */
export function keepScore(seat) {
  const [{ day }, { best }, score] = [seat.state, seat.kept, seat.player?.score ?? 0];
  if (!best || !counts(seat)) return;
  if (day) store("daily", { day, code: seat.code, score });
  if (score > stored(best)) store(best, score);
}

/** @returns {string[]} the names of the lessons that have been passed */
export function passedLessons() {
  const names = stored("lessons");
  return Array.isArray(names) ? names : [];
}

/** @param {string} lesson */
export function keepPassed(lesson) {
  if (!passedLessons().includes(lesson)) store("lessons", [...passedLessons(), lesson]);
}
