// @ts-check
// Handing a file to the user. The browser inside a chat program drops it, and tells the page nothing.

import { $, element, notify } from "../../platform/dom.js";
import { share } from "../sharing/sharing.js";

const CHAT_PROGRAMS = /MicroMessenger| QQ\/|DingTalk|Lark\/|Weibo|FBAN|FBAV|Instagram| Line\/|KAKAOTALK|; wv\)/;
const inAChat = CHAT_PROGRAMS.test(navigator.userAgent);

document.documentElement.classList.toggle("in-a-chat", inAChat);

/**
 * @param {Blob} file
 * @param {string} name
 */
export async function download(file, name) {
  Object.assign(element("a", ""), { href: URL.createObjectURL(file), download: name }).click();
  if (!inAChat) return;
  // Results and a history cannot be made again in another browser, but text can be copied out.
  if (/\.(csv|json)$/.test(name)) share(await file.text());
  else notify($("no-downloads").textContent);
}
