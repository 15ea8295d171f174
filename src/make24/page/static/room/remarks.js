// @ts-check
// What each player at this screen was last told. A remark ends with its hand, or sooner.

export const PASSING_MS = 4000;

/**
 * @typedef {object} Remark
 * @property {string} text
 * @property {string} tone "passing" goes away by itself
 * @property {number} [points] of a verdict: what the answer earns
 * @property {boolean} [final] of a verdict: no lockout followed, so a wrong answer was her last
 * @property {boolean} [step] of a verdict: her answer was a true step, to go on from
 * @property {boolean} [refusal]
 */

/** @type {Remark} */
const SILENCE = { text: "", tone: "" };

export class Remarks {
  /** @type {Map<string, Remark & {until: number}>} */
  byName = new Map();

  /**
   * @param {string} name
   * @param {Remark} remark
   */
  set(name, remark) {
    const until = remark.tone === "passing" ? performance.now() + PASSING_MS : Infinity;
    this.byName.set(name, { ...remark, until });
  }

  /** @param {string} name */
  to(name) {
    const remark = this.byName.get(name);
    return remark && performance.now() < remark.until ? remark : SILENCE;
  }

  clear() {
    this.byName.clear();
  }

  /**
   * Keep only what explains how the round ended for its player.
   * @param {State} state
   */
  endRound({ players, scored }) {
    for (const [name, { points, final, refusal }] of this.byName) {
      const player = players.find((one) => one.name === name);
      const wasWrong = points === 0 && player?.outcome === "wrong" && (final || !scored);
      const wasNear = points && player?.outcome === "near" && points === player.points;
      if (!refusal && !wasWrong && !wasNear) this.byName.delete(name);
    }
  }
}
