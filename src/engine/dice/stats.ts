// Names the stats that a test can be rolled on.

import { LIMITS, wholeNumber } from '../../text/limits.js';
import { fold, type Named, noLongerThan, requireVisibleName } from '../../text/names.js';
import { quote, Refusal } from '../../text/refusal.js';

export interface NamedStat {
  readonly name: string;
  readonly dice: number;
}

export const FIVE_STATS: readonly Named[] = ['Bákte', 'Chusétl', 'Hlákme', 'Pedhétl', 'Balétl'].map((name) => ({
  name,
  key: fold(name),
}));

/** Returns the stat with this name. One of the five standard stats gets its standard spelling, however it was typed. */
export function statNamed(typed: string): Named {
  const key = fold(typed);
  return (
    FIVE_STATS.find((stat) => stat.key === key) ?? {
      name: requireVisibleName(noLongerThan('A stat’s name', typed, LIMITS.name)),
      key,
    }
  );
}

/** Returns the character's field for Pedhétl or Hlákme, or undefined for any other stat. */
export function castingStat({ key }: Pick<Named, 'key'>): 'pedhetl' | 'hlakme' | undefined {
  return key === 'pedhetl' || key === 'hlakme' ? key : undefined;
}

/** Reads stats written as "Bákte 4, Chusétl: 3", or one on each line. A stat with 0 dice is one to remove. */
export function readNamedStats(typed: string): NamedStat[] {
  return typed
    .split(/\n|(?<=\d)[,;] ?(?=\D|$)/)
    .filter((part) => part.trim())
    .map((part) => {
      const [, name, dice] = part.trim().match(/^(.*?[^\s:=])[\s:=]+(\S+)$/) ?? [];
      if (!name || !dice)
        throw new Refusal(`${quote(part)} is not a stat and its dice. Write one on each line, as in Bákte 4.`);
      return { name: statNamed(name).name, dice: wholeNumber(quote(name), dice, { ...LIMITS.dice, min: 0 }) };
    });
}
