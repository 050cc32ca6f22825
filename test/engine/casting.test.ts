import { describe, expect, it } from 'vitest';
import { commitmentTo, forecast, judge, odds, poolOf, Refusal, rollDice } from '../../src/engine/index.js';

function* everyRoll(dice) {
  for (let code = 0; code < 6 ** dice; code++)
    yield Array.from({ length: dice }, (_, i) => 1 + (Math.floor(code / 6 ** i) % 6));
}

describe('dice', () => {
  const secret = Buffer.alloc(32, 7);

  it('derives the documented example, on which stored journals depend', () => {
    expect(commitmentTo(secret)).toMatch(/^4bb06f8e[0-9a-f]{56}$/);
    expect(rollDice(secret, '1453000000000000000', 10)).toEqual([2, 3, 1, 6, 1, 3, 3, 4, 4, 2]);
  });

  it('rolls each face about as often as the others', () => {
    const faces = Array.from({ length: 600 }, (_, id) => rollDice(secret, String(id), 100)).flat();
    for (const face of [1, 2, 3, 4, 5, 6])
      expect(Math.abs(faces.filter((f) => f === face).length - 10_000)).toBeLessThan(400);
  });
});

describe('the dice rule', () => {
  it('judges every roll of up to five dice', () => {
    const wrong = [];
    for (const size of [1, 2, 3, 4, 5]) {
      for (const dice of everyRoll(size)) {
        const successes = dice.join('').replace(/[456]/g, '').length;
        const sixes = dice.join('').replace(/[1-5]/g, '').length;
        for (let level = 1; level <= 10; level++) {
          const right = {
            successes,
            sixes,
            cast: successes >= 1 && 3 + successes >= level,
            backfire: sixes > successes,
          };
          if (JSON.stringify(judge(dice, { hlakme: 3, level })) !== JSON.stringify(right)) wrong.push({ dice, level });
        }
      }
    }
    expect(wrong).toEqual([]);
  });

  it('rolls bonus dice from an empty reservoir, and refuses a pool of none', () => {
    expect(poolOf(0, 2)).toBe(2);
    expect(() => poolOf(0, 0)).toThrow(Refusal);
    expect(() => poolOf(2, -3)).toThrow(/holds 2 dice and the modifier is -3/);
  });
});

describe('odds', () => {
  it.each([
    [1, 0, 4, 3, 1 / 2, 1 / 6, 0, 1 / 6],
    [3, 0, 4, 6, 1 / 2, 7 / 54, 0, 1 / 2],
    [5, 0, 4, 5, 31 / 32, 199 / 1944, 65 / 864, 5 / 6],
    [1, 5, 3, 6, 21 / 32, 2119 / 23328, 0, 31031 / 46656],
    [10, -2, 5, 11, 37 / 256, 120317 / 1679616, 0, 4 / 3],
    [4, 0, 3, 8, 0, 149 / 1296, 0, 2 / 3],
  ])(
    'match icepool for reservoir %i, modifier %i, Hlákme %i, level %i',
    (reservoir, modifier, hlakme, level, ...right) => {
      const { cast, backfire, outcomes, expectedDrain } = odds({ reservoir, modifier, hlakme, level });
      expect([cast, backfire, outcomes.castWithBackfire, expectedDrain]).toEqual(
        right.map((value) => expect.closeTo(value, 14)),
      );
    },
  );

  it('match brute force for small pools', () => {
    for (const pool of [1, 2, 3, 4, 5]) {
      for (let reservoir = 0; reservoir <= 6; reservoir += 2) {
        for (const level of [1, 4, 5, 7, 9]) {
          const counted = { cast: 0, castWithBackfire: 0, failed: 0, failedWithBackfire: 0, drain: 0 };
          for (const dice of everyRoll(pool)) {
            const { cast, backfire, sixes } = judge(dice, { hlakme: 3, level });
            counted[`${cast ? 'cast' : 'failed'}${backfire ? 'WithBackfire' : ''}`]++;
            counted.drain += Math.min(sixes, reservoir);
          }
          const { outcomes, expectedDrain } = odds({ reservoir, modifier: pool - reservoir, hlakme: 3, level });
          for (const [name, value] of Object.entries({ ...outcomes, drain: expectedDrain })) {
            expect(value).toBeCloseTo(counted[name] / 6 ** pool, 13);
          }
        }
      }
    }
  });

  it('stay accurate at 100 dice, against whole-number arithmetic', () => {
    const factorial = (n) => (n === 0 ? 1n : BigInt(n) * factorial(n - 1));
    const ways = { cast: 0n, backfire: 0n };
    for (let successes = 0; successes <= 100; successes++) {
      for (let sixes = 0; sixes + successes <= 100; sixes++) {
        const rest = 100 - successes - sixes;
        const orders = factorial(100) / factorial(successes) / factorial(sixes) / factorial(rest);
        const rolls = orders * 3n ** BigInt(successes) * 2n ** BigInt(rest);
        if (successes >= 55) ways.cast += rolls;
        if (sixes > successes) ways.backfire += rolls;
      }
    }
    const found = odds({ reservoir: 50, modifier: 50, hlakme: 5, level: 60 });
    for (const name of ['cast', 'backfire']) expect(found[name] / (Number(ways[name]) / 6 ** 100)).toBeCloseTo(1, 11);
    expect(odds({ reservoir: 50, modifier: 50, hlakme: 5, level: 1 }).cast).toBeLessThan(1);
    expect(odds({ reservoir: 50, modifier: 50, hlakme: 0, level: 100 }).cast * 2 ** 100).toBeCloseTo(1, 12);
  });

  it('forecast the reservoir as icepool does', () => {
    const outlooks = forecast({ reservoir: 5, hlakme: 4, level: 1 }, 5);
    expect(outlooks[0]).toEqual({ casts: 0, meanReservoir: 5, empty: 0, cast: 31 / 32 });
    expect(outlooks[3].meanReservoir).toBeCloseTo(2.8935, 4);
    expect(outlooks[5].meanReservoir).toBeCloseTo(2.0094, 4);
    expect(outlooks[5].empty).toBeCloseTo(0.07655, 5);
  });

  it('forecast the next cast as brute force does, bonus dice included', () => {
    const attempt = { reservoir: 2, modifier: 2, hlakme: 3, level: 5 };
    const next = [...everyRoll(4)].map(
      (dice) => odds({ ...attempt, reservoir: Math.max(0, 2 - judge(dice, attempt).sixes) }).cast,
    );
    expect(forecast(attempt, 1)[1].cast).toBeCloseTo(next.reduce((a, b) => a + b) / next.length, 13);
  });

  it('stop draining once a penalty leaves no pool', () => {
    expect(forecast({ reservoir: 3, modifier: -2, hlakme: 4, level: 1 }, 500).at(-1).meanReservoir).toBeCloseTo(2, 9);
  });

  it('refuse what is no attempt', () => {
    expect(() => odds({ reservoir: 2.5, hlakme: 4, level: 1 })).toThrow(Refusal);
    expect(() => odds({ reservoir: 100, modifier: 1, hlakme: 4, level: 1 })).toThrow(/pool/);
  });
});
