// @ts-check
// The fields that choose what is dealt, which several forms share.

import { $, fields } from "./dom.js";

/** Fill each place that is marked for them. A place may name the only fields that it wants. */
export function addOptionFields() {
  for (const place of document.querySelectorAll("[data-options]")) {
    const wanted = place.getAttribute("data-options");
    const labels = [...$("option-fields").content.cloneNode(true).children];
    place.append(...labels.filter((label) => !wanted || wanted.split(" ").includes(label.lastElementChild.name)));
  }
}

/**
 * A form's settings, with numbers as numbers. An empty field, or one at its default, is left out.
 * @param {HTMLFormElement} form
 * @returns {Message}
 */
export function settingsIn(form) {
  const given = Object.entries(fields(form))
    .map(([name, value]) => [name, value.normalize("NFKC").trim()])
    .filter(([name, value]) => value && name !== "name" && value !== form[name].placeholder);
  return Object.fromEntries(given.map(([name, value]) => [name, /^\d+$/.test(value) ? +value : value]));
}

/**
 * @param {HTMLFormElement} form
 * @param {Message} settings
 */
export function fillIn(form, settings) {
  for (const [name, value] of Object.entries(settings)) {
    const control = /** @type {HTMLInputElement | null} */ (form.elements.namedItem(name));
    if (control?.type === "checkbox") control.checked = Boolean(value);
    else if (control) control.value = value;
  }
}
