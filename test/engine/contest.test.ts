import { expect, it } from 'vitest';
import { contestOdds, rollContest } from '../../src/engine/dice/contest.js';

/** Every way that the dice can fall in one round, by the rule's own words. A round that changes nothing is rolled again. */
function bruteForce(dice, against) {
  if (!dice || !against) return [dice > 0, against > 0, dice === against].map(Number);
  const ones = (bits) => bits.toString(2).replaceAll('0', '').length;
  const ways = 2 ** (dice + against) - 1;
  const sums = [0, 0, 0];
  for (let fall = 0; fall < ways; fall++) {
    for (const [index, chance] of known(ones(fall >> against), ones(fall % 2 ** against)).entries())
      sums[index] += chance / ways;
  }
  return sums;
}

const cache = new Map();
function known(...pools) {
  if (!cache.has(`${pools}`)) cache.set(`${pools}`, bruteForce(...pools));
  return cache.get(`${pools}`);
}

const closeTo = (chances, digits) => chances.map((chance) => expect.closeTo(chance, digits));

it('has the odds that brute force gives', () => {
  for (let dice = 1; dice <= 6; dice++) {
    for (let against = 1; against <= 6; against++)
      expect(Object.values(contestOdds(dice, against))).toEqual(closeTo(known(dice, against), 11));
  }
});

it.each([
  [1, 1, [1 / 3, 1 / 3, 1 / 3]],
  [2, 1, [11 / 21, 5 / 21, 5 / 21]],
  [5, 4, [0.458843, 0.353551, 0.187606]],
])('has the worked odds of %i against %i', (dice, against, chances) => {
  expect(Object.values(contestOdds(dice, against))).toEqual(closeTo(chances, 6));
});

it('leaves no chance out at a hundred dice', () => {
  const { win, lose, even } = contestOdds(100, 100);
  expect([win + lose + even, win - lose]).toEqual(closeTo([1, 0], 12));
});

it('rolls each side’s successes again until one has none, and wins as often as its odds say', () => {
  const successes = (dice) => dice.filter((face) => face < 4).length;
  let wins = 0;
  for (let request = 0; request < 4000; request++) {
    const { rounds, margin } = rollContest(Buffer.alloc(32, 7), String(request), 5, 4);
    const left = rounds.map(({ dice, against }) => [successes(dice), successes(against)]);
    expect(rounds.map(({ dice, against }) => [dice.length, against.length])).toEqual([[5, 4], ...left.slice(0, -1)]);
    expect([Math.min(...left.at(-1)), margin]).toEqual([0, left.at(-1)[0] - left.at(-1)[1]]);
    if (margin > 0) wins++;
  }
  expect(Math.abs(wins / 4000 - 0.458843)).toBeLessThan(0.02);
});
