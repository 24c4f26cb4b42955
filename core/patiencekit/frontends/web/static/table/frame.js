// All that surrounds the cards: the bar, the tools, the rules, messages, the menu and the ending.

import { calm, capital, counted, h, icon, modal } from "../shared/dom.js";
import { ActionBar, usesCounter } from "../input/actions.js";
import { KEY_HELP } from "../input/keyboard.js";
import { title } from "../board/speech.js";

const MESSAGE_MS = 6000;
const TOOLS = [
  ["undo", "undo", "Undo"],
  ["redo", "redo", "Redo"],
  ["hint", "hint", "Hint"],
  ["judge", "ask", "Can I win?"],
  ["watch", "watch", "Solution", "roomy"],
  ["restart", "restart", "Restart", "roomy"],
  ["deal", "deal", "New deal"],
];
const SETTINGS = [
  [
    "quick",
    "A tap sends a card to its best place",
    "Otherwise tap the card, then the place. A long press always works that way.",
  ],
  ["autoplay", "Play safe cards to the foundations for me"],
  ["winnable", "Winnable deals only"],
  ["fourColours", "Four-colour deck"],
];

export class Frame {
  #parts = {};
  #timer = null;
  #session = null;
  /** The elements that show the counters' values, by name. */
  #counters = new Map();

  /** `commands` is filled in by the caller before anything is pressed. */
  constructor(board, commands) {
    this.commands = commands;
    this.actions = new ActionBar(commands);
    const part = (name, ...element) => (this.#parts[name] = h(...element));
    const fact = (name, label) =>
      part(`${name}Fact`, "div", {}, h("dt", {}, label), part(name, "dd", { "data-fact": name }));
    const tool = (name, picture, label, onclick, style = "tool") =>
      part(name, `button.tool.${style}`, { onclick }, icon(picture), h("span", {}, label));
    this.element = h(
      "div.frame",
      { tabindex: -1 },
      h(
        "header.bar",
        {},
        h("slot", { name: "title" }, part("name", "h2.name")),
        part(
          "facts",
          "dl.facts",
          {},
          fact("number", "Deal"),
          fact("base", "Base"),
          fact("redeals", "Redeals"),
          fact("moves", "Moves"),
        ),
        h("slot", { name: "links" }),
      ),
      h(
        "div.felt",
        {},
        board.element,
        h(
          "div.notices",
          // These buttons go once pressed, and would take the keyboard with them.
          { onclick: () => this.element.focus() },
          part("prompt", "p.prompt", { hidden: true, role: "status" }),
          part("message", "div.message", { role: "status" }),
          part("draw", "button.primary", { hidden: true, onclick: () => commands.draw() }),
          part(
            "finish",
            "button.primary",
            { hidden: true, onclick: () => commands.finish() },
            "Finish the game",
          ),
        ),
        part("ending", "section.ending", { hidden: true, role: "alertdialog", tabindex: -1 }),
      ),
      this.actions.element,
      h(
        "div.tools",
        { role: "group", "aria-label": "Commands" },
        TOOLS.map(([name, picture, label, style]) =>
          tool(name, picture, label, () => commands[name](), style),
        ),
        tool("toggle", "rules", "Rules", () => this.showRules(this.#parts.rules.hidden, true)),
        tool("more", "menu", "More", () => this.#openMenu()),
      ),
      part("rules", "aside.rules", { hidden: true, "aria-label": "Rules", tabindex: 0 }),
      part("speech", "div.unseen", { "aria-live": "polite" }),
    );
  }

  describe(session) {
    const { name, description, explanation, winnability } = session.description;
    const close = () => this.showRules(false, true);
    this.#parts.name.textContent = name;
    this.actions.describe(session.description);
    this.#listCounters(session);
    this.#parts.rules.replaceChildren(
      h(
        "header",
        {},
        h("h2", {}, name),
        h("button.quiet", { "aria-label": "Close the rules", onclick: close }, icon("close")),
      ),
      h("p.about", {}, description),
      ...explanation.flatMap(({ heading, text }) => [h("h3", {}, heading), h("p", {}, text)]),
      ...(winnability ? [h("h3", {}, "Chances"), h("p", {}, winnability.text)] : []),
    );
  }

  showRules(shown, chosen = false) {
    this.#parts.rules.hidden = !shown;
    this.#parts.toggle.setAttribute("aria-expanded", shown);
    if (chosen) this.commands.set("rules", shown);
    if (chosen && !shown) this.#parts.toggle.focus();
  }

  update(session) {
    const parts = this.#parts;
    const { view, deal, moves, undone } = session.position;
    this.#session = session;
    parts.number.textContent = deal;
    parts.moves.textContent = moves;
    parts.base.textContent = view.base ? capital(view.base) : "Yours to choose";
    parts.base.classList.toggle("open", !view.base);
    parts.baseFact.hidden = !session.description.has_base;
    parts.redeals.textContent =
      view.redeals_left == null ? "No limit" : `${view.redeals_left} left`;
    parts.redealsFact.hidden = view.redeals_left === 0 && !view.redeals_used;
    parts.prompt.textContent = view.prompt;
    // It lies over the table, so once play is under way the bar alone tells of the open choice.
    parts.prompt.hidden = !view.prompt || moves > 0;
    // A disabled button would drop the keyboard's focus.
    parts.undo.setAttribute("aria-disabled", !moves);
    parts.restart.setAttribute("aria-disabled", !moves);
    parts.redo.setAttribute("aria-disabled", !undone);
    // A bar of actions has its own button for this, which covers no card.
    parts.draw.hidden = !session.dealsByButton || session.description.actions.length > 0;
    parts.draw.textContent = session.dealName;
    this.#count(view.counters);
    this.actions.update(session);
    this.#end(view.status, session);
  }

  busy(waiting) {
    this.element.toggleAttribute("data-busy", waiting);
  }

  offerFinish(offered) {
    this.#parts.finish.hidden = !offered;
  }

  /** A message stays while it has buttons, is `waiting`, or is all that there is to see. */
  say(text, buttons = [], kind = "") {
    const { message } = this.#parts;
    clearTimeout(this.#timer);
    message.dataset.kind = kind;
    const pressable = buttons.map(([label, onclick]) => h("button", { onclick }, label));
    message.replaceChildren(...(text ? [h("span", {}, text), ...pressable] : []));
    if (text && !buttons.length && kind !== "waiting" && this.#session) {
      this.#timer = setTimeout(() => this.say(""), MESSAGE_MS + 30 * text.length);
    }
  }

  announce(text) {
    this.#parts.speech.replaceChildren(h("p", {}, text));
  }

  /** An action's remaining uses are on its button, and every other counter is in the top bar. */
  #listCounters({ view, description }) {
    const uses = description.actions.map(usesCounter);
    const names = Object.keys(view.counters).filter((name) => !uses.includes(name));
    for (const value of this.#counters.values()) value.parentNode.remove();
    this.#counters = new Map(names.map((name) => [name, h("dd", { "data-counter": name })]));
    const { facts } = this.#parts;
    for (const [name, value] of this.#counters) {
      facts.append(h("div", {}, h("dt", {}, title(name)), value));
    }
    facts.classList.toggle("crowded", names.length > 0);
  }

  #count(counters) {
    for (const [name, value] of this.#counters) {
      const [before, now] = [value.textContent, String(counters[name])];
      value.textContent = now;
      if (before && before !== now && !calm()) value.animate({ scale: [1.5, 1] }, 320);
    }
  }

  #end(status, { position, description }) {
    const { ending } = this.#parts;
    const focused = this.element.getRootNode().activeElement;
    const leave = () => {
      if (ending.matches(":focus-within")) this.element.focus();
      ending.hidden = true;
    };
    if (status === "playing") return leave();
    const won = status === "won";
    const lost = position.lost_by === "rule" ? "Game over" : "No moves left";
    const heading = won ? "You won!" : lost;
    const { score } = position.view;
    const button = (style, label, command) => h(style, { onclick: () => command() }, label);
    const game = `${description.name}, deal ${position.deal}`;
    ending.setAttribute("aria-label", heading);
    ending.replaceChildren(
      h("h2", {}, heading),
      h(
        "p",
        {},
        won ? `${game}, in ${counted(position.moves, "move")}.` : `${game}, is lost from here.`,
        score != null && ` Your score is ${score}.`,
      ),
      h(
        "div.row",
        {},
        button("button.primary", "New deal", this.commands.deal),
        !won && position.moves > 0 && button("button", "Undo", this.commands.undo),
        position.moves > 0 &&
          button("button", won ? "Play it again" : "Restart", this.commands.restart),
        button("button", "See the table", leave),
      ),
    );
    ending.hidden = false;
    if (focused) ending.focus();
  }

  #openMenu() {
    const session = this.#session;
    if (!session) return;
    const { commands } = this;
    const then = (command) => (event) => {
      event.preventDefault();
      menu.close();
      command();
    };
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
      const box = h("input", { type: "checkbox", checked: commands.get(name), onchange });
      return h("label.setting", {}, box, h("span", {}, label, detail && h("small", {}, detail)));
    };
    const menu = modal(
      "menu",
      "This game",
      h(
        "div.row",
        {},
        h("button", { onclick: then(commands.restart) }, "Restart this deal"),
        h("button", { onclick: then(commands.watch) }, "Watch the solution"),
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
      SETTINGS.map(setting),
      h("h3", {}, "Keys"),
      h(
        "dl.keys",
        {},
        KEY_HELP.flatMap(([keys, what]) => [h("dt", {}, keys), h("dd", {}, what)]),
      ),
    );
    menu.addEventListener("close", () => menu.remove());
    this.element.append(menu);
    menu.showModal();
  }
}
