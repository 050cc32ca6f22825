import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join as joinPath } from 'node:path';
import Database from 'better-sqlite3';
import { describe, expect, it } from 'vitest';
import { readJournal } from '../../src/formats/journal/read.js';
import { verify } from '../../src/formats/journal/verify.js';
import { channel, directMessage, thread } from '../support/interactions.js';
import { drainingCast, eventually, STATS, useBot } from '../support/table.js';

const world = useBot();
const HIDDEN = { character: 'Shadowmage', spell: 'Darkspell', note: 'Quietnote' };
const GIVEAWAY = /Shadowmage|Darkspell|Quietnote/;

/** Everything that this player can get the bot to say about the table. */
async function snoop(player, about) {
  const exported = await player.run('export');
  const replies = [
    await player.run('status'),
    await player.run('status', { secret: true }),
    await player.run('history'),
    await player.run('history', { player: about.who }),
    await player.run('character list'),
    await player.run('spell list'),
    await player.run('odds', { character: 'Shadowmag' }),
    await player.run('character delete', { character: 'Shadowmag' }),
  ];
  const choices = [
    await player.complete('rest', 'character'),
    await player.complete('adjust', 'character', { player: about.who }),
    await player.complete('cast', 'spell'),
  ];
  return [
    ...replies.map(({ text }) => text),
    JSON.stringify(choices),
    exported.file('.json'),
    exported.file('.md'),
  ].join('\n');
}

describe('a player’s secret cast', () => {
  it('drains, posts a stub, and shows its dice only to the caster and GMs seated before it', async () => {
    const { gm, sam, ana, mod } = await world.table();
    const cast = await drainingCast(sam, { ...HIDDEN, secret: true });
    const stub = await cast.followUp();
    expect([cast.isPrivate, stub.isPrivate, stub.dice]).toEqual([true, false, []]);
    expect(JSON.stringify(stub)).not.toMatch(new RegExp(`${GIVEAWAY.source}|${cast.id}|Spell cast|Spell failed`));

    expect(await snoop(ana, sam)).not.toMatch(GIVEAWAY);
    expect((await ana.journal()).entries[0]).toEqual({ number: 1, kind: 'cast', hidden: true });
    expect((await ana.run('status')).text).toContain(`${cast.field('Reservoir').match(/→ (\d)/)[1]} of 5 dice`);

    await mod.run('gm add', { who: mod.who });
    expect((await mod.press(stub, 'View')).dice).toEqual([]);
    expect((await mod.journal()).entries[0].hidden).toBe(true);
    await world.restart();
    const viewed = await gm.press(stub, 'View');
    expect([viewed.isPrivate, viewed.dice]).toEqual([true, cast.dice]);
    expect((await gm.run('history')).text).toContain('Quietnote');
  });

  it('stays unnamed in every public reply about it', async () => {
    const { gm, sam, ana } = await world.table();
    await drainingCast(sam, { ...HIDDEN, secret: true });
    const replies = [
      await sam.run('character edit', { hlakme: 6, will: 50 }),
      await sam.run('spell learn', { spell: 'Fire Dart' }),
      await gm.run('rest'),
      await gm.run('undo'),
      await gm.run('undo', { entry: 1 }),
      await gm.run('adjust', { player: sam.who, reservoir: -1 }),
      await gm.run('spell learn', { spell: 'Skeletal Self', player: sam.who }),
    ];
    expect(replies.map(({ isPrivate, text }) => [isPrivate, GIVEAWAY.test(text)])).toEqual(
      replies.map(() => [false, false]),
    );
    expect((await sam.run('odds', { level: 5 })).isPrivate).toBe(true);
    expect(await snoop(ana, sam)).not.toMatch(GIVEAWAY);
  });

  it('announces a change of Hlákme on its stub', async () => {
    const { sam } = await world.table();
    await sam.run('cast', { level: 1, ...STATS });
    const stub = await (await sam.run('cast', { level: 1, modifier: 1, hlakme: 9, secret: true })).followUp();
    expect(stub.text).toContain('Hlákme 4 → 9');
  });

  it('is revealed once, to everyone', async () => {
    const { sam, ana } = await world.table();
    const cast = await sam.run('cast', { level: 5, ...STATS, ...HIDDEN, secret: true });
    const stub = await cast.followUp();
    const revealed = await sam.press(stub, 'Reveal');
    expect([revealed.isPrivate, revealed.dice]).toEqual([false, cast.dice]);
    expect((await sam.press(stub, 'Reveal')).text).toMatch(/revealed already/);
    expect((await ana.run('status')).text).toContain('Shadowmage');
    expect((await ana.journal()).entries[0].note).toBe('Quietnote');
  });

  it('is open to a moderator only if moderators were GMs at the time', async () => {
    const { gm, sam, mod } = await world.table({ open: true });
    const early = await (await sam.run('roll', { dice: 3, secret: true })).followUp();
    await mod.run('gm add', { who: gm.who });
    const late = await (await sam.run('roll', { dice: 3, secret: true })).followUp();
    expect((await mod.press(early, 'View')).dice).toHaveLength(0);
    await mod.run('gm remove', { who: gm.who });
    expect((await mod.press(early, 'View')).dice).toHaveLength(3);
    expect((await mod.press(late, 'View')).dice).toHaveLength(0);
  });
});

describe('a GM’s secrets', () => {
  it('post nothing, and leave no trace in a rest, an undo or the status', async () => {
    const { gm, sam } = await world.table();
    expect((await gm.run('character create', { name: 'Shadowmage', ...STATS })).isPrivate).toBe(true);
    const before = (await sam.run('status')).text;
    const cast = await drainingCast(gm, { ...HIDDEN, secret: true });
    expect((await gm.run('status')).text).toBe(before);
    expect((await gm.run('status', { secret: true })).text).toContain('Shadowmage');
    for (const command of ['rest', 'undo']) expect((await gm.run(command)).isPrivate).toBe(true);

    await drainingCast(sam);
    const rest = await gm.run('rest');
    expect([rest.isPrivate, rest.embed.description.split('\n').length]).toEqual([false, 1]);
    expect(await rest.followUp()).toMatchObject({ isPrivate: true, text: expect.stringContaining('Shadowmage') });
    expect(await snoop(sam, gm)).not.toMatch(GIVEAWAY);
    expect((await sam.run('history', { player: gm.who })).text).not.toContain('🔒');
    expect(cast.exchange.followUps).toEqual([]);
    expect((await gm.press(cast, 'Reveal')).dice).toEqual(cast.dice);
  });

  it('keep the stats of an NPC that is off the board out of its public casts, and out of a former GM’s edits', async () => {
    const { gm, sam } = await world.table();
    await gm.run('cast', { level: 1, ...STATS, character: 'Lich', secret: true });
    const typed = await gm.run('cast', { level: 1, modifier: 1, will: 777, secret: false });
    const cast = await typed.followUp();
    expect(typed.isPrivate).toBe(true);
    expect([cast.isPrivate, cast.text.includes('Will')]).toEqual([false, false]);
    expect(await cast.followUp()).toMatchObject({ isPrivate: true, text: expect.stringContaining('Will unset → 777') });
    await gm.run('gm add', { who: sam.who });
    await gm.run('gm remove', { who: gm.who });
    expect((await gm.run('character edit', { hlakme: 9 })).isPrivate).toBe(true);
  });

  it('hold the commitment back for the first reply that the table sees', async () => {
    const { mod, sam } = await world.table({ open: true });
    await mod.run('cast', { level: 1, ...STATS, secret: true });
    expect((await sam.run('roll', { dice: 1 })).embed.footer.text).toMatch(/[0-9a-f]{64}/);
  });
});

it('keeps a cast in a private thread secret outside it', async () => {
  const { gm, sam, ana, where } = await world.table();
  const room = thread(where, 12);
  expect((await drainingCast(sam.at(room), HIDDEN)).isPrivate).toBe(false);
  expect(await snoop(ana, sam)).not.toMatch(GIVEAWAY);
  expect(await snoop(ana.at(thread(where, 12)), sam)).not.toMatch(GIVEAWAY);
  for (const insider of [ana.at(room), sam, gm]) expect((await insider.run('history')).text).toContain('Quietnote');
  expect((await gm.run('undo')).text).not.toMatch(GIVEAWAY);
});

describe('/forget', () => {
  const onDisk = () => {
    const folder = dirname(world.bot.database);
    return readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map(({ parentPath, name }) => readFileSync(joinPath(parentPath, name), 'latin1'))
      .join('');
  };

  it('erases the asker from every table and from the file, and leaves the others’ games whole', async () => {
    const { gm, sam, join } = await world.table();
    const leaver = join('Zzleaver');
    await drainingCast(leaver, { character: 'Zzformer', spell: 'Zzlabel', note: 'Zznote' });
    await leaver.run('character edit', { name: 'Zzmage' });
    await leaver.run('spell add', { name: 'Zzspell', level: 1, description: 'Zzwords' });
    await leaver.run('cast', { spell: 'Fire Dart', note: 'Zzdraft' });
    await gm.run('adjust', { player: leaver.who, reservoir: 1, reason: 'Zzreason' });
    await drainingCast(sam);
    await leaver.at(channel()).run('scenario start', { name: 'Elsewhere' });
    const solo = leaver.at(directMessage());
    await solo.run('scenario start', { name: 'Zzdiary' });
    await drainingCast(solo);
    await solo.run('spell add', { name: 'Zzprivate', level: 1 });
    const asked = await leaver.run('forget');
    expect(onDisk()).toContain('Zzmage');

    expect((await sam.press(asked, 'Forget me')).text).toMatch(/someone else’s/);
    expect((await leaver.press(asked, 'Forget me')).text).toMatch(/You are forgotten/);
    const traces = new RegExp(
      `zz(leaver|former|label|note|mage|spell|words|draft|reason|diary|private)|${leaver.who.id}`,
      'gi',
    );
    await eventually(() => expect(onDisk().match(traces)).toBeNull(), 100);
    expect((await sam.run('history')).text).toContain('A player who left');
    expect((await gm.run('rest')).embed.description).toMatch(/^\*\*Sam\*\*[^\n]*$/);
    await gm.press(await gm.run('scenario end'), 'End scenario');
    expect(verify(readJournal(JSON.stringify(await sam.journal())))).toMatchObject({ hidden: 0, rolls: 2 });
  });

  it('erases what a GM wrote about a character that became the asker’s, and the casts that wait for it', async () => {
    const { gm, sam } = await world.table();
    await gm.run('character create', { name: 'Yyformer', pedhetl: 5 });
    await gm.run('adjust', { character: 'Yyformer', reservoir: -1, reason: 'Yyreason' });
    const early = await gm.run('cast', { level: 1, character: 'Yyformer', note: 'Yyearly' });
    await gm.run('character give', { character: 'Yyformer', player: sam.who });
    await sam.run('character edit', { name: 'Yymage' });
    const form = await gm.press(await gm.run('cast', { level: 1, character: 'Yymage', note: 'Yynote' }), 'Enter stats');
    await sam.press(await sam.run('forget'), 'Forget me');
    for (const reply of [await gm.submit(form, STATS), await gm.press(early, 'Enter stats')])
      expect(reply.text).toMatch(/used up/);
    await eventually(() => expect(onDisk().match(/yy(former|reason|early|mage|note)/gi)).toBeNull(), 100);
  });

  it('clears the file as soon as another program stops reading it', async () => {
    const leaver = (await world.table()).join('Qqleaver');
    await leaver.run('roll', { dice: 1 });
    const reader = new Database(world.bot.database, { readonly: true });
    reader.exec('BEGIN; SELECT count(*) FROM players');
    expect((await leaver.press(await leaver.run('forget'), 'Forget me')).text).toMatch(/not fully forgotten/);
    reader.close();
    await eventually(() => expect(onDisk().includes('Qqleaver')).toBe(false), 100);
  });
});

it('shows the commitment when a GM reveals the cast that opened the scenario', async () => {
  const { mod } = await world.table({ open: true });
  const cast = await mod.run('cast', { level: 5, ...STATS, secret: true });
  const commitment = ({ text }) => text.match(/[0-9a-f]{64}/)?.[0];
  expect(commitment(await mod.press(cast, 'Reveal'))).toBe(cast.embed.footer.text.slice(-64));
  expect(commitment(await mod.run('roll', { dice: 1 }))).toBeUndefined();
});

it('keeps the open seat from being taken in a private thread', async () => {
  const { ana, where } = await world.table({ open: true });
  expect((await ana.at(thread(where, 12)).run('gm add', { who: ana.who })).text).toMatch(/whole table can see/);
});

it('names no hidden character in the export of a GM who has left the seat', async () => {
  const { gm, sam } = await world.table();
  await drainingCast(sam, { character: 'Shadow', secret: true });
  await gm.run('rest');
  await gm.run('gm remove', { who: gm.who });
  expect(JSON.stringify(await gm.journal())).not.toContain('Shadow');
});
