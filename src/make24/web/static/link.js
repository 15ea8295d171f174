// The connection to a room, which comes back by itself after a sleep or a lost network.

import { _, apiUrl, notify } from "./page.js";

export class Link {
  constructor(code, { opened, received }) {
    Object.assign(this, { code, opened, received });
    // After a sleep, a dead socket can still look open.
    document.onvisibilitychange = window.ononline = () => document.hidden || this.connect();
    this.connect();
  }

  connect() {
    this.drop();
    this.socket = new WebSocket(apiUrl(`rooms/${this.code}`).href.replace("http", "ws"));
    this.socket.onopen = this.opened;
    this.socket.onmessage = (event) => this.received(JSON.parse(event.data));
    this.socket.onclose = () => {
      notify(_("Reconnecting…"));
      this.retry = setTimeout(() => this.connect(), 500 + 1500 * Math.random());
    };
  }

  send(message) {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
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
