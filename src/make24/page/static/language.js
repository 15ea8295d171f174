// @ts-check
// The page's own words in the reader's language.

import { $ } from "./dom.js";
import { stored } from "./storage.js";

/** @typedef {{name: string, tag: string, label: string, locales: string[]}} Language */

/** @type {Language[]} the table in text/language.py, whose first is that of the source */
const LANGUAGES = JSON.parse($("language").dataset.languages);

/** @returns {Language} */
function browsersLanguage() {
  const locale = navigator.language.toLowerCase();
  return LANGUAGES.find(({ locales }) => locales.some((start) => locale.startsWith(start))) ?? LANGUAGES[0];
}

const chosen = LANGUAGES.find(({ name }) => name === stored("language")) ?? browsersLanguage();

export const language = chosen.name;

/** The one that the button changes to. */
export const nextLanguage = LANGUAGES[(LANGUAGES.indexOf(chosen) + 1) % LANGUAGES.length];

/** @type {Record<string, string>} */
let messages = {};

/**
 * @param {string} message
 * @param {Record<string, any>} fields
 */
export function _(message, fields = {}) {
  return (messages[message] ?? message).replace(/\{(\w+)\}/g, (_field, name) => fields[name]);
}

/** @param {Record<string, string>} catalogue */
export function translatePage(catalogue) {
  messages = catalogue;
  document.documentElement.lang = chosen.tag;
  const templates = [...document.querySelectorAll("template")].map((template) => template.content);
  for (const part of [document, ...templates]) {
    for (const marked of part.querySelectorAll("[data-t]")) marked.textContent = _(marked.textContent);
    for (const name of ["aria-label", "placeholder"]) {
      for (const marked of part.querySelectorAll(`[${name}]`)) {
        marked.setAttribute(name, _(String(marked.getAttribute(name))));
      }
    }
  }
}
