// Asks the tuner for changes that give the draft a win rate, and offers what it proposes.

import { h } from "../../shared/dom.js";
import { JobPanel, figure, winRate } from "./job-panel.js";
import { Runs } from "./runs.js";

/** The rest are a click away. */
const FIRST_SHOWN = 3;

const told = (changes) =>
  Object.entries(changes)
    .map(
      ([key, value]) =>
        `${key}: ${JSON.stringify(value).replaceAll('"', "").replace(/[,:]/g, "$& ")}`,
    )
    .join("\n");
const aimOf = ({ target, within }) =>
  `${Math.round(target * 100)}%, within ${Math.round(within * 100)} points`;

function evidence({ confirmed, fresh, deals }) {
  if (confirmed) return `Confirmed on ${figure(deals)} fresh deals.`;
  if (fresh) return `Not shown to be near enough, on ${figure(deals)} fresh deals.`;
  return `Only screened, on the ${figure(deals)} deals that chose it, which may flatter it.`;
}

export class Tuner {
  #drafts;
  #panel;
  #take;

  /** `take` has `here(rules)` and `asDraft(rules)`. */
  constructor(parts, drafts, take) {
    this.#drafts = drafts;
    this.#take = take;
    this.runs = new Runs("tune", drafts);
    this.#panel = new JobPanel(parts.tuning, parts["tuning-tab"], this.runs, {
      start: () =>
        this.runs.start({ target: parts.target.value / 100, within: Number(parts.within.value) }),
      report: (run) => this.#report(run),
      label: ({ result }) => aimOf(result),
    });
  }

  show(checked) {
    this.#panel.refresh(Boolean(checked));
  }

  #report({ rules, result }) {
    const { candidates, unchanged, complete, reached, finding, tried } = result;
    const { text } = this.#drafts.current;
    // A proposal is the whole file, so over any other text it would undo what was typed since.
    const applies = [rules, ...candidates.map((candidate) => candidate.rules)].includes(text);
    const proposal = (candidate) => {
      const applied = candidate.rules === text;
      const apply = () => this.#take.here(candidate.rules);
      return h(
        "div.proposal",
        { "data-confirmed": candidate.confirmed },
        winRate(told(candidate.changes), candidate),
        h("small.evidence", {}, evidence(candidate)),
        h(
          "div.row",
          {},
          h(
            "button",
            { disabled: applied || !applies, onclick: apply },
            applied ? "Applied" : "Apply",
          ),
          h(
            "button",
            { onclick: () => this.#take.asDraft(candidate.rules) },
            "Open as a new draft",
          ),
        ),
      );
    };
    const proposals = candidates
      .filter(({ changes, deals }) => deals && told(changes))
      .map(proposal);
    const more = proposals.slice(FIRST_SHOWN);
    return [
      !applies &&
        h("p.outdated", {}, "The file has changed since. These proposals open only as new drafts."),
      h(
        "p",
        {},
        complete || reached
          ? finding
          : `The time limit came before ${aimOf(result)}, was confirmed.`,
      ),
      unchanged?.deals > 0 && winRate("With no change", unchanged),
      ...proposals.slice(0, FIRST_SHOWN),
      more.length > 0 &&
        h(
          "details",
          {},
          h("summary", {}, `${more.length} more of the ${tried} games tried`),
          h("div.report", {}, more),
        ),
    ];
  }
}
