import { expect, it } from 'vitest';
import { readTime } from '../../src/engine/time.js';
import { fightingTable } from '../support/fight.js';
import { useBot } from '../support/table.js';

const world = useBot();

async function withRounds() {
  const table = await fightingTable(world);
  return {
    ...table,
    pass: (time) => table.gm.run('scenario pass', { time }),
    round: async () => Number((await table.board()).match(/Round (\d+)/)?.[1] ?? 0),
  };
}

it.each([
  ['1 round', 10],
  ['a round', 10],
  ['Next round', 10],
  ['3 Rounds', 30],
  ['two rounds', 20],
])('reads %s as %i seconds', (typed, seconds) => {
  expect(readTime(typed)).toBe(seconds);
});

it('starts round 1 at once, passes 10 seconds for each later one, and ends with any other time', async () => {
  const { sam, pass, round, board } = await withRounds();
  await sam.run('cast', { spell: 'Held' });
  const seen = [];
  for (const time of ['10 seconds', '1 round', '1 round', '5 seconds', '2 rounds', '10 seconds']) {
    await pass(time);
    seen.push([await round(), (await board()).match(/Held.* (\d+) seconds/)?.[1]]);
  }
  expect(seen).toEqual([
    [0, '20'],
    [1, '20'],
    [2, '10'],
    [0, '5'],
    [2, undefined],
    [3, undefined],
  ]);
});

it('is exact under undo and redo, which take rounds newest first', async () => {
  const { gm, pass, round } = await withRounds();
  const first = await pass('1 round');
  await pass('1 round');
  expect((await gm.press(first, 'Undo')).text).toMatch(/^A later entry changed the round/);
  expect((await gm.run('rest')).text).toContain('The fight is over.');
  const rounds = [await round()];
  await gm.run('undo');
  rounds.push(await round());
  const undo = await gm.run('undo');
  rounds.push(await round());
  await gm.press(undo, 'Redo');
  await gm.run('scenario start', { name: 'Next' });
  rounds.push(await round());
  await gm.run('scenario start', { name: 'The Drowned Tomb' });
  expect([...rounds, await round()]).toEqual([0, 2, 1, 0, 2]);
});

it('ticks whoever the reader has seen act, by any roll, and says so in plain style', async () => {
  const { gm, sam, cy, pass, board } = await withRounds();
  const acted = async () => Array.from((await board()).matchAll(/✓ (\S+)/g), ([, name]) => name);
  expect((await cy.run('roll', { dice: 'd6' })).embed.description).toBe('**Cy** · d6');
  await pass('1 round');
  await gm.run('roll', { dice: 'd6', character: 'Guard 1', secret: true });
  await gm.run('roll', { dice: 'd6' });
  await cy.run('roll', { dice: 'd6' });
  await sam.run('cast', { spell: 'Bolt', target: 'Guard 2' });
  expect(await acted()).toEqual(['Arumél', 'Kor']);
  expect((await gm.run('status', { secret: true })).text).toContain('✓ **Guard 1');
  expect((await gm.run('gm panel')).text).toMatch(/Round 1.*\*\*Guard 2\*\* health \d+ of 50/s);
  await gm.run('undo');
  expect(await acted()).toEqual(['Kor']);
  await gm.run('table style', { plain: true });
  expect(await board()).toContain('Has acted: Kor');
});
