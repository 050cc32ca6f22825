import type { Transactions } from '../transactions.js';
import { passTime } from './clock.js';
import { dismiss } from './dismiss.js';
import { addEffect, removeEffect, suggestEffects } from './effects.js';

export function timeMoves({ reads, writes }: Transactions) {
  return {
    dismiss: writes(dismiss),
    passTime: writes(passTime),
    addEffect: writes(addEffect),
    removeEffect: writes(removeEffect),
    suggestEffects: reads(suggestEffects),
  };
}
