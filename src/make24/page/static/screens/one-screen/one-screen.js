// @ts-check
// Setting up the games whose players share this screen: the class board, and two face to face.

import { fillIn, settingsIn, watchOwnHands, withOwnHands } from "../../parts/options/options.js";
import { slowAction } from "../../parts/waiting/waiting.js";
import { $, fields } from "../../platform/dom.js";
import { _ } from "../../platform/language.js";
import { store, stored } from "../../platform/storage.js";
import { createRoom } from "../../player/entering.js";

const [boardForm, duelForm] = [$("board-form"), $("duel-form")];
const followOwnHands = watchOwnHands(boardForm);

const usualTeams = () => ({ teams: [1, 2].map((number) => _("Team {number}", { number })).join("\n") });
const usualPlayers = () => ({
  first: _("Player {number}", { number: 1 }),
  second: _("Player {number}", { number: 2 }),
});

/**
 * Without the names that we filled in, which must follow the language.
 * @param {HTMLFormElement} form
 * @param {Record<string, string>} usual
 */
const herOwn = (form, usual) =>
  Object.fromEntries(Object.entries(fields(form)).filter(([name, value]) => value !== usual[name]));

export const board = {
  open() {
    fillIn(boardForm, { ...usualTeams(), ...stored("board") });
    $("shortcuts").checked = !stored("no-shortcuts");
    followOwnHands();
  },
};

export const duel = {
  open() {
    fillIn(duelForm, { ...usualPlayers(), ...stored("duel") });
  },
};

$("shortcuts").onchange = () => store("no-shortcuts", $("shortcuts").checked ? null : true);

boardForm.onsubmit = slowAction(async (signal) => {
  store("board", herOwn(boardForm, usualTeams()));
  const { teams, by_level } = fields(boardForm);
  const settings = await withOwnHands(boardForm, signal);
  if (settings) await createRoom({ ...settings, mode: "board", teams, by_level: Boolean(by_level) }, {}, signal);
});

duelForm.onsubmit = slowAction((signal) => {
  const { first, second } = fields(duelForm);
  store("duel", herOwn(duelForm, usualPlayers()));
  return createRoom({ ...settingsIn(duelForm), mode: "duel", seconds: 0, teams: [first, second] }, {}, signal);
});
