import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readTime, timeInWords } from '../../src/engine/time.js';
import { unlessRefused } from '../../src/text/refusal.js';
import { awkwardText } from '../support/arbitraries.js';

it.each([
  ['20 seconds', 20],
  ['7 MIN', 420],
  ['90s', 90],
  ['1h30m', 5400],
  ['1 hour and 30 minutes', 5400],
  ['2 minutes, 5 seconds', 125],
  ['1 day and 2 hours', 93_600],
  ['an hour and a half', 5400],
  ['half an hour', 1800],
  ['1.1 hours', 3960],
  ['⅓ hour', 1200],
  ['for ten minutes', 600],
  ['1,000 seconds', 1000],
  ['a fortnight', 1_209_600],
  ['2 years', 63_072_000],
])('reads %s as %i seconds', (typed, seconds) => expect(readTime(typed)).toBe(seconds));

it.each([
  ['10', 'has no unit'],
  ['10 minuts', 'Did you mean “minute”'],
  ['2 turns', 'not a unit'],
  ['1d4 hours', 'not a length of time'],
  ['-5 minutes', 'not a length of time'],
  ['permanent', 'not a length of time'],
  ['instant', 'not a length of time'],
  ['5 minutes + 1 hour', 'not a length of time'],
  ['1,5 hours', 'two ways'],
  ['0 minutes', 'from 1 second'],
  ['1.5 seconds', 'whole seconds'],
  ['101 years', 'to 100 years'],
])('refuses %s', (typed, cause) => expect(() => readTime(typed)).toThrow(cause));

it.each([
  [1, '1 second'],
  [290, '4 minutes 50 seconds'],
  [604_800, '1 week'],
  [2_592_000, '1 month'],
  [2_563_200, '29 days 16 hours'],
])('writes %i seconds as %s', (seconds, words) => expect(timeInWords(seconds)).toBe(words));

it('reads back what it writes', () => {
  fc.assert(fc.property(fc.integer({ min: 1, max: 2e9 }), (seconds) => readTime(timeInWords(seconds)) === seconds));
});

it('gives whole seconds or a refusal for any text', () => {
  const texts = fc.tuple(awkwardText, fc.constantFrom('', '5', ' min', '3h')).map((parts) => parts.join(''));
  fc.assert(fc.property(texts, (typed) => Number.isInteger(unlessRefused(() => readTime(typed)) ?? 0)));
});
