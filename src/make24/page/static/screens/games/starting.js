// @ts-check
// Starting a match against a rival, or a sprint. Both deal from the deck that she has chosen.

import { slowAction } from "../../parts/waiting/waiting.js";
import { json } from "../../platform/link.js";
import { playAlone } from "../../player/entering.js";
import { currentPlayer } from "../../player/players.js";
import { soloSettings } from "../solo-options/solo-options.js";

/** @returns {Promise<{number: number, name: string}[]>} */
export const allRivals = async () => (await json("rivals")).rivals;

/** @param {number} number */
export const nameOfRival = async (number) => (await allRivals())[number - 1]?.name;

/** A race has a clock of its own, and no lives. */
function dealingChoices() {
  const { seconds: _seconds, lives: _lives, unsolvable: _unsolvable, ...dealing } = soloSettings();
  return dealing;
}

/**
 * An event handler.
 * @param {number} rival
 */
export const startRival = (rival, whose = currentPlayer) =>
  slowAction((signal) => playAlone({ ...dealingChoices(), mode: "rival", rival }, { player: whose().id }, signal));

/**
 * Her best sprint with the choices in force, if she has one.
 * @param {import("../../player/players.js").Player} player
 * @param {AbortSignal} [signal]
 * @returns {Promise<{score: number, code: string} | undefined>}
 */
export async function bestSprint(player, signal) {
  if (!Object.keys(player.stored("runs") ?? {}).length) return undefined;
  const { key } = await json("sprint-key", { body: JSON.stringify({ ...dealingChoices(), mode: "sprint" }), signal });
  return player.stored("runs")[key];
}

/** An event handler. */
export const startSprint = (whose = currentPlayer) =>
  slowAction(async (signal) => {
    const best = await bestSprint(whose(), signal);
    await playAlone({ ...dealingChoices(), mode: "sprint", code: best?.code }, { player: whose().id }, signal);
  });
