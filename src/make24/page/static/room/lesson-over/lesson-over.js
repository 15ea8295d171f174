// @ts-check
// The end of a lesson.

/** @import { Seat } from "../seat.js" */
import { $, settle } from "../../platform/dom.js";
import { _ } from "../../platform/language.js";
import { startLesson } from "../../screens/learn/learn.js";

/** @param {Seat} seat */
export function open(seat) {
  const { title, passed, to_pass, next } = /** @type {LessonView} */ (seat.state.lesson);
  $("lesson-title").textContent = title;
  $("lesson-verdict").textContent = passed ? `✓ ${_("You passed!")}` : _("Good try!");
  $("lesson-verdict").className = passed ? "good" : "";
  const afterPassing = next ? "" : _("That was the last lesson. Now go and play!");
  $("lesson-remark").textContent = passed ? afterPassing : _("To pass, do {count} with no help.", { count: to_pass });
  $("next-lesson").hidden = !next;
  $("next-lesson").onclick = startLesson(next ?? "", () => seat.owner);
  $("same-lesson").onclick = () => seat.move("start");
  $("next-lesson").className = passed ? "primary big" : "";
  $("same-lesson").className = passed ? "" : "primary big";
  $("go-and-play").hidden = !passed || Boolean(next);
  $("go-and-play").onclick = () => location.assign("#home");
  $("all-lessons").onclick = () => location.assign("#learn");
  for (const button of $("lesson-over").querySelectorAll("button")) settle(button);
}

export function draw() {}
