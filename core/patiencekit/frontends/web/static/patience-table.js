// <patience-table game="duchess" deal="7">: a table for any game of the server that it came from.

import { h } from "./shared/dom.js";
import { Adviser } from "./table/adviser.js";
import { Board } from "./board/board.js";
import { Dealer } from "./table/dealer.js";
import { Frame } from "./table/frame.js";
import { Hand } from "./input/hand.js";
import { listenToKeys } from "./input/keyboard.js";
import { menuDialog } from "./table/menu.js";
import { Picking } from "./input/picking.js";
import { Play } from "./table/play.js";
import { listenToPointer } from "./input/pointer.js";
import { changeSetting, refreshSettings } from "./records/settings.js";
import { statisticsDialog } from "./records/statistics-dialog.js";
import { unfinishedDialog } from "./records/unfinished-dialog.js";

export { useTransport } from "./shared/api.js";

/** From this width, the rules fit beside the table without being asked for. */
const ROOM_FOR_RULES = 1180;
const SHEETS = [
  "shared/controls.css",
  "table/table.css",
  "table/notices.css",
  "table/dialogs.css",
  "input/actions.css",
  "board/cards.css",
];

export class PatienceTable extends HTMLElement {
  static observedAttributes = ["game", "deal"];
  #board = new Board();
  #frame;
  #play;
  #dealer;
  #hand;
  #picking;
  /** The attributes that have changed, and have not yet been acted on. */
  #due = new Set();
  #connected = null;

  constructor() {
    super();
    const commands = {};
    this.#frame = new Frame(this.#board, commands);
    this.#play = new Play(this.#frame, this.#board, this.#dress());
    this.#dealer = new Dealer(this.#play, () => !this.hasAttribute("forgetful"));
    this.#picking = new Picking(this.#play, this.#board, this.#frame.actions);
    this.#hand = new Hand(this.#play, this.#board, this.#picking);
    Object.assign(commands, this.#commands());
    this.#play.ondraw = () => this.#drawn();
    this.#play.onchange = (dealt) => this.#changed(dealt);
    this.#play.onrefusal = ({ code, message, reason = null }) =>
      this.#fire("patience-error", { code, message, reason });
    listenToPointer(this.#board, this.#hand);
    listenToKeys(this.#frame.element, this.#board, this.#hand, commands);
  }

  connectedCallback() {
    const play = this.#play;
    this.#connected = new AbortController();
    const { signal } = this.#connected;
    const look = () => play.setInSight(!document.hidden);
    addEventListener("storage", () => play.refresh(), { signal });
    document.addEventListener("visibilitychange", look, { signal });
    look();
  }

  disconnectedCallback() {
    this.#connected.abort();
    this.#play.solution?.close();
    this.#play.setInSight(false);
  }

  attributeChangedCallback(name) {
    this.#due.add(name);
    // Both attributes may change together, and that is one deal.
    queueMicrotask(() => this.#followAttributes());
  }

  /** Play `variant`, a game's id, or `rules`, the text of a rule file. */
  async open({ variant, rules, deal = null, fresh = false }) {
    this.#followAttributes();
    await this.#dealer.open(rules == null ? { variant } : { rules }, { deal, fresh });
  }

  /** Make a move given as text, as if the player had. */
  play(move) {
    this.#followAttributes();
    return this.#play.script(move);
  }

  /** The server's last reply about the game: its `view`, its `legal` moves and so on. */
  get position() {
    return this.#play.session?.position ?? null;
  }

  /** Take the keyboard. No pile is ringed until an arrow key is pressed. */
  focus(options) {
    this.#frame.element.focus(options);
  }

  /** Fill the shadow root. Resolves once the frame has its styles and is shown. */
  async #dress() {
    const frame = this.#frame;
    const sheets = SHEETS.map((name) =>
      h("link", { rel: "stylesheet", href: new URL(name, import.meta.url) }),
    );
    frame.element.hidden = true;
    this.attachShadow({ mode: "open" }).append(...sheets, frame.element);
    const loaded = (sheet) => new Promise((done) => (sheet.onload = sheet.onerror = done));
    await Promise.all(sheets.map(loaded));
    frame.element.hidden = false;
    frame.showRules(this.clientWidth >= ROOM_FOR_RULES && refreshSettings().rules);
  }

  #followAttributes() {
    const variant = this.#due.has("game") && this.getAttribute("game");
    if (variant || this.#due.has("deal")) {
      this.#dealer.open(variant ? { variant } : null, { deal: this.getAttribute("deal") });
    }
    this.#due.clear();
  }

  #commands() {
    const [play, frame, dealer] = [this.#play, this.#frame, this.#dealer];
    const adviser = new Adviser(play);
    const queued = (act) => () => play.whenIdle(act);
    const set = (name, value) => {
      changeSetting(name, value);
      frame.follow(play.settings);
    };
    const goBack = (source, deal) => dealer.choose(source, { deal });
    const commands = {
      draw: queued(() => play.move("deal")),
      undo: queued(() => dealer.undo()),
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
      action: () => frame.actions.reach(),
      hint: () => adviser.hint(),
      judge: () => adviser.judge(),
      watch: () => adviser.judge(true),
      rewind: () => adviser.rewind(),
      finish: () => adviser.finish(),
      deal: () => dealer.choose(null, { fresh: true }),
      goTo: (deal) => dealer.choose(null, { deal }),
      daily: () => dealer.daily(),
      rules: () => {
        frame.showRules(!frame.rulesShown);
        set("rules", frame.rulesShown);
      },
      menu: () => frame.showDialog(menuDialog(play.session, commands)),
      statistics: () => frame.showDialog(statisticsDialog(play.session)),
      unfinished: () => frame.showDialog(unfinishedDialog(play.session.save, goBack)),
      set,
    };
    return commands;
  }

  #drawn() {
    const { view, legal } = this.#play.session;
    this.#picking.end();
    this.#hand.drop();
    // Where the game opens with a choice that nothing may come before, its cards are lit.
    const choosing = view.prompt && legal.every((move) => move.target?.startsWith("f"));
    this.#board.mark(
      "choice",
      choosing ? legal.flatMap((move) => this.#board.top(move.source, 1)) : [],
    );
  }

  #changed(dealt) {
    const { position, description, link } = this.#play.session;
    const { variant, deal, moves } = position;
    const { status, score, counters } = position.view;
    const detail = { variant, name: description.name, deal, moves, status, score, counters, link };
    this.#fire(dealt ? "patience-deal" : "patience-move", detail);
  }

  #fire(type, detail) {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }
}

customElements.define("patience-table", PatienceTable);
