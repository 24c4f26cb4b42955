// <patience-table game="duchess" deal="7">: a table for any game of the server that it came from.

import { h } from "./shared/dom.js";
import { Board } from "./board/board.js";
import { Frame } from "./table/frame.js";
import { Hand } from "./input/hand.js";
import { listenToKeys } from "./input/keyboard.js";
import { Picking } from "./input/picking.js";
import { Play } from "./table/play.js";
import { listenToPointer } from "./input/pointer.js";

/** From this width, the rules fit beside the table without being asked for. */
const ROOM_FOR_RULES = 1180;
const SHEETS = ["shared/controls.css", "table/table.css", "input/actions.css", "board/cards.css"];

export class PatienceTable extends HTMLElement {
  static observedAttributes = ["game", "deal"];
  #board = new Board();
  #frame;
  #play;
  #hand;
  #picking;
  #styled;
  #due = false;

  constructor() {
    super();
    const commands = {};
    this.#frame = new Frame(this.#board, commands);
    this.#play = new Play(this.#frame, this.#board);
    this.#picking = new Picking(this.#play, this.#board, this.#frame.actions);
    this.#hand = new Hand(this.#play, this.#board, this.#picking);
    Object.assign(commands, this.#commands());
    this.#play.onchange = (dealt) => this.#changed(dealt);
    listenToPointer(this.#board, this.#hand);
    listenToKeys(this.#frame.element, this.#board, this.#hand, commands);

    const sheets = SHEETS.map((name) =>
      h("link", { rel: "stylesheet", href: new URL(name, import.meta.url) }),
    );
    this.#frame.element.hidden = true;
    this.attachShadow({ mode: "open" }).append(...sheets, this.#frame.element);
    const loaded = (sheet) => new Promise((done) => (sheet.onload = sheet.onerror = done));
    this.#styled = Promise.all(sheets.map(loaded)).then(() => {
      this.#frame.element.hidden = false;
      this.#frame.showRules(
        this.clientWidth >= ROOM_FOR_RULES && this.#play.settings.rules !== false,
      );
      this.#colour();
    });
  }

  attributeChangedCallback() {
    if (this.#due) return;
    this.#due = true;
    // Both attributes may change together, and that is one deal.
    queueMicrotask(() => {
      this.#due = false;
      const variant = this.getAttribute("game");
      if (variant) this.open({ variant, deal: this.getAttribute("deal") });
    });
  }

  /** Play `variant`, a game's id, or `rules`, the text of a rule file. */
  async open({ variant, rules, deal = null, fresh = false }) {
    await this.#styled;
    const keep = !this.hasAttribute("forgetful");
    await this.#play.open(rules == null ? { variant } : { rules }, { deal, fresh, keep });
  }

  /** Make a move given as text, as if the player had. */
  play(move) {
    return this.#play.whenIdle(() => this.#play.move(move));
  }

  /** The server's last reply about the game: its `view`, its `legal` moves and so on. */
  get position() {
    return this.#play.session?.position ?? null;
  }

  /** Take the keyboard. No pile is ringed until an arrow key is pressed. */
  focus(options) {
    this.#frame.element.focus(options);
  }

  #commands() {
    const play = this.#play;
    const queued = (act) => () => play.whenIdle(act);
    const reopen = (options) => play.session && this.open({ ...play.session.source, ...options });
    return {
      draw: queued(() => play.move("deal")),
      undo: queued(() => play.step("undo")),
      redo: queued(() => play.step("redo")),
      restart: queued(() => play.restart()),
      stop: queued(() => {
        this.#picking.cancel();
        this.#hand.drop();
      }),
      act: (name) =>
        play.whenIdle(() => {
          this.#hand.drop();
          return this.#picking.start(name);
        }),
      action: () => this.#frame.actions.reach(),
      hint: () => play.hint(),
      judge: () => play.judge(),
      watch: () => play.judge(true),
      finish: () => play.finish(),
      deal: () => reopen({ fresh: true }),
      goTo: (deal) => reopen({ deal }),
      get: (name) => play.settings[name],
      set: (name, value) => {
        play.set(name, value);
        this.#colour();
      },
    };
  }

  #colour() {
    this.#frame.element.classList.toggle("four-colours", this.#play.settings.fourColours);
  }

  #changed(dealt) {
    const { position, description, legal, link } = this.#play.session;
    const { view } = position;
    this.#picking.end();
    this.#hand.drop();
    // Where the game opens with a choice that nothing may come before, its cards are lit.
    const choosing = view.prompt && legal.every((move) => move.target?.startsWith("f"));
    this.#board.mark(
      "choice",
      choosing ? legal.flatMap((move) => this.#board.top(move.source, 1)) : [],
    );
    const { variant, deal, moves } = position;
    const { status, score, counters } = view;
    const detail = { variant, name: description.name, deal, moves, status, score, counters, link };
    this.dispatchEvent(
      new CustomEvent(dealt ? "patience-deal" : "patience-move", { detail, bubbles: true }),
    );
  }
}

customElements.define("patience-table", PatienceTable);
