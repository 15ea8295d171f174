// @ts-check
// Saving a player to a file, and loading one. Python checks a file, and joins it to hers.

import { download } from "../parts/files/downloading.js";
/** @import { Player } from "./players.js" */
import { $ } from "../platform/dom.js";
import { _ } from "../platform/language.js";
import { json } from "../platform/link.js";
import { addHistory, historyOf, reckon } from "./history.js";
import { addPlayer, currentPlayer, playerNamed, players } from "./players.js";
import { passedLessons, today } from "./records.js";

const SETTINGS = ["seconds", "options", "work-it-out"];
const MOST_BYTES = 4_000_000;

/**
 * @param {Player} player
 * @param {string[]} keys
 */
const valuesOf = (player, keys) =>
  Object.fromEntries(keys.map((key) => [key, player.stored(key)]).filter(([, value]) => value !== null));

/**
 * Her file, but for her name.
 * @param {Player} player
 * @param {AbortSignal} signal
 */
async function fileOf(player, signal) {
  await reckon(player, signal).catch(() => {}); // It clears out damaged lines. Offline, save anyway.
  return {
    format: "make24 player",
    version: 1,
    history: historyOf(player),
    lessons: passedLessons(player),
    best: valuesOf(player, player.keys("best.")),
    daily: player.stored("daily"),
    settings: valuesOf(player, SETTINGS),
  };
}

/**
 * @param {Player} player
 * @param {AbortSignal} signal
 */
export async function savePlayer(player, signal) {
  const file = { name: player.name, ...(await fileOf(player, signal)) };
  const name = ["make24", player.name, today()].filter(Boolean).join("-");
  download(new Blob([JSON.stringify(file)], { type: "application/json" }), `${name}.json`);
}

/**
 * The file's name for its player, and the rest, which is all that Python is sent.
 * @param {File} file
 */
async function withoutName(file) {
  try {
    const { name = "", ...rest } = JSON.parse(await file.slice(0, MOST_BYTES).text());
    const fits = name.length <= $("add-player").elements.name.maxLength;
    if (fits) return { name: name.trim(), body: JSON.stringify(rest) };
  } catch {}
  throw new Error(_("This is not a player's file from make24, or it was cut short."));
}

/** A file with no name may be anyone's, and two histories cannot be parted again. */
function mayGoToCurrentPlayer() {
  const { name, label } = currentPlayer();
  const alone = !name && players().length === 1;
  return alone || confirm(_("This file has no name in it. Add its hands to those of {name}?", { name: label }));
}

/**
 * Add a file to the player of its name, or to whoever has the turn if it has none.
 * @param {File} file
 * @param {AbortSignal} signal
 */
export async function loadPlayer(file, signal) {
  const { name, body } = await withoutName(file);
  const loaded = await json("player-file", { body, signal });
  // She may have been renamed since, but nobody else played her last hand at the same second.
  const named = name ? playerNamed(name) : undefined;
  const owner = named ?? players().find((player) => historyOf(player).includes(loaded.history.at(-1)));
  if (!owner && !name && !mayGoToCurrentPlayer())
    throw new Error(_("Nothing was loaded. Choose or add its player first."));
  const known = owner ?? (name ? undefined : currentPlayer());
  const ours = known ? await fileOf(known, signal) : loaded;
  const whole = await json("join-files", { body: JSON.stringify({ ours, loaded, today: today() }), signal });
  const player = known ?? addPlayer(name);
  const added = addHistory(player, known ? whole.added : loaded.history);
  if (added === null) {
    if (!known) player.erase();
    throw new Error(_("This browser has no room for that history. Nothing was changed."));
  }
  const { lessons, daily, best, settings } = whole;
  for (const [key, value] of Object.entries({ lessons, daily, ...best, ...settings })) player.store(key, value);
  return { player, added };
}
