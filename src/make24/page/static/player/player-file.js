// @ts-check
// Saving players to a file, and loading one. Python checks a file, and joins it to what she has.

/** @import { Player } from "./players.js" */
import { download } from "../parts/files/downloading.js";
import { _ } from "../platform/language.js";
import { json } from "../platform/link.js";
import { askToKeep } from "../platform/storage.js";
import { addHistory, historyOf } from "./history.js";
import { addPlayer, isBlank, playerNamed, players, spelling } from "./players.js";
import { beatenRivals, passedLessons, today } from "./records.js";

const SETTINGS = ["seconds", "options", "work-it-out", "waits"];
const FAMILY = "make24 players";
const { maxPlayerFile, maxName } = document.documentElement.dataset;

/**
 * @param {Player} player
 * @param {string[]} keys
 */
const valuesOf = (player, keys) =>
  Object.fromEntries(keys.map((key) => [key, player.stored(key)]).filter(([, value]) => value !== null));

/**
 * Her file, but for her name, which Python is never sent.
 * @param {Player} player
 */
const recordOf = (player) => ({
  format: "make24 player",
  version: 2,
  history: historyOf(player),
  lessons: passedLessons(player),
  best: valuesOf(player, player.keys("best.")),
  daily: player.stored("daily"),
  settings: valuesOf(player, SETTINGS),
  rivals: beatenRivals(player),
  runs: player.stored("runs") ?? {},
});

/** How many hands on this device are in no file. */
export const unsavedHands = () =>
  players().reduce((sum, player) => sum + Math.max(0, historyOf(player).length - player.stored("saved")), 0);

/**
 * @param {Player[]} chosen
 * @param {AbortSignal} signal
 */
export async function savePlayers(chosen, signal) {
  const records = chosen.map(recordOf);
  const files = [];
  for (const [place, ours] of records.entries()) {
    // Python leaves out whatever it would not load. With the server gone, save anyway.
    const sound = await json("player-file", { body: JSON.stringify({ ours }), signal }).catch(() => ours);
    files.push({ ...sound, name: chosen[place].name });
  }
  signal.throwIfAborted();
  const [file, whose] = files.length > 1 ? [{ format: FAMILY, players: files }, "all"] : [files[0], files[0].name];
  const name = ["make24", whose, today()].filter(Boolean).join("-");
  download(new Blob([JSON.stringify(file)], { type: "application/json" }), `${name}.json`);
  for (const [place, player] of chosen.entries()) player.store("saved", records[place].history.length);
}

/**
 * @param {File} file
 * @returns {Promise<{name: string, loaded: Message}[]>}
 */
async function partsOf(file) {
  if (file.size > Number(maxPlayerFile))
    throw new Error(_("A player's file may be up to {most} MB.", { most: Number(maxPlayerFile) / 1e6 }));
  try {
    const whole = JSON.parse(await file.text());
    /** @type {Message[]} */
    const each = whole.format === FAMILY ? whole.players : [whole];
    const parts = each.map(({ name, ...loaded }) => ({ name: (name ?? "").trim(), loaded }));
    if (parts.length && parts.every(({ name }) => name.length <= Number(maxName))) return parts;
  } catch {}
  throw new Error(_("This is not a player's file from make24, or it was cut short."));
}

/**
 * @param {Player | undefined} player
 * @param {Message} loaded
 * @param {AbortSignal} signal
 */
const joined = (player, loaded, signal) =>
  json("player-file", { body: JSON.stringify({ ours: player && recordOf(player), loaded, today: today() }), signal });

/**
 * She may have been renamed since, but nobody else has played most of her hands.
 * @param {string[]} history
 */
function sharingMostHands(history) {
  const lines = new Set(history);
  return players().find((player) => {
    const hers = historyOf(player);
    return 2 * hers.filter((line) => lines.has(line)).length > Math.min(hers.length, lines.size);
  });
}

/**
 * @callback AskWhose
 * @param {number} hands
 * @returns {Promise<Player | string>} a player, or the name of a new one
 */

/**
 * Add each player in a file to the one of her name. Two histories cannot be parted again, so where
 * she has none, ask.
 * @param {File} file
 * @param {AskWhose} askWhose
 * @param {AbortSignal} signal
 */
export async function loadPlayers(file, askWhose, signal) {
  // One with no name comes first, or on an empty device a named one would take her place.
  const parts = (await partsOf(file)).sort((a, b) => Number(Boolean(a.name)) - Number(Boolean(b.name)));
  for (const { loaded } of parts) await joined(undefined, loaded, signal); // All is checked before any is used.
  const nobodyHasPlayed = players().every(isBlank);
  const owners = [];
  for (const { name, loaded } of parts) {
    const known = (name && playerNamed(name)) || sharingMostHands(loaded.history);
    const named = spelling(name) ? name : undefined;
    owners.push(known ?? named ?? (nobodyHasPlayed ? players()[0] : await askWhose(loaded.history.length)));
  }
  const results = [];
  for (const [place, owner] of owners.entries()) results.push(await load(owner, parts[place].loaded, signal));
  askToKeep();
  return results;
}

/**
 * @param {Player | string} owner
 * @param {Message} loaded
 * @param {AbortSignal} signal
 */
async function load(owner, loaded, signal) {
  const known = typeof owner === "string" ? undefined : owner;
  const { added, lessons, daily, best, settings, rivals, runs } = await joined(known, loaded, signal);
  const player = known ?? addPlayer(`${owner}`);
  if (!addHistory(player, added)) {
    if (!known) player.erase();
    throw new Error(_("This browser has no room for the hands of {name}.", { name: known?.label ?? owner }));
  }
  const saved = player.stored("saved") + added.length;
  for (const [key, value] of Object.entries({ lessons, daily, saved, rivals, runs, ...best, ...settings }))
    player.store(key, value);
  return { player, added: added.length };
}
