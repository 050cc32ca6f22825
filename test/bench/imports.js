// Measures how long another table waits, and how much memory is used, while one large file is imported.

import { gzipSync } from 'node:zlib';
import { nameOf } from '../support/fullest.js';
import { directMessage, person } from '../support/interactions.js';
import { workbook } from '../support/workbook.js';
import { report, served, start } from './harness.js';
import { whileAnotherTableCasts } from './watch.js';

const many = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const words = (seed, length) => `${seed} ${'Word, and '.repeat(length / 10)}`.slice(0, length);

/** Each character knows `lessons` spells, and has `inForce` of them in force, the second ten in secret. */
function campaign({ characters, lessons, inForce = 0, stats = 0, text, backfires = 0, name = (index) => `N${index}` }) {
  return JSON.stringify({
    format: 'pedhetl-campaign',
    version: 1,
    characters: many(characters, (index) => ({
      name: name(index),
      pedhetl: 5,
      hlakme: 4,
      drain: 1,
      npc: index % 10 === 0,
      effects: [{ name: name(index), dice: 1 }],
      stats: many(stats, (stat) => ({ name: name(stat), dice: 3 })),
      knows: many(lessons, (spell) => spell + 1),
      inForce: many(inForce, (spell) => ({ spell: spell + 1, left: 60, secret: spell >= 10 || undefined })),
    })),
    spells: many(2000, (index) => ({ id: index + 1, name: name(index), level: 1, description: text(index, 4000) })),
    backfires: many(backfires, (index) => ({ text: text(index, 1000) })),
  });
}

const shorter = (share) => (seed, length) => words(seed, length * share);
const wide = (seed, length) => `${seed}${'語'.repeat(length)}`.slice(0, length);
const spellRows = (length) => [
  ['name', 'level', 'text'],
  ...many(1997, (index) => [`S${index}`, 1, words(index, length)]),
];

const UP_TO_4_MB = [
  [
    '1,997 spells as CSV',
    'spell import',
    () =>
      spellRows(1950)
        .map((row) => row.join('\t'))
        .join('\n'),
  ],
  ['1,997 spells as .xlsx', 'spell import', () => workbook({ Spells: spellRows(1950) })],
  [
    '10,000 backfires as Markdown',
    'table backfires',
    () => `|d10000|Result|\n|-|-|\n${many(10_000, (i) => `|${i + 1}|${words(i, 180)}|`).join('\n')}`,
  ],
  [
    '200 characters, 2,000 spells and 10,000 backfires',
    'table import',
    () => campaign({ characters: 200, lessons: 50, inForce: 2, text: shorter(0.2), backfires: 10_000 }),
  ],
  [
    'A campaign of 800,000 lessons',
    'table import',
    () => campaign({ characters: 400, lessons: 2000, text: shorter(0.01) }),
  ],
  [
    'A campaign of 20,000 spells in force',
    'table import',
    () => campaign({ characters: 1000, lessons: 500, inForce: 20, stats: 12, text: shorter(0.05) }),
  ],
];
const AT_EVERY_LIMIT = [
  [
    '1,997 descriptions of 4,000 characters',
    'spell import',
    () =>
      spellRows(4000)
        .map((row) => row.join('\t'))
        .join('\n'),
  ],
  [
    '10,000 backfires of 1,000 characters',
    'table backfires',
    () => many(10_000, (i) => `${i + 1}. ${words('A', 1000)}`).join('\n'),
  ],
  [
    'A campaign at every limit, where everyone knows every spell',
    'table import',
    () =>
      gzipSync(
        campaign({
          characters: 1000,
          lessons: 2000,
          inForce: 20,
          stats: 12,
          text: wide,
          backfires: 4000,
          name: nameOf,
        }),
      ),
  ],
];

export async function imports() {
  for (const [files, mostMs] of [
    [UP_TO_4_MB, 400],
    [AT_EVERY_LIMIT, 1500],
  ]) {
    for (const [name, command, make] of files) {
      const side = await start();
      const contents = make();
      const file = served(side, contents, contents[0] === 0x1f ? 'campaign.json.gz' : 'list');
      const { waitMs, megabytes } = await whileAnotherTableCasts(side, () =>
        side.time(person('Eve'), directMessage(), command, { file }, /^Imported/),
      );
      const result = `${waitMs.toFixed(0)} ms, ${megabytes.toFixed(0)} MB`;
      const measure = `An import of ${(file.size / 1e6).toFixed(1)} MB: ${name}`;
      report(measure, result, `≤ ${mostMs.toLocaleString('en')} ms, < 400 MB`, waitMs <= mostMs && megabytes < 400);
      await side.stop();
    }
  }
}
