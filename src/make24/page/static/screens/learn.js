// @ts-check
// The path of lessons.

import { $, action, element } from "../dom.js";
import { createRoom } from "../entering.js";
import { _ } from "../language.js";
import { json } from "../link.js";
import { passedLessons } from "../records.js";
import { store, stored } from "../storage.js";
import { slowAction } from "../waiting.js";

/**
 * An event handler that starts the lesson with this name.
 * @param {string} lesson
 */
export const startLesson = (lesson) =>
  slowAction((signal) => createRoom({ mode: "lesson", lesson, solo: true }, { name: _("You") }, signal));

export const open = () => action(drawPath)();

async function drawPath() {
  /** @type {{lessons: {name: string, title: string}[]}} */
  const { lessons } = await json("lessons");
  const passed = passedLessons();
  // Someone who has skipped ahead goes on from there.
  const latest = Math.max(...lessons.map(({ name }, place) => (passed.includes(name) ? place : -1)));
  const suggested = lessons[latest + 1] ?? lessons.find(({ name }) => !passed.includes(name));
  const rows = lessons.map((lesson, place) => {
    const mark = passed.includes(lesson.name) ? element("span", "good", `✓ ${_("Passed")}`) : "";
    const button = element("button", lesson === suggested ? "primary" : "", element("b", "", place + 1));
    button.append(element("span", "", lesson.title), mark);
    button.onclick = startLesson(lesson.name);
    return element("li", "", button);
  });
  $("path").replaceChildren(...rows);
  $("path").querySelector(".primary")?.scrollIntoView({ block: "center" });
  showKeypadChoice();
}

export function showKeypadChoice() {
  for (const box of /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll("[data-work-it-out]"))) {
    box.checked = Boolean(stored("work-it-out"));
    box.onchange = () => store("work-it-out", box.checked);
  }
}
