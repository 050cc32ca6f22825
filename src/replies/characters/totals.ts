// Shows reservoirs, power points and damage, and how an entry changed them.

import { remaining } from '../../engine/dice/casting.js';
import type { DamageGauge, Gauge } from '../../formats/journal/format.js';
import type { Change } from '../../game/journal/types.js';
import type { Slice } from '../../text/slices.js';
import { formatNumber, joined } from '../../text/words.js';

const MOST_PIPS = 10;

/** Draws one pip for each die. Larger amounts are scaled down, and look full or empty only when they really are. */
export function pips(left: number, max: number): string {
  const width = Math.min(max, MOST_PIPS);
  const rounded = Math.min(width - 1, Math.max(1, Math.round((left / max) * width)));
  const filled = left === 0 ? 0 : left === max ? width : rounded;
  return '●'.repeat(filled) + '○'.repeat(width - filled);
}

export function gaugeChangeText({ before, after, max }: Gauge): string {
  return `${before} → ${after} of ${formatNumber(max)}`;
}

/** Shows a change in damage as health left, unless the character has no health or was down both before and after. */
function damageChangeText({ before, after, max }: DamageGauge): string {
  const isDown = max !== undefined && after >= max;
  const change =
    max === undefined || (isDown && before >= max)
      ? `damage ${formatNumber(before)} → ${formatNumber(after)}`
      : `health ${gaugeChangeText({ before: remaining(max, before), after: remaining(max, after), max })}`;
  return joined(', ', change, isDown && 'down');
}

export function changeText({ reservoir, power, damage }: Change): string {
  const one = (name: string, gauge?: Gauge): string =>
    gauge && gauge.before !== gauge.after ? `${name} ${gaugeChangeText(gauge)}` : '';
  return joined(', ', one('reservoir', reservoir), one('power', power), damage && damageChangeText(damage));
}

/** Leaves out changes that moved no total, such as the undo of a cast that rolled no sixes. */
export function onlyRealChanges(changes: Slice<Change>): Slice<Change> {
  const items = changes.items.filter((change) => changeText(change) !== '');
  return { ...changes, items, total: changes.total - (changes.items.length - items.length) };
}
