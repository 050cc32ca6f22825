// Spells and effects last as long as was paid for, whatever happens to the scenario.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readSpell, writeSpell } from '../../src/engine/points/spell.js';
import { readSpellList } from '../../src/formats/spells/read.js';
import { lines, magusTable, SKELETAL } from '../support/magus.js';
import { attachment, STATS, useBot } from '../support/table.js';

const world = useBot();
const CARRIED = ['Curse · Arumél · 29 days 16 hours', 'Oath · Arumél · 364 days 16 hours', 'Pond · Arumél · permanent'];

async function withLastingThings() {
  const table = await magusTable(world);
  await table.sam.run('cast', SKELETAL);
  await table.castNew('Vigil', '12 hours');
  await table.pass('4 hours');
  const oath = await table.castNew('Oath', '1 year');
  await table.castNew('Pond', 'permanent');
  await table.gm.run('effect add', { name: 'Curse', dice: -1, character: 'Arumél', lasts: '1 month' });
  return { ...table, oath };
}

async function end(gm) {
  return gm.press(await gm.run('scenario end'), 'End scenario');
}

describe('a new scenario', () => {
  it('takes along what outlasts 8 hours, and says what ended', async () => {
    const { gm, ana, board } = await withLastingThings();
    const started = await gm.run('scenario start', { name: 'Next' });
    expect([lines(started, 'Ended'), lines(started, 'Still in force')]).toEqual([['Vigil · Arumél'], CARRIED]);
    expect(await board()).toEqual(CARRIED.slice(1));
    expect((await ana.run('status')).text).toContain('Curse −1 (29 days 16 hours left)');
  });

  it('leaves the paused scenario as it was, and lets a spell be dismissed by its old button', async () => {
    const { gm, sam, oath, board } = await withLastingThings();
    const before = await board();
    await gm.run('scenario start', { name: 'Next' });
    expect((await sam.press(oath, 'Dismiss')).text).toMatch(/^Dismissed: \*\*Oath/);
    expect(await board()).toEqual([CARRIED[2]]);
    await gm.run('undo');
    expect(await board()).toEqual(CARRIED.slice(1));
    expect((await gm.run('scenario start', { name: 'The Drowned Tomb' })).text).not.toContain('Left behind');
    expect(await board()).toEqual(before);
  });

  it('does not keep a spell whose cast is undone in the old one', async () => {
    const { gm, castNew, board } = await magusTable(world);
    await castNew('Oath', '1 year');
    for (const name of ['Next', 'The Drowned Tomb']) await gm.run('scenario start', { name });
    await gm.run('undo');
    await gm.run('scenario start', { name: 'Next' });
    expect(await board()).toEqual([]);
  });

  it('takes the same along after an ending, and the ended journal is still the default', async () => {
    const { gm, ana } = await withLastingThings();
    const told = await (await end(gm)).followUp(1);
    expect([lines(told, 'Ended'), lines(told, 'Still in force')]).toEqual([['Vigil · Arumél'], CARRIED]);
    expect((await gm.journal()).scenario).toMatchObject({ name: 'The Drowned Tomb', secret: expect.any(String) });
    expect((await ana.run('status')).title).toBe('No scenario is running');
    expect((await ana.run('scenario list')).text).not.toContain('running');
    const started = await gm.run('scenario start', { name: 'Next' });
    expect([lines(started, 'Ended'), lines(started, 'Still in force')]).toEqual([['Vigil · Arumél'], CARRIED]);
    expect(started.text).not.toContain('paused');
  });

  it('keeps a curse on the very first cast after an ending', async () => {
    const { gm, sam } = await withLastingThings();
    await end(gm);
    expect((await sam.run('cast', { level: 1, ...STATS })).dice).toHaveLength(4);
  });

  it('keeps a secret spell secret', async () => {
    const { gm, castNew, board, sheet } = await magusTable(world);
    await castNew('Oath', '1 year', { secret: true });
    const started = await gm.run('scenario start', { name: 'Next' });
    expect([started.text.includes('Oath'), await board(), await sheet()]).toEqual([
      false,
      [],
      ['Oath · 364 days 16 hours'],
    ]);
    expect(lines(await started.followUp(), 'Still in force')).toEqual([CARRIED[1]]);
  });
});

describe('a permanent spell', () => {
  it('outlasts any time, and gives a rest nothing to do', async () => {
    const { gm, castNew, pass, board } = await magusTable(world);
    await castNew('Pond', 'permanent');
    await gm.run('rest');
    expect((await gm.run('rest')).text).toMatch(/^Nobody is drained/);
    await pass('100 years');
    expect(await board()).toEqual([CARRIED[2]]);
  });

  it('is never dropped to make space', async () => {
    const { sam, castNew, board } = await magusTable(world);
    for (let number = 1; number <= 9; number++) await castNew(`Pond ${number}`, 'permanent');
    await sam.run('cast', SKELETAL);
    expect((await castNew('Pond 10', 'permanent')).field('Dropped')).toContain('Skeletal Self');
    expect((await sam.run('cast', SKELETAL)).text).toMatch(/10 permanent spells.*Nothing was rolled or spent/);
    expect((await sam.run('cast', { spell: 'Pond 3' })).title).toContain('Spell cast');
    expect(await board()).toHaveLength(10);
  });

  it('travels in a campaign file', async () => {
    const { gm, castNew } = await magusTable(world);
    await castNew('Pond', 'permanent');
    const file = attachment(world.discord, (await gm.run('table export')).file('.json'));
    const there = await world.table({ open: true });
    await there.gm.run('table import', { file });
    expect(lines(await there.sam.run('status'))).toEqual([CARRIED[2]]);
  });
});

describe('a spell with only a level', () => {
  it('lasts for exactly its duration', async () => {
    const { gm, ana, board } = await magusTable(world);
    expect((await gm.run('spell add', { name: 'Ward', level: 1, duration: '7 min' })).field('Duration')).toBe(
      '7 minutes',
    );
    expect((await ana.run('cast', { spell: 'Ward', ...STATS, modifier: 50 })).text).toContain('lasts 7 minutes');
    expect(await board()).toEqual(['Ward · Ana · 7 minutes']);
    expect((await gm.run('spell edit', { spell: 'Ward', level: 2 })).field('Duration')).toBe('7 minutes');
    expect((await gm.run('spell edit', { spell: 'Ward', duration: 'instant' })).text).toContain(
      'duration 7 minutes → none',
    );
    expect((await gm.run('spell add', { name: 'Odd', level: 1, duration: 'a while' })).text).toContain(
      'not a unit of duration',
    );
  });

  it('keeps its duration through a request, and when it is given a price', async () => {
    const { gm, ana } = await magusTable(world);
    await gm.press(await ana.run('spell add', { name: 'Ward', level: 1, duration: '7 min' }), 'Approve');
    expect((await gm.run('spell edit', { spell: 'Ward', type: 'illusion', range: 'self' })).title).toBe(
      'Ward: level 1 · 5 points',
    );
  });

  it('is written and read back with any duration', () => {
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 100 * 365 * 86_400 }), (lasts) => {
        const spell = { ...readSpell({ name: 'Ward', level: 1 }), lasts };
        expect(readSpell(writeSpell(spell))).toEqual(spell);
      }),
    );
  });

  it.each([
    ['alone', 'name,level,duration\nA,1,7 minutes\nB,2,permanent\nC,3,\nD,4,Instant'],
    [
      'beside priced spells',
      'name,level,type,range,duration\nA,1,,,7 minutes\nB,2,,,permanent\nC,3,illusion,self,7 minutes\nD,4,,,',
    ],
  ])('has its duration read from a list, %s', async (_, list) => {
    const { rows, review } = await readSpellList(Buffer.from(list));
    expect(rows.map(({ lasts }) => lasts)).toEqual([420, 1e15, 0, 0]);
    expect(review.notes.ignoredColumns).toEqual([]);
  });
});
