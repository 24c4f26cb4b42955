// The main rules as a form. It changes the text, and shows what the text says.

import { ask } from "../../shared/api.js";
import { capital, h, sentence } from "../../shared/dom.js";
import { withCode } from "./suggestions.js";

const WORDS = { true: "Yes", false: "No" };
const wordFor = (choice) => WORDS[choice] ?? capital(choice.replaceAll("-", " "));

export class Form {
  #parts;
  #editor;
  #drafts;
  #settings = [];
  #queue = Promise.resolve();
  #waiting = 0;

  constructor(parts, editor, drafts) {
    this.#parts = parts;
    this.#editor = editor;
    this.#drafts = drafts;
  }

  /** With no `settings` the text has errors, and the controls stay as they were but are off. */
  show(settings) {
    this.#parts.settings.disabled = !settings;
    if (settings) this.#settings = settings;
    // A control that was just set must not flick back to what the text said before.
    if (!this.#waiting) this.#draw();
  }

  /** For another draft, of which nothing is known yet. */
  clear() {
    const blank = (setting) => ({ ...setting, value: null, off: null });
    this.#settings = this.#settings.map(blank);
  }

  /** What was said of the last change, which any other change puts out of date. */
  say(text = "", refused = false) {
    this.#parts.outcome.replaceChildren(...(text ? withCode(sentence(text)) : []));
    this.#parts.outcome.classList.toggle("refused", refused);
  }

  /** Controls are changed in place, so that one that is open or has the keyboard stays so. */
  #draw() {
    const { settings, reasons } = this.#parts;
    const keys = [...settings.elements].map(({ name }) => name);
    if (keys.join() !== this.#settings.map(({ key }) => key).join()) {
      settings.replaceChildren(...this.#settings.map((setting) => this.#field(setting)));
    }
    const off = [];
    this.#settings.forEach(({ label, value, choices, off: why }, index) => {
      const select = settings.elements[index];
      const options = value == null ? [""] : choices;
      const offered = [...select.options].map((option) => option.value);
      if (JSON.stringify(offered) !== JSON.stringify(options)) {
        select.replaceChildren(
          ...options.map((value) => h("option", { value }, wordFor(value) || "–")),
        );
      }
      select.value = value ?? "";
      select.disabled = Boolean(why) || value == null;
      select.setAttribute("aria-describedby", why ? `off-${index}` : "help");
      if (why)
        off.push(
          h("li", { id: `off-${index}` }, h("b", {}, `${label}: `), withCode(sentence(why))),
        );
    });
    reasons.replaceChildren(...off);
  }

  #field({ key, label }) {
    const explain = () => {
      const { help = "" } = this.#settings.find((setting) => setting.key === key);
      this.#parts.help.replaceChildren(...withCode(help));
    };
    const onchange = ({ target: { value } }) => {
      const { id } = this.#drafts.current;
      this.#waiting++;
      this.#queue = this.#queue.then(() => this.#edit(id, key, value));
    };
    const select = h("select", { name: key, onchange, onfocus: explain });
    return h("label.field", { onpointerenter: explain }, label, select);
  }

  async #edit(id, key, value) {
    const isOpen = () => id === this.#drafts.current.id;
    let rules, reply;
    // A reply for text that has since been typed in would undo the typing, so it is asked again.
    while (isOpen() && rules !== this.#editor.text) {
      rules = this.#editor.text;
      reply = await ask("edit", { rules, key, value }).catch((refusal) => ({ refusal }));
    }
    this.#waiting--;
    if (!isOpen() || !reply) return this.#draw();
    if (reply.refusal) this.#draw();
    else this.#editor.replace(reply.rules);
    this.say(reply.refusal?.message ?? reply.note, Boolean(reply.refusal));
  }
}
