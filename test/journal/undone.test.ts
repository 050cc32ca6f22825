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
  const cast = await (await gm.at(room).run('cast', { spell: 'Doom', ...STATS, secret: false })).followUp();
  for (const entry of [1, 2]) await gm.run('undo', { entry });
  expect((await editOf(world.discord, cast, /Undone.*Doom/s)).text).not.toMatch(/77|Kills/);
  expect(world.discord.refusals).toEqual([]);
});

it('marks an undone rest’s message, and restores it and marks the undo after a Redo', async () => {
  const { gm, sam } = await world.table();
  await sam.run('character create', { name: 'Kor', ...STATS });
  await gm.run('adjust', { character: 'Kor', reservoir: -2 });
  const rest = await gm.run('rest');
  expect(rest.labels).toEqual(['Undo #2']);
  const undo = await gm.press(rest, 'Undo');
  expect((await editOf(world.discord, rest, /Undone · ~~🌙 Rested~~/)).labels).toEqual([]);
  expect((await gm.press(undo, 'Redo')).text).toMatch(/Redid #2.*reservoir 3 → 5/s);
  expect((await editOf(world.discord, rest, /^Gwen\n🌙 Rested/)).labels).toEqual(['Undo #2']);
  await editOf(world.discord, undo, /Undone · ~~↩️ Undid #2/);
  expect((await gm.press(undo, 'Redo')).text).toMatch(/redone already/);
});

it('brings a cast back with its dice and its buttons, but not over a newer cast', async () => {
  const { gm, sam } = await world.table();
  const cast = await sam.run('cast', { ...CAST, pedhetl: 50 });
  const undo = await gm.run('undo');
  await editOf(world.discord, cast, /Undone/);
  await sam.run('cast', { level: 1 });
  expect((await sam.press(undo, 'Redo')).text).toMatch(/Only a GM/);
  const refusal = await gm.press(undo, 'Redo');
  expect([refusal.text, refusal.labels]).toEqual([expect.stringMatching(/cannot come back yet/), ['Undo #3']]);
  await gm.press(refusal, 'Undo');
  await gm.press(undo, 'Redo');
  const restored = await editOf(world.discord, cast, /^(?!.*Undone).*Oops/s);
  expect([restored.dice, restored.labels]).toEqual([cast.dice, cast.labels]);
});

it.each([
  ['effect add', { name: 'Mist', dice: -1 }, /Mist\*\* −1 set on everyone/, '#3 Mist'],
  [
    'effect add',
    { name: 'Ward', character: 'Kor', lasts: '1 hour' },
    /Ward\*\* set on \*\*Kor.*for 1 hour/s,
    '#3 Ward',
  ],
  ['effect remove', { name: 'Ward', character: 'Kor' }, /Ward\*\* \+2 taken off \*\*Kor/, '#3 end of Ward'],
  [
    'character edit',
    { character: 'Kor', pedhetl: 9, will: 7 },
    /Pedhétl 50 → 9, Will unset → 7, now a Magus/,
    "#3 Kor's stats",
  ],
  ['character retire', { character: 'Kor' }, /Kor\*\* \(Sam\) retired by Gwen/, "#3 Kor's retirement"],
])('undoes /%s %j and not the cast before it', async (command, values, inHistory, name) => {
  const { gm, sam } = await world.table();
  await sam.run('cast', { ...CAST, pedhetl: 50, character: 'Kor' });
  await gm.run('effect add', { name: 'Ward', character: 'Kor', dice: 2 });
  const board = async () => (await sam.run('status')).text;
  const before = await board();
  await gm.run(command, values);
  const after = await board();
  expect((await sam.run('history')).text).toMatch(inHistory);
  expect((await gm.run('gm panel')).labels).toContain(`Undo ${name}`);
  const undo = await gm.run('undo');
  expect([undo.title, await board()]).toEqual(['↩️ Undid #3', before]);
  await gm.press(undo, 'Redo');
  expect([await board(), after === before]).toEqual([after, false]);
});

it('undoes only the entry that the panel’s Undo names', async () => {
  const { gm, sam, ana } = await world.table();
  await sam.run('cast', { ...CAST, character: 'Kor' });
  const panel = await gm.run('gm panel');
  await ana.run('cast', CAST);
  expect((await (await gm.press(panel, "Undo #1 Kor's cast")).followUp()).title).toBe('↩️ Undid #1');
  expect((await gm.press(panel, "Undo #1 Kor's cast")).text).toMatch(/already undone/);
  expect((await sam.run('history')).text).toMatch(/#2\*\* [^(].* · <t:\d{10}:d>/);
});

it('does not bring back a permanent effect whose own entry was undone in another scenario', async () => {
  const { gm } = await world.table();
  await gm.run('effect add', { name: 'Curse', lasts: 'permanent' });
  await gm.run('scenario start', { name: 'Temple' });
  await gm.run('effect remove', { name: 'Curse' });
  for (const name of ['The Drowned Tomb', 'Temple']) {
    await gm.run('scenario start', { name });
    expect((await gm.run('undo')).title).toBe('↩️ Undid #1');
  }
  expect((await gm.run('effect list')).text).not.toContain('Curse');
});

it('journals a change between scenarios in the next one, and leaves no paused scenario behind', async () => {
  const { gm, sam } = await world.table({ open: true });
  await sam.run('character create', { name: 'Kor', ...STATS });
  await sam.run('character edit', { hlakme: 5 });
  expect((await gm.run('scenario start', { name: 'Tomb' })).text).not.toContain('paused');
  expect((await sam.run('history')).text).toMatch(/^History: Tomb.*Hlákme 4 → 5/s);
});

it('says how a character stands after an undo, and keeps a stat that another scenario has changed since', async () => {
  const { gm, sam } = await world.table();
  await gm.run('scenario start', { name: 'Tomb' });
  await sam.run('character create', { name: 'Kor', pedhetl: 5, hlakme: 4 });
  await sam.run('character edit', { pedhetl: 6 });
  await sam.run('character retire', { character: 'Kor' });
  expect((await gm.run('undo')).text).toMatch(/Kor.*: back in play/);
  await sam.run('character edit', { hlakme: 7 });
  expect((await gm.run('undo')).text).toContain('Hlákme 7 → 4');
  await gm.run('scenario start', { name: 'Temple' });
  await sam.run('character edit', { pedhetl: 9 });
  await gm.run('scenario start', { name: 'Tomb' });
  expect((await gm.run('undo')).text).toContain('changed again since');
  expect((await sam.run('character list')).text).toContain('Pedhétl 9');
});
