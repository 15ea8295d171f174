// @ts-check
// The players who share this device. The first has no id, and her keys have no prefix.

import { _ } from "../platform/language.js";
import { store, stored, storedKeys } from "../platform/storage.js";

const VERSION = 1;
const FIRST = "";
const OWN_KEYS =
  /^(best\.|history\.|(summary|latest|saved|shown|rivals|runs|waits|lessons|daily|seconds|options|work-it-out)$)/;

/** One player's part of the storage. */
export class Player {
  /** @param {string} id */
  constructor(id) {
    this.id = id;
    this.prefix = id === FIRST ? "" : `p${id}.`;
  }

  get exists() {
    return this.id === FIRST || stored(`player.${this.id}`)?.version === VERSION;
  }

  /** "" if she has not given one. */
  get name() {
    const name = stored(`player.${this.id}`)?.name;
    return typeof name === "string" ? name : "";
  }

  get label() {
    return this.name || _("Player {number}", { number: 1 });
  }

  /** @param {string} name */
  rename(name) {
    return store(`player.${this.id}`, { version: VERSION, name });
  }

  /** @param {string} key */
  stored(key) {
    return stored(this.prefix + key);
  }

  /**
   * @param {string} key
   * @param {unknown} value
   */
  store(key, value) {
    return this.exists && store(this.prefix + key, value);
  }

  /** Her keys that start in this way. */
  keys(start = "") {
    const keys = storedKeys(this.prefix + start).map((key) => key.slice(this.prefix.length));
    return keys.filter((key) => OWN_KEYS.test(key));
  }

  erase() {
    for (const key of this.keys()) this.store(key, null);
    store(`player.${this.id}`, null);
  }
}

/** In the order in which they were added. The first is left out once she is erased, if there are others. */
export function players() {
  const ids = storedKeys("player.").map((key) => key.slice("player.".length));
  const all = [...new Set([FIRST, ...ids.sort()])].map((id) => new Player(id)).filter((player) => player.exists);
  return all.length > 1 && isBlank(all[0]) ? all.slice(1) : all;
}

/** @param {Player} player */
export const isBlank = (player) =>
  !player.name && !player.keys().some((key) => !["summary", "saved", "shown"].includes(key));

// Read once, so that choosing another player in a second tab does not change whose turn it is here.
let turn = stored("turn");

export function currentPlayer() {
  const all = players();
  return all.find(({ id }) => id === turn) ?? all[0];
}

/** @param {Player} player */
export function giveTurnTo(player) {
  turn = player.id;
  store("turn", turn);
}

/** @param {string} name */
export const spelling = (name) =>
  name
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s\p{Cf}]|[.。]+$/gu, "");

/** @param {string} name */
export const playerNamed = (name) => players().find((player) => spelling(player.label) === spelling(name));

/**
 * On a device that nobody has used, she becomes the first player.
 * @param {string} name
 */
export function addPlayer(name) {
  const [first] = players();
  const id = `${Date.now().toString(36)}${Math.floor(36 * Math.random()).toString(36)}`;
  const player = isBlank(first) ? first : new Player(id);
  player.rename(name);
  return player;
}
