// @ts-check
// The homework that a teacher has set on this device, the earliest first.

import { store, stored } from "../../platform/storage.js";

const KEY = "set-homework";

/** @typedef {{title: string, code: string, message: string, link: string, choices: Message}} Homework */

/** @returns {Homework[]} */
export const keptHomework = () => (stored(KEY) ?? []).filter((/** @type {Homework} */ one) => one?.code);

export const keptCodes = () => keptHomework().map(({ code }) => code);

/** @param {Homework} homework */
export function forget({ code }) {
  store(
    KEY,
    keptHomework().filter((one) => one.code !== code),
  );
}

/** @param {Homework} homework */
export function keep(homework) {
  forget(homework);
  store(KEY, [...keptHomework(), homework]);
}
