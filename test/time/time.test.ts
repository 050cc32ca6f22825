import { describe, expect, it } from 'vitest';
import { readJournal } from '../../src/formats/journal/read.js';
import { verify } from '../../src/formats/journal/verify.js';
import { lines, magusTable, SKELETAL } from '../support/magus.js';
import { useBot } from '../support/table.js';

const world = useBot();

describe('/scenario pass', () => {
  it('moves the clock exactly, and names what ended and what is left', async () => {
    const { sam, castNew, pass, board } = await magusTable(world);
    await sam.run('cast', SKELETAL);
    await castNew('Ward', '1 hour');
    const first = await pass('4m59s');
    expect([first.isPrivate, first.title, first.embed.description, lines(first, 'Time left')]).toEqual([
      false,
      '⏳ Time passes: 4 minutes 59 seconds',
      'Nothing ended.',
      ['Skeletal Self · Arumél · 1 second', 'Ward · Arumél · 55 minutes 1 second'],
    ]);
    expect(lines(await pass('1 second'), 'Ended')).toEqual(['Skeletal Self · Arumél']);
    expect(await board()).toEqual(['Ward · Arumél · 55 minutes']);
    expect((await sam.run('history')).text).toContain('**#4** ⏳ 1 second passed, called by Gwen');
  });

  it('lets a spell be renewed, and an undo gives back the time that it had', async () => {
    const { gm, sam, pass, sheet } = await magusTable(world);
    await sam.run('cast', SKELETAL);
    await pass('3 minutes');
    await sam.run('cast', SKELETAL);
    await pass('1 minute');
    expect(await sheet()).toEqual(['Skeletal Self · 4 minutes']);
    await gm.run('undo', { entry: 3 });
    expect(await sheet()).toEqual(['Skeletal Self · 1 minute']);
  });

  it('is undone exactly: what it ended is back, and what was cast since gains nothing', async () => {
    const { gm, sam, castNew, pass, sheet } = await magusTable(world);
    await sam.run('cast', SKELETAL);
    const slip = await pass('10 hours');
    await castNew('Ward', '10 minutes');
    await pass('1 minute');
    expect(lines(await gm.press(slip, 'Undo'), 'Back in force')).toEqual(['Skeletal Self · Arumél · 4 minutes']);
    expect(await sheet()).toEqual(['Skeletal Self · 4 minutes', 'Ward · 9 minutes']);
  });

  it('moves only the running scenario’s clock', async () => {
    const { gm, sam, pass, sheet } = await magusTable(world);
    await sam.run('cast', SKELETAL);
    await gm.run('scenario start', { name: 'Meanwhile' });
    await pass('1 year');
    await gm.run('scenario start', { name: 'The Drowned Tomb' });
    expect(await sheet()).toEqual(['Skeletal Self · 5 minutes']);
  });

  it('tells the GM alone of secret spells, and shows the table a secretly renewed one run out', async () => {
    const { sam, castNew, pass, sheet } = await magusTable(world);
    await sam.run('cast', SKELETAL);
    await pass('4 minutes');
    await sam.run('cast', { ...SKELETAL, secret: true });
    await castNew('Doom', '1 minute', { hidden: true });
    const passed = await pass('1 minute');
    expect([lines(passed, 'Ended'), lines(passed, 'Time left')]).toEqual([['Skeletal Self · Arumél'], []]);
    const aside = await passed.followUp();
    expect([aside.isPrivate, lines(aside, 'Ended'), lines(aside, 'Time left')]).toEqual([
      true,
      ['Doom · Arumél'],
      ['Skeletal Self · Arumél · 4 minutes'],
    ]);
    expect(await sheet()).toEqual(['Skeletal Self · 4 minutes']);
  });

  it('refuses what is no time, changes nothing, and suggests only times', async () => {
    const { gm, pass } = await magusTable(world);
    expect(await pass('a while')).toMatchObject({ isPrivate: true, text: expect.stringContaining('not a unit') });
    expect((await gm.journal()).entries).toEqual([]);
    const offered = async (time) => (await gm.complete('scenario pass', 'time', { time })).map(({ value }) => value);
    expect((await offered('')).join()).toMatch(/^10 seconds,1 minute,.*,1 year$/);
    expect((await offered('7 m')).slice(0, 2)).toEqual(['7 m', '7 minutes']);
  });
});

describe('a rest', () => {
  it('of everyone takes 8 hours, and says so only when something ended, with nobody drained too', async () => {
    const { gm, castNew, sheet } = await magusTable(world);
    await castNew('Ward', '12 hours');
    expect((await gm.run('rest')).text).not.toMatch(/hours|Ward/);
    expect(await sheet()).toEqual(['Ward · 4 hours']);
    const second = await gm.run('rest');
    expect(lines(second, 'Ended in those 8 hours')).toEqual(['Ward · Arumél']);
    expect((await gm.run('rest')).text).toMatch(/^Nobody is drained/);
    await gm.press(second, 'Undo');
    expect(await sheet()).toEqual(['Ward · 4 hours']);
  });

  it('that restores nobody and ends nothing says that its time passed', async () => {
    const { gm, castNew } = await magusTable(world);
    await castNew('Ward', '1 day');
    await gm.run('rest');
    expect((await gm.run('rest')).embed.description).toBe('8 hours passed.');
  });

  it('of one caster, or of an amount, takes no time', async () => {
    const { gm, sam, sheet } = await magusTable(world);
    for (const values of [{ player: sam.who }, { character: 'Arumél' }, { points: 100 }]) {
      await sam.run('cast', SKELETAL);
      expect([(await gm.run('rest', values)).title, await sheet()]).toEqual([
        expect.stringContaining('Rested'),
        ['Skeletal Self · 5 minutes'],
      ]);
    }
  });
});

it('exports time as seconds, which verify holds to the rules', async () => {
  const { gm, sam, pass } = await magusTable(world);
  await sam.run('cast', SKELETAL);
  await pass('90 s');
  await gm.run('rest', { points: 1 });
  await gm.run('rest');
  await gm.press(await gm.run('scenario end'), 'End scenario');
  expect((await pass('1 hour')).text).toMatch(/^No scenario is running/);
  const journal = await gm.journal();
  expect(journal.entries.map(({ kind, passes }) => [kind, passes])).toEqual([
    ['cast', undefined],
    ['adjust', 90],
    ['rest', undefined],
    ['rest', 28_800],
  ]);
  const verified = (index, passes) => {
    const entries = journal.entries.with(index, { ...journal.entries[index], passes });
    return verify(readJournal(JSON.stringify({ ...journal, entries })));
  };
  expect(verified(1, 90).checked).toBe(4);
  expect(() => verified(1, -90)).toThrow('malformed passes');
  expect(() => verified(3, 60)).toThrow('should be 28800');
  for (const index of [0, 2]) expect(() => verified(index, 60)).toThrow('it passes time');
});
