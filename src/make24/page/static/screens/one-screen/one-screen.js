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

export const board = {
  open() {
    const teams = [1, 2].map((number) => _("Team {number}", { number })).join("\n");
    fillIn(boardForm, { teams, ...stored("board") });
    $("shortcuts").checked = !stored("no-shortcuts");
    followOwnHands();
  },
};

export const duel = {
  open() {
    const [first, second] = [1, 2].map((number) => _("Player {number}", { number }));
    fillIn(duelForm, { first, second, ...stored("duel") });
  },
};

$("shortcuts").onchange = () => store("no-shortcuts", $("shortcuts").checked ? null : true);

boardForm.onsubmit = slowAction(async (signal) => {
  store("board", fields(boardForm));
  const { teams, by_level } = fields(boardForm);
  const settings = await withOwnHands(boardForm, signal);
  if (settings) await createRoom({ ...settings, mode: "board", teams, by_level: Boolean(by_level) }, {}, signal);
});

duelForm.onsubmit = slowAction((signal) => {
  const { first, second } = fields(duelForm);
  store("duel", fields(duelForm));
  return createRoom({ ...settingsIn(duelForm), mode: "duel", seconds: 0, teams: [first, second] }, {}, signal);
});
