// The ways in which a game's actions can take a card: what a tap on it or a drag of it may mean.

/** The counter in which the engine keeps how often an action can still be used. */
export const usesCounter = (action) => `${action.name}-left`;

/** Those of `piles` that may stand at `place`. Like picks in a row have no order. */
export function peers(picks, place, piles) {
  const differs = (at) => String(picks[at]) !== String(picks[place]);
  let [first, end] = [place, place + 1];
  while (first > 0 && !differs(first - 1)) first--;
  while (end < picks.length && !differs(end)) end++;
  return piles.slice(first, end);
}

/** `{action, moves}` for each action that can begin with the `depth`th card from a pile's top. */
export function takers(session, id, depth) {
  const taking = ({ name, picks, buried }) =>
    session
      .movesOf(name)
      .filter(({ count, piles }) => count === depth && peers(picks, 0, piles).includes(id))
      .filter(({ piles }) => !buried || piles[0] === id);
  return session.description.actions
    .map((action) => ({ action, moves: taking(action) }))
    .filter(({ moves }) => moves.length);
}

/** The piles that can be picked second, after this one. */
export function seconds({ action, moves }, id) {
  return moves.flatMap(({ piles }) => peers(action.picks, 1, piles)).filter((pile) => pile !== id);
}

const tried = new WeakMap();

/** The pile that an action sends its first card to, if any. Only playing it on a copy tells. */
export async function outlet(session, { moves: [move] }, id) {
  if (!tried.has(move)) tried.set(move, await session.ask("play", { move: move.text }));
  return tried.get(move).events.find(({ type, source }) => type === "moved" && source === id)
    ?.target;
}
