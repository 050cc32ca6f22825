import type { CharacterView, StatChange, StatName, StatValues } from '../../game/characters/types.js';
import { STAT_LABELS, STAT_NAMES } from '../../game/characters/types.js';
import { LIMITS } from '../../text/limits.js';
import { formatNumber, joined } from '../../text/words.js';
import { escaped } from '../kit/markup.js';
import type { FormField } from '../kit/reply.js';
import { pips } from './totals.js';

export const STAT_MEANINGS: Readonly<Record<StatName, string>> = {
  pedhetl: 'your raw power, the dice that you roll. Most start at 3 to 5.',
  hlakme: 'your intellect, added to your successes. Most start at 3 to 5.',
  will: 'your power points, for priced spells. Only a Magus needs it.',
};

export function statsOf(stats: StatValues): string {
  const given = STAT_NAMES.map((stat) => stats[stat] !== null && `${STAT_LABELS[stat]} ${formatNumber(stats[stat])}`);
  return (
    joined(', ', ...given, (stats.will !== null || stats.magus) && (stats.magus ? 'Magus' : 'not a Magus')) ||
    'no stats yet'
  );
}

export function statChange({ name, was, now }: StatChange): string {
  return name ? `${escaped(name)} ${was ?? 'unset'} → ${now ?? 'unset'}` : 'a secret stat changed';
}

export function magusChange(isMagus: boolean): string {
  return isMagus ? 'now a Magus' : 'no longer a Magus';
}

export function statChanges(was: StatValues, now: StatValues): string {
  const changed = STAT_NAMES.filter((stat) => was[stat] !== now[stat]);
  return joined(
    ', ',
    ...changed.map((stat) => `${STAT_LABELS[stat]} ${was[stat] ?? 'unset'} → ${now[stat]}`),
    was.magus !== now.magus && magusChange(now.magus),
  );
}

export function statField(name: StatName, required: boolean): FormField {
  return {
    name,
    label: STAT_LABELS[name],
    hint: STAT_MEANINGS[name].replace(/^y/, 'Y'),
    placeholder: `From ${LIMITS[name].min} to ${formatNumber(LIMITS[name].max)}`,
    required,
    maxLength: 10,
  };
}

export function statFields(missing: readonly StatName[]): FormField[] {
  // If stats for both rules are missing, either set will do, so none of the fields is required.
  const hasChoice = missing.includes('will') && missing.length > 1;
  return missing.map((name) => statField(name, !hasChoice));
}

/** Shows how much is left, as in "●●●○○ 3 of 5". */
export function gaugeOf(left: number, max: number): string {
  return `${pips(left, max)} ${formatNumber(left)} of ${formatNumber(max)}`;
}

export function reservoirAndPowerGauges({ reservoir, pedhetl, power, will }: CharacterView): string {
  return joined(
    '\n',
    reservoir !== null && pedhetl !== null && `${gaugeOf(reservoir, pedhetl)} ${pedhetl === 1 ? 'die' : 'dice'}`,
    power !== null && will !== null && `${gaugeOf(power, will)} power`,
  );
}
