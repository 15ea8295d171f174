// @ts-check
// Choosing whose turn it is; and adding, renaming, saving, loading and erasing players.

import { slowAction } from "../../parts/waiting/waiting.js";
/** @import { Player } from "../../player/players.js" */
import { $, action, element, fields } from "../../platform/dom.js";
import { _ } from "../../platform/language.js";
import { forgetGamesOf } from "../../player/entering.js";
import { loadPlayers, savePlayers } from "../../player/player-file.js";
import { addPlayer, currentPlayer, giveTurnTo, isBlank, playerNamed, players, spelling } from "../../player/players.js";

export function open() {
  const current = currentPlayer();
  const buttons = players().map((player) => {
    const button = element("button", "big", element("bdi", "", player.label));
    button.setAttribute("aria-pressed", `${player.id === current.id}`);
    button.onclick = () => hand(player);
    return button;
  });
  $("choose-player").replaceChildren(...(isBlank(current) ? [] : buttons));
  $("manage-player").hidden = isBlank(current);
  $("save-all").hidden = players().length < 2;
  $("managed").textContent = current.label;
  $("loaded").textContent = "";
  $("add-player").reset();
  $("rename-player").elements.name.value = current.name;
}

/** @param {Player} player */
function hand(player) {
  giveTurnTo(player);
  location.assign("#home");
}

/**
 * @param {HTMLFormElement} form
 * @param {Player | null} owner who may have the name already
 */
function freeName(form, owner) {
  const name = fields(form).name.trim();
  if (!spelling(name)) throw new Error(_("Type a name."));
  const holder = playerNamed(name);
  if (holder && !isBlank(holder) && holder.id !== owner?.id) throw new Error(_("That name is taken. Choose another."));
  return name;
}

$("add-player").onsubmit = action(() => hand(addPlayer(freeName($("add-player"), null))));
$("rename-player").onsubmit = action(() => {
  currentPlayer().rename(freeName($("rename-player"), currentPlayer()));
  open();
});
$("save-player").onclick = slowAction((signal) => savePlayers([currentPlayer()], signal));
$("save-all").onclick = slowAction((signal) => savePlayers(players(), signal));
$("erase-player").onclick = action(() => {
  const player = currentPlayer();
  if (!confirm(_("Erase all that {name} has played? It cannot be undone.", { name: player.label }))) return;
  forgetGamesOf(player);
  player.erase();
  open();
});

/** @type {import("../../player/player-file.js").AskWhose} */
function askWhose(count) {
  $("whose-question").textContent = _("This file has no name in it. Whose are its {count} hands?", { count });
  $("whose-name").reset();
  $("whose").showModal();
  return new Promise((choose, refuse) => {
    /** @param {Player | string} owner */
    const answer = (owner) => {
      choose(owner);
      $("whose").close();
    };
    const buttons = players().map((player) =>
      Object.assign(element("button", "", element("bdi", "", player.label)), { onclick: () => answer(player) }),
    );
    $("whose-choices").replaceChildren(...buttons);
    $("whose-name").onsubmit = (/** @type {Event} */ event) => {
      event.preventDefault();
      const name = fields($("whose-name")).name.trim();
      if (spelling(name)) answer(playerNamed(name) ?? name);
    };
    $("whose").onclose = () => refuse(new Error(_("Nothing was loaded.")));
  });
}

$("load-player").onclick = () => $("player-file").click();
$("player-file").onchange = slowAction(async (signal) => {
  const [file] = $("player-file").files;
  $("player-file").value = ""; // so that choosing the same file again is a change
  if (!file) return;
  $("loaded").textContent = "";
  const results = await loadPlayers(file, askWhose, signal);
  giveTurnTo(results[0].player);
  open();
  const lines = results.map(
    ({ player, added }) => `${player.label}: ${_("New hands loaded: {count}", { count: added })}`,
  );
  $("loaded").textContent = lines.join(" · ");
  $("loaded").scrollIntoView({ block: "nearest" });
});
