// @ts-check
// Starting the page, and showing the screen that the address asks for.

import { addOptionFields } from "./parts/options/options.js";
import { stopWaiting } from "./parts/waiting/waiting.js";
import { introduce } from "./platform/announcing.js";
import { $, action, notify, show } from "./platform/dom.js";
import { nextLanguage, translatePage } from "./platform/language.js";
import { json, useLink } from "./platform/link.js";
import { store, stored, watchStorage } from "./platform/storage.js";
import * as room from "./room/room.js";
import * as create from "./screens/create/create.js";
import * as today from "./screens/daily/daily.js";
import * as challenge from "./screens/games/challenge.js";
import * as games from "./screens/games/games.js";
import * as hand from "./screens/hand/hand.js";
import * as home from "./screens/home/home.js";
import * as homework from "./screens/homework/homework.js";
import * as join from "./screens/join/join.js";
import * as learn from "./screens/learn/learn.js";
import * as licences from "./screens/licences/licences.js";
import * as marking from "./screens/marking/marking.js";
import { board, duel } from "./screens/one-screen/one-screen.js";
import * as players from "./screens/players/players.js";
import { again } from "./screens/practice/practice.js";
import * as progress from "./screens/progress/progress.js";
import * as projector from "./screens/projector/projector.js";
import * as setHomework from "./screens/set-homework/set-homework.js";
import * as options from "./screens/solo-options/solo-options.js";
import * as worksheet from "./screens/worksheet/worksheet.js";

const teachers = { open() {} };
const FOR_PLAYERS = {
  home,
  games,
  challenge,
  homework,
  learn,
  options,
  again,
  today,
  progress,
  "players-page": players,
  duel,
  join,
  hand,
};
const TOOLS = { teachers, projector, "set-homework": setHomework, board, create, worksheet, marking, licences };
/** @type {Map<string, {open(query: URLSearchParams): unknown}>} */
const SCREENS = new Map(Object.entries({ ...FOR_PLAYERS, ...TOOLS }));

function route() {
  room.leave();
  stopWaiting();
  notify("");
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  const [place, query] = (location.hash.slice(1) || "home").split("?");
  const screen = SCREENS.get(place);
  const code = place.toUpperCase();
  const seat = query ? `${code}?${query}` : code;
  if (screen) {
    show(place);
    screen.open(new URLSearchParams(query));
    introduce($(place));
  } else if (stored(`seat.${seat}`)) room.enter(seat);
  else if (new URLSearchParams(query).has("cards")) location.replace(`#hand?${query}`);
  else if (document.documentElement.classList.contains("standalone"))
    location.replace("#home"); // It has no rooms.
  else join.askToJoin(code);
}

function setTheme() {
  const dark = matchMedia("(prefers-color-scheme: dark)").matches;
  document.documentElement.dataset.theme = stored("theme") ?? (dark ? "dark" : "light");
}

/** The cards show their keys only to someone who seems to have a keyboard. */
function noteKeyboard() {
  const { classList } = document.documentElement;
  classList.toggle("keyboard", matchMedia("(pointer: fine)").matches);
  addEventListener("keydown", ({ target }) => target instanceof HTMLInputElement || classList.add("keyboard"), true);
}

/** @param {Link} link */
export function start(link) {
  useLink(link);
  watchStorage((allSaved) => $("unsaved").toggleAttribute("hidden", allSaved));
  // An error is about a form as it was. In a room, a notice may be about the link.
  addEventListener("input", () => document.body.dataset.screen === "room" || notify(""), true);
  setTheme();
  noteKeyboard();
  $("theme").onclick = () => {
    store("theme", document.documentElement.dataset.theme === "dark" ? "light" : "dark");
    setTheme();
  };
  $("language").textContent = nextLanguage.label;
  $("language").onclick = () => {
    store("language", nextLanguage.name);
    location.reload();
  };
  $("language").lang = nextLanguage.tag;
  action(async () => {
    translatePage(await json("messages"));
    await addOptionFields();
    await options.addPresets();
    addEventListener("hashchange", route);
    route();
  })();
}
