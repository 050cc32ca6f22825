import { describe, expect, it } from 'vitest';
import { readJournal } from '../../src/formats/journal/read.js';
import { verify } from '../../src/formats/journal/verify.js';
import { channel, directMessage, thread } from '../support/interactions.js';
import { attachment, editOf, eventually, postIn, STATS, useBot } from '../support/table.js';

const world = useBot();
const pingsOf = (...players) => players.map(({ who }) => world.discord.pinged.filter((user) => user === who.id).length);
const edited = (card, expected) => editOf(world.discord, card, expected);

async function party() {
  const table = await world.table();
  await table.sam.run('character create', { name: 'Arumél', ...STATS });
  await table.ana.run('character create', { name: 'Dijáya', pedhetl: 3, hlakme: 4 });
  return table;
}

it('lists each caster’s exact chance, pings only them and only once, and totals the answers', async () => {
  const { gm, sam, ana, mod } = await party();
  await gm.run('character create', { name: 'Lich', ...STATS });
  await gm.run('table import', { file: attachment(world.discord, 'name,pedhetl,hlakme\nSpare,4,4') });
  const card = await gm.run('call', { level: 6, note: `Seal it, <@${mod.who.id}> @everyone` });
  expect(card).toMatchObject({
    isPrivate: false,
    title: 'Gwen calls for a level 6 cast',
    labels: ['Answer', 'Roll the rest', 'Close'],
  });
  expect(card.text).toMatch(/everyone\n\*\*Arumél\*\* · 81%\n\*\*Dijáya\*\* · 50%\n0 of 2 answered$/);
  const answers = [await sam.press(card, 'Answer'), await ana.press(card, 'Answer')];
  const casts = await Promise.all(answers.map((answer) => answer.followUp()));
  const successes = casts.flatMap(({ dice }) => dice).filter((face) => face < 4).length;
  expect([answers[1].type, casts[1].isPrivate, casts[1].dice.length]).toEqual([7, false, 3]);
  await edited(card, new RegExp(`2 of 2 answered · ${successes} success`));
  expect(pingsOf(sam, ana, mod, gm)).toEqual([1, 1, 0, 0]);
});

it('takes one answer each, however many press at once, and another once that is undone', async () => {
  const { gm, sam } = await party();
  for (const values of [{ level: 1 }, { stat: 'Hlákme', against: 2 }]) {
    const card = await gm.run('call', values);
    const presses = await Promise.all(Array.from({ length: 5 }, () => sam.press(card, 'Answer')));
    expect(presses.filter(({ text }) => /^You have answered/.test(text))).toHaveLength(4);
    await edited(card, /1 of 2 answered/);
    await gm.run('undo');
    await edited(card, /Arumél\*\* · \d+%.*0 of 2 answered/s);
    expect((await sam.press(card, 'Answer')).text).toContain('1 of 2 answered');
  }
});

it('asks a newcomer for their stats, and then rolls', async () => {
  const { gm, join } = await party();
  const [lee, kit] = [join('Lee'), join('Kit')];
  const card = await gm.run('call', { level: 2, modifier: 2 });
  const answered = await lee.submit(await lee.press(card, 'Answer'), { name: 'Hrúgga', pedhetl: 4, hlakme: 3 });
  expect([answered.text, (await answered.followUp()).dice.length]).toEqual([
    expect.stringMatching(/Hrúgga\*\* · .*1 of 3 answered/s),
    6,
  ]);
  const test = await gm.run('call', { stat: 'Bákte', player: kit.who, modifier: -1 });
  expect(test.text).toMatch(/Bákte test.*Kit\*\* · needs stats/s);
  expect((await lee.press(test, 'Answer')).text).toMatch(/^That call is for another player/);
  expect((await (await kit.submit(await kit.press(test, 'Answer'), { dice: 5 })).followUp()).dice).toHaveLength(4);
  expect((await kit.run('roll', { stat: 'Bákte' })).dice).toHaveLength(5);
  expect(pingsOf(lee, kit)).toEqual([0, 1]);
});

it('rolls the rest with dice of their own that verify, and tells the GM whom it passed over', async () => {
  const { gm, sam, join } = await party();
  await join('Lee').run('character create', { name: 'Statless' });
  const card = await gm.run('call', { level: 6, modifier: 40 });
  expect((await gm.press(card, 'Answer')).text).toMatch(/^A call is for the players’ characters/);
  const first = await (await gm.press(card, 'Roll the rest')).followUp();
  const second = await first.followUp();
  expect([first.text, second.text]).toEqual(
    [/Arumél\*\* \(Sam\), cast by Gwen/, /Dijáya/].map((text) => expect.stringMatching(text)),
  );
  expect(await second.followUp()).toMatchObject({
    isPrivate: true,
    text: 'Not rolled:\n**Statless**: needs stats',
  });
  await gm.press(await gm.run('scenario end'), 'End scenario');
  const journal = await sam.journal();
  expect(verify(readJournal(JSON.stringify(journal))).rolls).toBe(2);
  expect(journal.entries[0].dice.slice(0, 40)).not.toEqual(journal.entries[1].dice.slice(0, 40));
});

it('outlives a restart, keeps its chances true, and closes by its button, with its scenario or as the oldest of six', async () => {
  const { gm, sam } = await party();
  const cards = [];
  for (let made = 0; made < 6; made++) cards.push(await gm.run('call', { level: 6 }));
  expect((await edited(cards[0], /closed/)).labels).toEqual([]);
  await world.restart();
  await gm.run('effect add', { name: 'Mist', dice: -2 });
  await edited(cards[5], /Arumél\*\* · 50%/);
  expect(await gm.press(cards[1], 'Close')).toMatchObject({ type: 7, labels: [] });
  for (const name of ['Next', 'The Drowned Tomb']) await gm.run('scenario start', { name });
  await edited(cards[5], /closed/);
  for (const card of cards) expect((await sam.press(card, 'Answer')).text).toMatch(/^That call is closed/);
});

it('shows nothing that its channel may not see', async () => {
  const { gm, sam, ana, join, where } = await party();
  const lee = join('Lee');
  await lee.run('cast', { character: 'Masked', level: 1, ...STATS, secret: true });
  await gm.run('spell add', { name: 'Doom', level: 9, hidden: true });
  expect((await gm.run('call', { spell: 'Doom' })).text).toMatch(
    /^“Doom” is hidden.*\/spell edit spell:Doom hidden:false/,
  );
  const masked = await gm.run('call', { level: 1, player: lee.who });
  const passed = await gm.press(masked, 'Roll the rest');
  expect([masked.text + passed.text, (await passed.followUp()).text]).toEqual([
    expect.not.stringContaining('Masked'),
    expect.stringContaining('name is secret'),
  ]);
  const room = thread(where, 12);
  const inside = await gm.at(room).run('call', { level: 1, note: 'Hush' });
  expect([inside.content, ...pingsOf(sam, ana)]).toEqual(['', 0, 0]);
  expect((await sam.press(inside, 'Answer')).text).toMatch(/^That call was made in another channel/);
  await sam.at(room).press(inside, 'Answer');
  await edited(inside, /1 of 2 answered/);
});

it('says who cannot cast a priced spell, and fits one message in plain style', async () => {
  const { gm, sam, join } = await party();
  await sam.run('character edit', { will: 50 });
  const card = await gm.run('call', { spell: 'Fire Dart' });
  expect(card.text).toMatch(/Arumél\*\* · not learned\n\*\*Dijáya\*\* · for a Magus/);
  expect((await (await sam.press(card, 'Answer')).followUp()).labels).toEqual(['Ask the GM']);
  for (let index = 0; index < 30; index++)
    await join(`P${index}`).run('character create', { name: `${'*'.repeat(60)}${index}`, ...STATS });
  await gm.run('table style', { plain: true });
  expect((await gm.run('call', { level: 1, note: 'x'.repeat(200) })).content).toMatch(
    /and \d+ more\n-# 0 of 25 answered$/,
  );
});

it.each([[{}], [{ level: 1, stat: 'Bákte' }], [{ level: 1, against: 3 }]])(
  'refuses a call for %j, with an example',
  async (values) => {
    expect((await (await world.table()).gm.run('call', values)).text).toMatch(/For example: \/call/);
  },
);

it('stops telling of the table once its channel has left', async () => {
  const { gm, where } = await party();
  const away = gm.at(channel());
  await away.run('table join', { channel: where });
  const [left, kept] = [await away.run('call', { level: 6 }), await gm.run('call', { level: 6 })];
  await away.run('table leave');
  await gm.run('effect add', { name: 'Mist', dice: -2 });
  await edited(kept, /Arumél\*\* · 50%/);
  expect(world.discord.edits.filter(({ id }) => id === left.id)).toEqual([]);
});

it('is answered as it was called, whatever the book gains, and once by each character', async () => {
  const { gm, sam, join } = await party();
  const lee = join('Lee');
  await gm.run('character create', { name: 'Lich', ...STATS });
  const card = await gm.run('call', { spell: 'Ward', level: 2 });
  await gm.run('spell add', { name: 'Ward', level: 9 });
  expect((await (await sam.press(card, 'Answer')).followUp()).text).toContain('Ward, level 2');
  await gm.run('character give', { character: 'Arumél', player: lee.who });
  expect((await lee.press(card, 'Answer')).type).toBe(9);
  expect((await gm.press(card, 'Answer')).text).toMatch(/^A call is for the players’ characters/);
  expect((await gm.at(directMessage()).run('call', { level: 1 })).text).toMatch(/you are the only one/);
});

it('is posted, pings once and is kept true when it comes too late to be a reply', async () => {
  const { gm, sam, where } = await party();
  world.discord.fail(/callback/, { status: 404, code: 10062 });
  void gm.run('call', { level: 3 });
  const card = await eventually(() => world.discord.posts.find(({ channel }) => channel === where.id) ?? expect.fail());
  await gm.run('scenario start', { name: 'Next' });
  await edited(card, /closed/);
  expect(pingsOf(sam)).toEqual([1]);
});

describe('a typed cast or roll', () => {
  it.each([
    [{ level: 6 }, 'cast', { level: 6 }, true],
    [{ level: 6 }, 'cast', { level: 6, spell: 'Seal the door' }, true],
    [{ level: 6, modifier: 2 }, 'cast', { level: 6, modifier: 2 }, true],
    [{ stat: 'Hlákme', against: 3 }, 'roll', { stat: 'hlakme', against: 3 }, true],
    [{ level: 6 }, 'cast', { level: 5 }, false],
    [{ level: 6, modifier: -2 }, 'cast', { level: 6 }, false],
    [{ level: 6 }, 'cast', { level: 6, secret: true }, false],
    [{ level: 6, spell: 'Ward' }, 'cast', { level: 6, spell: 'Bolt' }, false],
    [{ stat: 'Hlákme' }, 'roll', { stat: 'Hlákme', dice: 40 }, false],
  ])('after the call %j, /%s %j is its answer: %s', async (called, command, typed, isAnswer) => {
    const { gm, sam } = await party();
    await gm.run('character edit', { player: sam.who, pedhetl: 50 });
    const card = await gm.run('call', called);
    expect((await sam.run(command, typed)).field('Call') !== undefined).toBe(isAnswer);
    await gm.press(card, 'Roll the rest');
    const bySam = (await gm.journal()).entries.filter(
      ({ kind, changes }) => kind === command && changes[0].player === 'Sam',
    );
    expect(bySam).toHaveLength(isAnswer ? 1 : 2);
  });

  it('answers once it is revealed, unless it was made before the call', async () => {
    const { gm, sam, ana } = await party();
    // Three sixes would empty her usual reservoir, and Roll the rest passes over a caster with no dice.
    await gm.run('character edit', { player: ana.who, pedhetl: 50 });
    const early = await ana.run('cast', { level: 1, secret: true });
    const card = await gm.run('call', { level: 1 });
    const late = await sam.run('cast', { level: 1, secret: true });
    await ana.press(await early.followUp(), 'Reveal');
    await sam.press(await late.followUp(), 'Reveal');
    await edited(card, /1 of 2 answered/);
    await gm.press(card, 'Roll the rest');
    expect(
      (await gm.journal()).entries.flatMap(({ kind, changes }) => (kind === 'cast' ? changes[0].player : [])),
    ).toEqual(['Ana', 'Sam', 'Ana']);
  });
});

it('takes an undone answer off a closed card, and puts it back after a Redo', async () => {
  const { gm, sam } = await party();
  const card = await gm.run('call', { level: 1 });
  await sam.press(card, 'Answer');
  await gm.press(card, 'Close');
  await edited(card, /1 of 2 answered.*closed/);
  const undo = await gm.run('undo');
  await edited(card, /Arumél\*\* · no answer.*0 of 2 answered · closed/s);
  await gm.press(undo, 'Redo');
  await edited(card, /1 of 2 answered.*closed/);
});

it.each(['retire', 'give', 'delete'])(
  'rolls no other character after /character %s of the one called',
  async (verb) => {
    const { gm, sam, mod } = await party();
    await sam.run('character create', { name: 'Spare', ...STATS });
    const card = await gm.run('call', { level: 1 });
    await gm.run(`character ${verb}`, { character: 'Arumél', player: (verb === 'give' ? mod : sam).who });
    expect((await gm.press(card, 'Roll the rest')).text).toMatch(/out of this call.*1 of 2 answered/s);
    expect((await sam.press(card, 'Answer')).text).toMatch(/nothing was rolled.*from its sheet/);
    expect(JSON.stringify(await gm.journal())).not.toContain('Spare');
    await sam.run('character use', { character: 'Spare' });
    expect((await (await sam.press(card, 'Answer')).followUp()).text).toContain('Spare');
  },
);

describe('in an outage where Discord posts a message and then reports a fault', () => {
  async function callFromPanel({ gm }) {
    return gm.submit(await gm.press(await gm.run('gm panel'), 'Call'), { level: 1 });
  }

  it('a panel’s call is posted and pinged once', async () => {
    const table = await party();
    const fault = world.discord.fail(/^\/(channels|webhooks)/, {
      status: 500,
      landed: true,
      times: 3,
      when: ({ body }) => body?.content?.includes(table.sam.who.id),
    });
    const { exchange } = await callFromPanel(table);
    await eventually(() => expect(fault.times).toBeLessThan(0));
    const copies = [...exchange.followUps, ...world.discord.posts.filter(({ channel: id }) => id === table.where.id)];
    expect([copies.length, ...pingsOf(table.sam, table.ana)]).toEqual([1, 1, 1]);
  });

  it('a typed call that is posted again as an ordinary message pings nobody again', async () => {
    const { gm, sam, where } = await party();
    const { id, token } = gm.build('call', { level: 1 });
    world.discord.fail(new RegExp(token), { status: 500, landed: true, times: 99 });
    world.discord.interact({ ...gm.build('call', { level: 1 }), id, token });
    await postIn(world.discord, where, /calls for/);
    expect(pingsOf(sam)).toEqual([1]);
  });
});
