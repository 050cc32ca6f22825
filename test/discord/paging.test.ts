import { expect, it } from 'vitest';
import { useBot } from '../support/table.js';

const world = useBot();

it('keeps each button that turns a page in its place, from the first page to the last', async () => {
  const { sam } = await world.table();
  for (let rolls = 0; rolls < 35; rolls++) await sam.run('roll', { dice: 1 });
  const pages = await sam.pages(await sam.run('history'));
  expect(pages.map(({ components }) => components.at(-1).components.map(({ label }) => label))).toEqual(
    Array(4).fill(['First', 'Previous', 'Next', 'Last']),
  );
  expect(pages.map(({ labels }) => labels.join())).toEqual([
    'Next,Last',
    'Previous,Next,Last',
    'First,Previous,Next',
    'First,Previous',
  ]);
});
