// The screens outside a room, and which one the address asks for.

import { cardFaces } from "./cards.js";
import { $, _, action, element, language, notify, request, show, store, stored, translatePage } from "./page.js";
import { bestKey, enterRoom, leaveRoom } from "./room.js";

const [soloForm, createForm, joinForm, solverForm] = document.forms;
const fields = (form) => Object.fromEntries(new FormData(form));

function settingsIn(form) {
  const chosen = Object.entries(fields(form)).filter(([name, value]) => value && name !== "name");
  return Object.fromEntries(chosen.map(([name, value]) => [name, isNaN(value) ? value : +value]));
}

function route() {
  leaveRoom();
  notify("");
  const place = location.hash.slice(1) || "home";
  if (["home", "create", "join", "solver"].includes(place)) {
    showBest();
    show(place);
  } else {
    const code = place.toUpperCase();
    if (stored(`seat.${code}`)) enterRoom(code, askToJoin);
    else askToJoin(code);
  }
}

function askToJoin(code) {
  joinForm.elements.code.value = code;
  show("join");
  joinForm.elements.name.focus();
}

function goTo(code, seat) {
  if (!stored(`seat.${code}`)?.token) store(`seat.${code}`, seat);
  if (location.hash === `#${code}`) route();
  else location.hash = code;
}

async function createRoom(settings, name) {
  const response = await request("rooms", { method: "POST", body: JSON.stringify(settings) });
  const room = await response.json();
  goTo(room.code, { token: room.host_token, name });
}

function showBest() {
  const score = stored(bestKey(settingsIn(soloForm)));
  $("best").textContent = score ? _("Best score: {score}", { score }) : "";
}

async function solve() {
  const { cards, solutions } = await (await request("solve", { query: fields(solverForm) })).json();
  const entries = solutions.map(({ text, steps }) =>
    element("details", "", element("summary", "", text), ...steps.map((step) => element("p", "", step))),
  );
  const count = entries.length;
  const heading = count ? _("Solutions: {count}", { count }) : _("No solution");
  $("solved-cards").replaceChildren(...cardFaces(cards));
  $("solved").replaceChildren(element("h3", "", heading), ...entries);
  $("solved").hidden = false;
}

function setTheme(theme) {
  const dark = matchMedia("(prefers-color-scheme: dark)").matches;
  document.documentElement.dataset.theme = theme ?? (dark ? "dark" : "light");
}

$("solo").onclick = action(() => createRoom({ ...settingsIn(soloForm), solo: true }, _("You")));
$("daily").onclick = action(() =>
  createRoom({ seconds: settingsIn(soloForm).seconds, solo: true, daily: true }, _("You")),
);
soloForm.onchange = () => {
  store("seconds", soloForm.elements.seconds.value);
  showBest();
};
createForm.onchange = () => {
  createForm.elements.lives.parentElement.hidden = createForm.elements.mode.value === "race";
};
createForm.onsubmit = action(() => createRoom(settingsIn(createForm), fields(createForm).name.trim()));
joinForm.onsubmit = action(() => {
  const { code, name } = fields(joinForm);
  goTo(code.normalize("NFKC").replace(/\W/g, "").toUpperCase() || "0", { name });
});
solverForm.onsubmit = action(solve);
$("theme").onclick = () => {
  store("theme", document.documentElement.dataset.theme === "dark" ? "light" : "dark");
  setTheme(stored("theme"));
};
$("language").textContent = language === "zh" ? "EN" : "中文";
$("language").onclick = () => {
  store("language", language === "zh" ? "en" : "zh");
  location.reload();
};

setTheme(stored("theme"));
soloForm.elements.seconds.value = stored("seconds") ?? soloForm.elements.seconds.value;
solverForm.elements.rules.append(...createForm.elements.rules.cloneNode(true).children);
solverForm.reset();
$("fan").append(...cardFaces([1, 2, 12, 13]));
addEventListener("hashchange", route);
action(async () => {
  await translatePage();
  route();
})();
