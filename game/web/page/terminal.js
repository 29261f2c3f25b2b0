// textual-serve's terminal, fitted to the window and to a roguelike's keys.

const FONTS = "'DejaVu Sans Mono', Menlo, Consolas, 'Liberation Mono', monospace";
const ROOMY = [{ cols: 120, rows: 36 }];
const PLAYABLE = [{ cols: 80, rows: 24 }];
const ENOUGH = [{ cols: 68, rows: 22 }, { cols: 40, rows: 30 }];
const READABLE_FONT = 14;
const LARGEST_FONT = 28;
const SMALLEST_FONT = 5;

export const byTouch = matchMedia("(pointer: coarse)").matches;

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

// Pasting, copying, reloading, zooming and full screen stay the browser's.
function isForTheGame(event) {
  const chord = event.ctrlKey || event.metaKey;
  const browsers = chord ? ["c", "r", "v", "+", "=", "-", "0"] : ["f5", "f11", "f12"];
  return !browsers.includes(event.key.toLowerCase());
}

// The largest letters that leave a roomy screen, or else the largest that leave enough of one.
function fit({ terminal, fitAddon }) {
  for (let size = LARGEST_FONT; size >= SMALLEST_FONT; size--) {
    terminal.options.fontSize = size;
    const wanted = size <= READABLE_FONT ? ENOUGH : byTouch ? PLAYABLE : ROOMY;
    const room = fitAddon.proposeDimensions();
    if (room && wanted.some(({ cols, rows }) => room.cols >= cols && room.rows >= rows)) break;
  }
  fitAddon.fit();
}

export function openTerminal(makeSession) {
  history.replaceState(null, "", "?delay=1"); // So that textual-serve does not connect.
  const session = caughtSession(makeSession);
  history.replaceState(null, "", location.pathname);
  const { terminal } = session;
  session.socket = { send() {} }; // It would send each key there, and the page has its own link.
  terminal.options.fontFamily = FONTS;
  terminal.options.theme = { background: "#0b0a10", black: "#000000", brightBlack: "#8a869a" };
  terminal.options.scrollback = 0;
  terminal.attachCustomKeyEventHandler(isForTheGame);
  if (byTouch) terminal.textarea.inputMode = "none";
  window.onresize = null;
  return { terminal, fit: () => fit(session) };
}
