// What every screen needs: elements, the language, storage and the server.

export const $ = (id) => document.getElementById(id);

/** An element. Strings among its children stay text. */
export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

export function show(screen) {
  for (const section of document.querySelectorAll("main > section")) {
    section.hidden = section.id !== screen;
  }
  document.body.dataset.screen = screen;
  $("status").hidden = true;
}

export function notify(text) {
  $("notice").textContent = text;
  $("notice").hidden = !text;
}

// A browser may forbid storage; what we keep then lasts as long as the page.
const unsaved = new Map();

export function stored(key) {
  try {
    return unsaved.get(key) ?? JSON.parse(localStorage.getItem(`make24.${key}`));
  } catch {
    return null;
  }
}

export function store(key, value) {
  try {
    if (value === null) localStorage.removeItem(`make24.${key}`);
    else localStorage.setItem(`make24.${key}`, JSON.stringify(value));
  } catch {
    unsaved.set(key, value);
  }
}

export const language = stored("language") ?? (/^zh/i.test(navigator.language) ? "zh" : "en");
let messages = {};

export function _(message, fields = {}) {
  return (messages[message] ?? message).replace(/\{(\w+)\}/g, (field, name) => fields[name]);
}

export async function translatePage() {
  messages = await (await request("messages")).json();
  document.documentElement.lang = language === "zh" ? "zh-Hans" : "en";
  for (const marked of document.querySelectorAll("[data-t]")) {
    marked.textContent = _(marked.textContent);
  }
  for (const name of ["aria-label", "placeholder"]) {
    for (const marked of document.querySelectorAll(`[${name}]`)) {
      marked.setAttribute(name, _(marked.getAttribute(name)));
    }
  }
}

export function apiUrl(path, query = {}) {
  return new URL(`api/${path}?${new URLSearchParams({ ...query, lang: language })}`, location);
}

/** A successful response; or an Error whose message can be shown. */
export async function request(path, { query, ...options } = {}) {
  const response = await fetch(apiUrl(path, query), options).catch(() => null);
  if (response?.ok) return response;
  const refusal = await response?.json().catch(() => null);
  throw new Error(refusal?.message ?? _("The server cannot be reached."));
}

/** An event handler that shows whatever goes wrong. */
export function action(work) {
  return async (event) => {
    event?.preventDefault();
    notify("");
    try {
      await work(event);
    } catch (error) {
      notify(error.message);
    }
  };
}
