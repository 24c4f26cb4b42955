// Mouse, pen and touch: a press becomes a tap, a long press or a drag.

const SLACK = { mouse: 5, other: 10 };
const LONG_PRESS_MS = 500;
/** From the end of a tap to the start of one that only repeats it. */
const DOUBLE_TAP_MS = 350;

export function listenToPointer(board, hand) {
  const { element } = board;
  const { play } = hand;
  const pileOf = (event) => event.target.closest(".pile")?.dataset.pile;
  let press = null;
  /** The last tap that counted: when it ended, its `target` and that one's `box`, the game `before`. */
  let last = null;

  /** By place and not by pile, since a card that has gone may leave another pile under the finger. */
  function repeats({ clientX: x, clientY: y, timeStamp }) {
    // A new deal replaces the piles, and nothing on it has been tapped yet.
    if (!last?.target.isConnected || timeStamp - last.timeStamp > DOUBLE_TAP_MS) return false;
    const { left, right, top, bottom } = last.box;
    return left <= x && x <= right && top <= y && y <= bottom;
  }

  function tap({ id, count, target, box, first }, long, timeStamp) {
    if (first && !long) {
      // Many players tap twice, and do not mean the next card to be played as well.
      if (board.piles.get(id)?.view.kind !== "stock") return;
      return play.whenIdle(() => hand.turnsOn(id, first.before) && hand.tap(id, count));
    }
    const counted = (last = { target, box, timeStamp });
    play.whenIdle(() => {
      counted.before = play.session.position.game;
      return hand.tap(id, count, long || undefined);
    });
  }

  element.addEventListener("pointerdown", (event) => {
    if (press || event.button !== 0) return;
    if (!repeats(event)) last = null;
    const id = pileOf(event);
    if (!id) return hand.drop();
    const { clientX: x, clientY: y, pointerId, timeStamp, target } = event;
    const [count, box] = [board.countAt(id, x, y), target.getBoundingClientRect()];
    press = { id, count, target, box, x, y, pointerId, timeStamp, first: last, cards: null };
    element.setPointerCapture(pointerId);
  });

  element.addEventListener("pointermove", (event) => {
    if (press?.pointerId !== event.pointerId) return;
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
    if (!press.cards && Math.hypot(dx, dy) > (SLACK[event.pointerType] ?? SLACK.other)) {
      const cards = hand.grasp(press.id, press.count);
      if (!cards.length || !cards.every((card) => card.face)) return;
      play.interrupt();
      hand.drop();
      hand.showTargets(press.id, press.count);
      press.cards = cards;
    }
    if (press.cards) board.carry(press.cards, dx, dy);
  });

  function end(event) {
    if (press?.pointerId !== event.pointerId) return;
    const ended = press;
    const { id, count, cards, x, y, timeStamp } = ended;
    const cancelled = event.type === "pointercancel";
    press = null;
    if (!cards) {
      if (!cancelled) tap(ended, event.timeStamp - timeStamp > LONG_PRESS_MS, event.timeStamp);
      return;
    }
    last = null;
    const touched = board.touched(cards[0], event.clientX - x, event.clientY - y);
    const target = cancelled ? undefined : hand.aim(id, touched);
    hand.drop();
    board.release(cards);
    if (target) play.whenIdle(() => hand.move(id, target, count));
    else board.show();
  }
  element.addEventListener("pointerup", end);
  element.addEventListener("pointercancel", end);
  element.addEventListener("contextmenu", (event) => pileOf(event) && event.preventDefault());

  // A screen reader or a voice command presses a button with no pointer at all.
  element.addEventListener("click", (event) => {
    const id = pileOf(event);
    if (id && event.detail === 0) play.whenIdle(() => hand.tap(id, null, true));
  });
}
