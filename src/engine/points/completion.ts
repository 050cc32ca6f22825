import { unlessRefused } from '../../text/refusal.js';
import { search } from '../../text/search.js';
import { FACTORS, type FactorName } from './factors.js';
import { readTerms, SEPARATOR, spellingsOf, sumOf } from './terms.js';

export interface Completion {
  readonly text: string;
  readonly factor: number;
}

const UNITS: Partial<Record<FactorName, string[]>> = {
  range: ['ft', 'm', 'miles', 'km'],
  duration: ['seconds', 'minutes', 'hours', 'days', 'weeks', 'months', 'years'],
};

/**
 * Suggests ways to finish the term that is being typed. Each suggestion keeps the earlier terms, and is valid as a
 * whole.
 */
export function completeTerms(name: FactorName, typed: string): Completion[] {
  const last = typed.split(SEPARATOR).at(-1)?.trimStart() ?? '';
  const earlier = typed.slice(0, typed.length - last.length).trim();
  const [, amount, unitSoFar = ''] = last.toLowerCase().match(/^([\d.,]+) ?([a-z]*)$/) ?? [];

  const rows = last ? search(spellingsOf(name), last) : FACTORS[name];
  const units = amount ? (UNITS[name] ?? []).filter((unit) => unit.startsWith(unitSoFar)) : [];
  const endings = [last.trim(), ...units.map((unit) => `${amount} ${unit}`), ...rows.map((row) => row.name)];

  return [...new Set(endings.filter(Boolean).map((ending) => ending.toLowerCase()))]
    .map((ending) => `${earlier} ${ending}`.trim())
    .map((text) => ({ text, factor: sumOf(unlessRefused(() => readTerms(name, text)) ?? []) }))
    .filter(({ factor }) => factor > 0);
}
