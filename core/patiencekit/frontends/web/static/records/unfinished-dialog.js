// The games under way, to go back to.

import { ask } from "../shared/api.js";
import { counted, h, icon, modal } from "../shared/dom.js";
import { unfinishedGames } from "./saves.js";
import { clockText } from "../table/clock.js";

/** `open(source, deal)` is called with the player's choice. `current` is the save in play. */
export function unfinishedDialog(current, open) {
  const list = h("ul.unfinished");
  const none = h("p.none", {}, "There is no other game under way.");
  const dialog = modal("games-left", "Unfinished games", list, none);
  const games = unfinishedGames().filter(({ save }) => save.name !== current.name);
  const rows = new Map(games.map((game) => [game, row(game)]));

  function row(game) {
    const { save, entry, name, moves } = game;
    const choose = () => {
      dialog.close();
      open(save.sourceOf(entry), save.deal);
    };
    const facts = [
      `Deal ${save.deal}`,
      counted(moves, "move"),
      entry.ms > 0 && clockText(entry.ms),
      entry.at && new Date(entry.at).toLocaleDateString([], { day: "numeric", month: "short" }),
    ];
    const label = `Take ${name}, deal ${save.deal}, off the list`;
    const details = h("small", {}, facts.filter(Boolean).join(" · "));
    const resume = h("button", { onclick: choose }, name, details);
    const giveUp = h("button.quiet", { "aria-label": label, title: label }, icon("close"));
    const putBack = h("button", { hidden: true }, "Put back");
    // The row stays while the dialog is open, since a finger may slip.
    const mark = (done) => {
      save.amend(entry, { done });
      [resume.disabled, giveUp.hidden, putBack.hidden] = [done, done, !done];
      (done ? putBack : giveUp).focus();
    };
    giveUp.addEventListener("click", () => mark(true));
    putBack.addEventListener("click", () => mark(false));
    return h("li", {}, resume, giveUp, putBack);
  }

  function note(game, fields) {
    game.save.amend(game.entry, fields);
    if (fields.done) rows.get(game).remove();
  }

  /** The first release did not store whether a game was over, so the engine is asked. */
  async function weed() {
    for (const game of games.filter(({ entry }) => !entry.status)) {
      const position = await ask("view", { game: game.entry.game }).catch(() => null);
      if (!dialog.open) return;
      const status = position?.view.status;
      if (status) note(game, status === "playing" ? { status } : { status, done: true });
    }
  }

  list.append(...rows.values());
  weed();
  return dialog;
}
