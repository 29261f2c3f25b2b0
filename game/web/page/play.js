// Starts textual-serve's terminal, and fits it to the window and to a roguelike's keys.
"use strict";

const FONTS = "'DejaVu Sans Mono', Menlo, Consolas, 'Liberation Mono', monospace";
const ROOMY = { cols: 120, rows: 36 };
const LEAST = { cols: 80, rows: 24 };
const SMALLEST_ROOMY_FONT = 14;
const LARGEST_FONT = 28;
const SMALLEST_FONT = 5;
const TOO_LARGE = 1009; // A WebSocket's closing code.

// textual-serve keeps its session to itself, so it is caught as its terminal is assigned.
function caughtSession(start) {
  let session;
  Object.defineProperty(Object.prototype, "terminal", {
    configurable: true,
    set(value) {
      Object.defineProperty(this, "terminal", { value, writable: true, enumerable: true });
      session ??= this;
    },
  });
  try {
    start();
  } finally {
    delete Object.prototype.terminal;
  }
  return session;
}

// The largest letters that leave a roomy screen, or else that leave one large enough to play on.
function fit(session) {
  for (let size = LARGEST_FONT; size >= SMALLEST_FONT; size--) {
    session.terminal.options.fontSize = size;
    const wanted = size > SMALLEST_ROOMY_FONT ? ROOMY : LEAST;
    const room = session.fitAddon.proposeDimensions();
    if (room && room.cols >= wanted.cols && room.rows >= wanted.rows) break;
  }
  session.fit();
}

// Pasting, reloading, zooming and full screen stay the browser's.
function isForTheGame(event) {
  const chord = event.ctrlKey || event.metaKey;
  const browsers = chord ? ["v", "V", "+", "=", "-", "0"] : ["F5", "F11", "F12"];
  return !browsers.includes(event.key);
}

function showClosed(event) {
  const cause = event.code === TOO_LARGE ? "That was too much to paste." : "The connection was lost.";
  document.getElementById("why").textContent =
    event.reason || `${cause} Your run is saved up to its last move.`;
  document.getElementById("closed").showModal();
}

const makeSession = window.onload;
window.onload = () => {
  const element = document.getElementById("terminal");
  element.dataset.sessionWebsocketUrl = `${location.origin.replace("http", "ws")}/ws`;
  history.replaceState(null, "", "/?delay=1"); // So that textual-serve does not yet connect.
  const session = caughtSession(makeSession);
  history.replaceState(null, "", "/");

  const terminal = (window.deepwickTerminal = session.terminal);
  terminal.options.fontFamily = FONTS;
  terminal.options.theme = { background: "#0b0a10" };
  terminal.attachCustomKeyEventHandler(isForTheGame);
  fit(session);

  window.onresize = null; // Nothing can be sent until the socket is open: no size, and no key.
  session.connect();
  session.socket.addEventListener("close", showClosed);
  session.socket.addEventListener("open", () => {
    window.onresize = () => fit(session);
    window.onfocus = document.querySelector("header").onmouseup = () => terminal.focus();
    fit(session);
    terminal.focus();
  });
  document.getElementById("start").onclick = () => location.reload();
  element.addEventListener("contextmenu", (event) => event.preventDefault());
};
