import { describe, expect, it } from 'vitest';
import { channel } from '../support/interactions.js';
import { lines, magusTable, SKELETAL } from '../support/magus.js';
import { useBot } from '../support/table.js';

const world = useBot();
const SKELETAL_LINE = 'Skeletal Self · Arumél · 5 minutes';

describe('a spell with a duration', () => {
  it('says how long it lasts, and joins the board and the sheet, soonest first', async () => {
    const { sam, castNew, board, sheet } = await magusTable(world);
    await castNew('Ward', '2 hours');
    expect((await sam.run('cast', SKELETAL)).text).toContain('Skeletal Self, 4 points · lasts 5 minutes');
    expect(await board()).toEqual([SKELETAL_LINE, 'Ward · Arumél · 12 hours']);
    expect(await sheet()).toEqual(['Skeletal Self · 5 minutes', 'Ward · 12 hours']);
    expect((await sam.run('history')).text).toContain('lasts 12 hours');
  });

  it('is not in force when it is instantaneous, and stays in force when it is permanent', async () => {
    const { castNew, board } = await magusTable(world);
    const casts = [await castNew('Flash', 'instant'), await castNew('Pond', 'permanent')];
    expect(casts.map(({ text }) => text.match(/points?.*/)[0])).toEqual(['point', 'points · permanent']);
    expect([casts.map(({ labels }) => labels.includes('Dismiss')), await board()]).toEqual([
      [false, true],
      ['Pond · Arumél · permanent'],
    ]);
  });

  it('is in force at a dice table when its roll succeeds, and not when it fails', async () => {
    const { gm, ana, board } = await magusTable(world);
    await gm.run('table rules', { magic: 'dice' });
    const failed = await ana.run('cast', { ...SKELETAL, level: 100, pedhetl: 5, hlakme: 4 });
    expect([/lasts/.test(failed.text), failed.labels.includes('Dismiss'), await board()]).toEqual([false, false, []]);
    await ana.run('cast', { ...SKELETAL, level: 1, modifier: 50 });
    expect(await board()).toEqual(['Skeletal Self · Ana · 5 minutes']);
  });

  it('is dismissed from any of its casts, once, and undoing a renewal does not bring it back', async () => {
    const { gm, sam, board } = await magusTable(world);
    const first = await sam.run('cast', SKELETAL);
    await sam.run('cast', SKELETAL);
    expect(await board()).toEqual([SKELETAL_LINE]);
    expect(await sam.press(first, 'Dismiss')).toMatchObject({
      isPrivate: false,
      text: expect.stringMatching(/Skeletal Self.*has ended/),
    });
    expect((await sam.press(first, 'Dismiss')).text).toContain('not in force now');
    await gm.run('undo', { entry: 2 });
    expect(await board()).toEqual([]);
  });

  it('goes with its cast when that is undone, in any order', async () => {
    const { gm, ana, board } = await magusTable(world);
    await gm.run('table rules', { magic: 'dice' });
    // With an empty reservoir nothing drains, so the casts do not build on each other.
    await ana.run('character create', { name: 'Empty', pedhetl: 1, hlakme: 4 });
    await gm.run('adjust', { player: ana.who, reservoir: -1 });
    const cast = () => ana.run('cast', { ...SKELETAL, level: 1, modifier: 50 });
    const [first] = [await cast(), await cast(), await cast()];
    const lengths = [];
    for (const entry of [3, 4, 2]) lengths.push((await gm.run('undo', { entry })) && (await board()).length);
    expect(lengths).toEqual([1, 1, 0]);
    expect((await ana.press(first, 'Dismiss')).text).toContain('was undone');
  });

  it('drops its caster’s oldest as the eleventh, which an undo brings back', async () => {
    const { gm, castNew, sheet } = await magusTable(world);
    await castNew('Oldest', '1 year');
    for (let number = 2; number <= 10; number++)
      expect((await castNew(`Ward ${number}`, '1 hour')).field('Dropped')).toBeUndefined();
    expect((await castNew('Newest', '1 day')).field('Dropped')).toMatch(/^\*\*Oldest\*\* has ended/);
    expect((await sheet()).slice(8)).toEqual(['Ward 10 · 1 hour', 'Newest · 1 day']);
    await gm.run('undo');
    expect((await sheet()).slice(8)).toEqual(['Ward 10 · 1 hour', 'Oldest · 1 year']);
  });

  it('belongs to its scenario', async () => {
    const { gm, sam, board } = await magusTable(world);
    const cast = await sam.run('cast', SKELETAL);
    await gm.run('scenario start', { name: 'Next' });
    expect([await board(), (await sam.press(cast, 'Dismiss')).text]).toEqual([
      [],
      expect.stringMatching(/“The Drowned Tomb”, which is paused. A GM can resume it.$/),
    ]);
    await gm.run('scenario start', { name: 'The Drowned Tomb' });
    expect(await board()).toEqual([SKELETAL_LINE]);
  });

  it('is off the board while its caster is retired', async () => {
    const { sam, board } = await magusTable(world);
    await sam.run('cast', SKELETAL);
    await sam.run('character retire', { character: 'Arumél' });
    expect(await board()).toEqual([]);
    await sam.run('character use', { character: 'Arumél' });
    expect(await board()).toEqual([SKELETAL_LINE]);
  });

  it.each([
    ['is deleted', ({ gm }) => gm.run('character delete', { character: 'Arumél' })],
    ['is forgotten', async ({ sam }) => sam.press(await sam.run('forget'), 'Forget me')],
  ])('ends when its caster %s', async (_, act) => {
    const table = await magusTable(world);
    const cast = await table.sam.run('cast', SKELETAL);
    await act(table);
    expect(await table.board()).toEqual([]);
    expect((await table.gm.press(cast, 'Dismiss')).text).toContain('not in force');
  });
});

describe('is as secret as its cast:', () => {
  it('a secret one is on its caster’s sheet and the GM’s status, until it is revealed', async () => {
    const { gm, sam, ana, board, sheet } = await magusTable(world);
    const cast = await sam.run('cast', { ...SKELETAL, secret: true });
    const privately = async (who) => lines(await who.run('status', { secret: true }));
    expect([await board(), await privately(ana), await privately(gm), await sheet()]).toEqual([
      [],
      [],
      [SKELETAL_LINE],
      ['Skeletal Self · 5 minutes'],
    ]);
    await sam.press(await cast.followUp(), 'Reveal');
    expect(await board()).toEqual([SKELETAL_LINE]);
  });

  it('one from a screen is on no board, and is not its player’s to find by dismissing', async () => {
    const { gm, sam, where, sheet } = await magusTable(world);
    const screen = gm.at(channel());
    await screen.run('table join', { channel: where, secret: true });
    const cast = await screen.run('cast', { ...SKELETAL, player: sam.who });
    expect([lines(await screen.run('status')), await sheet()]).toEqual([[], []]);
    expect((await sam.press(cast, 'Dismiss')).text).toMatch(/^That is secret/);
    expect(await gm.press(cast, 'Dismiss')).toMatchObject({
      isPrivate: true,
      text: expect.stringMatching(/^Dismissed/),
    });
  });

  it('a hidden spell’s duration and Dismiss go to its caster alone', async () => {
    const { sam, ana, castNew, board, sheet } = await magusTable(world);
    const cast = await castNew('Doom', '1 hour', { hidden: true });
    const details = await ana.press(cast, 'Details');
    expect([cast, details].flatMap(({ text, labels }) => [text, ...labels]).join()).not.toMatch(/hour|lasts|Dismiss/);
    expect([await board(), await sheet()]).toEqual([[], ['Doom · 1 hour']]);
    const aside = await cast.followUp();
    expect([aside.isPrivate, aside.text]).toEqual([true, 'That hidden spell lasts 1 hour.']);
    expect([(await sam.press(aside, 'Dismiss')).isPrivate, await sheet()]).toEqual([true, []]);
  });

  it('a secret cast neither renews nor drops what the board shows', async () => {
    const { sam, castNew, board, sheet } = await magusTable(world);
    for (let number = 1; number <= 10; number++) await castNew(`Ward ${number}`, '1 hour');
    const before = await board();
    await sam.run('cast', { spell: 'Ward 1', secret: true });
    expect(await sheet()).toHaveLength(10);
    const eleventh = await sam.run('cast', { ...SKELETAL, secret: true });
    expect(await board()).toEqual(before);
    await sam.press(await eleventh.followUp(), 'Reveal');
    expect(await board()).toEqual([SKELETAL_LINE, ...before.slice(1)]);
  });
});
