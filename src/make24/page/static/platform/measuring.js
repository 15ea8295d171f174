// @ts-check
// Giving the styles a box's size, as --width and --height. Container queries need Chrome 105 or iOS 16.

const WIDE = 3 / 2;

/** @param {ResizeObserverEntry} entry */
function note({ target, contentRect: { width, height } }) {
  if (!(target instanceof HTMLElement) || !width) return;
  target.style.setProperty("--width", `${width}px`);
  target.style.setProperty("--height", `${height}px`);
  target.classList.toggle("wide", width >= WIDE * height);
}

const observer = new ResizeObserver((entries) => entries.forEach(note));

/** @param {Element} box whose size does not depend on what is in it */
export const measure = (box) => observer.observe(box);
