// @ts-check
// The way to mend a name.

/** @import { Seat } from "../../seat.js" */
import { $, action, fields } from "../../../platform/dom.js";

/** @param {Seat} seat */
export function offerRenaming(seat) {
  const form = $("renaming").querySelector("form");
  $("rename").onclick = () => {
    form.elements.name.value = seat.me.name;
    $("renaming").showModal();
  };
  form.onsubmit = action(() => {
    seat.move("rename", { name: fields(form).name });
    $("renaming").close();
  });
}
