// Damage on a spell that has only a level.
import { expect, it } from 'vitest';
import { readJournal } from '../../src/formats/journal/read.js';
import { verify } from '../../src/formats/journal/verify.js';
import { readSpellList } from '../../src/formats/spells/read.js';
import { attachment, STATS, useBot } from '../support/table.js';

const world = useBot();
const BOLT = { name: 'Bolt', level: 1, damage: 3 };
const CAST = { spell: 'Bolt', ...STATS, modifier: 50 };

it('is rolled under a successful cast, as the spell then was, and verifies', async () => {
  const { gm, sam } = await world.table();
  const approved = await gm.press(await sam.run('spell add', BOLT), 'Approve');
  expect([approved.title, approved.field('Damage')]).toEqual(['Bolt: level 1', '3 dice']);
  const cast = await sam.run('cast', CAST);
  expect((await gm.run('spell edit', { spell: 'Bolt', level: 100, damage: 9 })).text).toContain('damage dice 3 → 9');
  expect((await sam.press(cast, 'Roll damage')).field('Damage')).toMatch(/rolled \d \d \d$/);
  expect((await sam.run('cast', CAST)).labels).not.toContain('Roll damage');
  await gm.press(await gm.run('scenario end'), 'End scenario');
  const journal = await gm.journal();
  const verified = () => verify(readJournal(JSON.stringify(journal)));
  expect(verified().checked).toBe(2);
  journal.entries[0].damage.dice[0] = (journal.entries[0].damage.dice[0] % 6) + 1;
  expect(verified).toThrow('damage dice');
});

it('is one of a hidden spell’s figures', async () => {
  const { gm, ana } = await world.table();
  await gm.run('spell add', { ...BOLT, hidden: true });
  const cast = await (await gm.run('cast', CAST)).followUp();
  expect([...cast.labels, ...(await ana.press(cast, 'Details')).labels]).not.toContain('Roll damage');
  expect((await cast.followUp()).labels).toEqual(['Roll damage']);
});

it('stays through other changes, and is paid for once the spell has a price', async () => {
  const { gm } = await world.table();
  const design = { type: 'creation', range: 'touch', duration: 'instant' };
  await gm.run('spell add', BOLT);
  expect((await gm.run('spell edit', { spell: 'Bolt', level: 2 })).field('Damage')).toBe('3 dice');
  expect((await gm.run('spell add', { name: 'Bolt', level: 4 })).text).toContain('level:4 damage:3 replace:true');
  expect((await gm.run('spell add', { name: 'Bolt', level: 2, replace: true })).text).toContain('its damage (3 dice)');
  await gm.run('spell edit', { spell: 'Bolt', damage: 3 });
  expect((await gm.run('spellcost', { spell: 'Bolt', ...design })).title).toContain('34 points');
  expect((await gm.run('spell edit', { spell: 'Bolt', ...design })).title).toContain('34 points');
  expect((await gm.run('spell add', { name: 'Zap', damage: 1 })).text).toContain('needs a level');
});

it('goes out in the CSV and comes back, with priced spells beside it or none', async () => {
  const [{ gm }, other] = [await world.table(), await world.table()];
  await gm.run('spell add', BOLT);
  expect((await gm.run('spell remove', { spell: 'Bolt' })).text).toContain('/spell add name:Bolt level:1 damage:3');
  await gm.run('spell add', BOLT);
  const imported = async ({ gm: into }) => {
    const file = attachment(world.discord, (await gm.run('spell export')).file('.csv'));
    return (await into.run('spell import', { file })).text;
  };
  expect(await imported(other)).toContain('1 added');
  expect((await other.gm.run('spell show', { spell: 'Bolt' })).field('Damage')).toBe('3 dice');
  for (const spell of ['Distant Pond', 'Fire Dart', 'Skeletal Self']) await gm.run('spell remove', { spell });
  expect(await imported(other)).toContain('0 added, 0 replaced, 1 skipped');
});

it.each([
  ['name,level,damage\nA,1,2\nB,2,3d6\nC,3,', [2, 3, 0], []],
  ['name,level,damage\nA,1,2d6\nB,2,1d8', [0, 0], ['damage']],
  ['name,level,damage\nA,1,8d6 fire', [0], ['damage']],
  ['name,level,range,damage\nA,1,150 feet,8d6', [0], ['range', 'damage']],
])('reads %j as this game’s dice, or as another’s notes', async (csv, dice, ignored) => {
  const { rows, review } = await readSpellList(Buffer.from(csv));
  expect([rows.map(({ damage }) => damage), review.notes.ignoredColumns]).toEqual([dice, ignored]);
});

it('names the cell that made a damage column a note', async () => {
  const { review } = await readSpellList(Buffer.from('name,level,damage\nA,1,2d6\nB,2,1d8'));
  expect(review.notes.readings).toEqual([expect.stringMatching(/^No damage was read, since “1d8”/)]);
});
