// Buttons, taps and swipes, for a screen with no keyboard.

const SLOP_PX = 10;

function button(key, name, does) {
  const element = document.createElement("button");
  element.textContent = does;
  element.title = name;
  element.dataset.key = key;
  return element;
}

// The game's bottom row, with a way back if that has none.
export function showButtons(buttons) {
  const back = buttons.some(([key]) => key === "escape") ? [] : [["escape", "Esc", "Esc"]];
  document.getElementById("offers").replaceChildren(...[...buttons, ...back].map((x) => button(...x)));
}

export function listenForTouch(terminal, link) {
  document.getElementById("controls").onclick = ({ target }) => {
    const { key, action } = target.dataset;
    if (key || action) link.send("press", key ? { key } : { action });
  };

  const screen = document.getElementById("terminal");
  const cell = ({ clientX, clientY }) => {
    const box = screen.querySelector(".xterm-screen").getBoundingClientRect();
    const x = Math.floor(((clientX - box.left) / box.width) * terminal.cols);
    return { x, y: Math.floor(((clientY - box.top) / box.height) * terminal.rows) };
  };
  let start, row;
  const handlers = {
    touchstart(touch) {
      start = touch;
      row = cell(touch).y;
    },
    touchmove(touch) {
      if (start && Math.hypot(touch.clientX - start.clientX, touch.clientY - start.clientY) < SLOP_PX) return;
      start = null;
      const rows = row - cell(touch).y;
      if (rows) link.send("swipe", { rows });
      row -= rows;
    },
    touchend() {
      if (start) link.send("tap", cell(start));
    },
  };
  for (const [name, handle] of Object.entries(handlers)) {
    const listener = (event) => {
      event.preventDefault(); // Or the browser would send a click as well.
      event.stopPropagation();
      handle(event.changedTouches[0]);
    };
    screen.addEventListener(name, listener, { capture: true, passive: false });
  }
}
