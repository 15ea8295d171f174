// @ts-check
// Filling the screen, where the browser can.

import { action } from "../platform/dom.js";

export const toggleFullScreen = action(() => {
  if (!document.fullscreenEnabled) return;
  return document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen();
});

for (const button of document.querySelectorAll("button.full-screen")) {
  button.toggleAttribute("hidden", !document.fullscreenEnabled);
}
