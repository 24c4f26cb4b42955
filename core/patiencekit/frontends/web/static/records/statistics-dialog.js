// The statistics of one game, of the daily deal and of all games.

import { h, modal } from "../shared/dom.js";
import { dailyStatistics, resetDays } from "./daily.js";
import { allStatistics, resetStatistics, statisticsOf } from "./statistics.js";
import { clockText } from "../table/clock.js";

const share = ({ won, played }) => (played ? `${Math.round((100 * won) / played)}%` : null);

const figures = (name, pairs) =>
  h(
    "dl.figures",
    { "data-figures": name },
    pairs.map(([label, value]) => h("div", {}, h("dt", {}, label), h("dd", {}, value ?? "–"))),
  );

function ofGame(key, scored) {
  const game = statisticsOf(key);
  return figures("game", [
    ["Played", game.played],
    ["Won", game.won],
    ["Streak", game.streak],
    ["Best streak", game.bestStreak],
    ["Win rate", share(game)],
    ["Best time", game.bestMs == null ? null : clockText(game.bestMs)],
    ["Fewest moves", game.fewestMoves],
    ...(scored ? [["Best score", game.bestScore]] : []),
  ]);
}

function ofDays() {
  const days = dailyStatistics();
  return figures("daily", [
    ["Days played", days.played],
    ["Days won", days.won],
    ["Days in a row", days.streak],
    ["Most in a row", days.bestStreak],
  ]);
}

function ofAll(games) {
  const row = (cell, texts) =>
    h(
      "tr",
      {},
      texts.map((text) => h(cell, {}, text)),
    );
  return h(
    "table",
    {},
    row("th", ["Game", "Played", "Won", "Best streak"]),
    games.map((game) => row("td", [game.name, game.played, game.won, game.bestStreak])),
  );
}

export function statisticsDialog({ save: { key }, description: { name }, view }) {
  const body = h("div.records", { tabindex: -1 });
  const resets = h("div.row");
  const button = (label, onclick, style = "button") => h(style, { onclick }, label);
  const redraw = () => {
    draw();
    body.focus();
  };
  const confirm = (question, reset) => () => {
    const agree = () => {
      reset();
      redraw();
    };
    const buttons = [button("Reset", agree, "button.primary"), button("Keep them", redraw)];
    resets.replaceChildren(h("p", {}, question), ...buttons);
    buttons[1].focus();
  };
  const resetAll = () => {
    for (const game of allStatistics()) resetStatistics(game.key);
    resetDays();
  };
  function draw() {
    const games = allStatistics();
    const others = games.some((game) => game.key !== key);
    resets.replaceChildren(
      button(
        "Reset this game",
        confirm(`Reset the statistics of ${name}?`, () => resetStatistics(key)),
      ),
      button("Reset all", confirm("Reset those of every game, and the daily streak?", resetAll)),
    );
    body.replaceChildren(
      h("h3", {}, name),
      ofGame(key, view.score != null),
      h("h3", {}, "Daily deal"),
      ofDays(),
      h("small", {}, "A daily deal may not be winnable, so a day counts once you play one."),
      ...(others ? [h("h3", {}, "All games"), ofAll(games)] : []),
      resets,
    );
  }
  draw();
  return modal("statistics", "Statistics", body);
}
