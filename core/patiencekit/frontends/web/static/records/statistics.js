// How the player has done at each game.
//
// `statistics:KEY` has the game's `name` and its `deals` in the order in which they were begun,
// each as `[deal, status, score, moves, ms]`. Every figure is worked out from that list, so a deal
// counts once however often it is undone, taken up again or played in another tab.

import { forget, keysFrom, recall, remember } from "../shared/storage.js";

const START = "statistics:";

function dealsOf(key) {
  const deals = recall(START + key)?.deals;
  return Array.isArray(deals) ? deals.filter(Array.isArray) : [];
}

/** Note how a deal stands. Its first win is final. */
export function countDeal({ save, description, position, view, clock, untimed }) {
  const deals = dealsOf(save.key);
  const found = deals.findIndex(([deal]) => deal === save.deal);
  const at = found < 0 ? deals.length : found;
  const won = view.status === "won" ? [position.moves, untimed ? null : clock.ms] : [];
  const result = [save.deal, view.status, view.score, ...won];
  if (deals[at]?.[1] === "won" || String(deals[at]) === String(result)) return;
  deals[at] = result;
  remember(START + save.key, { name: description.name, deals });
}

/** A best figure is null until there is one. */
export function statisticsOf(key) {
  const deals = dealsOf(key);
  const best = (pick, column) => {
    const values = deals.map((deal) => deal[column]).filter((value) => value != null);
    return values.length ? values.reduce((a, b) => pick(a, b)) : null;
  };
  // The latest deal does not end a streak while it is still being played.
  const decided = deals.at(-1)?.[1] === "playing" ? deals.slice(0, -1) : deals;
  let [streak, bestStreak] = [0, 0];
  for (const [, status] of decided) {
    streak = status === "won" ? streak + 1 : 0;
    bestStreak = Math.max(bestStreak, streak);
  }
  return {
    key,
    name: String(recall(START + key)?.name ?? key),
    played: deals.length,
    won: deals.filter(([, status]) => status === "won").length,
    streak,
    bestStreak,
    bestScore: best(Math.max, 2),
    fewestMoves: best(Math.min, 3),
    bestMs: best(Math.min, 4),
  };
}

/** Those of every game that has been played, the most played first. */
export function allStatistics() {
  const games = keysFrom(START).map((name) => statisticsOf(name.slice(START.length)));
  return games.sort((a, b) => b.played - a.played);
}

export const resetStatistics = (key) => forget(START + key);
