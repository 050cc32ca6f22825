import samples from '../../../data/sample-spells.json' with { type: 'json' };
import { LIMITS, requireWithin } from '../../text/limits.js';
import { fold, type Named, requireVisibleName } from '../../text/names.js';
import { quote, Refusal } from '../../text/refusal.js';
import { count, joined } from '../../text/words.js';
import type { Rules } from '../rules.js';
import { durationInWords, FOREVER, readDuration } from '../time.js';
import { type DesignText, hasDesignOptions, packDesign, readDesign, unpackDesign, writeDesign } from './design.js';
import { FACTOR_NAMES, PERMANENT, rowWithFactor } from './factors.js';
import { price } from './price.js';
import { readTerms, type Term } from './terms.js';

/** A spell has a level, a packed design, or both. */
export interface Spell extends Named {
  readonly description: string;
  readonly level: number | null;
  readonly design: string | null;
  /** The spell's damage dice. This is 0 for a priced spell, whose design holds them. */
  readonly damage: number;
  /** The seconds that the spell lasts. This is 0 if it is instantaneous, or has a design that holds its duration. */
  readonly lasts: number;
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

/** Refuses a new spell that has no figures at all, and asks only for those that the table plays by. */
export function requireFigures({ name, level, type, range }: SpellText, { dice, points }: Rules): void {
  if ((level ?? type ?? range) !== undefined) return;
  throw new Refusal(
    `${quote(name)} needs ${joined(', or ', dice && 'a level', points && 'a type, range and duration')}.`,
  );
}

/** Reads a spell. With a `base`, whatever the text leaves out stays as it is there. */
export function readSpell(text: SpellText, base?: Spell): Spell {
  const from = base?.design ? unpackDesign(base.design) : undefined;
  const damage = requireWithin('damage', text.damage ?? from?.damage ?? base?.damage ?? 0, LIMITS.damage);
  const level = text.level ?? base?.level ?? null;
  const duration = text.duration ?? (base?.lasts ? durationInWords(base.lasts) : undefined);
  // A duration alone does not make a design, since a spell with only a level may have one too.
  const isPriced = from || hasDesignOptions(level === null ? text : { ...text, duration: undefined });
  const design = isPriced ? packDesign(readDesign({ ...text, duration, damage }, from)) : null;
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
    lasts: design === null && duration ? readDuration(duration) : 0,
    hidden: text.hidden ?? base?.hidden,
  };
}

/**
 * Lists the typed ranges and durations that were rounded up to a row of the price table. It reads `text` again, because
 * the spell's packed design keeps only the rounded rows.
 */
export function termsRoundedUp(text: DesignText, spell: Spell): Term[] {
  if (spell.design === null) return [];
  return FACTOR_NAMES.flatMap((name) => readTerms(name, text[name] ?? '')).filter(({ roundedFrom }) => roundedFrom);
}

export function writeSpell({ name, level, design, damage, lasts, description, hidden }: Spell): SpellText {
  const figures = design
    ? writeDesign(unpackDesign(design))
    : { duration: lasts > 0 ? durationInWords(lasts) : undefined, damage: damage || undefined };
  return { name, level: level ?? undefined, ...figures, hidden, description };
}

export function sameSpell(a: Spell, b: Spell): boolean {
  const isAsHidden = (a.hidden ?? b.hidden) === (b.hidden ?? a.hidden);
  return (
    isAsHidden &&
    (['key', 'description', 'level', 'design', 'damage', 'lasts'] as const).every((part) => a[part] === b[part])
  );
}

export function costOf({ design }: Pick<Spell, 'design'>): number | null {
  return design === null ? null : price(unpackDesign(design)).cost;
}

/**
 * Returns a spell without the level or the price that the table's rules ignore. A spell that loses its price keeps the
 * damage and the duration of its design.
 */
export function spellAsPlayed<T extends Pick<Spell, 'level' | 'design'>>(spell: T, rules: Rules): T {
  const { level, design } = spell;
  if (!rules.dice && level !== null) return { ...spell, level: null };
  if (rules.points || design === null) return spell;
  return {
    ...spell,
    design: null,
    damage: damageDiceOf({ design, damage: 0 }),
    lasts: durationOf({ design, lasts: 0 }),
  };
}

/** True if nobody can cast the spell, because it has no price and the table plays only the points rule. */
export function lacksPrice({ design }: Pick<Spell, 'design'>, rules: Rules): boolean {
  return !rules.dice && design === null;
}

/** True if a character cannot cast the spell until a GM has approved its learning it. */
export function mustBeLearned({ design }: Pick<Spell, 'design'>, rules: Rules): boolean {
  return rules.learning || (rules.points && design !== null);
}

/** True if a player may add the spell to their own list without a GM. */
export function needsNoApproval(spell: Pick<Spell, 'design'> & { hidden?: boolean | 0 | 1 }, rules: Rules): boolean {
  return !mustBeLearned(spell, rules) && !spell.hidden;
}

export function damageDiceOf({ design, damage }: Pick<Spell, 'design' | 'damage'>): number {
  return design === null ? damage : unpackDesign(design).damage;
}

/** Returns the seconds that a spell lasts, which is 0 for an instantaneous one. */
export function durationOf({ design, lasts }: Pick<Spell, 'design' | 'lasts'>): number {
  const [term] = design === null ? [] : unpackDesign(design).duration;
  if (!term) return lasts;
  return term.factor === PERMANENT.factor ? FOREVER : (rowWithFactor('duration', term.factor).size ?? 0);
}

/** Returns a spell's level and price as text, such as "level 3 · 44 points". */
export function spellFigures(spell: Pick<Spell, 'design' | 'level'>): string {
  const cost = costOf(spell);
  return joined(' · ', spell.level !== null && `level ${spell.level}`, cost !== null && count(cost, 'point'));
}

export const SAMPLE_SPELLS: readonly Spell[] = samples.map((sample) => readSpell(sample));
