// The built bot beside the released build and a bare discord.js bot, in one run on the loopback Discord. docs/performance.md has the method.

import { cpus } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { drawChart } from '../../dist/src/cli/chart.js';
import { buildPool } from '../../dist/src/engine/dice/pool.js';
import { odds } from '../../dist/src/engine/index.js';
import { chartData } from '../../dist/src/replies/casting/picture.js';
import { channel, person } from '../support/interactions.js';
import { cleanUp, scratch } from '../support/process.js';
import { statementsOfARepeatCast } from '../support/statements.js';
import { everyCommand } from './every-command.js';
import { atTheLimits, pastTheLimits } from './fullest.js';
import { alternately, burst, CAST, compare, median, ms, quantile, report, rows, served, start } from './harness.js';
import { imports } from './imports.js';
import { exportGrowth, isolation, redials } from './isolation.js';
import { channelId, fillDatabase, PLAYERS_A_TABLE, userId } from './large-database.js';
import { page } from './page.js';
import { buildReleased } from './released.js';
import { whileAnotherTableCasts } from './watch.js';

const BARE = [process.execPath, fileURLToPath(new URL('bare-bot.js', import.meta.url))];

const inMegabytes = (size) => `${size.toFixed(0)} MB`;

/** One start says little: when V8 first collects garbage moves either figure by a fifth. */
async function idleMemory() {
  const sizes = await alternately([{}, { command: BARE }], 7, async (options) => {
    const side = await start(options);
    await sleep(3000);
    const size = side.megabytes();
    await side.stop();
    return size;
  });
  compare('Memory, idle', ...sizes.map(median), inMegabytes, { most: 1.2 });
}

async function againstReleased() {
  const sides = [await start(), await start({ command: buildReleased() })];
  const tables = Array.from({ length: 1000 }, () => channel());
  const sam = person('Sam');
  const cast = (side, index) => side.time(sam, tables[index % tables.length], 'cast', CAST, /Spell/);
  await alternately(sides, 5000, cast);
  const times = (await alternately(sides, 5000, cast)).map(median);
  compare('Median `/cast` round trip, against the released build', ...times, ms, { most: 1 });
  const rates = await alternately(sides, 20, (side) =>
    burst(5000, (index) => side.time(person('Newcomer'), tables[index % tables.length], 'cast', CAST, /Spell/)),
  );
  compare('Casts a second, against the released build', ...rates.map(median), (rate) => rate.toFixed(0), {
    least: 1.25,
  });
  await Promise.all(sides.map((side) => side.stop()));
  const { length } = await statementsOfARepeatCast({ ...CAST, pedhetl: 50 });
  report('SQL statements in a repeat cast that drains a die', length, '≤ 11', length <= 11);
}

async function withBackfires() {
  const side = await start();
  const [gm, tables] = [person('Gwen', { moderator: true }), [channel(), channel()]];
  const file = served(
    side,
    Array.from({ length: 10_000 }, (_, index) => `${index + 1}. ${'Word '.repeat(30)}`).join('\n'),
  );
  await side.time(gm, tables[0], 'table backfires', { file }, /10,000 rows/);
  // One die backfires most often, one time in six. The mean counts those casts, as a median would not.
  const cast = (table) => side.time(gm, table, 'cast', { level: 1, pedhetl: 1, hlakme: 4, modifier: 1 }, /Spell/);
  await alternately(tables, 2000, cast);
  const means = (await alternately(tables, 5000, cast)).map(
    (times) => times.reduce((sum, time) => sum + time) / times.length,
  );
  compare('Mean `/cast` of one die, with 10,000 backfires against none', ...means, ms, { most: 1.1 });
  await side.stop();
}

async function againstBareBot() {
  const sides = [await start(), await start({ command: BARE })];
  const tables = Array.from({ length: 1000 }, () => channel());
  const sam = person('Sam');
  const cast = (side, index) => side.time(sam, tables[index % tables.length], 'cast', CAST, /Spell/);
  const all = [...sides, await start({ command: [...BARE, '--durable'] })];
  await alternately(all, 5000, cast);
  const [ours, bare, durable] = (await alternately(all, 5000, cast)).map(median);
  compare('Median `/cast` round trip, against the durable bare bot', ours, durable, ms);
  compare('The durable bare bot’s round trip', durable, bare, ms);

  const rates = await alternately(sides, 20, (side) =>
    burst(5000, (index) => side.time(person('Newcomer'), tables[index % tables.length], 'cast', CAST, /Spell/)),
  );
  compare('Casts a second, 50 in flight', ...rates.map(median), (rate) => rate.toFixed(0), { least: 0.55 });
  compare('Memory, after 100,000 casts by different users', ...sides.map((side) => side.megabytes()), inMegabytes, {
    most: 1.3,
  });
  const sums = await alternately(sides, 10, (side) =>
    burst(5000, (index) => side.time(sam, tables[index % tables.length], 'roll', { dice: '4d6kh3+1' }, /🎲|Spell/)),
  );
  compare('Rolls of `4d6kh3+1` a second, 50 in flight', ...sums.map(median), (rate) => rate.toFixed(0));
  await Promise.all(all.map((side) => side.stop()));
}

async function againstEmptyDatabase() {
  const path = join(scratch(), 'large.sqlite');
  fillDatabase(path, 10_000, 1_000_000);
  const timedStart = async (measure) => {
    const began = performance.now();
    const side = await start({ env: { DATABASE_PATH: path } });
    report(measure, `${((performance.now() - began) / 1000).toFixed(1)} s`);
    return side;
  };
  await (await timedStart('First start on 1,000,000 entries of version 1, with the copy and the migration')).stop();
  const large = await timedStart('Start-up with 1,000,000 entries, file check included');
  const sides = [large, await start()];
  const play = (name, values, expected) => (side, index) => {
    const table = (index % 1000) * 10;
    const who = { ...person('Sam'), id: userId(table, Math.floor(index / 1000) % PLAYERS_A_TABLE) };
    return side.time(who, channel({ id: channelId(table) }), name, values, expected);
  };
  // Ten casts a table, so that /history fills a page on both sides.
  await alternately(sides, 1, (side) => burst(10_000, (index) => play('cast', CAST, /Spell/)(side, index)));
  for (const [name, values, expected] of [
    ['cast', CAST, /Spell/],
    ['status', {}, /Old|Scenario 1/],
    ['history', {}, /History/],
  ]) {
    const times = await alternately(sides, 2000, play(name, values, expected));
    compare(`Median \`/${name}\`, 1,000,000 entries against a new file`, ...times.map(median), ms, { most: 1.3 });
  }
  await Promise.all(sides.map((side) => side.stop()));
  await dailyBackup(path);
}

async function dailyBackup(path) {
  const side = await start({ env: { DATABASE_PATH: path, BACKUPS: '1' } });
  const { waitMs, megabytes, seconds } = await whileAnotherTableCasts(side, async () => {
    while (!/daily backup/.test(side.bot.output)) await sleep(50);
    if (!side.bot.output.includes('Took the daily backup')) throw new Error(side.bot.output);
  });
  report(
    'The daily backup of 1,000,000 entries: its time, a cast’s longest wait, and memory',
    `${seconds.toFixed(1)} s, ${waitMs.toFixed(0)} ms, ${inMegabytes(megabytes)}`,
    '≤ 250 ms, < 400 MB',
    waitMs <= 250 && megabytes < 400,
  );
  await side.stop();
}

async function autocomplete() {
  const side = await start();
  const [gm, table] = [person('Gwen', { moderator: true }), channel()];
  const words = 'Fire Frost Shadow Warding Glorious Vallation Sérene Doom Hand Radiant Eye Lance Ssú'.split(' ');
  const name = (index) =>
    `${[1, 13, 169].map((step) => words[Math.floor(index / step) % 13]).join(' ')} ${index}`.padEnd(64, ' of Old');
  const sheet = Array.from(
    { length: 1997 },
    (_, index) => `${name(index)},${1 + (index % 9)},creation,touch,instant,${'Words. '.repeat(140)}`,
  );
  const file = served(side, `name,level,type,range,duration,description\n${sheet.join('\n')}`);
  await side.time(gm, table, 'spell import', { file }, /1,997 added/);

  const typed = (index) => name(index % 1997).slice(0, index % 12);
  const [times] = await alternately([side], 2100, (_, index) =>
    side.time(gm, table, 'cast', { spell: typed(index), pedhetl: 5, hlakme: 4 }, /points/, 'spell'),
  );
  const slowest = quantile(times.slice(100), 0.99);
  report('Autocomplete over 2,000 spells, p99', ms(slowest), '≤ 25 ms', slowest <= 25);
  await side.stop();
}

async function fourShards() {
  const side = await start({}, 4);
  for (const shard of [0n, 1n, 2n, 3n])
    await side.time(person('Sam'), channel({ guild: String(shard << 22n) }), 'cast', CAST, /Spell/);
  const { size } = side.discord.gateway.sessions;
  report('Shards answering when Discord asks for four', String(size), '4', size === 4);
  await side.stop();
}

async function oddsAndCharts() {
  const asked = { ...buildPool(50, 50, []), hlakme: 5, level: 55 };
  for (const [measure, rounds, limit, work] of [
    ['Median odds for 100 dice', 1000, 2, () => odds(asked)],
    ['Median chart for 100 dice, once warm', 50, 100, () => drawChart(chartData(asked))],
  ]) {
    const [times] = await alternately([work], rounds, async () => {
      const began = performance.now();
      await work();
      return performance.now() - began;
    });
    report(measure, ms(median(times)), `< ${limit} ms`, median(times) < limit);
  }
}

process.on('exit', cleanUp);
setTimeout(() => {
  throw new Error('The benchmark stopped after an hour');
}, 60 * 60_000).unref();

// `npm run bench -- isolation` runs that part alone.
const parts = [
  idleMemory,
  againstReleased,
  withBackfires,
  againstBareBot,
  againstEmptyDatabase,
  autocomplete,
  fourShards,
  oddsAndCharts,
  isolation,
  imports,
  atTheLimits,
  pastTheLimits,
  exportGrowth,
  redials,
  page,
  everyCommand,
];
for (const part of parts) if (process.argv.length === 2 || process.argv.includes(part.name)) await part();
console.log(`\nNode ${process.version}, ${cpus().length} cores of ${cpus()[0].model}\n`);
console.log(['| Measure | Result | Target | Met |', '|---|---|---|---|', ...rows].join('\n'));
