// @ts-check
// The ways into a room, and back into one. A seat's place is its room's code, or "CODE?as=name"
// for a second player in one browser, or "CODE?cards=…" for a friend's hand, so that its address can
// be passed on. It is both the page's address and the seat's key.

import { _ } from "../platform/language.js";
import { json } from "../platform/link.js";
import { store, stored, storedKeys } from "../platform/storage.js";
import { currentPlayer } from "./players.js";

export const A_DAY = 24 * 3600 * 1000;
const MOST_RECENT = 40;
const SHARED = ["room", "board", "duel"];
const SITTINGS = ["practice", "again"];

/** @param {string} place */
export const codeOf = (place) => place.split("?")[0];

/**
 * @param {string} place
 * @param {Message} seat the fields of its `join`
 */
export function goTo(place, seat) {
  // With the same ticket, asking twice gets the same seat.
  const ticket = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const kept = stored(`seat.${place}`);
  if (!kept?.token) store(`seat.${place}`, { ticket: kept?.ticket ?? ticket, ...seat });
  if (location.hash === `#${place}`) dispatchEvent(new HashChangeEvent("hashchange"));
  else location.hash = place;
}

/**
 * @param {string} code
 * @param {string} name
 */
export function joinAs(code, name) {
  const [first, wanted] = [stored(`seat.${code}`), name.trim()];
  const another = first?.token && `${first.name}`.toLowerCase() !== wanted.toLowerCase();
  goTo(another ? `${code}?${new URLSearchParams({ as: wanted.toLowerCase() })}` : code, { name: wanted });
}

/**
 * @param {Message} settings
 * @param {Message} seat what to keep with the host's token
 * @param {AbortSignal} signal
 */
export async function createRoom(settings, seat, signal) {
  const room = await json("rooms", { body: JSON.stringify(settings), signal });
  goTo(seat.hand ? `${room.code}?${seat.hand}` : room.code, { token: room.host_token, host: true, ...seat });
}

/**
 * Start a game that belongs to one player: whoever has the turn, unless `seat` names another.
 * @param {Message} settings
 * @param {Message} seat
 * @param {AbortSignal} signal
 */
export function playAlone(settings, seat, signal) {
  forgetOldSeats();
  // A new sitting starts from all that she has done, so an unfinished one is out of date.
  if (SITTINGS.includes(settings.mode))
    for (const { place, kind } of recent()) if (SITTINGS.includes(kind)) remember(place, null);
  const hers = { name: _("You"), player: currentPlayer().id, at: Date.now(), ...seat };
  return createRoom({ mode: "solo", ...settings }, hers, signal);
}

/** Years of games played alone would fill the storage with their seats. */
function forgetOldSeats() {
  const wanted = new Set(resumable().map((place) => `seat.${place}`));
  for (const key of storedKeys("seat.")) {
    if (!wanted.has(key) && Date.now() - stored(key)?.at > A_DAY) store(key, null);
  }
}

/** @typedef {{teams?: string, round?: number, over?: boolean, lesson?: string, homework?: string}} Detail not in words, as the language may change */
/** @typedef {{place: string, kind: string, at: number} & Detail} Game */

/** @returns {Game[]} the latest first */
function everyRecent() {
  /** @param {Game} game */
  const sound = (game) => typeof game?.place === "string" && Date.now() - game.at < A_DAY;
  return (stored("recent") ?? []).filter(sound);
}

/** The places of the games that anyone may go back to. */
export const resumable = () => everyRecent().map(({ place }) => place);

/**
 * The id of the player whose game it is, or null for one that several play.
 * @param {{place: string, kind: string | null}} game
 */
const ownerOf = ({ place, kind }) => (SHARED.includes(kind ?? "") ? null : (stored(`seat.${place}`)?.player ?? ""));

/** The games that whoever has the turn may go back to. */
export function recent() {
  const { id } = currentPlayer();
  return everyRecent().filter((game) => (ownerOf(game) ?? id) === id);
}

/**
 * Past the limit, the oldest game that was played alone makes way before any with a class.
 * @param {string} place
 * @param {string | null} kind null forgets it
 * @param {Detail} [detail] to tell it from others of its kind
 */
export function remember(place, kind, detail) {
  const others = everyRecent().filter((game) => game.place !== place);
  if (kind && others.length >= MOST_RECENT) {
    const oldestAlone = others.map((game) => SHARED.includes(game.kind)).lastIndexOf(false);
    others.splice(oldestAlone, 1);
  }
  store("recent", kind ? [{ place, kind, at: Date.now(), ...detail }, ...others] : others);
}

/** @param {string} code of a room that this browser keeps, with no server */
export function forgetRoom(code) {
  for (const key of storedKeys(`room.${code}`)) store(key, null);
}

/** @param {{id: string}} player */
export function forgetGamesOf({ id }) {
  for (const game of everyRecent()) {
    if (ownerOf(game) === id) remember(game.place, null);
  }
  for (const key of storedKeys("seat.")) {
    if (stored(key)?.player !== id) continue;
    forgetRoom(codeOf(key.slice("seat.".length)));
    store(key, null);
  }
}
