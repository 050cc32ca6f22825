// The exact chance of each total that a sum of dice can make.

import { Refusal } from '../../text/refusal.js';
import type { DiceGroup, DiceSum } from './notation.js';
import { highestOf, NOTATION_LIMITS } from './notation.js';
import { binomial } from './odds.js';

/** For each total, how many of the equally likely rolls make it. The counts soon outgrow a `number`. */
export type Distribution = ReadonlyMap<number, bigint>;

/** This many additions take about a tenth of a second. They cover 100d100, 30d6! and 20d10kh10. */
const MOST_STEPS = 1_000_000;

/** The consecutive values `from` to `to` of one die, each of which comes up in the same number of `ways`. */
interface Run {
  readonly from: number;
  readonly to: number;
  readonly ways: bigint;
}

/** Lists what one of a group's dice can come to, in rising order. An ordinary die is a single run. */
function runsOf({ faces, explodes }: DiceGroup): Run[] {
  const [highest, most] = [faces.at(-1) ?? 0, explodes ? NOTATION_LIMITS.explosions : 0];
  const runs: Run[] = [];
  for (let explosions = 0; explosions <= most; explosions++) {
    // Each value stands for all the rolls that could have followed it, had the die gone on exploding.
    const ways = BigInt(faces.length) ** BigInt(most - explosions);
    for (const face of explosions < most ? faces.slice(0, -1) : faces) {
      const [value, last] = [explosions * highest + face, runs.at(-1)];
      if (last?.to === value - 1 && last.ways === ways) runs[runs.length - 1] = { ...last, to: value };
      else runs.push({ from: value, to: value, ways });
    }
  }
  return runs;
}

function valuesOf(group: DiceGroup): { value: number; ways: bigint }[] {
  return runsOf(group).flatMap(({ from, to, ways }) =>
    Array.from({ length: to - from + 1 }, (_, index) => ({ value: from + index, ways })),
  );
}

function addWays(ways: Map<number, bigint>, total: number, more: bigint): void {
  ways.set(total, (ways.get(total) ?? 0n) + more);
}

function sumOfTwo(first: Distribution, second: Distribution): Distribution {
  const sum = new Map<number, bigint>();
  for (const [firstTotal, firstWays] of first) {
    for (const [secondTotal, secondWays] of second) addWays(sum, firstTotal + secondTotal, firstWays * secondWays);
  }
  return sum;
}

/**
 * The distribution of a group that keeps all its dice. Running totals let each new die be added a whole run at a time.
 */
function allDice(group: DiceGroup): Distribution {
  const [runs, lowest] = [runsOf(group), group.faces[0] ?? 0];
  let counts = [1n];
  for (let die = 0; die < group.count; die++) {
    const below = [0n];
    for (const ways of counts) below.push((below.at(-1) ?? 0n) + ways);
    const waysBelow = (index: number): bigint => below[Math.max(0, Math.min(index, below.length - 1))] ?? 0n;
    counts = Array.from({ length: counts.length + highestOf(group) - lowest }, (_, index) =>
      runs.reduce(
        (sum, { from, to, ways }) =>
          sum + ways * (waysBelow(index + lowest - from + 1) - waysBelow(index + lowest - to)),
        0n,
      ),
    );
  }
  const totals = new Map<number, bigint>();
  for (const [index, ways] of counts.entries())
    if (ways > 0n) addWays(totals, (index + lowest * group.count) * group.multiplier, ways);
  return totals;
}

/**
 * The distribution of the dice that a group keeps. It takes the faces from the first that would be kept to the last,
 * and for each one considers how many of the dice still unplaced show it, so that no roll has to be listed.
 */
function keptDice(group: DiceGroup, keep: NonNullable<DiceGroup['keep']>): Distribution {
  const { count, multiplier } = group;
  const values = valuesOf(group);
  /** Indexed by how many dice have been given a face so far. */
  let byPlaced: Distribution[] = [new Map([[0, 1n]])];
  for (const { value, ways: waysOfValue } of keep.which === 'highest' ? values.toReversed() : values) {
    const next = Array.from({ length: count + 1 }, () => new Map<number, bigint>());
    for (const [placed, totals] of byPlaced.entries()) {
      let choices = 1n;
      for (const [showing, target] of next.slice(placed).entries()) {
        const added = Math.min(showing, Math.max(0, keep.count - placed)) * value * multiplier;
        for (const [total, ways] of totals) addWays(target, total + added, ways * choices);
        // This steps the binomial coefficient on, to the ways of choosing one more die.
        choices = (choices * waysOfValue * BigInt(count - placed - showing)) / BigInt(showing + 1);
      }
    }
    byPlaced = next;
  }
  return byPlaced[count] ?? new Map();
}

/** Estimates the work in advance, so that dice with too many outcomes are refused at once. */
function stepsFor({ groups }: DiceSum): number {
  let [steps, totals, width] = [0, 1, 0];
  for (const group of groups) {
    const { count, faces, keep, multiplier } = group;
    const spread = highestOf(group) - (faces[0] ?? 0);
    const outcomes = (keep?.count ?? count) * spread + 1;
    steps += keep
      ? ((spread + 1) * (count + 1) * (count + 2) * outcomes) / 4
      : ((count + 1) * outcomes * runsOf(group).length) / 2;
    steps += totals * outcomes;
    width += (outcomes - 1) * Math.abs(multiplier);
    totals = Math.min(totals * outcomes, width + 1);
  }
  // Sorting and holding a total costs about ten additions.
  return steps + totals * 10;
}

/** Returns the distribution of `sum`, with its totals in rising order. */
export function distributionOf(sum: DiceSum): Distribution {
  if (stepsFor(sum) > MOST_STEPS) {
    throw new Refusal('Those dice have too many outcomes to work out exactly. Use fewer dice, or smaller ones.');
  }
  const parts = sum.groups.map((group) => (group.keep ? keptDice(group, group.keep) : allDice(group)));
  const totals = parts.reduce(sumOfTwo, new Map([[sum.constant, 1n]]));
  return new Map([...totals].sort(([a], [b]) => a - b));
}

/**
 * Returns `part / whole` as a number, although either may be too large for one. It is 0 or 1 only when that is exact.
 */
function ratio(part: bigint, whole: bigint): number {
  const scale = 2n ** 52n;
  return part > 0n ? Math.max(1, Number((part * scale) / whole)) / Number(scale) : 0;
}

export function chanceOfAtLeast(sum: DiceSum, total: number): number {
  let [enough, all] = [0n, 0n];
  for (const [each, ways] of distributionOf(sum)) {
    all += ways;
    if (each >= total) enough += ways;
  }
  return ratio(enough, all);
}

/**
 * Returns the mean total of the dice that a group keeps. Each step up from one value to the next adds to the total once
 * for every kept die that reaches the higher value, and the number of dice that reach it is binomial.
 */
function meanOf(group: DiceGroup): number {
  const { count, keep = { which: 'highest', count } } = group;
  const values = valuesOf(group);
  const all = values.reduce((sum, { ways }) => sum + ways, 0n);
  const keptOf = (reaching: number): number =>
    keep.which === 'highest' ? Math.min(keep.count, reaching) : Math.max(0, keep.count - (count - reaching));
  let [mean, previous, atLeast] = [0, 0, all];
  for (const { value, ways } of values) {
    const chance = ratio(atLeast, all);
    // The binomial is taken of the rarer event, because it cannot start from a chance near 1.
    const chances = chance > 0.5 ? binomial(count, 1 - chance).reverse() : binomial(count, chance);
    mean += (value - previous) * chances.reduce((sum, each, reaching) => sum + each * keptOf(reaching), 0);
    [previous, atLeast] = [value, atLeast - ways];
  }
  return mean;
}

/** Returns the lowest, highest and mean total. It needs no distribution, so it is quick for any dice. */
export function rangeOf({ groups, constant }: DiceSum): { lowest: number; highest: number; mean: number } {
  const range = { lowest: constant, highest: constant, mean: constant };
  for (const group of groups) {
    const { count, keep, faces, multiplier } = group;
    const ends = [faces[0] ?? 0, highestOf(group)].map((value) => value * (keep?.count ?? count) * multiplier);
    range.lowest += Math.min(...ends);
    range.highest += Math.max(...ends);
    range.mean += meanOf(group) * multiplier;
  }
  return range;
}
