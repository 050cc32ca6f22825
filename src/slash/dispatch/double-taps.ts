// This file recognises the second press of a double tap, for every control and every front end.
import { controlName } from '../../replies/kit/control.js';
import type { Reply } from '../../replies/kit/reply.js';
import { Refusal } from '../../text/refusal.js';
import type { Press } from './request.js';

const DOUBLE_TAP_MS = 2000;

interface FirstPress {
  readonly request: string;
  readonly control: string;
  readonly at: number;
  /**
   * This is true if the press redrew its message. The second tap may then land on a different control in the same
   * place.
   */
  hasRedrawn: boolean;
}

function keyOf(press: Press): string {
  return JSON.stringify([press.seat.user, press.message, controlName(press.id), press.choice, press.values]);
}

export class DoubleTaps {
  /** This map holds the presses of the last two seconds, oldest first. */
  private readonly recent: Map<string, FirstPress> = new Map();

  /** Refuses the second press of a double tap. A typed `press` line has no timestamp, and is never refused. */
  check(press: Press): void {
    const { at, id, seat } = press;
    if (at === undefined) return;
    for (const [key, old] of this.recent) {
      if (Math.abs(at - old.at) < DOUBLE_TAP_MS) break;
      this.recent.delete(key);
    }
    const key = keyOf(press);
    const first = this.recent.get(key);
    // Discord may deliver one press twice, which the game answers with the first result.
    if (first?.request === seat.request) return;
    if (first && Math.abs(at - first.at) < DOUBLE_TAP_MS && (first.control === id || first.hasRedrawn)) {
      throw new Refusal('That was a double tap, so it counted once. To do it a second time, press it again now.');
    }
    this.recent.delete(key);
    this.recent.set(key, { request: seat.request, control: id, at, hasRedrawn: false });
  }

  /** A press that was refused, or that only opened a form, did nothing and may be tried again at once. */
  noteReply(press: Press, reply: Reply): void {
    const key = keyOf(press);
    const first = this.recent.get(key);
    if (first?.request !== press.seat.request) return;
    if (reply.kind !== 'message' || (reply.refused && !reply.repeat)) this.recent.delete(key);
    else first.hasRedrawn = reply.replaces === true;
  }
}
