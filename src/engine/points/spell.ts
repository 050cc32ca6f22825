import samples from '../../../data/sample-spells.json' with { type: 'json' };
import { LIMITS, requireWithin } from '../../text/limits.js';
import { fold, type Named, requireVisibleName } from '../../text/names.js';
import { quote, Refusal } from '../../text/refusal.js';
import { count, joined } from '../../text/words.js';
import { type DesignText, hasDesignOptions, packDesign, readDesign, unpackDesign, writeDesign } from './design.js';
import { INSTANTANEOUS, type Row, rowWithFactor } from './factors.js';
import { price } from './price.js';

/** A spell has a level, a packed design, or both. */
export interface Spell extends Named {
  readonly description: string;
  readonly level: number | null;
  readonly design: string | null;
  /** The spell's damage dice. This is 0 for a priced spell, whose design holds them. */
  readonly damage: number;
  /**
   * True if the spell is kept from players. If it is left out, a spell that this one replaces stays as hidden as it
   * was.
   */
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
  const damage = requireWithin('damage', text.damage ?? from?.damage ?? base?.damage ?? 0, LIMITS.damage);
  const design = from || hasDesignOptions(text) ? packDesign(readDesign({ ...text, damage }, from)) : null;
  const level = text.level ?? base?.level ?? null;
  if (design === null && level === null) {
    throw new Refusal(`${quote(text.name)} needs a level, or a type, range and duration, or both.`);
  }
  return {
    name: text.name === base?.name ? text.name : requireVisibleName(text.name),
    key: fold(text.name),
    description: text.description ?? base?.description ?? '',
    level,
    design,
    damage: design === null ? damage : 0,
    hidden: text.hidden ?? base?.hidden,
  };
}

export function writeSpell({ name, level, design, damage, description, hidden }: Spell): SpellText {
  const figures = design ? writeDesign(unpackDesign(design)) : { damage: damage || undefined };
  return { name, level: level ?? undefined, ...figures, hidden, description };
}

export function sameSpell(a: Spell, b: Spell): boolean {
  const isAsHidden = (a.hidden ?? b.hidden) === (b.hidden ?? a.hidden);
  return (
    isAsHidden && (['key', 'description', 'level', 'design', 'damage'] as const).every((part) => a[part] === b[part])
  );
}

export function costOf({ design }: Pick<Spell, 'design'>): number | null {
  return design === null ? null : price(unpackDesign(design)).cost;
}

/** True if a player may add the spell to their own list without a GM, because it has only a level and is not hidden. */
export function needsNoApproval({ design, hidden }: Pick<Spell, 'design'> & { hidden?: boolean | 0 | 1 }): boolean {
  return design === null && !hidden;
}

/**
 * Returns a spell's row in the duration table, or undefined if it has none or is instantaneous. Every row but Permanent
 * has a `size` in seconds.
 */
export function durationOf({ design }: Pick<Spell, 'design'>): Row | undefined {
  const [term] = design === null ? [] : unpackDesign(design).duration;
  return term && term.factor !== INSTANTANEOUS.factor ? rowWithFactor('duration', term.factor) : undefined;
}

/** Returns a spell's level and price as text, such as "level 3 · 44 points". */
export function spellFigures(spell: Pick<Spell, 'design' | 'level'>): string {
  const cost = costOf(spell);
  return joined(' · ', spell.level !== null && `level ${spell.level}`, cost !== null && count(cost, 'point'));
}

export const SAMPLE_SPELLS: readonly Spell[] = samples.map((sample) => readSpell(sample));
