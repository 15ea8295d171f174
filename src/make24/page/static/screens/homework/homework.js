// @ts-check
// A pupil's homework: starting one from the teacher's message, going on, and finding her line again.

/** @import { Player } from "../../player/players.js" */
import { shareHomework } from "../../parts/sharing/sharing.js";
import { slowAction } from "../../parts/waiting/waiting.js";
import { $, action, element } from "../../platform/dom.js";
import { _ } from "../../platform/language.js";
import { json } from "../../platform/link.js";
import { playAlone, recent } from "../../player/entering.js";
import { addPlayer, currentPlayer, giveTurnTo, playerNamed, players, spelling } from "../../player/players.js";
import { homeworkOf } from "../../player/records.js";
import { describeAsTyped, readCode } from "../games/codes.js";

const form = $("homework-form");
const { text, pupil } = form.elements;
const describe = describeAsTyped(text, $("homework-about"));

/** @param {URLSearchParams} query */
export function open(query) {
  text.value = [...query.keys()].join(" ");
  describe();
  pupil.value = currentPlayer().name;
  const named = players().filter(({ name }) => name);
  const buttons = named.map(({ name }) =>
    Object.assign(element("button", "", element("bdi", "", name)), {
      type: "button",
      onclick: () => Object.assign(pupil, { value: name }),
    }),
  );
  $("homework-pupils").replaceChildren(...(named.length > 1 ? buttons : []));
  $("her-homework").replaceChildren();
  action(drawKept)();
}

/** Everyone's on this device, the latest first. */
async function drawKept() {
  const kept = players().flatMap((player) => homeworkOf(player).map((record) => ({ player, ...record })));
  if (!kept.length) return;
  const { homework } = await json("homework", { body: JSON.stringify({ codes: kept.map(({ code }) => code) }) });
  const rows = kept.flatMap(({ player, key, code }, place) => {
    if (!homework[place]) return [];
    const { title, done, count, solved } = homework[place];
    const isDone = done === count;
    const state = isDone
      ? `✓ ${solved}/${count} · ${_("Copy my line")}`
      : _("{done} of {count} done. Go on", { done, count });
    const button = element("button", "", element("bdi", "", title), element("small", "", `${player.label} · ${state}`));
    button.onclick = isDone
      ? () => shareHomework(code, player.name)
      : slowAction((signal) => start(player, key, code, signal));
    return element("li", "", button);
  });
  $("her-homework").replaceChildren(...rows.reverse());
}

/**
 * Someone who has played here with no name is taken to be the one who now gives hers.
 * @param {string} name
 */
function pupilNamed(name) {
  if (!spelling(name)) throw new Error(_("Type a name."));
  const player = playerNamed(name) ?? (currentPlayer().name ? addPlayer(name) : currentPlayer());
  if (!player.name) player.rename(name);
  return player;
}

/**
 * From where she stopped. Her game may still be open, with the hand that she was on.
 * @param {Player} player
 * @param {string} key
 * @param {string} code
 * @param {AbortSignal} signal
 */
async function start(player, key, code, signal) {
  giveTurnTo(player);
  const open = recent().find(({ homework }) => homework?.startsWith(key));
  if (open) return location.assign(`#${open.place}`);
  const tries = homeworkOf(player).filter((one) => one.key.startsWith(key));
  tries.sort((a, b) => a.key.localeCompare(b.key));
  await playAlone({ mode: "homework", code: tries.at(-1)?.code ?? code }, { player: player.id }, signal);
}

form.onsubmit = slowAction(async (signal) => {
  const { code, homework } = await readCode(text.value, signal);
  if (!homework) return location.assign(`#challenge?${code}`);
  const player = pupilNamed(pupil.value.trim());
  await start(player, homework, code, signal);
});
