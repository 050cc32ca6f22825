import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { closestWithin, price, Refusal, readDesign, writeDesign } from '../../src/engine/index.js';
import { completeTerms } from '../../src/engine/points/completion.js';
import { PACKED_DESIGN, packDesign, unpackDesign } from '../../src/engine/points/design.js';
import { readTerms, sumOf } from '../../src/engine/points/terms.js';
import { designs } from '../support/arbitraries.js';

const FIRE_DART = { type: 'creation + movement + destruction', range: "20'", duration: 'instantaneous' };

describe('worked costs', () => {
  it.each([
    ['Distant Pond', { type: 'creation', range: "50' + 1 mile", duration: 'permanent' }, 780],
    ['Skeletal Self', { type: 'illusion', range: 'self', duration: '5 minutes' }, 4],
    ['Fire Dart', FIRE_DART, 44],
    ['Fire Dart, one die', { ...FIRE_DART, damage: 1 }, 44],
    ['Fire Dart, two dice', { ...FIRE_DART, damage: 2 }, 60],
    ['Flight', { type: 'movement', range: 'self + 1 mile', duration: '10 minutes' }, 80],
    ['Flaming hand', { type: 'creation + creation', range: 'self', duration: '1 minute' }, 30],
    ['Teleport that wounds', { type: 'teleport', range: 'touch', duration: 'instantaneous', damage: 1 }, 26],
    [
      'Awakened statue',
      { type: 'physical change', range: 'touch', duration: '1 day', special: 'life + intelligence' },
      324,
    ],
    ['Rounded up', { type: 'illusion', range: '30 m', duration: '2 hours' }, 48],
    [
      'A pasted working',
      { type: 'Creation (5) + Movement (2)', range: '20 ft (4)', duration: 'Instantaneous (1)' },
      28,
    ],
    ['A radius', { type: 'illusion', range: "20' radius + a hundred feet", duration: 'instant' }, 11],
    ['Two listed, one die', { type: 'destruction x2', range: 'self', duration: 'instant', damage: 1 }, 8],
  ])('%s', (_, text, cost) => expect(price(readDesign(text)).cost).toBe(cost));
});

describe('reading what people type', () => {
  const cases = {
    type: {
      'CREATION & Movement': 7,
      'creation,movement and illusion': 8,
      'creation x2': 10,
      '2× creation': 10,
      '2 creations': 10,
      'Physical-Change': 3,
      'creation, and movement +': 7,
      teleporting: 9,
    },
    range: {
      "20'": 4,
      '20’': 4,
      '20 ft.': 4,
      '20ft': 4,
      '6 m': 4,
      '6.1 m': 5,
      '1,000 feet': 7,
      '1 000 feet': 7,
      '1.5 miles': 8,
      '2 km': 8,
      '1.609344 km': 7,
      '5 ft': 3,
      '11 miles': 10,
      '½ mile': 7,
      'a mile': 7,
      "10',20'": 7,
      "50' area + up to 1 mile away": 12,
      '20 ft x2': 8,
      '２０ ｆｔ': 4,
      '10,000 ft, self': 9,
      '30 ft cone': 5,
      '20-foot radius': 5,
      'a 10-foot-radius sphere': 4,
      'radius of 5 ft': 3,
      'Self (15 ft radius)': 6,
      '120 feet (20-foot cube)': 11,
      "100' line": 6,
      '1½ miles': 8,
      '20 ft (radius)': 5,
      '20 ft radius within 150 ft': 12,
      '100 feet long': 6,
      '10 ft (x2)': 6,
    },
    duration: {
      instant: 1,
      '90 s': 4,
      '60 sec': 3,
      '5 min': 4,
      '5m': 4,
      'an hour': 7,
      'half an hour': 6,
      '24 hours': 9,
      '2 weeks': 11,
      '30 days': 11,
      '31 days': 12,
      '365 days': 12,
      '366 days': 13,
      forever: 13,
      'ten minutes': 5,
      '1h30m': 8,
      '1 hour 30 minutes': 8,
      '4m 60s': 4,
      '1 hour and 30 minutes': 8,
      '10 mins max': 5,
      'an hour and a half': 8,
      'a quarter of an hour': 6,
      'up to 10 minutes': 5,
    },
    special: { none: 0, 'Giving Life': 4, 'intelligence and life': 6 },
  };
  it.each(Object.entries(cases).flatMap(([name, typed]) => Object.entries(typed).map((entry) => [name, ...entry])))(
    '%s %s is %i',
    (name, typed, factor) => expect(sumOf(readTerms(name, typed))).toBe(factor),
  );

  it('says which measures were rounded up', () => {
    expect(readTerms('range', '30 m + 20 ft + 3.048 m').map((term) => term.roundedFrom)).toEqual([
      '30 m',
      undefined,
      undefined,
    ]);
  });

  it.each([
    ['range', '20', /“20” has no unit/],
    ['range', '1,5 km', /two ways/],
    ['range', '0 ft', /self or touch/],
    ['range', '-5 ft', /not a range/],
    ['range', '5 minutes', /not a unit of range/],
    ['range', '3 mils', /Did you mean “mile/],
    ['range', '10x10 ft', /two ways.*diameter/],
    ['type', 'creation (2)', /not a type/],
    ['duration', 'a round', /no price for “a round”.*10 seconds/],
    ['duration', '1 night', /^The tables have no price for “1 night”. The nearest durations are 12 hours or 1 day.$/],
    ['duration', 'Concentration, up to 1 minute', /no price for “concentration”/],
    ['duration', '1d4 hours', /no price for “1d4 hours”/],
    ['range', '2d6 ft', /no price/],
    ['duration', '1 fort', /not a unit of duration. Write/],
    ['range', 'line of sight', /no price.*100 ft, 1 mile/],
    ['type', 'creaton', /Did you mean “Creation”/],
    ['type', 'constructor', /not a type/],
    ['type', 'creation x13', /at most 12/],
    ['type', 'creation x99999999999', /at most 12/],
    ['type', 'creation x0', /no times/],
    ['duration', '1 hour + 5 min', /one duration/],
    ['duration', '1 hour 2 days', /one duration/],
    ['special', 'life + life', /counts once/],
  ])('refuses %s %s', (name, typed, cause) => expect(() => readTerms(name, typed)).toThrow(cause));

  it.each([
    ['range', '20-foot radius', '40 ft across'],
    ['range', '30 ft cone', '30 ft across'],
    ['duration', '1h30m', '90 minutes'],
    ['duration', 'half an hour', '30 minutes'],
    ['duration', 'up to 10 minutes', '10 minutes'],
  ])('says how it took the %s %s', (name, typed, taken) =>
    expect(readTerms(name, typed)[0].reading).toEqual({ typed, taken }),
  );

  it('reports all of a design’s faults at once', () => {
    expect(() => readDesign({ type: 'fire + ice', range: 'sight' })).toThrow(
      /^“fire” is not a type.*\n“ice” is not a type.*\n.*“sight”.*\n.*Add duration/,
    );
  });

  it('does not imply a range', () => {
    expect(() => readDesign({ type: 'illusion', duration: 'instant' })).toThrow(/Add range/);
  });

  it('gives terms or a refusal for any text', () => {
    const piece = fc.oneof(
      fc.string({ unit: 'binary', maxLength: 3 }),
      fc.constantFrom(...'1 0 . , / x + ft m a half creation self'.split(' '), ' '),
    );
    const text = fc.array(piece).map((pieces) => pieces.join(''));
    const holds = (name, typed) => {
      try {
        return readTerms(name, typed).every(({ factor }) => factor >= 1 && factor <= 13);
      } catch (error) {
        return error instanceof Refusal;
      }
    };
    fc.assert(fc.property(fc.constantFrom(...Object.keys(cases)), text, holds), { numRuns: 3000 });
  });
});

it('writes and packs any design so that it reads back the same', () => {
  fc.assert(
    fc.property(designs, (text) => {
      const design = readDesign(text);
      expect(readDesign(writeDesign(design))).toEqual(design);
      expect(unpackDesign(packDesign(design))).toEqual(design);
      expect(packDesign(design)).toMatch(PACKED_DESIGN);
    }),
  );
});

describe('completion', () => {
  it('finishes the last term, keeps the others and adds them up', () => {
    expect(completeTerms('type', 'Creation x2 + mov')).toEqual([{ text: 'Creation x2 + movement', factor: 12 }]);
    expect(completeTerms('range', '1,000 feet and ')).toContainEqual({ text: '1,000 feet and touch', factor: 9 });
    expect(completeTerms('range', '30')).toContainEqual({ text: '30 m', factor: 6 });
  });

  it('offers nothing that would be refused', () => {
    expect(completeTerms('duration', '1 hour + ')).toEqual([]);
    expect(completeTerms('special', 'life + ')).toEqual([{ text: 'life + intelligence', factor: 6 }]);
  });
});

describe('designing to a budget', () => {
  it('offers the dearest that fits first', () => {
    const offers = closestWithin(readDesign({ ...FIRE_DART, damage: 2 }), 50);
    expect(offers.map(({ cost, design }) => [cost, design.range[0].name, design.damage])).toEqual([
      [45, '10 ft', 2],
      [44, '20 ft', 1],
    ]);
  });

  it('only ever gives things up, and says none only when the least version is too dear', () => {
    fc.assert(
      fc.property(designs, fc.integer({ min: 1, max: 2000 }), (text, budget) => {
        const design = readDesign(text);
        const offers = closestWithin(design, budget);
        const least = price(
          readDesign({ ...text, range: 'self', duration: 'instant', damage: Math.min(1, text.damage) }),
        );
        expect(offers.length > 0).toBe(least.cost <= budget);
        expect(offers.length).toBeLessThanOrEqual(3);
        for (const { cost, design: offer } of offers) {
          expect(cost).toBeLessThanOrEqual(budget);
          expect([offer.type, offer.special]).toEqual([design.type, design.special]);
          for (const name of ['range', 'duration']) expect(sumOf(offer[name])).toBeLessThanOrEqual(sumOf(design[name]));
          expect(offer.damage).toBeLessThanOrEqual(design.damage);
        }
      }),
    );
  });
});
