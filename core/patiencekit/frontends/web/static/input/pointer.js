// Mouse, pen and touch: a press becomes a tap, a long press or a drag.

const SLACK = { mouse: 5, other: 10 };
const LONG_PRESS_MS = 500;
const DOUBLE_CLICK_MS = 280;

export function listenToPointer(board, hand) {
  const { element } = board;
  const pileOf = (event) => event.target.closest(".pile")?.dataset.pile;
  let press = null;
  let click = null;

  /** Many players double-click a card, and do not mean the one beneath it to move as well. */
  function echoes(id, { pointerType, timeStamp }) {
    const again = click?.id === id && timeStamp - click.timeStamp < DOUBLE_CLICK_MS;
    click = pointerType === "mouse" && !again ? { id, timeStamp } : null;
    return again && !hand.held && board.piles.get(id).view.kind !== "stock";
  }

  element.addEventListener("pointerdown", (event) => {
    if (press || event.button !== 0) return;
    const id = pileOf(event);
    if (!id) return hand.drop();
    const { clientX: x, clientY: y, pointerId, timeStamp } = event;
    press = { id, count: board.countAt(id, x, y), x, y, pointerId, timeStamp, cards: null };
    element.setPointerCapture(pointerId);
  });

  element.addEventListener("pointermove", (event) => {
    if (press?.pointerId !== event.pointerId || hand.picking.active) return;
    const [dx, dy] = [event.clientX - press.x, event.clientY - press.y];
    if (!press.cards && Math.hypot(dx, dy) > (SLACK[event.pointerType] ?? SLACK.other)) {
      const cards = board.top(press.id, press.count);
      if (!cards.length || !cards.every((card) => card.face)) return;
      hand.play.interrupt();
      hand.drop();
      hand.showTargets(press.id, press.count);
      press.cards = cards;
    }
    if (press.cards) board.carry(press.cards, dx, dy);
  });

  function end(event) {
    if (press?.pointerId !== event.pointerId) return;
    const { id, count, cards, x, y, timeStamp } = press;
    const cancelled = event.type === "pointercancel";
    press = null;
    if (!cards) {
      const long = event.timeStamp - timeStamp > LONG_PRESS_MS;
      if (cancelled || echoes(id, event)) return;
      hand.play.whenIdle(() => hand.tap(id, count, long || undefined));
      return;
    }
    const touched = board.touched(cards[0], event.clientX - x, event.clientY - y);
    const target = cancelled ? undefined : hand.aim(id, count, touched);
    hand.drop();
    board.release(cards);
    if (target) hand.play.whenIdle(() => hand.move(id, target, count));
    else board.show();
  }
  element.addEventListener("pointerup", end);
  element.addEventListener("pointercancel", end);
  element.addEventListener("contextmenu", (event) => pileOf(event) && event.preventDefault());

  // A screen reader or a voice command presses a button with no pointer at all.
  element.addEventListener("click", (event) => {
    const id = pileOf(event);
    if (id && event.detail === 0) hand.play.whenIdle(() => hand.tap(id, null, true));
  });
}
