// @ts-check
// A player's history. Each game has a key of its own, so two tabs never write over each other.
// A key holds the format's version, then a line for each round. Only Python reads a line.

/** @import { Player } from "./players.js" */
import { notify } from "../platform/dom.js";
import { _ } from "../platform/language.js";
import { json } from "../platform/link.js";
import { localTime, passedLessons, today } from "./records.js";

const VERSION = 1;
const KEPT_HANDS = 20_000;
const MOST_HANDS = 21_000; // Dropping a thousand at a time keeps the summary good in between.
const TIME_DIGITS = 12;

/** @typedef {{summary: {skill: string}, progress: Progress, missed: HandView[], missed_count: number, damaged: string[]}} Reckoning */

/**
 * @param {Player} player
 * @param {string} key
 * @returns {string[]}
 */
function linesIn(player, key) {
  const game = player.stored(key);
  return Array.isArray(game) && game[0] === VERSION ? game.filter((line) => typeof line === "string") : [];
}

/** @param {string} line */
const timeOf = (line) => Number(line.slice(0, TIME_DIGITS));

/**
 * Each line once, the earliest first.
 * @param {Player} player
 */
export function historyOf(player) {
  const keys = player.keys("history.").sort();
  return [...new Set(keys.flatMap((key) => linesIn(player, key)))].sort((a, b) => timeOf(a) - timeOf(b));
}

/**
 * Keep a round's attempt, unless it has been kept. An answer that a slow link held up replaces a miss.
 * @param {Player} player
 * @param {{game: string, round: number, attempt: string, slips: string[], day?: string}} played `day` is a daily puzzle's
 */
export function keepAttempt(player, { game, round, attempt, slips, day }) {
  const key = `history.${game}`;
  const before = player.stored(key);
  const lines = Array.isArray(before) ? before : [VERSION];
  if (`${lines[round]} `.startsWith(`${attempt} `, TIME_DIGITS + 1)) return;
  const pastMidnight = day && day < today();
  const time = (pastMidnight ? `${day}T23:59:59` : localTime()).replace(/\D/g, "").slice(2, 2 + TIME_DIGITS);
  lines[round] = [time, attempt, ...slips].join(" ");
  player.store(key, lines);
}

/**
 * Add lines that she lacks.
 * @param {Player} player
 * @param {string[]} lines
 * @returns {number | null} how many those were; null if there was no room for them
 */
export function addHistory(player, lines) {
  const added = lines.slice(-KEPT_HANDS);
  const key = `history.${Date.now().toString(36)}`;
  if (!added.length || player.store(key, [VERSION, ...added])) return added.length;
  player.store(key, null);
  return null;
}

/**
 * @param {Player} player
 * @param {string[]} unwanted
 */
function drop(player, unwanted) {
  const dropped = new Set(unwanted);
  for (const key of player.keys("history.")) {
    const lines = linesIn(player, key);
    const left = lines.filter((line) => !dropped.has(line));
    if (left.length < lines.length) player.store(key, left.length ? [VERSION, ...left] : null);
  }
}

/**
 * @param {Player} player
 * @param {string[]} history
 */
function withoutTheOldest(player, history) {
  if (history.length <= MOST_HANDS) return history;
  drop(player, history.slice(0, -KEPT_HANDS));
  return history.slice(-KEPT_HANDS);
}

/**
 * The summary that was last kept, if the history has only grown since.
 * @param {Player} player
 * @param {string[]} history
 */
function keptSummary(player, history) {
  const kept = player.stored("summary");
  return kept?.count > 0 && history[kept.count - 1] === kept.last ? kept : null;
}

/**
 * What her history says. Python is sent its own last summary and the hands since, with no name.
 * @param {Player} player
 * @param {AbortSignal} [signal]
 * @returns {Promise<Reckoning>}
 */
export async function reckon(player, signal) {
  const history = withoutTheOldest(player, historyOf(player));
  const daily = player.stored("daily");
  /** @param {Message | null} kept */
  const ask = (kept) => {
    const besides = { lessons: passedLessons(player), today: today(), daily: daily?.score && daily.day };
    const body = JSON.stringify({ summary: kept?.summary, history: history.slice(kept?.count ?? 0), ...besides });
    return json("progress", { body, signal });
  };
  /** @type {Reckoning} */
  let reply = await ask(keptSummary(player, history));
  if (!reply.summary) reply = await ask(null); // The one that was kept is damaged.
  const { summary, missed_count, damaged } = reply;
  if (history.length)
    player.store("summary", { count: history.length, last: history.at(-1), summary, missed: missed_count });
  if (damaged.length) {
    drop(player, damaged); // or a file of this history would not load
    notify(_("Hands in this history that are damaged, and left out: {count}", { count: damaged.length }));
  }
  return reply;
}

/**
 * How many hands wait to be tried again. It asks Python only if she has played since it last did.
 * @param {Player} player
 * @returns {Promise<number>}
 */
export async function missedCount(player) {
  const history = historyOf(player);
  if (!history.length) return 0;
  const kept = keptSummary(player, history);
  return kept?.count === history.length ? kept.missed : (await reckon(player)).missed_count;
}
