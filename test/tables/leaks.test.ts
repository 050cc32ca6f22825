// Ways that a secret could slip out by one ordinary tap or command.
import { describe, expect, it } from 'vitest';
import { channel, thread } from '../support/interactions.js';
import { read, STATS, useBot } from '../support/table.js';

const world = useBot();
const CAST = { level: 1, modifier: 1 };

/** Gwen has the NPCs Ferryman, who is in use, and Lich, and a screen. */
async function withScreen() {
  const table = await world.table();
  const screen = channel();
  await table.gm.at(screen).run('table join', { channel: table.where, secret: true });
  for (const name of ['Ferryman', 'Lich']) await table.gm.run('character create', { name, pedhetl: 50, hlakme: 4 });
  await table.sam.run('character create', { name: 'Arumél', ...STATS });
  return { ...table, screen, behind: table.gm.at(screen) };
}

describe('Sheet under a cast', () => {
  it('opens the presser’s own cast’s character, as secret as the cast', async () => {
    const { gm } = await withScreen();
    const sheet = await gm.press(await gm.run('cast', { ...CAST, character: 'Lich', secret: true }), 'Sheet');
    expect(await gm.pickResult(sheet, 'Cast by level', 'Level 1')).toMatchObject({
      isPrivate: true,
      text: expect.stringContaining('**Lich**'),
    });
  });

  it('opens anyone else’s own, and stays secret when the character is gone', async () => {
    const { gm, sam } = await withScreen();
    const open = await gm.run('cast', { ...CAST, character: 'Lich', secret: false });
    expect((await sam.press(open, 'Sheet')).text).toMatch(/^Arumél[^🔒]*$/u);
    const secret = await gm.run('cast', { ...CAST, character: 'Lich', secret: true });
    await gm.run('character delete', { character: 'Lich' });
    expect((await gm.press(secret, 'Sheet')).text).toMatch(/^Ferryman.*🔒/s);
  });

  it('is secret, as Again is, outside the room that the cast was made in', async () => {
    const { gm, behind } = await withScreen();
    await gm.run('cast', { ...CAST, character: 'Lich', secret: false });
    const cast = await behind.run('cast', { ...CAST, character: 'Lich' });
    expect([(await behind.press(cast, 'Sheet')).text, (await gm.press(cast, 'Sheet')).text]).toEqual([
      expect.stringMatching(/^Lich[^🔒]*$/u),
      expect.stringMatching(/^Lich.*🔒/s),
    ]);
    expect((await gm.press(cast, 'Again')).isPrivate).toBe(true);
  });
});

describe('a recent label', () => {
  const POISON = { spell: 'Poison the king', level: 4, character: 'Ferryman' };
  const offered = async (gm, secret) => [
    (await gm.run('cast', { secret })).menu('Cast a spell')?.join().includes('Poison') === true,
    JSON.stringify(await gm.complete('cast', 'spell', { secret })).includes('Poison'),
  ];

  it('from a screen is offered there alone, and an older sheet casts it in secret', async () => {
    const { gm, behind } = await withScreen();
    await behind.run('cast', POISON);
    expect([await offered(behind, false), await offered(gm, false), await offered(gm, true)]).toEqual([
      [true, true],
      [false, false],
      [false, false],
    ]);
    expect((await gm.pickResult(await behind.run('cast'), 'Cast a spell', 'Poison the king')).isPrivate).toBe(true);
  });

  it('from a secret cast is offered only for another secret one', async () => {
    const { gm } = await withScreen();
    await gm.run('cast', { ...POISON, secret: true });
    expect([await offered(gm, false), await offered(gm, true)]).toEqual([
      [false, false],
      [true, true],
    ]);
  });
});

it('says whose a public character is to someone who names it, and nothing of a secret one', async () => {
  const { sam, ana, join } = await withScreen();
  await join('Cy').run('character create', { name: 'Chanesh', ...STATS });
  for (const who of [sam, ana]) {
    for (const [command, values] of [
      ['cast', {}],
      ['cast', { level: 3 }],
      ['odds', {}],
      ['roll', { dice: 1 }],
    ]) {
      expect((await who.run(command, { ...values, character: 'chanesh' })).text).toMatch(
        /^“Chanesh” belongs to “Cy”.*A GM can cast for it/,
      );
    }
  }
  expect((await sam.run('cast', { level: 3, character: 'Lich' })).text).toMatch(/^There is no character called “Lich”/);
  expect((await sam.run('cast', { level: 3, ...STATS, character: 'Chanesh' })).text).toContain('**Chanesh** (Sam)');
});

it('joins a channel to a private thread’s table only for a GM who can be known to see it', async () => {
  const { gm, sam, where } = await world.table();
  const [room, open] = [thread(where, 12), channel()];
  await sam.at(room).run('scenario start', { name: 'Ours', separate: true });
  await sam.at(room).run('gm add', { who: gm.who });
  await sam.at(room).run('roll', { dice: 1, note: 'Hush' });
  expect((await gm.at(open).run('table join', { channel: room })).text).toMatch(/^That is a private thread/);
  expect((await gm.at(open).run('history')).text).not.toContain('Hush');
  expect((await gm.at(open).run('table join', { channel: { ...room, managesThreads: true } })).text).toMatch(
    /now play/,
  );
  expect((await gm.at(room).run('table join', { channel: where })).text).toMatch(/now play/);
});

describe('Show the table', () => {
  const HUSH = { ...CAST, character: 'Lich', note: 'Hush' };
  const postsAt = ({ id }) => world.discord.posts.filter(({ channel }) => channel === id).map(read);

  it('opens a screen’s cast in everyone’s history and posts it once, where Reveal keeps it in the screen', async () => {
    const { sam, behind, where } = await withScreen();
    const cast = await behind.run('cast', { ...HUSH, secret: true });
    const revealed = await behind.press(cast, 'Reveal');
    expect([revealed.isPrivate, (await sam.run('history')).text.includes('Hush'), postsAt(where)]).toEqual([
      false,
      false,
      [],
    ]);

    expect((await behind.press(revealed, 'Show the table')).text).toContain(`posted in <#${where.id}>`);
    expect((await behind.press(cast, 'Show the table')).text).toMatch(/not kept in a screen any more/);
    expect(postsAt(where)).toMatchObject([{ dice: cast.dice, labels: expect.not.arrayContaining(['Show the table']) }]);
    for (const [command, shown] of [
      ['history', /Lich.*Hush/s],
      ['status', /Lich/],
    ])
      expect((await sam.run(command)).text).toMatch(shown);
  });

  it('posts all of a long cast at a table that is in plain text', async () => {
    const { gm, behind, where } = await withScreen();
    await gm.run('table style', { plain: true });
    for (let number = 0; number < 10; number++)
      await gm.run('effect add', { name: `${number}`.padEnd(64, '*'), dice: 1, casts: 1 });
    await behind.press(await behind.run('cast', HUSH), 'Show the table');
    expect(postsAt(where).length).toBeGreaterThan(1);
    expect(postsAt(where).at(-1)).toMatchObject({ embeds: [], content: expect.stringMatching(/#11$/) });
  });

  it('keeps a hidden spell’s figures, and says so when it may not post', async () => {
    const { gm, sam, behind, where } = await withScreen();
    await gm.run('spell add', { name: 'Doom', level: 7, description: 'Unmakes', hidden: true });
    const doom = () => behind.run('cast', { spell: 'Doom', character: 'Lich' });
    await behind.press(await doom(), 'Show the table');
    expect(postsAt(where)[0].text).toMatch(/^(?!.*(Unmakes|level 7)).*Doom/s);

    world.discord.fail(new RegExp(`channels/${where.id}`), { status: 403, code: 50_001 });
    expect((await behind.press(await doom(), 'Show the table')).text).toMatch(/could not post.*View Channel/);
    expect((await sam.run('history')).text.match(/Doom/g)).toHaveLength(2);
  });
});

describe('renaming a character that the table knows', () => {
  it('asks first, and changes the rest at once', async () => {
    const { gm, sam } = await world.table();
    await gm.run('character create', { name: 'Stranger', ...STATS });
    expect((await gm.run('character edit', { name: 'Ferryman' })).text).toContain('renamed from **Stranger');
    await gm.run('cast', { level: 1, secret: false });
    const question = await gm.run('character edit', { name: 'Lich', hlakme: 9 });
    expect([question.isPrivate, question.labels]).toEqual([true, ['Rename', 'Cancel']]);
    expect((await question.followUp()).text).toBe('**Ferryman** (Gwen): Hlákme 4 → 9.');
    expect((await sam.press(question, 'Rename')).text).toMatch(/is not yours/);
    expect((await sam.run('history')).text).not.toContain('Lich');
    await gm.press(question, 'Rename');
    expect((await sam.run('history')).text).toContain('Lich');
  });

  it('asks a player only where the rename looks private', async () => {
    const { sam, where } = await world.table();
    await sam.run('character create', { name: 'Kor', ...STATS });
    expect((await sam.at(thread(where, 12)).run('character edit', { name: 'Spy' })).labels).toContain('Rename');
    const form = await sam.press(await sam.run('cast', { secret: true }), 'Edit');
    expect((await (await sam.submit(form, { name: 'Spy' })).followUp()).labels).toContain('Rename');
    expect((await sam.run('character edit', { name: 'Korin' })).text).toContain('renamed from **Kor**');
  });
});
