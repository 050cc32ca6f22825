// Keeps a repeatedly pressed button where it is, because a redraw or a scroll would move it from under the finger.

import type { RefObject } from 'preact';
import { useRef } from 'preact/hooks';

/** A button that is pressed repeatedly, and where it was on the screen at its last press. */
export interface HeldButton {
  readonly button: Element;
  readonly top: number;
}

/** Returns the button that the latest click held, if it matches `selector`, and the click handler that notes it. */
export function useHeldButton(selector: string): [RefObject<HeldButton | undefined>, (event: MouseEvent) => void] {
  const held = useRef<HeldButton | undefined>(undefined);
  function hold({ target }: MouseEvent): void {
    const button = target instanceof Element ? target.closest(selector) : null;
    held.current = button ? { button, top: button.getBoundingClientRect().top } : undefined;
  }
  return [held, hold];
}

/** Returns how far down the screen a button has moved since it was pressed. */
export function driftOf({ button, top }: HeldButton): number {
  return button.getBoundingClientRect().top - top;
}
