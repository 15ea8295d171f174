// @ts-check
// A player's history. Each game has a key of its own, so two tabs never write over each other.
// A key holds the format's version, then a line for each round. Only Python reads a line.

/** @import { Player } from "./players.js" */
import { notify } from "../platform/dom.js";
import { _ } from "../platform/language.js";
import { json } from "../platform/link.js";
import { beatenRivals, localTime, passedLessons, today } from "./records.js";

const VERSION = 2; // In version 1, no line had a tag.
const TIME_DIGITS = 12;

/** @typedef {{summary: {skill: string}, progress: Progress, missed: HandView[], damaged: string[]}} Reckoning */

/**
 * @param {Player} player
 * @param {string} key
 * @returns {string[]}
 */
function linesIn(player, key) {
  const game = player.stored(key);
  return Array.isArray(game) && game[0] <= VERSION ? game.filter((line) => typeof line === "string") : [];
}

/** @param {string} line */
const timeOf = (line) => Number(line.slice(0, TIME_DIGITS)) || 0;

/**
 * The earliest first.
 * @param {Player} player
 */
export function historyOf(player) {
  const keys = player.keys("history.").sort();
  return keys.flatMap((key) => linesIn(player, key)).sort((a, b) => timeOf(a) - timeOf(b));
}

/**
 * The time of her last line. It has a key of its own, as a long history is slow to read.
 * @param {Player} player
 * @returns {number}
 */
const latestOf = (player) => player.stored("latest") ?? timeOf(historyOf(player).at(-1) ?? "");

/**
 * As `line_for` in game/coaching/history.py. One file of cases runs against both.
 * @param {string} text
 * @param {string} when in ISO 8601
 * @param {number} latest
 * @param {string} tag
 */
export function lineFor(text, when, latest, tag) {
  const time = when.replace(/\D/g, "").slice(2, 2 + TIME_DIGITS);
  if (Number(time) > latest) return `${time} ${text} #${tag}`;
  const later = `${Math.min(latest + 1, 10 ** TIME_DIGITS - 1)}`.padStart(TIME_DIGITS, "0");
  return `${later} ${text} #${tag}@${time.slice(0, 6)}`;
}

const newTag = () => (crypto.getRandomValues(new Uint32Array(1))[0] % 36 ** 5).toString(36);

/**
 * Keep those of a game's attempts that are new. An answer that a slow link held up replaces a miss.
 * @param {Player} player
 * @param {string} game
 * @param {string[]} attempts by round; empty for one that adds none
 * @param {string} [day] a daily puzzle's, which it keeps past midnight
 */
export function keepAttempts(player, game, attempts, day) {
  const key = `history.${game}`;
  const lines = [VERSION, ...(player.stored(key) ?? []).slice(1)];
  for (const [place, attempt] of attempts.entries()) {
    if (!attempt || `${lines[place + 1]} `.startsWith(`${attempt} `, TIME_DIGITS + 1)) continue;
    const when = day && day < today() ? `${day}T23:59:59` : localTime();
    lines[place + 1] = lineFor(attempt, when, latestOf(player), newTag());
    player.store(key, [...lines]);
    player.store("latest", timeOf(lines[place + 1]));
  }
}

/**
 * Add lines that she lacks.
 * @param {Player} player
 * @param {string[]} lines
 * @returns {boolean} whether there was room for them
 */
export function addHistory(player, lines) {
  const key = `history.${Date.now().toString(36)}${newTag()}`;
  const fits = !lines.length || player.store(key, [VERSION, ...lines]);
  player.store(fits ? "latest" : key, null);
  return fits;
}

/**
 * The other lines keep their places, which are their rounds.
 * @param {Player} player
 * @param {string[]} unwanted
 */
function drop(player, unwanted) {
  const dropped = new Set(unwanted);
  for (const key of player.keys("history.")) {
    /** @type {any[]} */
    const game = player.stored(key) ?? [];
    const left = game.map((line) => (dropped.has(line) ? null : line));
    if (game.some((line) => dropped.has(line))) player.store(key, left);
  }
}

/**
 * The summary that was last kept, if the history has only grown since.
 * @param {Player} player
 * @param {string[]} history
 */
function keptSummary(player, history) {
  const kept = player.stored("summary");
  return kept?.count >= 0 && history[kept.count - 1] === kept.last ? kept : null;
}

/**
 * All that her progress depends on, besides her history.
 * @param {Player} player
 */
function besides(player) {
  const daily = player.stored("daily");
  return {
    lessons: passedLessons(player),
    rivals: beatenRivals(player),
    today: today(),
    daily: daily?.marks && daily.day,
  };
}

/**
 * What her history says. Python is sent its own last summary and the hands since, with no name.
 * @param {Player} player
 * @param {AbortSignal} [signal]
 * @returns {Promise<Reckoning>}
 */
export async function reckon(player, signal) {
  const [history, given] = [historyOf(player), besides(player)];
  /** @param {Message | null} kept */
  const ask = (kept) => {
    const body = JSON.stringify({ summary: kept?.summary, history: history.slice(kept?.count ?? 0), ...given });
    return json("progress", { body, signal });
  };
  /** @type {Reckoning} */
  let reply = await ask(keptSummary(player, history));
  if (!reply.summary) reply = await ask(null); // The one that was kept is damaged, or of another version.
  const { summary, missed, damaged, progress } = reply;
  const { learning, lesson, level, streak, rival } = progress;
  const standing = { missed: missed.length, learning, lesson, level, streak, rival };
  player.store("summary", { count: history.length, last: history.at(-1), summary, given, standing });
  if (damaged.length) {
    drop(player, damaged);
    notify(_("Hands in this history that are damaged, and left out: {count}", { count: damaged.length }));
  }
  return reply;
}

/** @typedef {{missed: number} & Pick<Progress, "learning" | "lesson" | "level" | "streak" | "rival">} Standing */

/**
 * What the first page shows of her, as it was last reckoned, since it does not wait for Python.
 * @param {Player} player
 * @returns {Standing | undefined}
 */
export const lastStanding = (player) => player.stored("summary")?.standing;

/**
 * Whether anything has happened since then.
 * @param {Player} player
 */
export function needsReckoning(player) {
  const history = historyOf(player);
  if (!history.length && !passedLessons(player).length) return false;
  const kept = keptSummary(player, history);
  return kept?.count !== history.length || JSON.stringify(kept.given) !== JSON.stringify(besides(player));
}
