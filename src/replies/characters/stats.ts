import { remaining } from '../../engine/dice/casting.js';
import type { Rules } from '../../engine/rules.js';
import type { CharacterView, StatChange, StatName, StatValues } from '../../game/characters/types.js';
import { FIGURE_NAMES, STAT_LABELS, STAT_NAMES } from '../../game/characters/types.js';
import { formatNumber, joined } from '../../text/words.js';
import type { FormField } from '../kit/forms.js';
import { numberField } from '../kit/forms.js';
import { escaped } from '../kit/markup.js';
import { pips } from './totals.js';

/** Will has no usual range, so the price of a sample spell gives it a scale. */
export const WILL_SCALE = 'The sample spell Fire Dart costs 44.';

export const STAT_HINTS: Readonly<Record<StatName, string>> = {
  pedhetl: 'Dice to roll. Usually 3–5.',
  hlakme: 'Adds to successes. Usually 3–5.',
  will: `A Magus’s power points. ${WILL_SCALE}`,
};

/** Returns the casting stats of the rules that a table plays. */
export function statsPlayed({ dice, points }: Rules): StatName[] {
  return STAT_NAMES.filter((stat) => (stat === 'will' ? points : dice));
}

export function statsOf(stats: StatValues): string {
  const [pedhetl, hlakme, will, health] = FIGURE_NAMES.map(
    (stat) => stats[stat] !== null && `${STAT_LABELS[stat]} ${formatNumber(stats[stat])}`,
  );
  return (
    joined(
      ', ',
      pedhetl,
      hlakme,
      will,
      (stats.will !== null || stats.magus) && (stats.magus ? 'Magus' : 'not a Magus'),
      health,
    ) || 'no stats yet'
  );
}

export function statChange({ name, was, now }: StatChange): string {
  return name ? `${escaped(name)} ${was ?? 'unset'} → ${now ?? 'unset'}` : 'a secret stat changed';
}

export function magusChange(isMagus: boolean): string {
  return isMagus ? 'now a Magus' : 'no longer a Magus';
}

export function statChanges(was: StatValues, now: StatValues): string {
  const changed = FIGURE_NAMES.filter((stat) => was[stat] !== now[stat]);
  return joined(
    ', ',
    ...changed.map((stat) => `${STAT_LABELS[stat]} ${was[stat] ?? 'unset'} → ${now[stat] ?? 'unset'}`),
    was.magus !== now.magus && magusChange(now.magus),
  );
}

export function statField(name: StatName, required: boolean, value?: number | null): FormField {
  return numberField(name, STAT_LABELS[name], { hint: STAT_HINTS[name], required, value: value?.toString() });
}

export function statFields(missing: readonly StatName[]): FormField[] {
  return missing.map((name) => statField(name, true));
}

/** Shows how much is left, as in "●●●○○ 3 of 5". */
export function gaugeOf(left: number, max: number): string {
  return `${pips(left, max)} ${formatNumber(left)} of ${formatNumber(max)}`;
}

export function healthField(value?: number | null): FormField {
  const hint = 'With 0 or none, damage is only counted.';
  return numberField('health', STAT_LABELS.health, { hint, value: value?.toString() });
}

/**
 * Shows a character's damage, as "4 damage", or with health as "health 9 of 12". It is false if there is nothing to
 * show.
 */
export function damageText({ damage, health }: Pick<CharacterView, 'damage' | 'health'>): string | false {
  if (health === null) return damage > 0 && `${formatNumber(damage)} damage`;
  return joined(
    ', ',
    `health ${formatNumber(remaining(health, damage))} of ${formatNumber(health)}`,
    damage >= health && 'down',
  );
}

/** Lists a character's totals: its reservoir, its power and its damage. `isCompact` leaves out the pips for power. */
export function totalsOf(view: CharacterView, isCompact: boolean = false): string[] {
  const { reservoir, pedhetl, power, will } = view;
  return [
    reservoir !== null && pedhetl !== null && `${gaugeOf(reservoir, pedhetl)} ${pedhetl === 1 ? 'die' : 'dice'}`,
    power !== null &&
      will !== null &&
      `${isCompact ? `${formatNumber(power)} of ${formatNumber(will)}` : gaugeOf(power, will)} power`,
    damageText(view),
  ].filter((total) => total !== false);
}

export function statDiceField(stat: string, value?: number): FormField {
  const hint = 'How many dice it has, once. Most start at 3 to 5.';
  return numberField('dice', stat, { hint, required: true, value: value?.toString() });
}
