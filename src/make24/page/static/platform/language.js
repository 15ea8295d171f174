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

/** @type {Record<string, any>} a text, or for a message with a count, one for each plural form */
let messages = {};

const plurals = new Intl.PluralRules(chosen.tag);
const FORMS = ["zero", "one", "two", "few", "many", "other"].filter((form) =>
  plurals.resolvedOptions().pluralCategories.some((used) => used === form),
);

/**
 * @param {string} text
 * @param {Record<string, any>} fields
 */
const filled = (text, fields) => text.replace(/\{(\w+)\}/g, (_field, name) => fields[name]);

/**
 * @param {string} message
 * @param {Record<string, any>} fields
 */
export function _(message, fields = {}) {
  return filled(messages[message] ?? message, fields);
}

/**
 * As `_`, in the form that goes with this {count}.
 * @param {string} one
 * @param {string} many
 * @param {number} count
 */
export function ngettext(one, many, count) {
  const translated = messages[one]?.[FORMS.indexOf(plurals.select(count))];
  return filled(translated ?? (count === 1 ? one : many), { count });
}

/** @param {Record<string, string>} catalogue */
export function translatePage(catalogue) {
  messages = catalogue;
  document.documentElement.lang = chosen.tag;
  const templates = [...document.querySelectorAll("template")].map((template) => template.content);
  for (const part of [document, ...templates]) {
    for (const marked of part.querySelectorAll("[data-t]")) marked.textContent = _(marked.textContent);
    for (const name of ["aria-label", "placeholder", "alt"]) {
      for (const marked of part.querySelectorAll(`[${name}]`)) {
        marked.setAttribute(name, _(String(marked.getAttribute(name))));
      }
    }
  }
}
