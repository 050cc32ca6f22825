import fc from 'fast-check';
import { expect, it } from 'vitest';
import { distributionOf } from '../../src/engine/dice/distribution.js';
import { readNotation } from '../../src/engine/dice/notation.js';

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
