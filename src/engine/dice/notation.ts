// Reads dice notation such as `2d6+1`, `4d6kh3` or `3d6!`. sum.ts rolls it, and distribution.ts works out the chance of
// each total. Journals store notation as it was typed, so what it means must never change.

import { quote, Refusal } from '../../text/refusal.js';
import { formatNumber } from '../../text/words.js';

export const NOTATION_LIMITS = {
  length: 100,
  dice: 100,
  sides: 10_000,
  total: 1_000_000_000,
  /** One exploding die is rolled again at most this many times. */
  explosions: 10,
  explodingSides: 100,
} as const;

/** Several dice of one kind, such as the `4d6kh3` in `4d6kh3+2`. */
export interface DiceGroup {
  /** The group as it was typed. */
  readonly written: string;
  readonly count: number;
  /** The numbers on one die, in rising order. */
  readonly faces: readonly number[];
  /** True if a die that shows its highest face is rolled again and added. With its extra rolls it is still one die. */
  readonly explodes: boolean;
  /** Set when only the highest or the lowest of the dice are added up. */
  readonly keep?: { readonly which: 'highest' | 'lowest'; readonly count: number };
  /** The group's total is multiplied by this, which is negative for dice that are subtracted. */
  readonly multiplier: number;
}

/** Any notation comes to some groups of dice plus a number. */
export interface DiceSum {
  readonly groups: readonly DiceGroup[];
  readonly constant: number;
}

const DICE = /^(\d*)[dw](\d+|%|f)(!)?(?:(kh|kl|k)(\d*))?/i;
const EXAMPLES = 'Write dice such as 2d6+1, d%, d66, 4dF, 4d6kh3 or 3d6!';

function facesOf(sides: string): number[] {
  if (sides.toLowerCase() === 'f') return [-1, 0, 1];
  const highest = sides === '%' ? 100 : Number(sides);
  if (highest < 1 || highest > NOTATION_LIMITS.sides) {
    throw new Refusal(`A die has from 1 to ${formatNumber(NOTATION_LIMITS.sides)} sides, not ${quote(sides)}.`);
  }
  const faces = Array.from({ length: highest }, (_, index) => index + 1);
  // A d66 is two six-sided dice that are read as tens and units, and a d666 is three.
  if (sides !== '66' && sides !== '666') return faces;
  return faces.filter((face) => String(face).length === sides.length && /^[1-6]+$/.test(String(face)));
}

function groupOf([written, typedCount, sides = '', bang, keepWord, typedKept]: RegExpExecArray): DiceGroup {
  const count = Number(typedCount || 1);
  if (count < 1) throw new Refusal(`${quote(written)} rolls no dice. Roll at least one.`);
  const group = { written, count, faces: facesOf(sides), explodes: bang !== undefined, multiplier: 1 };
  const highest = group.faces.at(-1) ?? 0;
  if (group.explodes && (highest < 2 || highest > NOTATION_LIMITS.explodingSides))
    throw new Refusal(
      `${quote(written)} cannot explode: only a d2 to a d${NOTATION_LIMITS.explodingSides} can. Leave out the exclamation mark.`,
    );
  if (keepWord === undefined) return group;
  const kept = Number(typedKept || 1);
  if (kept < 1 || kept > count)
    throw new Refusal(`${quote(written)} can keep from 1 to ${formatNumber(count)} of its dice.`);
  return { ...group, keep: { which: keepWord.toLowerCase() === 'kl' ? 'lowest' : 'highest', count: kept } };
}

function multiplied({ groups, constant }: DiceSum, factor: number): DiceSum {
  return {
    groups: groups.map((group) => ({ ...group, multiplier: group.multiplier * factor })),
    // Adding zero turns −0 into 0.
    constant: constant * factor + 0,
  };
}

/** A recursive-descent parser, in which multiplication comes before addition unless brackets say otherwise. */
class Parser {
  private rest: string;

  constructor(private readonly notation: string) {
    this.rest = notation.trim();
  }

  whole(): DiceSum {
    const sum = this.sum();
    if (this.rest !== '') throw this.unreadable();
    return sum;
  }

  private sum(): DiceSum {
    const terms: DiceSum[] = [];
    let sign = this.take(/^[-−–+]/)?.[0];
    do {
      terms.push(multiplied(this.product(), sign === undefined || sign === '+' ? 1 : -1));
      sign = this.take(/^[-−–+]/)?.[0];
    } while (sign !== undefined);
    return {
      groups: terms.flatMap(({ groups }) => groups),
      constant: terms.reduce((total, { constant }) => total + constant, 0),
    };
  }

  private product(): DiceSum {
    let product = this.operand();
    while (this.take(/^[*x×]/i)) {
      const factor = this.operand();
      if (product.groups.length > 0 && factor.groups.length > 0) {
        throw new Refusal(`${quote(this.notation)} multiplies dice by dice. Multiply them by a number, as in 2d6*10.`);
      }
      product = factor.groups.length > 0 ? multiplied(factor, product.constant) : multiplied(product, factor.constant);
    }
    return product;
  }

  private operand(): DiceSum {
    const dice = this.take(DICE);
    if (dice) return { groups: [groupOf(dice)], constant: 0 };
    const number = this.take(/^\d+/);
    if (number) return { groups: [], constant: Number(number[0]) };
    if (!this.take(/^\(/)) throw this.unreadable();
    const inner = this.sum();
    if (!this.take(/^\)/)) throw this.unreadable();
    return inner;
  }

  /** Consumes `pattern`, and any spaces after it, if that is what comes next. */
  private take(pattern: RegExp): RegExpExecArray | null {
    const match = pattern.exec(this.rest);
    if (match) this.rest = this.rest.slice(match[0].length).trimStart();
    return match;
  }

  private unreadable(): Refusal {
    const place = this.rest === '' ? 'it ends too soon' : `it goes wrong at ${quote(this.rest)}`;
    return new Refusal(`I cannot read the dice ${quote(this.notation)}: ${place}. ${EXAMPLES}`);
  }
}

/** Returns the most that one of a group's dice can come to. */
export function highestOf({ faces, explodes }: DiceGroup): number {
  return (faces.at(-1) ?? 0) * (explodes ? NOTATION_LIMITS.explosions + 1 : 1);
}

function requireWithinLimits({ groups, constant }: DiceSum): void {
  if (groups.reduce((dice, { count }) => dice + count, 0) > NOTATION_LIMITS.dice) {
    throw new Refusal(`That is more than ${NOTATION_LIMITS.dice} dice. Roll fewer.`);
  }
  const furthestFromZero = groups.reduce(
    (total, group) => total + Math.abs(group.count * highestOf(group) * group.multiplier),
    Math.abs(constant),
  );
  if (furthestFromZero <= NOTATION_LIMITS.total) return;
  throw new Refusal(`That could come to more than ${formatNumber(NOTATION_LIMITS.total)}. Use smaller numbers.`);
}

/** Reads dice notation, or refuses it with the place where it goes wrong. */
export function readNotation(notation: string): DiceSum {
  if (notation.length > NOTATION_LIMITS.length) {
    throw new Refusal(`Dice are written in at most ${NOTATION_LIMITS.length} characters. ${EXAMPLES}`);
  }
  const sum = new Parser(notation).whole();
  if (sum.groups.length === 0) throw new Refusal(`${quote(notation)} has no dice in it. ${EXAMPLES}`);
  requireWithinLimits(sum);
  return sum;
}
