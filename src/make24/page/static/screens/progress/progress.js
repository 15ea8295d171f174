// @ts-check
// A player's progress, for her and for a parent.

import { slowAction } from "../../parts/waiting/waiting.js";
import { $, element, showLines } from "../../platform/dom.js";
import { _ } from "../../platform/language.js";
import { reckon } from "../../player/history.js";
import { currentPlayer } from "../../player/players.js";
import { today } from "../../player/records.js";
import { startLesson } from "../learn/learn.js";

const CHART = { left: 24, right: 292, top: 8, bottom: 100 };

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 */
function shape(tag, attributes, text = "") {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, `${value}`);
  made.textContent = text;
  return made;
}

/** @param {Progress} progress */
function drawChart({ chart, top_level }) {
  $("chart").hidden = !chart.length;
  if (!chart.length) return;
  const { left, right, top, bottom } = CHART;
  const [firstDay, firstLevel] = chart[0];
  const [lastDay, lastLevel] = chart[chart.length - 1];
  const span = Date.parse(lastDay) - Date.parse(firstDay);
  /** @param {string} day */
  const x = (day) => (span ? left + ((right - left) * (Date.parse(day) - Date.parse(firstDay))) / span : right);
  /** @param {number} level */
  const y = (level) => bottom - ((bottom - top) * (level - 1)) / (top_level - 1);
  const grid = [1, Math.round(top_level / 2), top_level].flatMap((level) => [
    shape("line", { x1: left, x2: right, y1: y(level), y2: y(level) }),
    shape("text", { x: left - 4, y: y(level) + 4, "text-anchor": "end" }, `${level}`),
  ]);
  const picture = $("chart").querySelector("svg");
  picture.replaceChildren(
    ...grid,
    shape("polyline", { points: chart.map(([day, level]) => `${x(day)},${y(level)}`).join(" ") }),
    shape("circle", { cx: x(lastDay), cy: y(lastLevel), r: 4 }),
    shape("text", { x: left, y: bottom + 16 }, span ? firstDay : ""),
    shape("text", { x: right, y: bottom + 16, "text-anchor": "end" }, lastDay),
  );
  const ends = { firstDay, firstLevel, lastDay, lastLevel };
  picture.setAttribute("aria-label", _("Level {firstLevel} on {firstDay}, and {lastLevel} on {lastDay}", ends));
}

/** @param {TopicRow} row */
function topicRow({ title, hands, percent, seconds }) {
  const time = seconds === null ? "–" : _("{n} s", { n: seconds });
  return element(
    "tr",
    "",
    element("th", "", title),
    ...[hands, `${percent}%`, time].map((cell) => element("td", "", cell)),
  );
}

export const open = () => draw();

const draw = slowAction(async (signal) => {
  const player = currentPlayer();
  $("figures").hidden = true;
  $("whose-progress").textContent = [player.name, today()].filter(Boolean).join(" · ");
  const { progress } = await reckon(player, signal);
  $("level").textContent = progress.headline;
  $("advice").textContent = progress.advice;
  $("advised-lesson").hidden = !progress.lesson;
  $("advised-lesson").onclick = startLesson(progress.lesson ?? "");
  drawChart(progress);
  $("topics").hidden = !progress.topics.length;
  $("topics")
    .querySelector("tbody")
    .replaceChildren(...progress.topics.map(topicRow));
  showLines($("facts"), progress.facts);
  $("figures").hidden = false;
});

$("print").onclick = () => print();
