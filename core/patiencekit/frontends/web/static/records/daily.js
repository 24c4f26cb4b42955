// The daily deal, whose number is the player's date, and the days on which it was played.
//
// It is never picked to be winnable: what a search finds in its time depends on the machine, and
// the deal must be the same for everyone. So the streak counts days played, not days won.

import { forget, recall, remember } from "../shared/storage.js";

/** Such as `20270131`. */
export function dailyDeal(date = new Date()) {
  return String(date.getFullYear() * 10_000 + (date.getMonth() + 1) * 100 + date.getDate());
}

export const isDaily = (session) => session.position.deal === dailyDeal();

/** For each day played, whether a daily deal was won. */
const daysPlayed = () => ({ ...recall("daily") });

function dayBefore(day) {
  const [year, month, date] = [day.slice(0, 4), day.slice(4, 6), day.slice(6)];
  return dailyDeal(new Date(year, month - 1, date - 1));
}

/** A deal that was begun on its day may be won after midnight. */
export function countDay(session) {
  const days = daysPlayed();
  const { deal } = session.position;
  const won = days[deal] || session.view.status === "won";
  if ((isDaily(session) || deal in days) && days[deal] !== won) {
    remember("daily", { ...days, [deal]: won });
  }
}

export function dailyStatistics() {
  const days = daysPlayed();
  const streaks = {};
  for (const day of Object.keys(days).sort()) streaks[day] = (streaks[dayBefore(day)] ?? 0) + 1;
  const today = dailyDeal();
  return {
    played: Object.keys(days).length,
    won: Object.values(days).filter(Boolean).length,
    // Yesterday's streak stands until today is over.
    streak: streaks[today] ?? streaks[dayBefore(today)] ?? 0,
    bestStreak: Math.max(0, ...Object.values(streaks)),
  };
}

export const resetDays = () => forget("daily");
