import { expect, it } from 'vitest';
import { thread } from '../support/interactions.js';
import { editOf, STATS, useBot } from '../support/table.js';

const world = useBot();
const CAST = { level: 1, ...STATS, modifier: 9, note: 'Oops' };

it('marks an undone cast’s own message, which keeps its check code and loses Again', async () => {
  const { sam, mod } = await world.table({ open: true });
  const cast = await sam.run('cast', CAST);
  await mod.run('undo');
  const marked = await editOf(world.discord, cast, /^↩️ Undone · ~~.*Oops.*#1 · undone.*[\da-f]{64}/s);
  expect(marked.labels).toEqual(['Details']);
});

it('marks one that followed a pick, after a restart and in plain style', async () => {
  const { gm, sam } = await world.table();
  await sam.run('character create', { name: 'Arumél', ...STATS });
  const cast = await sam.pickResult(await sam.run('cast'), 'Cast by level', 'Level 1');
  await gm.run('table style', { plain: true });
  await world.restart();
  await gm.run('undo');
  expect((await editOf(world.discord, cast, /Undone.*Arumél/s)).embeds).toEqual([]);
});

it('marks one in a room, shows no more of a hidden spell, and does not try where it may not edit', async () => {
  const { gm, sam, where } = await world.table();
  const [room, closed] = [thread(where, 12), thread(where)];
  world.discord.permissions.set(closed.id, 0);
  await sam.at(closed).run('cast', CAST);
  await gm.run('spell add', { name: 'Doom', level: 77, hidden: true, description: 'Kills' });
  const cast = await gm.at(room).run('cast', { spell: 'Doom', ...STATS, secret: false });
  for (const entry of [1, 2]) await gm.run('undo', { entry });
  expect((await editOf(world.discord, cast, /Undone.*Doom/s)).text).not.toMatch(/77|Kills/);
  expect(world.discord.refusals).toEqual([]);
});
