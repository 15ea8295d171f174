// @ts-check
// Finding and making elements, and showing a screen or a notice.

/**
 * @param {string} id
 * @returns {any} an element of the kind that the markup gives that id
 */
export const $ = (id) => document.getElementById(id);

/**
 * An element. Strings among its children stay text.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {...(Node | string | number)} children
 */
export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children.map((child) => (child instanceof Node ? child : `${child}`)));
  return made;
}

/**
 * Act when a finger lands. A browser gives no click while a second finger is down.
 * @param {HTMLButtonElement} button
 * @param {() => void} act
 */
export function onPress(button, act) {
  let touched = false;
  button.onpointerdown = ({ pointerType }) => {
    touched = pointerType === "touch";
    if (touched && !button.matches(":disabled")) act();
  };
  button.onclick = ({ detail }) => (touched && detail) || act();
  return button;
}

let pressed = false;
/** @param {Event} event */
function notePress({ type }) {
  pressed = type === "mousedown";
}
for (const type of ["mousedown", "mouseup", "keydown"]) addEventListener(type, notePress, true);

/**
 * For a change that moves controls. A press takes the focus, and if its control then moves before
 * the release, the tap is lost or lands on another. A finger's tap sends these events too.
 * @param {() => void} change
 */
export function afterThePress(change) {
  if (pressed) addEventListener("mouseup", () => setTimeout(change), { once: true, capture: true });
  else change();
}

const SETTLE_MS = 700;
/** @type {WeakMap<HTMLButtonElement, number>} */
const settling = new WeakMap();

/**
 * Keep a button that has just appeared, or been tapped, from taking a tap that was not meant for it.
 * @param {HTMLButtonElement} button
 */
export function settle(button, then = () => {}) {
  const hadFocus = document.activeElement === button;
  button.disabled = true;
  clearTimeout(settling.get(button));
  const wake = () => {
    button.disabled = false;
    if (hadFocus && document.activeElement === document.body) button.focus({ preventScroll: true });
    then();
  };
  settling.set(button, window.setTimeout(wake, SETTLE_MS));
}

/**
 * A copy of a template's content.
 * @param {string} id
 * @returns {any}
 */
export const copyOf = (id) => $(id).content.firstElementChild.cloneNode(true);

/**
 * Show each text on a line of its own.
 * @param {HTMLElement} place
 * @param {string[]} texts
 */
export function showLines(place, texts) {
  showParts(
    place,
    texts.map((text) => element("p", "", text)),
  );
}

/**
 * Leave a place alone if it already shows the same: a screen reader would say it again.
 * @param {HTMLElement} place
 * @param {HTMLElement[]} parts
 */
export function showParts(place, parts) {
  const same =
    parts.length === place.childNodes.length && parts.every((part, at) => part.isEqualNode(place.childNodes[at]));
  if (!same) place.replaceChildren(...parts);
}

/**
 * Show a text, and leave it alone if it is there: a screen reader would say it again.
 * @param {HTMLElement} place
 * @param {string} text
 */
export function say(place, text) {
  if (place.textContent !== text) place.textContent = text;
}

const DOUBLE_TAP_MS = 350;

/**
 * Let a double click or tap on a button count once.
 * @param {HTMLElement} part
 * @param {string} except a selector for the buttons on which two quick taps are two moves
 */
export function mergeDoubleTaps(part, except) {
  let last = { timeStamp: -Infinity, button: /** @type {Element | null} */ (null) };
  /** @param {MouseEvent} event */
  const filter = (event) => {
    const button = event.target instanceof Element ? event.target.closest("button") : null;
    if (!button || !event.detail || button.matches(except)) return;
    // Not every browser counts taps in `detail`.
    const again = event.detail > 1 || (button === last.button && event.timeStamp - last.timeStamp < DOUBLE_TAP_MS);
    last = { timeStamp: event.timeStamp, button };
    if (!again) return;
    event.preventDefault();
    event.stopPropagation();
  };
  part.addEventListener("click", filter, { capture: true });
}

/** @param {string} screen */
export function show(screen) {
  for (const section of document.querySelectorAll("main > section")) {
    section.toggleAttribute("hidden", section.id !== screen);
  }
  document.body.dataset.screen = screen;
  $("status").hidden = true;
}

/** @param {string} text */
export function notify(text) {
  $("notice").textContent = text;
  $("notice").hidden = !text;
}

/**
 * An event handler that shows whatever goes wrong.
 * @param {() => unknown} work
 * @returns {(event?: Event) => Promise<void>}
 */
export function action(work) {
  return async (event) => {
    event?.preventDefault();
    notify("");
    try {
      await work();
    } catch (error) {
      notify(error instanceof Error ? error.message : `${error}`);
    }
  };
}

/**
 * What a form holds, by name.
 * @param {HTMLFormElement} form
 */
export function fields(form) {
  return /** @type {Record<string, string>} */ (Object.fromEntries(new FormData(form)));
}
