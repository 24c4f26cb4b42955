// The dialog under More: further commands, the deal's number and link, the settings and the keys.

import { h, modal } from "../shared/dom.js";
import { settings } from "../records/settings.js";
import { KEY_HELP } from "../input/keyboard.js";

const SETTINGS = [
  [
    "quick",
    "A tap sends a card to its best place",
    "Otherwise tap the card, then the place. A long press always works that way.",
  ],
  ["autoplay", "Play safe cards to the foundations for me"],
  ["winnable", "Winnable deals only", "Not the daily deal, which is the same for everyone."],
  ["clock", "Show the clock"],
  ["fourColours", "Four-colour deck"],
];

export function menuDialog(session, commands) {
  const then = (command) => (event) => {
    event.preventDefault();
    menu.close();
    command();
  };
  const button = (label, command, style = "button") => h(style, { onclick: then(command) }, label);
  const number = h("input", { value: session.position.deal, required: true, maxlength: 40 });
  const link = h("input", { value: session.link, readonly: true, onfocus: () => link.select() });
  const copy = async ({ target }) => {
    link.focus();
    const copied = await navigator.clipboard?.writeText(link.value).then(
      () => true,
      () => false,
    );
    target.textContent = copied ? "Copied" : "Selected";
  };
  const setting = ([name, label, detail]) => {
    const onchange = ({ target }) => commands.set(name, target.checked);
    const box = h("input", { type: "checkbox", checked: settings[name], onchange });
    return h("label.setting", {}, box, h("span", {}, label, detail && h("small", {}, detail)));
  };
  const menu = modal(
    "menu",
    session.description.name,
    h(
      "div.commands",
      {},
      button("Restart this deal", commands.restart),
      button("Watch the solution", commands.watch),
      button("Undo to the last winnable position", commands.rewind, "button.wide"),
      button("Daily deal", commands.daily),
      session.save && button("Statistics", commands.statistics),
      session.save && button("Unfinished games", commands.unfinished, "button.wide"),
    ),
    h(
      "form.row",
      { onsubmit: then(() => commands.goTo(number.value.trim())) },
      h("label.field", {}, "Deal number", number),
      h("button", {}, "Play"),
    ),
    h(
      "div.row",
      {},
      h("label.field", {}, "Link to this deal", link),
      h("button", { onclick: copy }, "Copy"),
    ),
    h("h3", {}, "Settings"),
    ...SETTINGS.map(setting),
    h(
      "details",
      {},
      h("summary", {}, "Keys"),
      h(
        "dl.keys",
        {},
        KEY_HELP.flatMap(([keys, what]) => [h("dt", {}, keys), h("dd", {}, what)]),
      ),
    ),
  );
  return menu;
}
