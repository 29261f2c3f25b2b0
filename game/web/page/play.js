// The page: a terminal, its link to the game, and what is shown around them.

import { Link } from "./link.js";
import { byTouch, openTerminal } from "./terminal.js";
import { listenForTouch, showButtons } from "./touch.js";

const element = (id) => document.getElementById(id);

function start(makeSession) {
  const query = new URLSearchParams(location.search);
  let fromTheBoard = query.get("watch") ?? query.get("race");
  document.body.classList.toggle("touch", byTouch);
  const { terminal, fit } = openTerminal(makeSession);
  window.deepwickTerminal = terminal;
  const size = () => ({ width: terminal.cols, height: terminal.rows });
  const [line, field] = [element("line"), element("line").firstElementChild];

  const link = new Link({
    size,
    opened() {
      link.send("fit", size());
      if (fromTheBoard) link.send("open", { file: fromTheBoard, race: query.has("race") });
      fromTheBoard = null;
    },
    screen: (data) => terminal.write(data),
    state({ buttons, typed }) {
      showButtons(buttons);
      const asks = byTouch && typed !== null;
      if (asks === line.hidden) {
        line.hidden = !asks;
        field.value = typed ?? "";
        asks ? field.focus() : field.blur();
      }
    },
    trouble(text) {
      element("trouble").hidden = !text;
      element("trouble").textContent = text;
    },
    closed(why) {
      element("why").textContent = why;
      element("closed").showModal();
    },
  });

  const focus = () => byTouch || terminal.focus();
  terminal.onData((text) => link.send("typed", { text }));
  terminal.onResize(() => link.send("fit", size()));
  // Ctrl+R reloads a page, so the game's restart is on Alt+R.
  addEventListener("keydown", (event) => {
    if (!event.altKey || event.code !== "KeyR") return;
    event.preventDefault();
    event.stopPropagation();
    link.send("press", { action: "restart" });
  }, true);
  line.onsubmit = (event) => {
    event.preventDefault();
    link.send("line", { text: field.value });
  };
  // A phone's keyboard takes half the window, and the game must not shrink for it.
  window.onresize = () => line.hidden && fit();
  window.onfocus = document.onmouseup = focus;
  element("closed").onclose = () => link.connect() ?? focus();
  element("start").onclick = () => element("closed").close();
  element("terminal").oncontextmenu = (event) => event.preventDefault();
  listenForTouch(terminal, link);
  fit();
  link.connect();
  focus();
}

const makeSession = window.onload;
window.onload = () => start(makeSession);
