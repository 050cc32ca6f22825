import { copyFileSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, it } from 'vitest';
import { channel, person } from '../support/interactions.js';
import { pedhetl, scratch, spawnBot, withDiscord } from '../support/process.js';
import { drainAndReplay } from '../support/replay.js';
import { attachment, STATS, seat, useOwnDiscord } from '../support/table.js';

const CAST = { level: 5, ...STATS, modifier: 3 };
const GONE = '700000000000000777';

let discord;
let where;
let sam;
useOwnDiscord((opened) => {
  ({ discord, where, sam } = opened);
  // The server that stays is on the list's third page.
  discord.servers = [...Array.from({ length: 400 }, (_, index) => String(index + 1)), where.guild];
});

const onDisk = ({ database }) => ['', '-wal'].map((ending) => readFileSync(database + ending, 'latin1')).join();

const age = ({ database }, days) =>
  new Database(database).exec(`UPDATE tables SET played_at = played_at - ${days * 86_400_000}`).close();

/** Sam's table stays. The server that has gone has a bit of everything, with "zyxx" in every word. */
async function botWithTwoServers() {
  const bot = await spawnBot(discord).ready;
  await sam.run('cast', CAST);
  const places = [channel({ guild: GONE }), channel({ guild: GONE }), channel({ guild: GONE })];
  const who = person('zyxx GM', { moderator: true });
  const [gm, aside, bare] = places.map((place) => seat(discord, who, place));
  const campaign = {
    format: 'pedhetl-campaign',
    version: 1,
    scenario: 'zyxx',
    characters: [{ name: 'zyxx unclaimed', ...STATS }],
  };
  for (const [player, name, values] of [
    [gm, 'table import', { file: attachment(discord, JSON.stringify(campaign)) }],
    [gm, 'table backfires', { file: attachment(discord, '1. zyxx one\n2. zyxx two') }],
    [gm, 'spell add', { name: 'zyxx ward', level: 2, description: 'zyxx words' }],
    [gm, 'effect add', { name: 'zyxx fog', lasts: 'permanent' }],
    [sam.at(places[0]), 'cast', { ...CAST, character: 'zyxx caster', note: 'zyxx note' }],
    [sam.at(places[0]), 'roll', { stat: 'zyxx stat', dice: 3 }],
    [sam.at(places[0]), 'spell add', { name: 'zyxx wish', level: 2 }],
    [gm, 'call', { level: 3, note: 'zyxx call' }],
    [gm, 'status'],
    [gm, 'spell import', { file: attachment(discord, 'zyxx,zyxy\nzyxx,zyxx') }],
    [aside, 'scenario start', { name: 'zyxx set aside' }],
    [aside, 'table join', { channel: places[0] }],
    [bare, 'table style', { plain: true }],
  ])
    await player.run(name, values);
  expect((await aside.run('table show')).text).toContain('set aside');
  age(bot, 31);
  return Object.assign(bot, { traces: ['zyxx', GONE, who.id, ...places.map(({ id }) => id)] });
}

it('lists the servers that the bot has left, and with --yes backs up and erases all of their tables', async () => {
  const bot = await botWithTwoServers();
  pedhetl(['play'], { cwd: bot.cwd, input: '/roll dice:1 note:terminal\n' });
  await sam.at(channel({ type: 1, guild: undefined })).run('roll', { dice: 1, note: 'qdirect' });
  const journal = await sam.journal();
  // Discord's count is an estimate, so it does not have to match its list.
  discord.settings.approximate_guild_count = 9999;
  const found = () => [...bot.traces, 'terminal', 'qdirect'].filter((trace) => onDisk(bot).includes(trace));

  expect(await withDiscord(discord, ['prune'], bot)).toEqual({
    status: 0,
    output: expect.stringMatching(`of 1 server:\n  ${GONE}  3 tables, last played \\d{4}-\\d\\d-\\d\\d\n.*--yes`),
  });
  expect(found()).toHaveLength(bot.traces.length + 2);
  expect(await withDiscord(discord, ['prune', '--yes'], bot)).toEqual({
    status: 0,
    output: expect.stringContaining('Erased 3 tables'),
  });
  expect([found(), await sam.journal()]).toEqual([['terminal', 'qdirect'], journal]);
  expect(drainAndReplay(bot.database)).toMatchObject({ integrity: 'ok', brokenKeys: [] });

  const [copy] = readdirSync(join(bot.cwd, 'data/backups'));
  expect(readFileSync(join(bot.cwd, 'data/backups', copy), 'latin1')).toContain('zyxx note');
  expect((await withDiscord(discord, ['prune'], bot)).output).toContain('nothing to erase');
});

it('erases nothing when the list fails or is incomplete', async () => {
  const bot = await botWithTwoServers();
  let pages = 0;
  for (const [spoil, cause] of [
    [() => discord.fail(/@me\/guilds/, { status: 403, when: () => ++pages === 2 }), /could not be had \(403/],
    [() => discord.fail(/guilds\/\d+$/, { status: 500, times: 9 }), /could not be had/],
    [() => discord.fail(/@me\/guilds/, { status: 200 }), /incomplete \(a page of it was no list/],
    [() => discord.unlisted.push(where.guild), /incomplete \(it leaves out/],
  ]) {
    Object.assign(discord, { faults: [], unlisted: [] });
    spoil();
    expect(await withDiscord(discord, ['prune', '--yes'], bot)).toEqual({
      status: 1,
      output: expect.stringMatching(cause),
    });
  }
  expect([onDisk(bot).includes('zyxx note'), readdirSync(join(bot.cwd, 'data')).includes('backups')]).toEqual([
    true,
    false,
  ]);
});

it('never touches a table whose server is unknown', async () => {
  const env = { DATABASE_PATH: join(scratch(), 'game.sqlite') };
  copyFileSync('test/fixtures/v1/campaign.db', env.DATABASE_PATH);
  discord.servers = [];
  for (const _ of ['as version 1', 'once migrated']) {
    expect(await withDiscord(discord, ['prune', '--yes'], { env })).toEqual({
      status: 0,
      output: expect.stringContaining('nothing to erase'),
    });
    pedhetl(['play'], { env });
  }
});

it('warns when no server would be left, as with another bot’s token', async () => {
  const bot = await spawnBot(discord).ready;
  await sam.run('cast', CAST);
  discord.servers = [];
  age(bot, 31);
  expect((await withDiscord(discord, ['prune'], bot)).output).toContain('Make sure that DISCORD_TOKEN');
});

it('keeps a server that has played in the last 30 days, by any move, though the bot is no member of it', async () => {
  const bot = await botWithTwoServers();
  await sam.at(channel({ guild: GONE })).run('character create', { name: 'Kor' });
  await sam.run('character create', { name: 'Kor' });
  discord.servers = [];
  age(bot, 29);
  const { status, output } = await withDiscord(discord, ['prune', '--yes'], bot);
  expect([status, output.match(/so it is kept/g).length, onDisk(bot).includes('zyxx note')]).toEqual([0, 2, true]);
});
