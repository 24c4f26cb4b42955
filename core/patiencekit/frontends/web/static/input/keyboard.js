// Play by keyboard alone.

export const KEY_HELP = [
  ["Arrows", "Go from pile to pile"],
  ["1 to 9, 0", "Go to that tableau pile"],
  ["Enter", "Pick cards up, or put them down"],
  ["Shift + ↑ ↓", "Hold more cards of the pile, or fewer"],
  ["Space", "Send cards to their best place"],
  ["Esc", "Put them back, or cancel an action or a search"],
  ["A", "Use the game's action, then Enter on each pile that it takes"],
  ["D", "Draw or redeal"],
  ["U, R", "Undo, redo"],
  ["H, W, S", "Hint, can I win?, watch the solution"],
  ["B", "Undo to the last winnable position"],
  ["F, N", "Finish, new deal"],
  ["Space, ← →, Esc", "In a solution: pause or play, step, close"],
];

const COMMANDS = {
  a: "action",
  d: "draw",
  u: "undo",
  r: "redo",
  h: "hint",
  w: "judge",
  s: "watch",
  b: "rewind",
  f: "finish",
  n: "deal",
};

const IN_SOLUTION = {
  " ": "toggle",
  arrowleft: "back",
  u: "back",
  arrowright: "forward",
  r: "forward",
  escape: "close",
};

export function listenToKeys(frame, board, hand, commands) {
  const inSight = () => [...board.piles.values()].filter((pile) => !pile.hit.hidden);

  function neighbour(from, key) {
    const piles = inSight().sort((a, b) => a.box.y - b.box.y || a.box.x - b.box.x);
    const step = key === "ArrowRight" || key === "ArrowDown" ? 1 : -1;
    if (key === "ArrowLeft" || key === "ArrowRight") {
      return piles.at((piles.indexOf(from) + step) % piles.length);
    }
    const distance = ({ box }) => 3 * Math.abs(box.y - from.box.y) + Math.abs(box.x - from.box.x);
    const beyond = piles.filter(({ box }) => (box.y - from.box.y) * step > 0);
    return beyond.sort((a, b) => distance(a) - distance(b))[0];
  }

  /** What a key does on a pile, if anything. */
  function onPile(pile, { key, shiftKey }) {
    const { id } = pile;
    const later = (act) => () => hand.play.whenIdle(act);
    if (shiftKey && (key === "ArrowUp" || key === "ArrowDown")) {
      return later(() => hand.widen(id, key === "ArrowUp" ? 1 : -1));
    }
    if (key.startsWith("Arrow")) return () => neighbour(pile, key)?.hit.focus();
    if (key === "Enter") return later(() => hand.tap(id, null, true));
    if (key !== " ") return null;
    return later(() => {
      const { held } = hand;
      if (held && held.pile !== id) return hand.put(id);
      return hand.send(id, held?.exact ? held.count : null);
    });
  }

  function anywhere({ key, ctrlKey, metaKey, shiftKey, target }) {
    const letter = key.toLowerCase();
    if (ctrlKey || metaKey) {
      return { z: shiftKey ? commands.redo : commands.undo, y: commands.redo }[letter];
    }
    if (key === "Escape") return commands.stop;
    if (/^\d$/.test(key)) return () => board.piles.get(`t${Number(key) || 10}`)?.hit.focus();
    if (key.startsWith("Arrow") && target === frame) {
      return () => board.entry?.focus();
    }
    return commands[COMMANDS[letter]];
  }

  /** The player's game is out of sight behind a solution, so no key may change it. */
  function inSolution(solution, { key, target }) {
    const name = IN_SOLUTION[key.toLowerCase()];
    const pressesButton = key === " " && target.matches("button");
    return name && !pressesButton && (() => solution[name]());
  }

  frame.addEventListener("keydown", (event) => {
    // Only the table's own dialogs count, and not one that the table itself lies in.
    if (event.altKey || event.target.closest("dialog, input")) return;
    const pile = board.piles.get(event.target.dataset?.pile);
    const plain = !event.ctrlKey && !event.metaKey;
    const { solution } = hand.play;
    const act = solution
      ? plain && inSolution(solution, event)
      : (pile && plain && onPile(pile, event)) || anywhere(event);
    if (!act) return;
    // With nothing here to cancel, Escape may close a dialog round the table.
    const passes = event.key === "Escape" && !(solution || hand.held || hand.picking.active);
    if (!passes) event.preventDefault();
    act();
  });

  // The table is one stop for the Tab key: the pile that was last in focus.
  board.element.addEventListener("focusin", ({ target }) => {
    for (const { hit } of board.piles.values()) hit.tabIndex = hit === target ? 0 : -1;
  });
}
