import fc from 'fast-check';
import { FACTORS } from '../../src/engine/points/factors.js';

const names = (factor) => FACTORS[factor].map(({ name }) => name);
const terms = (factor, maxLength) =>
  fc.array(fc.constantFrom(...names(factor)), { minLength: 1, maxLength }).map((list) => list.join(' + '));

export const designs = fc.record({
  type: terms('type', 12),
  range: terms('range', 12),
  duration: terms('duration', 1),
  special: fc.subarray(names('special')).map((list) => list.join(' + ')),
  damage: fc.integer({ min: 0, max: 100 }),
});

const AWKWARD = [
  ...['**', '_', '`', '```', '||', '~~', '\\', '# ', '> ', '-# ', '- ', '1. ', '[a](https://example.com)'],
  ...['@everyone', '<@123>', '<@&123>', '\n', '\r\n', '\t', '\0', '\x1b[31m', '\u202e', '\u200b', '\ud83d', '\ufeff'],
  ...[
    '😀',
    '👩‍👩‍👧',
    'é',
    'e\u0301',
    'ß',
    '’',
    "'",
    '"',
    ',',
    ';',
    '=',
    '+',
    '@',
    ':',
    ' · 4 points',
    ' ',
    "'; DROP TABLE x",
  ],
  ...['none', '-', 'name', '__proto__', 'ﷺ', '<b>', '&amp;', 'Total'],
];

export const awkwardText = fc
  .array(fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: 'binary', maxLength: 3 }), fc.constant('Ab')), {
    maxLength: 6,
  })
  .map((pieces) => pieces.join(''));
