// How long another table waits, and how large the process grows, while one user does their worst.

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';
import { channel, directMessage, interaction, person } from '../support/interactions.js';
import { pedhetl, scratch } from '../support/process.js';
import { report, served, start } from './harness.js';
import { channelId, fillDatabase, userId } from './large-database.js';
import { peakOf, whileAnotherTableCasts } from './watch.js';

const MIB = 2 ** 20;
const LONG_TABLE = channel({ id: channelId(0) });
const veteran = (seat) => ({ ...person('Sam'), id: userId(0, seat) });
const times = (count, act) => Promise.all(Array.from({ length: count }, (_, index) => act(index)));

async function withJournal(entries) {
  const path = join(scratch(), 'long.sqlite');
  fillDatabase(path, 1, entries);
  pedhetl(['play'], { env: { DATABASE_PATH: path } });
  return start({ env: { DATABASE_PATH: path } });
}

function importing(rows, expected, command = 'spell import') {
  return (side) => side.time(person('Eve'), directMessage(), command, { file: served(side, rows) }, expected);
}

async function forget(side, who) {
  const { message } = await side.discord.interact(
    interaction(who, LONG_TABLE, 3, { component_type: 2, custom_id: `forget:${who.id}` }),
  ).answered;
  if (!/^You are forgotten/.test(message.content)) throw new Error(message.content);
}

const LOADS = [
  [
    'A header of 100,000 columns, then 49,000 rows',
    importing(`name,level${','.repeat(100_000)}\n${'A,1\n'.repeat(49_000)}`, /200 columns/),
  ],
  [
    'One 976 KiB cell of combining marks',
    importing(`name,level\nA${'\u0301'.repeat(250_000)}${'\u0316'.repeat(250_000)},1`, /20,000/),
  ],
  ['A 10 MiB name of U+FDFA', importing(`name,level\n${'\ufdfa'.repeat((10 * MIB - 20) / 3)},1`, /20,000/)],
  ['10 MiB of doubled quotes in a cell', importing(`name,level\n"${'""'.repeat(5 * MIB - 10)}",1`, /20,000/)],
  ['49,998 faulty rows', importing(`name,level\n${'A,?\n'.repeat(49_998)}`, /49,998 faults/)],
  [
    'A backfire table that unzips to 60 MiB',
    importing(gzipSync(`${'1 * _ |, '.repeat(2000)}\n`.repeat(3400)), /faults|holds|more than/, 'table backfires'),
  ],
  [
    'A campaign that unzips to 20,000,000 `{}`',
    importing(
      gzipSync(`{"format":"pedhetl-campaign","spells":[${'{},'.repeat(2e7)}{}]}`),
      /more than I can/,
      'table import',
    ),
  ],
  ['`/export` of 100,000 entries', (side) => side.time(veteran(0), LONG_TABLE, 'export', {}, /100,000 entries/)],
  [
    '`/history player:` on them',
    (side) => side.time(veteran(0), LONG_TABLE, 'history', { player: veteran(1) }, /History/),
  ],
  ['`/scenario recap` of them', (side) => side.time(veteran(0), LONG_TABLE, 'scenario recap', {}, /Recap/)],
  [
    '10 exports of them at once',
    (side) => times(10, () => side.time(veteran(0), LONG_TABLE, 'export', {}, /100,000 entries/)),
  ],
  [
    '10 `/forget`s, by the four players of those entries',
    async (side) => {
      await times(10, (index) => forget(side, veteran(index % 4)));
      // The scrub goes on after the replies.
      await sleep(8000);
    },
  ],
  ['100 `/odds` at once', (side) => times(100, () => side.time(veteran(0), LONG_TABLE, 'odds', { level: 7 }, /Odds/))],
];

export async function isolation() {
  for (const [name, load] of LOADS) {
    const side = await withJournal(100_000);
    const { waitMs: worst, megabytes: peak } = await whileAnotherTableCasts(side, () => load(side));
    report(name, `${worst.toFixed(0)} ms, ${peak.toFixed(0)} MB`, '≤ 250 ms, < 400 MB', worst <= 250 && peak < 400);
    await side.stop();
  }

  const cwd = scratch();
  const head = JSON.parse(readFileSync('test/fixtures/v1/journal.json', 'utf8'));
  writeFileSync(join(cwd, 'j.json'), JSON.stringify({ ...head, entries: Array(1_000_000).fill({}) }));
  writeFileSync(join(cwd, 'peak.cjs'), "process.on('exit', () => console.log(process.resourceUsage().maxRSS / 1024))");
  const { stdout, stderr } = pedhetl(['verify', 'j.json'], { cwd, node: ['-r', './peak.cjs'] });
  if (!/^Entry #1 /.test(stderr)) throw new Error(stderr);
  report(
    '`pedhetl verify` on 2.9 MiB of `{}` entries',
    `${Number(stdout).toFixed(0)} MB`,
    '< 400 MB',
    Number(stdout) < 400,
  );
}

export async function exportGrowth() {
  const results = [];
  for (const entries of [10_000, 100_000]) {
    const side = await withJournal(entries);
    const idle = peakOf(side);
    const { seconds, megabytes } = await whileAnotherTableCasts(side, () =>
      side.time(veteran(0), LONG_TABLE, 'export', {}, /entries/),
    );
    results.push({ seconds, megabytes: megabytes - idle });
    await side.stop();
  }
  const [small, large] = results;
  const shown = results.map(({ seconds, megabytes }) => `${seconds.toFixed(1)} s and ${megabytes.toFixed(0)} MB more`);
  const isLinear = large.seconds <= small.seconds * 10 && large.megabytes <= small.megabytes * 10;
  report('`/export` of 10,000 entries, then of 100,000', shown.join(', then '), '≤ 10 × each', isLinear);
}

export async function redials() {
  const sides = await times(2, () => start());
  for (const [index, { discord }] of sides.entries()) {
    Object.assign(discord.gateway, { flapping: index ? 4007 : 4000, handshakeMs: index * 1000, dials: [] });
    discord.gateway.drop(4000);
  }
  await sleep(60_000);
  const dials = sides.map(({ discord }) => discord.gateway.dials.length);
  report(
    'Dials in a minute of failed resumes, and of failed logins with 1 s handshakes',
    dials.join(' and '),
    '≤ 15',
    Math.max(...dials) <= 15,
  );
  await Promise.all(sides.map((side) => side.stop()));
}
