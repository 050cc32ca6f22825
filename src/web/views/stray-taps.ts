// This file ignores taps that land on a control that has only just appeared. A reply redraws and scrolls the chat
// within milliseconds, so the second half of a double tap could press something that the player has not seen.

/** Nobody reads a new control and taps it on purpose in less time than this. */
const JUST_APPEARED_MS = 500;
/** The two halves of a double tap land within about a fingertip of each other. */
const SAME_PLACE_PX = 30;

interface LastTap {
  readonly x: number;
  readonly y: number;
  readonly control: Element | null;
  /** This is the time of the tap, or of the redraw that it caused. */
  settledAt: number;
}

let last: LastTap | undefined;

function ignoreIfStray(event: MouseEvent): void {
  // A click that the keyboard or a script made has no place on the screen.
  if (event.detail === 0 || !(event.target instanceof Element)) return;
  const tap = { x: event.clientX, y: event.clientY, control: event.target.closest('button, a'), settledAt: Date.now() };
  const isStray =
    last &&
    tap.control !== null &&
    tap.control !== last.control &&
    tap.settledAt - last.settledAt < JUST_APPEARED_MS &&
    Math.hypot(tap.x - last.x, tap.y - last.y) < SAME_PLACE_PX;
  if (isStray) {
    event.preventDefault();
    event.stopPropagation();
  } else {
    last = tap;
  }
}

export function ignoreStrayTaps(): void {
  document.addEventListener('click', ignoreIfStray, { capture: true });
}

/**
 * Restarts the wait for stray taps, because on a slow phone the controls may change long after the tap that changed
 * them.
 */
export function noteRedraw(): void {
  if (last) last.settledAt = Date.now();
}
