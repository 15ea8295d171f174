// @ts-check
// The link to `make24 serve`: fetch, and a WebSocket that comes back after a sleep or a lost network.

import { notify } from "./dom.js";
import { _, language } from "./language.js";

/** @param {string} path */
function apiUrl(path, query = {}) {
  return new URL(`api/${path}?${new URLSearchParams({ ...query, lang: language })}`, location.href);
}

/** @type {Link} */
export const serverLink = {
  async request(path, { query, body, token, signal } = {}) {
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

  /**
   * @param {string} code
   * @param {Listener} listener
   */
  constructor(code, listener) {
    this.code = code;
    this.listener = listener;
    // After a sleep, a dead socket can still look open.
    document.onvisibilitychange = window.ononline = () => document.hidden || this.connect();
    this.connect();
  }

  connect() {
    this.drop();
    this.socket = new WebSocket(apiUrl(`rooms/${this.code}`).href.replace("http", "ws"));
    this.socket.onopen = () => this.listener.opened();
    this.socket.onmessage = (event) => this.listener.received(JSON.parse(event.data));
    this.socket.onclose = () => {
      notify(_("Reconnecting…"));
      this.retry = window.setTimeout(() => this.connect(), 500 + 1500 * Math.random());
    };
  }

  /** @param {Message} message */
  send(message) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  close() {
    document.onvisibilitychange = window.ononline = null;
    this.drop();
  }

  drop() {
    clearTimeout(this.retry);
    if (!this.socket) return;
    this.socket.onclose = this.socket.onmessage = this.socket.onopen = null;
    this.socket.close();
  }
}
