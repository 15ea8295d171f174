// @ts-check
// For a screen reader and a keyboard: saying what has changed, and putting the focus where it is.

import { $, element } from "./dom.js";

const TITLE = document.title;
const KEPT_MS = 8000; // After that, a line would only be in the way of someone who reads the page.

for (const dialog of document.querySelectorAll("dialog")) {
  const log = $("spoken").cloneNode();
  log.removeAttribute("id");
  dialog.append(log);
}

/** @param {...string} texts */
export function announce(...texts) {
  const text = texts.filter(Boolean).join(" ");
  if (!text) return;
  const line = element("p", "", text);
  // Nothing outside an open dialog is heard.
  (document.querySelector("dialog[open] [role=log]") ?? $("spoken")).append(line);
  setTimeout(() => line.remove(), KEPT_MS);
}

/** @param {Element} part */
const isShown = (part) => part.getClientRects().length > 0 && getComputedStyle(part).visibility === "visible";

/** @param {Element | null} part */
const canHoldFocus = (part) => part !== null && part !== document.body && isShown(part) && !part.matches(":disabled");

/** @param {HTMLElement | undefined} part */
export function focusOn(part) {
  const dialog = document.querySelector("dialog[open]");
  if (!part || (dialog && !part.closest("dialog[open]"))) return;
  if (part.tabIndex < 0) part.tabIndex = -1;
  part.focus({ preventScroll: true });
}

/**
 * Call it just after disabling or hiding something, before the browser drops the focus.
 * @param {Element} part
 * @param {HTMLElement | undefined} refuge
 */
export function rescueFocus(part, refuge) {
  if (part.contains(document.activeElement) && !canHoldFocus(document.activeElement)) focusOn(refuge);
}

export const focusIsLost = () => !canHoldFocus(document.activeElement);

/**
 * Go to a new screen's heading, unless the screen has placed the focus, and say what it marks as news.
 * @param {HTMLElement} screen
 */
export function introduce(screen) {
  /** @param {string} selector */
  const shown = (selector) => /** @type {HTMLElement[]} */ ([...screen.querySelectorAll(selector)]).filter(isShown);
  const [heading] = shown("h1, h2");
  document.title = [heading?.textContent, TITLE].filter(Boolean).join(" · ");
  const stays = screen.contains(document.activeElement) || document.activeElement?.closest("#host-bar");
  if (focusIsLost() || !stays) focusOn(heading);
  // biome-ignore lint/performance/useDomNodeTextContent: it parts the lines, and leaves out those to come
  announce(...shown("[data-news]").map(({ innerText }) => innerText.replace(/\s+/g, " ")));
}
