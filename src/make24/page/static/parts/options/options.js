// @ts-check
// The fields that choose what is dealt, which several forms share.

import { $, fields, showLines } from "../../platform/dom.js";
import { _ } from "../../platform/language.js";
import { json } from "../../platform/link.js";

/** Cards in a hand of a game. A worksheet may have more. */
export const MOST_DEALT = `${document.documentElement.dataset.mostDealt}`;

/** @type {Record<string, Message>} what each deck's empty fields stand for */
let decks = {};

/** Fill each place that is marked for them. A place may name the only fields that it wants. */
export async function addOptionFields() {
  decks = await json("decks");
  for (const place of document.querySelectorAll("[data-options]")) {
    const wanted = place.getAttribute("data-options");
    const labels = [...$("option-fields").content.cloneNode(true).children];
    place.append(...labels.filter((label) => !wanted || wanted.split(" ").includes(label.lastElementChild.name)));
  }
  for (const form of [...document.forms].filter((one) => one.querySelector("[data-options]"))) {
    if (form.hand_size && !form.closest(".desk")) fitToAGame(form);
    form.deck.addEventListener("change", () => takeDeck(form));
    form.addEventListener("change", () => showChoices(form));
    showDeck(form);
  }
}

/** @param {HTMLFormElement} form */
function fitToAGame(form) {
  form.hand_size.max = MOST_DEALT;
  form.level.add(new Option(_("Hardest"), "hardest"));
}

/** @param {HTMLFormElement} form */
function takeDeck(form) {
  const usual = decks[form.deck.value];
  fillIn(form, { rules: usual.rules, target: "", hand_size: "", min_card: "", max_card: "", large: "" });
  const typedHerOwn = form.seconds instanceof HTMLInputElement && form.seconds.value !== form.seconds.defaultValue;
  if (usual.seconds && !typedHerOwn) fillIn(form, { seconds: usual.seconds });
}

/** @param {HTMLFormElement} form */
function showDeck(form) {
  const usual = decks[form.deck.value] ?? decks.standard;
  for (const input of form.querySelectorAll("[data-options] input")) {
    input.setAttribute("placeholder", usual[String(input.getAttribute("name"))] ?? "");
  }
  form.deck.placeholder = "standard";
  form.rules.placeholder = usual.rules;
  for (const select of form.querySelectorAll("select[data-usual]")) {
    Reflect.set(select, "placeholder", select.getAttribute("data-usual"));
  }
  if (form.large) form.large.parentElement.hidden = !usual.tiles;
  showChoices(form);
}

/**
 * What a part of a form has that is not the default, in words, so that no setting is hidden.
 * @param {Element} part
 */
export function choicesIn(part) {
  const controls = /** @type {HTMLInputElement[]} */ ([...part.querySelectorAll("label > [name]:not([data-text])")]);
  return controls.flatMap((control) => {
    const label = control.previousElementSibling?.textContent ?? "";
    if (control.type === "checkbox") return control.checked ? [label] : [];
    const alwaysShown = control.hasAttribute("data-always");
    if (!alwaysShown && (!control.value || control.value === control.placeholder)) return [];
    const value = control.querySelector("option:checked")?.textContent ?? control.value;
    return [alwaysShown ? value : _("{label}: {value}", { label, value })];
  });
}

/** @param {HTMLFormElement} form */
function showChoices(form) {
  const folded = form.querySelector("details [data-options]")?.closest("details");
  folded?.querySelector("summary")?.setAttribute("data-choices", choicesIn(folded).join(" · "));
}

/**
 * A form's settings, with numbers as numbers. An empty field, or one at its default, is left out.
 * @param {HTMLFormElement} form
 * @returns {Message}
 */
export function settingsIn(form) {
  const given = Object.entries(fields(form))
    .filter(([name]) => !form[name].hasAttribute("data-text"))
    .map(([name, value]) => [name, value.normalize("NFKC").trim()])
    .filter(([name, value]) => value && value !== form[name].placeholder);
  return Object.fromEntries(given.map(([name, value]) => [name, /^-?\d+$/.test(value) ? +value : value]));
}

/**
 * @param {HTMLFormElement} form
 * @param {Message} settings
 */
export function fillIn(form, settings) {
  const usual = settings.deck && decks[settings.deck];
  for (const [name, value] of Object.entries(usual ? { rules: usual.rules, ...settings } : settings)) {
    const control = /** @type {HTMLInputElement | null} */ (form.elements.namedItem(name));
    if (control?.type === "checkbox") control.checked = Boolean(value);
    else if (control) control.value = value;
  }
  showDeck(form);
}

/**
 * A form's settings with the teacher's own hands, if she gave any. If there is something that she
 * should know about them first, this shows it and gives null.
 * @param {HTMLFormElement} form
 * @param {AbortSignal} signal
 */
export async function withOwnHands(form, signal) {
  const [settings, body] = [settingsIn(form), form.hands.value];
  if (!body.trim()) return settings;
  const { hands, notes, rounds, all_solvable } = await json("hands", {
    query: { ...settings, most: MOST_DEALT },
    body,
    signal,
  });
  const place = /** @type {HTMLElement} */ (form.querySelector(".notes"));
  const about = JSON.stringify([hands, notes]);
  const news = notes.length && place.dataset.about !== about;
  place.dataset.about = about;
  showLines(place, notes.length ? [...notes, _("To play these hands anyway, press the button again.")] : []);
  if (news) place.scrollIntoView({ block: "nearest" });
  return news ? null : { unsolvable: all_solvable ? "skip" : "call", ...settings, hands, rounds };
}

/**
 * What a form says about own hands goes when the form changes. With them, Rounds may be left empty.
 * @param {HTMLFormElement} form
 */
export function watchOwnHands(form) {
  const usual = form.rounds.placeholder;
  const follow = () => {
    const place = /** @type {HTMLElement} */ (form.querySelector(".notes"));
    place.replaceChildren();
    place.dataset.about = "";
    form.rounds.placeholder = form.hands.value.trim() ? _("All your hands") : usual;
  };
  form.addEventListener("input", follow);
  return follow;
}
