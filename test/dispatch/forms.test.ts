import { expect, it } from 'vitest';
import { STATS, useBot } from '../support/table.js';

const world = useBot();
const inputs = (form) => Object.fromEntries(form.components.map(({ component }) => [component.custom_id, component]));

it('names every wrong field at once, and opens the form again as it was filled', async () => {
  const { gm, sam } = await world.table();
  const panel = await gm.run('gm panel');
  const refusal = await gm.submit(await gm.press(panel, 'Effect'), { name: 'Mist', dice: 'x', casts: 0, tests: true });
  expect(refusal.text).toMatch(/^dice must be.*\ncasts must be/);
  expect((await sam.press(refusal, 'Try again')).text).toMatch(/out of date/);
  const again = await gm.press(refusal, 'Try again');
  expect(inputs(again)).toMatchObject({
    name: { value: 'Mist' },
    dice: { value: 'x' },
    tests: { type: 23, default: true },
  });
  await gm.submit(again, { dice: -1, casts: 2 });
  expect((await gm.journal()).entries).toHaveLength(1);
  expect((await gm.press(refusal, 'Try again')).text).toMatch(/out of date/);
});

it('calls a field what its label does', async () => {
  const { gm } = await world.table();
  const form = await gm.press(await gm.run('gm panel'), 'New NPC');
  expect((await gm.submit(form, { name: 'Guard', ...STATS, count: 99 })).text).toMatch(/^How many to introduce must/);
});

it('opens a refused form again without what Discord would not take back', async () => {
  const { gm } = await world.table();
  const form = await gm.press(await gm.run('gm panel'), 'New NPC');
  const again = await gm.press(await gm.submit(form, { name: 'Kor\ud83d', pedhetl: '1'.repeat(19) }), 'Try again');
  expect(again.components.slice(0, 2).map(({ component }) => component.value)).toEqual(['Kor\ufffd', undefined]);
});
