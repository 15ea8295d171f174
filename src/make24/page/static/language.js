// @ts-check
// The page's own words in the reader's language.

import { stored } from "./storage.js";

/** @type {string} */
export const language = stored("language") ?? (/^zh/i.test(navigator.language) ? "zh" : "en");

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
  document.documentElement.lang = language === "zh" ? "zh-Hans" : "en";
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
