// @ts-check
// A few short sounds, made as they are needed.

import { stored } from "./storage.js";

/** @type {AudioContext | undefined} */
let speaker;

/**
 * @param {number} hertz
 * @param {number} seconds
 */
export function tone(hertz, seconds, { after = 0, loudness = 0.15 } = {}) {
  if (!window.AudioContext) return;
  speaker ??= new AudioContext();
  speaker.resume().catch(() => {}); // A browser keeps it silent until the first tap.
  const [note, volume, start] = [speaker.createOscillator(), speaker.createGain(), speaker.currentTime + after];
  note.frequency.value = hertz;
  volume.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.001, start + seconds);
  note.connect(volume).connect(speaker.destination);
  note.start(start);
  note.stop(start + seconds);
}

/** In semitones from C. */
const TUNES = { step: [0], right: [7, 12], lost: [-5, -10], won: [0, 4, 7, 12, 7, 12, 16] };

/**
 * @param {keyof typeof TUNES} name
 * @param {number} [higher] by how many semitones
 */
export function play(name, higher = 0) {
  if (stored("muted")) return;
  // Not in the tap itself, as the first sound has a speaker to start.
  setTimeout(() => {
    for (const [place, semitones] of TUNES[name].entries())
      tone(523 * 2 ** ((semitones + higher) / 12), name === "step" ? 0.08 : 0.25, { after: 0.1 * place });
  }, 30);
}
