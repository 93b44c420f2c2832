// Mouse, touch and keyboard listeners for the squares.

const DRAG_PIXELS = 6;
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const squareOf = (element) => element?.dataset.square;

/** Clicks select and move, because assistive technology sends nothing else. Pointer events only drag. */
export function listenToPointer(board, input) {
  const { grid } = board;
  let pointerDown = null;
  let dragged = false;

  grid.addEventListener("click", ({ target }) => dragged || input.press(squareOf(target)));
  grid.addEventListener("pointerdown", (event) => {
    if (event.isPrimary && event.button === 0) [pointerDown, dragged] = [event, false];
  });
  grid.addEventListener("pointermove", (event) => {
    if (pointerDown?.pointerId !== event.pointerId || !event.buttons) return;
    if (!dragged) {
      if (Math.hypot(event.clientX - pointerDown.clientX, event.clientY - pointerDown.clientY) < DRAG_PIXELS)
        return;
      dragged = input.select(squareOf(pointerDown.target));
      if (dragged) grid.setPointerCapture(event.pointerId);
      else pointerDown = null;
    }
    if (dragged && input.route.length) board.drag(input.route[0], event);
  });
  // Chromium treats a quick drag as a fling, and would swallow the next tap to stop it.
  grid.addEventListener("touchmove", (event) => dragged && event.cancelable && event.preventDefault(), {
    passive: false,
  });
  const release = (event) => {
    if (pointerDown?.pointerId !== event.pointerId) return;
    const under = event.type === "pointerup" ? document.elementFromPoint(event.clientX, event.clientY) : null;
    if (dragged) input.drop(squareOf(under));
    pointerDown = null;
    // The click that follows a drag must not select a square.
    setTimeout(() => (dragged = false));
  };
  grid.addEventListener("pointerup", release);
  grid.addEventListener("pointercancel", release);
}

/** The board is a single tab stop, with a roving tabindex. Returns a function that focuses it. */
export function listenToKeys(board, input) {
  const { grid, rows } = board;
  const last = rows[0].length - 1;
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
    else if (event.key === "Enter" || event.key === " ") event.repeat || input.press(squareOf(cursor));
    else return;
    event.preventDefault();
  });
  return (options) => cursor.focus(options);
}
