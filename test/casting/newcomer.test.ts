// What someone meets in their first five minutes.
import { expect, it } from 'vitest';
import { costOf, SAMPLE_SPELLS } from '../../src/engine/points/spell.js';
import { WILL_SCALE } from '../../src/replies/characters/stats.js';
import { STATS, useBot } from '../support/table.js';

const world = useBot();

/** Lists the words and figures on the screen. A menu shows only its title until it is opened. */
function wordsIn({ text, labels, menus, components, type, exchange }) {
  const fields =
    type === 9
      ? components.flatMap(({ label, description, component }) => [label, description, component.placeholder])
      : [];
  const shown = [
    type === 9 ? exchange.message.title : text,
    ...labels,
    ...fields,
    ...menus.map(({ placeholder }) => placeholder),
  ];
  return shown
    .join(' ')
    .split(/\s+/)
    .filter((word) => /[\p{L}\d]/u.test(word));
}

it('takes at most 100 words from a bare /cast to the first result', async () => {
  const { sam } = await world.table({ open: true });
  const welcome = await sam.run('cast');
  const form = await sam.press(welcome, 'Make my caster');
  const sheet = await sam.submit(form, STATS);
  expect(sheet.menus.map(({ placeholder }) => placeholder)).toEqual(['Cast by level']);
  const result = await sam.pickResult(sheet, 'Cast by level', 'Level 5');
  const words = [welcome, form, sheet, await sheet.followUp(), result].flatMap(wordsIn);
  expect(words.length, words.join(' ')).toBeLessThanOrEqual(100);
  expect((await sam.press(result, 'Details')).text).toMatch(/fixed in advance.*Check code [0-9a-f]{64}/s);
});

it('gives Will its scale with a true price', () => {
  expect(WILL_SCALE).toContain(`Fire Dart costs ${costOf(SAMPLE_SPELLS.find(({ name }) => name === 'Fire Dart'))}.`);
});

it('advises on blank replies on the first help page only, and explains contests', async () => {
  const { sam } = await world.table();
  const [start, rolls] = [await sam.run('help'), await sam.run('help', { topic: 'rolls' })];
  expect([start.content, rolls.content]).toEqual([expect.stringContaining('Blank replies'), '']);
  expect(rolls.text).toMatch(/contest.*wins by that many/s);
});
