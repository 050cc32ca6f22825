import type { Transactions } from '../transactions.js';
import { passTime } from './clock.js';
import { casterToDismissFor, dismiss } from './dismiss.js';
import { addEffect, removeEffect, suggestEffects } from './effects.js';

export function timeMoves({ reads, writes }: Transactions) {
  return {
    permitDismiss: reads((table, entry: number) => void casterToDismissFor(table, entry)),
    dismiss: writes(dismiss),
    passTime: writes(passTime),
    addEffect: writes(addEffect),
    removeEffect: writes(removeEffect),
    suggestEffects: reads(suggestEffects),
  };
}
