// @ts-check
// The little that the page uses and that Chrome 90 or iOS 14 lacks. Each does only what the page needs.

/**
 * @param {{prototype: object}} kind
 * @param {string} name
 * @param {(this: any, ...given: any[]) => unknown} value
 */
function supply({ prototype }, name, value) {
  if (!(name in prototype)) Object.defineProperty(prototype, name, { value, writable: true });
}

supply(Array, "at", function (place) {
  return this[place < 0 ? this.length + place : place];
});

supply(AbortSignal, "throwIfAborted", function () {
  if (this.aborted) throw new DOMException("", "AbortError");
});

supply(HTMLFormElement, "requestSubmit", function () {
  if (this.reportValidity()) this.dispatchEvent(new Event("submit", { cancelable: true }));
});

supply(CanvasRenderingContext2D, "roundRect", CanvasRenderingContext2D.prototype.rect);

/** @param {HTMLDialogElement} dialog */
function standIn(dialog) {
  dialog.classList.add("stand-in");
  dialog.setAttribute("role", "dialog");
  Object.defineProperty(dialog, "open", { get: () => dialog.hasAttribute("open") });
  /** @type {Element | null} */
  let opener = null;
  dialog.close = () => {
    if (!dialog.open) return;
    dialog.removeAttribute("open");
    if (opener instanceof HTMLElement) opener.focus();
    dialog.dispatchEvent(new Event("close"));
  };
  dialog.showModal = () => {
    opener = document.activeElement;
    dialog.setAttribute("open", "");
    /** @type {HTMLElement | null} */ (dialog.querySelector("button, input, textarea"))?.focus();
  };
  dialog.querySelector("form[method=dialog]")?.addEventListener("submit", (event) => {
    event.preventDefault();
    dialog.close();
  });
  dialog.addEventListener("keydown", ({ key }) => key === "Escape" && dialog.close());
}

for (const dialog of document.querySelectorAll("dialog")) {
  if (!dialog.showModal) standIn(dialog);
}
