import fc from 'fast-check';
import { expect, it } from 'vitest';
import { buildPool } from '../../src/engine/dice/pool.js';
import { chartData } from '../../src/replies/casting/picture.js';

/** How many of the 6^dice rolls have each count of successes and sixes, by counting them out. */
function tallies(dice) {
  let counts = new Map([['0,0', 1]]);
  for (let die = 0; die < dice; die++) {
    const next = new Map();
    for (const [key, ways] of counts) {
      const [successes, sixes] = key.split(',').map(Number);
      for (let face = 1; face <= 6; face++) {
        const to = `${successes + Number(face <= 3)},${sixes + Number(face === 6)}`;
        next.set(to, (next.get(to) ?? 0) + ways);
      }
    }
    counts = next;
  }
  return Array.from(counts, ([key, ways]) => [...key.split(',').map(Number), ways / 6 ** dice]);
}

/** Plays out every way that the casts can go. A refused cast changes nothing, so it uses no charge. */
function bruteForce({ reservoir, own, effects, needs }, casts) {
  const pool = effects.reduce((sum, { dice, casts: left }) => sum + (left === 0 ? 0 : dice), reservoir + own);
  const rolls = pool > 0 ? tallies(pool) : [];
  if (casts === 0 || pool <= 0) {
    return {
      mean: reservoir,
      cast: rolls.reduce((sum, [successes, , chance]) => sum + (successes >= needs ? chance : 0), 0),
    };
  }
  const used = effects.map((effect) => ({ ...effect, casts: effect.casts && effect.casts - 1 }));
  const result = { mean: 0, cast: 0 };
  for (let sixes = 0; sixes <= pool; sixes++) {
    const chance = rolls.reduce((sum, roll) => sum + (roll[1] === sixes ? roll[2] : 0), 0);
    const then = bruteForce({ reservoir: Math.max(0, reservoir - sixes), own, effects: used, needs }, casts - 1);
    result.mean += chance * then.mean;
    result.cast += chance * then.cast;
  }
  return result;
}

it('forecasts exactly when effects run out partway', () => {
  const effect = fc.record({
    name: fc.constant('E'),
    dice: fc.integer({ min: -2, max: 1 }),
    casts: fc.option(fc.integer({ min: 1, max: 3 })),
  });
  const cases = fc.record({
    reservoir: fc.integer({ min: 0, max: 3 }),
    own: fc.integer({ min: -1, max: 1 }),
    effects: fc.array(effect, { minLength: 1, maxLength: 2 }),
    needs: fc.integer({ min: 1, max: 2 }),
  });
  fc.assert(
    fc.property(cases, (given) => {
      const { outlooks } = chartData({
        ...buildPool(given.reservoir, given.own, given.effects),
        hlakme: 4,
        level: 4 + given.needs,
      });
      for (const { casts, meanReservoir, cast } of outlooks.slice(0, 5)) {
        const right = bruteForce(given, casts);
        expect(meanReservoir).toBeCloseTo(right.mean, 10);
        expect(cast).toBeCloseTo(right.cast, 10);
      }
    }),
    { numRuns: 150 },
  );
});
