// @ts-check
// Finding and making elements, and showing a screen or a notice.

/**
 * @param {string} id
 * @returns {any} an element of the kind that index.html gives that id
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

/**
 * Hand a file to the user.
 * @param {Blob} file
 * @param {string} name
 */
export function download(file, name) {
  Object.assign(element("a", ""), { href: URL.createObjectURL(file), download: name }).click();
}
