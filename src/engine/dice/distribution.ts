// The exact chance of each total that a sum of dice can make.

import { Refusal } from '../../text/refusal.js';
import type { DiceGroup, DiceSum } from './notation.js';

/** For each total, how many of the equally likely rolls make it. The counts soon outgrow a `number`. */
export type Distribution = ReadonlyMap<number, bigint>;

/** This many additions take about a tenth of a second. They cover 100d6, 12d100 and 20d10kh10. */
const MOST_STEPS = 1_000_000;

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
 * The distribution of the dice that a group keeps. It takes the faces from the first that would be kept to the last, and
 * for each one considers how many of the dice still unplaced show it, so that no roll has to be listed.
 */
function keptDice({ count, faces, multiplier }: DiceGroup, keep: NonNullable<DiceGroup['keep']>): Distribution {
  /** Indexed by how many dice have been given a face so far. */
  let byPlaced: Distribution[] = [new Map([[0, 1n]])];
  for (const face of keep.which === 'highest' ? faces.toReversed() : faces) {
    const next = Array.from({ length: count + 1 }, () => new Map<number, bigint>());
    for (const [placed, totals] of byPlaced.entries()) {
      let choices = 1n;
      for (const [showing, target] of next.slice(placed).entries()) {
        const added = Math.min(showing, Math.max(0, keep.count - placed)) * face * multiplier;
        for (const [total, ways] of totals) addWays(target, total + added, ways * choices);
        // This steps the binomial coefficient on, to the ways of choosing one more die.
        choices = (choices * BigInt(count - placed - showing)) / BigInt(showing + 1);
      }
    }
    byPlaced = next;
  }
  return byPlaced[count] ?? new Map();
}

/** Estimates the work in advance, so that dice with too many outcomes are refused at once. */
function stepsFor({ groups }: DiceSum): number {
  let [steps, totals, width] = [0, 1, 0];
  function add(outcomes: number, spread: number): void {
    steps += totals * outcomes;
    width += spread;
    totals = Math.min(totals * outcomes, width + 1);
  }
  for (const { count, faces, keep, multiplier } of groups) {
    const spread = (faces.at(-1) ?? 0) - (faces[0] ?? 0);
    if (keep) {
      const outcomes = keep.count * spread + 1;
      steps += (faces.length * (count + 1) * (count + 2) * outcomes) / 4;
      add(outcomes, keep.count * spread * Math.abs(multiplier));
    } else {
      const totalsBefore = totals;
      for (let die = 1; die <= count; die++) {
        add(faces.length, spread * Math.abs(multiplier));
        totals = Math.min(totals, totalsBefore * (die * spread + 1));
      }
    }
  }
  // Sorting and holding a total costs about ten additions.
  return steps + totals * 10;
}

/** Returns the distribution of `sum`, with its totals in rising order. */
export function distributionOf(sum: DiceSum): Distribution {
  if (stepsFor(sum) > MOST_STEPS) {
    throw new Refusal('Those dice have too many outcomes to work out exactly. Use fewer dice, or smaller ones.');
  }
  let totals: Distribution = new Map([[sum.constant, 1n]]);
  for (const group of sum.groups) {
    const oneDie = new Map<number, bigint>();
    for (const face of group.faces) addWays(oneDie, face * group.multiplier, 1n);
    const parts = group.keep ? [keptDice(group, group.keep)] : Array.from({ length: group.count }, () => oneDie);
    totals = parts.reduce(sumOfTwo, totals);
  }
  return new Map([...totals].sort(([a], [b]) => a - b));
}
