// @ts-check
// The path of lessons.

import { slowAction } from "../../parts/waiting/waiting.js";
import { $, action, element } from "../../platform/dom.js";
import { _ } from "../../platform/language.js";
import { json } from "../../platform/link.js";
import { playAlone } from "../../player/entering.js";
import { currentPlayer } from "../../player/players.js";
import { passedLessons } from "../../player/records.js";

/**
 * An event handler that starts the lesson with this name.
 * @param {string} lesson
 */
export const startLesson = (lesson, whose = currentPlayer) =>
  slowAction((signal) => playAlone({ mode: "lesson", lesson }, { player: whose().id }, signal));

/**
 * The first, if it is not given.
 * @param {string | null} [lesson]
 * @returns {Promise<{name: string, title: string}>}
 */
export async function lessonCalled(lesson) {
  const { lessons } = await json("lessons");
  return lessons.find((/** @type {Message} */ { name }) => name === lesson) ?? lessons[0];
}

export const open = () => action(drawPath)();

async function drawPath() {
  /** @type {{lessons: {name: string, title: string}[]}} */
  const { lessons } = await json("lessons");
  const passed = passedLessons(currentPlayer());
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
    box.checked = Boolean(currentPlayer().stored("work-it-out"));
    box.onchange = () => currentPlayer().store("work-it-out", box.checked);
  }
}
