import samples from '../../../data/sample-spells.json' with { type: 'json' };
import { fold, legible, type Named } from '../../text/names.js';
import { quote, Refusal } from '../../text/refusal.js';
import { count, joined } from '../../text/words.js';
import { type DesignText, givesDesign, packDesign, readDesign, unpackDesign, writeDesign } from './design.js';
import { INSTANTANEOUS, type Row, rowWorth } from './factors.js';
import { price } from './price.js';

/** A spell has a level, a packed design, or both. */
export interface Spell extends Named {
  readonly description: string;
  readonly level: number | null;
  readonly design: string | null;
  /** Kept from players. Left out where nobody has said, and then a spell that it replaces stays as it was. */
  readonly hidden?: boolean;
}

export interface SpellText extends DesignText {
  readonly name: string;
  readonly description?: string;
  readonly level?: number;
  readonly hidden?: boolean;
}

/** Reads a spell. With a `base`, whatever the text leaves out stays as it is there. */
export function readSpell(text: SpellText, base?: Spell): Spell {
  const from = base?.design ? unpackDesign(base.design) : undefined;
  const design = from || givesDesign(text) ? packDesign(readDesign(text, from)) : null;
  const level = text.level ?? base?.level ?? null;
  if (design === null && level === null) {
    throw new Refusal(`${quote(text.name)} needs a level, or a type, range and duration, or both.`);
  }
  return {
    name: text.name === base?.name ? text.name : legible(text.name),
    key: fold(text.name),
    description: text.description ?? base?.description ?? '',
    level,
    design,
    hidden: text.hidden ?? base?.hidden,
  };
}

export function writeSpell({ name, level, design, description, hidden }: Spell): SpellText {
  return { name, level: level ?? undefined, ...(design && writeDesign(unpackDesign(design))), hidden, description };
}

export function sameSpell(a: Spell, b: Spell): boolean {
  const isAsHidden = (a.hidden ?? b.hidden) === (b.hidden ?? a.hidden);
  return (
    a.key === b.key && a.description === b.description && a.level === b.level && a.design === b.design && isAsHidden
  );
}

export function costOf({ design }: Pick<Spell, 'design'>): number | null {
  return design === null ? null : price(unpackDesign(design)).cost;
}

/** Its duration's row, unless it has none or is instantaneous. Every row but Permanent has a `size` in seconds. */
export function durationOf({ design }: Pick<Spell, 'design'>): Row | undefined {
  const [term] = design === null ? [] : unpackDesign(design).duration;
  return term && term.factor !== INSTANTANEOUS.factor ? rowWorth('duration', term.factor) : undefined;
}

/** "level 3 · 44 points". */
export function spellFigures(spell: Pick<Spell, 'design' | 'level'>): string {
  const cost = costOf(spell);
  return joined(' · ', spell.level !== null && `level ${spell.level}`, cost !== null && count(cost, 'point'));
}

export const SAMPLE_SPELLS: readonly Spell[] = samples.map((sample) => readSpell(sample));
