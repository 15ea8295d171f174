// @ts-check
// The link to `make24 serve`: fetch, and a WebSocket that comes back after a sleep or a lost network.

import { notify } from "./dom.js";
import { _, language } from "./language.js";

const PING_MS = 6000; // of silence
const STALLED_MS = 3000;
const DEAD_MS = 10_000;
const MAX_UPLOAD = Number(document.documentElement.dataset.maxUpload);

/** @param {string} path */
function apiUrl(path, query = {}) {
  return new URL(`api/${path}?${new URLSearchParams({ ...query, lang: language })}`, location.href);
}

/** @type {Link} */
export const serverLink = {
  async request(path, { query, body, token, signal } = {}) {
    // A server that refuses so much may hang up before it can say why.
    if (new Blob([body ?? ""]).size > MAX_UPLOAD) {
      const message = _("That is too large to send: the most is about {most} MB. make24.html has no such limit.", {
        most: Math.floor((0.75 * MAX_UPLOAD) / 1e6),
      });
      throw new Error(message);
    }
    const headers = token ? { Authorization: `Bearer ${token}` } : undefined;
    const options = { method: body === undefined ? "GET" : "POST", body, headers, signal };
    const response = await fetch(apiUrl(path, query), options).catch(() => null);
    if (response?.ok) return response;
    const refusal = await response?.json().catch(() => null);
    throw new Error(refusal?.message ?? _("The server cannot be reached."));
  },
  connect: (code, listener) => new Socket(code, listener),
};

class Socket {
  /** @type {WebSocket | undefined} */
  socket;
  retry = 0;
  /** When we last heard from the server, and since when we have waited for it, if we are waiting. */
  heard = 0;
  asked = 0;
  stalled = false;

  /**
   * @param {string} code
   * @param {Listener} listener
   */
  constructor(code, listener) {
    this.code = code;
    this.listener = listener;
    // After a sleep, a dead socket can still look open.
    document.onvisibilitychange = window.ononline = () => document.hidden || this.connect();
    this.watchdog = setInterval(() => this.watch(), 250);
    this.connect();
  }

  connect() {
    this.drop();
    this.asked = performance.now();
    this.socket = new WebSocket(apiUrl(`rooms/${this.code}`).href.replace("http", "ws"));
    this.socket.onopen = () => this.listener.opened();
    this.socket.onmessage = (event) => this.receive(JSON.parse(event.data));
    this.socket.onclose = () => {
      this.breakOff();
      this.retry = window.setTimeout(() => this.connect(), 500 + 1500 * Math.random());
    };
  }

  breakOff() {
    this.stalled = true;
    notify(_("Reconnecting…"));
    this.listener.lost();
  }

  /** A link can stall without closing, so ask for signs of life. */
  watch() {
    const now = performance.now();
    if (!this.asked) {
      if (now - this.heard > PING_MS) this.send({ type: "ping" });
    } else if (now - this.asked > DEAD_MS) {
      this.breakOff();
      this.connect();
    } else if (now - this.asked > STALLED_MS && !this.stalled) {
      this.stalled = true;
      notify(_("The connection is slow…"));
    }
  }

  /** @param {RoomMessage} message */
  receive(message) {
    if (this.stalled) notify("");
    [this.heard, this.asked, this.stalled] = [performance.now(), 0, false];
    this.listener.received(message);
  }

  /** @param {Message} message */
  send(message) {
    this.asked ||= performance.now(); // Each message gets a reply.
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  close() {
    document.onvisibilitychange = window.ononline = null;
    clearInterval(this.watchdog);
    this.drop();
  }

  drop() {
    clearTimeout(this.retry);
    if (!this.socket) return;
    this.socket.onclose = this.socket.onmessage = this.socket.onopen = null;
    this.socket.close();
  }
}
