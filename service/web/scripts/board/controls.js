// Mouse, touch and keyboard on the squares.

const DRAG_PIXELS = 6;
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const squareOf = (element) => element?.dataset.square;

/** Clicks do the choosing, as assistive technology sends nothing else; pointer events only drag. */
export function listenToPointer(board, hand) {
  const { grid } = board;
  let grip = null;
  let dragged = false;

  grid.addEventListener("click", ({ target }) => dragged || hand.press(squareOf(target)));
  grid.addEventListener("pointerdown", (event) => {
    if (event.isPrimary && event.button === 0) [grip, dragged] = [event, false];
  });
  grid.addEventListener("pointermove", (event) => {
    if (grip?.pointerId !== event.pointerId || !event.buttons) return;
    if (!dragged) {
      if (Math.hypot(event.clientX - grip.clientX, event.clientY - grip.clientY) < DRAG_PIXELS) return;
      dragged = hand.pickUp(squareOf(grip.target));
      if (dragged) grid.setPointerCapture(event.pointerId);
      else grip = null;
    }
    if (dragged && hand.route.length) board.hold(hand.route[0], event);
  });
  // Even where nothing may scroll, Chromium takes a quick drag for a fling, and spends the next tap on stopping it.
  grid.addEventListener("touchmove", (event) => dragged && event.cancelable && event.preventDefault(), { passive: false });
  const release = (event) => {
    if (grip?.pointerId !== event.pointerId) return;
    const under = event.type === "pointerup" ? document.elementFromPoint(event.clientX, event.clientY) : null;
    if (dragged) hand.drop(squareOf(under));
    grip = null;
    // The click that follows a drag is not a choice.
    setTimeout(() => (dragged = false));
  };
  grid.addEventListener("pointerup", release);
  grid.addEventListener("pointercancel", release);
}

/** The board is one stop for Tab. Returns a function that puts the focus on it. */
export function listenToKeys(board, hand) {
  const { grid, rows } = board;
  const last = rows.length - 1;
  let cursor = rows[rows.length / 2 + 1].find(squareOf);
  cursor.tabIndex = 0;

  grid.addEventListener("focusin", ({ target }) => {
    cursor.tabIndex = -1;
    cursor = target;
    cursor.tabIndex = 0;
  });
  grid.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const y = rows.findIndex((cells) => cells.includes(cursor));
    const x = rows[y].indexOf(cursor);
    const step = { ...STEPS, Home: [-x, 0], End: [last - x, 0] }[event.key];
    if (step) rows[y + step[1]]?.[x + step[0]]?.focus();
    else if (event.key === "Enter" || event.key === " ") event.repeat || hand.press(squareOf(cursor));
    else return;
    event.preventDefault();
  });
  return (options) => cursor.focus(options);
}
