// The connection to the server, which says when it is in trouble and mends itself.

const PING_MS = 1000;
const SLOW_MS = 2500;
const DEAD_MS = 12000;
const LONGEST_WAIT_MS = 5000;
const TOO_LARGE = 1009;
const FOR_GOOD = 4000;

export class Link {
  #socket;
  #heard = 0;
  #tries = 0;

  // `page` gives its size(), and is told of opened(), screen(), state(), trouble() and closed().
  constructor(page) {
    this.page = page;
    setInterval(() => this.#check(), PING_MS);
  }

  connect() {
    const address = new URL(`ws?${new URLSearchParams(this.page.size())}`, location.href);
    const socket = (this.#socket = new WebSocket(address.href.replace("http", "ws")));
    socket.binaryType = "arraybuffer";
    this.#heard = performance.now();
    socket.onopen = () => this.page.opened();
    socket.onclose = (event) => this.#lost(event.code, event.reason);
    socket.onmessage = ({ data }) => {
      this.#heard = performance.now();
      this.#tries = 0;
      this.page.trouble("");
      if (typeof data !== "string") this.page.screen(new Uint8Array(data));
      else if (data) this.page.state(JSON.parse(data));
    };
  }

  send(type, values = {}) {
    if (this.#socket?.readyState === WebSocket.OPEN) {
      this.#socket.send(JSON.stringify({ type, time: Date.now() / 1000, ...values }));
    }
  }

  #check() {
    if (!this.#socket) return;
    if (document.hidden) this.#heard = performance.now(); // Its timers are slowed.
    const silence = performance.now() - this.#heard;
    if (silence > DEAD_MS) return this.#lost();
    if (silence > SLOW_MS) this.page.trouble("The connection has stalled. Waiting for it…");
    this.send("ping");
  }

  #lost(code, reason) {
    const socket = this.#socket;
    this.#socket = socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
    if (code === FOR_GOOD) return this.page.closed(reason);
    const cause = code === TOO_LARGE ? "That was too much to paste." : "The connection was lost.";
    this.page.trouble(`${reason || cause} Trying again…`);
    setTimeout(() => this.connect(), Math.min(LONGEST_WAIT_MS, 250 * 2 ** this.#tries++));
  }
}
