// A result that is committed reaches its players, whatever Discord says.

import { pino } from 'pino';
import { describe, expect, it } from 'vitest';
import { clientsOf } from '../../src/discord/clients.js';
import { Delivery } from '../../src/discord/delivery.js';
import { EMBED_LINKS, MAY_POST } from '../support/interactions.js';
import { eventually, oddsWithChart, read, replyOf, STATS, useBot } from '../support/table.js';

const world = useBot();
const CAST = { level: 5, ...STATS, character: 'Rudeword', spell: 'Rudeword', note: 'Rudeword' };
const postsAt = ({ id }) => world.discord.posts.filter(({ channel }) => channel === id).map(read);
const forRequest = ({ id }) => new RegExp(`token-${id}`);

describe('a filter that blocks someone’s words', () => {
  it.each([200_000, 240_000])('with %i gets every reply again without them', async (code) => {
    const { gm, join } = await world.table();
    const sam = join('Rudeword');
    await gm.run('scenario rename', { name: 'Rudeword' });
    await gm.run('effect add', { name: 'Rudeword', dice: 1 });
    const fault = {
      path: /./,
      status: 400,
      code,
      times: 99,
      when: ({ body }) => /Rudeword/.test(JSON.stringify(body)),
    };
    world.discord.faults.push(fault);
    const cast = await sam.run('cast', CAST);
    expect([cast.isPrivate, cast.dice.length, cast.content]).toEqual([
      false,
      6,
      expect.stringContaining('filter blocked'),
    ]);
    expect((await (await sam.run('cast', { level: 1, secret: true })).followUp()).title).toBe('🔒 Secret cast');
    for (const command of ['status', 'history', 'cast', 'scenario recap', 'effect list'])
      expect((await sam.run(command)).title).toBeDefined();
    fault.times = 0;
  });
});

it.each([400_001, 50_045])('sends the odds without their chart, and says so of an export, on %i', async (code) => {
  const { sam } = await world.table();
  const refuseFiles = () =>
    world.discord.fail(/webhooks/, { status: 400, code, when: ({ files }) => files.length > 0 });
  refuseFiles();
  const refusal = world.discord.faults.at(-1);
  // On a slow machine, the first may not have waited for its chart.
  let odds;
  while (refusal.times > 0) odds = await sam.run('odds', { level: 7, ...STATS });
  expect([odds.field('Cast'), odds.files, odds.embed.image, odds.attachments]).toEqual(['50.0%', [], undefined, []]);
  refuseFiles();
  expect((await sam.run('export')).text).toMatch(/would not take the file/);
});

it('clears the old file with an update that has none', async () => {
  const { gm, sam } = await world.table();
  const request = await sam.run('spell add', { name: 'Ward', level: 1 });
  expect(await gm.press(request, 'Approve')).toMatchObject({ type: 7, attachments: [] });
});

it.each([40_043, 50_083, 160_005, 50_013])(
  'posts a cast whose reply is refused with %i, and owes nothing after',
  async (code) => {
    const { sam, where } = await world.table();
    const interaction = sam.build('cast', CAST);
    world.discord.fail(forRequest(interaction), { status: 400, code });
    world.discord.interact(interaction);
    await eventually(() => expect(postsAt(where).map(({ dice }) => dice.length)).toEqual([5]));
    // Two, since the first may cross with the note that the post arrived.
    await sam.run('help');
    const next = await sam.run('help');
    await sam.run('help');
    expect(next.exchange.followUps).toEqual([]);
  },
);

it('posts each of a lost reply’s public messages, and none that is private, even if it claims to be news', async () => {
  const { sam, where } = await world.table();
  const interaction = sam.build('help');
  const clients = clientsOf({ api: `${world.discord.url}/api`, retries: 0 }, world.discord.token);
  const delivery = new Delivery(clients, pino({ level: 'silent' }), interaction, async () => {});
  const news = (text, more) => ({ kind: 'message', text, news: true, ...more });
  await delivery.send(news('One', { followUp: news('Hush', { private: true, followUp: news('Two') }) }));
  expect(postsAt(where).map(({ text }) => text)).toEqual(['One', 'Two']);
});

describe('a cast picked from a sheet', () => {
  async function picking(secret) {
    const table = await world.table();
    await table.sam.run('character create', { name: 'Arumél', ...STATS });
    const { menus } = await table.sam.run('cast', { secret });
    return { ...table, pick: table.sam.buildPick(menus[0].custom_id, '5') };
  }

  it.each([
    ['the sheet is too late', 'interactions/.*', 10_062],
    ['its follow-up is refused', 'webhooks/.*', 50_083],
  ])('is posted, or its stub is, when %s', async (_, route, code) => {
    for (const [secret, title] of [
      [false, /Spell/],
      [true, /Secret cast/],
    ]) {
      const { pick, where } = await picking(secret);
      world.discord.fail(new RegExp(`${route}${pick.token}`), { status: 404, code, times: 9 });
      world.discord.interact(pick);
      await eventually(() => expect(postsAt(where).map((post) => post.title)).toEqual([expect.stringMatching(title)]));
    }
  });

  it('is shown once when it is delivered twice', async () => {
    const { pick, sam } = await picking(false);
    const { exchange, followUp } = await replyOf(world.discord.interact(pick));
    await followUp();
    const { attempts } = exchange;
    world.discord.gateway.dispatch(pick);
    await eventually(() => expect(exchange.attempts).toBeGreaterThan(attempts));
    expect((await sam.journal()).entries).toHaveLength(1);
    await world.restart();
    expect(exchange.followUps).toHaveLength(1);
  });
});

it.each([
  ['known', MAY_POST - EMBED_LINKS],
  ['not known', 0],
])('posts as plain text where it may not embed, when that is %s', async (_, said) => {
  const { sam, where } = await world.table();
  const interaction = { ...sam.build('cast', CAST), app_permissions: String(said) };
  world.discord.fail(forRequest(interaction), { status: 404, code: 10_062 });
  world.discord.interact(interaction);
  world.discord.permissions.set(where.id, MAY_POST - EMBED_LINKS);
  await eventually(() =>
    expect(postsAt(where)).toMatchObject([
      { embeds: [], content: expect.stringMatching(/Spell (cast|failed).*Dice, .*#1/s) },
    ]),
  );
});

it('posts a cast once Discord is back from eight seconds of 503s, and only the stub of a secret one', async () => {
  const { sam, ana, where } = await world.table();
  const until = Date.now() + 8000;
  world.discord.fail(/channels/, { status: 503, times: 999, when: () => Date.now() < until });
  for (const interaction of [sam.build('cast', CAST), ana.build('cast', { ...CAST, note: 'Hush', secret: true })]) {
    world.discord.fail(forRequest(interaction), { status: 503, times: 999 });
    world.discord.interact(interaction);
  }
  await eventually(() =>
    expect(
      postsAt(where)
        .map(({ dice }) => dice.length)
        .sort(),
    ).toEqual([0, 5]),
  );
  expect(JSON.stringify(postsAt(where))).not.toContain('Hush');
  expect(await (await ana.run('status')).followUp()).toMatchObject({
    isPrivate: true,
    text: expect.stringMatching(/You missed #2.*Hush/s),
  });
});

it('tells a user what they missed, once, at that table, when no route works', async () => {
  const [{ sam, where }, other] = [await world.table(), await world.table()];
  const interaction = sam.build('cast', CAST);
  world.discord.fail(forRequest(interaction), { status: 403, code: 160_005 });
  world.discord.fail(new RegExp(`channels/${where.id}`), { status: 403, code: 160_005 });
  world.discord.interact(interaction);
  await eventually(() => expect(world.bot.output).toMatch(new RegExp(`${interaction.id}.*could not be posted`)));
  await world.restart();
  const replies = [await sam.at(other.where).run('help'), await sam.run('help'), await sam.run('help')];
  expect((await replies[1].followUp()).text).toMatch(/^You missed #1.*dice \d \d \d \d \d/s);
  expect(replies.map(({ exchange }) => exchange.followUps.length)).toEqual([0, 1, 0]);
});

describe('one user’s share', () => {
  it('is twenty exports, imports and erasures a minute, and never limits a cast or another user', async () => {
    const { sam, ana } = await world.table();
    const replies = await Promise.all(
      Array.from({ length: 21 }, (_, index) => sam.run(index % 2 ? 'export' : 'spell export')),
    );
    expect(replies.map(({ type, files }) => [type, files.length > 0])).toEqual([
      ...Array(20).fill([5, true]),
      [4, false],
    ]);
    for (const refused of [replies[20], await sam.press(await sam.run('forget'), 'Forget me')])
      expect(refused.text).toMatch(/Try again in \d+ seconds/);
    expect([(await sam.run('cast', CAST)).dice.length, (await ana.run('export')).files.length]).toEqual([5, 2]);
  });

  it('drops the chart from odds past it, and never the figures', async () => {
    const { sam } = await world.table();
    await oddsWithChart(sam, { level: 7, ...STATS });
    const replies = await Promise.all(Array.from({ length: 60 }, () => sam.run('odds', { level: 7, ...STATS })));
    expect(replies.map((reply) => reply.field('Cast'))).toEqual(Array(60).fill('50.0%'));
    expect(replies.filter(({ files }) => files.length > 0).length).toBeLessThan(20);
  });
});

it('reads a long journal off the game’s thread, deferred, with the same results', async () => {
  const { gm, sam, ana } = await world.table();
  await ana.run('cast', { level: 1, ...STATS });
  for (let round = 0; round < 11; round++)
    await Promise.all(Array.from({ length: 100 }, () => sam.run('roll', { dice: 1 })));
  const history = await ana.run('history', { player: sam.who });
  expect([history.type, history.isPrivate, history.embed.footer.text]).toEqual([
    5,
    true,
    'Newest first · 1–10 of 1,100',
  ]);
  expect(await ana.press(history, 'Last')).toMatchObject({ type: 6, text: expect.stringContaining('#2**') });
  expect(await sam.run('scenario recap')).toMatchObject({
    type: 5,
    isPrivate: false,
    text: expect.stringContaining('1 cast'),
  });
  const ended = await (await gm.press(await gm.run('scenario end'), 'End scenario')).followUp();
  expect(ended.text).toMatch(/1 cast.*[0-9a-f]{64}/s);
  const exported = await replyOf(world.discord.interact(sam.build('export')));
  expect(JSON.parse(exported.file('.json')).entries.map(({ number }) => number)).toEqual(
    Array.from({ length: 1101 }, (_, index) => index + 1),
  );
});
