import fc from 'fast-check';
import { expect, it } from 'vitest';
import { chanceOfAtLeast, distributionOf, rangeOf } from '../../src/engine/dice/distribution.js';
import { readNotation } from '../../src/engine/dice/notation.js';
import { groupsOf, rollSum } from '../../src/engine/dice/sum.js';

const waysOf = (notation) => [...distributionOf(readNotation(notation))].map(([total, ways]) => [total, Number(ways)]);
const upTo = (highest) => Array.from({ length: highest }, (_, index) => index + 1);
const everyChoice = (lists) =>
  lists.reduce((sofar, list) => sofar.flatMap((chosen) => list.map((item) => [...chosen, item])), [[]]);
const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

it('gives the same distribution as listing every roll', () => {
  const term = fc.record({
    count: fc.integer({ min: 1, max: 3 }),
    sides: fc.constantFrom(1, 2, 3, 5, 'F'),
    keep: fc.constantFrom('', 'kh', 'kl'),
    dropped: fc.nat(2),
    times: fc.constantFrom(0, 1, 1, 2, 10),
    sign: fc.constantFrom('+', '-'),
  });
  fc.assert(
    fc.property(fc.array(term, { minLength: 1, maxLength: 2 }), fc.nat(9), (terms, constant) => {
      const kept = ({ count, dropped, keep }) => (keep ? Math.max(1, count - dropped) : count);
      const written = terms.map((t) => `${t.sign} ${t.count}d${t.sides}${t.keep && t.keep + kept(t)} * ${t.times}`);
      const totalsOfTerms = terms.map((t) =>
        everyChoice(Array(t.count).fill(t.sides === 'F' ? [-1, 0, 1] : upTo(t.sides))).map((dice) => {
          const inOrder = dice.toSorted((a, b) => (t.keep === 'kl' ? a - b : b - a));
          return sum(inOrder.slice(0, kept(t))) * t.times * (t.sign === '-' ? -1 : 1);
        }),
      );
      const counts = new Map();
      for (const total of everyChoice([[constant], ...totalsOfTerms]).map(sum))
        counts.set(total, (counts.get(total) ?? 0) + 1);
      expect(waysOf(`${constant} ${written.join(' ')}`)).toEqual([...counts].sort(([a], [b]) => a - b));
    }),
    { numRuns: 300 },
  );
});

it.each([
  ['d%', '1d100'],
  ['2W6', 'd6+d6'],
  ['D66', 'd6*10 + d6'],
  ['d666', '100 x d6 + d6 × 10 + d6'],
  ['4df', '4d3 − 8'],
  ['2d20k', '2d20kh1'],
  ['(2d6+1)*3', '3*2d6+3'],
  ['-(d4-1)', 'd4-4'],
])('reads %s as %s', (notation, same) => expect(waysOf(notation)).toEqual(waysOf(same)));

it('counts the well-known figures for four dice with the lowest dropped', () => {
  expect(waysOf('4d6kh3').map(([, ways]) => ways)).toEqual([
    1, 4, 10, 21, 38, 62, 91, 122, 148, 167, 172, 160, 131, 94, 54, 21,
  ]);
});

it.each([
  ['100d6', 6n ** 100n],
  ['12d100', 100n ** 12n],
  ['20d10kh10', 10n ** 20n],
  ['d10000', 10_000n],
])('stays exact for %s', (notation, rolls) => {
  expect([...distributionOf(readNotation(notation)).values()].reduce((a, b) => a + b)).toBe(rolls);
});

it.each([
  ['2d6+', /ends too soon/],
  ['2d6 + Str', /goes wrong at “Str”/],
  ['2d6r1', /goes wrong at “r1”/],
  ['2d6 3', /goes wrong at “3”/],
  ['(d6', /ends too soon/],
  ['7', /no dice/],
  ['0d6', /rolls no dice/],
  ['d0', /from 1 to 10,000 sides/],
  ['d10001', /from 1 to 10,000 sides/],
  ['2d6kh3', /keep from 1 to 2/],
  ['d6*d6', /multiplies dice by dice/],
  ['101d6', /more than 100 dice/],
  ['99999999999999999999d6', /more than 100 dice/],
  ['d6*1000000000', /more than 1,000,000,000/],
  [`${'d6+'.repeat(40)}1`, /at most 100 characters/],
  ['100d10000', /too many outcomes/],
  ['100d100kh50', /too many outcomes/],
  ['d1000*100000+d1000*1000+d1000', /too many outcomes/],
])('refuses %s', (notation, cause) => expect(() => waysOf(notation)).toThrow(cause));

it('weighs exploding dice as their rolls fall, up to the cap', () => {
  const oneD2 = [...upTo(11).map((rolls) => [2 * rolls - 1, 2 ** (11 - rolls)]), [22, 1]];
  expect(waysOf('d2!')).toEqual(oneD2);
  for (const [notation, combine] of [
    ['2d2!', sum],
    ['2d2!kh1', (dice) => Math.max(...dice)],
    ['2d2!kl1', (dice) => Math.min(...dice)],
  ]) {
    const counts = new Map();
    for (const [[a, waysOfA], [b, waysOfB]] of everyChoice([oneD2, oneD2]))
      counts.set(combine([a, b]), (counts.get(combine([a, b])) ?? 0) + waysOfA * waysOfB);
    expect(waysOf(notation)).toEqual([...counts].sort(([a], [b]) => a - b));
  }
});

it.each(['2d6+1', 'd20', '4d6kh3', '2d20kl1', 'd%', 'd66', '4dF', 'd8 + d6 - 1', '3d6!', '3d4!kl2', '10 - 2d4*3'])(
  'rolls %s as its distribution says, and gives its range and mean',
  (notation) => {
    const ways = waysOf(notation);
    const all = sum(ways.map(([, each]) => each));
    const mean = sum(ways.map(([total, each]) => (total * each) / all));
    expect(rangeOf(readNotation(notation))).toEqual({
      lowest: ways[0][0],
      highest: ways.at(-1)[0],
      mean: expect.closeTo(mean, 6),
    });
    const totals = upTo(3000).map((request) => rollSum(new Uint8Array(32).fill(7), String(request), notation).total);
    const possible = new Map(ways);
    expect(totals.filter((total) => !possible.has(total))).toEqual([]);
    for (const total of new Set(totals)) {
      const share = totals.filter((each) => each >= total).length / totals.length;
      expect(Math.abs(share - chanceOfAtLeast(readNotation(notation), total))).toBeLessThan(0.035);
    }
  },
);

it('stops an exploding die at the cap, and works out large pools exactly', () => {
  const [{ dice }] = groupsOf({ notation: '2d6!', total: 0, dice: [...Array(12).fill(6), 1] });
  expect(dice.map(({ faces }) => faces.length)).toEqual([11, 2]);
  expect(chanceOfAtLeast(readNotation('99d100'), 5000)).toBe(0.5);
  expect(chanceOfAtLeast(readNotation('100d6'), 600)).toBeGreaterThan(0);
});
