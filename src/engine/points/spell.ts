import samples from '../../../data/sample-spells.json' with { type: 'json' };
import { fold, type Named } from '../../text/names.js';
import { quote, Refusal } from '../../text/refusal.js';
import { type DesignText, givesDesign, packDesign, readDesign, unpackDesign } from './design.js';
import { price } from './price.js';

/** A spell has a level, a packed design, or both. */
export interface Spell extends Named {
  readonly description: string;
  readonly level: number | null;
  readonly design: string | null;
}

export interface SpellText extends DesignText {
  readonly name: string;
  readonly description?: string;
  readonly level?: number;
}

export function readSpell(text: SpellText): Spell {
  const design = givesDesign(text) ? packDesign(readDesign(text)) : null;
  if (design === null && text.level === undefined) {
    throw new Refusal(`${quote(text.name)} needs a level, or a type, range and duration, or both.`);
  }
  return {
    name: text.name,
    key: fold(text.name),
    description: text.description ?? '',
    level: text.level ?? null,
    design,
  };
}

export function sameSpell(a: Spell, b: Spell): boolean {
  return a.key === b.key && a.description === b.description && a.level === b.level && a.design === b.design;
}

export function costOf({ design }: Pick<Spell, 'design'>): number | null {
  return design === null ? null : price(unpackDesign(design)).cost;
}

export const SAMPLE_SPELLS: readonly Spell[] = samples.map(readSpell);
