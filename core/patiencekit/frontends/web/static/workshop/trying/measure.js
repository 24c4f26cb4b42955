// Measures the draft against the game that it extends, another game, another draft or none.

import { pickGame } from "../../picker/picker.js";
import { ask } from "../../shared/api.js";
import { counted, h } from "../../shared/dom.js";
import { nameIn, titleOf } from "../drafts/drafts.js";
import { JobPanel, figure, percent, winRate } from "./job-panel.js";
import { Runs } from "./runs.js";
import { showSideBySide } from "./side-by-side.js";

const points = (share) => `${share > 0 ? "+" : ""}${(100 * share).toFixed(1)}`;

const SHARING = {
  layout: "Both games had the same deals.",
  shuffle:
    "Both games had the same shuffles but lay them out differently, so one deal is two different tables.",
  nothing:
    "The decks differ, so the games share no deals and none can be called gained or lost. The rates can still be compared.",
};

/** The games of a result, the draft's last, with names that tell them apart. */
function gamesOf({ variants }) {
  const [other, own] = variants;
  return other.name === own?.name
    ? [other, { ...own, name: `${own.name} (this draft)` }]
    : variants;
}

function comparison({ result, shared, rules, rival }) {
  const [other, own] = gamesOf(result);
  const [{ difference, only_left, only_right, left_examples, right_examples }] = result.pairs;
  const range = difference.interval.map(points).join(" to ");
  const summary = h(
    "p",
    {},
    `${own.name} differs by ${range} points (95% interval). ${SHARING[shared]}`,
  );
  if (shared === "nothing") return [summary];
  const change = (word, count, examples, winner) => {
    const sides = [
      { name: other.name, source: rival, winnable: winner === other },
      { name: own.name, source: { rules }, winnable: winner === own },
    ];
    const open = (deal) =>
      h(
        "button",
        {
          "aria-label": `Open deal ${deal} in both games`,
          onclick: () => showSideBySide(deal, sides),
        },
        String(deal),
      );
    return h(
      `div.change.${word}`,
      {},
      h("b", {}, `${counted(count, "deal")} ${word}`),
      h("small", {}, `Winnable only in ${winner.name}${count ? ". Open one in both games:" : ""}`),
      count > 0 && h("div.row", {}, examples.map(open)),
    );
  };
  return [
    summary,
    change("gained", only_right, right_examples, own),
    change("lost", only_left, left_examples, other),
    own.unknown + other.unknown > 0 &&
      h("small", {}, "A deal that is undecided in either game counts as neither gained nor lost."),
  ];
}

export class Measurer {
  #parts;
  #drafts;
  #panel;
  #checked = null;
  /** The games that were picked to measure against, by their ids. */
  #picked = new Set();
  /** Until the designer chooses, the choice follows what the draft extends. */
  #chosen = "parent";

  constructor(parts, drafts) {
    this.#parts = parts;
    this.#drafts = drafts;
    this.runs = new Runs("measure", drafts);
    this.#panel = new JobPanel(parts.measuring, parts["measuring-tab"], this.runs, {
      start: () => this.#start(),
      report: (run) => this.#report(run),
      label: ({ result }) =>
        gamesOf(result)
          .map(({ name, winnable }) => `${name} ${percent(winnable / (result.deals || 1))}`)
          .join(", "),
    });
    parts.against.addEventListener("change", () => this.#choose());
  }

  /** `checked` is the reply of `check`, or null while the rules are not sound. */
  show(checked) {
    this.#checked = checked;
    this.offerRivals();
    this.#panel.refresh(Boolean(checked));
  }

  offerRivals() {
    const { against } = this.#parts;
    const option = (value, label) => h("option", { value }, label);
    const parent = nameIn(this.#checked?.parent_yaml) ?? this.#checked?.extends;
    const others = this.#drafts.live.filter(({ id }) => id !== this.#drafts.current?.id);
    const drafts = others.map((draft) => option(`draft:${draft.id}`, titleOf(draft)));
    against.replaceChildren(
      ...(parent ? [option("parent", `${parent}, which it extends`)] : []),
      option("none", "No other game"),
      ...[...this.#picked].map((id) => option(`game:${id}`, id)),
      option("pick", "Another game…"),
      ...(drafts.length ? [h("optgroup", { label: "Your drafts" }, drafts)] : []),
    );
    against.value = this.#chosen;
    if (!against.value) against.selectedIndex = 0;
  }

  async #choose() {
    const { value } = this.#parts.against;
    if (value !== "pick") {
      this.#chosen = value;
      return;
    }
    const id = await pickGame();
    if (id) {
      this.#picked.add(id);
      this.#chosen = `game:${id}`;
    }
    this.offerRivals();
  }

  /** The fields that name the other game to the service, and what opens it on a table. */
  async #rival() {
    const [kind, id] = this.#parts.against.value.split(/:(.*)/);
    if (kind === "game") return [{ against: id }, { variant: id }];
    if (kind === "none") return [{ alone: true }, null];
    if (kind === "parent") {
      // The last check may be of the text before the last few keys.
      const { parent_yaml } = await ask("check", { rules: this.#drafts.current.text });
      return [{}, { rules: parent_yaml }];
    }
    const rules = this.#drafts.all().find((draft) => draft.id === id)?.text ?? "";
    return [{ against_rules: rules }, { rules }];
  }

  async #start() {
    const { deals, effort } = this.#parts;
    const [fields, rival] = await this.#rival();
    const size = { deals: Number(deals.value), max_states: Number(effort.value) };
    await this.runs.start({ ...fields, ...size }, { rival });
  }

  #report(run) {
    const { deals, variants, pairs, complete } = run.result;
    if (!deals) return h("p", {}, "The time limit came before any deal was done.");
    // Figures for other rules than those in the editor must not pass for theirs.
    const stale = this.#checked && variants.at(-1).fingerprint !== this.#checked.fingerprint;
    return [
      stale && h("p.outdated", {}, "These figures are for the rules as they were before."),
      ...gamesOf(run.result).map((game) =>
        winRate(game.name, { ...game, won: game.winnable, deals }),
      ),
      ...(pairs.length ? comparison(run) : []),
      !complete && h("p", {}, `The time limit ended it after ${figure(deals)} deals.`),
    ];
  }
}
