// What is done behind a GM's screen or in a private thread, and what Discord shows of a typed command.
import { describe, expect, it } from 'vitest';
import { channel, person, thread } from '../support/interactions.js';
import { editOf, postIn, STATS, useBot } from '../support/table.js';

const world = useBot();
const pingsOf = ({ who }) => world.discord.pinged.filter((user) => user === who.id).length;

async function withScreen(options) {
  const table = await world.table(options);
  const behind = table.gm.at(channel());
  await behind.run('table join', { channel: table.where, secret: true });
  await table.sam.run('character create', { name: 'Kor', ...STATS });
  await table.gm.run('adjust', { character: 'Kor', reservoir: -1 });
  return { ...table, behind, posted: (expected) => postIn(world.discord, table.where, expected) };
}

describe('from a GM’s screen', () => {
  it('a call is posted where the table plays, pings once, and is answered and kept true there', async () => {
    const { gm, sam, behind, posted, where } = await withScreen();
    const reply = await behind.run('call', { level: 1 });
    expect([reply.isPrivate, reply.text]).toEqual([true, `The call is made, and it is posted in <#${where.id}>.`]);
    const card = await posted(/calls for a level 1/);
    expect((await sam.press(card, 'Answer')).text).toContain('1 of 1 answered');
    await gm.run('undo');
    await editOf(world.discord, card, /0 of 1 answered/);
    expect(pingsOf(sam)).toBe(1);
  });

  it.each([
    ['a rest', (gm) => gm.run('rest'), /Rested.*Kor/s],
    ['the panel’s Rest', async (gm) => gm.press(await gm.run('gm panel'), 'Rest'), /Rested.*Kor/s],
    ['time', (gm) => gm.run('scenario pass', { time: '1 hour' }), /Time passes/],
    ['an undo', (gm) => gm.run('undo'), /Undid #1/],
    ['an effect', (gm) => gm.run('effect add', { name: 'Mist' }), /Mist/],
    ['a change of stats', (gm) => gm.run('character edit', { character: 'Kor', hlakme: 9 }), /Kor.*→ 9/],
    ['a retirement', (gm) => gm.run('character retire', { character: 'Kor' }), /Kor.*is retired/],
    ['a gift', (gm) => gm.run('character give', { character: 'Kor', player: person('Ben') }), /Kor.*passes from/],
    ['a new scenario', (gm) => gm.run('scenario start', { name: 'Temple' }), /Started: Temple/],
    ['an ending', async (gm) => gm.press(await gm.run('scenario end'), 'End scenario'), /Ended.*Secret/s],
  ])('%s reaches the table, or the GM is told that it did not', async (_, act, news) => {
    const open = await withScreen();
    await act(open.behind);
    await open.posted(news);

    const closed = await withScreen();
    world.discord.permissions.set(closed.where.id, 0);
    const { exchange } = await act(closed.behind);
    await expect.poll(() => exchange.followUps.at(-1)?.content, { timeout: 60_000 }).toMatch(/could not post it/);
  });

  it('a dismissal reaches the table only if the table saw the spell, and a new stat stays behind', async () => {
    const { gm, sam, behind, posted, where } = await withScreen();
    const spell = { spell: 'Skeletal Self', will: 50 };
    await behind.press(await behind.run('cast', { ...spell, character: 'Lich' }), 'Dismiss');
    await sam.run('roll', { stat: 'Swim', dice: 2 });
    const sheet = await behind.run('cast', { character: 'Kor' });
    const edited = await behind.submit(await behind.press(sheet, 'Edit'), { stats: 'Swim 2, Corruption 3' });
    expect((await edited.followUp()).text).toContain('Corruption');
    await gm.run('spell learn', { spell: spell.spell, player: sam.who });
    await behind.press(await sam.run('cast', spell), 'Dismiss');
    await posted(/Dismissed.*Kor/);
    expect(JSON.stringify(world.discord.posts.filter(({ channel: id }) => id === where.id))).not.toMatch(
      /Lich|Corruption/,
    );
  });

  it('the GM is told that the table hears nothing of a rest for hidden NPCs alone', async () => {
    const { behind, gm } = await withScreen();
    await gm.run('rest');
    await behind.run('character create', { name: 'Lich', ...STATS });
    await behind.run('adjust', { character: 'Lich', reservoir: -1 });
    expect((await behind.run('rest')).text).toContain('the table is not told');
  });

  it('the table’s copy of a rest leaves out the screen’s own spells', async () => {
    const { behind, posted } = await withScreen();
    await behind.run('cast', { character: 'Lich', spell: 'Skeletal Self', will: 50 });
    const rest = await behind.run('rest');
    expect((await posted(/Rested/)).text).not.toMatch(/Lich|Skeletal/);
    expect((await (await rest.followUp()).followUp()).text).toMatch(/Skeletal Self.*Lich/);
  });
});

describe('a call mentions nobody in a private thread', () => {
  it('that it was made in, and tells the GM so', async () => {
    const { gm, sam, where } = await withScreen();
    const card = await gm.at(thread(where, 12)).run('call', { level: 1, player: sam.who });
    expect([card.content, pingsOf(sam)]).toEqual(['', 0]);
    expect((await card.followUp()).text).toMatch(/^This call has not reached the table/);
  });

  it('that is the table’s own', async () => {
    const room = thread(channel(), 12);
    const { gm, sam } = await world.table({ open: true, where: room });
    await gm.run('scenario start', { name: 'Tomb', separate: true });
    await sam.run('character create', { name: 'Kor', ...STATS });
    const screen = channel();
    await gm.at(screen).run('table join', { channel: { ...room, managesThreads: true }, secret: true });
    await gm.at(screen).run('call', { level: 1 });
    const cards = [await gm.run('call', { level: 1 }), await postIn(world.discord, room, /calls for/)];
    expect([...cards.map(({ content }) => content), pingsOf(sam)]).toEqual(['', '', 0]);
  });
});

describe('a command that names a secret', () => {
  it.each([
    ['gm', 'adjust', { character: 'Spy', reservoir: 1 }, /Adjusted/],
    ['gm', 'rest', { character: 'Spy' }, /Rested/],
    ['gm', 'effect add', { name: 'Mist', character: 'Spy' }, /Mist/],
    ['gm', 'spell learn', { spell: 'Fire Dart', character: 'Spy' }, /has learned/],
    ['gm', 'character delete', { character: 'Spy' }, /Deleted/],
    ['sam', 'character edit', { name: 'Mole', hlakme: 9 }, /Hlákme 4 → 9/],
    ['gm', 'odds', { character: 'Spy', level: 3, ...STATS }, /Odds/],
    ['gm', 'cast', { spell: 'Doom · level 77', ...STATS }, /Doom/],
    ['gm', 'spell edit', { spell: 'Doom', name: 'Boon', hidden: false }, /Edited/],
  ])('is answered privately, and then in public: %s’s /%s', async (who, command, values, news) => {
    const table = await world.table();
    await table.sam.run('roll', { stat: 'Bákte', dice: 1, secret: true });
    await table.sam.run('character edit', { name: 'Spy' });
    await table.sam.run('character edit', STATS);
    await table.gm.run('adjust', { player: table.sam.who, reservoir: -2 });
    await table.gm.run('spell add', { name: 'Doom', level: 77, hidden: true });
    const reply = await table[who].run(command, values);
    const followUp = await reply.followUp();
    expect([reply.isPrivate, followUp.isPrivate, followUp.text]).toEqual([true, false, expect.stringMatching(news)]);
    expect(followUp.text).not.toMatch(/Spy|Mole|Doom.*level/);
  });

  it('treats a player’s guess at a hidden name as any other word', async () => {
    const { gm, sam } = await world.table();
    await gm.run('character create', { name: 'Villain', ...STATS });
    expect((await sam.run('spell add', { name: 'Villain', level: 1 })).isPrivate).toBe(false);
  });
});
